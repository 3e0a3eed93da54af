"""What a picture in an edited deck refers to: a figure of the paper by its label, or the author's own file."""

from __future__ import annotations

import re
from hashlib import sha256
from io import BytesIO
from urllib.parse import unquote

from slidesite import limits
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Visual
from slidesite.model.paper import FigureKind, Paper
from slidesite.readers.labels import WORD, arabic, name_of

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
LARGEST = (2400, 1350)  # pixels: more than any screen gives a visual
POINTS_PER_PIXEL = 0.5  # so that a small picture is enlarged to twice its size at most

_LABEL = re.compile(rf"({WORD})(?::|[ ._-]*(?=\d)|[ ._-]+)\s*([^/\\]*)", re.I)
_FILE_ENDING = re.compile(r"\.[a-z]{3,4}$", re.I)


def label_of(target: str) -> tuple[FigureKind, str] | None:
    """For "figure:3a" as the writer has it, and for "Fig. 3a" or "table-2" as people type."""
    found = _LABEL.fullmatch(unquote(target).strip())
    return name_of(found[1], found[2]) if found and not _FILE_ENDING.search(target) else None


def file_of(target: str) -> str | None:
    """The path of an author's own picture, relative to the deck."""
    return None if label_of(target) or re.match(r"[a-z]{2,}:|//|$", target, re.I) else unquote(target)


def _loose(label: str) -> str:
    return re.sub(r"[\s()]", "", label).casefold()


def paper_visual(paper: Paper, kind: FigureKind, label: str, caption: str) -> Visual:
    figures = [figure for figure in paper.figures if figure.kind == kind]
    # Whole figures first: a paper may number one "3a".
    choices = [(figure, None) for figure in figures] + [(f, panel) for f in figures for panel in f.panels]
    for spell in (str, _loose, lambda label: _loose(arabic(label))):
        for figure, panel in choices:
            if spell(figure.label) + spell(panel.label if panel else "") == spell(label):
                if not (figure.box and figure.page):
                    raise SlidesiteError(f"{kind} {label} was not found on the PDF's pages; use a picture of your own")
                return Visual.of(figure, caption, panel)
    labels = ", ".join(figure.label + (panel.label if panel else "") for figure, panel in choices if figure.box)
    raise SlidesiteError(f"the paper has no {kind} {label}; " + (f"choose from {labels}" if labels else "remove it"))


def own_visual(data: bytes, caption: str, alt: str) -> tuple[Visual, bytes]:
    """Drawn anew, upright and on white: no camera position or hidden layer is published, and both themes suit it."""
    from PIL import Image, ImageOps

    too_large = SlidesiteError(f"it has over {limits.PICTURE_PIXELS:,} pixels; scale it down")
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as opened:
            if opened.width * opened.height > limits.PICTURE_PIXELS:
                raise too_large
            upright = ImageOps.exif_transpose(opened)
            # Pillow would clip 16-bit grey, which microscopes write, to white.
            image = (upright.point(lambda grey: grey / 257) if upright.mode == "I;16" else upright).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise SlidesiteError("it is not a picture that can be read; save it as PNG or JPEG") from error
    image.thumbnail(LARGEST)
    file, flat = BytesIO(), Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    flat.save(file, "WEBP", lossless=opened.format != "JPEG", quality=85 if opened.format == "JPEG" else 0, method=1)
    width, height = (side * POINTS_PER_PIXEL for side in image.size)
    return Visual(
        "figure", "", caption, f"picture-{sha256(data).hexdigest()[:12]}.webp", width, height, alt
    ), file.getvalue()
