"""Find headings without numbers: by a standard name, by a bookmark, or by a style that recurs above prose."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from slidesite.readers.pdf.layout.body import LARGER, Body
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.page import letters
from slidesite.readers.pdf.structure.candidates import Candidate, leads_to_prose
from slidesite.readers.pdf.structure.labels import is_back_matter, is_standard_heading
from slidesite.readers.pdf.structure.numbered import MOST_WORDS
from slidesite.text.headings import part_of

SMALLEST = 0.86  # times the body's size
LEAST_RECURRENCES = 3  # of a style that nothing else speaks for
LONGEST_STATEMENT = 60  # characters in the heading of a piece of back matter
FORMULA = re.compile("[=→⇒≤≥∈⊢λ{]|::")


def unnumbered_headings(
    candidates: list[Candidate], numbered: list[Candidate], rows: Sequence[Row], body: Body, bookmarked: Collection[str]
) -> list[Candidate]:
    """`numbered` are the headings found by their numbers. A paper that has some needs stronger evidence for others."""
    own_row = [c for c in candidates if not c.run_in]
    found = [c for c in own_row if _is_named(c, rows, body, bookmarked)]
    known = {h.style for h in numbered + found if h.distinct and not h.run_in}
    by_style = defaultdict(list)
    for candidate in own_row:
        listed = numbered and candidate.readings and candidate.style not in known
        if candidate not in found and not listed and _could_head(candidate, rows, body, strict=bool(numbered)):
            by_style[candidate.style].append(candidate)
    for style, alike in by_style.items():
        if style in known or _is_heading_style(alike, body, strict=bool(numbered)):
            found += [c for c in alike if not numbered or (c.spaced and c.text[-1] not in ".:")]
    return found if numbered else found + _run_in_headings(candidates, found, bookmarked)


def _is_named(candidate: Candidate, rows: Sequence[Row], body: Body, bookmarked: Collection[str]) -> bool:
    text = candidate.text
    named = is_standard_heading(text) or letters(text) in bookmarked
    if not (candidate.distinct or (candidate.spaced and named)):
        return False
    if text[0].islower() and not (candidate.distinct and candidate.spaced and named):  # some small capitals read so
        return False
    if is_back_matter(text) or part_of(text) == "appendix":
        return len(text) < LONGEST_STATEMENT
    opens = candidate.style.font.bold or candidate.style.capitals or leads_to_prose(candidate, rows, body, 5)
    return named and candidate.style.size > SMALLEST * body.size and opens and leads_to_prose(candidate, rows, body, 12)


def _could_head(candidate: Candidate, rows: Sequence[Row], body: Body, *, strict: bool) -> bool:
    # A candidate in the body's type and without a number is one because of the space around it.
    stands_out = candidate.distinct or (not candidate.readings and candidate.text[1:2] != " ")
    if not (stands_out and _is_title_like(candidate.text) and leads_to_prose(candidate, rows, body, 4)):
        return False
    last, following = rows[candidate.end - 1], rows[candidate.end]
    word = following.text.split()[0]
    if len(rows[candidate.start].pieces) > 2 or (word.isalpha() and word.islower()):
        return False
    # A long lead-in, or an emphasis, fills its row and has no space below.
    set_off = last.line.size > LARGER * body.size or following.step > 1.2 * body.pitch or following.indent > 0.5
    return set_off or last.slack >= 1 or last.indent >= 2 or (candidate.style.font.bold and not strict)


def _is_title_like(text: str) -> bool:
    words = text.split()
    opens = text[0].isalnum() and not words[0].islower()
    is_sentence = text[-1] in ",;" or (text[-1] == "." and len(words) > 8) or len(words) > MOST_WORDS
    return opens and not is_sentence and not FORMULA.search(text) and text.count("(") == text.count(")")


def _is_heading_style(alike: list[Candidate], body: Body, *, strict: bool) -> bool:
    style = alike[0].style
    spaced = sum(c.spaced for c in alike)
    closed = sum(c.text[-1] in ".:" for c in alike)
    prominent = style.font.bold or style.is_larger(body)
    if style.size < SMALLEST * body.size:
        return False
    if strict:
        return spaced >= 2 and closed < len(alike) / 2 and (prominent or style.font.italic or style.capitals)
    if not alike[0].distinct:
        return len(alike) >= LEAST_RECURRENCES
    if len(alike) == 1:
        return (prominent or (style.font.italic and len(alike[0].text.split()) < 8)) and spaced > closed
    return prominent or spaced >= len(alike) / 2


def _run_in_headings(
    candidates: list[Candidate], headings: list[Candidate], bookmarked: Collection[str]
) -> list[Candidate]:
    """Where sections have no numbers, lead-ins that recur in one style are their subsections."""
    first = min((heading.start for heading in headings if not is_back_matter(heading.text)), default=-1)
    end = min((h.start for h in headings if part_of(h.text) == "references"), default=float("inf"))
    first = first if first < end else -1
    lead_ins = [c for c in candidates if c.run_in and c.start > first and not c.readings]
    titles = [c for c in lead_ins if _is_title_like(c.text) and not is_back_matter(c.text)]
    counts = Counter(c.style for c in titles)
    return [c for c in titles if counts[c.style] >= LEAST_RECURRENCES or letters(c.text) in bookmarked]
