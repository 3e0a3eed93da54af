"""A page's text from PDFium, as spans in the order drawn."""

from __future__ import annotations

import ctypes
import re
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2.raw as raw
from numpy.typing import NDArray

from slidesite.readers.pdf.glyphs import size_from_ink
from slidesite.readers.pdf.page import UNMAPPED, Font, Span, font_named
from slidesite.readers.pdf.pdfium.calls import COLOURS, INK, MATRICES, POINTS, RECTANGLES, bare, pointer
from slidesite.readers.pdf.pdfium.graphics import WHITE, Drawing
from slidesite.readers.pdf.spans import Glyphs, Indices, Numbers, Runs, make_spans, white_on_white
from slidesite.readers.pdf.view import View, rotation_of

MAYBE_HYPHEN = re.compile("[\ufffe\x02]")  # PDFium marks a line-end hyphen so, and also a glyph with no code
ITALIC_FLAG, BOLD_FLAG = 1 << 6, 1 << 18
SIDE_BEARING = 0.08  # ems
FAUX_ITALIC = 0.15  # shear, as a share of the height


def read_spans(textpage: Any, view: View, drawing: Drawing | None) -> list[Span]:
    """With the page's drawing, text that a reader cannot see is left out."""
    count = raw.FPDFText_CountChars(textpage)
    if count <= 0:
        return []
    handle = pointer(textpage)
    text = _text(textpage, count)
    inked = _inked(handle, text)
    if not len(inked):
        return []
    text = MAYBE_HYPHEN.sub(lambda m: "-" if bare("FPDFText_IsHyphen")(handle, m.start()) == 1 else UNMAPPED, text)
    indices = inked.tolist()
    objects = _objects(handle, inked)
    opens = np.concatenate(([True], objects[1:] != objects[:-1]))
    heads, run = inked[opens].tolist(), np.cumsum(opens) - 1
    runs = _runs(handle, text, heads, inked[np.append(opens[1:], True)], objects[opens], view)
    boxes = RECTANGLES.fill("FPDFText_GetLooseCharBox", indices, handle)
    _pad_type3(boxes, runs, run)
    if drawing:
        white = COLOURS.fill("FPDFText_GetFillColor", heads, handle)[:, :3].min(axis=1) >= WHITE
        runs.shown[white_on_white(white, boxes[opens], drawing.graphics, view)] = False
    if drawing and drawing.hidden:
        runs.shown[np.isin(objects[opens], np.array(drawing.hidden, np.uint64))] = False

    def origins(places: Indices) -> Numbers:
        return POINTS.fill("FPDFText_GetCharOrigin", places.tolist(), handle)

    return make_spans(Glyphs(text, inked, boxes, run, origins), runs, view)


def _objects(handle: Any, inked: Indices) -> NDArray[np.uint64]:
    """The address of each character's text object. A word that begins and ends in one lies wholly in it."""

    def at(places: Indices) -> NDArray[np.uint64]:
        found = map(bare("FPDFText_GetTextObject", ctypes.c_size_t), repeat(handle), places.tolist())
        return np.fromiter(found, np.uint64, len(places))

    edges = np.flatnonzero(np.concatenate(([True], inked[1:] - inked[:-1] > 1, [True])))
    firsts, lengths = at(inked[edges[:-1]]), edges[1:] - edges[:-1]
    objects, mixed = np.repeat(firsts, lengths), np.repeat(firsts != at(inked[edges[1:] - 1]), lengths)
    objects[mixed] = at(inked[mixed])
    return objects


def _pad_type3(boxes: Numbers, runs: Runs, run: Indices) -> None:
    """For Type 3 fonts PDFium gives the box of a glyph's ink, so that the letters of a word seem to stand apart."""
    nameless = [not font.name for font in runs.fonts]
    if any(nameless):
        boxes += np.outer((runs.sizes * nameless)[run], (-SIDE_BEARING, 0, SIDE_BEARING, 0))


