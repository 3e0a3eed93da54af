"""Tell which paper a file belongs to, by the habits that people have in naming them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from slidesite.build.names import FOLDER_PAPER, SLIDES_FOLDER, Name, loose, parse_name

TALK_FOLDERS = ("talks", "talk", "presentations", "presentation")
TALK_WORD = re.compile(r"(?<![^\W\d_])(?:slides|talk|presentation|oral)(?![^\W\d_])", re.IGNORECASE)
Place = tuple[tuple[str, ...], str]  # a paper's folder and stem


def name_files(paths: Iterable[str]) -> list[tuple[str, Name]]:
    """The paths that slidesite has a use for, each with what its name says."""
    return _with_occasions(list(_with_talks([(path, name) for path in paths if (name := parse_name(path))])))


def beginnings(stem: str) -> list[str]:
    """Each run of words that a name starts with, from the whole name down to none."""
    return [stem, *(stem[: gap.start()] for gap in reversed(list(re.finditer(r"[\s._(\[-]+", stem)))), ""]


def _with_occasions(named: list[tuple[str, Name]]) -> list[tuple[str, Name]]:
    """A paper's name and more words, one of which tells of a talk, name its slides: smith24_EACL_oral.pdf."""
    own = [name.folder for _, name in named if name.role in ("pdf", "xml") and name.stem.lower() == FOLDER_PAPER]
    papers = {place for f in own if f for place in ((f, ""), (f, loose(f[-1])), (f[:-1], loose(f[-1])))}
    slides = {}
    # Short names first, so that slides are never taken for the paper of a longer name.
    for path, name in sorted(named, key=lambda item: (len(loose(item[1].stem)), item[1].role == "slides")):
        starts = beginnings(name.stem) if name.role in ("pdf", "slides") else []
        stem = next((start for start in starts if (name.folder, loose(start)) in papers), None)
        words = name.stem[len(stem or "") :] if name.role == "pdf" else path.rpartition("/")[2]
        if stem is not None and TALK_WORD.search(words):
            slides[path] = Name("slides", name.folder, stem)
        elif name.role in ("pdf", "xml"):
            papers.add((name.folder, loose(name.stem)))
    return [(path, slides.get(path, name)) for path, name in named]


def _with_talks(named: list[tuple[str, Name]]) -> Iterator[tuple[str, Name]]:
    """A folder such as talks/ may hold papers, so a PDF in it is slides only if the folder above has its paper."""
    papers = {(name.folder, loose(name.stem)) for _, name in named if name.role in ("pdf", "xml")}
    for path, name in named:
        above, in_talks = name.folder[:-1], name.folder and name.folder[-1].lower() in TALK_FOLDERS
        is_slides = in_talks and name.role in ("pdf", "slides") and (above, loose(name.stem)) in papers
        yield path, Name("slides", above, name.stem) if is_slides else name


def _places(names: list[Name]) -> Iterator[Place]:
    """Each PDF is a paper, and so is XML that has none."""
    pdfs = {(name.folder, loose(name.stem)) for name in names if name.role == "pdf"}
    for name in names:
        if name.role == "pdf" or (name.role == "xml" and (name.folder, loose(name.stem)) not in pdfs):
            yield name.folder, name.stem


class Papers:
    """The papers found, indexed by each name that a file of theirs may have."""

    def __init__(self, names: Iterable[Name]) -> None:
        self.places = dict.fromkeys(_places(list(names)))
        self.by_name: dict[Place, list[Place]] = defaultdict(list)
        self.by_folder: dict[tuple[str, ...], list[Place]] = defaultdict(list)
        self.below: dict[Place, list[Place]] = defaultdict(list)  # by name, under any folder above it
        for place in self.places:
            folder, stem = place
            own_folder = folder and stem.lower() == FOLDER_PAPER
            home, called = (folder[:-1], loose(folder[-1])) if own_folder else (folder, loose(stem))
            self.by_folder[folder].append(place)
            for key in {(folder, loose(stem)), (folder, called), (home, called)}:
                self.by_name[key].append(place)
            for depth in range(len(home) + 1):
                self.below[home[:depth], called].append(place)

    def owners(self, name: Name) -> list[Place]:
        """The papers that a file may belong to, by the closest rule that finds any."""
        if (name.folder, name.stem) in self.places:
            return [(name.folder, name.stem)]
        lowered = [part.lower() for part in name.folder]
        at = lowered.index(SLIDES_FOLDER) if name.role == "slides" and SLIDES_FOLDER in lowered else None
        folder = name.folder if at is None else name.folder[:at] + name.folder[at + 1 :]
        stem = loose(name.stem)
        if (folder, name.stem) in self.places:
            return [(folder, name.stem)]
        found = self.by_name.get((folder, stem))
        if not found and at is not None:
            found = self.below.get((name.folder[:at], stem))
        if not found and stem in ("", FOLDER_PAPER):
            found = self.by_name.get((folder, FOLDER_PAPER)) or self.by_folder.get(folder)
        if not found and name.role == "slides" and len(self.by_folder.get(folder, ())) == 1:
            found = self.by_name.get((folder, FOLDER_PAPER))  # in a paper's own folder, slides need no name
        return found or []
