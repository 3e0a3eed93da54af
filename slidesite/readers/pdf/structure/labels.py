"""Words and type that label a piece of text: standard headings, and the lead-ins that open paragraphs."""

from __future__ import annotations

import re
from collections.abc import Iterator

from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.lines import WIDE_SCRIPT
from slidesite.readers.pdf.page import Font, Span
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
# The label of a part of a structured abstract.
PART = re.compile(
    r"(?i)(?:background|context|introduction|purpose|aims?|objectives?(?:\(s\))?|(?:study )?design|settings?|participants"
    r"|(?:materials?|patients|subjects) (?:and|&) methods?|methods?|methodology|(?:principal )?findings|results?|discussion"
    r"|conclusions?|interpretation|(?:clinical )?significance|trial registration|motivation|availability|importance)"
    r"(?:(?: and | & |/| of the )\w+(?: \w+)?)?(?: ?[:.—–] ?|$)"
)
SHORTEST_LABEL = 3  # characters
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
    label: Font | None = None
    for index, start in _worded_spans(spans, skip) if len(spans) > 1 else ():
        span = spans[index]
        if label is None:
            if span.font != body.font and (span.font.bold or not WIDE_SCRIPT.search(row.text)):
                label = span.font
            elif not (skip and _is_symbol(span.text)):
                return 0
        elif (
            span.font != label
            and not span.font.bold
            and (span.font == body.font or label.bold or label.italic or PART.match(row.text[:start]))
        ):
            quad = span.x0 - spans[index - 1].x1 > QUAD * span.size
            at = _place_of(span, start, row.text)
            if at - skip > SHORTEST_LABEL and _is_closed(row.text[skip:at].rstrip(), row.text[at:], label, quad):
                return at
            if not (label.italic or span.font.italic or span.font.mono or _is_symbol(span.text)):
                return 0
    return 0


def _worded_spans(spans: list[Span], skip: int) -> Iterator[tuple[int, int]]:
    """The index of each span with words in it, and about where it starts in the row's text."""
    start = 0
    for index, span in enumerate(spans):
        if start + len(span.text) > skip and not span.font.math and any(map(str.isalpha, span.text)):
            yield index, start
        start += len(span.text)


def _is_symbol(text: str) -> bool:
    """A name in a formula, which keeps the body's type inside a heading."""
    return len(text.strip()) <= 4 and not text.islower()


def _place_of(span: Span, near: int, text: str) -> int:
    """Scripts and accents make a row's text a little longer or shorter than its spans."""
    opening = span.text.lstrip(" .:—–")[:3]
    places = sorted(range(max(0, near - 4), near + 8), key=lambda at: abs(at - near - 1))
    return next((at for at in places if text.startswith(opening, at)), 0)


def _is_closed(label: str, rest: str, font: Font, quad: bool) -> bool:
    """Whether words in other type are a label, rather than the start of the sentence."""
    if label.endswith((":", "：")):
        return True
    if rest[0].islower() or label.endswith((" al.", ",")):
        return False
    unmarked = rest[0].isupper() and (PART.fullmatch(label) or (font.bold and len(label.split()) > 2))
    return label.endswith((".", "—", "–", "?")) or quad or bool(unmarked)
