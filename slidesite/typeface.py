"""How wide text is in the theme's typeface, and where a browser would wrap it. Errs on the wide side."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from slidesite.installed import package_folder

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

UNITS = 2048  # the font's own grid, so that advances come out exact
SLACK = 1.02  # for kerning and rounding
# Glyphs that the typeface lacks come from the reader's system. These widths, in em, cover the widest common fonts.
FALLBACK_LOWER, FALLBACK_OTHER, FALLBACK_PICTURE = 0.72, 1.0, 1.45
FIRST_PICTURE, LONG_ARROWS = "\U0001f000", "⟵⟶⟷⟸⟹⟺⟻⟼⟽⟾"

_CJK = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
_OPENING = "(\\[“‘（「『【〈《［｛〔"
_CLOSING = ")\\]”’,.;:!?%、。，．・：；！？）」』】〉》］｝〕ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
# A piece is never broken unless it is wider than a line: a word, or a CJK character with the marks that cling to it.
_PIECE = re.compile(f"[{_OPENING}]*(?:[{_CJK}]|[^ {_CJK}]+)[{_CLOSING}]* *| +")


def reveal_folder() -> Path:
    """reveal.js as sphinx-revealjs ships it."""
    return package_folder("sphinx_revealjs") / "_static" / "revealjs"


def font_folder() -> Path:
    return reveal_folder() / "dist" / "theme" / "fonts" / "source-sans-pro"


@cache
def _font(bold: bool) -> FreeTypeFont:
    from PIL import ImageFont

    path = font_folder() / f"source-sans-pro-{'semibold' if bold else 'regular'}.ttf"
    return ImageFont.truetype(path, UNITS, layout_engine=ImageFont.Layout.BASIC)


@cache
def _advance(character: str, bold: bool) -> float:
    font = _font(bold)
    if character.isascii() or font.getbbox(character) != font.getbbox("\uffff"):
        return font.getlength(character) / UNITS
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0.0
    if character >= FIRST_PICTURE or character in LONG_ARROWS or unicodedata.category(character) == "So":
        return FALLBACK_PICTURE
    if character.islower() and character < "\u0400":
        return FALLBACK_LOWER * (1.15 if bold else 1)
    return FALLBACK_OTHER


@lru_cache(maxsize=65536)
def ems(piece: str, bold: bool = False) -> float:
    """The width of unbroken text, in units of the type size."""
    return SLACK * sum(_advance(character, bold) for character in piece)


def widest_piece(text: str, bold: bool = False) -> float:
    """The narrowest measure, in em, that breaks no word."""
    return max((ems(piece.rstrip(" "), bold) for piece in _PIECE.findall(text)), default=0.0)


def _pieces(text: str, measure: float, bold: bool) -> Iterator[str]:
    for piece in _PIECE.findall(text):
        if ems(piece, bold) <= measure:
            yield piece
            continue
        # A browser starts such a word on a new line, then breaks it anywhere.
        yield ""
        yield from piece


def wrap(text: str, measure: float, bold: bool = False) -> list[str]:
    """The lines of `text` in a column `measure` em wide. Joined, they give the text back."""
    lines, used, space = [""], 0.0, ems(" ", bold)
    for piece in _pieces(text, measure, bold):
        width = ems(piece, bold)
        hanging = space if piece.endswith(" ") else 0.0
        if lines[-1] and (not piece or used + width - hanging > measure):
            lines.append("")
            used = 0.0
        lines[-1] += piece
        used += width
    return lines
