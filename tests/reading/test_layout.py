"""Reading order, and what is printed on the pages but is no part of the text."""

import io

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typeset import (
    BOLD,
    HEIGHT,
    ITALIC,
    MARGIN,
    ROMAN,
    TITLE,
    WIDTH,
    Sheets,
    body_text,
    outline,
    plain_paper,
    sentences,
)

from slidesite.readers.paper import read_paper

OUTLINE = [("1", "Introduction", 1), ("2", "Counting", 1), ("3", "Conclusion", 1)]


@pytest.mark.parametrize("columns", [1, 2, 3])
def test_sentences_stay_whole_across_columns_and_pages(read, columns):
    paper = read(plain_paper(columns=columns))
    assert body_text(paper) == sentences(120)
    assert outline(paper) == OUTLINE
    assert not any(sentence.doubtful for sentence in paper.sentences)
    pages = [sentence.page for sentence in paper.sentences]
    assert pages == sorted(pages)
    assert pages[0] == 1 < pages[-1]


@settings(max_examples=15)
@given(st.integers(1, 3), st.sampled_from([11.5, 13, 20]), st.lists(st.integers(2, 12), min_size=3, max_size=9))
def test_any_flow_gives_back_its_sentences_and_paragraphs(columns, pitch, lengths):
    sheets, start = Sheets(columns, pitch=pitch).opening().heading("1 Introduction"), 0
    for length in lengths:
        sheets.paragraph(sentences(length, start))
        start += length
    found = read_paper(sheets.section("2 Conclusion", sentences(3, start)).pdf()).sections[0].sentences
    assert [sentence.text for sentence in found] == sentences(start)
    numbers = [sentence.paragraph for sentence in found]
    assert [numbers.count(number) for number in sorted(set(numbers))] == lengths


def test_columns_drawn_row_by_row_are_not_interleaved(read):
    source = Sheets(2)
    rows = []
    source.put = lambda *arguments: rows.append(arguments) or 0
    source.bottom = 300
    source.section("1 Introduction", sentences(9)).section("2 Conclusion", sentences(7, 9))
    sheets = Sheets().centre(TITLE, BOLD, 17)
    for x, y, *rest in sorted(rows, key=lambda row: (row[1], row[0])):
        sheets.put(x, y + 60, *rest)
    assert body_text(read(sheets)) == sentences(16)


def running_heads(sheets):
    sheets.put(MARGIN, 45, "Sample Journal of Beaches and Shores" if sheets.page % 2 else "Counting pebbles")
    sheets.put(WIDTH / 2, 750, str(100 + sheets.page))


def line_numbers(sheets):
    for index, (x, y) in enumerate(sheets.rows):
        sheets.put(x - 24 if x == MARGIN else WIDTH - 45, y, str(100 * sheets.page + index), size=7)


def watermark(sheets):
    sheets.canvas.setFillGray(0.8)
    sheets.put(150, 600, "DRAFT COPY ONLY", BOLD, 60, angle=45)


def level_watermark(sheets):
    sheets.canvas.setFillGray(0.8)
    sheets.put(90, 405, "For review only", BOLD, 60)


def side_stamp(sheets):
    sheets.put(30, 600, "Preprint stamped by a sample archive on a certain day", size=20, angle=90)


def hidden_notes(sheets):
    sheets.canvas.setFillColorRGB(1, 1, 1)
    sheets.put(*sheets.rows[3], f"Typesetter's note {'abcdefg'[sheets.page] * 5} in white")


@pytest.mark.parametrize(
    "decorate", [running_heads, line_numbers, watermark, level_watermark, side_stamp, hidden_notes]
)
def test_furniture_changes_nothing(read, decorate):
    assert read(plain_paper(columns=2, decorate=decorate)) == read(plain_paper(columns=2))


