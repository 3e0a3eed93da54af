"""Read a paper from its PDF: the whole way from pages to sentences, in order."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from slidesite.errors import SlidesiteError
from slidesite.model.paper import Figure, Paper, Sentence
from slidesite.readers.pdf.bars import doubt_drawn_signs
from slidesite.readers.pdf.figures import find_figures
from slidesite.readers.pdf.layout.body import Body, body_of
from slidesite.readers.pdf.layout.furniture import remove_furniture
from slidesite.readers.pdf.layout.rows import Row, rows_of
from slidesite.readers.pdf.legibility import check_legible
from slidesite.readers.pdf.ligatures import restore_letters
from slidesite.readers.pdf.page import Document, Line, Page
from slidesite.readers.pdf.structure.abstract import Abstract, split_abstract
from slidesite.readers.pdf.structure.authors import find_authors
from slidesite.readers.pdf.structure.candidates import candidates_of
from slidesite.readers.pdf.structure.covers import find_title
from slidesite.readers.pdf.structure.headings import choose_headings
from slidesite.readers.pdf.structure.paragraphs import paragraphs_of
from slidesite.readers.pdf.structure.sections import sections_of
from slidesite.readers.pdf.structure.sentences import SentenceMaker
from slidesite.readers.pdf.structure.title import Title
from slidesite.readers.pdf.symbols import mark_symbols
from slidesite.readers.pdf.vocabulary import Vocabulary
from slidesite.text.languages import detect_language

DOI = re.compile(r"(?i:doi)\W{0,3}(?:org/)?(10\.\d{4,9}/[^\s\"<>]*[^\s\"<>.,;)/-])")


def read_pdf(document: Document) -> Paper:
    pages = document.pages
    restore_letters(pages)
    check_legible(pages)
    doi = _doi(pages[0])
    mark_symbols(pages)
    doubt_drawn_signs(pages)
    body = body_of(pages)
    remove_furniture(pages, body)
    texts = [line.text for page in pages for line in page.lines]
    vocabulary = Vocabulary(texts)
    title, covers = find_title(pages, document.title, body, vocabulary)
    authors, author_lines = find_authors(title, vocabulary) if title else ((), [])
    if title:
        _remove(title.page, [*title.lines, *author_lines])

    figures, rows = lay_out(pages[covers:], body)
    rows = _below_title(rows, title)
    maker = SentenceMaker(vocabulary, detect_language(" ".join(row.text for row in rows) or " ".join(texts)))
    abstract, rows = split_abstract(rows, body)
    summary = _abstract_sentences(abstract, body, maker) if abstract else ()
    headings = choose_headings(list(candidates_of(rows, body, vocabulary)), rows, body, document.bookmarks)
    sections, appendices = sections_of(rows, headings, body, maker)

    name = vocabulary.recase(title.text) if title else document.title
    figures = tuple(_with_joined_captions(figure, vocabulary) for figure in figures)
    paper = Paper(name, authors, summary, sections, figures, appendices, maker.language, doi)
    if not paper.sentences:
        raise SlidesiteError(
            "the PDF has no running text; run OCR on it if it is a scan, or name it NAME.slides.pdf if it holds slides"
        )
    return paper


def lay_out(pages: Sequence[Page], body: Body) -> tuple[tuple[Figure, ...], list[Row]]:
    """The figures, and the text outside them in reading order."""
    found = find_figures(pages, body)
    rows = []
    for page in pages:
        regions = found.regions.get(page.number, [])
        floats = [region.box for region in regions if region.kind != "formula"]
        rows += rows_of(page, body, floats, [region.box for region in regions if region.kind == "formula"])
    return found.figures, rows


def _with_joined_captions(figure: Figure, vocabulary: Vocabulary) -> Figure:
    panels = tuple(replace(panel, caption=vocabulary.join(panel.caption.split("\n"))) for panel in figure.panels)
    return replace(figure, caption=vocabulary.join(figure.caption.split("\n")), panels=panels)


def _remove(page: Page, taken: list[Line]) -> None:
    """`taken` may have been joined from several of the page's lines."""
    page.lines = [
        line
        for line in page.lines
        if not any(other.y0 < line.baseline <= other.y1 and other.x0 - 1 < line.x0 < other.x1 for other in taken)
    ]


def _doi(page: Page) -> str | None:
    """The paper's own, which stands apart from the running text."""
    matches = (match for line in page.lines if (match := DOI.search(line.text)))
    return next(
        (match[1] for match in matches if not re.search(r"(?i)nnnn|xxxx|zenodo|dryad|figshare", match[1])), None
    )


def _below_title(rows: list[Row], title: Title | None) -> list[Row]:
    if title is None:
        return rows
    # What stands above a title in mid-page is a banner, or the end of the journal's previous paper.
    return [row for row in rows if row.page != title.page.number or row.line.y1 > title.lines[0].y0]


def _abstract_sentences(abstract: Abstract, body: Body, maker: SentenceMaker) -> tuple[Sentence, ...]:
    paragraphs = list(paragraphs_of(abstract.rows, body))
    if abstract.skip:
        paragraphs[0].start, paragraphs[0].item = abstract.skip, False
    return maker.sentences(paragraphs)
