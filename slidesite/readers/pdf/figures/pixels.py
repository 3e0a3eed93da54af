"""Find the panels of a figure whose letters are part of its picture, as in most life-science journals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from slidesite.model.paper import Box, Figure, Panel
from slidesite.readers.pdf.figures.boxes import ACROSS, DOWN, Item, area, around, length, padded, rounded, without
from slidesite.readers.pdf.figures.legends import panel_captions
from slidesite.readers.pdf.figures.panels import MARGIN, alike, cut_at_corners, is_large_enough

if TYPE_CHECKING:
    from slidesite.readers.pdf.figures.lettering import Marks

LEGIBLE = (330.0, 190.0)  # points; a figure no wider and no taller shows well enough whole
SCALE = 2.0  # pixels a point
MOST_PIXELS = 2_000_000
MOST_FIGURES = 24  # each costs the unpacking of its picture
BORROWS = 0.6  # a panel with fewer marks than this share of a like one's lacks its axes or key


def with_pictured_panels(pdf: bytes, figures: Sequence[Figure]) -> tuple[Figure, ...]:
    """The figures, with panels for large ones whose captions name panels that the text layer does not show."""
    wanted = [figure for figure in figures if _is_wanted(figure)][:MOST_FIGURES]
    found = dict(zip(wanted, _panels(pdf, wanted), strict=True)) if wanted else {}
    return tuple(replace(figure, panels=found[figure]) if figure in found else figure for figure in figures)


def _is_wanted(figure: Figure) -> bool:
    if figure.kind != "figure" or not figure.box or figure.panels or figure.rotation:
        return False
    large = length(figure.box, ACROSS) > LEGIBLE[0] or length(figure.box, DOWN) > LEGIBLE[1]
    return large and bool(panel_captions(figure.caption))


def _panels(pdf: bytes, figures: Sequence[Figure]) -> Iterator[tuple[Panel, ...]]:
    from slidesite.readers.pdf.figures.lettering import marks_of
    from slidesite.readers.pdf.figures.render import draw, load_page
    from slidesite.readers.pdf.pdfium import open_pdf

    with open_pdf(pdf) as document:
        for figure in figures:
            assert figure.page and figure.box
            scale = min(SCALE, (MOST_PIXELS / area(figure.box)) ** 0.5)
            with closing(load_page(document, figure.page)) as page:
                marks = marks_of(draw(page, figure.box, scale).convert("L"), scale)
            yield tuple(_cut(marks, figure.box, scale, panel_captions(figure.caption)))


def _cut(marks: Marks, box: Box, scale: float, legends: dict[str, str]) -> Iterator[Panel]:
    places = marks.boxes / scale + np.array(box[:2] * 2)
    items = [Item(*place) for place in places.tolist()]
    for spelled in marks.spellings("".join(legends)):
        letters = {items[index]: letter for letter, index in spelled.items()}
        parts = {letters[mark]: part for mark, part in cut_at_corners(items, letters)}
        boxes = {letter: around(part) for letter, part in parts.items()}
        for letter, part in sorted(parts.items()):
            likes = (other for other in parts if alike(boxes[letter], boxes[other]))
            if is_large_enough(boxes[letter]) and all(len(part) > BORROWS * len(parts[other]) for other in likes):
                yield Panel(letter, rounded(padded(boxes[letter], MARGIN, without(items, part)), box), legends[letter])
        if parts:
            return
