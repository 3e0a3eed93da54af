"""Find the abstract, after its label or as the first block of prose that stands apart, and where the body begins."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.structure.abstract_end import SEQUEL, abstract_rows, is_heading, opens_body
from slidesite.readers.pdf.structure.labels import ABSTRACT, PART, is_standard_heading
from slidesite.readers.pdf.structure.names import AFFILIATION
from slidesite.readers.pdf.structure.numbering import split_number
from slidesite.readers.pdf.structure.prose import IMPRINT, blocks_of

OTHER_SCRIPT = re.compile("[\u0400-\u06ff\u0e00-\u0e7f\uac00-\ud7af]{3}")
LABEL_PAGES = 4  # a manuscript may list addresses for pages first
THESIS_PAGES, THESIS_LABEL_PAGES = 40, 16
LEAST_LABELLED, LEAST_UNLABELLED = 60, 200  # characters
LOWER_CASE_SHARE = 0.55  # of the words in prose; names and addresses have fewer


class Abstract(NamedTuple):
    rows: list[Row]
    skip: int  # characters of the first row that are its label
    start: int  # the index of its label or its first row


def split_abstract(rows: list[Row], body: Body) -> tuple[Abstract | None, list[Row]]:
    """The abstract and the rest of the paper, from the rows after the title."""
    opening = next((index for index, row in enumerate(rows) if opens_body(row)), len(rows))
    abstract = (_labelled(rows, opening, body) or _unlabelled(rows, opening, body)) if rows else None
    if abstract is None:
        return None, rows
    top = rows[abstract.start]
    after = rows[rows.index(abstract.rows[-1]) + 1 :]
    # Affiliations set in a grid may come after the abstract in reading order, but they stand above it.
    rest = [r for r in after if r.page != top.page or r.line.y1 > top.line.y0 or (body.sets(r.line) and r.slack < 1)]
    return abstract, rows[opening : abstract.start] + rest


def _labelled(rows: Sequence[Row], opening: int, body: Body) -> Abstract | None:
    end_page = rows[0].page + (LABEL_PAGES if rows[-1].page < THESIS_PAGES else THESIS_LABEL_PAGES)
    for index, row in enumerate(rows[:-1]):
        if row.page >= end_page or (index > opening and row.page > rows[opening].page):
            break
        label = ABSTRACT.match(row.text)
        is_summary = row.text.lower().startswith("su")  # as often a section as an abstract
        if not label or (is_summary and index > opening):
            continue
        alone = label.end() == len(row.text)
        found = abstract_rows(rows, _first_row(rows, index + alone), body, labelled=True)
        if sum(len(row.text) for row in found) > LEAST_LABELLED and (
            not is_summary or _is_set_apart(found, rows, body)
        ):
            return Abstract(found, label.end() if found[0] is row else 0, index)
    return None


def _first_row(rows: Sequence[Row], start: int) -> int:
    """Key words or a translation may come between the label and the text."""
    while start < len(rows) - 1 and (SEQUEL.match(rows[start].text) or OTHER_SCRIPT.search(rows[start].text)):
        start += 1
    return start


def _unlabelled(rows: Sequence[Row], opening: int, body: Body) -> Abstract | None:
    front = [row for row in rows[:opening] if row.page <= rows[0].page + (opening < len(rows))]
    blocks = [block for block in blocks_of(front, body) if _is_prose(block, LEAST_UNLABELLED)]
    # A side column of notes in small print may come first.
    for block in [block for block in blocks if block[0].line.size > 0.8 * body.size] or blocks:
        start = rows.index(next((row for row in block[:6] if _is_prose([row], 30)), block[0]))
        above = rows[start - 1]
        if start and is_heading(above, rows[start], body) and is_standard_heading(split_number(above.text)[1]):
            if not PART.match(above.text):
                return None
            start -= 1
        found = abstract_rows(rows, start, body, labelled=False)
        if _is_set_apart(found, rows, body):
            return Abstract(found, 0, start)
    return None


def _is_prose(block: list[Row], least: int) -> bool:
    text = " ".join(row.text for row in block)
    if PART.match(text) and len(text) > LEAST_LABELLED:
        return True
    length = len(text) * (1 if text[len(text) // 2] < "\u3000" else 2.5)
    if length < least or IMPRINT.search(text[:150]) or SEQUEL.match(text):
        return False
    words = text.split()
    lower = sum(word[0].islower() or word[0] > "\u3000" for word in words)
    return lower > LOWER_CASE_SHARE * len(words) and len(AFFILIATION.findall(text)) < 2 + len(words) / 14


def _is_set_apart(found: list[Row], rows: Sequence[Row], body: Body) -> bool:
    """Whether type, width or what follows shows this text to be an abstract, not the opening of the body."""
    if PART.fullmatch(found[0].text):  # a part's label, unless it is the body's first heading
        return sum(bool(PART.match(row.text)) for row in found) > 2 and not body.sets(found[-1].line)
    if not body.sets(max(found[:5], key=lambda row: len(row.text)).line) or PART.match(found[0].text):
        return True
    after = rows[rows.index(found[-1]) + 1 :]
    if any(opens_body(row) or SEQUEL.match(row.text) for row in after[:8] if row.text[0] != "C"):
        return True
    widths = sorted(row.line.x1 - row.line.x0 for row in after[:150] if row.line.font == body.font)
    width = max(row.line.x1 - row.line.x0 for row in found)
    return bool(widths) and abs(width - widths[len(widths) * 3 // 4]) > 2.5 * body.size
