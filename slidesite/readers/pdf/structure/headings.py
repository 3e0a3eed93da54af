"""Choose a paper's headings among the candidates, and give them levels.

Numbers that count up are the best evidence. Type comes next: a heading's style recurs, and prose follows it.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from slidesite.readers.pdf.layout.body import Body, same_size
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.page import Bookmark, letters
from slidesite.readers.pdf.structure.candidates import Candidate, Style
from slidesite.readers.pdf.structure.labels import is_back_matter, is_introduction, is_standard_heading
from slidesite.readers.pdf.structure.numbering import Kind, counting_run, split_number
from slidesite.text.headings import part_of

LEAST_NUMBERED = 2
MOST_WORDS = 28
FORMULA = re.compile("[=→⇒≤≥∈⊢λ{]|::")


def choose_headings(
    candidates: list[Candidate], rows: Sequence[Row], body: Body, bookmarks: Sequence[Bookmark]
) -> list[Candidate]:
    marked = {letters(split_number(mark.title)[1]): mark.level for mark in bookmarks}
    usable = [c for c in candidates if not _is_contents_entry(c, rows)]
    numbered = _numbered(_without_references(usable), rows, body, marked)
    others = [c for c in usable if not c.level]
    for candidate in others:
        if (
            candidate.readings
            and candidate.readings[0].kind in ("letter", "roman")
            and rows[candidate.start].text[1:2] == " "
        ):
            candidate.text, candidate.readings = f"{rows[candidate.start].text[0]} {candidate.text}", []  # "A model of"
    unnumbered = _unnumbered(others, numbered, rows, body, marked)
    headings = sorted(numbered + unnumbered, key=lambda heading: heading.start)
    headings = _from_introduction(headings, len(rows))
    _set_levels(headings, marked)
    _lift_from_introduction(headings)
    return headings


def _from_introduction(headings: list[Candidate], rows: int) -> list[Candidate]:
    """What looks like a heading before an early introduction belongs to the title page."""
    first = next((i for i, h in enumerate(headings) if h.number or is_standard_heading(h.text)), 0)
    opens = headings and is_introduction(headings[first].text) and headings[first].start < rows / 3
    return headings[first:] if opens else headings


def _without_references(candidates: list[Candidate]) -> list[Candidate]:
    """Some styles number references in bold, as they do sections."""
    start = next((c for c in candidates if part_of(c.text) == "references" and c.distinct), None)
    if start is None:
        return candidates
    return [
        c
        for c in candidates
        if c.start <= start.start
        or not (c.run_in or c.style.size < 0.9 * start.style.size)
        or any(len(n.parts) > 1 or n.kind != "arabic" for n in c.readings)
    ]


def _is_contents_entry(candidate: Candidate, rows: Sequence[Row]) -> bool:
    last = rows[candidate.end - 1]
    return len(last.pieces) > 1 and last.pieces[-1].text.isdecimal() and last.slack < 3


def _numbered(candidates: list[Candidate], rows: Sequence[Row], body: Body, marked: dict[str, int]) -> list[Candidate]:
    weights = {c: weight for c in candidates if c.readings and (weight := _weight(c, rows, body, marked)) > 0}
    runs = [_run(weights, kind) for kind in ("arabic", "roman")]
    tops = [sum(weights[c] for c, parts in run if len(parts) == 1) + len(run) / 100 for run in runs]
    kind: Kind = "roman" if tops[1] >= min(tops[0], 2.5) and tops[1] > 1.5 else "arabic"
    run = runs[kind == "roman"]
    if len(run) < LEAST_NUMBERED or sum(weights[c] for c, _ in run) < 1.5 or not _spans_paper(run, candidates):
        return []
    found = _accept(run, kind, 0)
    for parent, children in _children(found, weights, len(rows)):
        if kind == "roman":
            dotted = {c: w for c, w in children.items() if len(c.readings[0].parts) > 1}
            found += _accept(_run(dotted, "arabic"), "arabic", 0)
        if parent is not found[len(run) - 1] or kind == "roman":
            lettered = _run({c: w for c, w in children.items() if w >= 0.6 and c.style != parent.style}, "letter")
            if lettered and (kind == "roman" or len({parts for _, parts in lettered}) > 1):
                found += _accept(lettered, "letter", parent.level)
    found.sort(key=lambda heading: heading.start)
    for parent, children in _children(found, weights, len(rows)):
        standing = {c: w for c, w in children.items() if w >= 1 and _is_minor_heading(c, rows, kind)}
        if len(bracketed := _run(standing, "bracket")) > 1:
            found += _accept(bracketed, "bracket", parent.level)
    last = run[-1][0].start
    appendices = {c: w for c, w in weights.items() if c.start > last and not c.level and c.distinct and not c.run_in}
    styles = {c.style for c in found}
    return found + _accept(_run({c: w for c, w in appendices.items() if c.style in styles}, "letter"), "letter", 0)


def _is_minor_heading(candidate: Candidate, rows: Sequence[Row], scheme: Kind) -> bool:
    """Papers numbered I, A go on with italic "1) Name:". Elsewhere such a lead-in opens a list item."""
    if not candidate.run_in:
        return not candidate.text.endswith(".")
    return scheme == "roman" and not candidate.style.font.bold and rows[candidate.start].text[0] != "("


def _spans_paper(run: list[tuple[Candidate, tuple[int, ...]]], candidates: list[Candidate]) -> bool:
    """A numbered list under unnumbered standard headings is not the paper's outline."""
    standard = [
        c
        for c in candidates
        if not c.readings and not c.run_in and c.distinct and is_standard_heading(c.text) and not is_back_matter(c.text)
    ]
    return len(standard) < 3 or any(part_of(c.text) for c, parts in run if len(parts) == 1)


