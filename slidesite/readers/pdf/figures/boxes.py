"""The geometry of the things on a page. Anything that starts with x0, y0, x1, y1 counts as a box."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from slidesite.model.paper import Box
from slidesite.readers.pdf.page import Line

Boxed = Sequence[Any]
Axis = Literal[0, 1]
ACROSS: Axis = 0
DOWN: Axis = 1

RULE_THICKNESS = 3.5  # points; PDFium's bounds include the pen's width twice
RULE_LENGTH = 25.0
SAME_RULE = 2.5


class Item(NamedTuple):
    """A line of text, a path or an image that may belong to a figure."""

    x0: float
    y0: float
    x1: float
    y1: float
    line: Line | None = None
    image: bool = False

    @property
    def is_rule(self) -> bool:
        return not self.line and self.y1 - self.y0 <= RULE_THICKNESS and self.x1 - self.x0 >= RULE_LENGTH

    @property
    def is_upright_rule(self) -> bool:
        return not self.line and self.x1 - self.x0 <= RULE_THICKNESS < self.y1 - self.y0


class Band(NamedTuple):
    """Items that no straight cut along one axis can part."""

    start: float
    end: float
    items: list[Item]


def around(boxes: Iterable[Boxed]) -> Box:
    x0, y0, x1, y1, *_ = zip(*boxes, strict=False)
    return min(x0), min(y0), max(x1), max(y1)


def shared(a: Boxed, b: Boxed, axis: Axis) -> float:
    """How far two boxes overlap along an axis; negative for the gap between them."""
    return float(min(a[axis + 2], b[axis + 2]) - max(a[axis], b[axis]))


def meets(a: Boxed, b: Boxed, slack: float = 0.0) -> bool:
    """Whether boxes come within `slack` of each other, or for a negative one overlap by more than it."""
    return bool(a[0] < b[2] + slack and b[0] < a[2] + slack and a[1] < b[3] + slack and b[1] < a[3] + slack)


def holds(outer: Boxed, inner: Boxed, slack: float = 0.0) -> bool:
    return bool(
        outer[0] - slack <= inner[0]
        and outer[1] - slack <= inner[1]
        and inner[2] <= outer[2] + slack
        and inner[3] <= outer[3] + slack
    )


def same_rule(one: Item, other: Item) -> bool:
    return abs(one.x0 - other.x0) < SAME_RULE > abs(one.x1 - other.x1)


def centred_in(box: Boxed, items: Iterable[Item]) -> list[Item]:
    x0, y0, x1, y1 = (2 * edge for edge in box[:4])
    return [item for item in items if y0 <= item[1] + item[3] <= y1 and x0 <= item[0] + item[2] <= x1]


def without(items: Iterable[Item], unwanted: Iterable[Item]) -> list[Item]:
    """In their order, which a difference of sets would change from run to run."""
    dropped = set(unwanted)
    return [item for item in items if item not in dropped]


def middle(box: Boxed, axis: Axis) -> float:
    return float(box[axis] + box[axis + 2]) / 2


def length(box: Boxed, axis: Axis) -> float:
    return float(box[axis + 2] - box[axis])


def area(box: Boxed) -> float:
    return length(box, ACROSS) * length(box, DOWN)


def bands(items: Iterable[Item], axis: Axis, gap: float = 0.0) -> list[Band]:
    """Cut wherever at least `gap` of white runs right through the items, in order along the axis."""
    found: list[Band] = []
    members: list[Item] = []
    start = end = 0.0
    item: Any
    for item in sorted(items, key=itemgetter(axis)):
        if members and item[axis] - end >= gap:
            found.append(Band(start, end, members))
            members = []
        if not members:
            start, end = item[axis], item[axis + 2]
        elif item[axis + 2] > end:
            end = item[axis + 2]
        members.append(item)
    return [*found, Band(start, end, members)] if members else []


def padded(box: Box, margin: float, avoid: Iterable[Boxed]) -> Box:
    """The box with a white margin, less on any side where that would show part of a neighbour."""
    edges = [box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin]
    for other in avoid:
        if meets(edges, other):
            axis = min((ACROSS, DOWN), key=lambda axis: shared(box, other, axis))
            if shared(box, other, axis) > 3 * margin:
                continue
            if middle(other, axis) < middle(box, axis):
                edges[axis] = max(edges[axis], other[axis + 2])
            else:
                edges[axis + 2] = min(edges[axis + 2], other[axis])
    x0, y0, x1, y1 = edges
    return (x0, y0, x1, y1) if x0 < x1 and y0 < y1 else box


def rounded(box: Box, within: Box) -> Box:
    """A box as it is published: cut to its bounds, and to a tenth of a point."""
    x0, y0, x1, y1 = (round(min(max(edge, within[at % 2]), within[at % 2 + 2]), 1) for at, edge in enumerate(box))
    return x0, y0, x1, y1
