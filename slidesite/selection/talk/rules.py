"""The ILP's constraints: what fits on a slide, what needs what, and what may not be said twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from slidesite import room
from slidesite.selection.talk.groups import grouped
from slidesite.selection.talk.items import Items, Sum
from slidesite.selection.talk.points import SHORT_WORDS, Point
from slidesite.text.words import terms

MOST_BULLETS, MOST_BULLETS_BESIDE_VISUAL = 4.5, 3.5  # a line beneath a point counts as half
MOST_SLIDE_WORDS = 64
LONG_SHARE = 0.5  # of the points may have a line that is not short
LONG_WORDS = 20
SAME_POINT = 0.42  # of the shorter one's words and word pairs
SAME_WORDS = 0.75  # of its words alone, common ones too
COMMON_SHARE = 0.12  # a term in more of the bullets tells nothing about any two
VISUAL_SHARE, EQUATION_SHARE = 0.7, 0.14  # of the slides, at most
MOST_PANELS = 2  # of one figure, each on its slide

Rule = tuple[Sum, float]
"""The sum is at most the bound."""


def slide_rules(items: Items, slide: int) -> Iterator[Rule]:
    offer, bullets = items.offers[slide], items.bullets[slide]
    closed = items.shown([slide], -1)
    yield items.shown([slide]), 1
    by_sentence = grouped((point.sentence, (at, 1.0)) for at, point in bullets)
    for at, point in bullets:
        if point.leans:
            yield [(at, 1), *((other, -1) for other, before in bullets if point.can_follow(before))], 0
    for variants in by_sentence.values():
        yield variants + closed, 0
    for at in items.titles[slide]:
        if (title := items[at].title) and title.about:
            yield [(at, 1), *((other, -1) for other, point in bullets if point in title.about)], 0
    if bullets:
        yield from _room_rules(items, slide)
    if not offer.exhibit or offer.layout == "equation":
        fewest = 1 if offer.exhibit else 2
        yield [*((at, -1 - (len(point.span.items) > 1)) for at, point in bullets), *items.shown([slide], fewest)], 0


def _room_rules(items: Items, slide: int) -> Iterator[Rule]:
    offer, bullets, titles = items.offers[slide], items.bullets[slide], items.titles[slide]
    visual = offer.exhibit.visual if offer.exhibit else None
    most = MOST_BULLETS_BESIDE_VISUAL if visual else MOST_BULLETS
    lines = [(at, 1 + len(point.span.items) / 2) for at, point in bullets]
    yield [*lines, *items.shown([slide], -most)], 0
    yield (
        [*((at, point.words) for at, point in bullets), *((at, items[at].words - MOST_SLIDE_WORDS) for at in titles)],
        0,
    )
    # In units of a hundred px, like the other rows in size.
    spaces = [
        (at, -room.text_room(offer.layout, visual and replace(visual, caption=t.caption), t.text) / 100)
        for at in titles
        if (t := items[at].title)
    ]
    yield [*((at, _height(point, offer.layout) / 100) for at, point in bullets), *spaces], 0


def _height(point: Point, layout: room.Layout) -> float:
    below = sum(room.bullet_height(item, layout, level=1) for item in point.span.items)
    return room.bullet_height(point.span.text, layout) + below


def repetition_rules(items: Items) -> Iterator[Rule]:
    """A sentence or a title serves once, and of two sentences that make the same point only one serves."""
    by_sentence = grouped((item.point.sentence, (at, 1.0)) for at, item in enumerate(items) if item.point)
    by_title = grouped(
        (terms(item.title.text) or item.title.text, (at, 1.0)) for at, item in enumerate(items) if item.title
    )
    yield from ((uses, 1) for uses in (*by_sentence.values(), *by_title.values()) if len(uses) > 1)
    for first, second in sorted(_twins(list(dict.fromkeys(item.point for item in items if item.point)))):
        yield by_sentence[first] + by_sentence[second], 1


def _twins(points: list[Point]) -> set[tuple[int, int]]:
    """Pairs of sentences that share their telling words, or of which one has nearly all the words of the other."""
    holders = grouped((term, at) for at, point in enumerate(points) for term in point.terms)
    telling = [group for group in holders.values() if len(group) <= max(COMMON_SHARE * len(points), 8)]
    sizes = Counter(at for group in telling for at in group)
    shared = Counter(pair for group in telling for pair in combinations(group, 2))
    pairs = (
        sorted((points[a].sentence, points[b].sentence))
        for (a, b), count in shared.items()
        if count > 3 and count >= SAME_POINT * min(sizes[a], sizes[b])
    )
    stems = [{term for term in point.terms if isinstance(term, str)} for point in points]
    said_within = (
        sorted((points[a].sentence, points[b].sentence))
        for a, own in enumerate(stems)
        if len(own) > 2
        for b in {b for stem in sorted(own, key=lambda stem: (len(holders[stem]), stem))[:2] for b in holders[stem]}
        if len(own & stems[b]) >= max(SAME_WORDS * len(own), 0.4 * len(stems[b]))
    )
    return {(first, second) for first, second in (*pairs, *said_within) if first != second}


def brevity_rules(items: Items, slides: int) -> Iterator[Rule]:
    """Most lines can be taken in at a glance, and a whole long sentence is kept for the rare point that needs it."""
    points = [pair for bullets in items.bullets.values() for pair in bullets]
    lengths = [(at, max(line.count(" ") for line in (point.span.text, *point.span.items)) + 1) for at, point in points]
    yield [(at, 1 - LONG_SHARE if words > SHORT_WORDS else -LONG_SHARE) for at, words in lengths], 0.5
    yield [(at, 1) for at, words in lengths if words > LONG_WORDS], 1 + slides // 20


def visual_rules(items: Items, slides: int) -> Iterator[Rule]:
    chosen = [
        (at, offer.exhibit) for at, offer in enumerate(items.offers) if offer.exhibit and not offer.exhibit.is_wished
    ]
    yield items.shown(at for at, _ in chosen), max(int(VISUAL_SHARE * slides), 1)
    yield items.shown(at for at, exhibit in chosen if exhibit.layout == "equation"), int(EQUATION_SHARE * slides)
    for figure, group in grouped((exhibit.figure, (at, exhibit)) for at, exhibit in chosen).items():
        if len(group) > 1:  # the whole figure, or some of its panels
            costs = ((at, MOST_PANELS if exhibit.visual.label == figure.label else 1) for at, exhibit in group)
            yield [entry for at, cost in costs for entry in items.shown([at], cost)], MOST_PANELS
