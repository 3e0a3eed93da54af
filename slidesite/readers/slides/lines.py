"""The lines that ROUGE scores, from any file that a user may give it."""

from __future__ import annotations

import json
from pathlib import PurePath

from slidesite.errors import SlidesiteError
from slidesite.readers.slides import read_slides
from slidesite.readers.typed import decode

SLIDE_SUFFIXES = (".pdf", ".pptx", ".ppt", ".odp")


def read_lines(name: str, data: bytes) -> list[str]:
    """Slides and decks give what a build would score; any other file gives all its lines."""
    suffix = PurePath(name).suffix.lower()
    if suffix in SLIDE_SUFFIXES or (suffix == ".txt" and b"\f" in data):
        return read_slides(name, data).lines
    text = decode(data)
    if suffix == ".md":
        return _markdown_lines(text)
    return _json_lines(text) if suffix == ".json" else text.splitlines()


def _markdown_lines(text: str) -> list[str]:
    """A deck's text needs no paper, since its captions are written out. Without headings it is plain text."""
    from slidesite.readers.deck_syntax import sections
    from slidesite.readers.deck_tidy import tidy

    tidied = tidy(text)
    slides = sections(tidied.body, frozenset(name for name, _ in tidied.footnotes))
    has_cover = len(slides) > 1 and slides[0].rank == 1
    shown: list[str] = []
    for slide in slides[has_cover:]:
        lines = [line for line in (slide.title, *slide.lines) if line]
        shown += [line.text for line in lines] + [picture.caption for line in lines for picture in line.pictures]
    return shown


def _json_lines(text: str) -> list[str]:
    try:
        return [
            str.strip(line)
            for slide in json.loads(text)["slides"]
            if slide["kind"] != "title"
            for line in (
                slide["title"],
                *(bullet["text"] for bullet in slide["bullets"]),
                *(figure["caption"] for figure in slide["figures"]),
            )
        ]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise SlidesiteError("this is not a deck's JSON; write one with `slidesite deck PAPER -o deck.json`") from error
