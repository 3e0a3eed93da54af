"""What one paper's task takes and gives: plain values, so that it can run on any machine."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from slidesite.config import Options
from slidesite.errors import Problem, SlidesiteError
from slidesite.model.reference import Bibliography, Identity
from slidesite.model.site import Entry
from slidesite.readers.overrides import Overrides

# Published sources. The build copies them from the papers folder, so they pass through no worker and no cache.
PAPER_FILE, SLIDES_FILE = "paper.pdf", "slides.pdf"


@dataclass(frozen=True)
class Document:
    """A file's contents, or why they could not be had."""

    name: str
    data: bytes = b""
    fault: str = ""

    def read(self) -> bytes:
        if self.fault:
            raise SlidesiteError(self.fault, self.name)
        return self.data


@dataclass(frozen=True)
class Job:
    source: str
    slug: str
    pdf: Document | None = None
    xml: Document | None = None
    slides: Document | None = None
    deck: Document | None = None
    pictures: Mapping[str, Document] = field(default_factory=dict)  # by the names that the edited deck gives them
    overrides: Overrides = field(default_factory=Overrides)
    overrides_name: str = ""


@dataclass(frozen=True)
class Setting:
    """What all papers of a build share."""

    options: Options
    bibliography: Bibliography = field(default_factory=Bibliography)
    model: Document | None = None  # None for the shipped one


@dataclass(frozen=True)
class Published:
    entry: Entry
    files: Mapping[str, bytes]  # by name in the entry's folder
    problems: tuple[Problem, ...]
    identity: Identity
    lacking: tuple[str, ...] = ()  # "slides" where they could not be read, "pdf" where that export failed
