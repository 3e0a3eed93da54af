"""A PDF page as either back end delivers it: lines of text and boxes of graphics, placed as a viewer shows them."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from slidesite.model.paper import Box

UNMAPPED = "\ufffd"  # stands for a glyph that its font does not map to Unicode
SLANTED = 45  # the rotation of all text that runs along neither edge of the page

BOLD = re.compile(
    r"(?i:bold|black|heavy|demi|medi(?!um)|-medium|semib|cmbx|cmb\d|sfbx|sfsx|ecbx|ssbx|cmmib|gothic.*bbb|-W[5-9])"
    r"|[-.,_ ](B|BI|Bd|Blk|Sb|Smbd|Md|Hv)(It|I|Cn)?($|[-+])|[a-z\d](B|BI|TB|TBI|Bd|OB)$"
)
ITALIC = re.compile(
    r"(?i:ital|obli|slant|kursiv|cmti|cmbxti|cmsl|sfti|sfbi|ecti|cmmi)"
    r"|It($|[-+A-Z])|[-.,_ ](I|BI)($|\+)|[a-z\d][TO]?B?I$"
)
MATH = re.compile(
    r"(?i)cmmi|cmsy|cmex|cmbsy|ms[ab]m|math|symbol|[tp]x(mi|sy|ex)|mt(mi|sy|ex)|mt2"
    r"|eu[fsre][mbx]|rsfs|stmary|bbold|dsrom"
)
MONO = re.compile(r"(?i)mono|courier|cmtt|sftt|ectt|txtt|t1xtt|consol|typewriter|nimbusmon|menlo")


class Font(NamedTuple):
    name: str  # without its subset tag; empty for most Type 3 fonts
    bold: bool = False
    italic: bool = False
    math: bool = False
    mono: bool = False


@lru_cache(maxsize=4096)
def font_named(name: str, bold: bool = False, italic: bool = False) -> Font:
    """A font's style from its name, on top of what its descriptor or the way it is drawn says."""
    name = re.sub(r"^(?:[A-Z]{6}\+)+|^(?:[A-Z][a-z]{5})+(?=CM[A-Z]|MS[AB]M)", "", name)
    return Font(
        name,
        bold or bool(BOLD.search(name)),
        italic or bool(ITALIC.search(name)),
        bool(MATH.search(name)),
        bool(MONO.search(name)),
    )


@dataclass(slots=True, eq=False)
class Span:
    """Text in one font and size on one baseline.

    Its coordinates are those of the page turned until the text is upright: the page's own for ordinary text.
    """

    text: str  # begins with a space where one precedes it in the line
    x0: float
    x1: float
    baseline: float
    size: float
    font: Font
    rotation: int = 0
    codes: str = ""  # the text as the font gave it, where that had to be mended

    @property
    def is_worded(self) -> bool:
        return not self.font.math and any(map(str.isalpha, self.text))


@dataclass(slots=True, eq=False)
class Line:
    """Spans side by side. A line ends at any wide gap: a gutter, a table's cell, an equation's number."""

    spans: list[Span]
    text: str  # with super- and subscripts as Unicode
    x0: float
    y0: float
    x1: float
    y1: float
    baseline: float  # with size and font: of most of its text
    size: float
    font: Font
    rotation: int = 0  # degrees clockwise that set it upright: 0, 90, 180 or 270; or SLANTED
    doubts: tuple[int, ...] = ()  # where in `text` symbols may be misread

    @property
    def box(self) -> Box:
        return self.x0, self.y0, self.x1, self.y1


class Graphic(NamedTuple):
    box: Box
    kind: Literal["path", "image"]  # a shading counts as an image


@dataclass(eq=False)
class Page:
    number: int
    width: float
    height: float
    lines: list[Line] = field(default_factory=list)  # in the order drawn
    graphics: list[Graphic] = field(default_factory=list)


class Bookmark(NamedTuple):
    title: str
    level: int


@dataclass(eq=False)
class Document:
    """The pages, and the hints that the file gives about them, which are often missing or wrong."""

    pages: list[Page]
    title: str = ""
    bookmarks: tuple[Bookmark, ...] = ()


def letters(text: str) -> str:
    """What is left to compare of two renderings of the same words: their letters, in lower case, without accents."""
    return re.sub(r"[\W\d_]+", "", unicodedata.normalize("NFKD", text).casefold())


def in_capitals(text: str) -> bool:
    """Fonts of small capitals give the odd letter in lower case."""
    return text.isupper() or sum(map(str.isupper, text)) > 4 * sum(map(str.islower, text))
