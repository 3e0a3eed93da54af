"""Mend the characters that fonts deliver: ligatures, loose accents and codes without a Unicode map."""

from __future__ import annotations

import re
import statistics
import string
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from slidesite.readers.pdf.page import UNMAPPED, Font

# The height of letters' ink in ems, near enough in any text face.
INK_HEIGHTS = {
    **dict.fromkeys("acemnorsuvwxz", 0.46),
    **dict.fromkeys("bdhklgpqyABCDEFGHIKLMNOPRSTUVWXYZ0123456789", 0.69),
}
USUAL_ADVANCE = 0.53

LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
# TeX's text fonts, in the OT1 and T1 encodings, hold these where ASCII has control codes.
TEX_CODES = dict(zip("\x0b\x0c\r\x0e\x0f\x1b\x1c\x1d\x1e\x1f", ("ff", "fi", "fl", "ffi", "ffl") * 2, strict=True))
TEX_CODES |= {"\x12": "`", "\x13": "´", "\x14": "ˇ", "\x15": "–", "\x16": "—", "\x10": "“", "\x11": "”", "\x7f": "¨"}
# Word keeps the Symbol font's codes, moved to the private use area.
SYMBOL_CODES = dict(
    zip(
        "abcdefghijklmnopqrstuvwxyzDFGLPQSWXY-\xa3\xb3\xb1\xb4\xb0\xb7\xae\xbb\xb9\xa5\xa2\xce\xd7\xe5 ",
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζΔΦΓΛΠΘΣΩΞΨ−≤≥±×°•→≈≠∞′∈⋅∑ ",
        strict=True,
    )
) | {same: same for same in "0123456789+=<>()[]{}|/,.:;%"}
# Symbol fonts keep these where ASCII has digits and letters, and files often map them no further.
SYMBOL_FONTS = (
    (
        re.compile(r"(?i)cmb?sy|[tp]xsys?$|mtsy|lmmathsymbols"),
        dict(zip("0123456789bcdefghijklnpqrtuvwx", "′∞∈∋△▽\u0338\u200b∀∃⌊⌋⌈⌉{}⟨⟩|∥↕∖√⨿∇⊔⊓⊑⊒§", strict=True)),
    ),
    (
        re.compile(r"(?i)msam|[tp]xsya"),
        dict.fromkeys(string.ascii_letters + "012345789", UNMAPPED) | {"6": "⩽", ">": "⩾"},
    ),
    (re.compile(r"(?i)^symbol"), {code: sign for code, sign in SYMBOL_CODES.items() if code in string.ascii_letters}),
    (re.compile(r"(?i)cmmi|lmmathitalic|[tp]xmi$"), {"?": "⋆", "`": "ℓ", "@": "∂"}),
)
PLAIN = (
    LIGATURES
    | dict.fromkeys("\t\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u2028\u2029", " ")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u200e\u200f\u2061\u2062\u2063", "")
    | dict.fromkeys("\xad\u2010\u2011", "-")
)
ITALIC_G = re.compile("(?<![А-я])д(?![А-я])")  # some fonts take a variable g from their Cyrillic italic
ODD = re.compile(
    "[\x00-\x1f\x7f-\xa0\xad\u2002-\u2011\u2028\u2029\u202f\u2060-\u2063\u2f00-\u2fd5\ud800-\uf8ff\ufb00-\ufb06"
    "\ufeff\ufffe\uffff\U0001d400-\U0001d7ff\U000f0000-\U0010ffff]"
)
ACCENTS = dict(
    zip("`´ˆ˜¯˘˙¨˚˝ˇ¸˛", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True)
)
ACCENT = re.compile(f"[{''.join(ACCENTS)}\u0300-\u036f]")


def size_from_ink(characters: Sequence[str], heights: Sequence[float], stated: float) -> float:
    """A font's size as its glyphs show it, or the stated size if that is believable."""
    sizes = [height / INK_HEIGHTS[c] for c, height in zip(characters, heights, strict=True) if c in INK_HEIGHTS]
    return _believable(stated, statistics.median(sizes or [height / 0.69 for height in heights] or [stated]), 1.25)


def size_from_advances(advances: Sequence[float], stated: float) -> float:
    """The same, more roughly, from the widths of a font's glyphs."""
    return _believable(stated, statistics.median(advances) / USUAL_ADVANCE if advances else stated, 1.6)


def _believable(stated: float, measured: float, tolerance: float) -> float:
    return stated if stated / tolerance < measured < stated * tolerance else round(measured, 1)


def mend(text: str, font: Font) -> str:
    """Plain characters for ligatures and private codes, and UNMAPPED where the glyph is unknown."""
    if font.math:
        text = text.translate(_symbol_table(font.name))
    if font.italic and "д" in text:
        text = ITALIC_G.sub("g", text)
    if not ODD.search(text):
        return text
    paired = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return ODD.sub(lambda match: _plain(match[0], font), paired)


@lru_cache(maxsize=256)
def _symbol_table(name: str) -> dict[int, str]:
    return next((str.maketrans(table) for pattern, table in SYMBOL_FONTS if pattern.search(name)), {})


def _plain(character: str, font: Font) -> str:
    if character in PLAIN:
        return PLAIN[character]
    if character in TEX_CODES and re.match(r"(?i)$|cm(r|bx|ti|ss|sl)|sf|ec|F\d+$|T\d+$", font.name):
        return TEX_CODES[character]
    if "\uf020" <= character <= "\uf0ff":
        if "symbol" in font.name.lower():
            return SYMBOL_CODES.get(chr(ord(character) - 0xF000), UNMAPPED)
        return "•" if "dings" in font.name.lower() else UNMAPPED
    return UNMAPPED if unicodedata.category(character)[0] == "C" else unicodedata.normalize("NFKC", character)