@pytest.mark.parametrize(
    "note",
    [
        [(("1", ROMAN, 6, 3), ("A footnote about the weather on that day.", ROMAN, 8))],
        [(("1", ROMAN, 6, 3), "A footnote in the size of the text, as word processors set it.")],
        [("Copyright 2020 Sample Press. All rights reserved.",), ("You may share this sample with a friend.",)],
    ],
)
def test_notes_at_the_foot_stay_out_of_the_sentence_around_them(read, note):
    sheets = Sheets(2).opening()
    sheets.y = 690
    for pieces in note:
        sheets.row(*pieces)
    sheets.y, sheets.bottom = 250, 650
    sheets.section("1 Introduction", sentences(40)).section("2 Conclusion", sentences(3, 40))
    assert body_text(read(sheets)) == sentences(43)


def test_a_float_stays_out_of_the_sentence_around_it(read):
    sheets = Sheets().opening().heading("1 Introduction").paragraph(sentences(6))
    sheets.row(
        "The pebbles that lay nearest to the water on the first morning of the survey were rounder and smaller than the"
    )
    sheets.canvas.rect(150, HEIGHT - sheets.y - 120, 300, 110)
    sheets.put(200, sheets.y + 60, "Distance from the water", "Helvetica", 8)
    sheets.skip(140).row(("Figure 1: Pebbles by distance.", ROMAN, 9), indent=180).skip(16)
    sheets.row("ones that lay under the dunes.").section("2 Conclusion", sentences(3, 6))
    assert body_text(read(sheets))[6].endswith("rounder and smaller than the ones that lay under the dunes.")


def test_a_side_box_stays_out_of_the_text(read):
    sheets = Sheets().opening()
    sheets.width = 330
    for index in range(8):
        sheets.put(420, 290 + 10 * index, f"Side note number {index} about the editors", "Helvetica", 7.5)
    sheets.section("1 Introduction", sentences(12)).section("2 Conclusion", sentences(3, 12))
    assert body_text(read(sheets)) == sentences(15)


def test_a_drop_capital_joins_its_word(read):
    sheets = Sheets().opening().heading("1 Introduction")
    sheets.put(MARGIN, sheets.y + 12, "P", size=29)
    sheets.row(
        "EBBLES lie on every beach that we have walked along in the last few years, and nobody seems to have", indent=18
    )
    sheets.row(
        "counted them with care before, though many people have picked up a few and have taken them home to", indent=18
    )
    sheets.row("keep. These pebbles are our subject.").section("2 Conclusion", sentences(9))
    assert body_text(read(sheets))[0].startswith("Pebbles lie on every beach")


def turned(pdf, rotate):
    """The same pages to look at, drawn turned and moved, with /Rotate and a CropBox that set them right."""
    source, target = pypdfium2.PdfDocument(pdf), pypdfium2.PdfDocument.new()
    for index in range(len(source)):
        page, form = target.new_page(1000, 1000), source.page_as_xobject(index, target).as_pageobject()
        matrix = pypdfium2.PdfMatrix().translate(-WIDTH / 2, -HEIGHT / 2).rotate(rotate, ccw=True).translate(480, 510)
        form.transform(matrix)
        page.insert_obj(form)
        page.gen_content()
        page.set_cropbox(*matrix.on_rect(0, 0, WIDTH, HEIGHT))
        page.set_rotation(rotate)
    target.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_boxes_follow_rotation_and_crop_box(read, rotate):
    def printers_marks(sheets):
        sheets.put(MARGIN, -30, f"Proof {'abcdefg'[sheets.page] * 9} outside the page", ITALIC, 22)

    expected, found = (
        read(plain_paper(columns=2)),
        read(turned(plain_paper(columns=2, decorate=printers_marks).pdf(), rotate)),
    )
    assert found.title == TITLE
    assert body_text(found) == body_text(expected)
    for one, other in zip(found.sentences, expected.sentences, strict=True):
        assert one.box == pytest.approx(other.box, abs=1)


def test_a_box_lies_on_its_sentence(read):
    sheets = Sheets().opening().heading("1 Introduction")
    y = sheets.y
    box = read(sheets.paragraph(sentences(9)).section("2 Conclusion", sentences(3, 9))).sections[0].sentences[0].box
    assert box[0] == pytest.approx(MARGIN + 12, abs=1)
    assert y - 10 < box[1] < y < box[3] < y + 4
