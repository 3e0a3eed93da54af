"""Work out which letters an unmapped glyph stands for, from the words in which it occurs.

Fonts often fail to map ligatures such as "Th" or "ft", and old TeX fonts put letters at control codes.
"""

from __future__ import annotations

import re
import string
from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import attrgetter

from slidesite.readers.pdf.glyphs import mend
from slidesite.readers.pdf.lines import make_line
from slidesite.readers.pdf.page import Line, Page
from slidesite.readers.pdf.vocabulary import is_english

CODE = "[\x00-\x1f\x7f-\x9f\ue000-\uf8ff]"
WORD_WITH_CODE = re.compile(f"(?<![^ (“-])([A-Za-z]*)({CODE})([a-z]*)(?![^ .,;:)”])")
LIGATURES = ("fi", "ff", "fl", "Th", "ffi", "ffl", "tt", "ft", "ti", "Qu", "ct", "st")
LEAST_SHARE = 0.4  # of the distinct words with a code must become English ones
LEAST_WORDS_FOR_LETTER = 10  # so many words are one letter short of another
MOST_WORDS = 60

HAS_CODES = attrgetter("codes")

Glyph = tuple[str, str]  # the font's name and the code


def restore_letters(pages: Sequence[Page]) -> None:
    coded = [(page, i) for page in pages for i, line in enumerate(page.lines) if any(map(HAS_CODES, line.spans))]
    words: dict[Glyph, dict[tuple[str, str], None]] = defaultdict(dict)
    for page, index in coded:
        _note_words(page.lines[index], words)
    tables: dict[str, dict[int, str]] = defaultdict(dict)
    for (font, code), contexts in words.items():
        if letters := _best_letters(list(contexts)[:MOST_WORDS]):
            tables[font][ord(code)] = letters
    for page, index in coded:
        spans = [span for span in page.lines[index].spans if span.codes and span.font.name in tables]
        for span in spans:
            space = " " * span.text.startswith(" ")
            span.text = space + (
                mend(span.codes.translate(tables[span.font.name]), span.font).strip() or span.text.strip()
            )
        if spans:
            page.lines[index] = make_line(page.lines[index].spans)


def _note_words(line: Line, words: dict[Glyph, dict[tuple[str, str], None]]) -> None:
    text = "".join(" " * span.text.startswith(" ") + (span.codes or span.text).lstrip(" ") for span in line.spans)
    for before, code, after in WORD_WITH_CODE.findall(text):
        if before or after:
            font = next(span.font for span in line.spans if code in span.codes)
            if not font.math:
                words[font.name, code][before, after] = None


def _best_letters(contexts: list[tuple[str, str]]) -> str | None:
    options = (*LIGATURES, *string.ascii_lowercase) if len(contexts) >= LEAST_WORDS_FOR_LETTER else LIGATURES
    votes = Counter(
        option
        for option in options
        for before, after in contexts
        if is_english(before + option + after) and not (before and option[0].isupper())
    )
    best, count = votes.most_common(1)[0] if votes else (None, 0)
    telling = count > 1 or any(len(before + after) > 2 for before, after in contexts)
    return best if count >= LEAST_SHARE * len(contexts) and telling else None
