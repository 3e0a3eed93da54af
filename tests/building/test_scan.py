import re
import unicodedata

import pytest
from built import write
from hypothesis import example, given
from hypothesis import strategies as st

from slidesite.build.names import Name, slug
from slidesite.build.scan import scan, scan_beside


def scanned(folder, *names):
    return scan(write(folder, dict.fromkeys(names, "x")))


@pytest.mark.parametrize(
    ("paper", "slides"),
    [
        *(
            ("smith24.pdf", slides)
            for slides in (
                *("smith24.slides.pptx", "smith24.slides.txt", "smith24-slides.pdf", "smith24_talk.pdf"),
                *("Smith24 Slides.PDF", "smith24.pptx", "smith24.ODP", "smith24 (presentation).pdf"),
                *("smith24_slides_v2.pdf", "slides_smith24.pdf", "slides/smith24.pdf", "Slides/Smith24-talk.ppt"),
                *(
                    "smith24-slides-EACL2017.pdf",
                    "smith24_EACL_oral.pdf",
                    "Smith24 (oral).pdf",
                    "smith24_EACL_talk.pdf",
                ),
                *("smith24-slides-EACL.pptx", "smith24.pdf.slides.pptx", "smith24.pdf.pptx"),
            )
        ),
        ("small-talk.v2.x.pdf", "small-talk.v2.x-oral.pdf"),
        ("lee23/paper.pdf", "lee23/EACL_oral.pdf"),
        ("2024/smith24.pdf", "slides/2024/smith24.pdf"),
        ("2024/smith24.pdf", "2024/slides/smith24.pdf"),
        ("smith24.pdf", "Talks/smith24.pdf"),
        ("talks/smith24.pdf", "talks/smith24.pptx"),
        ("pdfs/smith24.pdf", "slides/smith24.pdf"),
        ("smith24.tei.xml", "smith24.slides.txt"),
        ("2301.00001v2.pdf", "2301.00001v2.slides.pdf"),
        ("lee23/paper.pdf", "lee23/slides.pdf"),
        ("lee23/Paper.PDF", "lee23/Conference version.pptx"),
        ("lee23/paper.pdf", "slides/lee23.pdf"),
        ("lee23/paper.pdf", "lee23-slides.pdf"),
        ("lee23/camera-ready.pdf", "lee23/talk.pdf"),
        ("müller.pdf", unicodedata.normalize("NFD", "müller.slides.pdf")),
    ],
)
def test_naming_habits_pair(tmp_path, paper, slides):
    pairs, problems, _ = scanned(tmp_path, paper, slides, "other/else.pdf")
    assert {pair.source: pair.slides and pair.slides.name for pair in pairs} == {paper: slides, "other/else.pdf": None}
    assert not problems


@pytest.mark.parametrize(
    "names",
    [
        ("a.pdf", "a.grobid.tei.xml", "a.yml", "a.deck.md"),
        ("A.PDF", "A.NXML", "a.YAML", "a.Deck.MD"),
        ("a/paper.pdf", "a/paper.xml", "a/paper.yml", "a/deck.md"),
        ("a.pdf", "a.pdf.tei.xml", "a.PDF.yml", "a.pdf.deck.md"),
        ("a.tei.xml", "a.tei.xml.yml"),
        ("a.pdf.pdf", "a.yml"),
        ("a.pdf", "a.jats", "a.yml.txt", "a.deck.md.txt"),  # as Notepad saves them
    ],
)
def test_files_beside_a_paper(tmp_path, names):
    (pair,), problems, _ = scanned(tmp_path, *names)
    assert (tuple(file.name for file in pair.files), problems) == (names, [])


def test_xml_pairs_with_a_pdf_whose_name_differs_in_case(tmp_path):
    (pair,), problems, _ = scanned(tmp_path, "Smith24.pdf", "smith24.tei.xml")
    assert (pair.source, pair.xml.name, problems) == ("Smith24.pdf", "smith24.tei.xml", [])


@pytest.mark.parametrize("name", ["b-slides.pdf", "b.pptx", "slides/b.pdf", "b.yml", "b.deck.md", "refs.bib"])
def test_what_pairs_with_nothing_is_reported_and_is_no_paper(tmp_path, name):
    pairs, problems, _ = scanned(tmp_path, "a.pdf", name)
    assert [file.name for pair in pairs for file in pair.files] == ["a.pdf"]
    assert [problem.source for problem in problems] == [name]


