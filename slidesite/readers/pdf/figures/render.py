"""Render crops as WebP pictures on white, and draw whole pages."""

from __future__ import annotations

import io
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import closing

import pypdfium2
import pypdfium2.raw as raw
from PIL import Image

from slidesite import limits
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Crop, Visual
from slidesite.model.paper import Box
from slidesite.readers.pdf.pdfium import open_pdf
from slidesite.readers.pdf.pdfium.graphics import hide_watermarks, picture_sizes
from slidesite.readers.pdf.view import transform, turn

ROOM = (1728, 800)  # pixels that a slide leaves for a visual on a 1080p screen
SHARPEST = 4.5  # pixels a point: 8 pt lettering gets 36
LONGEST_SIDE = 8000  # pixels of a whole page; WebP allows 16,383
FLAT_SHARE = 0.8  # of a drawing is in its few commonest colours; less of a photograph is
FLAT_COLOURS = 6
PHOTO_QUALITY = 80
# Sixteen levels a channel look the same on a drawing and halve its size; WebP packs 16 greys two to a byte.
_LEVELS = [17 * round(value / 17) for value in range(256)]


def render_visuals(
    pdf: bytes, visuals: Iterable[Visual], needed: Mapping[str, float] | None = None
) -> dict[str, bytes]:
    """Each visual's file name and picture, with no more pixels a point than are `needed` for that name.

    An author's own pictures, which have no crop, are skipped.
    """
    on_page: dict[int, dict[str, Crop]] = defaultdict(dict)
    for visual in visuals:
        if visual.crop:
            on_page[visual.crop.page][visual.image] = visual.crop
    if not on_page:
        return {}
    pictures = {}
    with open_pdf(pdf) as document:
        for number, crops in on_page.items():
            with closing(load_page(document, number)) as page:
                hide_watermarks(page.raw)
                for name, crop in crops.items():
                    scale = min(_scale(crop), (needed or {}).get(name, SHARPEST))
                    pictures[name] = _webp(draw(page, crop.box, scale, crop.rotation))
    return pictures


def load_page(document: pypdfium2.PdfDocument, number: int) -> pypdfium2.PdfPage:
    """A page that is safe to render: PDFium unpacks each picture in full, however small it is shown."""
    page = document[number - 1]
    for width, height in picture_sizes(page.raw):
        if width * height > limits.PICTURE_PIXELS:
            raise SlidesiteError(
                f"page {number} holds a picture of {width:,} by {height:,} pixels, over the limit of "
                f"{limits.PICTURE_PIXELS:,} pixels; save the PDF with its pictures downsampled"
            )
    return page


def draw_whole(page: pypdfium2.PdfPage, width: int) -> Image.Image:
    across, down = page.get_size()
    return draw(page, (0, 0, across, down), min(width / across, LONGEST_SIDE / down))


def draw(page: pypdfium2.PdfPage, box: Box, scale: float, rotation: int = 0) -> Image.Image:
    """A box of the page as a viewer shows it, turned clockwise. Links' frames and readers' comments are left out."""
    whole = transform((0, 0, page.get_width(), page.get_height()), turn(rotation))
    part = transform(box, turn(rotation))
    width, height = (max(1, round((part[axis + 2] - part[axis]) * scale)) for axis in (0, 1))
    place = (whole[0] - part[0], whole[1] - part[1], whole[2] - whole[0], whole[3] - whole[1])
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pixels = (round(length * scale) for length in place)
    raw.FPDF_RenderPageBitmap(bitmap, page, *pixels, rotation // 90, raw.FPDF_REVERSE_BYTE_ORDER)
    image: Image.Image = bitmap.to_pil()
    return image


def _scale(crop: Crop) -> float:
    x0, y0, x1, y1 = transform(crop.box, turn(crop.rotation))
    return min(SHARPEST, ROOM[0] / max(x1 - x0, 1), ROOM[1] / max(y1 - y0, 1))


def _webp(image: Image.Image) -> bytes:
    """Drawings and text come out smaller, sharper and sooner without loss; photographs do not."""
    file = io.BytesIO()
    if _is_drawing(image):
        image.point(_LEVELS * 4).save(file, "WEBP", lossless=True, quality=0, method=0, exact=True)
    else:
        image.save(file, "WEBP", quality=PHOTO_QUALITY, method=0)
    return file.getvalue()


def _is_drawing(image: Image.Image) -> bool:
    sample = image.resize((48, 48), Image.Resampling.NEAREST)
    pixels = math.prod(sample.size)
    counts = sorted(count for count, _ in sample.getcolors(pixels) or ())
    return sum(counts[-FLAT_COLOURS:]) >= FLAT_SHARE * pixels
