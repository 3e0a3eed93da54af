from itertools import pairwise, product
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slidesite.alignment import align
from slidesite.alignment.jing import transition, viterbi
from slidesite.model.comparison import AuthorSlide, AuthorSlides
from slidesite.model.paper import Paper, Section, Sentence

POSITIONS = st.lists(st.tuples(st.integers(0, 8), st.integers(0, 3)), min_size=1, max_size=4, unique=True)


def likelihood(path):
    return prod(transition(*step) for step in pairwise(path))


@settings(max_examples=300)
@given(st.lists(POSITIONS, max_size=5))
def test_viterbi_equals_brute_force(candidates):
    path = viterbi(candidates)
    assert all(position in options for position, options in zip(path, candidates, strict=True))
    assert likelihood(path) == pytest.approx(max(map(likelihood, product(*candidates))))


def test_the_six_rules():
    found = [transition((5, 2), to) for to in [(5, 3), (5, 9), (5, 0), (7, 0), (3, 0), (8, 0), (2, 0)]]
    assert found == [1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.5]


def test_a_long_slide_does_not_underflow():
    assert viterbi([[(0, 0)], [(9, 0)]] * 1000 + [[(0, 5), (9, 1)]])[-1] == (9, 1)


def section_of(aligner, texts, line, title="Slide", at=2):
    """The section found for one slide of five."""
    paper = Paper("", sections=tuple(Section(f"Part{n}", (Sentence(text),)) for n, text in enumerate(texts)))
    slides = [AuthorSlide(n, title, (line,)) if n == at else AuthorSlide(n, "") for n in range(5)]
    return align(paper, AuthorSlides(tuple(slides)), aligner)[at].section


@pytest.mark.parametrize(
    ("addition", "texts", "slide", "without", "with_it"),
    [
        ("titles", ["tide", "moon", "salt"], {"line": "moon", "title": "Future work"}, 1, 2),
        ("titles", ["tide", "moon", "salt"], {"line": "moon", "at": 0}, 1, 0),
        ("titles", ["tide", "moon", "salt"], {"line": "moon", "at": 4}, 1, 2),
        ("gap", ["moon", "sea", "wind", "moon pulls"], {"line": "moon pulls", "at": 0}, 3, 0),
        ("phrases", ["of it, the one, and so", "moon"], {"line": "the moon of and"}, 0, 1),
        ("reevaluation", ["sea x wind", "wind x sea", "sea y wind", "plankton"], {"line": "sea wind plankton"}, 2, 3),
    ],
)
def test_each_addition_does_its_part(addition, texts, slide, without, with_it):
    assert section_of("jing", texts, **slide) == without
    assert section_of(f"jing+{addition}", texts, **slide) == with_it