def test_litter_is_passed_over(tmp_path):
    litter = "._a.pdf", "~$a.pptx", "__MACOSX/a.pdf", ".git/b.pdf", "README.md", "notes.txt", "photo.png"
    (pair,), problems, _ = scanned(tmp_path, "a.pdf", *litter)
    assert (len(pair.files), problems) == (1, [])


def test_words_that_merely_end_like_slides(tmp_path):
    assert len(scanned(tmp_path, "landslides.pdf", "crosstalk.pdf", "representation.pdf").pairs) == 3


def test_slides_go_to_the_longest_name_and_other_words_name_a_paper(tmp_path):
    pairs, problems, _ = scanned(tmp_path, "a.pdf", "a-2.pdf", "a-2-oral-EACL.pdf", "a-temporal.pdf", "oral-care.pdf")
    slides = {pair.source: pair.slides and pair.slides.name for pair in pairs}
    assert slides == {"a.pdf": None, "a-2.pdf": "a-2-oral-EACL.pdf", "a-temporal.pdf": None, "oral-care.pdf": None}
    assert not problems


@pytest.mark.parametrize("name", ["a.md", "a.deck (1).md", "A copy.markdown", "a.deck.md.md"])
def test_an_edited_deck_under_another_name_is_reported(tmp_path, name):
    deck = "\ufeff---\r\nslidesite: 1\r\n---\r\n# Title"
    write(tmp_path, {"a.pdf": "x", name: deck, "a-notes.md": "A deck starts with\n\n---\nslidesite: 1\n---"})
    for problems in (scan(tmp_path).problems, scan_beside(tmp_path / "a.pdf").problems):
        assert list(map(str, problems)) == [f"{name}: this edited deck is not used; name it a.deck.md"]


def test_one_talk_in_two_formats_is_no_problem(tmp_path):
    (pair,), problems, _ = scanned(tmp_path, "a.pdf", "a.slides.pdf", "a.slides.pptx")
    assert (pair.slides.name, problems) == ("a.slides.pptx", [])


def test_slides_named_as_such_win_over_another_presentation(tmp_path):
    (pair,), (problem,), _ = scanned(tmp_path, "a/paper.pdf", "a/slides.pdf", "a/poster.pptx")
    assert (pair.slides.name, problem.source) == ("a/slides.pdf", "a/poster.pptx")


@pytest.mark.parametrize("names", [("a b.pdf", "a_b.pdf", "a-b.yml"), ("a.pdf", "a.yml", "a.yaml")])
def test_doubt_about_overrides_withholds_the_papers(tmp_path, names):
    pairs, problems, _ = scanned(tmp_path, *names)
    assert (pairs, len(problems)) == ([], 1)


def test_adding_papers_moves_no_other(tmp_path):
    before = scanned(tmp_path, "a b.pdf", "lee/paper.pdf", "x.tei.xml").pairs
    after = scanned(tmp_path, "a-b.pdf", "a#b.pdf", "lee.pdf", "x.pdf").pairs
    slugs = {file.name: pair.slug for pair in after for file in pair.files}
    assert all(slugs[pair.source] == pair.slug for pair in before)
    assert len({pair.slug for pair in after}) == 6


PARTS = st.lists(st.text("aA -_.é#%文", max_size=3) | st.text(max_size=80), min_size=1, max_size=2).map(tuple)


@given(st.sets(PARTS, min_size=2, max_size=30))
@example({("con",), ("a", "b"), ("a-b",), ("x" * 70,), ("x" * 71,), ("\udcff",), ("\udcfe",)})
def test_slugs_are_safe_and_never_collide(paths):
    slugs = {slug(Name("pdf", path[:-1], path[-1])) for path in paths}
    assert len(slugs) == len(paths)
    assert all(re.fullmatch("(?!con$)[a-z0-9][a-z0-9-]{0,69}", part) for name in slugs for part in name.split("/"))


def test_a_named_paper_is_a_paper_whatever_it_is_called(tmp_path):
    write(tmp_path, {"learning to talk.pdf": "x", "lee/paper.pdf": "x", "lee/paper.yml": "", "papers.bib": ""})
    assert scan_beside(tmp_path / "learning to talk.pdf").pairs[0].pdf.path.name == "learning to talk.pdf"
    (pair,), _, bibliography = scan_beside(tmp_path / "lee/paper.pdf")
    assert (pair.overrides.name, bibliography.name) == ("paper.yml", "papers.bib")
