"""Cut a figure into its lettered panels, where straight white gutters and the letters' places leave no doubt."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from string import ascii_lowercase
from typing import Literal

from slidesite.model.paper import Box, Panel
from slidesite.readers.pdf.figures.boxes import (
    ACROSS,
    DOWN,
    Axis,
    Band,
    Item,
    area,
    around,
    bands,
    holds,
    length,
    middle,
    padded,
    without,
)
from slidesite.readers.pdf.figures.legends import panel_captions
from slidesite.readers.pdf.figures.prose import words_in
from slidesite.readers.pdf.lines import make_line

Place = Literal["corner", "under", "over", "inside"]  # of a letter, on its panel
Letters = dict[Item, str]

# In points.
GUTTER = -1.0  # the bounds of neighbouring pictures may overlap a little
CORNER = 26.0  # from a panel's edge to its letter
TITLE_RISE = 4.0  # how far above its letter a panel may start
SUBCAPTION = 48.0  # from the letter under a panel to the end of its text
SMALLEST = 36.0
MARGIN = 1.5  # of white round a crop

_LETTER = re.compile(r"(\(?)([A-Za-z])(\)|\.?$)\s*")


def find_panels(items: Sequence[Item], caption: str) -> tuple[Panel, ...]:
    legends = panel_captions(caption)
    items = [piece for item in items for piece in _pieces(item)] if legends else items
    letters = _letters(items, named=bool(legends))
    if not letters:
        return ()
    items = _unframed(items, letters)
    places: tuple[Place, ...] = ("under", "corner", "over", "inside")
    cuts = [(place, list(_cut(list(items), letters, place))) for place in places if _fits(items, letters, place)]
    place, parts = max(cuts, key=lambda cut: len(cut[1]), default=("corner", []))
    panels = []
    shown_parts = {m: [i for i in part if place != "under" or middle(i, DOWN) < m.y0] for m, part in parts}
    for mark, part in parts:
        shown = shown_parts[mark]
        below = without(part, shown)
        if shown and (not legends or letters[mark] in legends) and _stands_alone(shown, shown_parts.values()):
            box = padded(around(shown), MARGIN, without(items, shown))
            label = letters[mark]
            panels.append(Panel(label, box, _subcaption(below or [mark]) or legends.get(label, "")))
    return tuple(sorted(panels, key=lambda panel: panel.label))


def cut_at_corners(items: list[Item], letters: Letters) -> list[tuple[Item, list[Item]]]:
    items = _unframed(items, letters)
    return list(_cut(items, letters, "corner")) if _fits(items, letters, "corner") else []


def is_large_enough(box: Box) -> bool:
    return length(box, ACROSS) >= SMALLEST and length(box, DOWN) >= SMALLEST / 2


def _pieces(item: Item) -> list[Item]:
    """A panel's large letter may have run into one line with the small labels next to it."""
    line = item.line
    if not line or line.rotation or len(line.spans) < 2:
        return [item]
    large = max(line.spans, key=lambda span: span.size)
    if len(large.text.strip()) > 1 or any(span.size > 0.85 * large.size for span in line.spans if span is not large):
        return [item]
    at = line.spans.index(large)
    parts = [
        make_line([replace(span) for span in spans])
        for spans in (line.spans[:at], [large], line.spans[at + 1 :])
        if spans
    ]
    return [Item(*part.box, part) for part in parts]


def _unframed(items: Sequence[Item], letters: Letters) -> list[Item]:
    """Without a frame or tint round the whole figure, and rules right across it."""
    box = around(items)
    wide = [i for i in items if not i.line and not i.image and length(i, ACROSS) > 0.96 * length(box, ACROSS)]
    frames = {item for item in wide if item.is_rule or all(holds(item, mark, 1) for mark in letters)}
    frames.update(i for i in items if i.is_upright_rule and length(i, DOWN) > 0.96 * length(box, DOWN))
    return without(items, frames)


