"""Crop each numbered equation of a display: whole, and without its number or its neighbours."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from slidesite.model.paper import Box
from slidesite.readers.pdf.figures.boxes import (
    DOWN,
    Band,
    Item,
    around,
    bands,
    meets,
    middle,
    padded,
    without,
)
from slidesite.readers.pdf.figures.style import Style
from slidesite.readers.pdf.lines import ASCENT, DESCENT
from slidesite.readers.pdf.page import Line

# In ems.
SMALLEST = 0.8  # anything smaller is a script
MARGIN = 0.3
OVERLAP = 0.4  # the nominal boxes of neighbouring lines may share this much without their ink doing so
SCRIPT_RISE = 0.2
AXIS = 0.25  # of a formula, above the baseline; tall brackets and operators are centred on it
TALLEST = 3.0
RELATION = re.compile(r"[=<>≤≥≈≃≅∼≡≠∝∈⊂⊆→←↦⇒⇔⊢≜≔⩽⩾⊥]")
_CARRIES_ON = re.compile(r"[=<>≤≥≈≃≅∼≡∝+−×·⩽⩾]|s\. ?t\b|subject|where\b")
_HANGING_FONT = re.compile(r"(?i)cmex|[tp]xex|mt2?ex|extension|esint|mathex|largesymb")


class Equation(NamedTuple):
    label: str
    box: Box  # without its number
    size: float


def equations_of(
    numbers: Sequence[tuple[str, Item]],
    lines: Sequence[Item],
    drawn: Sequence[Item],
    texts: Sequence[Box],
    style: Style,
) -> Iterator[Equation]:
    """The equations of one display that can be cropped cleanly. `texts` are what must not show."""
    parts = [*(_inked(item, lines) for item in lines), *drawn]
    marks = [mark for _, mark in numbers]
    scripts = [(x0, y0 - SCRIPT_RISE * style.size, x1, y1) for x0, y0, x1, y1 in texts]
    for (label, _), own in zip(numbers, _shared_out(parts, marks), strict=True):
        if not _is_whole(own, style):
            continue
        box = around(own)
        if any(meets(box, text, -OVERLAP * style.size) for text in texts) or any(meets(box, m, -1) for m in marks):
            continue
        others = [*scripts, *marks, *without(parts, own)]
        size = max((item.line.size for item in own if item.line and len(item.line.text) > 1), default=style.size)
        yield Equation(label, around([box, padded(box, MARGIN * style.size, others)]), size)


def _is_whole(parts: list[Item], style: Style) -> bool:
    """Whether they make a complete statement."""
    lines = [item.line for item in parts if item.line]
    full = [line for line in lines if line.size > SMALLEST * style.size]
    if not full:
        return bool(parts) and not lines
    states = any(RELATION.search(line.text) or len(line.text) > 8 for line in full)
    return states and not _carries_on(bands([item for item in parts if item.line in full], DOWN)[0])


def placed(line: Line) -> Item:
    """A tall bracket alone on its line hangs below the baseline, not in the text above."""
    if _hangs(line.font.name) and not line.rotation:
        return Item(line.x0, line.y0 + ASCENT * line.size, line.x1, line.y1 + ASCENT * line.size, line)
    return Item(line.x0, line.y0, line.x1, line.y1, line)


@lru_cache(maxsize=1024)
def _hangs(font: str) -> bool:
    return bool(_HANGING_FONT.search(font))


def _inked(item: Item, parts: Sequence[Item]) -> Item:
    """A line with its scripts, and the tall glyphs that TeX hangs from their baseline."""
    assert item.line
    tops, bottoms = [], []
    for span in item.line.spans:
        if _hangs(span.font.name):
            axes = [
                o.line.baseline - AXIS * o.line.size
                for o in parts
                if o.line and o.line.size > 0.85 * span.size and len(o.line.text) > 2
            ]
            drops = [
                2 * (axis - span.baseline)
                for axis in axes
                if 0.4 < (axis - span.baseline) / span.size < TALLEST / 2 + 0.1
            ]
            tops.append(span.baseline)
            bottoms.append(span.baseline + max(drops, default=0.6 * span.size))
        else:
            tops.append(span.baseline - ASCENT * span.size)
            bottoms.append(span.baseline + DESCENT * span.size)
    return item._replace(y0=min(tops), y1=max(bottoms))


def _shared_out(parts: list[Item], numbers: Sequence[Item]) -> list[list[Item]]:
    """Each number's rows. One that only carries on the rows above gets those too, so that it stands alone."""
    rows = bands(parts, DOWN, -0.5)
    cuts = [_cut(rows, middle(upper, DOWN), middle(lower, DOWN)) for upper, lower in pairwise(numbers)]
    owned: list[list[Item]] = []
    starts = [0]
    for cut in cuts:
        starts.append(cut if cut is not None and not _carries_on(rows[cut]) else starts[-1])
    for index, start in enumerate(starts[: len(numbers)]):
        end = next((cut for cut in cuts[index:] if cut is not None), len(rows))
        owned.append([item for row in rows[start:end] for item in row.items])
    return owned


def _cut(rows: Sequence[Band], upper: float, lower: float) -> int | None:
    """The first row of the lower of two numbered equations."""

    def fitness(at: int) -> tuple[bool, bool, float]:
        above, below = rows[at - 1], rows[at]
        halfway = upper + lower
        strays = (_is_limits(above, rows) and above.start + above.end > halfway) or (
            _is_limits(below, rows) and below.start + below.end < halfway
        )
        return not strays, not _carries_on(below), below.start - above.end

    between = [at for at in range(1, len(rows)) if upper < (rows[at - 1].end + rows[at].start) / 2 < lower]
    return max(between, key=fitness, default=None)


def _is_limits(row: Band, rows: Sequence[Band]) -> bool:
    """Whether a row holds only what stands under or over a large operator."""
    size = max((item.line.size for other in rows for item in other.items if item.line), default=0)
    return all(item.line and item.line.size < SMALLEST * size for item in row.items)


def _carries_on(row: Band) -> bool:
    first = min(row.items, key=lambda item: item.x0).line
    return bool(first and _CARRIES_ON.match(first.text))
