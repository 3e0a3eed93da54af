"""Decide how far a figure reaches from its caption, strip by strip."""

from __future__ import annotations

import re
from collections.abc import Sequence

from slidesite.readers.pdf.figures.boxes import ACROSS, DOWN, Band, Item, around, bands, length
from slidesite.readers.pdf.figures.captions import Caption
from slidesite.readers.pdf.figures.prose import words_in
from slidesite.readers.pdf.figures.style import Style

# White between strips, in ems of the body.
PICTURE_GAP = 6.0  # between drawn parts of one figure
LETTERING_GAP = 1.5  # from a drawing to its title or axis label
TEXT_GAP = 2.6  # within a figure or table that is all text
NOTE_GAP = 1.0

_PANEL_LABEL = re.compile(r"\(?[A-Za-z]\)|[A-Za-z]\.?$")


def extent(caption: Caption, side: str, items: Sequence[Item], style: Style) -> tuple[list[Item], list[Item]]:
    """Those of the items on one side of a caption that make up its figure, and those that are a table's notes."""
    strips = bands(items, DOWN)
    if side == "beside":
        level = [
            i
            for i, s in enumerate(strips)
            if s.end > caption.box[1] - style.size and s.start < caption.box[3] + style.size
        ]
        if not level:
            return [], []
        up = _reach(strips[level[-1] :: -1], caption, style)
        kept = _reach(strips[level[0] :], caption, style)
        kept = up[: level[-1] - level[0] : -1] + kept
    else:
        kept = _reach(strips[::-1], caption, style)[::-1] if side == "above" else _reach(strips, caption, style)
    notes: list[Band] = []
    if caption.kind == "figure":
        kept = _without_separators(kept)
    else:
        kept, notes = _without_notes(kept, style)
    return [item for strip in kept for item in strip.items], [item for strip in notes for item in strip.items]


def _gap(one: Band, other: Band) -> float:
    return max(one.start, other.start) - min(one.end, other.end)


def _is_drawn(strip: Band) -> bool:
    return any(not item.line and (item.y1 - item.y0 > 4 or not item.is_rule) for item in strip.items)


def _reach(strips: Sequence[Band], caption: Caption, style: Style) -> list[Band]:
    """The strips, in order from the caption, up to the first that belongs to something else."""
    if not strips:
        return []
    drawn = [_is_drawn(strip) for strip in strips]
    count = 1
    while count < len(strips):
        gap = _gap(strips[count - 1], strips[count]) / style.size
        if caption.kind != "figure":
            stop = _ends_table(strips, count, gap)
        elif any(drawn[count : count + 3]):
            stop = gap > PICTURE_GAP
        elif any(drawn[:count]):
            stop = _is_stray(strips[count], gap, style)
        else:
            stop = gap > TEXT_GAP
        if stop:
            break
        count += 1
    return list(strips[:count])


def _ends_table(strips: Sequence[Band], count: int, gap: float) -> bool:
    before, strip = strips[count - 1], strips[count]
    closed = (
        count > 2 and all(item.is_rule for item in before.items) or _is_drawn(before) and before.end - before.start > 25
    )
    if _has_rule(strip) and gap < TEXT_GAP and not any(item.image for item in strip.items):
        return False
    return gap > (LETTERING_GAP if closed else TEXT_GAP)


def _is_stray(strip: Band, gap: float, style: Style) -> bool:
    """Whether text beyond a drawing is no lettering of it."""
    lines = [item.line for item in strip.items if item.line]
    if lines and all(_PANEL_LABEL.match(line.text) for line in lines):
        return gap > TEXT_GAP
    return gap > (LETTERING_GAP if any(line.size > 0.95 * style.size for line in lines) else TEXT_GAP)


def _has_rule(strip: Band) -> bool:
    return any(item.is_rule for item in strip.items)


def _without_separators(strips: list[Band]) -> list[Band]:
    """Some journals rule a figure off from its caption and from the text."""
    if not any(map(_is_drawn, strips)):
        return strips
    for end in (0, -1):
        while len(strips) > 1 and strips[end].end - strips[end].start < 4 and _has_rule(strips[end]):
            rest = strips[1:] if end == 0 else strips[:-1]
            width = length(around(item for strip in rest for item in strip.items if not item.is_rule), ACROSS)
            if length(around(strips[end].items), ACROSS) < width - 2 or not any(
                i.image or length(i, DOWN) > 30 for s in rest for i in s.items
            ):
                break
            strips = rest
    return strips


def _without_notes(strips: list[Band], style: Style) -> tuple[list[Band], list[Band]]:
    """Part a table from the text beyond its outermost rules, unless that is in cells too."""
    ruled = [index for index, strip in enumerate(strips) if any(not item.line for item in strip.items)]
    if not ruled:
        return strips, []
    first, last = ruled[0], ruled[-1] + 1
    while last < len(strips) and (_has_cells(strips[last]) or any(map(_has_cells, strips[last + 1 : last + 3]))):
        last += 1
    while first and (_has_cells(strips[first - 1]) or _gap(strips[first - 1], strips[first]) < 0.5 * style.size):
        first -= 1
    if not any(item.line or item.image for strip in strips[first:last] for item in strip.items):
        return strips, []
    notes: list[Band] = []
    for strip in strips[last:]:
        if _gap(strip, (notes or strips[:last])[-1]) > NOTE_GAP * style.size:
            break
        notes.append(strip)
    return strips[first:last], notes


def _has_cells(strip: Band) -> bool:
    cells = bands(strip.items, ACROSS, 4)
    return len(cells) > 2 or (
        len(cells) == 2 and all(words_in(item.line.text) < 6 for item in strip.items if item.line)
    )
