"""Work out what a caption's figure would be above, below and beside it, and how likely each is."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from slidesite.model.paper import Box
from slidesite.readers.pdf.figures.boxes import (
    ACROSS,
    DOWN,
    Item,
    area,
    around,
    bands,
    centred_in,
    holds,
    length,
    meets,
    middle,
    shared,
)
from slidesite.readers.pdf.figures.captions import Caption
from slidesite.readers.pdf.figures.extent import extent, is_running_text
from slidesite.readers.pdf.figures.scene import Scene
from slidesite.readers.pdf.figures.style import span_of

Side = Literal["above", "below", "beside"]  # where the figure is, seen from its caption

VERTICAL: tuple[Side, ...] = ("above", "below")

USUAL: dict[str, dict[Side, float]] = {
    "figure": {"above": 1.0, "below": 0.45, "beside": 0.3},
    "table": {"above": 0.9, "below": 1.0, "beside": 0.3},
    "algorithm": {"above": 0.8, "below": 1.0, "beside": 0.05},
}
CONTESTED = 0.25  # what is left of a claim on something that a surer caption has taken
NEAR = 2.2  # ems from a caption to its figure, beyond which a claim weakens
LEAST_SCORE, SURE = 0.02, 0.4
NEIGHBOUR_REACH = 9.0  # ems up or down to the caption of a figure alongside
TOUCHING = 6.0  # points
STRADDLE = 30.0  # points by which a figure wider than its caption's column reaches into it


@dataclass(eq=False)
class Claim:
    caption: Caption
    side: Side
    items: list[Item]
    notes: list[Item] = field(default_factory=list)  # a table's footnotes: no part of the crop, nor of the body
    score: float = 0.0
    box: Box = (0, 0, 0, 0)

    def take(self, items: list[Item]) -> None:
        self.items, self.box = items, around(items)


def claims_of(caption: Caption, scene: Scene) -> list[Claim]:
    """What the caption's figure would be on each side, the likeliest first."""
    left, right = _lane(caption, scene)
    stops = scene.walls + [other.box for other in scene.captions if other is not caption and other.sureness]
    claims = [_vertical_claim(caption, side, left, right, stops, scene) for side in VERTICAL]
    _, top, _, bottom = caption.box
    level = [item for item in scene.items if item.y0 < bottom - 3 and item.y1 > top + 3]
    for claim in filter(None, claims):
        if shared(claim.box, caption.box, ACROSS) < TOUCHING and any(meets(i, claim.box, TOUCHING) for i in level):
            claim.score *= CONTESTED**2  # only a slice of what is beside the caption
    if not any(claim and claim.score > SURE for claim in claims):
        claims += [_claim(caption, "beside", zone, scene) for zone in _side_zones(caption, stops, scene)]
    return sorted(filter(None, claims), key=lambda claim: -claim.score)


def _vertical_claim(
    caption: Caption, side: Side, left: float, right: float, stops: Sequence[Box], scene: Scene
) -> Claim | None:
    """A figure that turns out wider than its caption's lane is looked for again in its own width."""
    claim = _claim(caption, side, _zone(caption, side, left, right, stops, scene), scene)
    if claim and (claim.box[0] < left - STRADDLE or claim.box[2] > right + STRADDLE):
        zone = _zone(caption, side, min(left, claim.box[0]), max(right, claim.box[2]), stops, scene)
        wider = _claim(caption, side, zone, scene)
        return wider if wider and holds(wider.box, claim.box, TOUCHING) else claim
    return claim


def _lane(caption: Caption, scene: Scene) -> tuple[float, float]:
    """The caption's columns, less the room of any text or figure alongside."""
    box, columns = caption.box, scene.columns
    first, last = span_of(box, columns)
    left = (columns[first - 1][1] + columns[first][0]) / 2 if first else scene.bounds[0]
    right = (columns[last][1] + columns[last + 1][0]) / 2 if last + 1 < len(columns) else scene.bounds[2]
    edges = [
        (wall, wall[2], wall[0]) for wall in scene.walls if shared(wall, box, DOWN) > 0 >= shared(wall, box, ACROSS)
    ]
    for other in scene.captions:
        near = shared(other.box, box, DOWN) > -NEIGHBOUR_REACH * scene.style.size
        beside = near and shared(other.box, box, ACROSS) < 0 and other.box[0] < right and other.box[2] > left
        if beside and (parting := _parting(min(box, other.box), max(box, other.box), scene)) is not None:
            edges.append((other.box, parting, parting))
    for other_box, its_right, its_left in edges:
        left, right = (max(left, its_right), right) if other_box[0] < box[0] else (left, min(right, its_left))
    return min(left, box[0]), max(right, box[2])


