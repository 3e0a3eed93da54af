"""The order of a talk's slides, and of each slide's bullets."""

from __future__ import annotations

import math
from collections.abc import Sequence

from slidesite import room
from slidesite.model.deck import Bullet, Slide, Source
from slidesite.model.paper import Paper
from slidesite.selection.talk.merit import FUTURE
from slidesite.selection.talk.points import Point
from slidesite.selection.talk.program import Choice
from slidesite.text.story import FRAME, THIS_WORK, Part

_ACTS: dict[Part, int] = {"problem": 0, "contribution": 1, "conclusion": 3}


def with_outline(paper: Paper, slides: list[Slide]) -> list[Slide]:
    """A long talk says where it is going, once it has said why."""
    first = slides[0].section
    tops = dict.fromkeys(paper.top_of[slide.section] for slide in slides if slide.section is not None)
    opening = paper.top_of[first or 0]
    sections = [paper.sections[top] for top in tops if top != opening and paper.sections[top].heading]
    outline = Slide("Outline", tuple(Bullet(s.heading, 0, Source(s.heading)) for s in sections), kind="outline")
    if len(sections) < 3 or not room.fits(outline):
        return slides
    at = next(
        at for at, slide in enumerate(slides) if slide.section is not None and paper.top_of[slide.section] != opening
    )
    return [*slides[:at], outline, *slides[at:]]


def in_order(paper: Paper, choices: Sequence[Choice]) -> list[Choice]:
    """Paper order, but methods printed after the results come before them, and related work before both."""
    placed = [(choice, choice.offer.topic.part, _place(paper, choice)) for choice in choices]
    results, methods = (
        min((place for _, part, place in placed if part == wanted), default=math.inf)
        for wanted in ("results", "method")
    )

    def rank(choice: Choice, part: Part, place: float) -> tuple[float, float]:
        if part in ("method", "setup") and results < methods <= place:
            return 1.75, place
        if part == "related" and place > results:
            return 1.5, place
        is_last = part == "conclusion" and choice.title.is_heading and not choice.offer.exhibit
        return _ACTS.get(part, 2), place + len(paper.sentences) * is_last

    return [choice for choice, _, _ in sorted(placed, key=lambda row: rank(*row))]


def _place(paper: Paper, choice: Choice) -> float:
    offer = choice.offer
    if offer.exhibit:
        return offer.exhibit.anchor + 0.5
    if choice.title.is_heading and offer.topic.section is not None and offer.topic.part != "contribution":
        return sum(at is None or at < offer.topic.section for at in paper.section_of) - 0.5
    body = [point.sentence for point in choice.points if paper.section_of[point.sentence] is not None]
    return min(body, default=0)


def in_sequence(paper: Paper, choice: Choice) -> list[Point]:
    """Paper order. The abstract runs beside the section it is lent to, and what was done precedes what was found."""
    points, topic = sorted(choice.points, key=lambda point: point.sentence), choice.offer.topic
    if topic.part not in FRAME or choice.offer.exhibit:
        return points
    own_stage = 3 if topic.part == "problem" else 0
    places: dict[int, tuple[int, float]] = {}
    for point in points:
        index, text = point.sentence, paper.sentences[point.sentence].text
        peers = [i for i in topic.sentences if (i < len(paper.abstract)) == (index < len(paper.abstract))]
        place = peers.index(index) / len(peers) if index in peers else 1.0
        stage = own_stage if THIS_WORK.search(text) else 2 if FUTURE.search(text) else 1
        places[index] = places[index - 1] if point.leans else (stage, place)
    return sorted(points, key=lambda point: places[point.sentence])
