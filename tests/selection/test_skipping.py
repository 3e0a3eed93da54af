import pytest

from slidesite.config import Options
from slidesite.errors import SlidesiteError
from slidesite.model.paper import Figure, Panel, Paper, Section, Sentence
from slidesite.model.wishes import Wishes
from slidesite.pipeline.methods import make_deck
from slidesite.scoring.store import Model
from slidesite.selection.skipping import without_skipped

PAPER = Paper(
    "Sample",
    abstract=(Sentence("a"),),
    sections=(
        Section("Introduction", (Sentence("b"),), "1"),
        Section("Related Work", (Sentence("c"),), "2"),
        Section("Older Work", (Sentence("d"),), "2.1", 2),
        Section("Results", (Sentence("e"),), "3"),
    ),
    figures=(
        Figure("figure", "1", cited_by=(3,), after=4),
        Figure("figure", "2", cited_by=(2, 4), after=3, panels=(Panel("a", (0, 0, 1, 1), cited_by=(4,)),)),
        Figure("table", "1", after=2),
    ),
    appendices=(Section("Proofs", (Sentence("f"),), "A"),),
)


@pytest.mark.parametrize(
    ("name", "left"),
    [
        *((name, "abe") for name in ("2", "2.", "Section 2", "related work", "2. Related Work")),
        ("2.1", "abce"),
        ("Abstract", "bcde"),
        *((name, "abcde") for name in ("Proofs", "References")),
    ],
)
def test_a_section_goes_with_its_subsections(name, left):
    paper = without_skipped(PAPER, Wishes(skip_sections=(name,)))
    assert "".join(sentence.text for sentence in paper.sentences) == left
    assert len(paper.sections) == len(PAPER.sections)


def test_figures_go_with_their_sections_and_citations_follow_their_sentences():
    (figure,) = without_skipped(PAPER, Wishes(skip_sections=("2",))).figures
    assert (figure.label, figure.cited_by, figure.after, figure.panels[0].cited_by) == ("2", (2,), 1, (2,))


def test_a_wished_figure_outlives_its_section():
    paper = without_skipped(PAPER, Wishes(include=(("table", "1"),), skip_sections=("2",)))
    assert [figure.kind for figure in paper.figures] == ["figure", "table"]


def test_a_mistyped_section_is_refused_rather_than_published():
    with pytest.raises(SlidesiteError, match="did you mean 'related work'"):
        without_skipped(PAPER, Wishes(skip_sections=("Relatd work",)))


def test_decks_leave_skipped_sections_out():
    deck = make_deck(PAPER, Options(), Model({}), method="lead", wishes=Wishes(skip_sections=("2",)))
    assert [(slide.title, slide.section) for slide in deck.slides[1:]] == [
        ("Abstract", None),
        ("Introduction", 0),
        ("Results", 3),
    ]
