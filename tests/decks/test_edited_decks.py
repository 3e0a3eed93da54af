"""Edited decks as people type and save them."""

import io

import pytest
from deck_samples import PAPER, picture, sample_deck
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from slidesite import limits, room
from slidesite.config import Options
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Bullet, Source
from slidesite.model.paper import Figure, Paper
from slidesite.readers.deck_markdown import picture_names, read_deck
from slidesite.writers import export
from slidesite.writers.revealjs import deck_html

WRITTEN = export("md", sample_deck(), {}, Options())


def read(text, files=None, paper=PAPER):
    def fetch(name):
        assert name in picture_names(data)
        if name not in (files or {}):
            raise SlidesiteError("no such file")
        return files[name]

    data = text if isinstance(text, bytes) else text.encode()
    return read_deck(data, paper, fetch)


def slide(body):
    deck, _, problems = read(f"# Talk\n\n## Title\n{body}")
    assert problems == [] and len(deck.slides) == 2
    return deck.slides[1]


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + WRITTEN.replace(b"\n", b"\r\n"),
        WRITTEN.replace(b"\n", b"\r"),
        WRITTEN.replace(b" ", "\xa0".encode()),
        WRITTEN.replace(b"\n", b"  \n").rstrip(),
        b"\n\n" + WRITTEN.replace(b"\n\n##", b"\n\n---\n##"),
        WRITTEN.replace(b"\n  - ", b"\n\t* "),
        WRITTEN.replace(b"the step cuts", b"the\n  step cuts"),
    ],
    ids=["windows", "old mac", "no-break spaces", "trailing spaces", "rules", "tabs", "rewrapped"],
)
def test_how_it_is_saved_changes_nothing(saved):
    assert read(saved) == read(WRITTEN)


@pytest.mark.parametrize(
    "body",
    [
        "- a\n  - b\n- c",
        "* a\n    + b\n\n* c",
        "• a\n  ◦ b\n•c",
        "-a\n\t-b\n-c",
        "- a\n\xa0\xa0- b\n– c",
        "a\n- - b\n\nc",
        "- a\n        - b\n- c",
    ],
)
def test_lists_as_people_type_them(body):
    assert slide(body).bullets == (Bullet("a"), Bullet("b", 1), Bullet("c"))


@pytest.mark.parametrize(
    "label",
    ["Notes:\n", "\nnotes: ", "Note:\n", "**Note:** \n", "**Notes:** ", "**Speaker notes**:\n\n", "### Notes:\n"],
)
def test_notes_as_people_type_them(label):
    found = slide(f"- a\n{label}Say\nthis.\n\n- And [this](https://example.org).\n---\n")
    assert (found.bullets, found.notes) == ((Bullet("a"),), "Say this.\nAnd this (https://example.org).")


@pytest.mark.parametrize(
    "text", ["# T\n##A\n- a\n##  B ##", "T\n===\nA\n-----\n- a\n\nB\n----", "# T\n# A\na\n# B", "#T\n### A\na\n### B"]
)
def test_headings_as_people_type_them(text):
    assert [(s.kind, s.lines) for s in read(text)[0].slides] == [
        ("title", ["T"]),
        ("content", ["A", "a"]),
        ("content", ["B"]),
    ]


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        ("A paragraph\n\n> A quotation", ["A paragraph", "A quotation"]),
        ("3. three\n4. four", ["3. three", "4. four"]),
        ("### Subheading", ["Subheading"]),
        ("```\n# no slide\n-x <!-- y -->\n```", ["# no slide", "-x <!-- y -->"]),
        ("a | b\n--|--\n1 | 2 | 3", ["a · b", "1 · 2 · 3"]),
        ("Note: only for small n\n\n- b", ["Note: only for small n", "b"]),
        ("**Note:** only for small n\n- b", ["Note: only for small n", "b"]),
        (r"- $x^*$ vs $y^*$, $a*b*c$, $\{x\}$, $$ _a_ \\ b $$", [r"$x^*$ vs $y^*$, $a*b*c$, $\{x\}$, $$ _a_ \\ b $$"]),
        ("- 2*3*4, 2**3**4, a*b*c, (a+b)*(c+d)*e", ["2*3*4, 2**3**4, a*b*c, (a+b)*(c+d)*e"]),
        ("[1]: Sample", ["[1]: Sample"]),
        ("- <b>x</b> $a_1$ {{ y }}", ["<b>x</b> $a_1$ {{ y }}"]),
        ("- [run](javascript:alert(1))", ["run (javascript:alert(1))"]),
        ("-5 degrees\n\n#1 in `[^2]` rank", ["-5 degrees", "#1 in [^2] rank"]),
    ],
)
def test_nothing_that_a_person_wrote_is_dropped(body, shown):
    found = slide(body)
    assert found.lines[1:] == shown
    assert not any(mark.href for bullet in found.bullets for mark in bullet.marks)


@pytest.mark.parametrize(
    ("typed", "shown", "styled"),
    [
        ("$5 and **$6**", "$5 and $6", ["$6"]),
        ("**5$**, 6$, *7$*", "5$, 6$, 7$", ["5$", "7$"]),
        ("**$x^*$** wins", "$x^*$ wins", ["$x^*$"]),
        ("the *n*th of *2*3 ways*", "the nth of 2*3 ways", ["n", "2*3 ways"]),
        ("これは*重要*です", "これは重要です", ["重要"]),
    ],
)
def test_styles_work_beside_prices_and_formulas(typed, shown, styled):
    (bullet,) = slide(f"- {typed}").bullets
    assert (bullet.text, [bullet.text[mark.start : mark.end] for mark in bullet.marks]) == (shown, styled)


