"""Choose a paper's headings among the rows that look like one.

Numbers that count up are the best evidence. Type comes next: a heading's style recurs, and prose follows it.
"""

from __future__ import annotations

from collections.abc import Sequence

from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.page import Bookmark, letters
from slidesite.readers.pdf.structure.candidates import Candidate
from slidesite.readers.pdf.structure.labels import is_introduction, is_standard_heading
from slidesite.readers.pdf.structure.levels import set_levels
from slidesite.readers.pdf.structure.numbered import numbered_headings
from slidesite.readers.pdf.structure.numbering import split_number
from slidesite.readers.pdf.structure.unnumbered import unnumbered_headings


def choose_headings(
    candidates: list[Candidate], rows: Sequence[Row], body: Body, bookmarks: Sequence[Bookmark]
) -> list[Candidate]:
    """The headings in order, each with its level."""
    marked = {letters(split_number(mark.title)[1]): mark.level for mark in bookmarks}
    usable = [candidate for candidate in candidates if not _is_contents_entry(rows[candidate.end - 1])]
    numbered = numbered_headings(usable, rows, body, marked)
    others = [candidate for candidate in usable if not candidate.level]
    for candidate in others:
        _restore_first_word(candidate, rows[candidate.start].text)
    found = numbered + unnumbered_headings(others, numbered, rows, body, marked)
    headings = _from_introduction(sorted(found, key=lambda heading: heading.start), len(rows))
    set_levels(headings, marked)
    for heading in () if numbered else headings:
        if heading.readings:  # subsections may count within their section, and appendices have letters
            heading.number = heading.readings[-1]
    return headings


def _is_contents_entry(last: Row) -> bool:
    return len(last.pieces) > 1 and last.pieces[-1].text.isdecimal() and last.slack < 3


def _restore_first_word(candidate: Candidate, row: str) -> None:
    """What looked like a number and fits no count is a word, as in "A model of" or "E. coli strains"."""
    if candidate.readings and candidate.readings[0].kind != "bracket" and row[0].isupper():
        word = row.partition(" ")[0]
        if len(word) == 1 or (len(word) == 2 and candidate.text[0].islower()):
            candidate.text, candidate.readings = f"{word} {candidate.text}", []


def _from_introduction(headings: list[Candidate], rows: int) -> list[Candidate]:
    """What looks like a heading before an early introduction belongs to the title page."""
    first = next((i for i, h in enumerate(headings) if h.number or is_standard_heading(h.text)), 0)
    opens = headings and is_introduction(headings[first].text) and headings[first].start < rows / 3
    return headings[first:] if opens else headings
