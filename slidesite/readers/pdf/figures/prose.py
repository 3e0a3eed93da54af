"""Find the paragraphs and headings of a page: the walls that a figure lies between."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from slidesite.model.paper import Box
from slidesite.readers.pdf.figures.boxes import around
from slidesite.readers.pdf.figures.style import FULL_LINE, Column, Style, span_of
from slidesite.readers.pdf.page import Line

INDENT = 3.2  # ems
NARROWEST = 9  # ems; of text that flows round a figure
PROTRUSION = 0.3  # ems by which punctuation may hang in the margin
ALIGNED = 1.5  # points
HEADING_REACH = 2.6  # leadings, from a heading to its text

_WORD = re.compile(r"(?<![^\s(“‘-])[^\W\d_]{3,}|[\u3040-\u30ff\u3400-\u9fff]{2}")
_NUMBERED = re.compile(r"\d+(?:\.\d+)*\.? ?[A-Z][a-zA-Z]{2}|\d+(?:\.\d)+\.?$")
_HEADING = re.compile(r"(?:\d+(?:\.\d+)*\.?|[IVX]+\.|[A-Z]\.(?:\d+)?)\s?[A-Z\u3040-\u9fff]")


@dataclass(slots=True, eq=False)
class Block:
    """Lines of one size, each close below the last and starting near the same margin."""

    lines: list[Line]
    x0: float
    y0: float
    x1: float
    y1: float
    baseline: float  # of its last line
    size: float

    @property
    def box(self) -> Box:
        return self.x0, self.y0, self.x1, self.y1

    @property
    def outline(self) -> list[Box]:
        """Its box, or several where it narrows to flow round a figure."""
        edge = self.x0 + FULL_LINE * (self.x1 - self.x0)
        runs = [(narrow, list(run)) for narrow, run in groupby(self.lines, lambda line: line.x1 < edge)]
        if not any(narrow and len(run) > 3 for narrow, run in runs):
            return [self.box]
        return [around(line.box for line in run) for _, run in runs]


def words_in(text: str) -> int:
    return len(_WORD.findall(text))


def find_prose(lines: Sequence[Line], columns: Sequence[Column], style: Style) -> list[Block]:
    ordered = sorted(lines, key=attrgetter("baseline"))
    return [block for block in _blocks(ordered, style) if _is_prose(block, columns, style)]


def _blocks(lines: Sequence[Line], style: Style) -> list[Block]:
    blocks: list[Block] = []
    recent: list[Block] = []
    spacing = 1.22 * max(style.leading / style.size, 1.15)
    least = 0.68 * style.size
    for line in lines:
        size, x0, baseline = line.size, line.x0, line.baseline
        if size < least:
            continue
        for block in recent:
            if (
                -INDENT * size < x0 - block.x0 < INDENT * size
                and baseline - block.baseline < spacing * size
                and -0.6 < size - block.size < 0.6
                and line.x1 > block.x0 - size  # a bullet may hang, but not across a gutter
            ):
                block.lines.append(line)
                block.y1, block.baseline = line.y1, baseline
                if x0 < block.x0:
                    block.x0 = x0
                if line.x1 > block.x1:
                    block.x1 = line.x1
                break
        else:
            if line.x1 - x0 > NARROWEST * size:
                blocks.append(Block([line], x0, line.y0, line.x1, line.y1, baseline, size))
                recent = [blocks[-1], *(block for block in recent if baseline - block.baseline < 3 * size)]
    return blocks


def _is_prose(block: Block, columns: Sequence[Column], style: Style) -> bool:
    at_left = any(-ALIGNED < block.x0 - left < ALIGNED for left, _ in columns)
    at_right = any(-2 * ALIGNED < block.x1 - right < ALIGNED for _, right in columns)
    first, last = span_of(block.box, columns)
    centred = abs(block.x0 + block.x1 - columns[0][0] - columns[-1][1]) < 2 * style.size
    astray = not centred and (len(block.lines) == 1 or block.x1 - block.x0 < 1.2 * style.width)
    if first < last and astray and not (at_left or at_right):
        return False  # a cell of a wide table, or an example in a wide figure
    if len(block.lines) == 1 and "=" in block.lines[0].text and not at_left:
        return False  # a long formula
    body = style.is_body_size(block.lines[0])
    full = [line for line in block.lines[:12] if line.x1 - line.x0 > FULL_LINE * style.width]
    if body and (at_left or at_right) and len(full) > 2 and not full[1].font.mono:
        return True
    if full and _is_wordy(full[:3]):
        return len(full) > 1 or ((body or block.size > style.size) and (at_left or at_right or len(block.lines) > 1))
    if not (at_left or at_right) or not body or not _is_wordy(block.lines[:3]):
        return (
            _is_justified(block)
            and _is_wordy(block.lines[:3])
            and len(block.lines) > 5
            and block.size > 0.85 * style.size
        )
    return _is_justified(block) or (at_left and block.lines[0].font.name == style.font)


def _is_justified(block: Block) -> bool:
    flush = sum(block.x1 - line.x1 < PROTRUSION * block.size for line in block.lines)
    return flush >= max(3, 0.6 * len(block.lines))


def _is_wordy(lines: Sequence[Line]) -> bool:
    """Whether there is a real word every few ems, as there is not in code, formulas or rows of numbers."""
    words = sum(words_in(line.text) for line in lines if not line.font.mono)
    return words * 7 > sum((line.x1 - line.x0) / line.size for line in lines)


def find_headings(lines: Sequence[Line], prose: Sequence[Block], columns: Sequence[Column], style: Style) -> list[Line]:
    """The lines that stand out and are stacked right above a paragraph."""
    standing = [
        line
        for line in lines
        if line.size > 0.78 * style.size
        and (
            line.size > 1.1 * style.size
            or _HEADING.match(line.text)
            or (line.font.bold and line.size > 0.93 * style.size)
        )
        and words_in(line.text)
    ]
    standing.sort(key=lambda line: -line.baseline)
    headings = [
        line
        for line in lines
        if line.font.bold and line.size > 0.97 * style.size and _NUMBERED.match(line.text)
        if any(abs(line.x0 - left) < ALIGNED for left, _ in columns)
    ]
    headings += [
        x
        for x in standing
        for number in headings
        if abs(x.baseline - number.baseline) < 1 and 0 < x.x0 - number.x1 < 2 * x.size
    ]
    for block in prose:
        top = block.y0
        for line in standing:
            in_line = (
                abs(line.x0 - block.x0) < INDENT * style.size
                or abs(line.x0 + line.x1 - block.x0 - block.x1) < style.size
            )
            if in_line and -1 < top - line.y1 < (HEADING_REACH - 1.2) * style.leading:
                if any(abs(x.baseline - line.baseline) < 2 and line.x1 + 2 * x.size < x.x0 < block.x1 for x in lines):
                    break  # a table's cell
                headings.append(line)
                top = line.y0
    return headings
