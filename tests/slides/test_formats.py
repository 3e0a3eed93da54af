import io
import subprocess
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from pptx import Presentation
from reportlab.pdfgen.canvas import Canvas

from slidesite import limits
from slidesite.errors import SlidesiteError
from slidesite.readers.slides import libreoffice, read_slides

TOPICS = {"Tides": "Moon pulls", "Waves": "Wind blows", "Currents": "Salt sinks", "Storms": "Heat rises"}
BOX = (0, 3_000_000, 2_000_000, 500_000)
COVER = [(30, 150, 20, "On the Sea"), (30, 110, 11, "Sample Author")]


def pdf(*pages, width=364):
    """Pages of (x, y, size, text), on Beamer's paper."""
    file = io.BytesIO()
    canvas = Canvas(file, (width, 272))
    for page in pages:
        for x, y, size, text in page:
            canvas.setFont("Helvetica", size)
            canvas.drawString(x, y, text)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def frames(*extra):
    return [[(10, 230, 14, title), (30, 150, 11, line), *extra] for title, line in TOPICS.items()]


def pptx():
    deck = Presentation()
    for title in ("On the Sea", "Tides", "Unfinished"):
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text = title
        slide.notes_slide.notes_text_frame.text = "private note"
    slide.element.set("show", "0")
    shapes = deck.slides[1].shapes
    shapes.placeholders[1].text = "It lifts 10"
    power = shapes.placeholders[1].text_frame.paragraphs[0].add_run()
    power.text = "6"
    power.font._element.set("baseline", "30000")
    shapes.add_group_shape().shapes.add_group_shape().shapes.add_textbox(*BOX).text = "In a\vgroup"
    table = shapes.add_table(1, 2, *BOX).table
    table.cell(0, 0).text, table.cell(0, 1).text = "Spring", "high"
    hidden = shapes.add_textbox(*BOX)
    hidden.text = "private shape"
    hidden.element.xpath(".//p:cNvPr")[0].set("hidden", "1")
    file = io.BytesIO()
    deck.save(file)
    return file.getvalue()


