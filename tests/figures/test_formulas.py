import pypdfium2
import pytest
import typst
from figure_sheets import LEFT, RIGHT, Sheet, figures_in, found_in

from slidesite.model.deck import Visual
from slidesite.readers.paper import read_paper
from slidesite.readers.pdf.figures.render import draw

TEXT = "The samples were dried and weighed before each trial so that their water content could be compared. " * 4
SOURCE = f"""
#set par(justify: true)
#set page(paper: "us-letter")
#text(18pt)[*Drying Samples Before Weighing Them*]

{TEXT * 3}
#math.equation(block: true, numbering: "(1)", $m = sum_(i=1)^n w_i / (1 + r_i)$)
{TEXT}
$ q = alpha x + beta y $
{TEXT} The rate follows from Eq. (1) at once.
#math.equation(block: true, numbering: "(1)", $r &= (a + b)^2 \\ &= a^2 + 2 a b + b^2$)
{TEXT}
"""


@pytest.fixture(scope="module")
def pdf():
    return typst.compile(SOURCE.encode(), ignore_system_fonts=True)


def test_numbered_displays_are_figures_and_all_are_regions(pdf):
    found = found_in(pdf)
    assert [(figure.kind, figure.label) for figure in found.figures] == [("equation", "1"), ("equation", "2")]
    assert [region.kind for region in found.regions[1]] == ["formula"] * 3


def test_an_equation_is_cropped_whole_and_without_its_number(pdf):
    page = pypdfium2.PdfDocument(pdf)[0]
    for figure in found_in(pdf).figures:
        x0, y0, x1, y1 = figure.box
        inked = draw(page, (x0 - 30, y0 - 2, x1 + 30, y1 + 2), 2).convert("L").point(lambda v: v < 200).getbbox()
        assert inked[0] >= 60 and inked[1] >= 4 and inked[2] <= 2 * (x1 - x0 + 30) and inked[3] <= 2 * (y1 - y0 + 2)
        assert x1 < 400
        assert Visual.of(figure, "").height > 25


def test_a_number_at_the_gutter_belongs_to_the_left_column():
    sheet = Sheet()
    sheet.prose(LEFT, 60, 200)
    sheet.text(140, 220, "y = a + b x", 10, "Times-Italic")
    sheet.text(282, 220, "(7)")
    sheet.prose(LEFT, 230, 720)
    sheet.prose(RIGHT - 8, 60, 720)
    assert figures_in(sheet.pdf())["equation 7"].box == pytest.approx((137, 209, 190, 225), abs=3)


def test_a_heading_of_symbols_is_no_formula():
    sheet = Sheet()
    sheet.prose(LEFT, 60, 200)
    sheet.text(LEFT, 220, "2.2", 11, "Times-Bold")
    sheet.text(LEFT + 30, 220, "k = 2", 11, "Times-Bold")
    sheet.prose(LEFT, 230, 720)
    assert found_in(sheet.pdf()).regions[2] == []


def test_formulas_stay_out_of_sentences_and_keep_their_citations(pdf):
    paper = read_paper(pdf)
    assert not any("=" in sentence.text for sentence in paper.sentences)
    assert [paper.sentences[at].text for at in paper.figures[0].cited_by] == ["The rate follows from Eq. (1) at once."]