def _text(textpage: Any, count: int) -> str:
    """One character for each of PDFium's indices. Its own text leaves some out, which shifts the rest."""
    buffer = (ctypes.c_ushort * (2 * count + 1))()
    written = raw.FPDFText_GetText(textpage, 0, count, buffer) - 1
    text = ctypes.string_at(buffer, 2 * max(written, 0)).decode("utf-16-le", "replace")
    if len(text) == count == written:
        return text
    codes = map(bare("FPDFText_GetUnicode", ctypes.c_uint), repeat(pointer(textpage)), range(count))
    found = np.fromiter(codes, "<u4", count)
    return np.where(found < 0x110000, found, ord(UNMAPPED)).astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")


def _inked(handle: Any, text: str) -> Indices:
    """The characters that leave a mark. A font without a Unicode map may use the codes of line ends for glyphs."""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    blank = (codes == 32) | (codes == 0xA0)
    ends = np.flatnonzero((codes == 13) | (codes == 10))
    blank[ends] = list(map(bare("FPDFText_IsGenerated"), repeat(handle), ends.tolist()))
    return np.flatnonzero(~blank)


def _runs(handle: Any, text: str, heads: list[int], tails: Indices, objects: Any, view: View) -> Runs:
    """Each text object's font, size on the page, and rotation."""
    matrices = MATRICES.fill("FPDFText_GetMatrix", heads, handle)
    a, b, c, d = matrices[:, :4].T
    length = np.maximum(np.hypot(a, b), 1e-9)
    height = np.maximum(np.abs(a * d - b * c) / length, 1e-9)
    nominal = np.fromiter(map(bare("FPDFText_GetFontSize", ctypes.c_double), repeat(handle), heads), float, len(heads))
    advance = matrices[:, :2] * np.sign(nominal)[:, None] @ np.array(view.matrix[:4], float).reshape(2, 2)
    rotations = list(map(rotation_of, *advance.T.tolist()))
    pointers = list(map(ctypes.c_void_p, objects.tolist()))
    handles = list(map(bare("FPDFTextObj_GetFont", ctypes.c_size_t), pointers))
    modes = np.array(list(map(bare("FPDFTextObj_GetTextRenderMode"), pointers)))
    stroked = (modes == raw.FPDF_TEXTRENDERMODE_FILL_STROKE).tolist()
    invisible = modes == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    keys = list(zip(handles, stroked, (np.abs(a * c + b * d) / length > FAUX_ITALIC * height).tolist(), strict=True))
    known = {key: _font(*key) for key in set(keys)}
    sizes = np.nan_to_num(np.abs(nominal) * height)
    for font in {key[0] for key, found in known.items() if not found.name}:
        members = np.flatnonzero(np.array(handles) == font)
        for size in np.unique(sizes[members]):
            alike = members[sizes[members] == size]
            characters = [at for index in alike[:60] for at in range(heads[index], tails[index] + 1)]
            sizes[alike] = _measured_size(handle, text, characters, size)
    shown = ~invisible | (invisible.mean() > 0.5)  # OCR leaves all of a page's text invisible
    return Runs([known[key] for key in keys], np.maximum(sizes.round(2), 0.1), rotations, shown)


def _font(address: int, stroked: bool, sheared: bool) -> Font:
    font = ctypes.cast(address, raw.FPDF_FONT)
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    flags = max(raw.FPDFFont_GetFlags(font), 0)
    return font_named(
        name.value.decode("latin-1"), stroked or bool(flags & BOLD_FLAG), sheared or bool(flags & ITALIC_FLAG)
    )


def _measured_size(handle: Any, text: str, characters: list[int], stated: float) -> float:
    """Type 3 fonts scale their glyphs as they please, so their stated size may mean nothing."""
    ink = INK.fill("FPDFText_GetCharBox", characters, handle)  # left, right, bottom, top
    return size_from_ink([text[at] for at in characters], (ink[:, 3] - ink[:, 2]).tolist(), stated)
