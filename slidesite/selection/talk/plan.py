"""From a paper to its talk: set the size, let the ILP choose, and make slides of its choice."""

from __future__ import annotations

from dataclasses import replace

from slidesite.config import WORDS_PER_MINUTE
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Bullet, Deck, Slide, Source, title_slide
from slidesite.model.forecast import Forecast
from slidesite.model.paper import Paper
from slidesite.model.wishes import Wishes
from slidesite.selection.length import words_on
from slidesite.selection.talk.glossary import with_definitions
from slidesite.selection.talk.notes import speaker_notes, timed
from slidesite.selection.talk.offers import find_offers
from slidesite.selection.talk.order import in_order, in_sequence, with_outline
from slidesite.selection.talk.points import Material
from slidesite.selection.talk.program import Choice, Size, choose
from slidesite.text.words import paper_words

WORDS_PER_SLIDE = 44  # at most, on average
LEAST_WORDS_PER_SLIDE = 32  # where the length is given in words
MOST_OF_PAPER = 0.35  # a deck that holds more of the paper's words is no longer a choice from it
PAPER_WORDS_PER_SLIDE = 190  # a short paper gets a short talk
FEWEST_SLIDES, FEWEST_WORDS = 4, 60
OUTLINE_FROM = 22  # slides
ASKED_WORD_GAIN = 0.8


def talk_deck(
    paper: Paper, forecast: Forecast, *, minutes: float, words: int | None, wishes: Wishes, solver: str
) -> Deck:
    """`words`, where given, sets the length in place of `minutes`."""
    if words is None:
        length = paper_words(paper)
        earned = max(length // PAPER_WORDS_PER_SLIDE + len(paper.figures) // 3, FEWEST_SLIDES)
        slides = max(min(round(minutes) - 1 - (minutes > OUTLINE_FROM + 1), earned), 1)  # title and outline count too
        most = max(round(MOST_OF_PAPER * length), FEWEST_WORDS)
        size = Size(slides, min(slides * WORDS_PER_SLIDE, most))
    else:
        size, minutes = Size(max(words // LEAST_WORDS_PER_SLIDE, 1), words, ASKED_WORD_GAIN), words / WORDS_PER_MINUTE
    material = Material(paper, forecast)
    offers = find_offers(material, size.slides, wishes)
    choices = choose(material, offers, size, solver) if offers else []
    if not choices:
        raise SlidesiteError("too little running text makes a talk of this length; try the method lead")
    content = [_slide(paper, choice) for choice in in_order(paper, choices)]
    spare = size.words - words_on(content, paper.language)
    content = list(with_definitions(paper, content, spare))
    if words is None and OUTLINE_FROM <= len(content) < round(minutes) - 1:
        content = with_outline(paper, content)
    return Deck(timed([title_slide(paper.title, paper.authors), *content], minutes), "talk", paper.language)


def _slide(paper: Paper, choice: Choice) -> Slide:
    points = in_sequence(paper, choice)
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
