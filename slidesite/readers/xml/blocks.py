"""What TEI and JATS have in common: a paper as a flat run of headings, paragraphs, formulas and figures."""

from __future__ import annotations

import re
from dataclasses import dataclass

from slidesite.model.paper import Figure, FigureKind
from slidesite.readers.labels import NUMBER, SUPPLEMENT, WORD, name_of

NAME = re.compile(rf"(?:({SUPPLEMENT})\s*)?({WORD})\.?\s*({NUMBER})\s*[.:|–—]?\s*", re.IGNORECASE)
NUMBERED = re.compile(r"(\d{1,2}(?:\.\d{1,2})*|[IVX]{1,4}(?=\.))\.?\s+(?=[^\W\d])")


@dataclass(frozen=True)
class Heading:
    text: str
    number: str | None = None
    level: int = 1


@dataclass(frozen=True)
class Paragraph:
    text: str
    item: bool = False


@dataclass(frozen=True)
class Formula:
    """A display formula, which interrupts the text around it."""

    label: str = ""


Block = Heading | Paragraph | Formula | Figure


@dataclass(frozen=True)
class Document:
    title: str
    authors: list[str]
    doi: str
    abstract: list[Block]
    body: list[Block]
    back: list[Block]  # appendices, and acknowledgements and the like, which are left out
    floats: list[Figure]  # those whose place in the text is unknown


def numbered(text: str, label: str) -> tuple[str, str | None]:
    """A heading's words and number, whether the number is marked up or typed before the words."""
    if label.strip(" ."):
        return text, label.strip(" .")
    typed = NUMBERED.match(text)
    return (text[typed.end() :], typed[1]) if typed else (text, None)


def named_figure(name: str, caption: str, kind: FigureKind) -> Figure | None:
    """A float from its printed name ("Fig. 2") and caption, either of which may hold the other. None if unnamed."""
    opening = NAME.match(caption)
    match = opening or NAME.match(name)
    if match and "supplement" in match.string[match.end() : match.end() + 20].lower():
        return None  # "Figure 1—figure supplement 2" is not Figure 1
    if match:
        kind, label = name_of(match[2], match[3], match[1])
        return Figure(kind, label, caption[opening.end() :] if opening else caption)
    bare = re.fullmatch(rf"\W*({NUMBER})\W*", name)
    return Figure(kind, bare[1], caption) if bare else None
