"""Signs in a sentence's text that it was misread or cut off, and so must not reach a slide."""

from __future__ import annotations

import re

from slidesite.readers.pdf.structure.labels import ends_sentence

# Each pattern opens with a literal or a set, which a search finds many times faster than one of several branches.
GARBLED = tuple(
    map(
        re.compile,
        (
            r"[\ufffd¨´ˆ˜¯]",  # no Unicode for a glyph; an accent that found no letter
            r"[\u0300-\u036f](?<!\w.)",
            r"[¼þðÞ](?: ?[\d(]|(?<=\d[þðÞ])|(?<=\d [þðÞ])|(?<= [¼þ]) )",  # what = + ( ) become in some symbol fonts
            r" (?<=\b[pPnN] )[,.45] ?\.?\d(?<![nN] [45]\d)",  # and what < > = become: "p , 0.05", "n 5 12"
            r" f(?:f[il]?|[il])(?= [=<>])",  # a Greek letter at the code of a ligature
            r"∝(?:(?<=\d∝)|(?<=\d ∝))[a-zA-Z]",  # and µ
            r"0(?<!\w0)(?::|(?<=\b[pP] 0)\.)\d",  # a point in TeX's maths italic; a sign that was drawn, not set
            r"\((?:(?<!\w\()\)|[ ,;]+\))",  # a hole where a formula was a picture
            r" [,.] (?:(?<=, ),|(?:(?<= (?:of|is|by) . )|(?<= (?:the|and) . ))(?!\.))",
        ),
    )
)
PLAIN_WORD = re.compile(r"[a-zà-ÿ]+[ ,]|[,;.)\]=]")


def is_garbled(text: str) -> bool:
    return any(pattern.search(text) for pattern in GARBLED)


def is_fragment(text: str, *, item: bool, opens_list: bool) -> bool:
    """Whether a sentence lacks its start or its end, as beside a display formula. List items often need neither."""
    if text.count("(") > text.count(")"):
        return True
    if item:
        return text.endswith(":") and not opens_list
    if PLAIN_WORD.match(text):
        return True
    return not opens_list and (text.endswith(":") or not ends_sentence(text))
