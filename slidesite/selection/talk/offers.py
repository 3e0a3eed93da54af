"""The slides that a talk could have, each with the bullets and titles that suit it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from slidesite import room
from slidesite.model.wishes import Wishes
from slidesite.selection.talk.captions import short_caption
from slidesite.selection.talk.groups import grouped
from slidesite.selection.talk.merit import GAP, MEASURES
from slidesite.selection.talk.nearness import findings_on, nearness
from slidesite.selection.talk.points import Material, Point
from slidesite.selection.talk.shares import expected_slides, stretch_of
from slidesite.selection.talk.titles import (
    MOST_WORDS,
    Title,
    claim_titles,
    heading_titles,
    phrase_titles,
    plain_heading,
    unseen_titles,
)
from slidesite.selection.talk.topics import Topic, find_topics
from slidesite.selection.talk.visuals import Exhibit, find_exhibits
from slidesite.text.story import FRAME, Part
from slidesite.text.words import terms

SENTENCES_BESIDE_VISUAL, SENTENCES_ALONE = 5, 7  # on offer to one slide
TRIED = 3  # sentences cut, at most, for each one offered
SURVEY_COST = 0.8  # per bullet: a survey's bullets hang together less
OFFERS_PER_SLIDE, SPARE_OFFERS = 1.4, 6
HEADING_GAIN = 0.8  # for a bullet that has a word of its heading
ENOUGH_SENTENCES = 5
AIM_COST = 7.0
BORROWING_COST = 3.0
UNEXPLAINED_COST = 4.0  # a table does not speak for itself
_LENDERS = {
    "problem": (("background", "related"), GAP),
    "conclusion": (("contribution", "results", "discussion"), MEASURES),
}


@dataclass(frozen=True)
class Offer:
    topic: Topic
    titles: tuple[Title, ...]
    points: Mapping[Point, float]  # and what each gains or loses by standing here
    exhibit: Exhibit | None = None

    @property
    def layout(self) -> room.Layout:
        return self.exhibit.layout if self.exhibit else "text"


def find_offers(material: Material, slides: int, wishes: Wishes) -> list[Offer]:
    topics = find_topics(material, slides)
    home = {index: topic for topic in reversed(topics) if not topic.is_survey for index in topic.sentences}
    found = find_exhibits(material, wishes)
    exhibits = [e for rank, e in enumerate(found) if e.is_wished or (rank < slides + 2 and e.anchor in home)]
    cited = {index for figure in material.paper.figures if figure.kind != "equation" for index in figure.cited_by}
    offers = [_text_offer(material, topic) for topic in _promising(material, topics, slides)]
    for exhibit in exhibits:
        topic = home.get(exhibit.anchor) or Topic("results", None, (exhibit.anchor,))
        offers.append(_visual_offer(material, topic, exhibit, cited))
    return [o for o in offers if o.titles and (o.exhibit or len({point.sentence for point in o.points}) > 1)]


def _promising(material: Material, topics: list[Topic], slides: int) -> list[Topic]:
    """Bounds the work on a long paper: each stretch gets topics, best first, as parties get seats by their votes."""
    expected = expected_slides(material, slides)
    best_first = sorted(topics, key=lambda topic: -sum(sorted(material.promise[i] for i in topic.sentences)[-4:]))
    claims = {
        topic: expected.get(stretch, 0) / (rank + 1) + (stretch[0] in FRAME and rank < 2)
        for stretch, group in grouped((stretch_of(material, topic), topic) for topic in best_first).items()
        for rank, topic in enumerate(group)
    }
    return sorted(best_first, key=lambda topic: -claims[topic])[: round(OFFERS_PER_SLIDE * slides) + SPARE_OFFERS]


def _best_points(material: Material, fit: Mapping[int, float], most: int) -> dict[Point, float]:
    tried = sorted(fit, key=lambda index: -material.promise[index] - fit[index])[: TRIED * most]
    usable = ((index, points[0].worth + fit[index]) for index in tried if (points := material.points(index)))
    worth = dict(islice(usable, most + 1))
    best = sorted(worth, key=lambda index: -worth[index])
    leaders = [index for index in best if not all(point.leans for point in material.points(index))][:most]
    kept = sorted({*leaders, *(index for index in best[:most] if index - 1 in leaders)})
    return {p: fit[index] for index in kept for p in material.points(index) if not p.leans or index - 1 in kept}


def _text_offer(material: Material, topic: Topic) -> Offer:
    named = set(terms(plain_heading(material, topic.section)))
    fit = {
        index: HEADING_GAIN * bool(named.intersection(terms(material.paper.sentences[index].text)))
        - SURVEY_COST * topic.is_survey
        for index in topic.sentences
    }
    points = _best_points(material, fit, SENTENCES_ALONE + 3 * (topic.part in FRAME))
    if (topic.is_whole or topic.is_survey) and len({p.sentence for p in points if p.worth > 0}) < ENOUGH_SENTENCES:
        points = _best_points(material, _borrowed(material, topic.part), ENOUGH_SENTENCES - 1) | points
    if topic.part == "problem":  # an aim too slight for a slide of its own can end the motivation
        aims = {index: -AIM_COST for index, kind in material.headlines.items() if kind == "aim"}
        points |= _best_points(material, aims, 1)
    return Offer(topic, (*_titles(material, topic, list(points)), *unseen_titles(material, topic)), points)


def _titles(material: Material, topic: Topic, points: list[Point]) -> tuple[Title, ...]:
    return (
        *heading_titles(material, topic, points),
        *claim_titles(topic, points),
        *phrase_titles(material, topic, points),
    )


def _borrowed(material: Material, part: Part) -> dict[int, float]:
    """Where a paper says little of its problem or its conclusion, its other parts may say it."""
    if part not in _LENDERS:
        return {}
    lenders, cue = _LENDERS[part]
    where = enumerate(zip(material.paper.sentences, material.parts, strict=True))
    return {
        index: -BORROWING_COST for index, (sentence, other) in where if other in lenders and cue.search(sentence.text)
    }


def _visual_offer(material: Material, topic: Topic, exhibit: Exhibit, cited: set[int]) -> Offer:
    points = _best_points(material, nearness(material, topic, exhibit, cited), SENTENCES_BESIDE_VISUAL)
    if len({point.sentence for point in points}) < 2 and topic.part in ("results", "discussion"):
        points = _best_points(material, findings_on(material, exhibit), 2) | points
    if not points and exhibit.figure.kind != "figure" and not exhibit.is_wished:
        exhibit = replace(exhibit, gain=exhibit.gain - UNEXPLAINED_COST)
    near = [point for point, fit in points.items() if fit > 0]
    titles = _titles(material, topic, near)
    # "Motivation" and its like belong to slides of text.
    shown = [replace(t, caption=exhibit.visual.caption) for t in titles if not (t.is_heading and topic.part in FRAME)]
    return Offer(topic, (*shown, *_caption_titles(exhibit)), points, exhibit)


def _caption_titles(exhibit: Exhibit) -> Iterator[Title]:
    visual = exhibit.visual
    text = short_caption(visual.caption, MOST_WORDS)
    if len(text.split()) > 1 and room.title_fits(text):
        yield Title(text, 2.0, caption=exhibit.remark)
    if exhibit.is_wished:  # so that it never lacks a title
        yield Title(exhibit.name, -3.0, caption=visual.caption)
