from dataclasses import replace

import pytest
from sea_pair import PAPER, SLIDES

from slidesite.config import Options
from slidesite.model.deck import Bullet, Deck, Slide, title_slide
from slidesite.pipeline.compare import compare
from slidesite.readers.slides import read_slides

MOON = Slide("Forcing", (Bullet("Daily it pulls the bulge, we think"),), section=2)
DECK = Deck((title_slide("Harbours flood", ()), MOON, Slide("Gauges", (Bullet("The error fell"),), section=4)))


def test_scores_lengths_and_shares():
    comparison = compare(PAPER, SLIDES, [DECK, replace(DECK, method="lead")], Options(), trained_on={"talk"})
    assert [(r.method, r.words, r.trained_on) for r in comparison.results] == [("talk", 12, True), ("lead", 12, False)]
    assert comparison.results[0].rouge["rouge-1"].p == pytest.approx(2 / 7)  # the title slide does not count
    shares = [(share.number, share.ours, [number for number, _ in share.theirs]) for share in comparison.shares]
    assert shares == [("1", 0, [2]), ("2", 1, [4, 5]), ("3", 1, [6]), ("4", 0, [7])]


def test_the_authors_body_text_is_kept_only_when_sources_are_published():
    assert "seabed" not in repr(compare(PAPER, SLIDES, [DECK], Options()))
    published = compare(PAPER, SLIDES, [DECK], Options(publish_sources=True))
    assert "seabed" in repr(published) and "More on gravity" not in repr(published)
    assert published.ours[0][1] == (("Daily it ", False), ("pulls the bulge,", True), (" we think", False))
    assert [["".join(text for text, _ in line) for line in slide] for slide in published.theirs] == [
        [slide.title, *slide.lines] for slide in SLIDES.talk
    ]


def test_an_edited_deck_is_named_so_and_its_slides_are_aligned():
    typed = Slide("Friction", (Bullet("A rough seabed slows the current"),))
    comparison = compare(PAPER, SLIDES, [Deck((DECK.slides[0], typed), edited=True)], Options())
    assert comparison.results[0].method == "edited"
    assert [share.ours for share in comparison.shares] == [0, 1, 0, 0]


@pytest.mark.parametrize("text", [b"\f\f", b"1\f2\f3\f4", b"Tides\nSample University\f\f\fThanks"])
def test_slides_without_text_get_no_score(text):
    assert compare(PAPER, read_slides("a.txt", text), [DECK], Options()) is None
