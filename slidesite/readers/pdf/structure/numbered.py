"""Find the headings whose numbers count up through the paper: 1, 1.1, 2 or I, A, 1), and lettered appendices."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.layout.rows import Row
from slidesite.readers.pdf.page import letters
from slidesite.readers.pdf.structure.candidates import Candidate, leads_to_prose
from slidesite.readers.pdf.structure.labels import is_back_matter, is_standard_heading
from slidesite.readers.pdf.structure.numbering import Kind, Number, counting_run
from slidesite.text.headings import part_of

Weights = dict[Candidate, float]
Run = dict[Candidate, Number]

# How much a candidate looks like a heading rather than a list item, a footnote or a reference.
BOOKMARKED, SURE, LIKELY, POSSIBLE, UNLIKELY = 2.0, 1.0, 0.6, 0.4, 0.2
BONUS = 0.3
LEAST_WEIGHT = 1.5  # of a paper's whole run
MOST_WORDS = 28
SMALL = 0.93  # times the body's size


def numbered_headings(
    candidates: list[Candidate], rows: Sequence[Row], body: Body, bookmarked: Collection[str]
) -> list[Candidate]:
    """The headings, with number and level set; none if the paper's sections have no numbers."""
    numbered = [c for c in _without_references(candidates) if c.readings]
    weights = {c: w for c in numbered if (w := BOOKMARKED if letters(c.text) in bookmarked else _weight(c, rows, body))}
    arabic, roman = _run(weights, "arabic"), _run(weights, "roman")
    is_roman = _top_weight(roman, weights) >= max(LEAST_WEIGHT, min(_top_weight(arabic, weights), 2.5))
    run = roman if is_roman else arabic
    if len(run) < 2 or sum(weights[c] for c in run) < LEAST_WEIGHT or _lies_within_sections(run, candidates):
        return []
    found = _accept(run)
    appendices = _appendices(found, weights)
    found += [h for parent, children in _children(found, weights) for h in _lettered(parent, children, is_roman)]
    found.sort(key=lambda heading: heading.start)
    minor = {c: w for c, w in weights.items() if w >= SURE and _is_minor_heading(c, rows, is_roman)}
    for parent, children in _children(found, minor):
        if len(bracketed := _run(children, "bracket")) > 1:
            found = found + _accept(bracketed, parent.level)
    return found + appendices


def _without_references(candidates: list[Candidate]) -> list[Candidate]:
    """Some styles number references in bold, as they do sections."""
    title = next((c for c in candidates if part_of(c.text) == "references" and c.distinct), None)

    def is_reference(c: Candidate, title: Candidate) -> bool:
        counted = all(number.kind == "arabic" and len(number.parts) == 1 for number in c.readings)
        return c.start > title.start and counted and (c.run_in > 0 or c.style.size < 0.9 * title.style.size)

    return [c for c in candidates if not (title and is_reference(c, title))]


def _weight(candidate: Candidate, rows: Sequence[Row], body: Body) -> float:
    words, style = candidate.text.split(), candidate.style
    deep = len(candidate.readings[0].parts) > 1
    if len(words) > MOST_WORDS or (
        words[0].islower()
        and not (style.font.bold or (candidate.distinct and (deep or candidate.readings[0].kind == "letter")))
    ):
        return 0
    if style.size < SMALL * body.size and not (style.font.bold or style.capitals or deep):
        return 0
    if not leads_to_prose(candidate, rows, body, 12):
        return BONUS * candidate.distinct
    if candidate.run_in:
        return SURE if deep or candidate.readings[0].kind != "arabic" else UNLIKELY
    named = bool(part_of(candidate.text))
    if candidate.distinct:
        return (SURE if candidate.spaced or deep else LIKELY) + BONUS * (style.is_larger(body) + named)
    if not candidate.spaced or candidate.text[-1] in ".,;" or rows[candidate.end - 1].slack < 1.5:
        return 0
    return POSSIBLE * (1 + (deep or named))


def _run(weights: Weights, kind: Kind) -> Run:
    found = [(c, number) for c in weights if not c.level for number in c.readings if number.kind == kind]
    looks = [(c.style.size, c.style.font.bold, c.distinct) for c, _ in found]
    chosen = counting_run([number.parts for _, number in found], [weights[c] for c, _ in found], looks)
    run = dict(found[index] for index in chosen)
    if kind in ("letter", "bracket") and chosen and found[chosen[0]][1].parts[0] > 2:
        return {}
    # An item of a numbered list may happen to continue the count.
    tops = Counter(c.style for c, number in run.items() if len(number.parts) == 1)
    return {c: n for c, n in run.items() if len(n.parts) > 1 or weights[c] >= SURE or tops[c.style] > tops.total() / 2}


def _top_weight(run: Run, weights: Weights) -> float:
    return sum(weights[c] for c, number in run.items() if len(number.parts) == 1)


def _lies_within_sections(run: Run, candidates: list[Candidate]) -> bool:
    """Numbers under unnumbered standard headings count a list or subsections, not the paper's outline."""
    plain = [c.text for c in candidates if c.distinct and not c.readings and not c.run_in]
    standard = sum(is_standard_heading(text) and not is_back_matter(text) for text in plain)
    return standard >= 3 and not any(is_standard_heading(c.text) for c, n in run.items() if len(n.parts) == 1)


def _accept(run: Run, under: int = 0) -> list[Candidate]:
    for candidate, number in run.items():
        candidate.number = number
        candidate.level = under + len(number.parts) - (len(number.parts) > 1 and number.parts[-1] == 0)
    return list(run)


def _children(parents: list[Candidate], weights: Weights) -> Iterator[tuple[Candidate, Weights]]:
    ends = [*(parent.start for parent in parents[1:]), float("inf")]
    for parent, end in zip(parents, ends, strict=True):
        yield parent, {c: weight for c, weight in weights.items() if parent.start < c.start < end}


def _lettered(parent: Candidate, children: Weights, is_roman: bool) -> list[Candidate]:
    """Subsections A, B; and 2.1, 2.2 under II."""
    dotted = {c: weight for c, weight in children.items() if is_roman and len(c.readings[0].parts) > 1}
    found = _accept(_run(dotted, "arabic"))
    run = _run({c: weight for c, weight in children.items() if weight >= LIKELY and c.style != parent.style}, "letter")
    return found + (_accept(run, parent.level) if is_roman or len(set(run.values())) > 1 else [])


def _is_minor_heading(candidate: Candidate, rows: Sequence[Row], is_roman: bool) -> bool:
    """Papers numbered I, A go on with italic "1) Name:". Elsewhere such a lead-in opens a list item."""
    if not candidate.run_in:
        return not candidate.text.endswith(".")
    return is_roman and not candidate.style.font.bold and rows[candidate.start].text[0] != "("


def _appendices(sections: list[Candidate], weights: Weights) -> list[Candidate]:
    """Lettered headings after the last section, in the type of the sections' own."""
    top_styles = {heading.style for heading in sections if heading.level == 1}
    styles = {heading.style for heading in sections}
    later = {
        c: weight
        for c, weight in weights.items()
        if c.start > sections[-1].start
        and not c.run_in
        and c.style in (styles if len(c.readings[0].parts) > 1 else top_styles)
    }
    return _accept(_run(later, "letter"))
