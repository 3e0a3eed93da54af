import pypdfium2
import pytest
from figure_sheets import LEFT, RIGHT, Sheet, figures_in

from slidesite.readers.pdf.figures.legends import panel_captions
from slidesite.readers.pdf.figures.pixels import with_pictured_panels
from slidesite.readers.pdf.figures.render import draw

GRID = {"a": (70, 60, 290, 180), "b": (330, 60, 550, 180), "c": (70, 200, 550, 320)}


def panels_of(sheet, caption):
    sheet.caption(LEFT, 350, caption)
    sheet.prose(LEFT, 370, 720)
    sheet.prose(RIGHT, 370, 720)
    return {panel.label: panel for panel in figures_in(sheet.pdf())["figure 1"].panels}


def lettered(boxes, keys=("Control",) * 3):
    sheet = Sheet()
    for (letter, box), key in zip(boxes.items(), keys, strict=False):
        sheet.plot(*box, key=key)
        sheet.text(box[0] - 12, box[1] + 9, letter.upper(), 12, "Helvetica-Bold")
    return sheet


def test_panels_lettered_at_their_corners():
    panels = panels_of(lettered(GRID), "Figure 1: Mass. (A) In spring. (B, C) In autumn.")
    assert [panel.caption for panel in panels.values()] == ["In spring.", "In autumn.", "In autumn."]
    for letter, (x0, y0, x1, y1) in GRID.items():
        assert panels[letter].box == pytest.approx((x0 - 12, y0, x1, y1), abs=3.5)


@pytest.mark.parametrize(("named", "found"), [("(A) One. (B) Two. (C) Three.", "abc"), ("(A) One. (B-D) Others.", "")])
def test_panels_of_one_picture_are_found_if_it_shows_every_letter(named, found):
    picture = draw(pypdfium2.PdfDocument(lettered(GRID).pdf())[1], (50, 50, 560, 330), 3).convert("RGB")
    sheet = Sheet()
    sheet.photo(50, 50, 560, 330, picture)
    sheet.caption(LEFT, 350, f"Figure 1: Mass. {named}")
    pdf = sheet.pdf()
    (figure,) = with_pictured_panels(pdf, list(figures_in(pdf).values()))
    assert "".join(panel.label for panel in figure.panels) == found
    for panel, (x0, y0, x1, y1) in zip(figure.panels, GRID.values(), strict=False):
        assert panel.box == pytest.approx((x0 - 12, y0, x1, y1), abs=3.5)


def test_panels_with_captions_of_their_own():
    sheet = Sheet()
    for x, text in ((60, "(a) Spring"), (320, "(b) Autumn")):
        sheet.photo(x, 100, x + 230, 310)
        sheet.caption(x + 95, 325, text)
    panels = panels_of(sheet, "Figure 1: Samples.")
    assert [panel.caption for panel in panels.values()] == ["Spring", "Autumn"]
    assert panels["b"].box == pytest.approx((320, 100, 550, 310), abs=2)


def test_a_panel_that_needs_the_key_of_another_is_not_offered():
    sheet = lettered(GRID, keys=("Control", "", "Control"))
    assert list(panels_of(sheet, "Figure 1: Mass. (A) One. (B) Two. (C) Three.")) == ["a", "c"]


def test_panels_that_no_straight_cut_parts_are_not_offered():
    sheet = lettered(GRID)
    sheet.photo(200, 100, 400, 120)
    assert list(panels_of(sheet, "Figure 1: Mass. (A) One. (B) Two. (C) Three.")) == ["c"]


def test_letters_that_the_caption_does_not_name_are_no_panels():
    assert not panels_of(lettered(GRID), "Figure 1: Mass at sites A to C.")


@pytest.mark.parametrize(
    ("caption", "parts"),
    [
        ("Mass. (a) Wet, as in (b). (b) Dry.", {"a": "Wet, as in (b).", "b": "Dry."}),
        ("Mass. a, Wet. b–c, Dry.", {"a": "Wet.", "b": "Dry.", "c": "Dry."}),
        ("Mass. a Wet. b Dry.", {"a": "Wet.", "b": "Dry."}),
        ("Mass: A) wet; B) dry.", {"a": "wet", "b": "dry."}),
        ("Wet (a) and dry (b) mass.", {"a": "", "b": ""}),
        ("(a) Wet and (b) dry mass.", {"a": "", "b": ""}),
        ("A cell with nucleus (N) and wall (W).", {}),
    ],
)
def test_each_panel_gets_its_part_of_the_caption(caption, parts):
    assert panel_captions(caption) == parts
