"""Read a paper from its PDF, its XML, or both."""

from __future__ import annotations

from dataclasses import replace
from statistics import median
from typing import TYPE_CHECKING, Any

from slidesite.errors import SlidesiteError
from slidesite.model.paper import Paper, Section

if TYPE_CHECKING:
    from slidesite.readers.pdf.page import Page

SLIDE_SHAPE = 1.25  # width over height, from 5:4 on; slides with their notes beside them are wider than 16:9
SLIDE_SHARE = 0.8  # of the pages
SLIDE_CHARACTERS = 1000  # on the median page, without spaces; dense talks reach 600


def read_paper(pdf: bytes | None, xml: bytes | None = None, *, backend: str = "pdfium") -> Paper:
    """With XML, the text comes from it, and pages and pictures from the PDF."""
    from slidesite.readers.citations import cite

    if xml is None:
        return cite(_read_pdf(pdf or b"", backend))
    from slidesite.readers.xml import read_xml

    paper = read_xml(xml)
    if pdf is not None:
        from slidesite.readers.join import join

        paper = join(paper, _read_pdf(pdf, backend))
    return cite(paper)


def _read_pdf(data: bytes, backend: str) -> Paper:
    from slidesite.readers.pdf.figures.pixels import with_pictured_panels
    from slidesite.readers.pdf.read import read_pdf

    if backend == "pdfminer":
        from slidesite.readers.pdf.miner import read_document
    else:
        from slidesite.readers.pdf.pdfium import read_document
    document = read_document(data)
    _check_not_slides(document.pages)
    paper = read_pdf(document)
    return replace(paper, figures=with_pictured_panels(data, paper.figures))


def _check_not_slides(pages: list[Page]) -> None:
    """A deck made from the authors' slides would publish their text. A scan has none, and gets its own message."""
    wide = [page for page in pages if page.width >= SLIDE_SHAPE * page.height]
    sizes = [sum(len(line.text.replace(" ", "")) for line in page.lines) for page in wide]
    if any(sizes) and len(wide) >= SLIDE_SHARE * len(pages) and median(sizes) < SLIDE_CHARACTERS:
        raise SlidesiteError(
            "this PDF holds slides, not a paper; name it NAME.slides.pdf if it is the authors' talk on NAME.pdf, "
            "or else move it out of the papers folder"
        )


def paper_json(paper: Paper) -> dict[str, Any]:
    """What was understood of a paper, as `slidesite read` prints it."""
    return {
        "title": paper.title,
        "authors": list(paper.authors),
        "abstract": " ".join(sentence.text for sentence in paper.abstract),
        "doi": paper.doi,
        "language": paper.language,
        "sections": [_section_json(section) for section in paper.sections],
        "appendices": [_section_json(section) for section in paper.appendices],
        "figures": [
            {"kind": f.kind, "label": f.label, "caption": f.caption, "page": f.page, "bbox": _rounded(f.box)}
            for f in paper.figures
        ],
    }


def _section_json(section: Section) -> dict[str, Any]:
    sentences = [
        {"text": s.text, "page": s.page, "bbox": _rounded(s.box), "paragraph": s.paragraph, "doubtful": s.doubtful}
        for s in section.sentences
    ]
    return {"number": section.number, "heading": section.heading, "level": section.level, "sentences": sentences}


def _rounded(box: tuple[float, ...] | None) -> list[float] | None:
    return [round(value, 1) for value in box] if box else None
