"""Read a paper from its PDF, its XML, or both."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from slidesite.model.paper import Paper, Section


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
    paper = read_pdf(read_document(data))
    return replace(paper, figures=with_pictured_panels(data, paper.figures))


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
