import io

import pypdfium2
import pytest
from figure_sheets import HEIGHT, LEFT, RIGHT, Sheet, figures_in, found_in
from hypothesis import given
from hypothesis import strategies as st
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont

from slidesite.readers.paper import read_paper
from slidesite.readers.pdf.figures import find_figures
from slidesite.readers.pdf.figures.caption_text import _rows_below, row_from
from slidesite.readers.pdf.figures.style import style_of
from slidesite.readers.pdf.layout.body import body_of
from slidesite.readers.pdf.lines import make_line
from slidesite.readers.pdf.page import Font, Graphic, Page, Span

BOX = (64, 200, 284, 320)


def near(box):
    return pytest.approx(box, abs=3.5)


def column_with_gap(top=185, bottom=365):
    sheet = Sheet()
    sheet.prose(LEFT, 60, top)
    sheet.prose(LEFT, bottom, 720)
    sheet.prose(RIGHT, 60, 720)
    return sheet


def one_plot(*caption):
    sheet = column_with_gap()
    sheet.plot(*BOX)
    sheet.caption(LEFT, 336, *(caption or ["Figure 1: Mass over time."]))
    return sheet


def test_a_vector_figure_keeps_its_axes_and_key():
    figure = figures_in(one_plot().pdf())["figure 1"]
    assert (figure.page, figure.box, figure.text_size) == (2, near(BOX), 7)


def test_a_raster_figure_has_no_text_size():
    sheet = column_with_gap()
    sheet.photo(*BOX)
    sheet.caption(LEFT, 336, "Fig. 2. A sample.")
    figure = figures_in(sheet.pdf())["figure 2"]
    assert (figure.box, figure.text_size) == (near(BOX), None)


def test_a_caption_is_whole_and_stays_out_of_the_body_with_its_figure():
    lines = "Figure 1: Mass over time, for the dried specimens and for the", "untreated ones. Bars show the range.", ""
    paper = read_paper(one_plot(*lines).pdf())
    assert paper.figures[0].caption == " ".join(lines)[10:].strip()
    body = " ".join(sentence.text for sentence in paper.sentences)
    assert "weighed" in body
    assert not any(word in body for word in ("untreated", "Control", "days"))


@pytest.mark.parametrize(
    ("caption", "name"),
    [
        ("FIG. 3. Mass.", "figure 3"),
        ("F I G U R E 3 Mass.", "figure 3"),
        ("Figure 2.1 | Mass.", "figure 2.1"),
        ("Supplementary Figure 4. Mass.", "figure S4"),
        ("Scheme 1. Mass.", "figure Scheme 1"),
        ("Abbildung 5: Mass.", "figure 5"),
        ("Tableau 2 – Mass.", "table 2"),
        ("TABLE IV: Mass.", "table IV"),
        ("Table No. 4: Mass. doi:10.1000/sample.t004", "table 4"),
    ],
)
def test_caption_words(caption, name):
    assert {key: figure.caption for key, figure in figures_in(one_plot(caption).pdf()).items()} == {name: "Mass."}


def test_a_japanese_caption():
    registerFont(UnicodeCIDFont("HeiseiMin-W3"))
    sheet = one_plot("")
    sheet.text(120, 336, "図 3 質量の変化", 8.5, "HeiseiMin-W3")
    assert figures_in(sheet.pdf())["figure 3"].caption == "質量の変化"


@pytest.mark.parametrize("opening", ["Figure 2 shows", "Figure 2. Then", "Table 1, which", "Figs. 2-4 and"])
def test_body_text_is_no_caption(opening):
    sheet = column_with_gap(bottom=420)
    sheet.plot(*BOX)
    sheet.caption(LEFT, 336, "Figure 1: Mass over time.")
    sheet.prose(LEFT, 360, 395)
    sheet.prose(LEFT, 396, 419, opening=opening)
    assert list(figures_in(sheet.pdf())) == ["figure 1"]


def test_a_sentence_that_opens_a_column_does_not_take_the_figure_above_it():
    sheet = Sheet()
    sheet.plot(54, 60, 558, 200)
    sheet.caption(LEFT, 216, "Figure 1: Mass over time.")
    sheet.prose(LEFT, 235, 720)
    sheet.prose(RIGHT, 235, 720, opening="Figure 1. Then")
    figure = figures_in(sheet.pdf())["figure 1"]
    assert (figure.caption, figure.box) == ("Mass over time.", near((54, 60, 558, 200)))


@pytest.mark.parametrize(("x", "box"), [(54, (180, 60, 558, 200)), (450, (54, 60, 430, 200))])
def test_a_caption_beside_its_figure(x, box):
    sheet = Sheet()
    sheet.plot(*box)
    sheet.caption(x, 68, "Fig. 1: Mass of all samples", "over time, with the range of", "the controls.")
    sheet.prose(LEFT, 225, 720)
    sheet.prose(RIGHT, 225, 720)
    figure = figures_in(sheet.pdf())["figure 1"]
    assert figure.box == near(box)
    assert figure.caption.endswith("the controls.")


