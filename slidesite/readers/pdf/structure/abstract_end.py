"""Follow an abstract from its first row to its last: through its labelled parts, and past footnotes."""

from __future__ import annotations

import re
from collections.abc import Sequence

from slidesite.readers.pdf.layout.body import LARGER, Body, same_size
from slidesite.readers.pdf.layout.rows import TOP, Row
from slidesite.readers.pdf.page import letters
from slidesite.readers.pdf.structure.labels import ABSTRACT, PART, ends_sentence, is_introduction, is_standard_heading
from slidesite.readers.pdf.structure.numbering import split_number

# What follows an abstract on a title page.
SEQUEL = re.compile(
    r"(?i)\W*(?:key ?-?words?|index terms|mots[- ]cl[ée]s|schl[üa]\w+w[öo]rter|キーワード|关键词|ccs concepts"
    r"|categories and subject|general terms|acm reference|additional key|pacs\b|jel\b|msc\b|mesh:"
    r"|(?:\d{4} )?(?:mathematics|acm|ams) subject|citation:|abbreviations\b|how to cite|cite this|contents$|©"
    r"|copyright\b|c ?○|\ufffd ?c? ?20\d\d|electronic supplementary|received\b.*\d{4}|doi:)"
)
MOST_FOOTNOTE_ROWS = 40
MOST_CHARACTERS = 4500
FULL_ROW = 40  # characters
# Steps from row to row, in pitches, that end an abstract. One with a label may have spaced paragraphs.
END_STEP, END_STEP_WITH_LABEL = 1.9, 2.6


def abstract_rows(rows: Sequence[Row], start: int, body: Body, *, labelled: bool) -> list[Row]:
    model = next((row for row in rows[start : start + 4] if len(row.text) > FULL_ROW), rows[start])
    opening = PART.match(ABSTRACT.sub("", rows[start].text, 1))
    parts = [letters(opening[0])] if opening else []
    found, index = [rows[start]], start + 1
    while index < len(rows):
        closed = ends_sentence(found[-1].text)
        if closed and sum(len(row.text) for row in found) > MOST_CHARACTERS:
            return _first_paragraph(found)
        index = index if closed else _past_footnotes(rows, index, model)
        row = rows[index]
        if parts and (closed or found[-1].slack > 3) and (part := PART.match(row.text)):
            if _is_section_heading(row, part[0], parts, found[0]):
                break
            parts.append(letters(part[0]))
        elif row is not model and _ends(row, found[-1], model, body, labelled=labelled):
            break
        found.append(row)
        index += 1
    return found


def opens_body(row: Row) -> bool:
    title = split_number(row.text)[1]
    return len(title) < 14 and is_introduction(title) and not title.endswith(":")


def is_heading(row: Row, model: Row, body: Body) -> bool:
    """`model` is a row of the abstract's own text."""
    if row.slack <= 3 or row.text.endswith("."):
        return False
    readings, title = split_number(row.text)
    distinct = row.line.font != model.line.font or row.text.isupper() or row.line.size > LARGER * model.line.size
    first = bool(readings) and readings[0].parts == (1,)
    return (
        is_standard_heading(title)
        or (distinct and row.step > 1.3 * row.line.size)
        or (first and row.step > 1.3 * body.pitch)
    )


def _is_section_heading(row: Row, label: str, parts: list[str], first: Row) -> bool:
    """A structured abstract has the same labels as the body has headings."""
    again = letters(label) in parts or (letters(label) in ("introduction", "background") and len(parts) > 1)
    return again or (label == row.text and not same_size(row.line.size, first.line.size))


def _past_footnotes(rows: Sequence[Row], index: int, model: Row) -> int:
    """Where a sentence goes on, if small print at the foot of the column interrupts it."""
    if rows[index].line.size < 0.95 * model.line.size:
        for at in range(index, min(index + MOST_FOOTNOTE_ROWS, len(rows))):
            if same_size(rows[at].line.size, model.line.size) and len(rows[at].text) > FULL_ROW / 2:
                return at if rows[at].text[0].islower() else index
    return index


def _ends(row: Row, above: Row, model: Row, body: Body, *, labelled: bool) -> bool:
    closed = ends_sentence(above.text)
    if opens_body(row) or (closed and ABSTRACT.match(row.text)):
        return True
    if SEQUEL.match(row.text) and (closed or not row.text[0].islower()):
        return True
    if not same_size(row.line.size, model.line.size):
        return len(row.text) > 3 and (closed or row.line.size > model.line.size)
    if (not closed and above.slack < 6) or PART.fullmatch(above.text):
        return False
    return is_heading(row, model, body) or _stands_apart(row, above, model, body, labelled=labelled)


def _stands_apart(row: Row, above: Row, model: Row, body: Body, *, labelled: bool) -> bool:
    size = row.line.size
    spaced = row.step > 1.3 * max(above.step if above.step < 2.5 * size else 0, 1.2 * size)
    if spaced and row.line.font != model.line.font:
        return True
    if row.step == TOP:
        other_width = abs((row.right - row.left) - (above.right - above.left)) > 5 * size
        return other_width or (above.slack > 3 and (not labelled or row.page != above.page))
    if spaced and not labelled and body.sets(model.line):
        return True
    return row.step > (END_STEP_WITH_LABEL if labelled else END_STEP) * max(1.2 * size, body.pitch)


def _first_paragraph(rows: list[Row]) -> list[Row]:
    """Where nothing marks an abstract's end, it runs into an untitled introduction."""
    end = next((i for i, row in enumerate(rows, 1) if i > 2 and row.slack > 2 and ends_sentence(row.text)), len(rows))
    return rows[:end]
