"""Write a deck: as a reveal.js page, or as one file to take away."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module

from slidesite.config import Options
from slidesite.errors import SlidesiteError, suggestion
from slidesite.model.deck import Deck

# Each module has `write(deck, images, options)`, and is imported only when its format is asked for.
FORMATS = {"html": "single_file", "pptx": "powerpoint", "pdf": "chromium", "md": "markdown", "json": "data"}


def export(format: str, deck: Deck, images: Mapping[str, bytes], options: Options) -> bytes:
    """`images` holds each picture under its `Visual.image`; "md" and "json" need none."""
    if format not in FORMATS:
        raise SlidesiteError(f"a deck cannot be written as '{format}'; {suggestion(format, FORMATS)}")
    written: bytes = import_module(f"{__name__}.{FORMATS[format]}").write(deck, images, options)
    return written
