"""A deck, generated or edited, before it is written in any format."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from slidesite.model.paper import Box, Figure, FigureKind, Panel, Paper

MARKDOWN_VERSION = 1
"""Of an edited deck's file. Every release reads all earlier versions."""

DRAFT_NOTICE = "Automatic draft, made from the paper and not checked by its authors"


@dataclass(frozen=True)
class Source:
    """The sentence that a bullet came from."""

    text: str
    page: int | None = None
    section: str = ""

    @classmethod
    def of(cls, paper: Paper, index: int) -> Source:
        sentence, at = paper.sentences[index], paper.section_of[index]
        if at is None:
            return cls(sentence.text, sentence.page, "Abstract")
        section = paper.sections[at]
        return cls(sentence.text, sentence.page, f"{section.number or ''} {section.heading}".strip())


@dataclass(frozen=True)
class Mark:
    """A stretch of text that a person styled in an edited deck."""

    start: int
    end: int
    style: Literal["strong", "em", "code", "s", "link"]
    href: str = ""  # http, https or mailto only


@dataclass(frozen=True)
class Bullet:
    text: str
    level: int = 0
    source: Source | None = None  # None where a person wrote it
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Crop:
    """The part of the paper's PDF that a visual shows."""

    page: int
    box: Box
    rotation: int = 0


@dataclass(frozen=True)
class Visual:
    kind: FigureKind
    label: str  # "3", or "3a" for one panel; "" for an author's own picture
    caption: str  # as shown
    image: str  # its file's name, beside the deck
    width: float  # upright, in points
    height: float
    alt: str = ""
    crop: Crop | None = None  # None for an author's own picture

    @property
    def name(self) -> str:
        """As the paper calls it: "Figure 3a", or "Scheme 1" where the label names its own series."""
        return self.label if " " in self.label else f"{self.kind.capitalize()} {self.label}".strip()

    @classmethod
    def of(cls, figure: Figure, caption: str, panel: Panel | None = None) -> Visual:
        """A figure that has a box, or one of its panels."""
        box = panel.box if panel else figure.box
        assert box and figure.page
        label = figure.label + (panel.label if panel else "")
        width, height = box[2] - box[0], box[3] - box[1]
        if figure.rotation % 180:
            width, height = height, width
        name = "".join(c if c.isascii() and c.isalnum() else "-" for c in label.lower())
        alt = (panel and panel.caption) or figure.caption or f"{figure.kind.capitalize()} {label}"
        crop = Crop(figure.page, box, figure.rotation)
        return cls(figure.kind, label, caption, f"{figure.kind}-{name}.webp", width, height, alt, crop)


@dataclass(frozen=True)
class Slide:
    title: str
    bullets: tuple[Bullet, ...] = ()  # on a title slide, the authors' names
    figures: tuple[Visual, ...] = ()
    notes: str = ""  # plain text, a paragraph a line
    kind: Literal["title", "outline", "content", "closing"] = "content"
    seconds: int = 0  # speaking time; 0 where none is planned
    section: int | None = None  # index of the section that it presents
    title_marks: tuple[Mark, ...] = ()

    @property
    def lines(self) -> list[str]:
        """All the text that it shows."""
        captions = (figure.caption for figure in self.figures if figure.caption)
        return [self.title, *(bullet.text for bullet in self.bullets), *captions]


@dataclass(frozen=True)
class Deck:
    slides: tuple[Slide, ...]  # the title slide first
    method: str = "talk"
    language: str = "en"
    edited: bool = False

    @property
    def title(self) -> str:
        return self.slides[0].title

    @property
    def lines(self) -> list[str]:
        """The text that counts towards length and ROUGE: all but the title slide."""
        return [line for slide in self.slides if slide.kind != "title" for line in slide.lines]


def title_slide(title: str, authors: tuple[str, ...]) -> Slide:
    return Slide(title, tuple(Bullet(name) for name in authors), kind="title")
