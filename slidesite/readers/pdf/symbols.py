"""Find symbol fonts that pass their glyphs off as letters and digits, as when "=" is read as "5" or "µ" as "m".

Nothing in such a font admits it. What gives it away is its use: a glyph at a time, amid text in another font.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from slidesite.readers.pdf.glyphs import LIGATURES
from slidesite.readers.pdf.lines import make_line
from slidesite.readers.pdf.page import UNMAPPED, Font, Line, Page, Span

# Fonts whose encoding is standard or whose glyph names are known, so that a digit is a digit.
TRUSTED = re.compile(
    r"(?i)cm(?!ex)|lm(?!mathext)|sf[a-z]{2}\d|ec[a-z]{2}\d|ms[ab]m|eu[fsr]|rsfs|n?r?(?:tx|px)(?!ex)|newtx|newpx|libertin|linlib|linbio"
    r"|times|nimbus|arial|helvet|courier|calibri|cambria|stix|xits|palat|urw|minion|myriad|texgyre|dejavu|liberation|bbold|dsrom|symbol"
)
# Large operators and arrows, which no ASCII code can stand for.
DRAWN = re.compile(r"(?i)cmex|[tp]xex|mtex|mathext|math[abx]\d|stmary|^line10|^lcircle|^xy")
# One family of fonts, used by many publishers, is regular enough to mend: it also sets a dash as "e".
MENDED = str.maketrans("¼þðÞ", "=+()")
DISGUISE = re.compile(r"[!-'*,.-;?-Z\\^-z~¡-¯²-´¶¸-¾×]|(?<!\w)[À-Öà-öø-ÿ](?<= .)")
# A font of variables has no = or ;. Where it seems to, its brackets, points and Greek letters are misread too.
MATH_ITALIC = re.compile(r"(?i)cmmi|mt2?mi|blmi")
NEVER_ITALIC = re.compile('[=:;"]')
NOT_LETTER = re.compile("[!-@]")
LONE_SHARE = 0.85


def mark_symbols(pages: Sequence[Page]) -> None:
    """Replace what such fonts claim to show with UNMAPPED, rather than pass on a wrong digit."""
    suspects = _suspects(pages)
    for page in pages if suspects else ():
        for index, line in enumerate(page.lines):
            changes = [
                (span, text)
                for span in line.spans
                if span.font in suspects and (text := _undisguised(span, line, suspects[span.font])) != span.text
            ]
            for span, text in changes:
                span.text = text
            if changes:
                page.lines[index] = make_line(line.spans)


def _undisguised(span: Span, line: Line, disguise: re.Pattern[str]) -> str:
    is_note_mark = span is line.spans[0] and span.size < 0.8 * line.size
    is_label = len(line.spans) == 1 and line.text.isalnum()
    if is_note_mark or is_label or span.text.strip() in LIGATURES.values():
        return span.text
    return "–" if span.text == "e" and disguise is DISGUISE else disguise.sub(UNMAPPED, span.text.translate(MENDED))


def _suspects(pages: Sequence[Page]) -> dict[Font, re.Pattern[str]]:
    """Each font that is not to be believed, and in which characters."""
    texts: dict[Font, list[str]] = defaultdict(list)
    for span in [span for page in pages for line in page.lines for span in line.spans]:
        texts[span.font].append(span.text)
    variables = {
        font: NOT_LETTER
        for font, used in texts.items()
        if MATH_ITALIC.search(font.name) and NEVER_ITALIC.search("".join(used))
    }
    return variables | {font: DISGUISE for font, used in texts.items() if _is_symbol_font(font, used)}


def _is_symbol_font(font: Font, used: list[str]) -> bool:
    if DRAWN.search(font.name):
        return True
    if not font.name or TRUSTED.match(font.name) or font.mono:
        return False
    if sum(len(text.strip()) <= 2 for text in used[:200]) < LONE_SHARE * len(used[:200]):
        return False
    glyphs = set("".join(used))
    if font.bold:  # bold letters and digits label things, but some fonts of dashes claim to be bold
        return glyphs <= set("de ") and not font.italic
    if any("α" <= glyph <= "ω" for glyph in glyphs) and not glyphs & set("¼þðÞ"):
        return False  # it does map its Greek letters
    # A text font set a glyph at a time uses most of the alphabet, and a font of variables is italic.
    return sum(map(str.isalnum, glyphs)) < 20 and not (font.italic and not any(map(str.isdigit, glyphs)))
