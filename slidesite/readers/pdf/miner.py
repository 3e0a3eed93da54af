"""The second back end: pdfminer.six, in pure Python. Its glyphs feed the same layout code as PDFium's."""

from __future__ import annotations

import io
import logging
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import compress, islice, pairwise
from typing import Any, NamedTuple

import numpy as np
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTContainer, LTCurve, LTFigure, LTImage
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdffont import PDFType3Font
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text

from slidesite.errors import SlidesiteError
from slidesite.limits import PAGES
from slidesite.model.paper import Box
from slidesite.readers.pdf import refusals
from slidesite.readers.pdf.glyphs import size_from_advances
from slidesite.readers.pdf.lines import make_lines
from slidesite.readers.pdf.page import UNMAPPED, Bookmark, Document, Font, Graphic, Page, Span, font_named
from slidesite.readers.pdf.spans import Glyphs, Numbers, Runs, make_spans, white_on_white
from slidesite.readers.pdf.view import View, overlap, rotation_of, transform, view_of

WHITE = ((1, 1, 1), (0, 0, 0, 0))  # a single 1 is white in grey, but full ink in a spot colour

# It logs every flaw that it works around; without a handler, Python would print them all.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())


class _Glyph(NamedTuple):
    text: str
    box: Box
    origin: tuple[float, float]
    style: tuple[Font, float, int]  # font, size, rotation
    source: object  # pdfminer.six's font
    white: bool


class _Device(PDFPageAggregator):
    """Keeps what pdfminer.six's own characters forget: the font itself and its size on the page."""

    def __init__(self, resources: PDFResourceManager, view: View) -> None:
        super().__init__(resources)
        self.view = view
        self.glyphs: list[_Glyph] = []
        self.frames: list[Box] = []

    def begin_figure(self, name: str, bbox: Any, matrix: Any) -> None:
        super().begin_figure(name, bbox, matrix)
        self.frames.append(transform(bbox, self.cur_item.matrix))  # type: ignore[attr-defined]

    def end_figure(self, _: str) -> None:
        super().end_figure(_)
        self.frames.pop()

    def handle_undefined_char(self, font: Any, cid: int) -> str:
        return chr(cid) if isinstance(font, PDFType3Font) and cid < 128 else UNMAPPED

    def render_char(self, matrix: Any, font: Any, fontsize: float, scaling: float, rise: float, *rest: Any) -> float:
        advance = super().render_char(matrix, font, fontsize, scaling, rise, *rest)
        char: LTChar = self.cur_item._objs.pop()  # type: ignore[assignment]
        a, b, c, d, e, f = matrix
        x, y = e + c * rise, f + d * rise
        if all(x0 <= x <= x1 and y0 <= y <= y1 for x0, y0, x1, y1 in self.frames):
            p, q, r, s, _, _ = self.view.matrix
            size = abs(fontsize * (a * d - b * c)) / max(math.hypot(a, b), 1e-9)
            sign = math.copysign(1, fontsize)
            name = "" if isinstance(font, PDFType3Font) else _decoded(font.fontname)
            style = (
                font_named(name, italic=bool(font.italic_angle)),
                round(size, 2),
                rotation_of(sign * (a * p + b * r), sign * (a * q + b * s)),
            )
            box = transform((0, rise - 0.2 * fontsize, advance, rise + 0.8 * fontsize), matrix)
            self.glyphs += [
                _Glyph(letter, box, (x, y), style, font, char.graphicstate.ncolor in WHITE)
                for letter in char.get_text()
            ]
        return advance


def read_document(data: bytes) -> Document:
    refusals.check_is_pdf(data)
    with _clear_errors():
        pdf = PDFDocument(PDFParser(io.BytesIO(data)))
        sheets = list(islice(PDFPage.create_pages(pdf), 10 * PAGES))
    refusals.check_page_count(len(sheets))
    resources = PDFResourceManager()
    return Document([_read_page(sheet, number, resources) for number, sheet in enumerate(sheets, 1)], *_hints(pdf))


