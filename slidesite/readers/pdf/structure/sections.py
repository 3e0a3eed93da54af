"""Cut the rows at the headings, and sort the sections into body, appendices and the back matter that is dropped."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from slidesite.model.paper import Section
from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.structure.candidates import Candidate
from slidesite.readers.pdf.structure.labels import is_back_matter, is_introduction, is_standard_heading
from slidesite.readers.pdf.structure.paragraphs import Paragraph, paragraphs_of
from slidesite.readers.pdf.structure.prose import prose_of
from slidesite.readers.pdf.structure.sentences import SentenceMaker
from slidesite.text.headings import part_of

Place = Literal["body", "appendix", "dropped"]
LEAST_OPENING = 3  # sound sentences; fewer before the first heading are left over from the title page
FIRST_REFERENCE = re.compile(r"(?:\[1\]|1\.) ?(?:[A-Z]\. ?|[A-Z][\w'’-]+,? [A-Z][A-Z.,])")
STRAY_CAPTION = re.compile(r"(?i:fig(?:ure|\.)|table) ?\d+(?::| ?\|| ?[.–—] [A-Z])")
LISTS = re.compile(
    r"(?i)(?:(?:table of )?contents|list of \w+|table des \w+|inhaltsverzeichnis|目次|abstract|résumé|nomenclature|ccs concepts|key ?words|highlights|graphical abstract|article info\w*)$"
)
NOTE_MARK = re.compile(r"(?:[ :.*∗†‡]|(?<=[a-z]{3})[¹²³⁴⁵⁶⁷⁸⁹⁰]+)+$")


def sections_of(
    rows: Sequence[Row], headings: list[Candidate], body: Body, maker: SentenceMaker
) -> tuple[tuple[Section, ...], tuple[Section, ...]]:
    """The body and the appendices."""
    found: dict[Place, list[Section]] = {"body": [], "appendix": []}
    starts = [heading.start for heading in headings] + [len(rows)]
    if not (headings and is_introduction(headings[0].text)):  # what precedes one is left over from the title page
        opening = maker.sentences(_paragraphs(rows[: starts[0]], None, body))
        if sum(not sentence.doubtful for sentence in opening) >= (LEAST_OPENING if headings else 1):
            found["body"].append(Section("", opening))
    for heading, place, end in zip(headings, _places(headings, rows), starts[1:], strict=True):
        if place != "dropped":
            sentences = maker.sentences(_paragraphs(rows[heading.end - bool(heading.run_in) : end], heading, body))
            text = maker.vocabulary.recase(NOTE_MARK.sub("", heading.text))
            text = text.capitalize() if is_standard_heading(text) and text[0].islower() else text
            found[place].append(Section(text, sentences, heading.number and heading.number.label, heading.level))
    return tuple(found["body"]), tuple(found["appendix"])


def _paragraphs(rows: Sequence[Row], heading: Candidate | None, body: Body) -> Iterator[Paragraph]:
    """A section's paragraphs, up to any back matter that has no heading of its own."""
    for paragraph in paragraphs_of(prose_of(rows, body), body):
        first = paragraph.rows[0]
        if heading and heading.run_in and first is rows[0]:
            paragraph.start, paragraph.label, paragraph.item = heading.run_in, 0, False
        elif STRAY_CAPTION.match(first.text):
            continue
        elif FIRST_REFERENCE.match(first.text):
            return
        elif paragraph.label and is_back_matter(first.text[: paragraph.label].strip(" .:—–")):
            if part_of(first.text[: paragraph.label].strip(" .:—–")) == "references":
                return
            continue
        yield paragraph


def _places(headings: list[Candidate], rows: Sequence[Row]) -> Iterator[Place]:
    last_numbered = max(
        (h.start for h in headings if h.number and h.number.kind in ("arabic", "roman") and not _is_appendix(h, rows)),
        default=0,
    )
    last_standard = max(
        (h.start for h in headings if h.level == 1 and part_of(h.text) in ("results", "discussion", "conclusion")),
        default=0,
    )
    first_references = min((h.start for h in headings if part_of(h.text) == "references"), default=len(rows))
    body_until = last_numbered or min(last_standard, first_references)
    stage: Place = "body"
    dropped_level = 0
    for heading in headings:
        inside = heading.start < body_until
        part = part_of(heading.text)
        # "Ethics approval" or "Data availability" may be a part of the methods.
        back = is_back_matter(heading.text) and not (inside and heading.level > 1 and part != "references")
        if back or LISTS.match(heading.text):
            dropped_level = heading.level if not inside or part == "references" else 9
            stage = "appendix" if part == "references" and not inside else stage
            yield "dropped"
        elif dropped_level and heading.level > dropped_level and not heading.number and not _is_appendix(heading, rows):
            yield "dropped"
        else:
            dropped_level = 0
            if not inside and _is_appendix(heading, rows):
                stage = "appendix"
            elif (
                heading.level == 1
                and not last_numbered
                and re.fullmatch(r"(?i)(online |materials and )?methods", heading.text)
            ):
                stage = "body"  # some journals print them after the references
            yield stage


def _is_appendix(heading: Candidate, rows: Sequence[Row]) -> bool:
    lettered = (
        heading.number is not None and heading.number.kind == "letter" and heading.level == len(heading.number.parts)
    )
    return lettered or part_of(rows[heading.start].text) == "appendix"
