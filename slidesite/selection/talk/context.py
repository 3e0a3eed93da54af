"""Whether a sentence still says what the paper says once its paragraph is gone."""

from __future__ import annotations

import re

from slidesite.model.paper import Paper
from slidesite.selection.talk import standalone
from slidesite.selection.talk.asides import CITES
from slidesite.text.story import REPORTS, Part
from slidesite.text.words import terms

REACH = 6  # sentences over which a supposition or a setting holds, within a paragraph

_WE = re.compile(r"\b(?:[Ww]e|[Oo]urs?|I|(?:[Tt]his|present|current) (?:paper|study|work))\b")
_OTHERS = re.compile(
    r"\b(?:(?:[Pp]revious|[Pp]rior|[Ee]arlier|[Rr]ecent|[Oo]ther|[Aa]nother|[Ss]everal|[Mm]any|[Ss]ome|[Tt]heir|[Aa]) "
    r"(?:\w+ )?(?:works?|stud(?:y|ies)|reports?|authors|research\w*)|ha(?:s|ve) been (?:shown|reported|found)|"
    r"[Ss]tudies|[Rr]esearch ha[sd]|[Tt]he authors|in (?:their|his|her) study|[Tt]hey (?:\w+ed|found))\b"
)
_EARLIER = re.compile(r"\b(?:previous|earlier|prior) (?:work|stud|paper|report)|\bpreviously\b")
_CITED_SUBJECT = re.compile(
    r"(?:\S+ ){1,5}(?:\[\d[^\]]*\]|\((?:19|20)\d\d\)) (?:\w+ly |also )?(?:present|propose|use|introduce)"
)
_PROPOSED = re.compile(r"The (?:proposed|\w+ proposed)\b")
_SUPPOSES = re.compile(r"(?:For \w+, )?(?:[Ll]et|[Ss]uppose|[Aa]ssume|[Cc]onsider|[Ii]magine|Proof)\b")
_NARROWS = re.compile(r"(?:This|These|It|However|But|Unfortunately)\b.{0,50}\b(?:only|not (?:true|the case|hold))\b")
_SETTING = re.compile(
    r"(?:\w+, )?(?:[Oo]n|[Ff]or|[Ww]ith|[Uu]nder|[Ii]n the case of) "
    r"(?!example|instance|the (?:one|other|contrary)|average|this|these|each|comparison|respect|regard)([^,]{3,60}),"
)
_MEASURED = re.compile(r"\d\.\d|\d ?(?:%|×|x\b|times)|\bno (?:\w+ )?(?:significant|difference)")


def survives_alone(paper: Paper, index: int, part: Part) -> bool:
    sentence = paper.sentences[index]
    before, after = (
        [other.text for other in others if other.paragraph == sentence.paragraph]
        for others in (paper.sentences[max(index - REACH, 0) : index], paper.sentences[index + 1 : index + 2])
    )
    is_supposed = any(map(_SUPPOSES.match, (*before, sentence.text)))
    is_narrowed = part not in ("problem", "related") and any(map(_NARROWS.match, after))
    return standalone.is_usable(sentence) and not (
        is_supposed or is_narrowed or _is_borrowed(sentence.text, before, part) or _loses_setting(sentence.text, before)
    )


def _is_borrowed(text: str, before: list[str], part: Part) -> bool:
    """Without its citation, another paper's finding or method would read as this one's."""
    if part in ("results", "discussion") and any(_EARLIER.search(last) and _WE.search(last) for last in before[-1:]):
        return True
    if _PROPOSED.match(text) and any(map(CITES.search, before[-2:])) and not any(map(_WE.search, before[-2:])):
        return True
    if _WE.search(text):
        return False
    if part == "method":
        return any(map(_CITED_SUBJECT.match, before[-3:])) and not any(map(_WE.search, before[-3:]))
    told = [text, *(last for last in before[-1:] if part == "discussion" and not _WE.search(last))]
    return part in REPORTS and any(CITES.search(one) or _OTHERS.search(one) for one in told)


def _loses_setting(text: str, before: list[str]) -> bool:
    """After "On corpus A, ...", a number holds for that corpus alone."""
    if not _MEASURED.search(text) or _SETTING.match(text):
        return False
    settings = [match[1] for match in map(_SETTING.match, before) if match]
    return bool(settings) and set(terms(settings[-1])).isdisjoint(terms(text))
