"""PPTX, PDF and JSON exports, and the pages' promises that need no browser."""

import io
import json
import re
import shutil
import subprocess
import zipfile
from dataclasses import replace

import pptx
import pypdfium2
import pytest
from deck_samples import HOSTILE, awkward_deck, hostile_deck, images_of, picture, sample_deck
from pptx.enum.shapes import MSO_SHAPE_TYPE, PP_PLACEHOLDER

from slidesite import theme
from slidesite.config import Options
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Bullet, Deck, Slide, title_slide
from slidesite.model.paper import Paper
from slidesite.pipeline.methods import make_deck
from slidesite.readers.deck_markdown import read_deck
from slidesite.readers.paper import read_paper
from slidesite.readers.pdf.figures.render import render_visuals
from slidesite.scoring.store import load_model
from slidesite.writers import export
from slidesite.writers.archive import repack
from slidesite.writers.chromium import find_chromium
from slidesite.writers.revealjs import deck_assets, deck_html

DECK = sample_deck()


def written(format, deck=DECK, **options):
    return export(format, deck, images_of(deck), Options(**options))


def opened(deck=DECK, **options):
    return pptx.Presentation(io.BytesIO(written("pptx", deck, **options)))


def pictures(page):
    return [shape for shape in page.shapes if shape.shape_type == MSO_SHAPE_TYPE.PICTURE]


def check_editable(talk):
    for page, slide in list(zip(talk.slides, DECK.slides, strict=True))[1:]:
        assert page.shapes.title.text == slide.title
        bodies = [s for s in page.placeholders if s.placeholder_format.type == PP_PLACEHOLDER.OBJECT]
        shown = [(line.text, line.level) for body in bodies for line in body.text_frame.paragraphs]
        assert shown == [(bullet.text, bullet.level) for bullet in slide.bullets]
        for shape, visual in zip(pictures(page), slide.figures, strict=True):
            assert shape.element.xpath(".//p:cNvPr/@descr") == [visual.alt] and shape.image.ext in ("png", "jpg")
            assert shape.width / shape.height == pytest.approx(visual.width / visual.height, rel=0.01)
        for shape in page.shapes:
            assert (
                0 <= shape.left <= talk.slide_width - shape.width and 0 <= shape.top <= talk.slide_height - shape.height
            )
        assert any("Automatic draft" in shape.text for shape in page.shapes if shape.has_text_frame)
    assert talk.slides[1].notes_slide.notes_text_frame.text == "Time 1:05, until 1:05\n" + DECK.slides[1].notes


def test_pptx_is_editable_and_wide():
    talk = opened()
    check_editable(talk)
    assert talk.slide_width * 9 == talk.slide_height * 16
    assert talk.slides[0].placeholders[1].text == "First Sample Author, Second Sample Author"
    assert (talk.core_properties.title, talk.core_properties.last_modified_by) == (DECK.title, "")


def test_pptx_bytes_hold_no_clock():
    data = written("pptx")
    assert data == written("pptx")
    assert {member.date_time[0] for member in zipfile.ZipFile(io.BytesIO(data)).infolist()} == {1980}


@pytest.mark.parametrize("ending", ["pptx", "potx"])
def test_a_users_template_gives_its_layouts_and_none_of_its_slides(tmp_path, ending):
    old, file = pptx.Presentation(), io.BytesIO()
    old.slide_layouts[1].name = "Titel und Inhalt"
    old.core_properties.author = "Private author"
    page = old.slides.add_slide(old.slide_layouts[1])
    page.shapes.title.text, page.notes_slide.notes_text_frame.text = "Private title", "Private note"
    old.save(file)
    kind = b"template.main" if ending == "potx" else b"presentation.main"
    template = tmp_path / f"lab.{ending}"
    template.write_bytes(repack(file.getvalue(), lambda _, content: content.replace(b"presentation.main", kind)))
    data = written("pptx", pptx_template=template)
    talk, archive = pptx.Presentation(io.BytesIO(data)), zipfile.ZipFile(io.BytesIO(data))
    check_editable(talk)
    assert (talk.slide_width, talk.slides[1].slide_layout.name) == (old.slide_width, "Titel und Inhalt")
    assert not [name for name in archive.namelist() if b"Private" in archive.read(name)]