def test_a_caption_in_two_columns():
    sheet = Sheet()
    sheet.photo(54, 60, 558, 300)
    sheet.prose(LEFT, 310, 345, size=8, opening="Fig. 1 | Samples")
    sheet.prose(RIGHT, 310, 345, size=8, opening="Continuing here")
    sheet.prose(LEFT, 370, 720)
    sheet.prose(RIGHT, 370, 720)
    figure = figures_in(sheet.pdf())["figure 1"]
    assert figure.caption.split("\n")[3].startswith("Continuing here")
    assert figure.box == near((54, 60, 558, 300))


def test_a_table_and_a_figure_share_the_room_between_their_captions():
    sheet = column_with_gap(100, 365)
    sheet.caption(LEFT, 118, "Table 1: Sites.")
    sheet.table(60, 124, 290, 182)
    sheet.plot(*BOX)
    sheet.caption(LEFT, 336, "Figure 1: Mass over time.")
    figures = figures_in(sheet.pdf())
    assert (figures["table 1"].box, figures["figure 1"].box) == (near((60, 124, 290, 182)), near(BOX))


@pytest.mark.parametrize("baselines", [(194, 284), (272, 362)])
def test_stacked_tables_go_with_the_right_captions(baselines):
    sheet = column_with_gap(175, 380)
    for number, (top, baseline) in enumerate(zip((200, 290), baselines, strict=True), 1):
        sheet.table(60, top, 290, top + 58)
        sheet.caption(LEFT, baseline, f"Table {number}: Sites.")
    assert [f.box for f in figures_in(sheet.pdf()).values()] == [near((60, y, 290, y + 58)) for y in (200, 290)]


def test_figures_side_by_side_in_one_column():
    sheet = column_with_gap()
    boxes = [(54, 200, 168, 320), (180, 200, 294, 320)]
    for number, box in enumerate(boxes, 1):
        sheet.plot(*box)
        sheet.caption(box[0], 336, f"Figure {number}: Mass.")
    assert [figure.box for figure in figures_in(sheet.pdf()).values()] == [near(box) for box in boxes]


def test_captions_side_by_side_keep_their_own_lines():
    sheet = column_with_gap(bottom=380)
    for number, x in ((1, 54), (2, 179)):
        sheet.photo(x, 200, x + 115, 320)
        sheet.prose(x, 326, 360, width=115, size=8, opening=f"Figure {number}:")
    for figure in figures_in(sheet.pdf()).values():
        assert [len(line) < 40 for line in figure.caption.split("\n")] == [True] * 3
    assert len(figures_in(sheet.pdf())) == 2


def test_notes_are_neither_in_the_crop_nor_in_the_body():
    sheet = column_with_gap(175, 295)
    sheet.caption(LEFT, 194, "Table 1: Sites.")
    sheet.table(60, 200, 290, 258)
    sheet.text(60, 270, "Note: rounded upwards.", 7)
    paper = read_paper(sheet.pdf())
    assert paper.figures[0].box == near((60, 200, 290, 258))
    assert not any("upwards" in sentence.text for sentence in paper.sentences)


def test_an_algorithm_may_hold_full_lines_of_prose():
    sheet = column_with_gap(175, 295)
    sheet.text(LEFT, 199, "Algorithm 1 Drying", 10, "Times-Bold")
    for y in (189, 203, 268):
        sheet.rule(54, 294, y)
    sheet.prose(LEFT, 204, 266)
    assert figures_in(sheet.pdf())["algorithm 1"].box == near((54, 203, 294, 268))


def test_a_sideways_table_is_set_upright():
    sheet = Sheet()
    with sheet.turned(100, 700):
        sheet.caption(0, 10, "Table 1: Sites.")
        sheet.table(0, 20, 600, 220)
    figure = figures_in(sheet.pdf())["table 1"]
    assert (figure.box, figure.rotation) == (near((120, 100, 320, 700)), 90)


def test_a_rotated_page_and_a_crop_box_move_the_box_with_the_view():
    pdf, file = pypdfium2.PdfDocument(one_plot().pdf()), io.BytesIO()
    for page in pdf:
        page.set_cropbox(20, 30, 600, HEIGHT - 40)
    pdf.save(file)
    assert figures_in(file.getvalue())["figure 1"].box == near((44, 160, 264, 280))


def test_a_legend_listed_in_the_text_finds_its_figure_at_the_end():
    sheet = column_with_gap(185, 225)
    sheet.caption(LEFT, 208, "Figure 1: Mass over time.", "")
    sheet.canvas.showPage()
    sheet.photo(*BOX)
    sheet.caption(LEFT, 336, "Figure 1")
    figure = figures_in(sheet.pdf())["figure 1"]
    assert (figure.page, figure.box, figure.caption) == (3, near(BOX), "Mass over time.")


@pytest.mark.parametrize("pointer", ["(legend on next page)", "Fig. 1 (See legend on next page.)"])
def test_a_full_page_figure_finds_its_caption_on_the_next_page(pointer):
    sheet = Sheet()
    sheet.photo(54, 60, 558, 700)
    sheet.caption(LEFT, 712, pointer)
    sheet.canvas.showPage()
    sheet.caption(LEFT, 68, "Figure 1. Samples.")
    sheet.prose(LEFT, 90, 720)
    figure = figures_in(sheet.pdf())["figure 1"]
    assert (figure.page, figure.box, figure.caption) == (2, near((54, 60, 558, 700)), "Samples.")


