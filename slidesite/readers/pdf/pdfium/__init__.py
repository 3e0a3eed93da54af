"""The default back end: PDFium, through pypdfium2."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2
import pypdfium2.raw as raw

from slidesite.readers.pdf import refusals
from slidesite.readers.pdf.lines import make_lines
from slidesite.readers.pdf.page import Bookmark, Document, Page
from slidesite.readers.pdf.pdfium.graphics import read_drawing
from slidesite.readers.pdf.pdfium.text import read_spans
from slidesite.readers.pdf.view import view_of


@contextmanager
def open_pdf(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    """An open document within the page limit. PDFium's failures, also those in the block, become clear errors."""
    refusals.check_is_pdf(data)
    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            refusals.check_page_count(len(pdf))
            yield pdf
    except pypdfium2.PdfiumError as error:
        needs_key = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (refusals.locked() if needs_key else refusals.damaged()) from error


def read_page(pdf: pypdfium2.PdfDocument, number: int, *, graphics: bool = True) -> Page:
    """The page with this number, counted from 1."""
    with closing(pdf[number - 1]) as page, closing(page.get_textpage()) as textpage:
        view = view_of(page.get_bbox(), page.get_rotation())
        drawing = read_drawing(page.raw, view) if graphics else None
        lines = make_lines(read_spans(textpage.raw, view, drawing))
        return Page(number, view.width, view.height, lines, drawing.graphics if drawing else [])


def read_document(data: bytes) -> Document:
    with open_pdf(data) as pdf:
        pages = [read_page(pdf, number) for number in range(1, len(pdf) + 1)]
        try:
            bookmarks = tuple(Bookmark(mark.get_title(), mark.level + 1) for mark in pdf.get_toc())
            return Document(pages, pdf.get_metadata_value("Title"), bookmarks)
        except UnicodeDecodeError:  # hints only
            return Document(pages)