def _parting(one: Box, other: Box, scene: Scene) -> float | None:
    """Where the white runs between the figures of two captions that stand side by side."""
    reach = 5 * scene.style.size
    top, bottom = min(one[1], other[1]), max(one[3], other[3])
    level = shared(one, other, DOWN) > 0
    for y0, y1 in ((top - reach, bottom + reach), (top - reach, bottom), (top, bottom + reach)):
        strips = bands([item for item in scene.items if item.y1 > y0 and item.y0 < y1], ACROSS)
        gaps = [
            (b.start - a.end, (a.end + b.start) / 2)
            for a, b in pairwise(strips)
            if b.start > one[2] and a.end < other[0]
        ]
        if gaps:
            return min(max(max(gaps)[1], one[2]), other[0])
        if not level:
            return None
    return (one[2] + other[0]) / 2


def _zone(caption: Caption, side: Side, left: float, right: float, stops: Sequence[Box], scene: Scene) -> Box:
    """The free stretch of the lane above or below the caption."""
    box = caption.box
    facing = [stop for stop in stops if min(stop[2], right) - max(stop[0], left) > TOUCHING * 2]
    if side == "above":
        return left, max([s[3] for s in facing if s[3] < box[1] + 3], default=scene.bounds[1]), right, box[1]
    return left, box[3], right, min([s[1] for s in facing if s[1] > box[3] - 3], default=scene.bounds[3])


def _side_zones(caption: Caption, stops: Sequence[Box], scene: Scene) -> Iterator[Box]:
    box = caption.box
    for left, right in ((scene.bounds[0], box[0]), (box[2], scene.bounds[2])):
        for stop in stops:
            if shared(stop, box, DOWN) > 0 and left < middle(stop, ACROSS) < right:
                left, right = (stop[2], right) if stop[0] < box[0] else (left, stop[0])
        if right - left > 5 * scene.style.size:
            above, below = (_zone(caption, side, left, right, stops, scene) for side in VERTICAL)
            yield left, above[1], right, below[3]


def _claim(caption: Caption, side: Side, zone: Box, scene: Scene) -> Claim | None:
    left, top, right, bottom = zone
    inside = [
        item if item.line or top <= item.y0 <= item.y1 <= bottom else _cut_to(item, top, bottom)
        for item in centred_in((scene.bounds[0], top, scene.bounds[2], bottom), scene.items)
        if left <= (item.x0 + item.x1) / 2 <= right or (side != "beside" and shared(item, zone, ACROSS) > STRADDLE)
    ]
    items, notes = extent(caption, side, inside, scene)
    if not items:
        return None
    claim = Claim(caption, side, items, notes, box=around(items))
    claim.score = _score(claim, scene)
    return claim if claim.score >= LEAST_SCORE else None


def _cut_to(item: Item, top: float, bottom: float) -> Item:
    """The white margin of a picture may lie under the text."""
    return item._replace(y0=max(item.y0, top), y1=min(item.y1, bottom))


def _score(claim: Claim, scene: Scene) -> float:
    em, box, kind = scene.style.size, claim.box, claim.caption.kind
    if length(box, DOWN) < 0.7 * em or length(box, ACROSS) < 2 * em:
        return 0.0
    if kind == "figure" and is_running_text(claim.items, scene.style):
        return 0.0
    gap = -shared(around([box, *claim.notes]), claim.caption.box, ACROSS if claim.side == "beside" else DOWN) / em
    nearness = 1 / (1 + max(0.0, gap) / 12 + (max(0.0, gap - NEAR) / 4) ** 2)
    bulk = math.pow(min(1.0, length(box, DOWN) / (3 * em)), 1.5)
    return USUAL[kind][claim.side] * nearness * bulk * _likeness(claim)


def _likeness(claim: Claim) -> float:
    """How much the items look like what the caption announces."""
    lines = sum(1 for item in claim.items if item.line)
    rules = sum(1 for item in claim.items if item.is_rule)
    pictured = is_pictured(claim)
    if claim.caption.kind == "figure":
        return 1.0 if pictured else 0.6
    if lines < 3:
        return 0.5 if pictured else 0.2
    return 1.0 if rules > 1 and not pictured else 0.7 if rules else 0.5


def is_pictured(claim: Claim) -> bool:
    shapes = [item for item in claim.items if not item.line and item.y1 - item.y0 > 4 < item.x1 - item.x0]
    return len(shapes) > 8 or sum(map(area, shapes)) > 0.1 * area(claim.box)
