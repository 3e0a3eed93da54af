"""Tell people's names from affiliations, addresses and marks in one line of a title page."""

from __future__ import annotations

import math
import re
from dataclasses import replace

from slidesite.readers.pdf.line_text import WIDE_SCRIPT
from slidesite.readers.pdf.lines import make_line
from slidesite.readers.pdf.page import Line, Span
from slidesite.readers.pdf.vocabulary import Vocabulary
from slidesite.text.scripts import RAISED

AFFILIATION = re.compile(
    r"(?i)univ(?:ersi|\.)|institu|\bdep(?:artment|t\b|artamento)|départ|\bschool\b|college|facult|laborat|\blabs?\b"
    r"|\bcent(?:er|re|ro)\b|hospital|academy|research|\b(?:inc|ltd|corp|gmbh|llc|usa|uk)\b|corporation|technolog"
    r"|\b(?:cnrs|inria|google|microsoft|ibm)\b|science|engineering|division|\bgroup\b|\bclinic|ministry|foundation"
    r"|politec|polytech|[eé]cole|hochschule|informati|comput|\bstreet\b|\broad\b|\bavenue\b|campus|national"
    r"|united (?:states|kingdom)|professor|lecturer|\bstudent|@|www\.|http|大学|研究|学部|会社|学院|センター"
)
# Degrees, ranks, addresses and asides, between names.
ASIDE = re.compile(
    r"\b(?:Ph\.? ?D|M\.?D|[BM]\.?(?:Sc|Phil|Tech|Pharm)|MPH|[BDM]DS|DMD|MBBS|MBA|RN"
    r"|DVM|Pharm\.?D|[FM]RC[A-Z]\w*)\b\.?(?! [A-Z][a-z]+\b)"
    r"|\b(?:Dr|Prof)\b\.?|(?<=, )(?:[BM]\.?[AS]|Jr|Sr)\b\.?(?! [A-Z][a-z]+\b)"
    r"|(?:(?:Senior|Student|Life|Graduate Student) )?(?:Member|Fellow),? IEEE"
    r"|^(?i:by|authors?:) |\([^)]*\)|\S+@\S+|\bet al\b\.?"
)
SEPARATOR = re.compile(rf"(?i:\b(?:and|und|et)\b)|[,;&·•|/\d*∗⋆†‡§¶#♠♣♦♥♢♡◦⋄✉+\ufffd，、{RAISED}]|[\^_]\S*| [—–] ")
PARTICLE = re.compile("v[ao]n|de[lnr]?|della|d[iu]|d[ao]s?|l[ae]|[ae]l|b[ei]n|te[nr]|[ye]|zu|af|op")
NAME_WORD = re.compile(r"(?:[a-z]{1,3}['’-])?[^\W\d_](?:[^\W\d_]|['’.-])*")
NO_NAME = re.compile(
    "the|of|for|on|with|from|by|at|abstract|introduction|keywords|received|accepted|published|article|anonymous|email"
    "|january|february|march|july|september|october|november|december|open|access|corresponding"
)
SMALL_WORDS = re.compile("[A-Z][a-z]{3}")
LONGEST_NAME = 5  # words
NAME_GAP = 0.8  # ems


def names_in(line: Line, vocabulary: Vocabulary) -> list[str]:
    """The names in a line that consists of names, or opens with one; none for any other line."""
    return names_among(parts_of(line), vocabulary)


def names_among(parts: list[str], vocabulary: Vocabulary) -> list[str]:
    until = next((index for index, part in enumerate(parts) if AFFILIATION.search(part)), len(parts))
    names = [part for part in parts[:until] if _is_name(part, vocabulary)]
    others = [part for part in parts[:until] if part not in names and len(part) > 4 and not _is_degree(part)]
    return names if len(others) <= len(names) / 2 else []


def parts_of(line: Line) -> list[str]:
    return split_parts(marked_text(line))


def marked_text(line: Line) -> str:
    """A line's text with a comma for each wide gap, and for each affiliation in smaller type."""
    size = next((span.size for span in line.spans if span.is_worded and span.size >= line.size), line.size)
    groups: list[list[Span]] = []
    right = -math.inf
    for span in line.spans:
        if span.size < 0.9 * size and SMALL_WORDS.search(span.text):
            continue
        if not groups or (span.x0 - right > NAME_GAP * line.size and not WIDE_SCRIPT.search(span.text)):
            groups.append([])
        groups[-1].append(span)
        right = span.x1
    if groups == [line.spans]:
        return line.text
    return ", ".join(make_line([replace(span) for span in group]).text for group in groups)


def split_parts(text: str) -> list[str]:
    parts = (part.strip(" :-").lstrip(". ") for part in SEPARATOR.split(ASIDE.sub(",", text)))
    return [re.sub(r"(?<=[a-z]{2})\.$| [a-z]$", "", part) for part in parts if part]


def _is_degree(text: str) -> bool:
    return " " not in text and len(text) < 9 and sum(map(str.isupper, text)) > 1


def _is_name(text: str, vocabulary: Vocabulary) -> bool:
    if WIDE_SCRIPT.match(text):
        return bool(re.fullmatch(r"[\u3400-\u9fff々ぁ-ん ]{2,6}|[ァ-ー・ ]{4,16}", text))
    words = re.sub(r"\.(?=[^\W\d_])", ". ", text).split()
    proper = [word for word in words if not PARTICLE.fullmatch(word)]
    if not 2 <= len(proper) <= LONGEST_NAME or not all(
        NAME_WORD.fullmatch(word) and not word.islower() for word in proper
    ):
        return False
    full = [word for word in proper if len(word.strip(".")) > 1 and "." not in word]
    if not full or any(NO_NAME.fullmatch(word.lower()) for word in full):
        return False
    common = sum(len(word) > 3 and vocabulary.is_common(word) for word in full)
    return common < 2 and (common < len(full) or len(full) < len(proper))
