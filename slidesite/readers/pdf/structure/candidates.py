"""Rows that look like headings, each taken alone: by their type, their number and the space around them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from slidesite.readers.pdf.layout.body import Body, same_size
from slidesite.readers.pdf.layout.rows import TOP, Row
from slidesite.readers.pdf.lines import WIDE_SCRIPT, in_main_script
from slidesite.readers.pdf.page import Font, Span
from slidesite.readers.pdf.structure.labels import STOP, is_standard_heading, lead_in
from slidesite.readers.pdf.structure.numbering import Number, split_number
from slidesite.readers.pdf.vocabulary import Vocabulary

MOST_ROWS = 4
MOST_CHARACTERS = 230
SPACED = 1.12  # times the pitch
BLANK_LINE = 1.7
SMALLEST = 0.74  # times the body's size
NO_HEADING = re.compile(
    r"(?i:(?:fig(?:ure)?|tab(?:le|leau|elle)?|algorithm|listing|scheme|theorem|lemma|corollary|proposition|definition"
    r"|example|remark|claim|assumption|observation|図|表|コード|例|定理|補題|定義)\.? ?[A-Z]?\.?[\dIVX]+\b|proof(?:\.|$| of (?:the|le|pr|co))"
    r"|key ?words|index terms|(?:input|output|require|ensure):)|[•◦▪●■∙(\[“\"]|.*(?:@|https?:|[=←≤≥∈\ufffd].*[=←≤≥∈(\ufffd]|(?:\. ?){4})"
)
WORD = re.compile(r"[^\W\d_]{3}|[\u3040-\u9fff]|[A-Z]{2}")
DANGLING = re.compile(r"(?i)(?:\b(?:of|and|the|for|in|on|with|to|an?|by|from|or)|[-:,])$")


class Style(NamedTuple):
    size: float
    font: Font
    capitals: bool


@dataclass(eq=False)
class Candidate:
    start: int  # its rows
    end: int
    text: str  # without the number
    style: Style
    readings: list[Number]
    distinct: bool  # set in other type than the body
    spaced: bool  # more than a line's step lies above it
    run_in: int = 0  # if the paragraph begins in its last row: where
    number: Number | None = field(default=None)
    level: int = 0


def candidates_of(rows: Sequence[Row], body: Body, vocabulary: Vocabulary) -> Iterator[Candidate]:
    index, last_end = 0, 0
    while index < len(rows):
        found = _candidate(rows, index, index == last_end, body, vocabulary)
        if found:
            yield found
            last_end = found.end if not found.run_in else 0
        index = found.end if found else index + 1


def _candidate(rows: Sequence[Row], start: int, stacked: bool, body: Body, vocabulary: Vocabulary) -> Candidate | None:
    row = rows[start]
    spaced = row.step > SPACED * min(body.pitch, 1.7 * body.size) and row.step > 1.05 * body.pitch
    if not (spaced or stacked or _ends_paragraph(rows[start - 1])) or row.line.size < SMALLEST * body.size:
        return None
    readings, title = split_number(row.text)
    if (
        not readings
        and row.line.font == body.font == row.line.spans[0].font
        and row.slack < 2
        and row.line.size < 1.05 * body.size
        and not row.text.isupper()
    ):
        return None
    if NO_HEADING.match(title) or len(row.pieces) > 5:
        return None
    if readings and not title and start + 1 < len(rows) and row.text[0].isalpha() and len(row.text) > 4:
        under = _candidate(rows, start + 1, True, body, vocabulary)  # "Chapter 2" above its title
        if under and not under.readings:
            under.start, under.readings = start, readings
        return under if under and under.start == start else None
    spans = _title_spans(row, len(row.text) - len(title))
    if not spans or not WORD.search(title):
        return None
    style = style_of(spans, title)
    opening = lead_in(row, body, len(row.text) - len(title))
    if opening:
        title = row.text[len(row.text) - len(title) : opening]
        style = style_of(spans[:1], title)
        return Candidate(start, start + 1, title.strip(" .:—–-"), style, readings, True, spaced, opening)
    distinct = _is_distinct(spans, style, body)
    if not (distinct or readings or is_standard_heading(title) or (spaced and _stands_alone(rows, start, body))):
        return None
    end, run_in = _extent(rows, start, style, distinct, body)
    texts = [title, *(other.text for other in rows[start + 1 : end])]
    if run_in:
        texts[-1] = texts[-1][:run_in]
    text = vocabulary.join(texts)
    if end - start > MOST_ROWS or len(text) > MOST_CHARACTERS:
        return None
    return Candidate(start, end, text.strip(" .:—–-") if run_in else text, style, readings, distinct, spaced, run_in)


def _ends_paragraph(row: Row) -> bool:
    return bool(STOP.search(row.text[-12:])) or row.slack > 6


def _stands_alone(rows: Sequence[Row], start: int, body: Body) -> bool:
    """Some journals set subheadings in the body's type, with only a blank line above and below."""
    blank = BLANK_LINE * body.pitch
    below = [row.step for row in rows[start + 1 : start + 3]]
    last = next((start + index for index, step in enumerate(below) if step > blank), None)
    if last is None or rows[start].step < blank or rows[start].indent > 0.5 or rows[last + 1].step > 2.6 * body.pitch:
        return False
    ended = start == 0 or rows[start].step != TOP or bool(STOP.search(rows[start - 1].text[-12:]))
    return (
        ended and rows[last].text[-1] not in ".,;:?" and not rows[last + 1].after_formula and rows[last + 1].slack < 2
    )


