"""Find the abstract: after its label, or as the first block of prose; plain or in labelled parts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from slidesite.readers.pdf.layout.body import Body, same_size
from slidesite.readers.pdf.layout.rows import TOP, Row
from slidesite.readers.pdf.page import letters
from slidesite.readers.pdf.structure.labels import PART, ends_sentence, is_standard_heading
from slidesite.readers.pdf.structure.names import AFFILIATION
from slidesite.readers.pdf.structure.numbering import split_number
from slidesite.readers.pdf.structure.prose import IMPRINT, blocks_of

LABEL = re.compile(
    r"(?:A ?(?i:b ?s ?t ?r ?a ?c ?t)|a ?b ?s ?t ?r ?a ?c ?t$|R(?i:[ée]sum[ée]|esumen)|Z(?i:usammenfassung)|K(?i:urzfassung)"
    r"|S(?i:ummary|ynopsis)(?=$|[.:]))(?:\s*[.:：—–|-]+\s*|$| (?![a-z]))"
    r"|(?:概 ?要|あらまし|要 ?旨|摘 ?要|アブストラクト)[ :：]*"
)
END = re.compile(
    r"(?i)\W*(?:key ?-?words?|index terms|mots[- ]cl[ée]s|schl[üa]\w+w[öo]rter|キーワード|关键词|ccs concepts|categories and subject"
    r"|general terms|acm reference|additional key|pacs\b|jel\b|msc\b|(?:\d{4} )?(?:mathematics|acm|ams) subject|citation:|abbreviations\b"
    r"|how to cite|cite this|contents$|©|copyright\b|c ?○|\ufffd ?c? ?20\d\d|electronic supplementary|received\b.*\d{4}|doi:)"
)
OTHER_SCRIPT = re.compile("[\u0400-\u06ff\u0e00-\u0e7f\uac00-\ud7af]{3}")  # a translation may come first
LABEL_PAGES = 4  # a manuscript may list addresses for pages first
THESIS_PAGES = 40
MOST_FOOTNOTE_ROWS = 40
LEAST_CHARACTERS = 200
MOST_CHARACTERS = 4500


class Abstract(NamedTuple):
    rows: list[Row]
    skip: int  # characters of the first row that are its label
    start: int  # the rows that it covers, with its label
    end: int


def find_abstract(rows: Sequence[Row], body: Body) -> Abstract | None:
    """`rows` start after the title."""
    if not rows:
        return None
    last_page = rows[0].page + (LABEL_PAGES if rows[-1].page < THESIS_PAGES else 4 * LABEL_PAGES)
    opening = next((index for index, row in enumerate(rows) if _opens_body(row)), len(rows))
    for index, row in enumerate(rows[:-1]):
        if row.page >= last_page or (index > opening and row.page > rows[opening].page):
            break
        if (label := LABEL.match(row.text)) and not (index > opening and row.text[0] == "S"):
            alone = label.end() == len(row.text)
            found = _extent(rows, index + alone, body)
            if sum(len(row.text) for row in found) > 60 and (row.text[0] != "S" or _is_set_apart(found, rows, body)):
                return Abstract(found, 0 if alone else label.end(), index, rows.index(found[-1], index) + 1)
    return _unlabelled(rows, opening, body)


def _opens_body(row: Row) -> bool:
    readings, title = split_number(row.text)
    return len(title) < 24 and letters(title) in ("introduction", "einleitung", "はじめに") and not title.endswith(":")


def _unlabelled(rows: Sequence[Row], opening: int, body: Body) -> Abstract | None:
    front = [row for row in rows[:opening] if row.page <= rows[0].page + (opening < len(rows))]
    blocks = [block for block in blocks_of(front, body) if _is_prose(block)]
    # A side column of notes in small print may come first.
    for block in [block for block in blocks if block[0].line.size > 0.8 * body.size] or blocks:
        start = rows.index(block[0])
        start += next((i for i, row in enumerate(block[:6]) if _is_prose([row], 30)), 0)
        headed = (
            start > 0
            and _is_heading(rows[start - 1], rows[start], body)
            and is_standard_heading(split_number(rows[start - 1].text)[1])
        )
        if headed and not PART.match(rows[start - 1].text):
            return None
        found = _extent(rows, start - headed, body, labelled=False)
        if found and _is_set_apart(found, rows, body):
            return Abstract(found, 0, start - headed, rows.index(found[-1], start - headed) + 1)
    return None


def _is_set_apart(found: list[Row], rows: Sequence[Row], body: Body) -> bool:
    """Whether type, width or what follows shows this text to be an abstract, not the opening of the body."""
    model = max(found[:5], key=lambda row: len(row.text)).line
    if model.font != body.font or not same_size(model.size, body.size) or PART.match(found[0].text):
        return True
    after = rows[rows.index(found[-1]) + 1 :]
    if any(_opens_body(row) or END.match(row.text) for row in after[:8] if row.text[0] != "C"):
        return True
    widths = sorted(row.line.x1 - row.line.x0 for row in after[:150] if row.line.font == body.font)
    width = max(row.line.x1 - row.line.x0 for row in found)
    return bool(widths) and abs(width - widths[len(widths) * 3 // 4]) > 2.5 * body.size


def _is_prose(block: list[Row], least: int = LEAST_CHARACTERS) -> bool:
    text = " ".join(row.text for row in block)
    if PART.match(text) and len(text) > 60:
        return True
    if (
        len(text) < least * (1 if text[len(text) // 2] < "\u3000" else 0.4)
        or IMPRINT.search(text[:150])
        or "copyright" in text[:60]
        or END.match(text)
    ):
        return False
    words = text.split()
    lower = sum(word[0].islower() or word[0] > "\u3000" for word in words)
    return lower > 0.55 * len(words) and len(AFFILIATION.findall(text)) < 2 + len(words) / 14


def _extent(rows: Sequence[Row], start: int, body: Body, *, labelled: bool = True) -> list[Row]:
    while labelled and start < len(rows) - 1 and (END.match(rows[start].text) or OTHER_SCRIPT.search(rows[start].text)):
        start += 1
    model = next((row for row in rows[start : start + 4] if len(row.text) > 40), rows[start])
    opening = PART.match(LABEL.sub("", rows[start].text, 1))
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
        elif row is not model and _ends(row, found[-1], model, closed, labelled, body):
            break
        found.append(row)
        index += 1
    return found


def _is_section_heading(row: Row, label: str, parts: list[str], first: Row) -> bool:
    """A structured abstract has the same labels as the body has headings."""
    again = letters(label) in parts or (letters(label) in ("introduction", "background") and len(parts) > 1)
    return again or (label == row.text and not same_size(row.line.size, first.line.size))


def _past_footnotes(rows: Sequence[Row], index: int, model: Row) -> int:
    """Where a sentence goes on, if small print at the foot of the column interrupts it."""
    for at in range(index, min(index + MOST_FOOTNOTE_ROWS, len(rows))):
        if same_size(rows[at].line.size, model.line.size) and len(rows[at].text) > 20:
            return at if rows[at].text[0].islower() and rows[index].line.size < 0.95 * model.line.size else index
    return index


def _ends(row: Row, above: Row, model: Row, closed: bool, labelled: bool, body: Body) -> bool:
    if (
        (END.match(row.text) and (closed or row.text[0].isupper()))
        or _opens_body(row)
        or (closed and LABEL.match(row.text))
    ):
        return True
    if not same_size(row.line.size, model.line.size):
        return len(row.text) > 3 and (closed or row.line.size > model.line.size)
    if not closed and above.slack < 6:
        return False
    if PART.fullmatch(above.text):
        return False
    if _is_heading(row, model, body):
        return True
    apart = row.step > 1.3 * max(above.step if above.step < 2.5 * row.line.size else 0, 1.2 * row.line.size)
    if apart and row.line.font != model.line.font:
        return True
    if row.step == TOP:
        other_width = abs((row.right - row.left) - (above.right - above.left)) > 5 * row.line.size
        return other_width or (above.slack > 3 and (not labelled or row.page != above.page))
    return row.step > (2.6 if labelled else 1.9) * max(row.line.size * 1.2, body.pitch) or (
        not labelled and apart and model.line.font == body.font and same_size(model.line.size, body.size)
    )


def _is_heading(row: Row, model: Row, body: Body) -> bool:
    readings, title = split_number(row.text)
    distinct = row.line.font != model.line.font or row.text.isupper() or row.line.size > 1.07 * model.line.size
    short = row.slack > 3 and not row.text.endswith(".")
    return short and (
        is_standard_heading(title)
        or (distinct and row.step > 1.3 * row.line.size)
        or (bool(readings) and row.step > 1.3 * body.pitch and readings[0].parts == (1,))
    )


def _first_paragraph(rows: list[Row]) -> list[Row]:
    """Where nothing marks an abstract's end, it runs into an untitled introduction."""
    end = next((i for i, row in enumerate(rows, 1) if i > 2 and row.slack > 2 and ends_sentence(row.text)), len(rows))
    return rows[:end]
