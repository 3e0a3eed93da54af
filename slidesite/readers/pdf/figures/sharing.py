"""Share out a page's items among the captions that claim them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise

from slidesite.model.paper import Box
from slidesite.readers.pdf.figures.boxes import (
    ACROSS,
    DOWN,
    Band,
    Item,
    around,
    bands,
    holds,
    length,
    meets,
    same_rule,
    shared,
)
from slidesite.readers.pdf.figures.claims import CONTESTED, TOUCHING, Claim, Side, is_pictured
from slidesite.readers.pdf.figures.scene import Scene
from slidesite.readers.pdf.figures.style import span_of

HABIT = 1.6  # favours the side that the paper's clear cases of this kind are on
OVERHANG = 2.5  # ems by which one part of a wide figure may be taller than the rest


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
        doubtful = not best.caption.sureness or (best.caption.kind == "figure" and not is_pictured(best))
        if not doubtful or not any(holds(other.box, best.box, 2 * scene.style.size) for other in chosen):
            chosen.append(best)
    for one, other in combinations(chosen, 2):
        nested = {one.caption.kind, other.caption.kind} == {"figure", "algorithm"} and not any(
            map(is_pictured, (one, other))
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
