"""Put text into PowerPoint shapes. Lengths are px, at 96 to the inch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pptx.enum.dml import MSO_THEME_COLOR
from pptx.util import Centipoints

from slidesite.model.deck import Mark
from slidesite.readers.typed import one_line
from slidesite.room import Type
from slidesite.writers.pptx_base import EMU_PER_PX, emu, hundredths
from slidesite.writers.wording import runs

Rect = tuple[float, float, float, float]
"""Left, top, width and height."""

SMALLEST = 12
INSET = 10  # PowerPoint's default, on either side of a shape's text


def rect_of(shape: Any) -> Rect:
    left, top, width, height = (
        (length or 0) / EMU_PER_PX for length in (shape.left, shape.top, shape.width, shape.height)
    )
    return left, top, width, height


def place(shape: Any, rect: Rect) -> None:
    """A placeholder that is there already goes on following its layout."""
    if any(abs(a - b) > 0.5 for a, b in zip(rect, rect_of(shape), strict=True)):
        shape.left, shape.top, shape.width, shape.height = map(emu, rect)


def without_insets(shape: Any) -> Any:
    frame = shape.text_frame
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    frame.word_wrap = True
    return frame


def size_within(texts: Sequence[str], shape: Any, style: Type) -> int:
    """The largest size up to the style's at which these paragraphs fit a shape of the user's template."""
    _, _, width, height = rect_of(shape)
    for size in range(style.size, SMALLEST, -1):
        smaller = replace(style, size=size, leading=round(size * 1.3), bold=True)
        if sum(smaller.height(text, max(width - 2 * INSET, size)) for text in texts) <= height - INSET:
            return size
    return SMALLEST


def paragraph(frame: Any) -> Any:
    """The next one to fill: a new frame comes with an empty one."""
    return frame.add_paragraph() if frame.paragraphs[0].runs else frame.paragraphs[0]


def add_text(
    target: Any, text: str, language: str, marks: Sequence[Mark] = (), size: float | None = None, accent: bool = False
) -> None:
    for piece, on in runs(text, marks):
        run, styles = target.add_run(), {mark.style: mark for mark in on}
        run.text = one_line(f"|{piece}|")[1:-1]  # the bars keep the spaces at its ends
        properties = run.font._element
        properties.set("lang", language)
        run.font.size = Centipoints(hundredths(size)) if size else None
        run.font.bold, run.font.italic = ("strong" in styles) or None, ("em" in styles) or None
        if "strong" in styles and accent:
            run.font.color.theme_color = MSO_THEME_COLOR.ACCENT_1
        if "s" in styles:
            properties.set("strike", "sngStrike")
        if "link" in styles:
            run.hyperlink.address = styles["link"].href
