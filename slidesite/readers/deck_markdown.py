"""Read a deck that a person edited, in the format of docs/editing.md. What cannot be shown is reported."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from slidesite import overflow
from slidesite.errors import SlidesiteError, suggestion
from slidesite.model.deck import MARKDOWN_VERSION, Bullet, Deck, Slide, Source, Visual, title_slide
from slidesite.model.paper import Paper
from slidesite.readers.deck_pictures import file_of, label_of, own_visual, paper_visual
from slidesite.readers.deck_syntax import Line, Picture, Section, inline, sections
from slidesite.readers.deck_tidy import Tidied, tidy
from slidesite.readers.typed import decode

FRONT_KEYS = {"slidesite": r"\d+", "method": r"[a-z]+", "language": r"[A-Za-z]{2,3}(?:-\w+)*"}
KINDS = ("title", "outline", "content", "closing")
_QUOTED = re.compile(r"\s*p\. *(?:(\d{1,6})|-) *\|(.*?)\|(.*)", re.S)
_TIME = re.compile(r"(\d{1,3}):([0-5]\d)|(\d{1,5}) *s(?:ec(?:ond)?s?)?|(\d{1,3}) *m(?:in(?:ute)?s?)?")


def _parse(data: bytes) -> tuple[Tidied, list[Section]]:
    tidied = tidy(decode(data))
    version = tidied.front.get("slidesite", "1")
    if version not in map(str, range(1, MARKDOWN_VERSION + 1)):
        raise SlidesiteError(
            f"its format is '{version}', and this release reads up to {MARKDOWN_VERSION}; "
            "upgrade slidesite, or restore the line 'slidesite: 1'"
        )
    if key := next((key for key in ("draft", "skip") if key in tidied.front), None):
        # Passing over it would publish what its author meant to hold back.
        raise SlidesiteError(f"'{key}' has no effect here; it goes in the paper's .yml")
    return tidied, sections(tidied.body, frozenset(name for name, _ in tidied.footnotes))


def picture_names(data: bytes) -> list[str]:
    """The files that `read_deck` will ask for."""
    lines = (line for section in _parse(data)[1] for line in section.everything)
    return list(dict.fromkeys(name for line in lines for picture in line.pictures if (name := file_of(picture.target))))


def _source(footnote: str) -> Source:
    """The writer's "page | section | sentence", or a person's own footnote."""
    quoted = _QUOTED.fullmatch(footnote)
    if not quoted:
        return Source(inline(footnote).plain)
    return Source(inline(quoted[3]).plain, int(quoted[1]) if quoted[1] else None, inline(quoted[2]).plain)


def _setting(text: str, paper: Paper) -> dict[str, Any]:
    name, _, value = (part.strip().lower() for part in text.partition(":"))
    if name == "time" and (time := _TIME.fullmatch(value)):
        return {"seconds": int(time[1] or time[4] or 0) * 60 + int(time[2] or time[3] or 0)}
    if name == "kind" and value in KINDS:
        return {"kind": value}
    if name == "section" and re.fullmatch("[0-9]{1,6}", value):
        # It serves only the comparison's chart, so a paper that has lost sections since is no fault.
        return {"section": int(value) - 1 if 0 < int(value) <= len(paper.sections) else None}
    ways = {"time": "write it as 1:30", "kind": suggestion(value, KINDS), "section": "write a whole number"}
    raise SlidesiteError(f"'{text.strip()}' is not understood; {ways.get(name) or suggestion(name, ways)}")


class _Reader:
    """Looks up what the slides refer to, and collects pictures and problems on the way."""

    def __init__(self, paper: Paper, picture: Callable[[str], bytes], footnotes: list[tuple[str, str]]) -> None:
        self.paper, self.picture = paper, picture
        self.footnotes: dict[str, str] = {}
        self.cited: set[str] = set()
        self.images: dict[str, bytes] = {}
        self.problems: list[str] = []
        for name, text in footnotes:
            if self.footnotes.setdefault(name, text) != text:
                self.problems.append(f"[^{name}] is defined twice, and the first is used; rename the second")

    @contextmanager
    def _reporting(self, title: str) -> Iterator[None]:
        try:
            yield
        except SlidesiteError as error:
            self.problems.append(f"slide '{title[:60]}': {error.message}")

    def _visual(self, picture: Picture) -> Visual:
        if label := label_of(picture.target):
            visual = paper_visual(self.paper, *label, picture.caption)
            return replace(visual, alt=picture.alt or visual.alt)
        name = file_of(picture.target)
        if not name:
            raise SlidesiteError(f"'{picture.target[:60]}' is not fetched; save the picture beside the deck")
        alt = picture.alt or picture.caption or PureWindowsPath(name).stem
        try:
            visual, data = own_visual(self.picture(name), picture.caption, alt)
        except SlidesiteError as error:
            raise SlidesiteError(f"{name} is left out: {error.message}") from error
        self.images[visual.image] = data
        return visual

    def _sources(self, line: Line, title: str) -> list[Source]:
        self.cited.update(line.footnotes)
        for name in line.footnotes:
            if name not in self.footnotes:
                self.problems.append(f"slide '{title[:60]}': [^{name}] has no source at the file's end; remove it")
        return [_source(self.footnotes[name]) for name in line.footnotes if name in self.footnotes]

    def slide(self, section: Section, cover: bool) -> Slide:
        title = section.title or Line()
        settings: dict[str, Any] = {"kind": "title" if cover else "content"}
        for text in filter(str.strip, section.settings):
            with self._reporting(title.text):
                settings |= _setting(text, self.paper)
        figures = []
        for picture in (picture for line in section.everything for picture in line.pictures):
            with self._reporting(title.text):
                figures.append(self._visual(picture))
        bullets, notes = [], [line.plain for line in section.notes or () if line.text]
        shown = set(map(id, section.lines))
        for line in section.everything:
            sources = self._sources(line, title.text)
            if line.text and id(line) in shown:
                # On a title slide the list names the authors, and a paragraph is a line below them.
                level = int(settings["kind"] == "title") if line.level is None else line.level
                bullets.append(Bullet(line.text, level, sources.pop(0) if sources else None, tuple(line.marks)))
            notes += [source.text for source in sources if not any(source.text in note for note in notes)]
        marks = tuple(title.marks)
        return Slide(title.text, tuple(bullets), tuple(figures), "\n".join(notes), title_marks=marks, **settings)

    def front(self, given: dict[str, str]) -> dict[str, str]:
        for key, value in given.items():
            if key not in FRONT_KEYS:
                self.problems.append(f"'{key}' at the top has no effect; a paper's options go in its .yml")
            elif not re.fullmatch(FRONT_KEYS[key], value):
                self.problems.append(f"'{value}' at the top is not a {key}; restore the line or remove it")
        return {key: value for key, value in given.items() if re.fullmatch(FRONT_KEYS.get(key, "(?!)"), value)}

    def report_unused_footnotes(self) -> None:
        """A deleted bullet leaves its source behind, which is no fault; a person's own words left behind are."""
        for name, text in self.footnotes.items():
            if name not in self.cited and not _QUOTED.fullmatch(text):
                self.problems.append(f"nothing refers to the footnote [^{name}]; put that mark on a bullet")


def read_deck(data: bytes, paper: Paper, picture: Callable[[str], bytes]) -> tuple[Deck, dict[str, bytes], list[str]]:
    """The deck with every slide split to fit, the author's own pictures by `Visual.image`, and the problems."""
    tidied, found = _parse(data)
    if not found:
        raise SlidesiteError("it has no slides; write some, or delete the file to publish the generated deck")
    reader = _Reader(paper, picture, tidied.footnotes)
    front = reader.front(tidied.front)
    slides = [reader.slide(section, cover=at == 0 and section.rank == 1) for at, section in enumerate(found)]
    if slides[0].kind != "title":
        slides.insert(0, title_slide(paper.title, paper.authors))
    reader.report_unused_footnotes()
    parts = tuple(part for slide in slides for part in overflow.split(slide))
    deck = Deck(parts, front.get("method", "talk"), front.get("language", paper.language), edited=True)
    return deck, reader.images, list(dict.fromkeys(reader.problems))
