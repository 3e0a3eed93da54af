"""Group rows of running text into paragraphs and list items, across columns, pages and floats."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.layout.rows import TOP, Row
from slidesite.readers.pdf.structure.labels import ends_sentence
from slidesite.readers.pdf.structure.lead_ins import lead_in

BULLET = re.compile(r"[•◦▪●■∙‣▶►○□◆➢✓·] ?|[–—∗*\-\ufffd] (?=[^\W\d])")
ENUMERATOR = re.compile(r"(?:\(?(?:\d\d?|[a-h]|[ivx]{1,4})\)|(?:\d\d?|[a-h]|[ivx]{1,4})\.) ")
CLAUSE_END = re.compile(r"(?:[;,]|[;,] (?:and|or))$")
PARAGRAPH_GAP = 1.18  # times the pitch
INDENT = 0.6  # ems
SHORT = 2.5  # ems of slack


@dataclass
class Paragraph:
    rows: list[Row]
    start: int = 0  # characters of the first row that are a bullet or a heading
    label: int = 0  # where its lead-in ends
    label_row: int = 0  # and in which row
    item: bool = False


def paragraphs_of(rows: Sequence[Row], body: Body) -> Iterator[Paragraph]:
    current: Paragraph | None = None
    for row in rows:
        marker = _marker(row, current, body)
        if current and not marker and not _opens_paragraph(row, current, body):
            if len(current.rows) == 1 and not current.label:
                current.label, current.label_row = _long_lead_in(current.rows[0], row, body)
            current.rows.append(row)
            continue
        if current:
            yield current
        current = Paragraph([row], marker, lead_in(row, body, marker), item=bool(marker))
    if current:
        yield current


def _long_lead_in(first: Row, second: Row, body: Body) -> tuple[int, int]:
    """Where a lead-in that fills the first row ends, and in which row; or zeros."""
    font = first.line.font
    if not (font.bold and first.line.spans[0].font == first.line.spans[-1].font == font) or body.font.bold:
        return 0, 0
    if second.line.spans[0].font == font:
        return (end, 1) if (end := lead_in(second, body)) else (0, 0)
    return len(first.text) * second.text[0].isupper(), 0


def _marker(row: Row, current: Paragraph | None, body: Body) -> int:
    """The length of the bullet or number that opens a list item; 0 for any other row."""
    match = BULLET.match(row.text) or ENUMERATOR.match(row.text)
    if not match or match.end() == len(row.text):
        return 0
    if current is None or row.text[0] in "•◦▪●■‣▶►➢":
        return match.end()
    above = current.rows[-1]
    set_off = above.slack > SHORT or PARAGRAPH_GAP * body.pitch < row.step < TOP
    hangs = abs(row.line.x0 - above.line.x0) > INDENT * row.line.size or (current.item and len(current.rows) == 1)
    closed = ends_sentence(above.text) or CLAUSE_END.search(above.text[-6:])
    return match.end() if (set_off and (closed or hangs or current.item)) or (closed and hangs) else 0


def _opens_paragraph(row: Row, current: Paragraph, body: Body) -> bool:
    above = current.rows[-1]
    if row.after_formula:
        return True
    spaced = PARAGRAPH_GAP * max(body.pitch, row.line.size) < row.step < TOP
    shift = row.indent - above.indent if row.step == TOP else (row.line.x0 - above.line.x0) / row.line.size
    if not spaced and above.slack < SHORT and abs(shift) < INDENT and row.line.spans[0].font == above.line.font:
        return False
    if row.text[0].islower():
        return False
    # The next word would have fitted, so the break was meant.
    short = above.slack > SHORT + 0.55 * len(row.text.partition(" ")[0][:14])
    if not ends_sentence(above.text):
        return short and (spaced or above.slack > 8 or shift > INDENT) and not above.text.endswith((",", "-"))
    if spaced or short or lead_in(row, body):
        return True
    if current.item:
        return shift < -INDENT
    return shift > INDENT or (row.indent > INDENT and len(current.rows) == 1 and above.slack > 1)
