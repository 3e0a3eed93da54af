"""Trim a figure of the rules that set it off, and a figure or table of its notes."""

from __future__ import annotations

import re
from collections.abc import Sequence

from slidesite.readers.pdf.figures.boxes import (
    ACROSS,
    DOWN,
    RULE_THICKNESS,
    Band,
    Item,
    around,
    bands,
    length,
    same_rule,
)
from slidesite.readers.pdf.figures.prose import words_in
from slidesite.readers.pdf.figures.style import Style

NOTE_GAP = 1.0  # ems
_NOTE = re.compile(r"(?i)(?:notes?|sources?|abbreviations?|legend|quelle)\s?[:.—]")
PANEL_LABEL = re.compile(r"\(?[A-Za-z]\)|[A-Za-z]\.?$|Panel ")


def gap_between(one: Band, other: Band) -> float:
    return max(one.start, other.start) - min(one.end, other.end)


def is_drawn(strip: Band) -> bool:
    return any(not item.line and item.y1 - item.y0 > RULE_THICKNESS for item in strip.items)


def closing_rule(strips: Sequence[Band]) -> int:
    """The last strip with a rule like the first."""
    rules = [(at, item) for at, strip in enumerate(strips) for item in strip.items if item.is_rule]
    return max((at for at, rule in rules if same_rule(rule, rules[0][1])), default=0)


def has_rule(strip: Band) -> bool:
    return any(item.is_rule for item in strip.items)


def without_separators(strips: list[Band]) -> list[Band]:
    """Some journals rule a figure off from its caption and from the text."""
    if not any(map(is_drawn, strips)):
        return strips
    for end in (0, -1):
        while len(strips) > 1 and strips[end].end - strips[end].start < 4 and has_rule(strips[end]):
            rest = strips[1:] if end == 0 else strips[:-1]
            if gap_between(strips[end], rest[end]) < 1:  # the edge of a frame
                break
            width = length(around(item for strip in rest for item in strip.items if not item.is_rule), ACROSS)
            if length(around(strips[end].items), ACROSS) < width - 2 or not any(
                i.image or length(i, DOWN) > 30 for s in rest for i in s.items
            ):
                break
            strips = rest
    return strips


def without_table_notes(strips: list[Band], style: Style) -> tuple[list[Band], list[Band]]:
    """Part a table from the text beyond its outermost rules, unless that is in cells too."""
    if not strips:
        return [], []
    left, _, right, _ = around(item for strip in strips for item in strip.items)
    width = right - left
    ruled = [index for index, strip in enumerate(strips) if any(_frames_cells(item, width) for item in strip.items)]
    if not ruled:
        return strips, []
    first, last = ruled[0], ruled[-1] + 1
    closed = closing_rule(strips) == last - 1 > first + 2
    while last < len(strips) and not is_note(strips[last]):
        inset = not closed and around(strips[last].items)[0] > left + 3 * style.size
        if not inset and not any(map(_has_cells, strips[last : last + (1 if closed else 3)])):
            break
        last += 1
    while first and (_has_cells(strips[first - 1]) or gap_between(strips[first - 1], strips[first]) < 0.5 * style.size):
        first -= 1
    if not any(item.line or item.image for strip in strips[first:last] for item in strip.items):
        return strips, []
    notes: list[Band] = []
    for strip in strips[last:]:
        if gap_between(strip, (notes or strips[:last])[-1]) > NOTE_GAP * style.size and not is_note(strip):
            break
        notes.append(strip)
    return strips[first:last], notes


def _frames_cells(item: Item, width: float) -> bool:
    return not item.line and (item.x1 - item.x0 > 0.3 * width or item.y1 - item.y0 > 8)


def is_note(strip: Band) -> bool:
    first = min(strip.items, key=lambda item: item.x0).line
    return bool(first and _NOTE.match(first.text)) and not is_drawn(strip)


def without_figure_notes(strips: list[Band]) -> tuple[list[Band], list[Band]]:
    """Under a figure whose caption is above it come "Notes:", "Source:" or a line of small print."""
    drawn = [index for index, strip in enumerate(strips) if is_drawn(strip)]
    for index in range(drawn[-1] + 1 if drawn else len(strips), len(strips)):
        lines = [item.line for item in strips[index].items if item.line]
        if is_note(strips[index]) or any(words_in(x.text) > 11 and not PANEL_LABEL.match(x.text) for x in lines):
            return strips[:index], strips[index:]
    return strips, []


def _has_cells(strip: Band) -> bool:
    cells = bands(strip.items, ACROSS, 4)
    return len(cells) > 2 or (
        len(cells) == 2 and all(words_in(item.line.text) < 6 for item in strip.items if item.line)
    )