def _weight(candidate: Candidate, rows: Sequence[Row], body: Body, marked: dict[str, int]) -> float:
    """How much a numbered candidate looks like a heading rather than a list item, a footnote or a reference."""
    text = candidate.text
    if letters(text) in marked:
        return 2
    deep = len(candidate.readings[0].parts) > 1
    if (
        text[0].islower()
        and text.split()[0].islower()
        and not (deep and candidate.distinct)
        and not candidate.style.font.bold
    ) or len(text.split()) > MOST_WORDS:
        return 0
    small = candidate.style.size < 0.93 * body.size and not (
        candidate.style.font.bold or candidate.style.capitals or deep
    )
    if small or not _leads_to_prose(candidate, rows, body, 12):
        return 0.3 if candidate.distinct and not small else 0
    if candidate.run_in:
        return 1 if deep or candidate.readings[0].kind != "arabic" else 0.2
    if not candidate.distinct:
        ends_clause = text.endswith((".", ",", ";")) or rows[candidate.end - 1].slack < 1.5
        return 0 if ends_clause or not candidate.spaced else 0.8 if deep or part_of(text) else 0.4
    return (
        (1 if candidate.spaced or deep else 0.6)
        + 0.3 * (candidate.style.size > 1.07 * body.size)
        + 0.3 * bool(part_of(text))
    )


def _run(weights: dict[Candidate, float], kind: str) -> list[tuple[Candidate, tuple[int, ...]]]:
    found = [(c, number.parts) for c in weights if not c.level for number in c.readings if number.kind == kind]
    looks = [(c.style.size, c.style.font.bold, c.distinct) for c, _ in found]
    run = [found[i] for i in counting_run([parts for _, parts in found], [weights[c] for c, _ in found], looks)]
    if kind in ("letter", "bracket") and run and run[0][1][0] > 2:
        return []
    # An item of a numbered list may happen to continue the count.
    tops = Counter(c.style for c, parts in run if len(parts) == 1)
    return [(c, parts) for c, parts in run if len(parts) > 1 or weights[c] >= 1 or tops[c.style] > tops.total() / 2]


def _accept(run: list[tuple[Candidate, tuple[int, ...]]], kind: str, under: int) -> list[Candidate]:
    for candidate, parts in run:
        candidate.number = next(number for number in candidate.readings if number.kind == kind)
        candidate.level = under + len(parts) - (len(parts) > 1 and parts[-1] == 0)
    return [candidate for candidate, _ in run]


