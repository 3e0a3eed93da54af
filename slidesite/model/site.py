"""What a build returns: the hosts write its files and log its problems."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from slidesite.errors import Problem
from slidesite.model.comparison import Comparison

Files = Mapping[str, bytes | Path]
"""Contents by POSIX path in the site. A Path is a file to copy, so that no process holds every picture."""

Progress = Callable[[int, int, str], None]
"""Told the papers done, the papers to do and the last one's name; first with none done."""


@dataclass(frozen=True)
class Metadata:
    title: str
    authors: tuple[str, ...] = ()
    abstract: str = ""
    venue: str = ""
    year: int | None = None
    doi: str = ""
    url: str = ""  # http or https only
    tags: tuple[str, ...] = ()
    bibtex: str = ""  # the citation, from the lab's own entry where there is one
    language: str = "en"


@dataclass(frozen=True)
class Entry:
    """One paper of the site. Its files lie in `folder`: deck.html, deck.json, pictures and downloads."""

    source: str  # path in the papers folder; for reports, never for pages
    slug: str  # from that path alone: lower-case ASCII letters, digits, "-" and "/"
    metadata: Metadata
    slides: int
    words: int
    method: str
    edited: bool = False
    draft: bool = False
    picture: str | None = None  # file name of the picture for its card
    picture_alt: str = ""
    downloads: Mapping[str, str] = field(default_factory=dict)  # label: file name; other methods' decks too
    comparison: Comparison | None = None
    uncompared: Literal["no slides", "no text", "unreadable"] = "no slides"  # why `comparison` is None

    @property
    def folder(self) -> str:
        return f"decks/{self.slug}"


@dataclass(frozen=True)
class Site:
    entries: tuple[Entry, ...]
    files: Files  # each entry's folder and the decks' shared assets; pages are made from the entries
    problems: tuple[Problem, ...] = ()
