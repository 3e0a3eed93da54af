"""Draw what was read on the paper's own pages, so that a user can see why a deck came out as it did."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from slidesite.errors import SlidesiteError, blame
from slidesite.model.paper import Box, Paper
from slidesite.readers.pdf.figures.render import draw_whole, load_page
from slidesite.readers.pdf.pdfium import open_pdf

WIDTH = 1200  # pixels
TAG_SIZE = 15
COLOURS = {
    "figure": "#d55e00",
    "table": "#0072b2",
    "algorithm": "#8e44ad",
    "equation": "#b8860b",
    "panel": "#cc79a7",
    "sentence": "#009e73",
    "doubtful": "#888888",
}


class Mark(NamedTuple):
    box: Box
    kind: str
    tag: str = ""


def show(pdf: bytes, paper: Paper, target: Path) -> None:
    """Write one PDF, or for out.png the files out-1.png, out-2.png and so on."""
    if target.suffix.lower() not in (".pdf", ".png"):
        raise SlidesiteError("cannot draw in this format; end the name with .pdf or .png", str(target))
    if target.suffix.lower() == ".pdf":
        _write(target, _as_pdf(_drawn_pages(pdf, paper)))
        return
    for number, (image, _) in enumerate(_drawn_pages(pdf, paper), 1):
        _write(target.with_stem(f"{target.stem}-{number}"), _encoded(image, "PNG").getvalue())


def _write(target: Path, data: bytes) -> None:
    with blame(str(target)):
        target.write_bytes(data)


def _drawn_pages(pdf: bytes, paper: Paper) -> Iterator[tuple[Image.Image, tuple[float, float]]]:
    """Each page with its marks, and its size in points."""
    marks = _marks(paper)
    with open_pdf(pdf) as document:
        for number in range(1, len(document) + 1):
            with closing(load_page(document, number)) as page:
                image, size = draw_whole(page, WIDTH).convert("RGB"), page.get_size()
            for mark in marks[number]:
                _draw(image, mark, image.width / size[0])
            yield image, size


def _marks(paper: Paper) -> dict[int | None, list[Mark]]:
    marks: dict[int | None, list[Mark]] = defaultdict(list)
    parts = [("Abstract", paper.abstract)]
    parts += [(f"{s.number or ''} {s.heading}".strip(), s.sentences) for s in paper.sections + paper.appendices]
    for heading, sentences in parts:
        for index, sentence in enumerate(sentences):
            if sentence.box:
                kind = "doubtful" if sentence.doubtful else "sentence"
                marks[sentence.page].append(Mark(sentence.box, kind, "" if index else heading))
    for figure in paper.figures:
        if figure.box:
            marks[figure.page] += [Mark(panel.box, "panel", panel.label) for panel in figure.panels]
            marks[figure.page].append(Mark(figure.box, figure.kind, f"{figure.kind} {figure.label}"))
    return marks


def _draw(image: Image.Image, mark: Mark, scale: float) -> None:
    pen, colour = ImageDraw.Draw(image), COLOURS[mark.kind]
    x0, y0, x1, y1 = (length * scale for length in mark.box)
    pen.rectangle((x0, y0, x1, y1), outline=colour, width=1 if mark.kind in ("sentence", "doubtful") else 3)
    if mark.tag:
        font, anchor = ImageFont.load_default(TAG_SIZE), "rt" if mark.kind == "panel" else "rd"
        pen.rectangle(pen.textbbox((x1, y0), mark.tag, font, anchor), fill=colour)
        pen.text((x1, y0), mark.tag, "white", font, anchor)


def _encoded(image: Image.Image, kind: str) -> io.BytesIO:
    file = io.BytesIO()
    image.save(file, kind)
    file.seek(0)
    return file


def _as_pdf(pages: Iterator[tuple[Image.Image, tuple[float, float]]]) -> bytes:
    """Pillow could write the PDF, but only with every page unpacked in memory at once."""
    file = io.BytesIO()
    with closing(pypdfium2.PdfDocument.new()) as document:
        for image, size in pages:
            picture = pypdfium2.PdfImage.new(document)
            picture.load_jpeg(_encoded(image, "JPEG"), inline=True)
            picture.set_matrix(pypdfium2.PdfMatrix().scale(*size))
            with closing(document.new_page(*size)) as page:
                page.insert_obj(picture)
                page.gen_content()
        document.save(file)
    return file.getvalue()
