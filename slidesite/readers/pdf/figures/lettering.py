"""Spot the lone letters A, B, C in a picture, by comparing its marks with those letters in the standard fonts."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from PIL import Image, ImageChops
from scipy import ndimage

from slidesite.readers.pdf.figures.render import draw

LETTERS = "abcdefghABCDEFGH"  # I is a bar like any other
ALPHABET = LETTERS + "0o689nu"  # and what is easily taken for them
FONTS = ("Helvetica-Bold", "Helvetica", "Times-Bold", "Times-Roman")
INK, FAINT = 150, 232  # grey levels: the body of a letter, and anything that is not white paper
LETTER_HEIGHT = (3.5, 22.0)  # points
GRID = 12
LIKENESS = 0.72  # the least correlation between a mark and a letter
NEARLY = 0.05
SAME_SHAPE, SAME_SIZE = 0.3, 0.14  # logarithms of ratios: width to height; type size
WORD_GAP = 0.5  # of a letter's height
CELL, MODEL_SIZE = 60, 40


class Reading(NamedTuple):
    mark: int  # its index
    letter: str
    size: float  # of the type, in pixels


@dataclass(frozen=True)
class Marks:
    """The connected patches of ink in a picture."""

    boxes: NDArray[Any]  # in pixels
    readings: list[Reading]

    def spellings(self, letters: str) -> Iterator[dict[str, int]]:
        """Each way to find all the letters exactly once, in one case and size; the largest type first."""
        for first in sorted((r for r in self.readings if r.letter in "aA"), key=lambda reading: -reading.size):
            run = [
                reading
                for reading in self.readings
                if reading.letter.lower() in letters and abs(np.log(reading.size / first.size)) < SAME_SIZE
                if reading.letter.isupper() == first.letter.isupper()
            ]
            spelled = {reading.letter.lower(): reading.mark for reading in run}
            if len(run) == len(set(spelled.values())) == len(letters):
                yield spelled


def marks_of(grey: Image.Image, scale: float) -> Marks:
    labels, _ = ndimage.label(np.asarray(grey) < FAINT, np.ones((3, 3)))
    slices = ndimage.find_objects(labels)
    boxes = np.array([(x.start, y.start, x.stop, y.stop) for y, x in slices], int).reshape(-1, 4)
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    sized = (heights >= LETTER_HEIGHT[0] * scale) & (heights <= LETTER_HEIGHT[1] * scale)
    glyphs = np.flatnonzero(sized & (widths > 0.42 * heights))  # brackets are narrower
    lone = [
        index
        for index in glyphs.tolist()
        if widths[index] < 1.4 * heights[index] and _is_lone(boxes[index], boxes[glyphs])
    ]
    readings = (_read(index, grey.crop(boxes[index].tolist())) for index in lone)
    return Marks(boxes, [reading for found in readings for reading in found])


def _is_lone(box: NDArray[Any], glyphs: NDArray[Any]) -> bool:
    x0, y0, x1, y1 = box
    gap, middle = WORD_GAP * (y1 - y0), (y0 + y1) / 2
    near = (glyphs[:, 0] < x1 + gap) & (glyphs[:, 2] > x0 - gap) & (glyphs[:, 1] < middle) & (glyphs[:, 3] > middle)
    return bool(near.sum() == 1)


def _read(index: int, mark: Image.Image) -> list[Reading]:
    """The letter that a mark is most like, and any that it is nearly as like, as c is C."""
    if not (described := _described(mark)):
        return []
    shape, aspect, height = described
    shapes, aspects, heights = _models()
    likeness = np.where(np.abs(np.log(aspects / aspect)) < SAME_SHAPE, shapes @ shape, -1).reshape(len(FONTS), -1)
    fonts, best = likeness.argmax(axis=0), likeness.max(axis=0)
    if ALPHABET[best.argmax()] not in LETTERS:
        return []
    close = np.flatnonzero(best[: len(LETTERS)] >= max(LIKENESS, best.max() - NEARLY))
    return [Reading(index, LETTERS[at], height / heights[fonts[at] * len(ALPHABET) + at]) for at in close.tolist()]


def _described(mark: Image.Image) -> tuple[NDArray[Any], float, int] | None:
    """A mark's ink on a small grid, as a unit vector; its width over its height; and its height."""
    ink = ImageChops.invert(mark)
    if not (box := ink.point(lambda level: level > 255 - INK).getbbox()):
        return None
    cells = np.asarray(ink.resize((GRID, GRID), Image.Resampling.BILINEAR, box), float).ravel()
    cells -= cells.mean()
    width, height = box[2] - box[0], box[3] - box[1]
    return cells / (np.linalg.norm(cells) or 1), width / height, height


@cache
def _models() -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Each letter of each font, described; with its height as a share of the type size."""
    size = CELL * len(ALPHABET), CELL * len(FONTS)
    with closing(pypdfium2.PdfDocument(_specimen(*size))) as document:
        sheet = draw(document[0], (0, 0, *size), 1).convert("L")
    cells = (
        sheet.crop((x, y, x + CELL, y + CELL)) for y, x in product(range(0, size[1], CELL), range(0, size[0], CELL))
    )
    shapes, aspects, heights = zip(*filter(None, map(_described, cells)), strict=True)
    return np.array(shapes), np.array(aspects), np.array(heights) / MODEL_SIZE


def _specimen(width: int, height: int) -> bytes:
    """A PDF page with a row of letters for each font. PDFium carries these fonts within it."""
    fonts = "".join(f"/{font}<</Type/Font/Subtype/Type1/BaseFont/{font}>>" for font in FONTS)
    text = "".join(
        f"BT/{font} {MODEL_SIZE} Tf {CELL * column + 8} {height - CELL * row - MODEL_SIZE} Td({letter})Tj ET\n"
        for (row, font), (column, letter) in product(enumerate(FONTS), enumerate(ALPHABET))
    )
    objects = (
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {width} {height}]/Resources<</Font<<{fonts}>>>>/Contents 4 0 R>>",
        f"<</Length {len(text)}>>stream\n{text}endstream",
    )
    body = "".join(f"{number} 0 obj{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>".encode()