def test_unusable_templates_are_named(tmp_path):
    bare = pptx.Presentation()
    for layout in list(bare.slide_layouts)[1:]:
        bare.slide_layouts.remove(layout)
    bare.save(tmp_path / "bare.pptx")
    (tmp_path / "cut.pptx").write_bytes(written("pptx")[:5000])
    (tmp_path / "odd.pptx").write_bytes(
        repack(written("pptx"), lambda _, xml: xml.replace(b'r:id="rId2"', b'r:id="x"'))
    )
    for name, cause in (
        ("bare.pptx", "no layout with a title"),
        ("cut.pptx", "save it again"),
        ("odd.pptx", "save it again"),
    ):
        with pytest.raises(SlidesiteError, match=f"{name}: .*{cause}"):
            written("pptx", pptx_template=tmp_path / name)


def test_text_stays_text_in_pptx_and_json():
    page = opened(hostile_deck()).slides[1]
    assert [page.shapes.title.text, page.placeholders[1].text, page.notes_slide.notes_text_frame.text] == [HOSTILE] * 3
    assert not any(relation.is_external for relation in page.part.rels.values())
    assert json.loads(written("json", hostile_deck()))["slides"][1]["bullets"][0]["text"] == HOSTILE


def test_pptx_takes_control_characters_an_empty_slide_a_colour_and_a_logo(tmp_path):
    (tmp_path / "logo.png").write_bytes(picture(format="PNG"))
    deck = Deck((title_slide("A\x07B\ufffe", ()), Slide("", notes="\x00"), Slide("T", (Bullet("a\x0bb", 7),))))
    data = written("pptx", deck, colour="#802020", logo=tmp_path / "logo.png")
    slides = pptx.Presentation(io.BytesIO(data)).slides
    assert (slides[0].shapes.title.text.strip(), slides[2].placeholders[1].text, len(pictures(slides[1]))) == (
        "A B",
        "a b",
        1,
    )
    assert b'<a:accent1><a:srgbClr val="802020"/>' in zipfile.ZipFile(io.BytesIO(data)).read("ppt/theme/theme1.xml")


def overflows(page):
    images = [part.get_bounds() for part in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
    texts = [part.get_bounds() for part in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
    over = any(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a in texts for b in images)
    # In points from the bottom left: the margins, and the gap above the footer.
    return over or any(
        left < 40 or right > 936 or top > 520 or (low < 33 and top > 28) for left, low, right, top in texts
    )


def unfit_in_libreoffice(talks, folder):
    """`talks` holds each deck with its PPTX file. Gives the slides that overflow or lack a picture."""
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    names = [f"{at}.pptx" for at in range(len(talks))]
    for name, (_, data) in zip(names, talks, strict=True):
        # Without autofit, or LibreOffice would hide an overflow by shrinking it.
        (folder / name).write_bytes(repack(data, lambda _, xml: xml.replace(b"normAutofit", b"noAutofit")))
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--headless", "--convert-to", "pdf", *names], cwd=folder, check=True)
    return [
        (at, slide.title)
        for at, (deck, _) in enumerate(talks)
        for page, slide in zip(pypdfium2.PdfDocument(folder / f"{at}.pdf"), deck.slides, strict=True)
        if overflows(page) or len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) != len(slide.figures)
    ]


def test_libreoffice_shows_awkward_slides_whole_and_an_unsplit_one_overflowing(tmp_path):
    crowded = Deck((DECK.slides[0], Slide("Crowded", DECK.slides[1].bullets * 5)))
    talks = [(deck, written("pptx", deck)) for deck in (awkward_deck(), crowded)]
    assert unfit_in_libreoffice(talks, tmp_path) == [(1, "Crowded")]


def test_real_talks_survive_pptx_and_markdown(corpus, tmp_path):
    talks, model = [], load_model(None)
    for path in sorted(corpus.glob("pairs/*/paper.pdf"))[::6]:
        paper = read_paper(path.read_bytes())
        deck = make_deck(paper, Options(), model)
        images = render_visuals(path.read_bytes(), [visual for slide in deck.slides for visual in slide.figures])
        talks.append((deck, export("pptx", deck, images, Options())))
        assert read_deck(export("md", deck, {}, Options()), paper, None) == (replace(deck, edited=True), {}, [])
    assert talks and unfit_in_libreoffice(talks, tmp_path) == []


@pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")
def test_pdf_has_a_page_for_each_slide_with_its_pictures():
    data = written("pdf")
    for page, slide in zip(pypdfium2.PdfDocument(data), DECK.slides, strict=True):
        assert slide.title in " ".join(page.get_textpage().get_text_range().split())
        assert len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) == len(slide.figures)
    assert data == written("pdf")


