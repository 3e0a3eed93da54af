"""Find display formulas, and the whole of each numbered equation."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from slidesite.model.paper import Box
from slidesite.readers.labels import NUMBER
from slidesite.readers.pdf.figures.boxes import (
    DOWN,
    Band,
    Boxed,
    Item,
    around,
    bands,
    centred_in,
    meets,
    middle,
    padded,
    shared,
)
from slidesite.readers.pdf.figures.prose import Block, words_in
from slidesite.readers.pdf.figures.style import Column, Style, span_of
from slidesite.readers.pdf.page import Line, Page

# In ems.
ROW_GAP = 1.0  # between the rows of one display; a line of text between two displays takes more
SMALLEST = 0.8
MARGIN = 0.3
PARAGRAPH_INDENT = 2.2
AXIS = 0.25  # of a formula, above the baseline; tall brackets and operators are centred on it
TALLEST = 3.0

_NUMBER = re.compile(rf"(?:^|\s)[(（]\s?({NUMBER}[a-z]?)\s?[)）]$")
_RELATION = re.compile(r"[=<>≤≥≈≃≅∼≡≠∝∈⊂⊆→←↦⇒⇔⊢≜≔⩽⩾]")
_CARRIES_ON = re.compile(r"[=<>≤≥≈≃≅∼≡∝+−×·⩽⩾]|s\. ?t\b|subject|where\b")
_HANGING_FONT = re.compile(r"(?i)cmex|[tp]xex|mt2?ex|extension|esint|mathex|largesymb")
_OPERATOR = re.compile(r"\b(?:arg|max|min|log|exp|sin|cos|tan|sup|inf|lim|det)\w{0,3}")


class Equation(NamedTuple):
    label: str
    box: Box  # without its number
    size: float


class Display(NamedTuple):
    box: Box
    equations: list[Equation]


def find_displays(page: Page, prose: Sequence[Block], floats: Sequence[Box], style: Style) -> Iterator[Display]:
    loose = _loose(page, prose, floats)
    columns = style.columns_on(page)
    lanes: dict[tuple[int, int], list[Item]] = defaultdict(list)
    for item in loose:
        lanes[span_of(item[:4], columns)].append(item)
    for (first, last), items in lanes.items():
        lines = [item.line for item in items if item.line]
        if not any(_is_mathematical(line) or _NUMBER.search(line.text) for line in lines):
            continue
        column = columns[first][0], columns[last][1]
        texts = [block.box for block in prose] + [line.box for line in lines if _is_text(line, column, style)]
        for group in bands(_clear_of(items, texts), DOWN, ROW_GAP * style.size):
            if display := _display(group.items, page, column, [*texts, *floats], style):
                yield display


def _loose(page: Page, prose: Sequence[Block], floats: Sequence[Box]) -> list[Item]:
    known = {line for block in prose for line in block.lines}
    items = [Item(x.x0, x.y0, x.x1, x.y1, x) for x in page.lines if x not in known and not x.rotation]
    for x0, y0, x1, y1 in floats:
        items = [item for item in items if not (y0 < item[3] and item[1] < y1 and x0 < item[2] and item[0] < x1)]
    return items


def _is_mathematical(line: Line) -> bool:
    return any(span.font.math and span.text.strip() not in "•∗†‡§·" for span in line.spans) or "=" in line.text


def _words(line: Line) -> int:
    return words_in(_OPERATOR.sub("", "".join(span.text if not span.font.math else " 0 " for span in line.spans)))


def _is_text(line: Line, column: Column, style: Style) -> bool:
    """A short line of the body, such as "where" between two displays."""
    first = line.spans[0]
    if line.x0 < column[0] + PARAGRAPH_INDENT * style.size and not _NUMBER.fullmatch(line.text):
        if line.x0 < column[0] + 1 and not _RELATION.search(line.text) and not _is_mathematical(line):
            return True
        if (
            not first.font.math
            and words_in(_OPERATOR.sub("", first.text)[:12])
            and not _CARRIES_ON.match(line.text[:3])
        ):
            return (
                not _RELATION.search(line.text)
                or _words(line) > 2
                or line.x0 < column[0] + 1
                and first.font.name == style.font
            )
    return len(line.text) > 25 and not _RELATION.search(line.text) and _words(line) > 4 and not _is_mathematical(line)


def _clear_of(items: list[Item], texts: Sequence[Box]) -> list[Item]:
    """Without the scripts and fractions that stick out of a line of text."""
    for x0, y0, x1, y1 in texts:
        items = [i for i in items if not (y0 - 1 < (i[1] + i[3]) / 2 < y1 + 1 and x0 - 15 < i[2] and i[0] < x1 + 15)]
    return items


def _display(items: list[Item], page: Page, column: Column, texts: Sequence[Box], style: Style) -> Display | None:
    whole = around(items)
    numbers, parts = _numbers(items, column, style)
    lines = [item.line for item in parts if item.line]
    if not numbers and not _is_formula(lines, column, style):
        return None
    zone = (column[0], whole[1] - style.size / 2, column[1], whole[3] + style.size / 2)
    drawn = [Item(*box, None, kind == "image") for box, kind in page.graphics if zone[1] < box[3] and box[1] < zone[3]]
    drawn = [item for item in centred_in(zone, drawn) if not any(meets(item, text, -2) for text in texts)]
    related = any(_RELATION.search(line.text) or line.font.math for line in lines)
    if not (related if lines else drawn and all(number.x0 > column[0] + style.width / 2 for _, number in numbers)):
        return None
    if sum(map(_words, lines)) > 9 * len(numbers) > 0 and not _is_formula(lines, column, style):
        return None
    parts = [_inked(item, parts) for item in parts] + [
        item for item in drawn if not lines or item.x1 - item.x0 < whole[2] - whole[0] + 9
    ]
    avoid = [*texts, *(number for _, number in numbers)]
    size = max((line.size for line in lines if len(line.text) > 1), default=style.size)
    equations = [
        Equation(label, padded(around(own), MARGIN * style.size, avoid + [i for i in parts if i not in own]), size)
        for (label, _), own in zip(numbers, _shared_out(parts, [number for _, number in numbers]), strict=True)
        if _is_whole(own, avoid, style)
    ]
    return Display(whole, equations)


def _is_whole(parts: list[Item], others: Sequence[Boxed], style: Style) -> bool:
    """Whether a crop would show a complete statement, and nothing else."""
    if not parts or any(meets(around(parts), other, -0.4 * style.size) for other in others):
        return False
    lines = [item.line for item in parts if item.line]
    full = [line for line in lines if line.size > SMALLEST * style.size]
    if not full:
        return not lines
    states = any(_RELATION.search(line.text) or len(line.text) > 8 for line in full)
    return states and not _carries_on(bands([item for item in parts if item.line in full], DOWN)[0])


def _is_formula(lines: Sequence[Line], column: Column, style: Style) -> bool:
    if not lines or not any(map(_is_mathematical, lines)) or max(line.size for line in lines) < SMALLEST * style.size:
        return False
    width = sum(line.x1 - line.x0 for line in lines) / style.size
    set_off = min(line.x0 for line in lines) > column[0] + 0.5 * style.size or len(lines) > 2
    return set_off and sum(map(_words, lines)) * 8 < width


def _numbers(items: list[Item], column: Column, style: Style) -> tuple[list[tuple[str, Item]], list[Item]]:
    """The equation numbers at either margin, from the top, and everything else."""
    numbers, parts = [], []
    for item in items:
        found = item.line and item.line.text[-1] in ")）" and _NUMBER.search(item.line.text)
        if not found or not item.line:
            parts.append(item)
            continue
        level = [other for other in items if other is not item and shared(other, item, DOWN) > 2]
        last = item.x0 > middle((column[0], 0, column[1], 0), 0) and all(other.x1 < item.x0 for other in level)
        first = item.x0 < column[0] + 2 and all(other.x0 > item.x1 + style.size for other in level)
        if not found.start() and (last or first):
            numbers.append((found[1], item))
        elif item.x1 > column[1] - 3 and (cut := _number_start(item.line, found[0])):
            numbers.append((found[1], item._replace(x0=cut[1])))
            parts.append(item._replace(x1=cut[0]))
        else:
            parts.append(item)
    return sorted(numbers, key=lambda number: number[1].y0), parts


def _number_start(line: Line, number: str) -> tuple[float, float] | None:
    """The white between a formula and a number that follows too closely to be a line of its own."""
    for at in range(len(line.spans) - 1, 0, -1):
        if "".join(span.text for span in line.spans[at:]).strip() == number.strip():
            return max(span.x1 for span in line.spans[:at]), line.spans[at].x0
    return None


def _inked(item: Item, parts: Sequence[Item]) -> Item:
    """A line with its scripts, and the tall glyphs that TeX hangs from their baseline."""
    assert item.line
    tops, bottoms = [], []
    for span in item.line.spans:
        if _HANGING_FONT.search(span.font.name):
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
            tops.append(span.baseline - 0.75 * span.size)
            bottoms.append(span.baseline + 0.22 * span.size)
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
