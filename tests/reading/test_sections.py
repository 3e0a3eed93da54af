"""Headings, their levels, lists and back matter."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typeset import BOLD, ITALIC, ROMAN, Sheets, body_text, outline, sentences

from slidesite.readers.pdf.structure.numbering import counting_run, skipped, split_number

TOP, SUB, MINOR, PLAIN = (BOLD, 12), (BOLD, 10), (ITALIC, 10), (ROMAN, 10)


def paper_with(headings, **options):
    sheets = Sheets(**options).opening()
    for index, (text, style) in enumerate(headings):
        sheets.section(text, sentences(4, 4 * index), *style)
    return sheets


@pytest.mark.parametrize(
    ("labels", "numbers"),
    [
        (("1", "2", "2.1", "2.1.1", "2.2", "3"), None),
        (("1.", "2.", "2.1.", "2.1.1.", "2.2.", "3."), ("1", "2", "2.1", "2.1.1", "2.2", "3")),
        (("I.", "II.", "A.", "A.1", "B.", "III."), ("I", "II", "A", "A.1", "B", "III")),
        (("",) * 6, (None,) * 6),
    ],
)
def test_levels_come_from_numbers_or_else_from_type(read, labels, numbers):
    names = ("Introduction", "Methods", "The frame", "Wood and string", "The count", "Results")
    styles = (TOP, TOP, SUB, MINOR, SUB, TOP)
    headings = [(f"{label} {name}".strip(), style) for label, name, style in zip(labels, names, styles, strict=True)]
    paper = read(paper_with(headings, columns=2))
    assert outline(paper) == list(zip(numbers or labels, names, (1, 1, 2, 3, 2, 1), strict=True))
    assert body_text(paper) == sentences(24)


def test_stacked_headings_stay_apart_and_a_wrapped_one_stays_whole(read):
    long = "Counting the pebbles that lie between the dunes and the water"
    sheets = Sheets(2).opening().section("Introduction", sentences(4)).skip(10).row(("Methods", *TOP))
    sheets.paragraph(long, *SUB, indent=0).paragraph(sentences(4, 4)).section("The frame", sentences(4, 8), *SUB)
    found = outline(read(sheets.section("Results", sentences(4, 12))))
    assert [(text, level) for _, text, level in found[1:4]] == [("Methods", 1), (long, 2), ("The frame", 2)]


def test_a_numbered_heading_may_open_its_paragraph(read):
    sheets = paper_with([("1. Introduction", TOP), ("2. Methods", TOP)])
    sheets.skip(8).paragraph(sentences(4, 8), lead=("2.1. Wooden Material. ", ITALIC), indent=0)
    paper = read(sheets.section("3. Results", sentences(4, 12)))
    assert outline(paper)[2] == ("2.1", "Wooden Material", 2)
    assert body_text(paper) == sentences(16)


def test_a_lead_in_does_not_fuse_with_its_sentence(read):
    sheets = paper_with([("1 Introduction", TOP)]).skip(6).paragraph(sentences(2, 4), lead=("Data. ", BOLD))
    sheets.skip(6).paragraph(sentences(2, 6), lead=("Frames make counts repeatable ", BOLD))
    paper = read(sheets.section("2 Results", sentences(4, 8)))
    assert [sentence.text for sentence in paper.sentences if sentence.doubtful] == [
        "Data.",
        "Frames make counts repeatable",
    ]
    assert [text for text in body_text(paper) if text.startswith("On day")] == sentences(12)


@pytest.mark.parametrize("markers", [("•", "•", "•"), ("1.", "2.", "3."), ("(i)", "(ii)", "(iii)")])
def test_list_items_are_neither_headings_nor_one_paragraph(read, markers):
    items = ("A frame of wood", sentences(1, 30)[0] + " It was wet.", "A count of the pebbles")
    sheets = Sheets(2).opening().section("1 Introduction", [*sentences(4), "We give three things:"])
    for marker, item in zip(markers, items, strict=True):
        sheets.skip(4).paragraph(f"{marker} {item}", hang=22)
    paper = read(sheets.skip(4).paragraph(sentences(4, 4)).section("2 Conclusion", sentences(4, 8)))
    assert [section.number for section in paper.sections] == ["1", "2"]
    assert " ".join(sentence.text for sentence in paper.sentences if sentence.item) == " ".join(items)
    assert not any(sentence.doubtful for sentence in paper.sentences)


@pytest.mark.parametrize(
    ("body", "appendix"),
    [
        (("1 Introduction", "2 Conclusion"), "A More counts"),
        (("Introduction", "Conclusion"), "Appendix A: More counts"),
    ],
)
def test_back_matter_is_dropped_and_appendices_are_set_apart(read, body, appendix):
    sheets = paper_with([(heading, TOP) for heading in body])
    sheets.skip(8).paragraph("A sample fund paid for the frame and the string.", lead=("Funding: ", BOLD))
    sheets.section("Acknowledgements", "We thank the tide for going out on every day of the survey.").heading(
        "References"
    )
    for number in (1, 2, 3):
        sheets.paragraph(
            "S. Author. A sample book on the stones of the shore. Sample Press, 2001.", lead=(f"{number} ", BOLD)
        )
    paper = read(sheets.section(appendix, sentences(4, 50)))
    assert body_text(paper) == sentences(8)
    assert [sentence.text for section in paper.appendices for sentence in section.sentences] == sentences(4, 50)
    assert [(section.number, section.heading) for section in paper.appendices] == [("A", "More counts")]


def test_a_list_that_opens_like_a_reference_does_not_end_the_section(read):
    sheets = paper_with([("1 Introduction", TOP)]).skip(4).paragraph("1. Use GPS, as we have done since 2001.")
    assert body_text(read(sheets.paragraph(sentences(4, 4)).section("2 Conclusion", sentences(4, 8))))[5:] == sentences(
        8, 4
    )


def test_a_table_of_contents_gives_no_headings(read):
    names = ("1 Introduction", "2 Counting", "3 Conclusion")
    sheets = Sheets().opening().heading("Contents")
    for name in names:
        sheets.put(540, sheets.y, "2", BOLD)
        sheets.row((name, BOLD)).skip(8)
    sheets.next_page()
    for index, name in enumerate(names):
        sheets.section(name, sentences(4, 4 * index))
    assert [(section.number, len(section.sentences)) for section in read(sheets).sections] == [
        ("1", 4),
        ("2", 4),
        ("3", 4),
    ]


def test_a_bookmark_confirms_a_heading_in_the_type_of_the_text(read):
    sheets = paper_with([("Introduction", TOP), ("Methods", TOP)]).skip(12).row("The frame").skip(12)
    for title in ("The frame", "A section that was cut"):
        sheets.canvas.bookmarkPage(title)
        sheets.canvas.addOutlineEntry(title, title)
    paper = read(sheets.paragraph(sentences(4, 8)).section("Results", sentences(4, 12)))
    assert [(text, level) for _, text, level in outline(paper)[1:]] == [
        ("Methods", 1),
        ("The frame", 2),
        ("Results", 1),
    ]


@pytest.mark.parametrize(
    ("text", "labels", "rest"),
    [
        ("3.2 Results", ["3.2"], "Results"),
        ("2.1| Plants", ["2.1"], "Plants"),
        ("I. Scope", ["I", "I"], "Scope"),
        ("Chapter 4: Waves", ["4"], "Waves"),
        ("2．準備", ["2"], "準備"),
        ("2020 was wet", [], "2020 was wet"),
        ("3D frames", [], "3D frames"),
    ],
)
def test_split_number(text, labels, rest):
    readings, title = split_number(text)
    assert ([number.label for number in readings], title) == (labels, rest)


@given(st.lists(st.lists(st.integers(0, 6), min_size=1, max_size=3).map(tuple), max_size=25))
def test_a_counting_run_never_counts_down(numbers):
    run = counting_run(numbers, [1] * len(numbers), [0] * len(numbers))
    assert run == sorted(set(run))
    assert [numbers[index] for index in run] == sorted(numbers[index] for index in run)


def test_skipped_counts_the_missing_headings():
    assert [skipped((2, 1), after) for after in ((2, 2), (2, 1, 1), (3,), (2, 4), (3, 1), (2,))] == [
        0,
        0,
        0,
        2,
        1,
        None,
    ]


@pytest.mark.parametrize("rest", ["", "on any beach. "])
def test_a_lead_in_may_fill_its_row(read, rest):
    label = "Wooden frames make the counts of pebbles repeatable"
    sheets = paper_with([("1 Introduction", TOP)], columns=2).skip(6).row((label, BOLD))
    sheets.paragraph(sentences(2, 4), lead=(rest, BOLD) if rest else None, indent=0)
    found = body_text(read(sheets.section("2 Results", sentences(4, 6))))
    assert found[4:6] == [f"{label} {rest}".strip(), *sentences(1, 4)]
