"""One bad file costs one line, and never the other papers."""

import io
import os
import random
import shutil
import sys
import zipfile

import pytest
from built import SECTIONS, SLIDES, run, start, tei, tree
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from slidesite import limits

LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n"


def blank_pdf(pages=1, **options):
    canvas = Canvas(file := io.BytesIO(), **options)
    for _ in range(pages):
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def assert_problems(lab, expected):
    """Each file has one line, with its cause and a way out."""
    assert sorted(problem["source"] for problem in lab.report["problems"]) == sorted(expected)
    for name, words in expected.items():
        (line,) = (line for line in lab.result.stderr.splitlines() if line.startswith(f"Problem: {name}: "))
        assert words in line
        assert "; " in line


def test_bad_papers(lab, pdf):
    bad = {
        "empty.pdf": ("", "empty"),
        "cut.pdf": (pdf[: len(pdf) // 3], "damaged"),
        "locked.pdf": (blank_pdf(encrypt="secret"), "password"),
        "page.pdf": ("<html>Sign in</html>", "not a PDF"),
        "pointer.pdf": (LFS, "git lfs pull"),
        "scan.pdf": (blank_pdf(), "OCR"),
        "open.tei.xml": ("<TEI><text>", "XML"),
    }
    lab.add({name: content for name, (content, _) in bad.items()})
    (lab.papers / "broken.pdf").symlink_to("gone.pdf")
    (lab.papers / "loop.pdf").symlink_to("loop.pdf")
    (lab.papers / "again").symlink_to(".")
    expected = {name: words for name, (_, words) in bad.items()}
    expected |= {"broken.pdf": "nowhere", "loop.pdf": "circle", "again": "not followed"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(lab.papers / "pipe.pdf")
        expected["pipe.pdf"] = "regular file"

    assert lab.build().built == ["good.tei.xml"]
    assert_problems(lab, expected)
    assert not [name for name in expected if "." in name and lab.publishes(name)]
    assert lab.build("--strict", status=1).worked_on == []
    assert_problems(lab, expected)


def test_an_unreadable_paper_is_tried_again_once_it_can_be_read(lab, monkeypatch):
    lab.add({"private.tei.xml": tei("names")})
    real = io.open

    def refusing(path, *arguments, **options):  # permissions do not stop root, and differ on Windows
        if str(path).endswith("private.tei.xml"):
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(io, "open", refusing)
        assert_problems(lab.build(), {"private.tei.xml": "permissions"})
    assert lab.build().built == ["good.tei.xml", "private.tei.xml"]


def test_bad_slides_xml_or_bibliography_still_leave_the_deck(lab, pdf):
    slides = {"a.slides.pptx": "PK nonsense", "b.slides.pdf": LFS, "c.slides.txt": SLIDES.encode("utf-16")}
    lab.add({f"{name[0]}.tei.xml": tei() for name in slides} | slides)
    lab.add({"d.pdf": pdf, "d.tei.xml": "<TEI", "e.pdf": "", "e.tei.xml": tei(), "papers.bib": "@misc{a, title={"})
    assert len(lab.build().built) == 6
    assert_problems(lab, dict.fromkeys([*slides, "d.tei.xml", "e.pdf", "papers.bib"], ""))
    assert [paper["source"] for paper in lab.report["papers"] if paper["rouge"]] == ["good.tei.xml"]


def test_unreadable_overrides_or_an_unreadable_deck_withhold_the_paper(lab):
    guards = {"a.yml": "skip: [", "b.yml": LFS, "c.deck.md": b"\xff\xfe#", "d.deck.md": ""}
    lab.add({f"{name}.tei.xml": tei("secrets") for name in "abcde"} | guards)
    (lab.papers / "e.yml").symlink_to("gone.yml")
    assert lab.build().built == ["good.tei.xml"]
    assert_problems(lab, dict.fromkeys([*guards, "e.yml"], "left out"))
    assert not lab.publishes("secrets")


@pytest.mark.parametrize("option", ["--model", "--templates"])
def test_a_fault_that_all_papers_share_is_one_line_and_keeps_the_last_site(lab, option):
    before = tree(lab.add({"other.tei.xml": tei("names")}).build().site)
    lab.add({"../model.npz": "nonsense", "../theme/deck/deck.html": "{{ no.such.thing }}"})
    path = lab.root / ("model.npz" if option == "--model" else "theme")
    (line,) = lab.build(option, path, status=1).result.stderr.splitlines()
    assert line.startswith(f"Error: {path}")
    assert (tree(lab.site), len(lab.problems)) == (before, 1)


def test_nothing_to_build_is_an_error_and_makes_no_site(lab):
    (lab.papers / "good.tei.xml").write_text("")
    assert "no deck was built" in lab.build(status=1).result.stderr
    assert not lab.site.exists()


@pytest.mark.parametrize("command", [["build"], ["read"], ["deck", "-o", "x.md"]], ids=lambda command: command[0])
def test_a_missing_file_is_one_line(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    result = run(*command, "gone/paper.pdf")
    assert (result.exit_code, len(result.stderr.splitlines()), tree(tmp_path)) == (1, 1, {})


def test_a_600_page_thesis_with_300_mb_of_slides_is_within_the_limits(lab, examples):
    canvas, chance = Canvas(str(lab.papers / "thesis.pdf")), random.Random(0)
    sentences = [sentence.format("numbers") for section in SECTIONS.values() for sentence in section]
    for page in range(600):
        if page % 60 == 0:
            canvas.setFont("Helvetica-Bold", 16)
            canvas.drawString(72, 700, f"{page // 60 + 1} Sorting in {page // 60 + 2} Passes")
        canvas.setFont("Helvetica", 11)
        for line in range(3):
            canvas.drawString(72, 600 - page % 40 * 9 - 14 * line, chance.choice(sentences))
        canvas.showPage()
    canvas.save()
    slides = shutil.copyfile(examples / "caches.slides.pptx", lab.papers / "thesis.slides.pptx")
    with zipfile.ZipFile(slides, "a") as archive:
        archive.writestr("ppt/media/film.mp4", bytes(300 * limits.MB))
    assert lab.build("--strict").report["papers"][1]["rouge"]
    slides.unlink()


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory and time with Linux's limits")
def test_past_each_limit_the_refusal_needs_little_memory_and_time(lab, examples):
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("ppt/presentation.xml", "<a/>")
        archive.getinfo("ppt/presentation.xml").file_size = limits.UNPACKED_BYTES + 1
    nested = tei(extra="<hi>" * 100_000 + "x" + "</hi>" * 100_000)
    over = {"long.pdf": blank_pdf(limits.PAGES + 1), "a.slides.pptx": bomb.getvalue(), "deep.tei.xml": nested}
    over |= {"b.yml": "tags: " + "[" * 50 + "]" * 50, "big.pdf": "%PDF-1.7"}
    lab.add(over | {f"{name}.tei.xml": tei() for name in "abc"})
    os.truncate(lab.papers / "big.pdf", limits.FILE_BYTES + 1)
    run("deck", lab.papers / "c.tei.xml", "-o", lab.papers / "c.deck.md")
    Image.new("1", (10_000, limits.PICTURE_PIXELS // 10_000 + 1)).save(lab.papers / "huge.png")
    with (lab.papers / "c.deck.md").open("a") as deck:
        deck.write("\n![](huge.png)\n")

    caps = "from resource import *; setrlimit(RLIMIT_DATA, (700 << 20,) * 2); setrlimit(RLIMIT_CPU, (20, 20))"
    process = start(*lab.arguments(), before=caps)
    _, errors = process.communicate()
    assert (process.returncode, sorted(lab.problems)) == (0, sorted([*over, "c.deck.md"])), errors
    for message in lab.problems.values():
        assert any(word in message for word in ("limit", "nest", "pixels", "more than")), message