def test_pdf_without_chromium_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("SLIDESITE_CHROMIUM", str(tmp_path / "absent"))
    with pytest.raises(SlidesiteError, match="needs Chromium"):
        written("pdf")


def test_json_holds_all_the_text_with_sources():
    slides = json.loads(written("json"))["slides"]
    for found, slide in zip(slides, DECK.slides, strict=True):
        captions = [figure["caption"] for figure in found["figures"] if figure["caption"]]
        assert [found["title"], *(bullet["text"] for bullet in found["bullets"]), *captions] == slide.lines
    assert slides[0]["bullets"][0]["source"] is None and slides[1]["bullets"][0]["source"]["page"] == 2
    assert slides[2]["figures"][0]["image"] == "figure-1.webp"


def test_a_generated_deck_says_so_and_an_edited_one_is_marked():
    draft, edited = (deck_html(replace(DECK, edited=edited), Options(), assets="assets") for edited in (False, True))
    assert "Automatic draft" in draft and "noindex" in draft and "Open the PDF" not in draft
    assert "Edited" in edited and "Automatic draft" not in edited and "noindex" not in edited


def test_an_authors_own_exports_bear_no_mark():
    deck = replace(DECK, edited=True)
    shown = " ".join(text for page in opened(deck).slides for text in page.element.xpath(".//a:t/text()"))
    for text in (shown, written("html", deck).decode()):  # the PDF is a print of that page
        assert DECK.title in text and "Edited" not in text and "Automatic draft" not in text


def test_a_numbered_item_has_no_second_marker():
    deck = read_deck(b"# T\n## A\n1. first\n   - 2.5 times\n2. second", Paper("T"), None)[0]
    lines = opened(deck).slides[1].placeholders[1].text_frame.paragraphs
    assert [line.text for line in lines if line._element.xpath("a:pPr/a:buNone")] == ["1. first", "2. second"]
    page = deck_html(deck, Options(), assets="assets")
    assert re.findall(r'numbered"><p>([^<]*)', page) == ["1. first", "2. second"]


def test_licences_go_with_what_they_cover():
    assets = deck_assets(Options())
    assert "Open Font License" in assets["assets/fonts/LICENSE"].read_text("utf-8")
    assert "Permission is hereby granted" in assets["assets/reveal/LICENSE"].read_text("utf-8")
    assert b"Open Font License" in written("html")


def test_templates_can_be_replaced_or_extended_while_running(tmp_path):
    def page():
        return deck_html(DECK, options, assets="assets")

    options = Options(templates=tmp_path)
    assert "<!-- mine -->" not in page()
    (tmp_path / "deck").mkdir()
    (tmp_path / "deck/deck.html").write_text(
        '{% extends "default/deck/deck.html" %}{% block head %}<!-- mine -->{% endblock %}'
    )
    (tmp_path / "deck/deck.css").write_text("")
    assert "<!-- mine -->" in page() and DECK.slides[1].title in page()
    assert deck_assets(options)["assets/deck/deck.css"] == tmp_path / "deck/deck.css"
    for broken in ("\n{% if %}", "\n{{ nothing }}"):
        (path := tmp_path / "deck" / ("slide.html" if "if" in broken else "cover.html")).write_text(broken)
        with pytest.raises(SlidesiteError, match=f"{path.name}: the template fails on line 2"):
            page()


def test_a_pale_or_dark_colour_is_made_legible_and_a_good_one_is_kept():
    assert theme.accents(Options(colour="#ffcc00")) == ("#7f6600", "#ffcc00")
    light, dark = theme.accents(Options(colour="#000080"))
    assert light == "#000080" and int(dark[1:3], 16) > 120