def rezipped(data, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in change({name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, content)
    return file.getvalue()


def test_pdf_footers_and_navigation_are_dropped():
    pages = frames((10, 262, 6, "Introduction   Model   Results"), (10, 4, 6, "Sample Author"))
    for number, page in enumerate(pages):
        page += [(150, 4, 6, "Part one" if number < 2 else "Part two"), (330, 4, 6, f"{number + 7} / 30")]
    slides = read_slides("a.pdf", pdf(COVER, *pages))
    assert (slides.slides[0].title, slides.slides[0].role) == ("On the Sea", "cover")
    assert slides.lines == [text for topic in TOPICS.items() for text in topic]


def test_pdf_wrapped_lines_are_joined():
    title = [(10, 250, 14, "Why the sea"), (10, 234, 14, "never rests")]
    body = [(30, 150, 11, "• The moon pulls on the wa-"), (38, 137, 11, "ter"), (30, 124, 11, "• so does the sun")]
    slides = read_slides("a.pdf", pdf(COVER, body + title))
    assert slides.lines == ["Why the sea never rests", "The moon pulls on the water", "so does the sun"]


def test_notes_on_a_second_screen_are_not_read():
    pages = [[*page, (400, 150, 11, f"private {page[0][3]}")] for page in frames()]
    assert "private" not in repr(read_slides("a.pdf", pdf(COVER, *pages, width=728)))


@pytest.mark.parametrize(("outlines", "read"), [([450], False), ([450, 80], True), ([], True)])
def test_text_beneath_a_slide_is_left_out_only_on_notes_pages(outlines, read):
    canvas = Canvas(file := io.BytesIO(), (595, 842))
    for title, line in TOPICS.items():
        for y in outlines:
            canvas.rect(100, y, 400, 300)
        for y, size, text in ((720, 20, title), (650, 12, line), (300, 12, f"Beneath {title}")):
            canvas.setFont("Helvetica", size)
            canvas.drawString(120, y, text)
        canvas.showPage()
    canvas.save()
    lines = read_slides("a.pdf", file.getvalue()).lines
    assert "Wind blows" in lines and ("Beneath Waves" in lines) == read


def test_pdf_of_pictures_has_rows_but_no_text():
    slides = read_slides("a.pdf", pdf([], [], []))
    assert (len(slides.slides), slides.lines) == (3, [])


def test_pptx_groups_tables_and_scripts_but_nothing_private():
    slides = read_slides("a.PPTX", pptx())
    assert [slide.role for slide in slides.slides] == ["cover", "content", "hidden"]
    assert slides.lines == ["Tides", "It lifts 10⁶", "In a group", "Spring high"]
    assert "private" not in repr(slides) and "Unfinished" not in repr(slides)


def test_pptx_order_is_the_presentations_not_the_archives():
    deck = Presentation(io.BytesIO(pptx()))
    entries = deck.slides._sldIdLst
    entries.insert(0, entries[1])
    deck.save(file := io.BytesIO())
    assert [slide.title for slide in read_slides("a.pptx", file.getvalue()).slides] == ["Tides", "On the Sea", ""]


def test_pptx_shape_with_an_equation_and_smartart():
    def change(parts):
        shape = "<p:sp><p:txBody><a:p><a:r><a:t>{}</a:t></a:r></a:p></p:txBody></p:sp>"
        added = f"""<m:AlternateContent xmlns:m="urn:m"><m:Choice>{shape.format("Beside maths")}</m:Choice>
        <m:Fallback>{shape.format("twice")}</m:Fallback></m:AlternateContent>
        <p:graphicFrame><d:relIds xmlns:d="urn:d" xmlns:r="urn:r" r:dm="art"/></p:graphicFrame></p:spTree>"""
        link = b'<Relationship Id="art" Target="../diagrams/data1.xml"/></Relationships>'
        slide, links = "ppt/slides/slide2.xml", "ppt/slides/_rels/slide2.xml.rels"
        return parts | {
            slide: parts[slide].replace(b"</p:spTree>", added.encode()),
            links: parts[links].replace(b"</Relationships>", link),
            "ppt/diagrams/data1.xml": b"<model><p><r><t>In SmartArt</t></r></p></model>",
        }

    assert read_slides("a.pptx", rezipped(pptx(), change)).lines[-2:] == ["Beside maths", "In SmartArt"]


@pytest.mark.parametrize("limit", ["UNPACKED_BYTES", "XML_BYTES"])
def test_unpacked_size_is_limited(monkeypatch, limit):
    data = rezipped(pptx(), lambda parts: parts | {"ppt/slides/slide2.xml": b" " * 2 * limits.MB})
    monkeypatch.setattr(limits, limit, limits.MB)
    with pytest.raises(SlidesiteError, match="limit of 1 MB"):
        read_slides("a.pptx", data)


@pytest.mark.parametrize("name", ["a.pdf", "a.pptx", "a.ppt", "a.odp"])
def test_a_file_of_another_kind_is_refused(name):
    with pytest.raises(SlidesiteError):
        read_slides(name, b"<html>Sign in</html>")


def test_damage_anywhere_in_a_pptx_gives_slides_or_a_message():
    data, refused = pptx(), 0
    for at in range(0, len(data), 97):
        try:
            read_slides("a.pptx", data[:at] + b"\xff\x00\xff" + data[at + 3 :])
        except SlidesiteError:
            refused += 1
    assert refused


def test_missing_libreoffice_is_named(monkeypatch):
    monkeypatch.setattr(libreoffice, "find_libreoffice", lambda: None)
    with pytest.raises(SlidesiteError, match="need LibreOffice"):
        read_slides("a.ppt", b"")


@pytest.mark.skipif(not libreoffice.find_libreoffice(), reason="needs LibreOffice")
@pytest.mark.parametrize("suffix", ["ppt", "odp"])
def test_libreoffice_formats(tmp_path, suffix):
    (tmp_path / "a.pptx").write_bytes(pptx())
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        [libreoffice.find_libreoffice(), profile, "--convert-to", suffix, "a.pptx"], cwd=tmp_path, check=True
    )
    slides = read_slides(f"a.{suffix}", (tmp_path / f"a.{suffix}").read_bytes())
    assert slides.lines[:2] == ["Tides", "It lifts 10⁶"]
    assert slides.slides[2].role == "hidden" and "private note" not in repr(slides)


def test_real_decks(corpus):
    files = [path for path in sorted(corpus.glob("pairs/*/slides.*")) if path.suffix != ".ppt"]
    decks = [read_slides(path.name, path.read_bytes()) for path in files]
    assert all(len(deck.talk) >= 5 and deck.slides[0].role in ("cover", "step") for deck in decks)
    titled = [bool(slide.title) for deck in decks for slide in deck.talk if slide.lines]
    assert sum(titled) > 0.95 * len(titled) > 0


@pytest.mark.skipif(not libreoffice.find_libreoffice(), reason="needs LibreOffice")
def test_conversion_fetches_no_linked_picture(monkeypatch):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *arguments):
            asked.append(self.path)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        odf = "urn:oasis:names:tc:opendocument:xmlns"
        parts = {
            "content.xml": f"""<o:document-content xmlns:o="{odf}:office:1.0" xmlns:d="{odf}:drawing:1.0"
            xmlns:t="{odf}:text:1.0" xmlns:x="http://www.w3.org/1999/xlink"><o:body><o:presentation><d:page>
            <d:frame><d:text-box><t:p>Tides</t:p></d:text-box></d:frame>
            <d:frame><d:image x:href="http://127.0.0.1:{server.server_port}/a.png"/></d:frame>
            </d:page></o:presentation></o:body></o:document-content>""",
        }
        try:
            slides = read_slides("a.odp", rezipped(pptx(), lambda _: parts))
        finally:
            server.shutdown()
    assert (slides.lines, asked) == (["Tides"], [])


def test_addresses_in_a_ppt_are_spoilt_without_moving_a_byte():
    data = libreoffice.OLE_SIGNATURE + "https://example.org/a.png".encode("utf-16-le")
    spoilt = libreoffice._unlinked_ppt(data)
    assert len(spoilt) == len(data) and "://" not in spoilt.decode("utf-16-le")
