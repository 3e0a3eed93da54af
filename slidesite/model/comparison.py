"""The authors' own slides, and how a deck compares with them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Role = Literal["cover", "content", "step", "closing", "backup", "references", "hidden"]
"""A "step" is an animation step, or any slide that a later one repeats. A "closing" slide only gives thanks."""


@dataclass(frozen=True)
class AuthorSlide:
    """One slide of the authors' file. Speaker notes and the text of hidden slides are never read into it."""

    number: int
    title: str
    lines: tuple[str, ...] = ()
    role: Role = "content"
    has_notes: bool = False  # printed on its page, so that the file itself must not be published


@dataclass(frozen=True)
class AuthorSlides:
    slides: tuple[AuthorSlide, ...]

    @property
    def talk(self) -> tuple[AuthorSlide, ...]:
        return tuple(slide for slide in self.slides if slide.role == "content")

    @property
    def lines(self) -> list[str]:
        """The reference text for ROUGE and for training."""
        return [line for slide in self.talk for line in (slide.title, *slide.lines) if line]


@dataclass(frozen=True)
class Score:
    p: float
    r: float
    f: float


Rouge = dict[str, Score]
"""Keyed by rouge-1, rouge-2, rouge-l and rouge-su4."""


@dataclass(frozen=True)
class Aligned:
    """The section that one author slide presents."""

    slide: int
    title: str
    section: int | None  # index into Paper.sections


@dataclass(frozen=True)
class Result:
    """One method's deck, scored against the authors' slides."""

    method: str  # "edited" for a deck that a person edited
    words: int
    rouge: Rouge
    trained_on: bool = False  # its model saw this very pair


@dataclass(frozen=True)
class Share:
    """How many slides each talk gives to one top-level section."""

    number: str | None
    heading: str
    ours: int
    theirs: tuple[tuple[int, str], ...]  # the authors' slides: number and title


Marked = tuple[tuple[tuple[tuple[str, bool], ...], ...], ...]
"""A deck's slides, each as lines (the title first), each line as runs of (text, also in the other deck)."""


@dataclass(frozen=True)
class Comparison:
    results: tuple[Result, ...]  # the published deck first, then `lead` and the methods of `compare`
    words: int  # on the authors' slides
    shares: tuple[Share, ...] = ()
    # Only under publish_sources:
    ours: Marked = ()
    theirs: Marked = ()
