"""The type in which a paper's running text is set. Everything else is judged against it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from slidesite.readers.pdf.page import Font, Line, Page

SAME_SIZE = 0.045  # sizes that differ by a smaller share look alike
LARGER = 1.07  # times the body's size
FULL_LINE = 25  # characters


class Body(NamedTuple):
    size: float
    font: Font
    pitch: float  # from baseline to baseline

    def sets(self, line: Line) -> bool:
        """Whether a line is in this type."""
        return line.font == self.font and same_size(line.size, self.size)


def same_size(one: float, other: float) -> bool:
    return abs(one - other) <= SAME_SIZE * other


def body_of(pages: Sequence[Page]) -> Body:
    level = [line for page in pages for line in page.lines if not line.rotation]
    lines = [line for line in level if len(line.text) >= FULL_LINE or line.x1 - line.x0 > 15 * line.size] or level
    if not lines:
        return Body(10, Font(""), 12)
    weights: Counter[tuple[float, Font]] = Counter()
    for index, line in enumerate(lines):
        # References and appendices, often in smaller type, may be most of a paper: late lines count less.
        weights[round(line.size, 1), line.font] += len(line.text) * (10 if index < 0.55 * len(lines) else 3)
    size, font = weights.most_common(1)[0][0]
    return Body(size, font, _pitch([line for line in lines if same_size(line.size, size)], size))


def _pitch(lines: list[Line], size: float) -> float:
    steps = Counter(round(below.baseline - above.baseline, 1) for above, below in pairwise(lines))
    return next((step for step, _ in steps.most_common() if 0.9 * size < step < 3 * size), 1.2 * size)
