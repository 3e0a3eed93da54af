"""Cut the rows at the headings, and make each piece a section of sentences."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from slidesite.model.paper import Section
from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.structure.candidates import Candidate
from slidesite.readers.pdf.structure.labels import (
    is_back_matter,
    is_introduction,
    is_standard_heading,
    without_note_mark,
)
from slidesite.readers.pdf.structure.paragraphs import Paragraph, paragraphs_of
from slidesite.readers.pdf.structure.places import Place, places_of
from slidesite.readers.pdf.structure.prose import prose_of
from slidesite.readers.pdf.structure.sentences import SentenceMaker
from slidesite.text.headings import part_of

LEAST_OPENING = 3  # sound sentences; fewer before the first heading are left over from the title page
FIRST_REFERENCE = re.compile(r"(?:\[1\]|1\.) ?(?:[A-Z]\. ?|[A-Z][\w'’-]+,? [A-Z]{1,2}[.,]).*\b(?:19|20)\d\d\b")
STRAY_CAPTION = re.compile(r"(?i:fig(?:ure|\.)|table) ?\d+(?::| ?\|| ?[.–—] [A-Z])")


def sections_of(
    rows: Sequence[Row], headings: list[Candidate], body: Body, maker: SentenceMaker
) -> tuple[tuple[Section, ...], tuple[Section, ...]]:
    """The body and the appendices."""
    found: dict[Place, list[Section]] = {"body": [], "appendix": []}
    starts = [*(heading.start for heading in headings), len(rows)]
    if not (headings and is_introduction(headings[0].text)):  # what precedes one is left over from the title page
        opening = maker.sentences(_paragraphs(rows[: starts[0]], 0, body))
        if sum(not sentence.doubtful for sentence in opening) >= (LEAST_OPENING if headings else 1):
            found["body"].append(Section("", opening))
    for heading, place, end in zip(headings, places_of(headings, rows), starts[1:], strict=True):
        if place != "dropped":
            paragraphs = _paragraphs(rows[heading.end - bool(heading.run_in) : end], heading.run_in, body)
            text = maker.vocabulary.recase(without_note_mark(heading.text.rstrip(" :.")))
            text = text.capitalize() if is_standard_heading(text) and text[0].islower() else text
            label = heading.number.label if heading.number else None
            found[place].append(Section(text, maker.sentences(paragraphs), label, heading.level))
    return tuple(found["body"]), tuple(found["appendix"])


def _paragraphs(rows: Sequence[Row], run_in: int, body: Body) -> Iterator[Paragraph]:
    """A section's paragraphs, without back matter that has no heading of its own.

    `run_in` characters of the first row are the section's heading.
    """
    for paragraph in paragraphs_of(prose_of(rows, body), body):
        first = paragraph.rows[0]
        label = "" if paragraph.label_row else first.text[: paragraph.label].strip(" .:—–")
        if run_in and first is rows[0]:
            yield Paragraph(paragraph.rows, run_in)
        elif part_of(label) == "references" or FIRST_REFERENCE.match(" ".join(row.text for row in paragraph.rows[:4])):
            return
        elif not (STRAY_CAPTION.match(first.text) or is_back_matter(label)):
            yield paragraph
