"""Sort a paper's headings into body, appendices, and the lists and back matter that are dropped."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.structure.candidates import Candidate
from slidesite.readers.pdf.structure.labels import is_back_matter
from slidesite.text.headings import part_of

Place = Literal["body", "appendix", "dropped"]
FRONT_MATTER = re.compile(
    r"(?i)(?:(?:table of )?contents|list of \w+|table des \w+|inhaltsverzeichnis|目次|abstract|résumé|nomenclature"
    r"|ccs concepts|key ?words|highlights|graphical abstract|article info\w*)$"
)
LATE_METHODS = re.compile(r"(?i)(?:online |materials and )?methods$")  # some journals print them after the references


def places_of(headings: list[Candidate], rows: Sequence[Row]) -> Iterator[Place]:
    body_until = _last_of_body(headings, rows)
    stage: Place = "body"
    dropped: Candidate | None = None  # whose subsections go with it
    for heading in headings:
        inside, is_references = heading.start < body_until, part_of(heading.text) == "references"
        # "Ethics approval" or "Data availability" may be a part of the methods.
        if (
            is_references
            or FRONT_MATTER.match(heading.text)
            or (is_back_matter(heading.text) and not (inside and heading.level > 1))
        ):
            dropped = heading if is_references or not inside else None
            stage = "appendix" if is_references and not inside else stage
            yield "dropped"
        elif dropped and heading.level > dropped.level and not heading.number and not _is_appendix(heading, rows):
            yield "dropped"
        else:
            dropped = None
            if not inside and _is_appendix(heading, rows):
                stage = "appendix"
            elif heading.level == 1 and not heading.number and LATE_METHODS.match(heading.text):
                stage = "body"
            yield stage


def _last_of_body(headings: list[Candidate], rows: Sequence[Row]) -> int:
    """The row of the last heading that is surely the body's."""
    numbered = [
        h
        for h in headings
        if h.number
        and h.number.kind in ("arabic", "roman")
        and h.level == len(h.number.parts)
        and not _is_appendix(h, rows)
    ]
    if numbered:
        return numbered[-1].start
    references = min((h.start for h in headings if part_of(h.text) == "references"), default=len(rows))
    closing = [h for h in headings if h.level == 1 and part_of(h.text) in ("results", "discussion", "conclusion")]
    return min(closing[-1].start, references) if closing else 0


def _is_appendix(heading: Candidate, rows: Sequence[Row]) -> bool:
    number = heading.number
    lettered = number is not None and number.kind == "letter" and heading.level == len(number.parts)
    return lettered or part_of(rows[heading.start].text) == "appendix"
