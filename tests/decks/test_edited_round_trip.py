"""Unedited, a deck's Markdown gives the same deck back."""

from dataclasses import replace
from pathlib import Path

from deck_samples import FORMULA, HOSTILE, PAPER, PLOT, TABLE, hostile_deck, picture, sample_deck
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from slidesite import overflow
from slidesite.config import Options
from slidesite.model.deck import Bullet, Deck, Mark, Slide, Source, Visual
from slidesite.readers.deck_markdown import read_deck
from slidesite.writers import export

SYNTAX = [
    *"\\`*_~[]()<>!#&|-+=.:;^\"'{}$•–1a é",
    "Notes:",
    "Note:",
    "$1",
    "$a*b$",
    "<!--",
    "-->",
    "[^1]",
    "&amp;",
    "---",
    "```",
    "~~~",
    "1.",
    "\xa0",
    "\u2126",
    "e\u0301",
    "![a](b c)",
    "<a@b.c>",
    "time: 1:00",
]
pieces = st.sampled_from(SYNTAX) | st.characters(exclude_categories=("Cc", "Cs", "Cn"))
maybe_text = st.lists(pieces, max_size=6).map(lambda parts: " ".join(filter(None, "".join(parts).split(" "))))
text = maybe_text.filter(bool)
sources = st.none() | st.builds(Source, text, st.none() | st.integers(1, 99), maybe_text)
bullets = st.lists(st.builds(Bullet, text, st.integers(0, 2), sources), max_size=4).map(tuple)
shown = st.sampled_from([(PLOT, None), (PLOT, PLOT.panels[0]), (TABLE, None), (FORMULA, None)])
visuals = st.builds(lambda pair, caption: Visual.of(pair[0], caption, pair[1]), shown, maybe_text)
notes = st.lists(text, max_size=3).map("\n".join)
kinds = st.sampled_from(["content", "closing", "outline", "title"])
figures = st.lists(visuals, max_size=2).map(tuple)
slides = st.builds(
    Slide, maybe_text, bullets, figures, notes, kinds, st.integers(0, 4000), st.sampled_from([None, 0, 1])
)


def through_markdown(deck):
    back, images, problems = read_deck(export("md", deck, {}, Options()), PAPER, None)
    assert (images, problems) == ({}, [])
    return back


@settings(max_examples=150)
@given(st.lists(slides, min_size=1, max_size=3), st.sampled_from(["en", "no", "ja"]))
def test_any_deck_comes_back(found, language):
    found[0] = replace(found[0], kind="title")
    deck = Deck(tuple(part for slide in found for part in overflow.split(slide)), "svr", language)
    assert through_markdown(deck) == replace(deck, edited=True)


def test_samples_come_back():
    for deck in (sample_deck(), hostile_deck()):
        assert through_markdown(deck) == replace(deck, edited=True)


def test_text_stays_text_in_other_renderers():
    html = MarkdownIt("commonmark", {"html": True}).render(export("md", hostile_deck(), {}, Options()).decode())
    assert "onerror" in HOSTILE and "&lt;img src=x onerror" in html
    assert not any(live in html for live in ("</script>", "<img src=x", "<a ", "<em>", "<code>"))


def test_styles_survive_being_written_again():
    typed = (
        b"# *E. coli*\n\n## A\n\n- **bold and *both*** `a*b` ~~old~~ wow\\![a **link**](https://example.org/a_(b))\n"
    )
    deck = read_deck(typed, PAPER, None)[0]
    assert len(deck.slides[1].bullets[0].marks) == 6
    assert through_markdown(deck) == deck


def test_a_version_1_file_reads_as_it_always_has():
    data = (Path(__file__).parent / "version-1.deck.md").read_bytes()
    deck, images, problems = read_deck(data, PAPER, {"my plot.png": picture(400, 300, "PNG")}.__getitem__)
    source = Source("We find that halving the step cuts the error [4] by 75%.", 2, "2 Results")
    first = Bullet("Halving the step cuts the error by 75%", 0, source)
    own = Bullet("My own point", 1, None, (Mark(3, 6, "strong"),))
    assert deck.slides[:2] == (
        Slide("Halving the step", (Bullet("First Sample Author"), Bullet("A sample venue", 1)), kind="title"),
        Slide(
            "Smaller steps",
            (first, own),
            (Visual.of(PLOT, "By step", PLOT.panels[0]),),
            "One.\nTwo.",
            seconds=65,
            section=1,
        ),
    )
    (visual,) = deck.slides[2].figures
    assert (deck.slides[2].kind, visual.caption, visual.alt, list(images)) == (
        "closing",
        "Mine",
        "A disc",
        [visual.image],
    )
    assert (len(deck.slides), deck.method, deck.language, deck.edited, problems) == (3, "lsa", "fr", True, [])
