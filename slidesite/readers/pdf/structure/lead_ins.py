"""Find the label in other type that opens a paragraph, as in "Data. We use ..." or "Results: ..."."""

from __future__ import annotations

from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.line_text import WIDE_SCRIPT
from slidesite.readers.pdf.page import Font, Span
from slidesite.readers.pdf.structure.labels import PART
from slidesite.readers.pdf.structure.styles import word_starts

SHORTEST_LABEL = 3  # characters
QUAD = 0.75  # ems of space that part a label from its paragraph


def lead_in(row: Row, body: Body, skip: int = 0) -> int:
    """Where the paragraph begins, if the row opens with a label; else 0.

    `skip` characters at the start, a number, may be in any type.
    """
    spans = row.line.spans
    label: Font | None = None
    for index, start in word_starts(spans, skip) if len(spans) > 1 else ():
        span = spans[index]
        if label is None:
            if span.font != body.font and (span.font.bold or not WIDE_SCRIPT.search(row.text)):
                label = span.font
            elif not (skip and _is_symbol(span.text)):
                return 0
        elif (
            span.font != label
            and not span.font.bold
            and (span.font == body.font or label.bold or label.italic or PART.match(row.text[:start]))
        ):
            quad = span.x0 - spans[index - 1].x1 > QUAD * span.size
            at = _place_of(span, start, row.text)
            if at - skip > SHORTEST_LABEL and _is_closed(row.text[skip:at].rstrip(), row.text[at:], label, quad):
                return at
            if not (label.italic or span.font.italic or span.font.mono or _is_symbol(span.text)):
                return 0
    return 0


def _is_symbol(text: str) -> bool:
    """A name in a formula, which keeps the body's type inside a heading."""
    return len(text.strip()) <= 4 and not text.islower()


def _place_of(span: Span, near: int, text: str) -> int:
    """Scripts and accents make a row's text a little longer or shorter than its spans."""
    opening = span.text.lstrip(" .:—–")[:3]
    places = sorted(range(max(0, near - 4), near + 8), key=lambda at: abs(at - near - 1))
    return next((at for at in places if text.startswith(opening, at)), 0)


def _is_closed(label: str, rest: str, font: Font, quad: bool) -> bool:
    """Whether words in other type are a label, rather than the start of the sentence."""
    if label.endswith((":", "：")):
        return True
    if rest[0].islower() or label.endswith((" al.", ",")):
        return False
    unmarked = rest[0].isupper() and (PART.fullmatch(label) or (font.bold and len(label.split()) > 2))
    return label.endswith((".", "—", "–", "?")) or quad or bool(unmarked)
