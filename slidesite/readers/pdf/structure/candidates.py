"""Rows that look like headings, each taken alone: by their type, their number and the space around them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from slidesite.readers.pdf.layout.body import LARGER, Body
from slidesite.readers.pdf.layout.rows import TOP, Row
from slidesite.readers.pdf.structure.labels import ends_sentence, is_standard_heading
from slidesite.readers.pdf.structure.lead_ins import lead_in
from slidesite.readers.pdf.structure.numbering import Number, split_number
from slidesite.readers.pdf.structure.styles import Style, continues_in, is_distinct, style_of, worded_spans
from slidesite.readers.pdf.vocabulary import Vocabulary

MOST_ROWS = 4
MOST_CHARACTERS = 230
MOST_PIECES = 5  # a row in more belongs to a table
SMALLEST = 0.74  # times the body's size
SPACED, BLANK_LINE = 1.12, 1.7  # times its pitch
LABELLED = re.compile(
    r"(?i)(?:fig(?:ure)?|tab(?:le|leau|elle)?|algorithm|listing|scheme|theorem|lemma|corollary|proposition|definition"
    r"|example|remark|claim|assumption|observation|図|表|コード|例|定理|補題|定義)\.? ?[A-Z]?\.?(?-i:[\dIVX]+)\b"
    r"|proof(?:\.|$| of (?:the|le|pr|co))|key ?words|index terms|(?:input|output|require|ensure):|[•◦▪●■∙(\[]"
)
NOT_WORDS = re.compile(r"@\w+\.|https?:|[=←≤≥∈\ufffd].*[=←≤≥∈(\ufffd]|(?:\. ?){4}")
WORD = re.compile(r"[^\W\d_]{3}|[\u3040-\u9fff]|[A-Z]{2}")
DANGLING = re.compile(r"(?i)(?:\b(?:of|and|the|for|in|on|with|to|an?|by|from|or)|[-:,])$")


@dataclass(eq=False)
class Candidate:
    start: int  # its rows
    end: int
    text: str  # without the number
    style: Style
    readings: list[Number]  # the ways to read its number
    distinct: bool  # set in other type than the body
    spaced: bool  # more than a line's step lies above it
    run_in: int = 0  # where the paragraph begins, if it does so in the heading's last row
    number: Number | None = None  # with the level, set once it is taken for a heading
    level: int = 0


def candidates_of(rows: Sequence[Row], body: Body, vocabulary: Vocabulary) -> Iterator[Candidate]:
    index, stacked = 0, True
    while index < len(rows):
        may_open = stacked or _is_spaced(rows[index], body) or rows[index - 1].slack > 6
        found = None
        if (may_open or ends_sentence(rows[index - 1].text)) and not _is_plain_text(rows[index], body):
            found = _candidate(rows, index, body, vocabulary)
        if found:
            yield found
        index, stacked = (found.end, not found.run_in) if found else (index + 1, False)


def _is_spaced(row: Row, body: Body) -> bool:
    return row.step > max(SPACED * min(body.pitch, 1.7 * body.size), 1.05 * body.pitch)


def _is_plain_text(row: Row, body: Body) -> bool:
    line = row.line
    in_body_type = line.font == body.font == line.spans[0].font and line.size < LARGER * body.size
    return (
        in_body_type and row.slack < 2 and len(row.pieces) == 1 and not row.text.isupper() and not row.text[0].isdigit()
    )


def _candidate(rows: Sequence[Row], start: int, body: Body, vocabulary: Vocabulary) -> Candidate | None:
    row = rows[start]
    readings, title = split_number(row.text)
    if readings and not title:
        return _under_number(rows, start, readings, body, vocabulary)
    skip, spaced = len(row.text) - len(title), _is_spaced(row, body)
    spans = worded_spans(row, skip)
    if not spans or not _may_be_title(title, row, body):
        return None
    if opening := lead_in(row, body, skip):
        text = _unclosed(row.text[skip:opening])
        return (
            Candidate(start, start + 1, text, style_of(spans[:1], text), readings, True, spaced, opening)
            if text
            else None
        )
    style = style_of(spans, title)
    distinct = is_distinct(spans, style, body)
    if not (distinct or readings or is_standard_heading(title) or (spaced and _stands_alone(rows, start, body))):
        return None
    end, run_in = _extent(rows, start, style, distinct, body)
    texts = [title, *(other.text for other in rows[start + 1 : end])]
    text = _unclosed(vocabulary.join([*texts[:-1], texts[-1][:run_in]])) if run_in else vocabulary.join(texts)
    if end - start > MOST_ROWS or len(text) > MOST_CHARACTERS:
        return None
    return Candidate(start, end, text, style, readings, distinct, spaced, run_in)


def _unclosed(label: str) -> str:
    return label.strip(" .:—–-")


def _may_be_title(title: str, row: Row, body: Body) -> bool:
    if row.line.size < SMALLEST * body.size or len(row.pieces) > MOST_PIECES:
        return False
    return bool(WORD.search(title)) and not LABELLED.match(title) and not NOT_WORDS.search(title)


def _under_number(
    rows: Sequence[Row], start: int, readings: list[Number], body: Body, vocabulary: Vocabulary
) -> Candidate | None:
    """ "Chapter 2" stands in a row of its own, above its title. "Appendix A" may have none."""
    row = rows[start]
    if len(row.text) < 6 or start + 1 == len(rows):
        return None
    under = None if split_number(rows[start + 1].text)[0] else _candidate(rows, start + 1, body, vocabulary)
    if under and under.distinct and not under.run_in:
        under.start, under.readings = start, readings
        return under
    spans = worded_spans(row)
    if not spans or not is_distinct(spans, style := style_of(spans, row.text), body):
        return None
    return Candidate(start, start + 1, row.text, style, [], True, _is_spaced(row, body))


def _stands_alone(rows: Sequence[Row], start: int, body: Body) -> bool:
    """Some journals set subheadings in the body's type, with only a blank line above and below."""
    row, blank = rows[start], BLANK_LINE * body.pitch
    end = next((at for at in range(start + 1, min(start + 3, len(rows))) if rows[at].step > blank), None)
    if end is None or row.step < blank or row.indent > 0.5 or rows[end].step > 2.6 * body.pitch:
        return False
    opens = start == 0 or row.step != TOP or ends_sentence(rows[start - 1].text)
    return opens and rows[end - 1].text[-1] not in ".,;:?" and not rows[end].after_formula and rows[end].slack < 6


