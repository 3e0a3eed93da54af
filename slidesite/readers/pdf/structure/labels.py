"""Words and marks that label a piece of a paper: standard headings, back matter, the abstract and its parts."""

from __future__ import annotations

import re

from slidesite.text.headings import part_of
from slidesite.text.scripts import RAISED

STOP = re.compile(rf"[.!?:。．！？][)\]”’\"'」）]*(?: ?[{RAISED},–*†‡]+| ?\^?[\[(][\d,–\- ]+[\])])?$")
NOTE_MARK = re.compile(rf"(?:[ *∗⋆†‡§¶☆★✩\ufffd]|\^\W|\^\(\W+\)|(?<=[a-z]{{3}})[{RAISED}][{RAISED},]*){{1,6}}$")
STANDARD = re.compile(
    r"(?i)(?:introduction|background|(?:(?:materials?|patients|subjects) (?:and|&) )?methods?|methodology|results?"
    r"|(?:results and )?discussions?|conclusions?|related works?|experiments|case report|references|bibliography"
    r"|acknowledge?ments?|literature cited|appendix|einleitung|literatur|références|はじめに|参考文献|謝辞)[.:]?$"
)
INTRODUCTION = re.compile(r"(?i)introduction|einleitung|はじめに|序論|まえがき")
# Statements at the end of a paper, beyond those that `part_of` knows from papers and talks alike.
STATEMENT = re.compile(
    r"(?i)(?:(?:informed |patient )?consent(?: (?:for|to|statement).*)?|institutional review.*|ethics? decl.*"
    r"|ethic(?:s|al) approval(?: and.*)?|compliance with ethic.*|data (?:accessibility|sharing.*|archiving.*)"
    r"|(?:sources? of )?(?:funding|support)(?:/support| sources?)?|author (?:details|disclosure.*|notes?|biograph.*)"
    r"|contributors?|contributions of authors|(?:foot|end)? ?notes|about the authors?|biograph(?:y|ies)|correspondence"
    r"|declarations? of .*|(?:financial )?disclosure.*|(?:list of )?abbreviations.*|copyright|peer review.*|grants"
    r"|how to cite.*|cite this.*|(?:electronic )?supplement(?:ary|al) (?:data|information|materials?)|additional files?"
    r"|supporting information|received|accepted|artifact availability|competing financial interests?|open access"
    r"|orcid.*|provenance and peer review)[.:]?$"
)
ABSTRACT = re.compile(
    r"(?:(?=[A-Z])(?i:a ?b ?s ?t ?r ?a ?c ?t|r[ée]sum[ée]|resumen|zusammenfassung|kurzfassung)|a ?b ?s ?t ?r ?a ?c ?t$"
    r"|(?:S(?i:ummary|ynopsis)|s u m m a r y|S U M M A R Y)(?=$|[.:]))(?:\s*[.:：—–|-]+\s*|$| (?![a-z]))"
    r"|(?:概 ?要|あらまし|要 ?旨|摘 ?要|アブストラクト)[ :：]*"
)
# The label of a part of a structured abstract.
PART = re.compile(
    r"(?i)(?:background|context|introduction|purpose|aims?|objectives?(?:\(s\))?|(?:study )?design|settings?"
    r"|participants|(?:materials?|patients|subjects) (?:and|&) methods?|methods?|methodology|(?:principal )?findings"
    r"|results?|discussion|conclusions?|interpretation|(?:clinical )?significance|trial registration|motivation"
    r"|availability|importance)(?:(?: and | & |/| of the )\w+(?: \w+)?)?(?: ?[:.—–] ?|$)"
)


def ends_sentence(text: str) -> bool:
    return bool(STOP.search(text[-24:]))


def without_note_mark(text: str) -> str:
    """A title or heading without the mark of a footnote."""
    return NOTE_MARK.sub("", text)


def is_standard_heading(text: str) -> bool:
    return bool(STANDARD.match(text))


def is_introduction(heading: str) -> bool:
    return bool(INTRODUCTION.match(heading))


def is_back_matter(heading: str) -> bool:
    return part_of(heading.rstrip(".:")) in ("back", "references") or bool(STATEMENT.match(heading))
