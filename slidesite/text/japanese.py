"""Japanese words, through Sudachi (the `[ja]` extra)."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any

from slidesite.errors import SlidesiteError

PACKAGES = ("sudachipy", "sudachidict_small")
# Sudachi refuses input over 49,149 bytes.
PIECE = re.compile(r"\S{1,4000}")


def require() -> None:
    if not all(map(find_spec, PACKAGES)):
        raise SlidesiteError("the text is Japanese, which needs the [ja] extra; install slidesite[ja]")


@cache
def _tokenizer() -> Any:
    require()
    from sudachipy import Dictionary

    return Dictionary(dict="small").create()


@lru_cache(1 << 14)
def morphemes(text: str) -> tuple[str, ...]:
    """The text's morphemes as written, punctuation included."""
    return tuple(morpheme.surface() for piece in PIECE.findall(text) for morpheme in _tokenizer().tokenize(piece))


def dictionary_form(word: str) -> str:
    """One form for all inflections and spellings of a morpheme: 用い gives 用いる."""
    parts = _tokenizer().tokenize(word)
    return str(parts[0].normalized_form()) if len(parts) == 1 else word
