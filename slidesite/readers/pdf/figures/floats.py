"""Decide on which side of each caption its figure lies, and share out a page's items among its captions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import Literal

from slidesite.model.paper import Box
from slidesite.readers.pdf.figures.boxes import (
    ACROSS,
    DOWN,
    Band,
    Item,
    area,
    around,
    bands,
    centred_in,
    holds,
    length,
    meets,
    middle,
    same_rule,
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
HABIT = 1.6  # favours the side that the paper's clear cases of this kind are on
CONTESTED = 0.25  # what is left of a claim on something that a surer caption has taken
NEAR = 2.2  # ems from a caption to its figure, beyond which a claim weakens
LEAST_SCORE, SURE = 0.02, 0.4
OVERHANG = 2.5  # ems by which one part of a wide figure may be taller than the rest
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
        if near and shared(other.box, box, ACROSS) < 0 and other.box[0] < right and other.box[2] > left:
            if (parting := _parting(*sorted((box, other.box)), scene)) is not None:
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
    bulk = min(1.0, length(box, DOWN) / (3 * em)) ** 1.5
    return USUAL[kind][claim.side] * nearness * bulk * _likeness(claim)


def _likeness(claim: Claim) -> float:
    """How much the items look like what the caption announces."""
    lines = sum(1 for item in claim.items if item.line)
    rules = sum(1 for item in claim.items if item.is_rule)
    pictured = _is_pictured(claim)
    if claim.caption.kind == "figure":
        return 1.0 if pictured else 0.6
    if lines < 3:
        return 0.5 if pictured else 0.2
    return 1.0 if rules > 1 and not pictured else 0.7 if rules else 0.5


def _is_pictured(claim: Claim) -> bool:
    shapes = [item for item in claim.items if not item.line and item.y1 - item.y0 > 4 < item.x1 - item.x0]
    return len(shapes) > 8 or sum(map(area, shapes)) > 0.1 * area(claim.box)


def settle(options: Sequence[list[Claim]], habits: Mapping[str, Side], scene: Scene) -> list[Claim]:
    """One claim for each caption that has any. The surest caption chooses first."""
    chosen: list[Claim] = []

    def worth(claim: Claim) -> float:
        contested = any(_overlap(claim, other) for other in chosen)
        return (
            claim.score
            * (HABIT if habits.get(claim.caption.kind) == claim.side else 1)
            * (CONTESTED if contested else 1)
        )

    def lead(claims: list[Claim]) -> float:
        best, second = sorted([0.0, *map(worth, claims)], reverse=True)[:2]
        return best / (second + 0.1) * (1 + claims[0].caption.sureness)

    waiting = [claims for claims in options if claims]
    while waiting:
        claims = max(waiting, key=lead)
        waiting.remove(claims)
        best = max(claims, key=worth)
        doubtful = not best.caption.sureness or (best.caption.kind == "figure" and not _is_pictured(best))
        if not doubtful or not any(holds(other.box, best.box, 2 * scene.style.size) for other in chosen):
            chosen.append(best)
    for one, other in combinations(chosen, 2):
        nested = {one.caption.kind, other.caption.kind} == {"figure", "algorithm"} and not any(
            map(_is_pictured, (one, other))
        )
        if _overlap(one, other) and not nested:
            _part(one, other, scene)
    for claim in chosen:
        _spread(claim, chosen, scene)
    return chosen


def _overlap(one: Claim, other: Claim) -> bool:
    return meets(one.box, other.box, -TOUCHING)


def _part(one: Claim, other: Claim, scene: Scene) -> None:
    """Cut what two captions claim at the widest white between them."""
    axis = DOWN if shared(one.caption.box, other.caption.box, DOWN) < 0 else ACROSS
    first, second = sorted((one, other), key=lambda claim: claim.caption.box[axis])
    strips = bands(dict.fromkeys(first.items + second.items), axis)
    low, high = max(first.box[axis], second.box[axis]) - 1, min(first.box[axis + 2], second.box[axis + 2]) + 1
    cuts = [(b.start - a.end, b.start) for a, b in pairwise(strips) if a.end < high and b.start > low]
    if axis == DOWN:
        cuts = _past_rules(cuts, first, second) or cuts
    if cuts:
        cut = max(cuts)[1]
        before = [item for item in first.items if item[axis] < cut]
        after = [item for item in second.items if item[axis] >= cut]
        if before and after:
            first.take(before)
            second.take(after)


def _past_rules(cuts: list[tuple[float, float]], first: Claim, second: Claim) -> list[tuple[float, float]]:
    """The cuts that leave a table all the rules like the one at its caption, when a figure shares its room."""
    if (first.caption.kind == "figure") == (second.caption.kind == "figure"):
        return cuts
    table = second if first.caption.kind == "figure" else first
    rules = sorted((item for item in table.items if item.is_rule), key=lambda rule: rule.y0, reverse=table is second)
    alike = [rule for rule in rules if same_rule(rule, rules[0])]
    return [cut for cut in cuts if alike and (cut[1] > alike[-1].y0) == (table is first)]


def _spread(claim: Claim, chosen: Sequence[Claim], scene: Scene) -> None:
    """Take in what nobody claims alongside: a wide figure may have a short caption in one column."""
    stops = (
        scene.walls + [other.caption.box for other in chosen] + [other.box for other in chosen if other is not claim]
    )
    stops = [stop for stop in stops if not meets(claim.box, stop, -2)]
    owned = {item for other in chosen for item in other.items + other.notes}
    free = [item for item in scene.items if item not in owned]
    while free:
        level = [item for item in free if item.y1 > claim.box[1] + 1 and item.y0 < claim.box[3] - 1]
        strips = sorted(
            bands(level, ACROSS), key=lambda strip: max(strip.start - claim.box[2], claim.box[0] - strip.end)
        )
        parts = (_with_touching(strip, free, claim, scene) for strip in strips[:3])
        added = next((part for part in parts if _belongs(part, claim, stops, scene)), None)
        if not added:
            return
        claim.take(claim.items + added)
        owned.update(added)
        free = [item for item in free if item not in owned]


def _with_touching(strip: Band, free: Sequence[Item], claim: Claim, scene: Scene) -> list[Item]:
    """A strip beside the figure, with all that carries on from it above and below."""
    if strip.end > claim.box[0] and strip.start < claim.box[2]:
        return strip.items
    column = [item for item in free if item.x1 >= strip.start and item.x0 <= strip.end]
    runs = bands(column, DOWN, 0.6 * scene.style.size)
    return [item for run in runs if run.end > claim.box[1] and run.start < claim.box[3] for item in run.items]


def _belongs(items: list[Item], claim: Claim, stops: Sequence[Box], scene: Scene) -> bool:
    box, em = around(items), scene.style.size
    grown = around([box, claim.box])
    if any(meets(grown, stop, -2) for stop in stops):
        return False
    if meets(box, claim.box, TOUCHING):
        return True
    if length(grown, DOWN) > length(claim.box, DOWN) + OVERHANG * em:
        return False
    if box[2] < scene.columns[0][0] - em or box[0] > scene.columns[-1][1] + em:
        return False
    first, last = span_of(claim.box, scene.columns)
    if first < last or span_of(box, scene.columns) == (first, last):
        return True
    # In the next column, then, where something else may happen to be level with it.
    aligned = abs(box[1] - claim.box[1]) < OVERHANG * em
    drawn = any(not item.line and length(item, DOWN) > em for item in items)
    lettering = all(item.line and item.line.size < 0.9 * em for item in items)
    return claim.caption.kind == "figure" and ((aligned and drawn) or lettering)