def test_a_list_of_supplementary_files_holds_no_figures():
    sheet = column_with_gap(185, 225)
    sheet.caption(LEFT, 208, "Figure S1. Mass over time.")
    assert not figures_in(sheet.pdf())


def test_a_caption_may_open_with_the_letters_of_its_panels():
    assert figures_in(one_plot("Fig. 1 a, b Mass.").pdf())["figure 1"].caption == "a, b Mass."


def test_text_may_flow_round_a_figure():
    sheet = Sheet()
    sheet.prose(LEFT, 60, 120)
    sheet.prose(LEFT, 120, 276, width=110)
    sheet.prose(LEFT, 276, 720)
    sheet.photo(180, 130, 294, 245)
    sheet.caption(180, 260, "Figure 1: A sample.")
    assert figures_in(sheet.pdf())["figure 1"].box == near((180, 130, 294, 245))


def test_a_continued_table_is_one_table_and_no_body_text():
    sheet = Sheet()
    for caption in ("Table 1: Sites.", "Table 1 (continued)"):
        sheet.caption(LEFT, 110, caption)
        sheet.table(54, 116, 558, 400)
        sheet.canvas.showPage()
    found = found_in(sheet.pdf())
    assert [(figure.page, figure.caption) for figure in found.figures] == [(2, "Sites.")]
    assert {region.kind for region in found.regions[3]} == {"caption", "float"}


def test_text_that_a_cropped_figure_hides_is_not_read():
    sheet = one_plot()
    sheet.canvas.beginForm("page")
    sheet.caption(LEFT, 500, "Figure 9: From another paper.")
    sheet.canvas.endForm()
    clip = sheet.canvas.beginPath()
    clip.rect(64, HEIGHT - 320, 220, 120)
    sheet.canvas.clipPath(clip, stroke=0)
    sheet.canvas.doForm("page")
    assert list(figures_in(sheet.pdf())) == ["figure 1"]


def test_a_large_glyph_beside_a_caption_does_not_make_it_endless():
    def line(text, x0, x1, baseline, size):
        return make_line([Span(text, x0, x1, baseline, size, Font("Times"))])

    opening = [line("Mass over time.", 60, 200, 100, 10)]
    glyph = line("(", 55, 61, 108, 30)
    rows = _rows_below(opening, [*opening, glyph], [], [(50, 300)], style_of([], body_of([])), bare=True)
    assert next(rows, None) is None


TEXTS = ["Figure 1: (a) one. (b) two.", "Table 2", "Algorithm 3.", "(a)", "(b)", "(4)", "x = y", "+", "the words " * 6]
places = st.integers(0, 12).map(lambda step: 50.0 + 14 * step)
lines = st.builds(
    lambda text, x, y, size: make_line([Span(text, x, x + 0.4 * size * len(text), y, size, Font("Times"))]),
    st.sampled_from(TEXTS),
    places,
    places,
    st.sampled_from([7.0, 10.0, 40.0]),
)
sides = st.sampled_from([0.0, 1.0, 40.0, 300.0])
graphics = st.builds(
    lambda x, y, w, h, kind: Graphic((x, y, x + w, y + h), kind),
    places,
    places,
    sides,
    sides,
    st.sampled_from(["path", "image"]),
)


@given(st.lists(lines, max_size=25), st.lists(graphics, max_size=8))
def test_any_page_gives_distinct_labels_and_boxes_on_the_page(lines, graphics):
    pages = [Page(1, 612, 792, lines, graphics)]
    figures = find_figures(pages, body_of(pages)).figures
    assert len({(figure.kind, figure.label) for figure in figures}) == len(figures)
    for box in filter(None, (part.box for figure in figures for part in (figure, *figure.panels))):
        assert 0 <= box[0] < box[2] <= 612
        assert 0 <= box[1] < box[3] <= 792


def test_a_loose_caption_astride_the_gutter_keeps_its_words():
    sheet = Sheet()
    sheet.plot(200, 60, 420, 180)
    for x, word in ((240, "Figure 1:"), (283, "Weights"), (324, "of"), (343, "pebbles")):
        sheet.text(x, 196, word, 8.5)
    sheet.caption(240, 206, "and of sand over time, in all of the trials.")
    sheet.prose(LEFT, 230, 720)
    sheet.prose(RIGHT, 230, 720)
    assert (
        read_paper(sheet.pdf()).figures[0].caption == "Weights of pebbles and of sand over time, in all of the trials."
    )


def test_a_hyphen_in_the_margin_does_not_let_in_the_next_caption():
    def line(text, x0, x1):
        return make_line([Span(text, x0, x1, 100, 9, Font("Sample"))])

    own, neighbour = line("of sand over time", 60, 198.3), line("of another caption", 207, 300)
    assert row_from(own, [own, neighbour], [(54, 558)], right=200) == [own]
