"""The boxes of a page's paths and images, and the text that its clip paths hide, from PDFium."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from itertools import compress, repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as raw
from numpy.typing import NDArray

from slidesite.model.paper import Box
from slidesite.readers.pdf.page import Graphic
from slidesite.readers.pdf.pdfium.calls import BOUNDS, MATRICES, bare, pointer
from slidesite.readers.pdf.view import Matrix, View, compose, transform

Boxes = NDArray[np.float64]

CHECKED_SIDE = 12.0  # points; smaller paths are too many, and matter too little, to check for their colour
CLIP_POINTS = 16  # a clip path with more is no frame
HIDDEN = 0.5  # a text with less of its height or width in view counts as hidden
WHITE = 250
DIAGONAL = 0.3  # slope
WATERMARK_SIZE = 30.0  # points


class Drawing(NamedTuple):
    graphics: list[Graphic]
    hidden: list[int]  # addresses of text objects; a figure cropped from another page still holds all that page's text


def read_drawing(page: Any, view: View) -> Drawing:
    drawing = Drawing([], [])
    _read(_objects(page), view.matrix, (0, 0, view.width, view.height), drawing, nested=False)
    return drawing


def _objects(page: Any) -> list[Any]:
    indices = range(raw.FPDFPage_CountObjects(page))
    return _handles("FPDFPage_GetObject", repeat(pointer(page)), indices)


def _children(form: Any) -> list[Any]:
    indices = map(ctypes.c_ulong, range(bare("FPDFFormObj_CountObjects")(form)))
    return _handles("FPDFFormObj_GetObject", repeat(form), indices)


def _handles(function: str, *arguments: Any) -> list[Any]:
    return list(map(ctypes.c_void_p, map(bare(function, ctypes.c_size_t), *arguments)))


def _read(objects: list[Any], matrix: Matrix, frame: Box, drawing: Drawing, *, nested: bool) -> None:
    kinds = list(map(bare("FPDFPageObj_GetType"), objects))
    if not nested:
        drawn = list(map(raw.FPDF_PAGEOBJ_TEXT.__ne__, kinds))
        objects, kinds = list(compress(objects, drawn)), list(compress(kinds, drawn))
    if not objects:
        return
    boxes = _in_view(BOUNDS.fill("FPDFPageObj_GetBounds", objects), matrix)
    frames = _frames(objects, matrix, frame)
    shown = np.hstack((np.maximum(boxes[:, :2], frames[:, :2]), np.minimum(boxes[:, 2:], frames[:, 2:])))
    sides, whole = shown[:, 2:] - shown[:, :2], boxes[:, 2:] - boxes[:, :2]
    is_text = np.equal(kinds, raw.FPDF_PAGEOBJ_TEXT)
    drawing.hidden.extend(objects[at].value for at in np.flatnonzero(is_text & (sides < HIDDEN * whole).any(axis=1)))
    wanted = np.flatnonzero(~is_text & (sides >= 0).all(axis=1) | np.equal(kinds, raw.FPDF_PAGEOBJ_FORM))
    large = (sides[wanted] > CHECKED_SIDE).any(axis=1).tolist()
    for at, box, checked in zip(wanted.tolist(), map(tuple, shown[wanted].tolist()), large, strict=True):
        if kinds[at] == raw.FPDF_PAGEOBJ_FORM:
            inner = compose(MATRICES.fill("FPDFPageObj_GetMatrix", [objects[at]])[0].tolist(), matrix)
            _read(_children(objects[at]), inner, tuple(frames[at].tolist()), drawing, nested=True)
        elif kinds[at] != raw.FPDF_PAGEOBJ_PATH:
            drawing.graphics.append(Graphic(box, "image"))
        elif not (checked and _is_blank(objects[at])):
            drawing.graphics.append(Graphic(box, "path"))


def _in_view(bounds: Boxes, matrix: Matrix) -> Boxes:
    linear = np.array(matrix[:4], float).reshape(2, 2)
    centres = (bounds[:, :2] + bounds[:, 2:]) / 2 @ linear + matrix[4:]
    halves = np.abs(bounds[:, 2:] - bounds[:, :2]) / 2 @ np.abs(linear)
    return np.hstack((centres - halves, centres + halves))


def _frames(objects: list[Any], matrix: Matrix, frame: Box) -> Boxes:
    """The box to which each object is clipped. Objects under one clip share its points, so it is read once."""
    clips = _handles("FPDFPageObj_GetClipPath", objects)
    lasts = [count - 1 for count in map(bare("FPDFClipPath_CountPaths"), clips)]
    keys = list(map(bare("FPDFClipPath_GetPathSegment", ctypes.c_size_t), clips, lasts, repeat(0)))
    distinct = dict(zip(keys, clips, strict=True))
    rows = {key: row for row, key in enumerate(distinct)}
    return np.array([_clipped(clip, matrix, frame) for clip in distinct.values()])[list(map(rows.__getitem__, keys))]


def _clipped(clip: Any, matrix: Matrix, frame: Box) -> Box:
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(bare("FPDFClipPath_CountPaths")(clip)):
        count = bare("FPDFClipPath_CountPathSegments")(clip, path)
        if not 0 < count <= CLIP_POINTS:
            continue
        points = []
        for segment in _handles("FPDFClipPath_GetPathSegment", repeat(clip), repeat(path), range(count)):
            bare("FPDFPathSegment_GetPoint")(segment, ctypes.byref(x), ctypes.byref(y))
            points.append((x.value, y.value))
        xs, ys = zip(*points, strict=True)
        x0, y0, x1, y1 = transform((min(xs), min(ys), max(xs), max(ys)), matrix)
        frame = max(x0, frame[0]), max(y0, frame[1]), min(x1, frame[2]), min(y1, frame[3])
    return frame


def _is_blank(path: Any) -> bool:
    """Whether a path leaves no mark on white paper."""
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    bare("FPDFPath_GetDrawMode")(path, ctypes.byref(filled), ctypes.byref(stroked))
    return not (stroked.value and _shows(path, "Stroke")) and not (filled.value and _shows(path, "Fill"))


def _shows(path: Any, paint: str) -> bool:
    red, green, blue, alpha = channels = [ctypes.c_uint() for _ in range(4)]
    known = bare(f"FPDFPageObj_Get{paint}Color")(path, *map(ctypes.byref, channels))
    return not known or (alpha.value > 0 and min(red.value, green.value, blue.value) < WHITE)


def picture_sizes(page: Any) -> Iterator[tuple[int, int]]:
    """The width and height in pixels of each image on a page, without unpacking any."""
    waiting = _objects(page)
    width, height = ctypes.c_uint(), ctypes.c_uint()
    while waiting:
        objects, waiting = waiting, []
        for item, kind in zip(objects, map(bare("FPDFPageObj_GetType"), objects), strict=True):
            if kind == raw.FPDF_PAGEOBJ_FORM:
                waiting += _children(item)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                bare("FPDFImageObj_GetImagePixelSize")(item, ctypes.byref(width), ctypes.byref(height))
                yield width.value, height.value


def hide_watermarks(page: Any) -> None:
    """Leave large diagonal text out of what is rendered from this loaded page. The file is not changed."""
    objects = _objects(page)
    texts = list(compress(objects, map(raw.FPDF_PAGEOBJ_TEXT.__eq__, map(bare("FPDFPageObj_GetType"), objects))))
    across, up = np.abs(MATRICES.fill("FPDFPageObj_GetMatrix", texts)[:, :2]).T
    size = ctypes.c_float()
    for at in np.flatnonzero(np.minimum(across, up) > DIAGONAL * np.maximum(across, up)):
        bare("FPDFTextObj_GetFontSize")(texts[at], ctypes.byref(size))
        if size.value * np.hypot(across[at], up[at]) >= WATERMARK_SIZE:
            bare("FPDFPageObj_SetIsActive")(texts[at], 0)
