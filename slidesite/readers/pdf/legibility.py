"""Refuse a PDF whose text is missing or is rubbish, before any of it can reach a slide."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from slidesite.errors import SlidesiteError
from slidesite.readers.pdf.page import UNMAPPED, Page

WAY_OUT = "run OCR on it first (for example `ocrmypdf --force-ocr in.pdf out.pdf`), or use the original file"
LEAST_CHARACTERS = 100  # on a page with text of its own, not just a stamp
LEAST_TEXT_PAGES = 0.25
MOST_UNMAPPED = 0.08
SAMPLE = 20_000  # characters
OTHER_SCRIPT = re.compile("[\u0400-\u1dff\u3040-\u9fff\uac00-\ud7af]")
COMMONEST_LETTERS = "eaitnosr"  # over half of the letters in any language written in Latin letters


def check_legible(pages: Sequence[Page]) -> None:
    texts = [" ".join([line.text for line in page.lines]) for page in pages]
    with_text = sum(len(text) >= LEAST_CHARACTERS for text in texts)
    if not any(texts) or (with_text < LEAST_TEXT_PAGES * len(pages) and any(page.graphics for page in pages)):
        raise SlidesiteError(f"the PDF has no text layer: it is a scan, or its text is drawn as shapes; {WAY_OUT}")
    share = SAMPLE // len(texts) + 100
    if not _is_language(" ".join(text[max(0, len(text) - share) // 2 :][:share] for text in texts)):
        raise SlidesiteError(
            f"the PDF's fonts do not say which letters they show, so its text is unreadable; {WAY_OUT}"
        )


def _is_language(text: str) -> bool:
    if text.count(UNMAPPED) > MOST_UNMAPPED * len(text):
        return False
    if not text.isascii() and len(OTHER_SCRIPT.findall(text)) > 0.15 * len(text):
        return True  # language detection has the next word
    counts = Counter(text.lower())
    letters = Counter({character: count for character, count in counts.items() if character.isalpha()})
    common = sum(letters[letter] for letter in COMMONEST_LETTERS)
    has_vowel = any(letter in "eaio" for letter, _ in letters.most_common(3))
    return letters.total() > 0.3 * (len(text) - counts[" "]) and common > 0.45 * letters.total() and has_vowel
