"""Tie each figure, table, algorithm and equation to the sentences that cite it and to its place in the text."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from slidesite.model.paper import Figure, FigureKind, Paper, Sentence
from slidesite.readers.labels import NUMBER, SUPPLEMENT, WORD, arabic, name_of

LONGEST_RANGE = 20

_DASH = r"\s?[-‐‑–—−~〜]{1,2}\s?|\s(?:to|through|bis|à)\s"
_AND = r"\s?[,、，]\s?(?:and\s|or\s|&\s)?|\s(?:and|or|&|et|und)\s|と|\s?/\s?"
_LETTER = r"[A-Za-z](?![A-Za-z])"
_LETTERS = rf"{_LETTER}(?:(?:{_DASH}|{_AND})(?-i:(?![aI]\s[a-z])){_LETTER})*"
_PANELS = rf"\s?\({_LETTERS}\)(?:(?:{_DASH}|{_AND})\({_LETTER}\))*|{_LETTERS}|\s(?=\w[),;.–-]){_LETTERS}"
_START = re.compile(rf"(?<![A-Za-z])(?:({SUPPLEMENT})\s)?({WORD})\.?\s?(?=[(（]?{NUMBER})", re.IGNORECASE)
_ITEM = re.compile(rf"(?P<open>[(（])?(?P<number>{NUMBER})(?P<panels>{_PANELS})?(?(open)[)）]?)", re.IGNORECASE)
_JOIN = re.compile(rf"(?P<dash>{_DASH})|{_AND}")
_ELSEWHERE = re.compile(
    r"\s(?:of|in|from)\s(?:\[\d|[Rr]ef\b|[A-Z][\w-]+ et al)|\s?[—–-]\s?(?:figure supplement|source)"
)
_QUANTITY = re.compile(r"\s?%|[,.]\d|\s(?:of|out)\b")
_BARE_EQUATION = re.compile(
    r"\b(?:[Ii]n|[Ff]rom|[Bb]y|of|into|to|[Uu]sing|via|see|problem|objective|constraints?|model|condition|"
    rf"inequality|expression|identity|system|relation|bound)\s(?=\({NUMBER}[a-z]?\))"
)
_HAS_NUMBER = re.compile(r"\d|\b[IVX]+\b")


@dataclass(frozen=True)
class Mention:
    """One figure as a sentence names it: "Fig. 3b,c" is ("figure", "3", "bc")."""

    kind: FigureKind
    label: str
    panels: str = ""


def cite(paper: Paper) -> Paper:
    """Fill each figure's `cited_by`, and its `after` where the reader left that open."""
    citing: dict[tuple[str, str], set[int]] = defaultdict(set)
    on_page: dict[int, list[int]] = defaultdict(list)
    for index, sentence in enumerate(paper.sentences if paper.figures else ()):
        for mention in mentions(sentence.text):
            for panel in ("", *mention.panels):  # 4a is a panel, or an equation of its own
                citing[mention.kind, arabic(mention.label) + panel].add(index)
        if sentence.page:
            on_page[sentence.page].append(index)
    figures = (
        replace(
            figure,
            cited_by=tuple(sorted(citing[figure.kind, arabic(figure.label)].union(figure.cited_by))),
            panels=tuple(
                replace(panel, cited_by=tuple(sorted(citing[figure.kind, arabic(figure.label) + panel.label.lower()])))
                for panel in figure.panels
            ),
            after=_after(figure, paper.sentences, on_page) if figure.after is None else figure.after,
        )
        for figure in paper.figures
    )
    return replace(paper, figures=tuple(figures))


def mentions(text: str) -> list[Mention]:
    """What a sentence cites of its own paper, with lists and ranges spelled out."""
    if not _HAS_NUMBER.search(text):
        return []
    found = [m for start in _START.finditer(text) for m in _listed(text, start.end(), start[2], start[1])]
    if "(" in text:
        found += [m for start in _BARE_EQUATION.finditer(text) for m in _listed(text, start.end(), "eq", None)]
    return found


def letters_in(text: str) -> str:
    """The panels that "a-c and e" names: "abce"."""
    parts = re.findall(rf"(?<![A-Za-z])({_LETTER})\)?(?:(?:{_DASH})\(?({_LETTER}))?", text.lower())
    return "".join(chr(code) for first, last in parts for code in range(ord(first), ord(last or first) + 1))


def _listed(text: str, at: int, word: str, supplement: str | None) -> list[Mention]:
    items = list(_items(text, at, plural=word[-1] in "sSx" or word.lower().endswith("en")))
    if not items or _ELSEWHERE.match(text, items[-1][0].end()):
        return []
    found: list[Mention] = []
    for index, (item, is_range) in enumerate(items):
        between = _between(items[index - 1][0]["number"], item["number"]) if is_range else []
        found += [Mention(*name_of(word, number, supplement)) for number in between]
        found.append(Mention(*name_of(word, item["number"], supplement), letters_in(item["panels"] or "")))
    return found


def _items(text: str, at: int, *, plural: bool) -> Iterator[tuple[re.Match[str], bool]]:
    """Each number of a list, and whether it ends a range."""
    first = item = _ITEM.match(text, at)
    is_range = False
    while item and first:
        yield item, is_range
        join = _JOIN.match(text, item.end())
        item = join and _ITEM.match(text, join.end())
        if not join or not item or (_QUANTITY.match(text, item.end()) and not plural):
            return
        is_range = bool(join["dash"])
        # "In Table 2, 14 patients ..." cites one table.
        counts = join[0].strip() == "," and not plural and re.match(r"\s(?!and|or)\w", text[item.end() :][:5])
        if counts or bool(item["open"]) != bool(first["open"]) or _roman(item) != _roman(first):
            return


def _roman(item: re.Match[str]) -> bool:
    return not item["number"][-1].isdigit()


def _between(first: str, last: str) -> list[str]:
    """The labels strictly inside a range such as S2-S5 or 3.1-3.4."""
    (stem, low), (other, high) = (re.split(r"(\d+)$", arabic(label))[:2] for label in (first, last))
    if other not in ("", stem) or int(high) - int(low) > LONGEST_RANGE:
        return []
    return [f"{stem}{number}" for number in range(int(low) + 1, int(high))]


def _after(figure: Figure, sentences: Sequence[Sentence], on_page: dict[int, list[int]]) -> int | None:
    """The last sentence above the figure in its column, or else in an earlier column, or else on an earlier page."""
    if not figure.page:
        return None
    x0, y0, x1, _ = figure.box or (0, 0, 0, 0)
    boxes = [(index, box) for index in on_page.get(figure.page, ()) if (box := sentences[index].box)]
    above = [index for index, box in boxes if box[1] < y0 and box[0] < x1 and box[2] > x0]
    left = [index for index, box in boxes if box[2] <= x0]
    earlier = (indices[-1] for page, indices in on_page.items() if page < figure.page)
    return max(above or left or earlier, default=None)
