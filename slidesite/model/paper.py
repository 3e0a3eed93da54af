"""A paper as it was read. Pages count from 1, and are None without a PDF."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Box = tuple[float, float, float, float]
"""x0, y0, x1, y1, in points from the top left of the page as a viewer shows it."""

FigureKind = Literal["figure", "table", "equation", "algorithm"]


@dataclass(frozen=True)
class Sentence:
    text: str
    page: int | None = None  # where it starts
    box: Box | None = None  # its part on that page
    paragraph: int = 0  # equal within one paragraph or list item, and rising through the paper
    item: bool = False  # part of a list item
    doubtful: bool = False  # symbols may be misread, or a formula cuts it off: not fit for a slide


@dataclass(frozen=True)
class Section:
    """A heading and the sentences up to the next heading of any level. An untitled opening has heading ''."""

    heading: str
    sentences: tuple[Sentence, ...] = ()
    number: str | None = None
    level: int = 1


@dataclass(frozen=True)
class Panel:
    label: str  # "a"
    box: Box
    caption: str = ""
    cited_by: tuple[int, ...] = ()  # indices into Paper.sentences of those that name this very panel


@dataclass(frozen=True)
class Figure:
    kind: FigureKind
    label: str  # as printed: "3", "IV", "S2"
    caption: str = ""  # without "Figure 3:"
    page: int | None = None
    box: Box | None = None  # without the caption
    cited_by: tuple[int, ...] = ()  # indices into Paper.sentences
    after: int | None = None  # index of the last sentence before it in reading order
    panels: tuple[Panel, ...] = ()
    text_size: float | None = None  # typical size of its lettering, in points; None where it has no text layer
    rotation: int = 0  # degrees clockwise that set the crop upright


@dataclass(frozen=True)
class Paper:
    title: str
    authors: tuple[str, ...] = ()
    abstract: tuple[Sentence, ...] = ()
    sections: tuple[Section, ...] = ()  # the body: no references, acknowledgements or appendices
    figures: tuple[Figure, ...] = ()
    appendices: tuple[Section, ...] = ()
    language: str = "en"
    doi: str | None = None

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """The abstract, then the body. A sentence is identified by its index here."""
        return self.abstract + tuple(sentence for section in self.sections for sentence in section.sentences)

    @cached_property
    def section_of(self) -> tuple[int | None, ...]:
        """For each sentence, its section's index, or None in the abstract."""
        body = (index for index, section in enumerate(self.sections) for _ in section.sentences)
        return (*(None for _ in self.abstract), *body)

    @cached_property
    def top_of(self) -> tuple[int, ...]:
        """For each section, the index of the top-level section that holds it."""
        tops: list[int] = []
        for index, section in enumerate(self.sections):
            tops.append(tops[-1] if tops and section.level > self.sections[tops[-1]].level else index)
        return tuple(tops)
