"""The rows of a paper in reading order: whole lines of a column, each knowing the space around it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from slidesite.model.paper import Box
from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.layout.columns import columns_of
from slidesite.readers.pdf.layout.level import joined_line, level_groups
from slidesite.readers.pdf.page import Line, Page

DROP_CAPITAL = 1.7  # times the body's size
TOP = math.inf  # the step of a column's first row


@dataclass(slots=True, eq=False)
class Row:
    line: Line
    text: str
    page: int
    left: float  # the column's edges
    right: float
    step: float  # from the baseline of the row above
    pieces: Sequence[Line]  # what it was joined from, across wide gaps
    after_formula: bool = False

    @property
    def indent(self) -> float:
        """In ems."""
        return (self.line.x0 - self.left) / self.line.size

    @property
    def slack(self) -> float:
        """The room left at its end, in ems."""
        return (self.right - self.line.x1) / self.line.size

    @property
    def centred(self) -> bool:
        return self.indent > 1.5 and abs(self.indent - self.slack) < 1.5


def rows_of(page: Page, body: Body, floats: Sequence[Box] = (), formulas: Sequence[Box] = ()) -> list[Row]:
    """The page's upright text outside floats and formulas."""
    lines = [line for line in page.lines if not line.rotation]
    for x0, y0, x1, y1 in (*floats, *formulas):
        lines = [l for l in lines if not (y0 <= (l.y0 + l.y1) / 2 <= y1 and x0 <= (l.x0 + l.x1) / 2 <= x1)]  # noqa: E741
    rows = []
    for column in columns_of(_with_drop_capitals(lines, body)):
        found = list(_column_rows(column, page.number))
        for box in formulas:
            if box[0] < found[0].right and box[2] > found[0].left:
                below = next((row for row in found if row.line.baseline > box[3]), None)
                if below and below.line.y0 - box[3] < 4 * body.pitch:
                    below.after_formula = True
        rows += found
    return rows


def _with_drop_capitals(lines: list[Line], body: Body) -> list[Line]:
    for capital in [line for line in lines if line.size > DROP_CAPITAL * body.size and len(line.text) == 1]:
        beside = [
            line
            for line in lines
            if -3 < line.x0 - capital.x1 < 1.5 * line.size
            and capital.y0 < line.baseline < capital.y1
            and line.size < capital.size
        ]
        if capital.text.isupper() and beside:
            first = min(beside, key=lambda line: line.baseline)
            first.spans[0].text = capital.text + first.spans[0].text
            first.text = capital.text + first.text
            for line in beside:
                line.x0 = capital.x0
            lines = [line for line in lines if line is not capital]
    return lines


def _column_rows(lines: list[Line], page: int) -> Iterator[Row]:
    groups = list(level_groups(lines))
    joined = [group[0] if len(group) == 1 else joined_line(group) for group in groups]
    left, right = _edges(joined)
    above = -TOP
    for line, group in zip(joined, groups, strict=True):
        yield Row(line, line.text, page, left, right, line.baseline - above, group)
        above = line.baseline


def _edges(lines: list[Line]) -> tuple[float, float]:
    """The outermost edges that several lines share, so that one overfull line or hanging number moves neither."""
    enough = 1 + len(lines) // 12
    starts, ends = Counter([round(line.x0) for line in lines]), sorted([line.x1 for line in lines])
    left = min([x for x, count in starts.items() if count + starts[x + 1] > enough] or starts)
    return left, ends[-enough]
