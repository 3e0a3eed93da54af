"""Find display formulas: lines of mathematics set off from the text, with any numbers at their margin."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from slidesite.model.paper import Box
from slidesite.readers.labels import NUMBER
from slidesite.readers.pdf.figures.boxes import (
    DOWN,
    Item,
    around,
    bands,
    centred_in,
    meets,
    shared,
)
from slidesite.readers.pdf.figures.equations import RELATION, SMALLEST, Equation, equations_of, placed
from slidesite.readers.pdf.figures.prose import Block, words_in
from slidesite.readers.pdf.figures.style import Column, Style, span_of
from slidesite.readers.pdf.page import Line, Page

# In ems.
ROW_GAP = 1.0  # between the rows of one display; a line of text between two displays takes more
PARAGRAPH_INDENT = 2.2

MOST_WORDS = 9  # for each number; with more it is a numbered list or example

_NUMBER = re.compile(rf"(?:^|\s)[(（]\s?({NUMBER}[a-z]?)\s?[)）]$")
_SECTION = re.compile(r"\d\d?(?:\.\d\d?){1,3}\.?(?: [^\W\d]|$)")  # a heading may be mostly symbols
_OPERATOR = re.compile(r"\b(?:arg|max|min|log|exp|sin|cos|tan|sup|inf|lim|det)\w{0,3}")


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
        texts += [(x.x0, x.y0, column[1], x.y1) for x in lines if x.x0 < column[0] + 2 and _SECTION.match(x.text)]
        for group in bands(_clear_of(items, texts), DOWN, ROW_GAP * style.size):
            if display := _display(group.items, page, column, [*texts, *floats], style):
                yield display


def _loose(page: Page, prose: Sequence[Block], floats: Sequence[Box]) -> list[Item]:
    known = {line for block in prose for line in block.lines}
    items = [placed(x) for x in page.lines if x not in known and not x.rotation]
    for box in floats:
        items = [item for item in items if not meets(item, box)]
    return items


def _is_mathematical(line: Line) -> bool:
    return any(span.font.math and span.text.strip() not in "•∗†‡§·" for span in line.spans) or "=" in line.text


def _words(line: Line) -> int:
    return words_in(_OPERATOR.sub("", "".join(span.text if not span.font.math else " 0 " for span in line.spans)))


def _is_text(line: Line, column: Column, style: Style) -> bool:
    """A short line of the body, such as "where" between two displays."""
    first, related = line.spans[0], RELATION.search(line.text)
    if _NUMBER.fullmatch(line.text):
        return False
    if not related and line.x0 < column[0] + 1 and (_words(line) or not _is_mathematical(line)):
        return True
    if not related and len(line.text) > 25 and _words(line) > 4 and not _is_mathematical(line):
        return True
    if line.x0 > column[0] + PARAGRAPH_INDENT * style.size or first.font.math:
        return False
    if not words_in(_OPERATOR.sub("", first.text)[:12]):
        return False
    return not related or _words(line) > 2 or (line.x0 < column[0] + 1 and first.font.name == style.font)


def _clear_of(items: list[Item], texts: Sequence[Box]) -> list[Item]:
    """Without the scripts and fractions that stick out of a line of text."""
    for x0, y0, x1, y1 in texts:
        items = [i for i in items if not (y0 - 1 < (i[1] + i[3]) / 2 < y1 + 1 and x0 - 6 < i[2] and i[0] < x1 + 6)]
    return items


def _display(items: list[Item], page: Page, column: Column, texts: Sequence[Box], style: Style) -> Display | None:
    numbers, parts = _numbers(items, column, style)
    lines = [item.line for item in parts if item.line]
    box = around(items)
    if not numbers:
        return Display(box, []) if _is_formula(lines, column, style) else None
    drawn = _drawn_in((column[0], box[1] - style.size / 2, column[1], box[3] + style.size / 2), page, texts)
    if lines:
        drawn = [item for item in drawn if item.x1 - item.x0 < box[2] - box[0] + style.size]
        wordy = sum(map(_words, lines)) > MOST_WORDS * len(numbers) and not _is_formula(lines, column, style)
        if wordy or not any(RELATION.search(line.text) or line.font.math for line in lines):
            return None
    elif not drawn or box[0] < sum(column) / 2:  # word processors paste equations as pictures, left of their number
        return None
    return Display(box, list(equations_of(numbers, parts, drawn, texts, style)))


def _drawn_in(zone: Box, page: Page, texts: Sequence[Box]) -> list[Item]:
    level = (Item(*box, None, kind == "image") for box, kind in page.graphics if zone[1] < box[3] and box[1] < zone[3])
    return [item for item in centred_in(zone, level) if not any(meets(item, text, -2) for text in texts)]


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
        last = item.x0 > sum(column) / 2 and all(other.x1 < item.x0 for other in level)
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
