"""Slides that must not be scored or published as they are."""

import io
import json
import shutil

import pytest
from click.testing import CliRunner
from reportlab.pdfgen.canvas import Canvas

from slidesite.cli import main
from slidesite.readers.paper import read_paper
from slidesite.readers.slides import read_slides


def build(tmp_path, *options):
    places = ["-o", tmp_path / "site", "--report", tmp_path / "report.json"]
    assert CliRunner().invoke(main, list(map(str, ["build", tmp_path / "papers", *places, *options]))).exit_code == 0
    return json.loads((tmp_path / "report.json").read_text())


@pytest.fixture
def paper(tmp_path, examples):
    (tmp_path / "papers").mkdir()
    return shutil.copy(examples / "caches.pdf", tmp_path / "papers")


def slides_with_notes(layout):
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(720 if layout == "second screen" else 360, 270))
    for title in ("Caches", "Eviction policies", "Hit rates"):
        canvas.drawString(20, 240, title)
        canvas.drawString(20, 150, f"A point on {title}")
        if layout == "note pages":
            canvas.showPage()
            canvas.saveState()
            canvas.rotate(90)
            canvas.drawString(200, -15, "2026-05-04")
            canvas.restoreState()
        if layout != "none":
            canvas.drawString(400 if layout == "second screen" else 40, 150, "Private remark")
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.mark.parametrize("layout", ["none", "second screen", "note pages"])
def test_printed_notes_are_neither_scored_nor_published(tmp_path, paper, layout):
    data = slides_with_notes(layout)
    text = " ".join(read_slides("talk.pdf", data).lines)
    assert "Eviction policies" in text and "Private" not in text
    (tmp_path / "papers" / "caches.slides.pdf").write_bytes(data)
    assert build(tmp_path, "--publish-sources")["papers"][0]["rouge"]
    assert any((tmp_path / "site").rglob("slides.pdf")) == (layout == "none")


@pytest.mark.parametrize("suffix", ["pptx", "pdf"])
def test_our_own_draft_is_not_taken_for_the_authors_slides(tmp_path, paper, suffix, request):
    if suffix == "pdf":
        request.getfixturevalue("browser")
    export = tmp_path / "papers" / f"caches-talk.{suffix}"
    assert CliRunner().invoke(main, ["deck", paper, "-o", str(export)]).exit_code == 0
    report = build(tmp_path)
    assert report["papers"][0]["rouge"] is None
    assert "a draft by slidesite" in report["problems"][0]["message"]


@pytest.mark.parametrize("size", [(360, 270), (480, 270), (842, 595)])
def test_slides_under_a_papers_name_get_no_deck(tmp_path, paper, size):
    canvas = Canvas(str(tmp_path / "papers" / "conference.pdf"), pagesize=size)
    for topic in ("caches", "eviction", "hit rates"):
        for line in range(5):
            canvas.drawString(20, 200 - 14 * line, f"This is private remark {line} that we make on {topic}.")
        canvas.showPage()
    canvas.save()
    report = build(tmp_path)
    assert [each["source"] for each in report["papers"]] == ["caches.pdf"]
    assert "holds slides, not a paper; name it NAME.slides.pdf" in report["problems"][0]["message"]


def test_a_paper_in_landscape_is_a_paper():
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(792, 612))
    for line in range(30):
        canvas.drawString(60, 540 - 14 * line, f"The merge procedure moves each of the {line} records only once.")
    canvas.save()
    assert len(read_paper(file.getvalue()).sentences) > 20


def test_our_own_pdf_is_not_taken_for_a_paper(tmp_path, paper, browser):
    assert CliRunner().invoke(main, ["deck", paper, "-o", str(tmp_path / "papers" / "export.pdf")]).exit_code == 0
    assert "holds slides, not a paper" in build(tmp_path)["problems"][0]["message"]
