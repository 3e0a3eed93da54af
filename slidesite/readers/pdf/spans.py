"""Join the glyphs that a back end found into spans, a whole page at a time."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slidesite.readers.pdf.glyphs import ACCENT, ACCENTS
from slidesite.readers.pdf.lines import ASCENT
from slidesite.readers.pdf.page import SLANTED, Font, Graphic, Span
from slidesite.readers.pdf.view import View, transform, turn

Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

# In ems.
WIDE_GAP = 0.58  # a span ends at any wider gap, since a line may
WORD_GAP = 0.11
ACCENT_REACH = 200  # glyphs between an accent and its letter, in the order drawn


class Runs(NamedTuple):
    """For each run of glyphs drawn in one go."""

    fonts: Sequence[Font]
    sizes: Numbers
    rotations: Sequence[int]
    shown: Flags


class Glyphs(NamedTuple):
    text: str  # a character for each glyph, and the spaces between them
    places: Indices  # where in the text each glyph stands
    boxes: Numbers  # of each glyph's advance and its font's height, in PDF space: left, top, right, bottom
    run: Indices  # the run of each, rising
    origins: Callable[[Indices], Numbers]  # of the glyphs at these places, in PDF space


def make_spans(glyphs: Glyphs, runs: Runs, view: View) -> list[Span]:
    letters, glyphs = _with_accents_placed(glyphs)
    opens = _openings(glyphs, runs, view)
    closes = np.append(opens[1:], True)
    corners = np.hstack((glyphs.boxes[opens], glyphs.boxes[closes])).reshape(-1, 4, 2)
    corners = _in_view(corners, view)
    boxes = np.hstack((corners.min(axis=1), corners.max(axis=1)))
    firsts, run = glyphs.places[opens], glyphs.run[opens]
    shown = runs.shown[run] & (boxes[:, 2:] >= 0).all(axis=1) & (boxes[:, :2] <= (view.width, view.height)).all(axis=1)
    columns = (firsts, glyphs.places[closes], boxes, _in_view(glyphs.origins(firsts), view), run, runs.sizes[run])
    # A space after hidden text is that text's own: PDFium may put it in the middle of a word that it lies over.
    follows = np.append(True, shown[:-1])
    spans = []
    for first, last, box, (x, y), index, size, spaced in zip(
        *(column[shown].tolist() for column in (*columns, follows)), strict=True
    ):
        rotation = runs.rotations[index]
        if rotation == SLANTED:  # so that its line's box is the one around it
            y, size = box[1] + ASCENT * (box[3] - box[1]), max(box[3] - box[1], 0.1)
        elif rotation:
            box, y = transform(box, turn(rotation)), transform((x, y, x, y), turn(rotation))[1]
        if first and spaced and letters[first - 1] in (" ", "\xa0"):
            first -= 1
        text = letters[first : last + 1]
        spans.append(
            Span(text if isinstance(text, str) else "".join(text), box[0], box[2], y, size, runs.fonts[index], rotation)
        )
    return spans


def white_on_white(white: Flags, boxes: Numbers, graphics: Sequence[Graphic], view: View) -> list[int]:
    """The white runs with nothing behind their first glyph, in which typesetters keep their notes."""
    behind = np.array([graphic.box for graphic in graphics] if white.any() else [], float).reshape(-1, 4)
    places = ((index, transform(boxes[index].tolist(), view.matrix)) for index in np.flatnonzero(white).tolist())
    return [i for i, box in places if not ((behind[:, :2] < box[2:]) & (behind[:, 2:] > box[:2])).all(axis=1).any()]


def _in_view(points: Numbers, view: View) -> Numbers:
    linear: Numbers = np.array(view.matrix[:4], float).reshape(2, 2)
    shift: Numbers = np.array(view.matrix[4:], float)
    return points @ linear + shift


def _openings(glyphs: Glyphs, runs: Runs, view: View) -> Flags:
    """Which glyphs open a span: after a change of run, a wide gap, or a word gap that has no space."""
    left, top, right, bottom = glyphs.boxes.T
    gaps = np.maximum(left[1:] - right[:-1], left[:-1] - right[1:])
    if view.matrix[1] or any(runs.rotations):
        gaps = np.maximum(gaps, np.maximum(bottom[1:] - top[:-1], bottom[:-1] - top[1:]))
    run = glyphs.run[1:]
    gaps /= runs.sizes[run]
    same_run = run == glyphs.run[:-1]
    adjacent = same_run & (np.diff(glyphs.places) == 1)
    unspaced = adjacent & (gaps > WORD_GAP)
    if unspaced.any():
        pairs, loose = np.bincount(run, adjacent), np.bincount(run, adjacent & (gaps > WORD_GAP / 2))
        unspaced &= ~((loose >= 3) & (loose > 0.7 * pairs))[run]  # letter-spaced text has none
    return np.concatenate(([True], ~same_run | (gaps > WIDE_GAP) | unspaced))


def _with_accents_placed(glyphs: Glyphs) -> tuple[str | list[str], Glyphs]:
    """TeX sets an accent as a glyph of its own, and it may come long after its letter: go by where it lies."""
    loose = [match.start() for match in ACCENT.finditer(glyphs.text)]
    if not loose:
        return glyphs.text, glyphs
    letters = list(glyphs.text)
    kept = np.ones(len(glyphs.places), bool)
    for place, index in zip(loose, np.searchsorted(glyphs.places, loose).tolist(), strict=True):
        under = _letter_under(glyphs, index)
        if under is not None:
            accent = ACCENTS.get(glyphs.text[place], glyphs.text[place])
            letters[under] = unicodedata.normalize("NFC", letters[under].replace("ı", "i") + accent)
            letters[place], kept[index] = "", False
            _drop_false_spaces(letters, glyphs, index)
    return letters, glyphs._replace(places=glyphs.places[kept], boxes=glyphs.boxes[kept], run=glyphs.run[kept])


def _letter_under(glyphs: Glyphs, index: int) -> int | None:
    start = max(0, index - ACCENT_REACH)
    near = glyphs.boxes[start : index + ACCENT_REACH]
    left, top, right, bottom = glyphs.boxes[index]
    x, y = (left + right) / 2, (top + bottom) / 2
    holds = np.flatnonzero(
        (near[:, 0] < x)
        & (x < near[:, 2])
        & (np.abs(near[:, 1] + near[:, 3] - 2 * y) < 1.2 * (near[:, 1] - near[:, 3]))
    )
    offsets = np.abs(near[holds, 0] + near[holds, 2] - 2 * x) + np.abs(near[holds, 1] + near[holds, 3] - 2 * y) / 4
    places = glyphs.places[start + holds[np.argsort(offsets, kind="stable")]].tolist()
    return next((at for at in places if glyphs.text[at].isalpha() and glyphs.text[at] not in ACCENTS), None)


def _drop_false_spaces(letters: list[str], glyphs: Glyphs, index: int) -> None:
    """A jump to or from an accent passes for a space."""
    if 0 < index < len(glyphs.places) - 1:
        before, after = glyphs.boxes[index - 1], glyphs.boxes[index + 1]
        if abs(after[0] - before[2]) < WORD_GAP * (before[1] - before[3]):
            for place in range(glyphs.places[index - 1] + 1, glyphs.places[index + 1]):
                letters[place] = ""
