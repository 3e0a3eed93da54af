"""Read a paper from its PDF, its XML or both. Where one of the two is bad, the other serves."""

from __future__ import annotations

from slidesite.errors import Problem, SlidesiteError, blame
from slidesite.model.paper import Paper
from slidesite.pipeline.job import Document
from slidesite.readers.paper import read_paper


def read_documents(
    pdf: Document | None, xml: Document | None, backend: str
) -> tuple[Paper, bytes | None, list[Problem]]:
    """The paper, the PDF that its boxes refer to, and the problem that was got round, if any."""
    try:
        return *_read(pdf, xml, backend), []
    except SlidesiteError as error:
        if not (pdf and xml):
            raise
        cause = error.message
    try:
        return *_read(pdf, None, backend), [Problem(xml.name, f"{cause} (the PDF was read instead)")]
    except SlidesiteError as error:
        return *_read(None, xml, backend), [Problem(pdf.name, f"{error.message} (the XML was read instead)")]


def _read(pdf: Document | None, xml: Document | None, backend: str) -> tuple[Paper, bytes | None]:
    named = xml or pdf
    assert named
    with blame(named.name):
        data = pdf.read() if pdf else None
        return read_paper(data, xml.read() if xml else None, backend=backend), data
