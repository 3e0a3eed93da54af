"""A deck as one HTML file that needs nothing beside it."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from slidesite.config import Options
from slidesite.errors import blame
from slidesite.model.deck import Deck
from slidesite.writers.revealjs import FACES, FONTS_CSS, deck_assets, fonts_css, page

# Not the `mimetypes` module: it reads the system's tables, which differ between machines.
MEDIA_TYPES = {
    ".css": "text/css;charset=utf-8",
    ".js": "text/javascript;charset=utf-8",
    ".woff": "font/woff",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
}


def _has_italics(deck: Deck) -> bool:
    marks = [mark for slide in deck.slides for mark in slide.title_marks]
    marks += [mark for slide in deck.slides for bullet in slide.bullets for mark in bullet.marks]
    return any(mark.style == "em" for mark in marks)


def write(deck: Deck, images: Mapping[str, bytes], options: Options) -> bytes:
    files = {**deck_assets(options), **images}

    def read(path: str) -> bytes:
        content = files[path]
        with blame(str(content) if isinstance(content, Path) else path):
            return content.read_bytes() if isinstance(content, Path) else content

    def url(path: str) -> str:
        # Scripts too are addresses: reveal.js's own text holds "<!--" and "<script>", which would end an inline one.
        suffix = PurePosixPath(path).suffix
        return f"data:{MEDIA_TYPES.get(suffix, f'image/{suffix[1:]}')};base64,{b64encode(read(path)).decode()}"

    faces = [face for face in FACES if face[2] == "normal" or _has_italics(deck)]
    files[FONTS_CSS] = fonts_css(options, url, faces).encode()
    licences = "\n\n".join(read(path).decode() for path in files if path.endswith("/LICENSE"))
    return page(deck, options, url, licences=licences).encode()
