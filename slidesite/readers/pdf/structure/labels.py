"""Words and type that label a piece of text: standard headings, and the lead-ins that open paragraphs."""

from __future__ import annotations

import re

from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.lines import WIDE_SCRIPT
from slidesite.text.headings import part_of
from slidesite.text.scripts import RAISED

STOP = re.compile(rf"[.!?:。．！？][)\]”’\"'」）]*(?: ?[{RAISED},–*†‡]+| ?[\[(][\d,–\- ]+[\])])?$")
STANDARD = re.compile(
    r"(?i)(?:introduction|background|(?:(?:materials?|patients|subjects) (?:and|&) )?methods?|methodology|results?"
    r"|(?:results and )?discussions?|conclusions?|related works?|experiments|case report|references|bibliography"
    r"|acknowledge?ments?|literature cited|appendix|einleitung|literatur|références|はじめに|参考文献|謝辞)[.:]?$"
)
# Statements at the end of a paper that `part_of` does not know, or that no talk's slide would be called.
STATEMENT = re.compile(
    r"(?i)(?:(?:informed )?consent(?: (?:for|to|statement).*)?|(?:institutional review|ethics? (?:approval and|decl)).*"
    r"|ethic(?:s|al) approval|compliance with ethic.*|data (?:accessibility|sharing.*|archiving.*)|open access|orcid.*"
    r"|(?:sources? of )?(?:funding|support)(?:/support| sources?)?|author (?:details|disclosure.*|notes?|biograph.*)"
    r"|contributors?|contributions of authors|(?:foot|end) ?notes|about the authors?|biograph(?:y|ies)|correspondence"
    r"|declarations? of .*|(?:financial )?disclosure.*|(?:list of )?abbreviations.*|copyright|peer review.*|grants"
    r"|how to cite.*|cite this.*|(?:electronic )?supplement(?:ary|al) (?:data|information|materials?)|additional files?"
    r"|\(?acknowledge?ments?\)?|notes|supporting information|received|accepted|artifact availability|competing financial interests?)[.:]?$"
)
QUAD = 0.75  # ems of space that part a heading from the paragraph that it opens


def is_standard_heading(text: str) -> bool:
    return bool(STANDARD.match(text))


def is_introduction(heading: str) -> bool:
    return bool(re.match(r"(?i)introduction|einleitung|はじめに|序論|まえがき", heading))


def is_back_matter(heading: str) -> bool:
    return part_of(heading.rstrip(".:")) in ("back", "references") or bool(STATEMENT.match(heading))


def lead_in(row: Row, body: Body, skip: int = 0) -> int:
    """Where the paragraph begins, if the row opens with a label in other type, as in "Data. We use ..."; else 0.

    `skip` characters at the start, a number, may be in any type.
    """
    spans = row.line.spans
    if len(spans) < 2:
        return 0
    seen, label = 0, None
    for index, span in enumerate(spans):
        if seen + len(span.text) > skip and not span.font.math and any(map(str.isalpha, span.text)):
            if label is None:
                if span.font != body.font and (span.font.bold or not WIDE_SCRIPT.search(row.text)):
                    label = span.font
                elif not (skip and _is_symbol(span.text)):
                    return 0
            elif span.font != label and not span.font.bold and (span.font == body.font or label.bold or label.italic):
                quad = span.x0 - spans[index - 1].x1 > QUAD * span.size and (label.bold or skip > 0 or label.italic)
                if found := _label_end(row.text, span.text, seen, skip, quad):
                    return found
                if not (label.italic or span.font.italic or span.font.mono or _is_symbol(span.text)):
                    return 0
        seen += len(span.text)
    return 0


def _is_symbol(text: str) -> bool:
    """A name in a formula, which keeps the body's type inside a heading."""
    return len(text.strip()) <= 4 and not text.islower()


def _label_end(text: str, following: str, near: int, skip: int, quad: bool) -> int:
    opening = following.lstrip(" .:—–")[:3]
    places = sorted(range(max(skip + 1, near - 4), near + 8), key=lambda at: abs(at - near - 1))
    at = next((at for at in places if opening and text.startswith(opening, at)), None)
    if at is None:
        return 0
    closed = text[:at].rstrip().endswith((".", ":", "：", "—", "–", "?")) and not text[:at].rstrip().endswith(" al.")
    starts_anew = not opening[0].islower() or text[:at].rstrip().endswith(":")
    return at if (closed or quad) and starts_anew and at - skip > 3 else 0
