"""A page's text from PDFium, as spans in the order drawn."""

from __future__ import annotations

import ctypes
import re
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2.raw as raw
from numpy.typing import NDArray

from slidesite.readers.pdf.glyphs import WIDE_GAP, size_from_ink
from slidesite.readers.pdf.page import SLANTED, UNMAPPED, Font, Span, font_named
from slidesite.readers.pdf.pdfium.calls import INK, MATRICES, POINTS, RECTANGLES, bare, pointer
from slidesite.readers.pdf.view import View, rotation_of, transform, turn

Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]
MAYBE_HYPHEN = re.compile("[\ufffe\x02]")  # PDFium marks a line-end hyphen so, and also a glyph with no code
ITALIC_FLAG, BOLD_FLAG = 1 << 6, 1 << 18
WORD_GAP = 0.125  # ems
FAUX_ITALIC = 0.15  # shear, as a share of the height


def read_spans(textpage: Any, view: View, hidden: list[int]) -> list[Span]:
    """`hidden` holds the addresses of text objects to leave out."""
    count = raw.FPDFText_CountChars(textpage)
    if count <= 0:
        return []
    handle = pointer(textpage)
    text = _text(textpage, count)
    inked = _inked(handle, text)
    if not len(inked):
        return []
    text = MAYBE_HYPHEN.sub(lambda m: "-" if bare("FPDFText_IsHyphen")(handle, m.start()) == 1 else UNMAPPED, text)
    return _spans(handle, text, inked, view, hidden)


def _text(textpage: Any, count: int) -> str:
    """One character for each of PDFium's indices. Its own text leaves some out, which shifts the rest."""
    buffer = (ctypes.c_ushort * (2 * count + 1))()
    written = raw.FPDFText_GetText(textpage, 0, count, buffer) - 1
    text = bytes(buffer)[: 2 * written].decode("utf-16-le", "replace")
    if len(text) == count == written:
        return text
    codes = map(bare("FPDFText_GetUnicode", ctypes.c_uint), repeat(pointer(textpage)), range(count))
    return "".join([chr(code) if code < 0x110000 else "\ufffd" for code in codes])


def _inked(handle: Any, text: str) -> Indices:
    """The characters that leave a mark. A font without a Unicode map may use the codes of line ends for glyphs."""
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    blank = (codes == 32) | (codes == 0xA0)
    ends = np.flatnonzero((codes == 13) | (codes == 10))
    blank[ends] = list(map(bare("FPDFText_IsGenerated"), repeat(handle), ends.tolist()))
    return np.flatnonzero(~blank)


def _spans(handle: Any, text: str, inked: Indices, view: View, hidden: list[int]) -> list[Span]:
    """Join the characters of each text object, up to a wide gap."""
    indices = inked.tolist()
    objects = np.array(list(map(bare("FPDFText_GetTextObject", ctypes.c_size_t), repeat(handle), indices)), np.uint64)
    opens = np.concatenate(([True], objects[1:] != objects[:-1]))
    owner = np.cumsum(opens) - 1
    heads, tails = inked[opens].tolist(), inked[np.append(opens[1:], True)]
    fonts, sizes, rotations = _styles(handle, text, heads, tails, objects[opens], view)
    rectangles = RECTANGLES.fill("FPDFText_GetLooseCharBox", indices, handle)
    left, top, right, bottom = rectangles.T
    gaps = np.maximum(left[1:] - right[:-1], left[:-1] - right[1:])
    if any(rotations) or view.matrix[1]:
        gaps = np.maximum(gaps, np.maximum(bottom[1:] - top[:-1], bottom[:-1] - top[1:]))
    gaps = np.concatenate(([0], gaps)) / sizes[owner]
    opens |= (gaps > WIDE_GAP) | _unspaced(gaps, inked, owner)
    closes = np.append(opens[1:], True)
    starts, ends = _in_view(rectangles[opens], view), _in_view(rectangles[closes], view)
    boxes = np.hstack((np.minimum(starts, ends)[:, :2], np.maximum(starts, ends)[:, 2:]))
    origins = _points_in_view(POINTS.fill("FPDFText_GetCharOrigin", inked[opens].tolist(), handle), view)
    shown = (boxes[:, 2:] >= 0).all(axis=1) & (boxes[:, :2] <= (view.width, view.height)).all(axis=1)
    if hidden:
        shown &= ~np.isin(objects[opens], np.array(hidden, np.uint64))
    columns = (inked[opens], inked[closes], boxes, origins, owner[opens], sizes[owner[opens]])
    spans = []
    for first, last, box, (x, y), index, size in zip(*(column[shown].tolist() for column in columns), strict=True):
        rotation = rotations[index]
        if rotation == SLANTED:
            y, size = box[1] + 0.75 * (box[3] - box[1]), max(box[3] - box[1], 0.1)
        elif rotation:
            box, y = transform(box, turn(rotation)), transform((x, y, x, y), turn(rotation))[1]
        if first and text[first - 1] in " \xa0":
            first -= 1
        spans.append(Span(text[first : last + 1], box[0], box[2], y, size, fonts[index], rotation))
    return spans


def _unspaced(gaps: Numbers, inked: Indices, owner: Indices) -> NDArray[np.bool_]:
    """Word gaps that PDFium misses, as when character spacing makes them. Letter-spaced text has none."""
    adjacent = np.concatenate(([False], (np.diff(inked) == 1) & (np.diff(owner) == 0)))
    wide = adjacent & (gaps > WORD_GAP)
    if not wide.any():
        return wide
    pairs, loose = np.bincount(owner, adjacent), np.bincount(owner, adjacent & (gaps > WORD_GAP / 2))
    letter_spaced = (loose >= 3) & (loose > 0.7 * pairs)
    return wide & ~letter_spaced[owner]  # type: ignore[no-any-return]


def _points_in_view(points: Numbers, view: View) -> Numbers:
    a, b, c, d, e, f = view.matrix
    return points @ np.array([[a, b], [c, d]], float) + (e, f)


def _in_view(rectangles: Numbers, view: View) -> Numbers:
    one, other = _points_in_view(rectangles[:, :2], view), _points_in_view(rectangles[:, 2:], view)
    return np.hstack((np.minimum(one, other), np.maximum(one, other)))


def _styles(
    handle: Any, text: str, heads: list[int], tails: Indices, objects: Any, view: View
) -> tuple[list[Font], Numbers, list[int]]:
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
    stroked = map(raw.FPDF_TEXTRENDERMODE_FILL_STROKE.__eq__, map(bare("FPDFTextObj_GetTextRenderMode"), pointers))
    keys = list(zip(handles, stroked, (np.abs(a * c + b * d) / length > FAUX_ITALIC * height).tolist(), strict=True))
    known = {key: _font(*key) for key in set(keys)}
    sizes = np.nan_to_num(np.abs(nominal) * height)
    for font in {key[0] for key, found in known.items() if not found.name}:
        members = np.flatnonzero(np.array(handles) == font)
        for size in np.unique(sizes[members]):
            alike = members[sizes[members] == size]
            characters = [at for index in alike[:60] for at in range(heads[index], tails[index] + 1)]
            sizes[alike] = _measured_size(handle, text, characters, size)
    return [known[key] for key in keys], np.maximum(sizes.round(2), 0.1), rotations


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
