"""How a paper sets its body text. Whatever departs from that may be a figure or a formula."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from slidesite.model.paper import Box
from slidesite.readers.pdf.layout.body import Body, same_size
from slidesite.readers.pdf.page import Line, Page

LONG_LINE = 12  # ems
FULL_LINE = 0.85  # of the column's width

Column = tuple[float, float]


@dataclass(frozen=True)
class Style:
    size: float
    font: str
    leading: float
    width: float  # of a column
    columns: tuple[tuple[Column, ...], tuple[Column, ...]]  # on even and odd pages
    top: float  # of the text on a full page
    bottom: float

    def is_body_size(self, line: Line) -> bool:
        return same_size(line.size, self.size)

    def columns_on(self, page: Page) -> tuple[Column, ...]:
        columns = self.columns[page.number % 2]
        turned = not columns or columns[-1][1] > page.width or page.height < self.bottom
        return ((0.0, page.width),) if turned else columns


def style_of(pages: Sequence[Page], body: Body) -> Style:
    least = LONG_LINE * body.size
    long = [[x for x in page.lines if x.x1 - x.x0 > least and same_size(x.size, body.size)] for page in pages]
    filled = [lines for lines in long if lines]
    if not filled:
        return Style(body.size, body.font.name, body.pitch, least, ((), ()), 0.0, 0.0)
    width = _column_width([line.x1 - line.x0 for lines in filled for line in lines])
    sides: tuple[list[Line], list[Line]] = [], []
    for page, lines in zip(pages, long, strict=True):
        sides[page.number % 2].extend(lines)
    columns = _matched(_columns(sides[0], width), _columns(sides[1], width))
    tops = sorted(min([line.y0 for line in lines]) for lines in filled)
    bottoms = sorted(max([line.y1 for line in lines]) for lines in filled)
    skip = len(filled) // 6  # pages with a banner or a long footer
    return Style(body.size, body.font.name, body.pitch, width, columns, tops[skip], bottoms[-1 - skip])


def _column_width(widths: list[float]) -> float:
    """Ragged lines fall short of the measure, so take a long one of those near the commonest."""
    common = 4 * Counter([round(width / 4) for width in widths]).most_common(1)[0][0]
    near = sorted(width for width in widths if abs(width - common) <= 0.12 * common + 2)
    return near[len(near) * 9 // 10]


def _columns(lines: list[Line], width: float) -> tuple[Column, ...]:
    starts = Counter([round(line.x0) for line in lines if FULL_LINE * width < line.x1 - line.x0 < 1.05 * width])
    lefts: list[int] = []
    for left, count in starts.most_common():
        if count > 0.04 * starts.total() and all(abs(left - other) > width for other in lefts):
            lefts.append(left)
    return tuple((left, left + width) for left in sorted(lefts))


def _matched(even: tuple[Column, ...], odd: tuple[Column, ...]) -> tuple[tuple[Column, ...], tuple[Column, ...]]:
    """A short paper may have no text in some column of its even pages, or its odd ones."""
    fuller = max(even, odd, key=len)
    return (even, odd) if len(even) == len(odd) else (fuller, fuller)


def span_of(box: Box, columns: Sequence[Column]) -> tuple[int, int]:
    """The first and last of the columns that a box reaches into; the nearest, if it lies outside them all."""
    inside = [index for index, (left, right) in enumerate(columns) if box[0] < right - 4 and box[2] > left + 4]
    if inside:
        return inside[0], inside[-1]
    nearest = min(range(len(columns)), key=lambda index: abs(sum(columns[index]) - box[0] - box[2]))
    return nearest, nearest
