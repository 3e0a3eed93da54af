"""Whole talks: their size, their story, their visuals, and what they never do."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slidesite import room
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Bullet, Slide
from slidesite.model.paper import Paper, Section, Sentence
from slidesite.model.wishes import Wishes
from slidesite.readers.paper import read_paper
from slidesite.readers.slides import read_slides
from slidesite.scoring.store import load_model
from slidesite.scoring.talk import learn
from slidesite.scoring.talk.predict import predict
from slidesite.selection.talk.glossary import with_definitions
from slidesite.selection.talk.plan import talk_deck
from slidesite.selection.talk.points import Material
from slidesite.text.words import paper_words, stem

EXAMPLES = Path(__file__).parents[2] / "examples" / "papers"
NAMES = ["caches", "drift", "orbits", "peeking"]


@cache
def sample(name):
    return read_paper((EXAMPLES / f"{name}.pdf").read_bytes())


def forecast(paper):
    return predict(paper, load_model(None).arrays("talk"))


def talk(paper, minutes=15, words=None, wishes=None, solver="highs"):
    return talk_deck(paper, forecast(paper), minutes=minutes, words=words, wishes=wishes or Wishes(), solver=solver)


def shown(deck):
    return [(visual.kind, visual.label) for slide in deck.slides for visual in slide.figures]


def check(paper, deck):
    content = deck.slides[1:]
    assert all(map(room.fits, content))
    assert len({slide.title for slide in content}) == len(content)
    assert len(set(shown(deck))) == len(shown(deck))
    assert all(slide.figures or len(slide.bullets) > 1 for slide in content)
    sentences = {(sentence.text, sentence.page) for sentence in paper.sentences}
    points = [bullet.source.text for slide in content for bullet in slide.bullets if not bullet.level]
    assert len(set(points)) == len(points)
    for slide in content:
        assert slide.notes and slide.seconds
        assert all((bullet.source.text, bullet.source.page) in sentences for bullet in slide.bullets)
        assert all(bullet.source.text in slide.notes for bullet in slide.bullets if not bullet.level)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("solver", ["highs", "glpk"])
def test_a_talk_tells_the_story(name, solver):
    deck = talk(sample(name), solver=solver)
    check(sample(name), deck)
    assert deck.slides[1].title in ("Motivation", "The problem")
    assert deck.slides[-1].title.startswith("Conclusion")
    assert shown(deck)


@settings(max_examples=15)
@given(st.sampled_from(NAMES), st.integers(2, 60))
def test_minutes_bound_the_slides_and_the_time(name, minutes):
    deck = talk(sample(name), minutes)
    check(sample(name), deck)
    assert len(deck.slides) <= minutes
    assert sum(slide.seconds for slide in deck.slides) <= 60 * minutes


@settings(max_examples=15)
@given(st.sampled_from(NAMES), st.integers(60, 300))
def test_words_bound_the_length(name, words):
    deck = talk(sample(name), words=words)
    assert 0.6 * words <= len(" ".join(deck.lines).split()) <= words


def test_a_short_paper_is_not_padded():
    assert talk(sample("orbits"), 45).lines == talk(sample("orbits"), 20).lines


def test_wishes_for_figures():
    paper = sample("caches")
    first = shown(talk(paper, 5))[0]
    assert first not in shown(talk(paper, 5, wishes=Wishes(exclude=(first,))))
    left_out = next((f.kind, f.label) for f in paper.figures if (f.kind, f.label) not in shown(talk(paper, 5)))
    assert left_out in shown(talk(paper, 5, wishes=Wishes(include=(left_out,))))


def test_a_paper_with_nothing_to_say_is_refused():
    with pytest.raises(SlidesiteError, match="too little running text"):
        talk(Paper("T", sections=(Section("Introduction", (Sentence("See Table 1."),)),)))


@pytest.mark.parametrize(
    ("texts", "offered"),
    [
        (["The valve saves fuel on long trips."], True),
        (["The valve saves fuel on long trips [4]."], False),
        (["The valve saves fuel on long trips.", "This holds only in calm seas."], False),
        (["In previous work, we tested ten valves.", "The valve saves fuel on long trips."], False),
        (["On Ship A, we ran the pump.", "The valve saves 9% of the fuel on long trips."], False),
        (["On Ship A, we ran the pump.", "The valve saves 9% of the fuel of Ship A."], True),
        (["Suppose the sea is calm.", "The valve saves fuel on long trips."], False),
    ],
)
def test_a_finding_must_be_the_authors_own_and_whole(texts, offered):
    opening = Section("Introduction", (Sentence("Pumps waste fuel at sea."),))
    paper = Paper("T", sections=(opening, Section("Results", tuple(Sentence(text, paragraph=1) for text in texts))))
    index = next(at for at, sentence in enumerate(paper.sentences) if sentence.text.startswith("The valve"))
    assert bool(Material(paper, forecast(paper)).points(index)) == offered


def test_an_acronym_is_spelt_out_once_and_within_the_length():
    paper = Paper("T", abstract=(Sentence("We track the rate of heat loss (RHL) at sea."),))
    slides = [Slide(title, (Bullet("The RHL is low"),)) for title in "AB"]
    first, second = with_definitions(paper, slides, spare_words=9)
    assert [(b.text, b.level) for b in first.bullets] == [("The RHL is low", 0), ("rate of heat loss (RHL)", 1)]
    assert second == slides[1]
    assert list(with_definitions(paper, slides, spare_words=4)) == slides


def test_the_model_learns_what_the_slides_use():
    paper = sample("drift")
    slides = read_slides("s.txt", b"Drift\fResults\npopulation population\nallele")
    chances = predict(paper, learn.fit([learn.example(paper, slides, ())] * 3)).terms
    assert chances[stem("population")][0] > 0.5 > chances[stem("generation")][0]
    assert all(list(row) == sorted(row, reverse=True) for row in chances.values())


def test_real_papers_fill_five_minutes_and_forty_five(corpus):
    papers = [read_paper(path.read_bytes()) for path in sorted(corpus.glob("pairs/*/paper.pdf"))[::8]]
    longest = sorted(papers, key=paper_words)[-3:]
    assert [len(talk(paper, 5).slides) for paper in longest] == [5, 5, 5]
    fullest = max((talk(paper, 45).slides for paper in longest), key=len)
    assert 30 <= len(fullest) <= 45
    assert [slide.kind for slide in fullest].count("outline") == 1
    for paper in papers:
        check(paper, talk(paper))
        assert not shown(talk(replace(paper, figures=())))
