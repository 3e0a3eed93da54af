"""Tell people's names from affiliations, addresses and marks in one line of a title page."""

from __future__ import annotations

import re
from dataclasses import replace

from slidesite.readers.pdf.line_text import WIDE_SCRIPT
from slidesite.readers.pdf.lines import make_line
from slidesite.readers.pdf.page import Line
from slidesite.readers.pdf.vocabulary import Vocabulary
from slidesite.text.scripts import RAISED

AFFILIATION = re.compile(
    r"(?i)univ(?:ersi|\.)|institu|\bdep(?:artment|t\b|artamento)|départ|school|college|facult|laborat|\blabs?\b|cent(?:er|re|ro)\b"
    r"|hospital|academy|research|\b(?:inc|ltd|corp|gmbh|llc|usa|uk|cnrs|inria|google|microsoft|ibm)\b|corporation|technolog|science"
    r"|engineering|division|\bgroup\b|\bclinic|ministry|foundation|politec|polytech|[eé]cole|hochschule|informati|comput|\bstreet\b"
    r"|\broad\b|\bavenue\b|campus|united (?:states|kingdom)|national|@|www\.|http|大学|研究|学部|会社|学院|センター"
)
DEGREE = re.compile(
    r"\b(?:Ph\.? ?D|M\.?D|M\.?Sc|B\.?Sc|MPH|DDS|DMD|MDS|BDS|MBBS|MBA|RN|DVM|Pharm\.?D|FRC\w+|MRC\w+|Dr|Prof)\b\.?(?! [A-Z][a-z]+$)"
    r"|\b(?:Dr|Prof)\b\.?|(?<=, )(?:MS|MA|BS|BA|Jr|Sr)\b\.?|\(?(?:(?:Senior|Student|Life|Graduate Student) )?(?:Member|Fellow),? IEEE\)?"
    r"|^(?i:by|authors?:) |\([^)]*\)|\S+@\S+|\bet al\b\.?"
)
SEPARATOR = re.compile(rf"(?i:\b(?:and|und|et)\b)|[,;&·•|/\d*∗⋆†‡§¶#♠♣♦♥♢♡◦⋄✉+\ufffd，、{RAISED}]|[\^_]\S*| [—–] ")
PARTICLES = frozenset(
    [
        "van",
        "von",
        "der",
        "den",
        "de",
        "del",
        "della",
        "di",
        "da",
        "do",
        "dos",
        "das",
        "du",
        "la",
        "le",
        "el",
        "al",
        "bin",
        "ben",
        "ter",
        "ten",
        "y",
        "e",
        "zu",
        "af",
        "op",
    ]
)
NAME_WORD = re.compile(r"(?:[a-z]{1,3}['’-])?[^\W\d_](?:[^\W\d_]|['’.-])*")
NO_NAME = frozenset(
    [
        "the",
        "of",
        "for",
        "in",
        "on",
        "with",
        "to",
        "from",
        "by",
        "at",
        "abstract",
        "introduction",
        "keywords",
        "received",
        "accepted",
        "published",
        "article",
        "author",
        "authors",
        "email",
        "january",
        "february",
        "march",
        "july",
        "september",
        "october",
        "november",
        "december",
        "open",
        "access",
    ]
)
LONGEST_NAME = 5  # words
NAME_GAP = 0.8  # ems


def names_in(line: Line, vocabulary: Vocabulary) -> list[str]:
    """The names in a line that consists of names, or opens with one; none for any other line."""
    return names_among(parts_of(line), vocabulary)


def names_among(parts: list[str], vocabulary: Vocabulary) -> list[str]:
    until = next((index for index, part in enumerate(parts) if AFFILIATION.search(part)), len(parts))
    names = [part for part in parts[:until] if _is_name(part, vocabulary)]
    others = [part for part in parts[:until] if part not in names and len(part) > 4]
    return names if len(others) <= len(names) / 2 else []


def parts_of(line: Line) -> list[str]:
    return split_parts(marked_text(line))


def marked_text(line: Line) -> str:
    """A line's text with a comma for each footnote mark and wide gap."""
    groups, right = [[line.spans[0]]], line.spans[0].x1
    for span in line.spans[1:]:
        if span.x0 - right > NAME_GAP * line.size and not WIDE_SCRIPT.search(span.text):
            groups.append([])
        groups[-1].append(span)
        right = span.x1
    if len(groups) == 1:
        return line.text
    return ", ".join(make_line([replace(span) for span in group]).text for group in groups)


def split_parts(text: str) -> list[str]:
    parts = (part.strip(" :-").lstrip(". ") for part in SEPARATOR.split(DEGREE.sub(",", text)))
    return [re.sub(r"(?<=[a-z]{2})\.$| [a-z]$", "", part) for part in parts if part]


def _is_name(text: str, vocabulary: Vocabulary) -> bool:
    if WIDE_SCRIPT.match(text):
        return bool(re.fullmatch(r"[\u3400-\u9fff々ぁ-ん ]{2,6}|[ァ-ー・ ]{4,16}", text))
    words = re.sub(r"\.(?=[^\W\d_])", ". ", text).split()
    proper = [word for word in words if word not in PARTICLES]
    if not 2 <= len(proper) <= LONGEST_NAME or not all(
        NAME_WORD.fullmatch(word) and not word.islower() for word in proper
    ):
        return False
    full = [word for word in proper if len(word.strip(".")) > 1 and "." not in word]
    if not full or any(word.lower() in NO_NAME for word in full):
        return False
    common = sum(len(word) > 3 and vocabulary.is_common(word) for word in full)
    return common < 2 and (common < len(full) or len(full) < len(proper))