def test_comments_are_never_published():
    deck = read(
        "# T\n## A\n- a <!-- secret -->\n<!-- - secret -->\n- b\n<!--\n## Secret\n```\n![](secret.png)\n```\n-->"
    )[0]
    assert deck.slides[1].lines == ["A", "a", "b"] and "ecret" not in repr(deck)


def test_a_deck_without_a_title_slide_gets_the_papers():
    assert [s.title for s in read("Opening words\n## A")[0].slides] == [PAPER.title, "", "A"]


def test_styles_and_links_reach_the_page():
    deck = read("# T\n## *E. coli*\n- **a** [b](https://example.org/?a=1&b=2)")[0]
    page = deck_html(deck, Options(), assets="assets")
    assert "<em>E. coli</em>" in page and '<strong>a</strong> <a href="https://example.org/?a=1&amp;b=2"' in page


def test_a_reworded_bullet_keeps_its_source_and_a_new_one_has_none():
    found = slide("- Reworded [^1]\n- New\n- Cited[^me]\n\n[^1]: p. 4 | Results | It is so.\n[^me]: My *book*.")
    assert [b.source for b in found.bullets] == [Source("It is so.", 4, "Results"), None, Source("My book.")]


@pytest.mark.parametrize(
    ("target", "image"),
    [
        ("figure:1", "figure-1"),
        ("Fig. 1A", "figure-1a"),
        ("table:2", "table-ii"),
        ("table-II", "table-ii"),
        ("eq3", "equation-3"),
    ],
)
def test_figures_are_named_by_label(target, image):
    assert [(v.image, v.caption) for v in slide(f"- a ![Shown]({target})").figures] == [(f"{image}.webp", "Shown")]


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("![](figure:7)", "slide 'A': the paper has no figure 7; choose from 1, 1a"),
        ("![](figure:1z)", "has no figure 1z"),
        ("![](gone.png)", "gone.png is left out: no such file"),
        ("![](broken.png)", "save it as PNG or JPEG"),
        ("![](https://example.org/a.png)", "is not fetched"),
        ("<!-- time: soon -->", "write it as 1:30"),
        ("<!-- kind: closng -->", "did you mean 'closing'"),
        ("[^9]", "[^9] has no source"),
        ("[^a]: Mine", "nothing refers to the footnote"),
    ],
)
def test_what_cannot_be_shown_is_reported_and_the_rest_stays(body, problem):
    deck, _, (found,) = read(f"# T\n## A\n- a\n\n{body}", {"broken.png": picture(format="PNG")[:90]})
    assert problem in found and deck.slides[1].lines == ["A", "a"]


def test_a_figure_without_a_place_in_the_pdf_is_reported():
    assert (
        "use a picture of your own"
        in read("## A\n![](figure:1)", paper=Paper("T", figures=(Figure("figure", "1"),)))[2][0]
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no slides"),
        (b"---\nslidesite: 2\n---\n# T", "upgrade slidesite"),
        ("# T".encode("utf-16"), "UTF-8"),
        (b"# T\n<!-- private\n## A", "never closed"),
        (b"# T\n<<<<<<< HEAD\n", "merge conflict"),
        (b"> " * 5000 + b"deep", "nest over"),
        (b"## A\n" * (limits.PAGES + 1), "limit"),
        (b"---\ndraft: true\n---\n# T", "goes in the paper's .yml"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_trusted_is_refused(data, cause):
    with pytest.raises(SlidesiteError, match=cause):
        read(data)


def test_own_pictures_are_upright_on_white_and_without_camera_data():
    file, exif = io.BytesIO(), Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Secret camera"})
    Image.new("RGBA", (80, 40), (0, 0, 0, 0)).save(file, "PNG", exif=exif)
    deck, images, problems = read("## A\n![](figures/figure 1.png)", {"figures/figure 1.png": file.getvalue()})
    (visual,) = deck.slides[1].figures
    shown = Image.open(io.BytesIO(images[visual.image]))
    assert (shown.size, shown.getpixel((0, 0)), visual.alt, problems) == ((40, 80), (255, 255, 255), "figure 1", [])
    assert b"Secret" not in images[visual.image]


def test_a_picture_over_the_limit_is_reported(monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 100)
    assert "scale it down" in read("## A\n![](a.png)", {"a.png": picture(format="PNG")})[2][0]


def test_a_slide_that_grew_too_full_is_continued():
    slides = read("# T\n## A\n" + "- A point\n" * 20)[0].slides[1:]
    assert len(slides) == 3 and sum(len(s.bullets) for s in slides) == 20


@given(
    st.lists(
        st.tuples(st.integers(0, len(WRITTEN)), st.integers(0, 30), st.text("#-*[]()^!<>`|:\n\t 1a", max_size=6)),
        max_size=8,
    )
)
def test_any_slip_gives_a_deck_that_fits_or_a_message(edits):
    data = WRITTEN
    for at, cut, typed in edits:
        data = data[:at] + typed.encode() + data[at + cut :]
    try:
        deck = read(data)[0]
    except SlidesiteError as error:
        assert ";" in error.message
    else:
        assert all(map(room.fits, deck.slides))
