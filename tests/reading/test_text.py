"""Characters, words and numbers must come out as printed, or the sentence must be marked doubtful."""

import pytest
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from typeset import BOLD, HEIGHT, ITALIC, ROMAN, Sheets, body_text, outline, sentences

from slidesite.readers.paper import read_paper
from slidesite.readers.pdf.glyphs import mend
from slidesite.readers.pdf.ligatures import restore_letters
from slidesite.readers.pdf.lines import make_lines
from slidesite.readers.pdf.page import Page, Span, font_named
from slidesite.readers.pdf.pdfium import read_document
from slidesite.readers.pdf.structure.doubts import is_garbled
from slidesite.readers.pdf.symbols import mark_symbols
from slidesite.readers.pdf.vocabulary import Vocabulary

pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))  # comes with ReportLab, and has ligatures


def up(text):
    return text, ROMAN, 7, 3.6


def down(text):
    return text, ROMAN, 7, -1.6


@pytest.fixture
def found(read):
    """The sentences that `write` puts amid a plain paper."""

    def sentences_of(write):
        sheets = Sheets().opening().section("1 Introduction", sentences(6)).skip(6)
        write(sheets)
        paper = read(sheets.section("2 Conclusion", sentences(6, 6)))
        return paper.sections[0].sentences[6:]

    return sentences_of


@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        (("We found 10", up("6"), " pebbles."), "We found 10⁶ pebbles."),
        (("It weighs 3 × 10", up("-3"), " kg."), "It weighs 3 × 10⁻³ kg."),
        (("The H", down("2"), "O was cold."), "The H₂O was cold."),
        (("The size d", down("big"), " is known."), "The size d_big is known."),
        (("It grows as 2", up("1.5"), " does."), "It grows as 2^(1.5) does."),
        (("Others counted 40", up("12 13"), " before."), "Others counted 40¹²,¹³ before."),
        (("On the 2", up("nd"), " day it rained."), "On the 2nd day it rained."),
        (("The ", ("ﬁrst ﬂat", "Vera"), " stone sank."), "The first flat stone sank."),
        (("Author et al. show it in Fig. 2 and Tab. 3.",), "Author et al. show it in Fig. 2 and Tab. 3."),
    ],
)
def test_a_sentence_comes_out_as_printed(found, pieces, text):
    assert [(s.text, s.doubtful) for s in found(lambda sheets: sheets.row(*pieces))] == [(text, False)]


def test_an_accent_finds_its_letter_however_late_it_is_drawn(found):
    def write(sheets):
        x = sheets.put(sheets.x, sheets.y, "The word Ger")
        sheets.put(x, sheets.y, "oll means scree.")
        sheets.put(x + 0.8, sheets.y, "¨")
        sheets.skip(12)

    assert [sentence.text for sentence in found(write)] == ["The word Geröll means scree."]


def test_words_set_without_spaces_get_them(found):
    def write(sheets):
        words = "[(Gaps)-250(part)-200(these)-250(w)20(ords.)] TJ"
        sheets.canvas.setFont(ROMAN, 10)
        sheets.canvas.addLiteral(f"BT {sheets.x} {HEIGHT - sheets.y} Td {words} ET")
        sheets.skip(12)

    assert [sentence.text for sentence in found(write)] == ["Gaps part these words."]


def test_a_stacked_fraction_is_doubtful(found):
    def write(sheets):
        x = sheets.put(sheets.x, sheets.y, "About ")
        sheets.put(x + 1, sheets.y - 4, "1", size=7)
        sheets.put(x + 1, sheets.y + 3.4, "3", size=7)
        sheets.put(x + 8, sheets.y, "of them sank. The others did not.")
        sheets.skip(12)

    assert [sentence.doubtful for sentence in found(write)] == [True, False]


def test_both_halves_of_a_sentence_around_a_formula_are_doubtful(found):
    def write(sheets):
        sheets.row("The frame is square. Its area is given by").skip(10)
        sheets.put(535, sheets.y, "(1)")
        sheets.row(("a = s", ITALIC), up("2"), " + 0,", indent=220).skip(10).row("where s is its side. That is all.")

    assert [(sentence.text, sentence.doubtful) for sentence in found(write)] == [
        ("The frame is square.", False),
        ("Its area is given by", True),
        ("where s is its side.", True),
        ("That is all.", False),
    ]


@pytest.mark.parametrize(
    ("before", "after", "joined"),
    [
        ("a measure-", "ment of", "a measurement of"),
        ("the well-", "known shore", "the well-known shore"),
        ("a wave-", "cut ledge", "a wave-cut ledge"),  # as the paper writes it elsewhere
        ("the grano-", "diorite", "the granodiorite"),
        ("pre-", "and post-storm", "pre- and post-storm"),
        ("a 20-", "metre line", "a 20-metre line"),
        ("non-", "Gaussian", "non-Gaussian"),
        ("pages 3–", "5", "pages 3–5"),
        ("see https://example.org/", "pebbles", "see https://example.org/pebbles"),
        ("小石を", "数える", "小石を数える"),
    ],
)
def test_line_ends(before, after, joined):
    assert Vocabulary(["each wave-cut ledge", before, after]).join([before, after]) == joined


