import io
import random

import pypdfium2
import pytest
from figure_sheets import HEIGHT, LEFT, Sheet
from PIL import Image

from slidesite import limits
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Crop, Visual
from slidesite.model.paper import Figure, Paper
from slidesite.readers.pdf.figures.render import draw_whole, render_visuals
from slidesite.readers.pdf.show import show

RED, WHITE = (255, 0, 0), (255, 255, 255)
BOX = (100, 200, 300, 300)


def rendered(pdf, box=BOX, rotation=0):
    visual = Visual("figure", "1", "", "a.webp", 1, 1, crop=Crop(2, box, rotation))
    own = Visual("figure", "", "", "own.png", 1, 1)
    (data,) = render_visuals(pdf, [visual, own]).values()
    return data


def opened(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def corners(image):
    """Clockwise from the top left."""
    right, bottom = image.width - 4, image.height - 4
    return [image.getpixel(place) for place in ((3, 3), (right, 3), (right, bottom), (3, bottom))]


def marked():
    """BOX is transparent but for a red top left corner."""
    sheet = Sheet()
    sheet.photo(*BOX, Image.new("RGBA", (4, 4)))
    sheet.photo(100, 200, 105, 205)
    return sheet


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_crop_is_sharp_turned_and_on_white(rotation):
    image = opened(rendered(marked().pdf(), rotation=rotation))
    assert corners(image) == [RED if turn == rotation else WHITE for turn in (0, 90, 180, 270)]
    assert max(image.size) >= 800
    assert (image.width > image.height) == (rotation % 180 == 0)


def test_boxes_are_in_the_view_of_a_rotated_page_with_a_crop_box():
    pdf, file = pypdfium2.PdfDocument(marked().pdf()), io.BytesIO()
    pdf[1].set_cropbox(20, 30, 600, HEIGHT - 40)
    pdf[1].set_rotation(90)
    pdf.save(file)
    assert corners(opened(rendered(file.getvalue(), (462, 80, 562, 280)))) == [WHITE, RED, WHITE, WHITE]


def test_a_watermark_is_left_out():
    sheet = marked()
    clean = rendered(marked().pdf())
    with sheet.turned(100, 350, 45):
        sheet.text(0, 0, "DRAFT COPY", 60)
    assert rendered(sheet.pdf()) == clean


def test_a_photograph_is_packed_with_loss_and_a_drawing_without():
    sheet = Sheet()
    sheet.photo(*BOX, Image.frombytes("RGB", (60, 30), random.Random(0).randbytes(5400)))
    assert (rendered(sheet.pdf())[12:16], rendered(marked().pdf())[12:16]) == (b"VP8 ", b"VP8L")


def test_a_picture_past_the_limit_is_refused_before_it_is_unpacked():
    side = int(limits.PICTURE_PIXELS**0.5) + 1
    pdf = marked().pdf().replace(b"/Height 8 ", b"/Height %d " % side).replace(b"/Width 8\n", b"/Width %d\n" % side)
    with pytest.raises(SlidesiteError, match=r"page 2 holds a picture .* downsampled"):
        rendered(pdf)


def test_whole_pages_have_the_width_asked_for():
    assert [draw_whole(page, 306).size for page in pypdfium2.PdfDocument(marked().pdf())] == [(306, 396)] * 2


def test_show_draws_boxes_in_both_formats(tmp_path):
    sheet = Sheet()
    sheet.text(LEFT, 100, "Page two")
    pdf, paper = sheet.pdf(), Paper("Title", figures=(Figure("table", "1", page=2, box=(102, 204, 306, 408)),))
    show(pdf, paper, tmp_path / "out.png")
    show(pdf, paper, tmp_path / "out.PDF")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out-1.png", "out-2.png", "out.PDF"]
    assert Image.open(tmp_path / "out-2.png").getpixel((201, 600)) == (0, 0x72, 0xB2)
    assert [page.get_size() for page in pypdfium2.PdfDocument(tmp_path / "out.PDF")] == [(612, 792)] * 2
    with pytest.raises(SlidesiteError, match=r"\.pdf or \.png"):
        show(pdf, paper, tmp_path / "out.svg")
