"""The type in which a heading is set, and how prominent it is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from slidesite.readers.pdf.layout.body import LARGER, Body, same_size
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.line_text import WIDE_SCRIPT, in_main_script
from slidesite.readers.pdf.page import Font, Span, in_capitals

# The share of a heading that may be in the body's font: a symbol, or an upright name in an italic heading.
PLAIN_SHARE, PLAIN_SHARE_IN_ITALIC = 0.2, 0.45


class Style(NamedTuple):
    size: float
    font: Font
    capitals: bool

    @property
    def prominence(self) -> tuple[float, bool, bool, bool]:
        return self.size + 1.5 * self.capitals + self.font.bold, self.capitals, self.font.bold, not self.font.italic

    def is_larger(self, body: Body) -> bool:
        return self.size > LARGER * body.size


def word_starts(spans: list[Span], skip: int) -> Iterator[tuple[int, int]]:
    """The index of each span with words in it, and about where it starts in the row's text."""
    start = 0
    for index, span in enumerate(spans):
        if start + len(span.text) > skip and span.is_worded:
            yield index, start
        start += len(span.text)


def worded_spans(row: Row, skip: int = 0) -> list[Span]:
    """The spans that hold words, after the first `skip` characters."""
    spans = row.line.spans
    return in_main_script([spans[index] for index, _ in word_starts(spans, skip)])


def style_of(spans: Sequence[Span], text: str) -> Style:
    """Small capitals count at the size of their full capitals, and an italic name in a bold heading not at all."""

    def weight(span: Span) -> tuple[bool, bool, bool, int]:
        return span.font.bold, not span.font.mono, not (span.font.bold and span.font.italic), len(span.text)

    font = max(spans, key=weight).font
    size = max(span.size for span in spans if span.font == font)
    return Style(round(size * 2) / 2, font, in_capitals(text) and not WIDE_SCRIPT.search(text))


def is_distinct(spans: Sequence[Span], style: Style, body: Body) -> bool:
    if style.font.mono and not body.font.mono:
        return False
    length = sum(len(span.text) for span in spans)
    if style.is_larger(body) or (style.capitals and length > 5):
        return True
    share = PLAIN_SHARE_IN_ITALIC if style.font.italic and spans[0].font != body.font else PLAIN_SHARE
    return sum(len(span.text) for span in spans if span.font == body.font) < share * length


def continues_in(style: Style, spans: Sequence[Span], text: str, body: Body) -> bool:
    """Whether a row could be the next of a heading in this style."""
    found = style_of(spans, text)
    italic_name = found.font.bold and found.font.italic and style.font.bold and text[0].islower()
    sized = same_size(found.size, style.size) or (style.capitals and 0.7 < found.size / style.size < 1)
    cased = found.capitals == style.capitals or (found.capitals and len(text) < 12)
    return (found.font == style.font or italic_name) and sized and cased and is_distinct(spans, found, body)
