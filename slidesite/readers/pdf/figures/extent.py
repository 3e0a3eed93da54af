"""Decide how far a figure reaches from its caption, strip by strip."""

from __future__ import annotations

import re
from collections.abc import Sequence

from slidesite.readers.pdf.figures.boxes import (
    DOWN,
    Band,
    Item,
    around,
    bands,
    meets,
)
from slidesite.readers.pdf.figures.captions import Caption
from slidesite.readers.pdf.figures.prose import words_in
from slidesite.readers.pdf.figures.scene import Scene
from slidesite.readers.pdf.figures.style import Style
from slidesite.readers.pdf.figures.trimming import (
    NOTE_GAP,
    PANEL_LABEL,
    closing_rule,
    gap_between,
    has_rule,
    is_drawn,
    is_note,
    without_figure_notes,
    without_separators,
    without_table_notes,
)

# White between strips, in ems of the body.
PICTURE_GAP = 6.0  # between drawn parts of one figure
LETTERING_GAP = 1.5  # from a drawing to its title or axis label
TEXT_GAP = 2.6  # within a figure or table that is all text
DOUBLE_RULE = 0.45
MARGIN_GAP = 0.6
MARGIN_SHARE = 0.09  # of the page's height

_HEADING_OR_END = re.compile(r"^(?:\d|[A-Z]\.)[\d.]* ?[^\W\d]|[.。．:]$")
_FOOTNOTE_OR_ADDRESS = re.compile(r"^[⁰¹²³⁴-⁹]+ ?[A-Zh]\w\w|\S@[\w-]+\.\w")


def extent(caption: Caption, side: str, items: Sequence[Item], scene: Scene) -> tuple[list[Item], list[Item]]:
    """Those of the items on one side of a caption that make up its figure, and those that are its notes."""
    strips, em = bands(items, DOWN), scene.style.size
    if side == "above":
        kept = _reach(strips[::-1], caption, scene)[::-1]
    elif side == "below":
        kept = _reach(strips, caption, scene)
    elif level := [at for at, s in enumerate(strips) if s.end > caption.box[1] - em and s.start < caption.box[3] + em]:
        up = _reach(strips[level[-1] :: -1], caption, scene)
        kept = up[: level[-1] - level[0] : -1] + _reach(strips[level[0] :], caption, scene)
    else:
        kept = []
    if caption.kind == "figure":
        kept, notes = without_figure_notes(without_separators(kept))
    else:
        kept, notes = without_table_notes(kept, scene.style)
    return [item for strip in kept for item in strip.items], [item for strip in notes for item in strip.items]


def is_running_text(items: Sequence[Item], style: Style) -> bool:
    """Whether there is nothing but a few lines of the body, as round a legend whose figure is printed elsewhere."""
    lines = [item.line for item in items if item.line]
    if not lines or not all(item.line or item.is_rule for item in items):
        return False
    plain = all(style.is_body_size(x) and x.font.name == style.font and abs(x.x0 - lines[0].x0) < 1 for x in lines)
    return plain and any(line.x1 - line.x0 > 0.95 * style.width for line in lines)


def _reach(strips: Sequence[Band], caption: Caption, scene: Scene) -> list[Band]:
    """The strips, in order from the caption, up to the first that belongs to something else."""
    drawn = [is_drawn(strip) for strip in strips]
    closing = closing_rule(strips)
    for at, strip in enumerate(strips):
        gap = gap_between(strips[at - 1], strip) / scene.style.size if at else 0.0
        if (
            (_is_in_margin(strip, scene) and (gap > MARGIN_GAP or (not at and strip.start > caption.box[3])))
            or (gap > NOTE_GAP and _joins_body(strip, scene))
            or (gap > DOUBLE_RULE and _opens_next(strip, caption, scene))
        ):
            stop = True
        elif caption.kind != "figure":
            stop = _ends_table(strips, at, gap, closing)
        elif any(drawn[at : at + 3]):
            stop = gap > PICTURE_GAP
        elif any(drawn[:at]):
            stop = _is_stray(strip, gap, scene)
        else:
            stop = gap > TEXT_GAP
        if stop:
            return list(strips[:at])
    return list(strips)


def _is_in_margin(strip: Band, scene: Scene) -> bool:
    """A page's head or foot that does not recur often enough to be known as one."""
    style, height = scene.style, scene.bounds[3]
    head = strip.end < min(style.top - style.size, MARGIN_SHARE * height)
    foot = strip.start > max(style.bottom + style.size / 2, (1 - MARGIN_SHARE) * height)
    return (head or foot) and not scene.rotation and height > scene.bounds[2]


def _joins_body(strip: Band, scene: Scene) -> bool:
    """A paragraph's first or last line, in pieces because of the formulas in it."""
    if (
        strip.end - strip.start > 2.5 * scene.style.size
        or is_drawn(strip)
        or all(not item.line for item in strip.items)
    ):
        return False
    box = around(strip.items)
    return any(meets(box, wall, 0.7 * scene.style.size) for wall in scene.walls)


def _opens_next(strip: Band, caption: Caption, scene: Scene) -> bool:
    """The rule over an algorithm's caption."""
    others = (other.box for other in scene.captions if other is not caption and other.kind == "algorithm")
    return all(i.is_rule for i in strip.items) and any(
        meets(strip.items[0], box, scene.style.size / 2) and box[1] > strip.start for box in others
    )


def _ends_table(strips: Sequence[Band], at: int, gap: float, closing: int) -> bool:
    before, strip = strips[at - 1], strips[at]
    ruled_off = at > 2 and all(item.is_rule for item in before.items)
    if ruled_off and gap > DOUBLE_RULE and at > closing and all(item.is_rule for item in strip.items):
        return at == len(strips) - 1 or gap > TEXT_GAP  # the rule over the page's footnotes
    if gap < TEXT_GAP and has_rule(strip) and not any(item.image and not item.is_rule for item in strip.items):
        return False
    if ruled_off or any(item.y1 - item.y0 > 25 for item in before.items):
        return gap > LETTERING_GAP
    return gap > (PICTURE_GAP if at <= closing else TEXT_GAP)


def _is_stray(strip: Band, gap: float, scene: Scene) -> bool:
    """Whether text beyond a drawing is no lettering of it."""
    lines = sorted((item.line for item in strip.items if item.line), key=lambda line: line.x0)
    if not lines or PANEL_LABEL.match(lines[0].text):
        return gap > TEXT_GAP
    large = any(line.size > 0.93 * scene.style.size for line in lines)
    at_margin = len(lines) < 3 and any(abs(lines[0].x0 - left) < 1.5 for left, _ in scene.columns)
    text = " ".join(line.text for line in lines)
    if _FOOTNOTE_OR_ADDRESS.search(text):
        return True
    if at_margin and gap > 0.2 and (words_in(text) > 5 or (large and _HEADING_OR_END.search(text))):
        return not is_note(strip)
    return gap > (LETTERING_GAP if large else TEXT_GAP)
