"""Slides as plain text: a form feed ends a slide, and its first line is its title."""

from __future__ import annotations

from slidesite.model.comparison import AuthorSlide
from slidesite.readers.slides.roles import check_count
from slidesite.readers.typed import decode


def text_slides(data: bytes) -> list[AuthorSlide]:
    pages = decode(data).split("\f")
    if not pages[-1].strip():
        pages.pop()
    check_count(len(pages))
    texts = ([line for line in page.splitlines() if line.strip()] or [""] for page in pages)
    return [AuthorSlide(number, title, tuple(lines)) for number, (title, *lines) in enumerate(texts, 1)]