def _extent(rows: Sequence[Row], start: int, style: Style, distinct: bool, body: Body) -> tuple[int, int]:
    """The end of a heading that wraps, and where the paragraph begins if it does so in the heading's last row."""
    end = start + 1
    while end < len(rows) and end - start <= MOST_ROWS and _is_close_below(rows[end], style, body):
        above, row = rows[end - 1], rows[end]
        spans = worded_spans(row)
        if distinct and spans[0].font == style.font and (opening := lead_in(row, body)):
            return (end + 1, opening) if above.slack < 3 else (end, 0)
        if distinct:
            stacked = (
                not _wraps(above, row) and row.text[0].isupper() and is_standard_heading(split_number(above.text)[1])
            )
            goes_on = continues_in(style, spans, row.text, body) and not stacked
        else:
            goes_on = (
                _wraps(above, row) and row.slack > 4 and not (ends_sentence(row.text) or ends_sentence(above.text))
            )
        if not goes_on:
            break
        end += 1
    return end, 0


def _is_close_below(row: Row, style: Style, body: Body) -> bool:
    readings, rest = split_number(row.text)
    numbered = bool(readings) and readings[0].kind == "arabic" and rest[:1].isupper()
    return row.step <= max(1.55 * style.size, 1.08 * body.pitch) and not numbered and bool(worded_spans(row))


def _wraps(above: Row, row: Row) -> bool:
    """Whether a row's first word would hardly have fitted above, or the words above call for more."""
    room = above.slack + (above.indent if above.centred else 0)
    return room < 0.6 * len(row.text.partition(" ")[0]) + 3 or bool(DANGLING.search(above.text))


def leads_to_prose(candidate: Candidate, rows: Sequence[Row], body: Body, within: int) -> bool:
    """Whether running text follows within so many rows."""
    return any(_is_prose(row, body) for row in rows[candidate.end : candidate.end + within])


def _is_prose(row: Row, body: Body) -> bool:
    ratio = row.line.size / body.size
    long = len(row.text) > 28 or (row.slack < 1 and len(row.text) > 15)
    sized = 0.95 < ratio < 1.05 or (0.75 < ratio < 1 and row.slack < 4)
    return long and sized and len(row.pieces) < 4 and not row.line.font.bold