def _letters(items: Sequence[Item], *, named: bool) -> Letters:
    """The longest run a, b, c... in one type, each letter once. Bare ones need a caption that names panels."""
    runs: dict[tuple[object, ...], Letters] = defaultdict(dict)
    for item in items:
        found = item.line and not item.line.rotation and _LETTER.match(item.line.text)
        if item.line and found and (named or found[3] == ")"):
            span = item.line.spans[0]
            runs[found[1], found[2].isupper(), span.font.bold, round(span.size)][item] = found[2].lower()
    whole = [
        run for run in runs.values() if len(run) > 1 and "".join(sorted(run.values())) == ascii_lowercase[: len(run)]
    ]
    return max(whole, key=lambda run: (len(run), length(next(iter(run)), DOWN)), default={})


def _fits(items: Sequence[Item], letters: Letters, place: Place) -> bool:
    """Whether a letter stands where the first panel of this part would have it."""
    marks = [item for item in items if item in letters]
    x0, y0, x1, y1 = around(items)
    if place == "inside":
        return all(any(item.image and holds(item, mark, 1) for item in items) for mark in marks)
    if place == "corner":
        return any(mark.x0 - x0 < 1.5 * CORNER and mark.y0 - y0 < CORNER for mark in marks)
    if len(marks) == 1 and abs(middle(marks[0], ACROSS) - (x0 + x1) / 2) > 0.2 * (x1 - x0):
        return False
    if place == "over":
        return any(mark.y0 - y0 < CORNER / 4 for mark in marks)
    lowest = max(marks, key=lambda mark: mark.y0)
    return y1 - lowest.y0 < SUBCAPTION and all(
        item.line or item.y1 - item.y0 < 2 for item in items if item.y1 > lowest.y1 + 2
    )


def _cut(items: list[Item], letters: Letters, place: Place) -> Iterator[tuple[Item, list[Item]]]:
    """Each letter that straight cuts can part from all others, with its items."""
    marks = [item for item in items if item in letters]
    if len(marks) == 1:
        yield marks[0], items
        return
    for axis in (DOWN, ACROSS):
        parts = _parts(bands(items, axis, GUTTER), letters, place, axis)
        if len(parts) > 1 and all(_fits(part, letters, place) for part in parts):
            for part in parts:
                yield from _cut(part, letters, place)
            return


def _parts(strips: list[Band], letters: Letters, place: Place, axis: Axis) -> list[list[Item]]:
    marked = [at for at, strip in enumerate(strips) if any(item in letters for item in strip.items)]
    cuts = [0]
    for one, other in pairwise(marked):
        choices = list(range(one + 1, other + 1))
        if place == "corner" or (place == "over" and axis == DOWN):
            choices = [at for at in choices if strips[other].start - strips[at].start < (CORNER, TITLE_RISE)[axis]]
        elif place == "under" and axis == DOWN:
            choices = [at for at in choices if all(i.line for s in strips[one + 1 : at] for i in s.items)]
        cuts.append(max(choices, key=lambda at: strips[at].start - strips[at - 1].end))
    return [[item for strip in strips[a:b] for item in strip.items] for a, b in pairwise([*cuts, len(strips)])]


def _stands_alone(items: Sequence[Item], siblings: Iterable[Sequence[Item]]) -> bool:
    """A plot that borrows its axis titles or its key from a like plot beside it says nothing by itself."""
    box = around(items)
    if not is_large_enough(box):
        return False
    words = _wording(items)
    for other in siblings:
        theirs = _wording(other)
        if words < theirs and alike(box, around(other)):
            return False
        if alike(box, around(other)) and words & theirs and len(words - theirs) <= 1 < len(theirs - words) - 1:
            return False
    return True


def _wording(items: Sequence[Item]) -> set[str]:
    return {i.line.text for i in items if i.line and words_in(i.line.text) and not _LETTER.match(i.line.text)}


def alike(box: Box, other: Box) -> bool:
    return box != other and 0.6 < area(box) / max(area(other), 1) < 1.3


def _subcaption(items: Sequence[Item]) -> str:
    rows = (sorted(row.items, key=lambda item: item.x0) for row in bands(items, DOWN, -2))
    text = "\n".join(" ".join(item.line.text for item in row if item.line) for row in rows)
    return text[found.end() :] if (found := _LETTER.match(text)) else ""
