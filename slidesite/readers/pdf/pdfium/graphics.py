"""The boxes of a page's paths and images, from PDFium."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import pypdfium2.raw as raw

from slidesite.model.paper import Box
from slidesite.readers.pdf.page import Graphic
from slidesite.readers.pdf.pdfium.calls import BOUNDS, MATRICES, bare, pointer
from slidesite.readers.pdf.view import Matrix, View, compose, transform

CHECKED_SIDE = 20.0  # points; smaller graphics are too many, and matter too little, to check for colour and clipping
CLIP_POINTS = 16  # a clip path with more is no frame
WHITE = 250


def read_graphics(page: Any, view: View) -> list[Graphic]:
    return list(_graphics(_objects(page), view.matrix, (0, 0, view.width, view.height)))


def _objects(page: Any) -> list[Any]:
    indices = range(raw.FPDFPage_CountObjects(page))
    return list(map(ctypes.c_void_p, map(bare("FPDFPage_GetObject", ctypes.c_size_t), repeat(pointer(page)), indices)))


def _graphics(objects: list[Any], matrix: Matrix, clip: Box) -> Iterator[Graphic]:
    kinds = map(bare("FPDFPageObj_GetType"), objects)
    drawn = [(item, kind) for item, kind in zip(objects, kinds, strict=True) if kind != raw.FPDF_PAGEOBJ_TEXT]
    bounds = BOUNDS.fill("FPDFPageObj_GetBounds", [item for item, _ in drawn]).tolist()
    for (item, kind), bound in zip(drawn, bounds, strict=True):
        box = transform(bound, matrix)
        frame = clip
        if box[2] - box[0] > CHECKED_SIDE or box[3] - box[1] > CHECKED_SIDE:
            if kind == raw.FPDF_PAGEOBJ_PATH and _is_blank(item):
                continue
            frame = _clipped(item, matrix, clip)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            inner = compose(MATRICES.fill("FPDFPageObj_GetMatrix", [item])[0].tolist(), matrix)
            yield from _graphics(_children(item), inner, frame)
        elif (box := _cut(box, frame))[0] <= box[2] and box[1] <= box[3]:
            yield Graphic(box, "path" if kind == raw.FPDF_PAGEOBJ_PATH else "image")


def _children(form: Any) -> list[Any]:
    indices = map(ctypes.c_ulong, range(bare("FPDFFormObj_CountObjects")(form)))
    return list(map(ctypes.c_void_p, map(bare("FPDFFormObj_GetObject", ctypes.c_size_t), repeat(form), indices)))


def _cut(box: Box, frame: Box) -> Box:
    return max(box[0], frame[0]), max(box[1], frame[1]), min(box[2], frame[2]), min(box[3], frame[3])


def _is_blank(path: Any) -> bool:
    """Whether a path leaves no mark on white paper."""
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    bare("FPDFPath_GetDrawMode")(path, ctypes.byref(filled), ctypes.byref(stroked))
    return not (stroked.value and _shows(path, "Stroke")) and not (filled.value and _shows(path, "Fill"))


def _shows(path: Any, paint: str) -> bool:
    red, green, blue, alpha = channels = [ctypes.c_uint() for _ in range(4)]
    known = bare(f"FPDFPageObj_Get{paint}Color")(path, *map(ctypes.byref, channels))
    return not known or (alpha.value > 0 and min(red.value, green.value, blue.value) < WHITE)


def _clipped(item: Any, matrix: Matrix, frame: Box) -> Box:
    clip = ctypes.c_void_p(bare("FPDFPageObj_GetClipPath", ctypes.c_size_t)(item))
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(bare("FPDFClipPath_CountPaths")(clip)):
        count = bare("FPDFClipPath_CountPathSegments")(clip, path)
        if not 0 < count <= CLIP_POINTS:
            continue
        points = []
        for index in range(count):
            segment = bare("FPDFClipPath_GetPathSegment", ctypes.c_size_t)(clip, path, index)
            bare("FPDFPathSegment_GetPoint")(ctypes.c_void_p(segment), ctypes.byref(x), ctypes.byref(y))
            points.append((x.value, y.value))
        xs, ys = zip(*points, strict=True)
        frame = _cut(frame, transform((min(xs), min(ys), max(xs), max(ys)), matrix))
    return frame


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
