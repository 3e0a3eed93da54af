"""Gather spans into lines, and settle the spaces between them."""

from __future__ import annotations

import re

from slidesite.readers.pdf.glyphs import ACCENTS, mend
from slidesite.readers.pdf.line_text import SCRIPT_SIZE, in_main_script, text_of, tidy
from slidesite.readers.pdf.page import SLANTED, Line, Span
from slidesite.readers.pdf.view import transform, turn

UNSEEN_SIZE = 1.5  # points; typesetters hide metadata in smaller type

# In ems.
LINE_GAP = 0.95  # wider than a word space, narrower than a gutter
NUMBER_GAP = 0.6  # after a number that opens a line, which may be a line number
SPACE = 0.105
LEAST_SPACE = 0.04  # a stated space counts if it is this wide
BACKTRACK = 2.5  # accents, and a subscript under a superscript, start left of where the line has got to
SAME_LINE = 0.62
ASCENT, DESCENT = 0.75, 0.22

# TeX spaces the comma in $5,275$ users as it would in a list.
THOUSANDS = re.compile(r"(?:(?<=[a-z] )|(?<=[a-z]{3}, ))\d{1,3}(?:, \d{3})+(?= (?!and |or )[a-z])")


def make_lines(spans: list[Span]) -> list[Line]:
    """Lines from spans in the order drawn."""
    rows: list[list[Span]] = []
    main: Span | None = None
    right = 0.0
    for span in spans:
        if span.size < UNSEEN_SIZE:
            continue
        if span.font.math or not (span.text.isascii() and span.text.isprintable()):
            mended = mend(span.text, span.font)
            span.codes, span.text = span.text if mended != span.text else "", mended.rstrip()
            if not span.text.strip():
                continue
        if main and _absorb(rows[-1][-1], span):
            right = max(right, span.x1)
        elif main and _continues(rows[-1], main, right, span):
            rows[-1].append(span)
            if span.x1 > right:
                right = span.x1
            if span.size > main.size or (len(main.text) < 3 and span.size == main.size):
                main = span
        else:
            rows.append([span])
            main, right = span, span.x1
    return [make_line(row) for row in rows]


def _absorb(last: Span, span: Span) -> bool:
    """Extend a span by the next if they differ in nothing. Some programs draw each word or letter on its own."""
    gap = (span.x0 - last.x1) / span.size
    if span.font is not last.font or span.size != last.size or not -0.2 < gap < 0.5 or span.codes or last.codes:
        return False
    if abs(span.baseline - last.baseline) > 0.1 or span.rotation != last.rotation or span.rotation == SLANTED:
        return False
    last.text += " " + span.text if gap > SPACE and span.text[0] != " " else span.text
    last.x1 = span.x1
    return True


def _continues(row: list[Span], main: Span, right: float, span: Span) -> bool:
    small, em = (span.size, main.size) if main.size > span.size else (main.size, span.size)
    gap = span.x0 - right
    if span.rotation != main.rotation or gap > LINE_GAP * em or span.x1 < row[0].x0:
        return False
    shift = abs(span.baseline - main.baseline)
    if shift > SAME_LINE * em:  # TeX hangs roots and large operators from their top
        return shift < 1.1 * em and gap > -0.5 * em and _hangs(span if span.baseline < main.baseline else main)
    if em > 2.2 * small and len(row) == 1 and len(main.text.strip()) == 1 and main.size == em:
        return False  # a drop capital
    if gap > NUMBER_GAP * em and (span.text.strip().isdigit() or (len(row) == 1 and main.text.strip().isdigit())):
        return span.size == main.size and span.font == main.font and len(row) > 1
    return gap > -BACKTRACK * em or span.text.strip() in ACCENTS or (span.x0 > row[0].x0 and small < em)


def _hangs(span: Span) -> bool:
    return span.font.math and len(span.text.strip()) <= 2


def make_line(spans: list[Span]) -> Line:
    """One line from its spans, left to right."""
    main = spans[0]
    doubts: tuple[int, ...] = ()
    if len(spans) == 1:
        main.text = main.text.lstrip()
        text, x0, x1 = tidy(main.text), main.x0, main.x1
    else:
        main = _main_span(spans)
        _set_spaces(spans)
        text, doubts = text_of(spans, main)
        if ", " in text and THOUSANDS.search(text) and any(span.font.math and "," in span.text for span in spans):
            text = THOUSANDS.sub(lambda match: match[0].replace(", ", ","), text)
        x0, x1 = min([span.x0 for span in spans]), max([span.x1 for span in spans])
    box = (x0, main.baseline - ASCENT * main.size, x1, main.baseline + DESCENT * main.size)
    if main.rotation:
        box = transform(box, turn(-main.rotation))
    return Line(spans, text, *box, main.baseline, main.size, main.font, main.rotation, doubts)


def _main_span(spans: list[Span]) -> Span:
    """The longest span in the size and font of most of the text, scripts and small capitals aside."""
    spans = in_main_script(spans)
    least = SCRIPT_SIZE * max([span.size for span in spans if not span.font.math] or [span.size for span in spans])
    weights: dict[tuple[float, str], float] = {}
    main, most = spans[0], 0.0
    for span in sorted(spans, key=lambda span: len(span.text)):  # so that the longest of its kind has the last word
        key = span.size, span.font.name
        weights[key] = weight = weights.get(key, 0) + len(span.text) * (1 if span.size > least else 0.2)
        if weight >= most:
            main, most = span, weight
    return main


def _set_spaces(spans: list[Span]) -> None:
    first = spans[0]
    first.text = first.text.lstrip()
    right, size = first.x1, first.size
    for span in spans[1:]:
        gap = (span.x0 - right) / (size if size > span.size else span.size)
        if span.text[0] != " ":
            if gap > SPACE:
                span.text = " " + span.text
        elif gap < LEAST_SPACE and (gap < -0.2 or size != span.size):
            span.text = span.text.lstrip()
        if span.x1 > right:
            right = span.x1
        size = span.size