def page_of(*rows):
    """Rows of (text, font name), set side by side."""
    spans = []
    for index, row in enumerate(rows):
        x = 0
        for text, font in row:
            spans.append(Span(text, x, x := x + 5 * len(text), 100 + 12 * index, 10, font_named(font)))
    return Page(1, 612, 792, make_lines(spans))


@pytest.mark.parametrize(
    ("sign", "font", "text"),
    [
        (" 5", "PiFont7", "The mean (n \ufffd 12) fell"),
        (" ¼", "PiFont7", "The mean (n = 12) fell"),
        (" <", "PiFont7", "The mean (n < 12) fell"),
        (" 5", "CMR10", "The mean (n 5 12) fell"),
        (" 6", "MSAM10", "The mean (n ⩽ 12) fell"),
        (" 2", "CMSY10", "The mean (n ∈ 12) fell"),
    ],
)
def test_a_symbol_font_passes_off_no_digit(sign, font, text):
    page = page_of([("The mean (n", "Serif"), (sign, font), (" 12) fell", "Serif")])
    mark_symbols([page])
    assert page.lines[0].text == text


def test_the_symbol_font_gives_micrograms_not_milligrams():
    assert mend("m", font_named("SymbolMT")) == mend("\uf06d", font_named("SymbolMT")) == "μ"


def test_unmapped_ligatures_are_restored_from_their_words():
    page = page_of([("\x8ce tide came a\x89er us. \x8cis is o\x89en so, with x \x90 y.", "Serif")])
    restore_letters([page])
    assert page.lines[0].text == "The tide came after us. This is often so, with x \ufffd y."


@pytest.mark.parametrize(
    "text", ["It fell (p , 0.05).", "We saw it (n 5 12).", "It is 3 \ufffd 10.", "We use 0:5 here.", "It was (P 0.01)."]
)
def test_misread_symbols_show_in_the_text(text):
    assert is_garbled(text)


@pytest.mark.parametrize(
    "text", ["It fell (p < 0.05).", "Take x₁, . . . , xₙ.", "Call count() at 10:30.", "The ratio is 3:1."]
)
def test_sound_text_raises_no_doubt(text):
    assert not is_garbled(text)


def test_japanese_rows_join_without_spaces(read):
    pytest.importorskip("sudachipy")
    pdfmetrics.registerFont(UnicodeCIDFont(font := "HeiseiMin-W3"))
    texts = [f"第{n}日に、私たちは浜辺にある小石の数を木の枠で丁寧に数えて記録した。" for n in range(1, 13)]
    sheets = Sheets(2, pitch=15).centre("浜辺の小石を数える方法について", font, 17).centre("Sample Author", BOLD)
    for heading, text in (("1 はじめに", "".join(texts[:6])), ("2 おわりに", "".join(texts[6:]))):
        sheets.heading(heading, font)
        for start in range(0, len(text), 23):
            sheets.row((text[start : start + 23], font))
    paper = read(sheets)
    assert (paper.language, body_text(paper)) == ("ja", texts)
    assert outline(paper) == [("1", "はじめに", 1), ("2", "おわりに", 1)]


def test_thousands_set_as_maths_stay_one_number():
    row = [
        ("we saw 5", "Serif"),
        (",", "CMMI10"),
        (" 275 shells and sizes {64", "Serif"),
        (",", "CMMI10"),
        (" 128}", "Serif"),
    ]
    assert page_of(row).lines[0].text == "we saw 5,275 shells and sizes {64, 128}"


def test_a_font_of_variables_that_gives_signs_is_not_believed():
    page = page_of(
        [("The ratio", "Serif"), (' "=."', "MT2MIT"), (" 1", "Serif"), ("/", "MT2MIT"), (" is fixed", "Serif")]
    )
    mark_symbols([page])
    assert is_garbled(page.lines[0].text)


@pytest.mark.parametrize(("rise", "doubtful"), [(7.5, True), (2.5, True), (-1.5, False)])
def test_a_drawn_overbar_or_minus_makes_its_sentence_doubtful_but_an_underline_does_not(rise, doubtful):
    sheets = Sheets()
    sheets.canvas.setFont(ROMAN, 10)
    texts = sentences(12)
    for row, text in enumerate(texts):
        sheets.canvas.drawString(60, 600 - 12 * row, text)
    sheets.canvas.setLineWidth(0.4)
    sheets.canvas.line(250, 540 + rise, 256, 540 + rise)
    sheets.canvas.setFont(ROMAN, 18)
    sheets.canvas.drawString(60, 700, "Counting Pebbles on a Sample Beach")
    sheets.canvas.save()
    found = read_paper(sheets.file.getvalue()).sentences
    assert [sentence.text for sentence in found if sentence.doubtful] == [texts[5]] * doubtful


def test_hidden_text_drawn_within_a_word_leaves_no_space():
    sheets = Sheets()
    for x, y, text, mode in ((72, 700, "Slow pebb", 0), (80, 700, "note", 3), (None, 700, "les sink", 0)):
        run = sheets.canvas.beginText(x or 72 + pdfmetrics.stringWidth("Slow pebb", ROMAN, 10), y)
        run.setFont(ROMAN, 10)
        run.setTextRenderMode(mode)
        run.textOut(text + " " * bool(mode))
        run.setTextRenderMode(0)
        sheets.canvas.drawText(run)
    assert [line.text for line in read_document(sheets.canvas.getpdfdata()).pages[0].lines] == ["Slow pebbles sink"]
