"""From a paper to its talk: set the size, let the ILP choose, and put the slides in the order of the story."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from slidesite.config import WORDS_PER_MINUTE
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Bullet, Deck, Slide, Source, title_slide
from slidesite.model.forecast import Forecast
from slidesite.model.paper import Paper
from slidesite.model.wishes import Wishes
from slidesite.selection.talk.glossary import with_definitions
from slidesite.selection.talk.merit import FUTURE
from slidesite.selection.talk.notes import speaker_notes, timed
from slidesite.selection.talk.offers import find_offers
from slidesite.selection.talk.points import Material, Point
from slidesite.selection.talk.program import Choice, Size, choose
from slidesite.text.story import FRAME, THIS_WORK, Part
from slidesite.text.words import paper_words

WORDS_PER_SLIDE = 44  # at most, on average
LEAST_WORDS_PER_SLIDE = 32  # where the length is given in words
MOST_OF_PAPER = 0.35  # a deck that holds more of the paper's words is no longer a choice from it
PAPER_WORDS_PER_SLIDE = 190  # a short paper gets a short talk
FEWEST_SLIDES, FEWEST_WORDS = 4, 60
ASKED_WORD_GAIN = 0.5

_ACTS: dict[Part, int] = {"problem": 0, "contribution": 1, "conclusion": 3}


def talk_deck(
    paper: Paper, forecast: Forecast, *, minutes: float, words: int | None, wishes: Wishes, solver: str
) -> Deck:
    """`words`, where given, sets the length in place of `minutes`."""
    if words is None:
        earned = max(paper_words(paper) // PAPER_WORDS_PER_SLIDE + len(paper.figures) // 3, FEWEST_SLIDES)
        slides = max(min(round(minutes) - 1, earned), 1)  # the title slide has its minute too
        most = max(round(MOST_OF_PAPER * paper_words(paper)), FEWEST_WORDS)
        size = Size(slides, min(slides * WORDS_PER_SLIDE, most))
    else:
        size, minutes = Size(max(words // LEAST_WORDS_PER_SLIDE, 1), words, ASKED_WORD_GAIN), words / WORDS_PER_MINUTE
    material = Material(paper, forecast)
    offers = find_offers(material, size.slides, wishes)
    choices = choose(material, offers, size, solver) if offers else []
    if not choices:
        raise SlidesiteError("too little running text makes a talk of this length; try the method lead")
    content = [_slide(paper, choice) for choice in _in_order(paper, choices)]
    spare = size.words - sum(len(line.split()) for slide in content for line in slide.lines)
    content = list(with_definitions(paper, content, spare))
    return Deck(timed([title_slide(paper.title, paper.authors), *content], minutes), "talk", paper.language)


def _in_order(paper: Paper, choices: Sequence[Choice]) -> list[Choice]:
    """Paper order, but methods printed after the results come before them, and related work before both."""

    def first(*parts: Part) -> float:
        return min((_place(paper, choice) for choice in choices if choice.offer.topic.part in parts), default=1 << 30)

    results = first("results")
    are_methods_late = results < first("method")

    def rank(choice: Choice) -> tuple[float, float]:
        part, place = choice.offer.topic.part, _place(paper, choice)
        if part in ("method", "setup") and are_methods_late and place >= first("method"):
            return 1.75, place
        if part == "related" and place > results:
            return 1.5, place
        return _ACTS.get(part, 2), place if part != "conclusion" or choice.offer.exhibit else place + len(
            paper.sentences
        ) * choice.title.is_heading

    return sorted(choices, key=rank)


def _place(paper: Paper, choice: Choice) -> float:
    offer = choice.offer
    if offer.exhibit:
        return offer.exhibit.anchor + 0.5
    if choice.title.is_heading and offer.topic.section is not None and offer.topic.part != "contribution":
        return sum(at is None or at < offer.topic.section for at in paper.section_of) - 0.5
    body = [point.sentence for point in choice.points if paper.section_of[point.sentence] is not None]
    return min(body, default=0)


def _in_sequence(paper: Paper, choice: Choice) -> list[Point]:
    """Paper order. The abstract runs beside the section it is lent to, and what was done precedes what was found."""
    places: dict[int, tuple[int, float]] = {}
    for point in sorted(choice.points, key=lambda point: point.sentence):
        index, text = point.sentence, paper.sentences[point.sentence].text
        peers = [i for i in choice.offer.topic.sentences if (i < len(paper.abstract)) == (index < len(paper.abstract))]
        place = peers.index(index) / len(peers) if index in peers else 1.0
        stage = 0 if THIS_WORK.search(text) else 2 if FUTURE.search(text) else 1
        places[index] = places[index - 1] if point.leans else (stage, place)
    is_lent = choice.offer.topic.part in FRAME and not choice.offer.exhibit
    return sorted(choice.points, key=lambda point: (places[point.sentence] if is_lent else (), point.sentence))


def _slide(paper: Paper, choice: Choice) -> Slide:
    points = _in_sequence(paper, choice)
    bullets = [
        Bullet(text, min(level, 1), Source.of(paper, point.sentence))
        for point in points
        for level, text in enumerate((point.span.text, *point.span.items))
    ]
    exhibit = choice.offer.exhibit
    figures = (replace(exhibit.visual, caption=choice.title.caption),) if exhibit else ()
    sentences = [point.sentence for point in (choice.title.point, *points) if point]
    notes = speaker_notes(paper, sentences, exhibit)
    return Slide(choice.title.text, tuple(bullets), figures, notes, section=choice.offer.topic.section)