def _children(
    parents: list[Candidate], weights: dict[Candidate, float], end: int
) -> list[tuple[Candidate, dict[Candidate, float]]]:
    ends = [parent.start for parent in parents[1:]] + [end]
    return [
        (parent, {c: weight for c, weight in weights.items() if parent.start < c.start < stop})
        for parent, stop in zip(parents, ends, strict=True)
    ]


def _leads_to_prose(candidate: Candidate, rows: Sequence[Row], body: Body, within: int) -> bool:
    """Whether full rows of running text follow soon."""
    return any(
        (len(row.text) > 28 or row.slack < 1 < len(row.text) / 15)
        and len(row.pieces) < 4
        and (same_size(row.line.size, body.size) or (row.slack < 2 and 0.75 * body.size < row.line.size < body.size))
        and not row.line.font.bold
        for row in rows[candidate.end : candidate.end + within]
    )


def _unnumbered(
    candidates: list[Candidate], numbered: list[Candidate], rows: Sequence[Row], body: Body, marked: dict[str, int]
) -> list[Candidate]:
    own_line = [c for c in candidates if not c.run_in]
    sure = [c for c in own_line if _is_sure(c, rows, body, marked)]
    known = {h.style for h in numbered + sure if h.distinct and not h.run_in}
    by_style = defaultdict(list)
    for c in own_line:
        listed = numbered and c.readings and c.style not in known
        if (
            c not in sure
            and not listed
            and _stands_out(c)
            and _is_title_like(c)
            and _opens_prose(c, rows, body)
            and not ((numbered or not c.style.font.bold) and _runs_on(c, rows, body))
        ):
            by_style[c.style].append(c)
    for style, alike in by_style.items():
        if style in known or _is_heading_style(style, alike, bool(numbered), body):
            sure += [c for c in alike if not numbered or (c.spaced and not c.text.endswith((".", ":")))]
    return sure if numbered else sure + _run_in_headings(candidates, sure, marked)


def _stands_out(candidate: Candidate) -> bool:
    """One with no number or standard name is a candidate only because of its type or the space around it."""
    return candidate.distinct or (not candidate.readings and candidate.text[1:2] != " ")


def _is_sure(candidate: Candidate, rows: Sequence[Row], body: Body, marked: dict[str, int]) -> bool:
    text = candidate.text
    if (
        not (candidate.distinct or (candidate.spaced and (is_standard_heading(text) or letters(text) in marked)))
        or text[0].islower()
    ):
        return False
    if is_back_matter(text) or (part_of(text) == "appendix" and len(text) < 40):
        return len(text) < 60
    named = is_standard_heading(text) or letters(text) in marked
    return named and candidate.style.size > 0.85 * body.size and _leads_to_prose(candidate, rows, body, 5)


def _is_title_like(candidate: Candidate) -> bool:
    text = candidate.text
    opens = not text.split()[0].islower() and text[0].isalnum()
    sentence = text.endswith((",", ";")) or (text.endswith(".") and len(text.split()) > 8)
    return (
        opens
        and not sentence
        and not FORMULA.search(text)
        and len(text.split()) <= MOST_WORDS
        and text.count("(") == text.count(")")
    )


def _runs_on(candidate: Candidate, rows: Sequence[Row], body: Body) -> bool:
    """A long lead-in, or an emphasis, fills its row and has no space below."""
    last, following = rows[candidate.end - 1], rows[candidate.end]
    set_off = last.line.size > 1.07 * body.size or following.step > 1.2 * body.pitch or following.indent > 0.5
    return last.slack < 1 and last.indent < 2 and not set_off


def _opens_prose(candidate: Candidate, rows: Sequence[Row], body: Body) -> bool:
    if candidate.end >= len(rows) or len(rows[candidate.start].pieces) > 2:
        return False
    following = rows[candidate.end]
    if following.text.split()[0].islower() and following.text[0].isalpha() and following.text.split()[0].isalpha():
        return False
    return _leads_to_prose(candidate, rows, body, 4)


