"""The words and numbers by which papers name their figures, in captions and in sentences alike."""

from __future__ import annotations

import re
import unicodedata

from slidesite.model.paper import FigureKind

# A paper may have both a Figure 1 and a Scheme 1, so a second series keeps its name in its label.
_SERIES: tuple[tuple[FigureKind, str, str], ...] = (
    ("figure", "", r"fig(?:ure|ura)?s?|abbildung(?:en)?|(?-i:[Aa]bb|ABB(?=\.))|bild|図|图|圖|그림"),
    ("table", "", r"tableaux?|tabellen?|tab(?:le|la|ela)?s?|tbl|表|표"),
    ("algorithm", "", r"algorithm(?:e?s?|us|en)|algo?s?|アルゴリズム|算法"),
    ("equation", "", r"[eé]quations?|eq[nu]?s?|formula[es]?|formules?|gleichung(?:en)?|gl|formel|式"),
    ("figure", "Scheme ", r"schemes?"),
    ("figure", "Chart ", r"charts?"),
    ("figure", "Graph ", r"graphs?"),
    ("figure", "Plate ", r"plates?"),
    ("figure", "Exhibit ", r"exhibits?"),
    ("algorithm", "Listing ", r"listings?|lst"),
)
WORD = "|".join(words for _, _, words in _SERIES)
SUPPLEMENT = r"supp(?:l(?:ement(?:a(?:ry|l))?)?)?\.?|supporting|extended\sdata|online|appendix"
NUMBER = r"(?-i:(?:[A-Z]{1,2}[.-]?)?\d{1,3}(?:\.\d{1,3}(?!\d)){0,2}(?!\d)|[IVX]{1,6}(?![A-Za-z]))"

_ROMAN = {"I": 1, "V": 5, "X": 10}


def name_of(word: str, number: str, supplement: str | None = None) -> tuple[FigureKind, str]:
    """The kind and label that a match of WORD, NUMBER and SUPPLEMENT stands for."""
    kind, series = next((k, s) for k, s, words in _SERIES if re.fullmatch(words, word, re.IGNORECASE))
    number = unicodedata.normalize("NFKC", number)
    if supplement and number[0].isdigit():
        number = {"e": "ED", "a": "A"}.get(supplement[0].lower(), "S") + number
    return kind, series + number


def arabic(label: str) -> str:
    """One spelling for a label, since a paper may cite its TABLE IV as Table 4."""
    if not label or label.strip("IVX"):
        return label
    values = [_ROMAN[letter] for letter in label]
    return str(sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)))
