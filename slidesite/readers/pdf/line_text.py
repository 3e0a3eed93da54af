"""Write a line's spans as one text, with what is raised or lowered as super- and subscripts."""

from __future__ import annotations

import re
import unicodedata
from itertools import groupby

from slidesite.readers.pdf.glyphs import ACCENTS
from slidesite.readers.pdf.page import UNMAPPED, Span
from slidesite.text.scripts import subscript, superscript

# In ems.
SCRIPT_SIZE = 0.88
RAISED, LOWERED = 0.17, 0.07
STACKED = 0.25  # full-size text this far off the baseline is part of a fraction or a large operator
SCRIPT_GAP = 0.18  # a script further from its base keeps the space before it

DEGREES = re.compile(r"(?:(?<=\d)|(?<=\d ))\^\ufffd(?= ?C\b)")  # whatever is raised there
APOSTROPHE = re.compile(r"(?<=[a-z]{2})\ufffd(?=s\b)")
NEGATION = re.compile("\u0338 ?([=∈≡⊂⊆<>≤≥∼≈|])")  # TeX draws the stroke first
OPEN_SCRIPT = re.compile(r"[_^]\w+$")  # x_b, which the next letter would lengthen
CITED = re.compile(r"[a-z)][.,;][⁰¹²³⁴-⁹][⁰¹²³⁴-⁹⁻,]*$")
WIDE_SCRIPT = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
WIDE_SPACE = re.compile(f"(?<={WIDE_SCRIPT.pattern}) (?={WIDE_SCRIPT.pattern})")


def in_main_script(spans: list[Span]) -> list[Span]:
    """Japanese text sets its Latin words in another font and size, which says nothing about the line."""
    return [span for span in spans if not span.text.isascii() and WIDE_SCRIPT.search(span.text)] or spans


def text_of(spans: list[Span], main: Span) -> tuple[str, tuple[int, ...]]:
    """The line's text, and the places in it where glyphs are stacked in a way that one line cannot show."""
    lowest, highest = main.baseline + LOWERED * main.size, main.baseline - RAISED * main.size
    baselines = [span.baseline for span in spans]
    if highest < min(baselines) and max(baselines) < lowest:
        return tidy("".join([span.text for span in spans])), ()
    text, doubts = "", []
    before: list[Span] = []
    for height, group in groupby(spans, lambda span: _height(span, main)):
        run = list(group)
        piece = "".join([span.text for span in run])
        if height == "stacked" or (height and _is_fraction_or_tower(run, before, text)):
            doubts.append(len(text))
        if height in ("raised", "lowered"):
            apart = before and piece[0] == " " and run[0].x0 - before[-1].x1 > SCRIPT_GAP * main.size
            piece = " " * bool(apart) + (_raised if height == "raised" else subscript)(piece.strip())
        elif piece[0].isalnum() and _would_fuse(text, piece):
            piece = " " + piece
        text += piece
        before = run
    text = tidy(text)
    return text, tuple(min(at, len(text) - 1) for at in doubts)


def _would_fuse(text: str, piece: str) -> bool:
    """Whether what is set at another height needs a space before it, so as not to lengthen a number or a script."""
    if text[-1:].isdecimal() and piece[0].isdecimal():
        return True
    return bool(OPEN_SCRIPT.search(text[-12:]) or (piece[0].isupper() and CITED.search(text[-20:])))


def _raised(text: str) -> str:
    if text.startswith("[") and text.rstrip(".,;").endswith("]"):
        return text  # a citation
    text = re.sub(r"(?<=\d) (?=\d)", ",", text)  # two citations must not become one number
    return {"◦": "°", "∘": "°", "○": "°", "TM": "™"}.get(text) or superscript(text)


def _height(span: Span, main: Span) -> str:
    rise = (main.baseline - span.baseline) / main.size
    if -LOWERED < rise < RAISED or span.text.strip() in ACCENTS:
        return ""
    if span.size < SCRIPT_SIZE * main.size:
        return "raised" if rise > 0 else "lowered"
    return "stacked" if abs(rise) > STACKED else ""


def _is_fraction_or_tower(run: list[Span], before: list[Span], text: str) -> bool:
    """Whether small type is more than a script: it has scripts of its own, or stands over other small type alone."""
    size = run[0].size
    if max([span.size for span in run]) * SCRIPT_SIZE > min([span.size for span in run]):
        return True
    if not before or before[-1].size > 1.1 * size or run[0].x0 > before[-1].x1 - 0.3 * size:
        return False
    has_no_base = before[0].text[0] == " " or len(text) <= len(before[0].text)
    centred = abs(run[0].x0 + run[-1].x1 - before[0].x0 - before[-1].x1) < 0.2 * size
    return has_no_base or (centred and all(span.text.strip().isdecimal() for span in before + run))


def tidy(text: str) -> str:
    if "  " in text:
        text = " ".join(text.split())
    if text.isascii():
        return text
    if UNMAPPED in text:
        text = APOSTROPHE.sub("’", DEGREES.sub("°", text))
    if "\u0338" in text:
        text = NEGATION.sub("\\1\u0338", text)
    return WIDE_SPACE.sub("", unicodedata.normalize("NFC", text))
