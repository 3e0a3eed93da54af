"""Words that label a piece of a paper: standard headings, back matter, and the parts of an abstract."""

from __future__ import annotations

import re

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


def ends_sentence(text: str) -> bool:
    return bool(STOP.search(text[-24:]))


def is_standard_heading(text: str) -> bool:
    return bool(STANDARD.match(text))


def is_introduction(heading: str) -> bool:
    return bool(re.match(r"(?i)introduction|einleitung|はじめに|序論|まえがき", heading))


def is_back_matter(heading: str) -> bool:
    return part_of(heading.rstrip(".:")) in ("back", "references") or bool(STATEMENT.match(heading))