@contextmanager
def _clear_errors(page: int | None = None) -> Iterator[None]:
    try:
        yield
    except PDFEncryptionError as error:
        raise refusals.locked() from error
    except MemoryError:
        raise
    except Exception as error:  # damaged files raise all kinds, from KeyError to AssertionError
        raise refusals.damaged(page) from error


def _hints(pdf: PDFDocument) -> tuple[str, tuple[Bookmark, ...]]:
    title = ""
    bookmarks: tuple[Bookmark, ...] = ()
    try:
        with _clear_errors():
            title = _decoded(resolve1(pdf.info[0].get("Title", ""))) if pdf.info else ""
            bookmarks = tuple(Bookmark(str(text), level) for level, text, *_ in pdf.get_outlines())
    except SlidesiteError:  # most files have no bookmarks
        pass
    return title, bookmarks


def _decoded(text: object) -> str:
    return decode_text(text) if isinstance(text, bytes) else str(text)


def _read_page(sheet: PDFPage, number: int, resources: PDFResourceManager) -> Page:
    with _clear_errors(number):
        same = (1, 0, 0, 1, 0, 0)
        media = transform(sheet.mediabox, same)
        view = view_of(overlap(media, transform(sheet.cropbox, same)) or media, sheet.rotate)
        device = _Device(resources, view)
        device.begin_page(sheet, same)
        PDFPageInterpreter(resources, device).render_contents(sheet.resources, sheet.contents, ctm=same)
        graphics = list(_graphics(device.cur_item, view))
    return Page(number, view.width, view.height, make_lines(_spans(device.glyphs, graphics, view)), graphics)


def _graphics(container: LTContainer[Any], view: View) -> Iterator[Graphic]:
    for item in container:
        if isinstance(item, LTFigure):
            yield from _graphics(item, view)
        elif _leaves_mark(item) and (
            box := overlap(transform(item.bbox, view.matrix), (0, 0, view.width, view.height))
        ):
            yield Graphic(box, "image" if isinstance(item, LTImage) else "path")


def _leaves_mark(item: object) -> bool:
    if not isinstance(item, LTCurve):
        return isinstance(item, LTImage)
    return (item.stroke and item.stroking_color not in WHITE) or (item.fill and item.non_stroking_color not in WHITE)


def _spans(glyphs: list[_Glyph], graphics: list[Graphic], view: View) -> list[Span]:
    places = [index for index, glyph in enumerate(glyphs) if glyph.text not in " \xa0"]
    if not places:
        return []
    inked = [glyphs[place] for place in places]
    keys = [(glyph.source, glyph.style, glyph.white, _baseline(glyph, view)) for glyph in inked]
    opens = np.array([True, *(key != before for before, key in pairwise(keys))])
    heads = list(compress(inked, opens))
    fonts, sizes, rotations = zip(*map(_style, heads), strict=True)
    boxes = _finite([glyph.box for glyph in inked])[:, [0, 3, 2, 1]]
    runs = Runs(fonts, np.maximum(_finite(sizes), 0.1), rotations, np.ones(len(heads), bool))
    runs.shown[white_on_white(np.array([glyph.white for glyph in heads]), boxes[opens], graphics, view)] = False
    text, origins = "".join([glyph.text for glyph in glyphs]), _finite([glyph.origin for glyph in glyphs])
    return make_spans(Glyphs(text, np.array(places), boxes, np.cumsum(opens) - 1, origins.__getitem__), runs, view)


def _finite(values: Sequence[Any]) -> Numbers:
    numbers: Numbers = np.nan_to_num(np.array(values, float), posinf=0, neginf=0)
    return numbers


def _baseline(glyph: _Glyph, view: View) -> float:
    """The coordinate that stays the same along a line, in PDF space."""
    runs_across = (glyph.style[2] in (90, 270)) == bool(view.matrix[1])
    return round(glyph.origin[runs_across], 1)


def _style(glyph: _Glyph) -> tuple[Font, float, int]:
    font, size, rotation = glyph.style
    if isinstance(glyph.source, PDFType3Font):
        widths = [width for width in glyph.source.widths.values() if isinstance(width, int | float) and width]
        size = size_from_advances([abs(width * glyph.source.hscale * size) for width in widths], size)
    return font, size, rotation
