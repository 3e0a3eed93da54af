"""Find the papers in a folder, and pair each with its slides, overrides and edited deck."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from slidesite import limits
from slidesite.build.inputs import Input
from slidesite.build.names import FOLDER_PAPER, Name, Role, ignored, is_input, loose, parse_name, slug
from slidesite.build.owners import Papers, Place, beginnings, name_files
from slidesite.errors import Problem, SlidesiteError

BIBLIOGRAPHY = "papers.bib"
SIZE_LIMITS: dict[Role, int] = {"xml": limits.XML_BYTES, "overrides": limits.YAML_BYTES, "deck": limits.TEXT_BYTES}
SLIDE_FORMATS = (".pptx", ".pdf", ".odp", ".ppt", ".txt")  # the best first
GUARDING = ("overrides", "deck")  # these may keep something from the public, so doubt about one withholds its paper
MARKDOWN = re.compile(r"\.(?:md|markdown)(?:\.txt)?\Z", re.IGNORECASE)
DECK_HEADER = re.compile(rb"\W*---\s*\n(?:[\w ]+:.*\n){0,9}slidesite *: *\W?\d")


@dataclass(frozen=True)
class Pair:
    """A paper, as a PDF or as XML or both, and the files that go with it."""

    slug: str
    pdf: Input | None = None
    xml: Input | None = None
    slides: Input | None = None
    overrides: Input | None = None
    deck: Input | None = None

    @property
    def paper(self) -> Input:
        paper = self.pdf or self.xml
        assert paper
        return paper

    @property
    def source(self) -> str:
        return self.paper.name

    @property
    def files(self) -> list[Input]:
        return [file for file in (self.pdf, self.xml, self.slides, self.overrides, self.deck) if file]


class Scan(NamedTuple):
    pairs: list[Pair]
    problems: list[Problem]
    bibliography: Input | None = None


def scan(folder: Path) -> Scan:
    """Pair by names alone; only stray Markdown is opened, to see whether it is an edited deck."""
    if not folder.is_dir():
        raise SlidesiteError("there is no such folder; give the folder that holds the papers", str(folder))
    problems: list[Problem] = []
    root = folder.resolve()
    paths = list(_walk(root, "", problems))
    pairs = _pair(root, paths, problems)
    problems += [problem for _, problem in _misnamed_decks(root, paths, pairs)]
    return Scan(pairs, problems, _bibliography(root, paths, problems))


def scan_beside(paper: Path, *, sidecars: bool = True) -> Scan:
    """One paper that the user named, whatever its name, with the files beside it; or with its PDF or XML alone."""
    named, root = Input.named(paper), paper.parent.resolve()
    paths = list(_walk(root, "", [], deep=False))
    if not sidecars:
        paths = [path for path in paths if (name := parse_name(path)) and name.role in ("pdf", "xml")]
    problems: list[Problem] = []
    pairs = _pair(root, paths, problems)
    name = parse_name(paper.name)
    role = "xml" if name and name.role == "xml" else "pdf"
    found = next((pair for pair in pairs if (file := getattr(pair, role)) and file.name == paper.name), None)
    if not found and name and (doubt := next((p for p in problems if _withholds(p, name)), None)):
        raise SlidesiteError(doubt.message, doubt.source)
    pair = found or Pair("paper")
    pair = replace(pair, xml=replace(named, limit=limits.XML_BYTES)) if role == "xml" else replace(pair, pdf=named)
    above = [(root, paths)]
    if name and name.stem.lower() == FOLDER_PAPER:
        above.append((root.parent, list(_walk(root.parent, "", [], deep=False))))
    misnamed = [problem for owner, problem in _misnamed_decks(root, paths, pairs) if found and owner is found]
    return Scan([pair], misnamed, next(filter(None, (_bibliography(*place, []) for place in above)), None))


def _withholds(problem: Problem, paper: Name) -> bool:
    name = parse_name(problem.source)
    return name is not None and name.role in GUARDING and loose(name.stem) == loose(paper.stem)


def _walk(root: Path, prefix: str, problems: list[Problem], deep: bool = True) -> Iterator[str]:
    try:
        entries = sorted(os.scandir(root / prefix), key=lambda entry: entry.name)
    except OSError as error:
        problems.append(Problem(prefix or ".", f"{error.strerror}; check the folder's permissions"))
        return
    for entry in entries:
        path = prefix + entry.name
        if ignored(entry.name):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(root, f"{path}/", problems) if deep else ()
        elif entry.is_symlink() and not is_input(path):
            if not os.path.isfile(entry):  # noqa: PTH113, since Path's own raises on some faults
                problems.append(Problem(path, "links to folders are not followed; move or copy the papers here"))
        else:
            yield path


def _bibliography(root: Path, paths: list[str], problems: list[Problem]) -> Input | None:
    found = [path for path in paths if path.lower().endswith(".bib") and "/" not in path]
    for path in found:
        if path.lower() == BIBLIOGRAPHY:
            return Input(path, root / path, limits.TEXT_BYTES, root)
    problems += [Problem(path, f"not read; name it {BIBLIOGRAPHY} to use its metadata") for path in found]
    return None


def _misnamed_decks(root: Path, paths: list[str], pairs: list[Pair]) -> Iterator[tuple[Pair | None, Problem]]:
    """Edited decks under names that pair with nothing, each with the paper whose name it starts with."""
    papers = {(name.folder, loose(name.stem)): (pair, name.stem) for pair in pairs if (name := parse_name(pair.source))}
    for path in paths:
        if MARKDOWN.search(path) and not is_input(path) and _is_deck(Input(path, root / path, limits.TEXT_BYTES, root)):
            *folder, file = path.split("/")
            places = ((tuple(folder), loose(start) or FOLDER_PAPER) for start in beginnings(file))
            pair, stem = next(filter(None, map(papers.get, places)), (None, "NAME"))
            way_out = f"name it {stem}.deck.md" + ("" if pair else ", beside its paper NAME.pdf")
            if pair and pair.deck:
                way_out = f"put it in the place of {pair.deck.name}, or move it out of the papers folder"
            yield pair, Problem(path, f"this edited deck is not used; {way_out}")


def _is_deck(file: Input) -> bool:
    with suppress(SlidesiteError):
        return ".deck" in file.path.name.lower() or bool(DECK_HEADER.match(file.read()))
    return False


def _pair(root: Path, paths: Iterable[str], problems: list[Problem]) -> list[Pair]:
    named = name_files(paths)
    papers = Papers(name for _, name in named)
    files: dict[Place, dict[Role, list[str]]] = {place: defaultdict(list) for place in papers.places}
    withheld: set[Place] = set()
    for path, name in named:
        owners = papers.owners(name)
        if len(owners) == 1:
            files[owners[0]][name.role].append(path)
            continue
        problems.append(Problem(path, _unpaired(name, owners)))
        if name.role in GUARDING:
            withheld.update(owners)
    pairs = (_choose(root, place, roles, problems) for place, roles in files.items() if place not in withheld)
    return sorted(filter(None, pairs), key=lambda pair: pair.slug)


def _unpaired(name: Name, owners: list[Place]) -> str:
    if owners:
        outcome = ", so they are left out" if name.role in GUARDING else ""
        return f"this could belong to {len(owners)} papers{outcome}; name it exactly as its paper is named"
    if name.role == "slides":
        return "these slides pair with no paper; name them after their paper, or rename the file if it is a paper"
    return "this belongs to no paper; name it as its paper is named, or remove it"


def _choose(root: Path, place: Place, roles: dict[Role, list[str]], problems: list[Problem]) -> Pair | None:
    """One file for each role. The same talk in two formats is no problem."""
    chosen: dict[str, Input] = {}
    for role, paths in roles.items():
        first, *others = sorted(paths, key=lambda path: _rank(path, place)) if role == "slides" else paths
        if others and role in GUARDING:
            problems.append(Problem(others[0], f"{first} is for the same paper, which is left out; keep one of them"))
            return None
        spare = [path for path in others if role != "slides" or Path(path).stem != Path(first).stem]
        problems += [Problem(path, f"not used, since the paper has {first}; rename or remove it") for path in spare]
        chosen[role] = Input(first, root / first, SIZE_LIMITS.get(role, limits.FILE_BYTES), root)
    return Pair(slug(Name("pdf", *place)), **chosen)


def _rank(slides: str, paper: Place) -> tuple[bool, int]:
    """Slides named as such come before, say, a poster.pptx in the paper's folder."""
    name = parse_name(slides)
    named = name is not None and loose(name.stem) in ("", loose(paper[1]), *map(loose, paper[0][-1:]))
    return not named, SLIDE_FORMATS.index(Path(slides).suffix.lower())