def _is_heading_style(style: Style, alike: list[Candidate], numbered: bool, body: Body) -> bool:
    if style.size < 0.88 * body.size:
        return False
    spaced = sum(c.spaced for c in alike)
    closed = sum(c.text.endswith((".", ":")) for c in alike)
    prominent = style.font.bold or style.size > 1.07 * body.size
    if numbered:
        return spaced >= 2 and closed < len(alike) / 2 and (prominent or style.font.italic or style.capitals)
    if not alike[0].distinct:
        return len(alike) >= 3
    return (len(alike) >= 2 and (spaced >= len(alike) / 2 or prominent)) or (prominent and spaced > 0 and not closed)


def _run_in_headings(candidates: list[Candidate], headings: list[Candidate], marked: dict[str, int]) -> list[Candidate]:
    """Where sections have no numbers, lead-ins that recur in one style are their subsections."""
    first = min((heading.start for heading in headings if not is_back_matter(heading.text)), default=0)
    last = min((heading.start for heading in headings if part_of(heading.text) == "references"), default=0)
    inside = [
        c
        for c in candidates
        if c.run_in
        and (c.start > first or first >= last)
        and not c.readings
        and _is_title_like(c)
        and not is_back_matter(c.text)
    ]
    counts = Counter(c.style for c in inside)
    return [c for c in inside if counts[c.style] >= 3 or letters(c.text) in marked]


def _set_levels(headings: list[Candidate], marked: dict[str, int]) -> None:
    """An unnumbered heading ranks with numbered ones in its style, or else under the last more prominent one."""
    fixed: dict[Style, int] = {}
    for heading in headings:
        if heading.level and not heading.run_in:
            fixed.setdefault(heading.style, heading.level)
    standard = Counter(
        h.style for h in headings if not h.run_in and is_standard_heading(h.text) and not is_back_matter(h.text)
    )
    if not fixed and standard:
        fixed[max(standard, key=lambda style: (min(standard[style], 2), _prominence(style)))] = 1
    has_numbers = any(heading.level for heading in headings)
    if not has_numbers:
        fixed = _bookmarked_levels(headings, marked) | fixed
    above: list[Candidate] = []
    for heading in headings:
        if not heading.level:
            heading.level = _level(heading, above, fixed, has_numbers)
        above = [*(other for other in above if other.level < heading.level), heading]


def _lift_from_introduction(headings: list[Candidate]) -> None:
    """Reviews often set only their introduction and conclusion in the top style. What lies between is no part of either."""
    if len(headings) < 2 or headings[0].number or not is_introduction(headings[0].text):
        return
    end = next((index for index, heading in enumerate(headings) if index and heading.level == 1), len(headings))
    closes = end == len(headings) or is_back_matter(headings[end].text) or part_of(headings[end].text) == "conclusion"
    if closes and end > 3:
        for heading in headings[1:end]:
            heading.level -= 1


def _bookmarked_levels(headings: list[Candidate], marked: dict[str, int]) -> dict[Style, int]:
    """The level of each style, if the bookmarks tell levels apart and agree with the type."""
    levels: dict[Style, set[int]] = defaultdict(set)
    for heading in headings:
        if letters(heading.text) in marked and not heading.run_in and not is_back_matter(heading.text):
            levels[heading.style].add(marked[letters(heading.text)])
    order = sorted({level for found in levels.values() for level in found})
    if len(order) < 2 or any(len(found) > 1 for found in levels.values()):
        return {}
    return {style: order.index(min(found)) + 1 for style, found in levels.items()}


def _level(heading: Candidate, above: list[Candidate], fixed: dict[Style, int], has_numbers: bool) -> int:
    if not above or part_of(heading.text) == "references":
        return 1
    if heading.style in fixed and not heading.run_in:
        level = fixed[heading.style]
        named = part_of(heading.text) or is_back_matter(heading.text)
        return 2 if has_numbers and level == 1 and not named and above[0].number else level
    for other in above:
        if (other.style, bool(other.run_in)) == (heading.style, bool(heading.run_in)):
            return other.level
    rank = (not heading.run_in, *_prominence(heading.style))
    parents = [
        other
        for other in above
        if other.number or fixed.get(other.style) == 1 or (not other.run_in, *_prominence(other.style)) >= rank
    ]
    return parents[-1].level + 1 if parents else 1


def _prominence(style: Style) -> tuple[float, bool, bool, bool]:
    return style.size + 1.5 * style.capitals + style.font.bold, style.capitals, style.font.bold, not style.font.italic