def _title_spans(row: Row, number_length: int) -> list[Span]:
    """The spans that hold the words after the number."""
    spans, seen = [], 0
    for span in row.line.spans:
        seen += len(span.text)
        if seen > number_length and not span.font.math and any(map(str.isalpha, span.text)):
            spans.append(span)
    return in_main_script(spans)


def style_of(spans: Sequence[Span], text: str) -> Style:
    """Small capitals count at the size of their full capitals, and an italic name in a bold heading not at all."""
    main = max(
        spans,
        key=lambda span: (
            span.font.bold,
            not span.font.mono,
            not (span.font.bold and span.font.italic),
            len(span.text),
        ),
    )
    size = max(span.size for span in spans if span.font == main.font)
    capitals = sum(map(str.isupper, text)) > 4 * sum(map(str.islower, text)) and not WIDE_SCRIPT.search(text)
    return Style(round(size * 2) / 2, main.font, capitals)


def _is_distinct(spans: Sequence[Span], style: Style, body: Body) -> bool:
    if style.font.mono and not body.font.mono:
        return False
    if style.size > 1.07 * body.size or (style.capitals and sum(len(span.text) for span in spans) > 5):
        return True
    plain = sum(len(span.text) for span in spans if span.font == body.font)
    return plain < (0.45 if style.font.italic and spans[0].font != body.font else 0.2) * sum(
        len(span.text) for span in spans
    )


def _extent(rows: Sequence[Row], start: int, style: Style, distinct: bool, body: Body) -> tuple[int, int]:
    """The end of a heading that wraps, and where the paragraph begins if it does so in the heading's last row."""
    end = start + 1
    while end < len(rows) and end - start <= MOST_ROWS:
        above, row = rows[end - 1], rows[end]
        if row.step == TOP or row.step > max(1.55 * style.size, 1.08 * body.pitch):
            break
        spans = _title_spans(row, 0)
        readings, rest = split_number(row.text)
        if not spans or (readings and readings[0].kind == "arabic" and rest[:1].isupper()):
            break
        first_word = len(row.text.partition(" ")[0]) * 0.6
        wrapped = above.slack + (above.indent if above.centred else 0) < first_word + 3 or DANGLING.search(above.text)
        if not distinct:
            if not (wrapped and row.slack > 4 and not STOP.search(row.text) and not STOP.search(above.text)):
                break
        elif spans[0].font == style.font and (opening := lead_in(row, body, 0)):
            return (end + 1, opening) if above.slack < 3 else (end, 0)
        elif (
            not _continues(style_of(spans, row.text), style, row)
            or not _is_distinct(spans, style_of(spans, row.text), body)
            or (not wrapped and row.text[0].isupper() and is_standard_heading(split_number(above.text)[1]))
        ):
            break
        end += 1
    return end, 0


def _continues(found: Style, style: Style, row: Row) -> bool:
    alike = found.font == style.font or (
        found.font.bold and style.font.bold and found.font.italic and not style.font.italic and row.text[0].islower()
    )
    sized = same_size(found.size, style.size) or (style.capitals and 0.7 < found.size / style.size < 1)
    return alike and sized and (found.capitals == style.capitals or (found.capitals and len(row.text) < 12))
