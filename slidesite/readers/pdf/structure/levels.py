"""Give levels to headings without numbers: that of numbered ones in their style, or one under a more prominent one."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from slidesite.readers.pdf.page import letters
from slidesite.readers.pdf.structure.candidates import Candidate
from slidesite.readers.pdf.structure.labels import is_back_matter, is_introduction, is_standard_heading
from slidesite.readers.pdf.structure.styles import Style
from slidesite.text.headings import part_of

MAIN_PART = re.compile(r"introduction|(?:materials?and)?methods|results(?:anddiscussion)?|discussion")


def set_levels(headings: list[Candidate], bookmarks: Mapping[str, int]) -> None:
    """`bookmarks` gives the level of each by its letters."""
    last_numbered = max((heading.start for heading in headings if heading.level), default=-1)
    fixed = _numbered_styles(headings) or _bookmarked_styles(headings, bookmarks) | _standard_style(headings)
    names = Counter(letters(heading.text) for heading in headings)
    above: list[Candidate] = []
    for heading in headings:
        name = letters(heading.text)
        if not heading.level:
            # Hand-made papers seldom set all their main headings alike.
            is_main = last_numbered < 0 and names[name] == 1 and MAIN_PART.fullmatch(name) and not heading.run_in
            heading.level = 1 if is_main else _level(heading, above, fixed, heading.start < last_numbered)
        above = [*(other for other in above if other.level < heading.level), heading]
    _lift_from_introduction(headings)


def _numbered_styles(headings: list[Candidate]) -> dict[Style, int]:
    return {h.style: h.level for h in reversed(headings) if h.level and not h.run_in}


def _standard_style(headings: list[Candidate]) -> dict[Style, int]:
    """The style of "Introduction", "Results" and the like is the top one."""
    own_row = (h for h in headings if not h.run_in)
    counts = Counter(h.style for h in own_row if is_standard_heading(h.text) and not is_back_matter(h.text))
    return {max(counts, key=lambda style: (min(counts[style], 2), style.prominence)): 1} if counts else {}


def _bookmarked_styles(headings: list[Candidate], bookmarks: Mapping[str, int]) -> dict[Style, int]:
    """The level of each style, if the bookmarks tell levels apart and agree with the type."""
    levels: dict[Style, set[int]] = defaultdict(set)
    for heading in headings:
        if letters(heading.text) in bookmarks and not heading.run_in and not is_back_matter(heading.text):
            levels[heading.style].add(bookmarks[letters(heading.text)])
    order = sorted({level for found in levels.values() for level in found})
    if len(order) < 2 or any(len(found) > 1 for found in levels.values()):
        return {}
    return {style: order.index(min(found)) + 1 for style, found in levels.items()}


def _level(heading: Candidate, above: list[Candidate], fixed: dict[Style, int], among_numbered: bool) -> int:
    if not above or part_of(heading.text) == "references":
        return 1
    if heading.style in fixed and not heading.run_in:
        named = part_of(heading.text) or is_back_matter(heading.text)
        return max(fixed[heading.style], 2 if among_numbered and above[0].number and not named else 1)
    for other in reversed(above):
        if (other.style, not other.run_in) == (heading.style, not heading.run_in):
            return other.level
    parents = [o for o in above if o.number or fixed.get(o.style) == 1 or _rank(o) >= _rank(heading)]
    return parents[-1].level + 1 if parents else 1


def _rank(heading: Candidate) -> tuple[float, ...]:
    return not heading.run_in, *heading.style.prominence


def _lift_from_introduction(headings: list[Candidate]) -> None:
    """Reviews often set only introduction and conclusion in the top style. What lies between is part of neither."""
    if not headings or headings[0].number or not is_introduction(headings[0].text):
        return
    end = next((index for index, heading in enumerate(headings) if index and heading.level == 1), len(headings))
    closes = end == len(headings) or is_back_matter(headings[end].text) or part_of(headings[end].text) == "conclusion"
    if closes and end > 3:
        for heading in headings[1:end]:
            heading.level -= 1
