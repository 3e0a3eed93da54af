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
# Particles, auxiliaries and light verbs, as Sudachi cuts them. sumy's list has only nouns and pronouns.
FUNCTION_WORDS = (
    *map(chr, range(ord("ぁ"), ord("ゖ") + 1)),
    *"""から まで より など ので のみ だけ ほど ながら たり って という です でし でしょう ます
    まし ませ ない なく なかっ だっ だろう なら たら れる られ られる せる させ させる たい
    べき よう する すれ いる ある あり あっ あれ なる なり なっ でき できる おい おけ
    おり よる より よっ つい いう いっ この その あの どの また および 及び しかし ただし
    そして さらに つまり 対し 対する 関し 関する""".split(),
)


def require() -> None:
    if not all(map(find_spec, PACKAGES)):
        raise SlidesiteError("the text is Japanese, which needs the [ja] extra; install slidesite[ja]")


@cache
def _tokenizer() -> Any:
    require()
    from sudachipy import Dictionary

    return Dictionary(dict="small").tokenizer()


@lru_cache(1 << 14)
def morphemes(text: str) -> tuple[str, ...]:
    """The text's morphemes as written, punctuation included."""
    return tuple(morpheme.surface() for piece in PIECE.findall(text) for morpheme in _tokenizer().tokenize(piece))


def dictionary_form(word: str) -> str:
    """One form for all inflections and spellings of a morpheme: 用い gives 用いる."""
    parts = _tokenizer().tokenize(word)
    return str(parts[0].normalized_form()) if len(parts) == 1 else word
