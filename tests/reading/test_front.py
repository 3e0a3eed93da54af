"""Title, authors, abstract and cover sheets."""

import pytest
from typeset import ABSTRACT, BOLD, ITALIC, MARGIN, ROMAN, TITLE, Sheets, body_text, outline, plain_paper, sentences

AUTHORS = ("Sample Author", "Second Writer", "Third van Placeholder")


def with_body(sheets):
    return sheets.section("1 Introduction", sentences(12)).section("2 Conclusion", sentences(4, 12))


def abstract_of(paper):
    return " ".join(sentence.text for sentence in paper.abstract)


def test_a_plain_title_page(read):
    paper = read(plain_paper())
    assert (paper.title, paper.authors, abstract_of(paper)) == (TITLE, AUTHORS[:2], ABSTRACT)


def test_a_masthead_and_wrong_metadata_are_not_the_title(read):
    sheets = Sheets()
    sheets.canvas.setTitle("Microsoft Word - draft7.doc")
    sheets.centre("Sample Journal of Beaches", BOLD, 22).centre("Research Article", BOLD, 17)
    sheets.put(MARGIN, 740, "https://doi.org/10.5555/sample.2020.12.", size=8)
    paper = read(with_body(sheets.opening()))
    assert (paper.title, paper.doi) == (TITLE, "10.5555/sample.2020.12")


def test_a_title_in_capitals_gets_the_case_of_the_text(read):
    sheets = Sheets().centre("COUNTING THE PEBBLES IN A SURVEY", BOLD, 17).centre("WITH GPS*", BOLD, 17)
    sheets.centre("SAMPLE AUTHOR").section("Abstract", ABSTRACT + " We use GPS.")
    paper = read(with_body(sheets))
    assert (paper.title, paper.authors) == ("Counting the pebbles in a survey with GPS", AUTHORS[:1])


MARK = ("1,2", ROMAN, 7, 4)


@pytest.mark.parametrize(
    "rows",
    [
        [("Sample Author, Second Writer and Third van Placeholder",)],
        [("Sample Author", MARK, "*, Second Writer", ("a", ROMAN, 7, 4), " & Third van Placeholder†")],
        [("Sample Author, PhD; Second Writer, MD, MPH; Third van Placeholder, M.Phil.",)],
        [("Sample Author", MARK, ", Second Writer", MARK, ", Third van"), ("Placeholder", MARK)],
        [("Sample Author, Member, IEEE, Second Writer,",), ("and Third van Placeholder",)],
        [(name, (", Sample Company, Sample Land", ROMAN, 8)) for name in AUTHORS],
    ],
)
def test_every_author_is_found_without_marks_or_degrees(read, rows):
    sheets = Sheets().row((TITLE, BOLD, 17)).skip(14)
    for pieces in rows:
        sheets.row(*pieces)
    sheets.row("Department of Shores, Sample University").row("Sample Town, Sample Land")
    assert read(with_body(sheets.section("Abstract", ABSTRACT))).authors == AUTHORS


def test_authors_in_a_grid_leave_no_address_in_the_text(read):
    sheets = Sheets(2).centre(TITLE, BOLD, 17)
    for index, name in enumerate(AUTHORS):
        for row, text in enumerate((name, "Sample University", "Sample Town", "sample@example.org")):
            sheets.put(80 + 170 * index, 115 + 13 * row, text, size=11)
    sheets.top = sheets.y = 190
    sheets.section("Abstract", ABSTRACT).section("1 Introduction", sentences(30)).section(
        "2 Conclusion", sentences(4, 30)
    )
    paper = read(sheets)
    assert (paper.authors, body_text(paper)) == (AUTHORS, sentences(34))


def test_a_cover_sheet_is_passed_over(read):
    sheets = Sheets().centre("Sample Archive", BOLD, 26).centre(TITLE, BOLD, 14).centre("Archive Keeper")
    sheets.paragraph("To cite this version, name the archive and the day on which you took the file from it.")
    paper = read(with_body(sheets.next_page().opening()))
    assert (paper.title, paper.authors, abstract_of(paper)) == (TITLE, AUTHORS[:2], ABSTRACT)
    assert body_text(paper) == sentences(16)
    assert paper.abstract[0].page == 2


@pytest.mark.parametrize("label", ["Abstract. ", "Abstract—", "ABSTRACT: ", "Summary: "])
def test_an_abstract_after_a_label_in_its_row_ends_at_the_key_words(read, label):
    sheets = Sheets().centre(TITLE, BOLD, 17).centre(AUTHORS[0]).skip(10).paragraph(ABSTRACT, lead=(label, BOLD))
    paper = read(with_body(sheets.paragraph("pebbles, beaches", lead=("Keywords: ", BOLD))))
    assert (abstract_of(paper), body_text(paper)) == (ABSTRACT, sentences(16))


def test_an_abstract_without_a_label_and_an_introduction_without_a_heading(read):
    summary = [ABSTRACT, *sentences(2, 50)]
    sheets = Sheets().centre(TITLE, BOLD, 17).centre(AUTHORS[0]).skip(10).paragraph(summary, ITALIC).skip(14)
    paper = read(
        sheets.paragraph(sentences(9)).section("Results", sentences(9, 9)).section("Discussion", sentences(4, 18))
    )
    assert abstract_of(paper) == " ".join(summary)
    assert [section.heading for section in paper.sections] == ["", "Results", "Discussion"]
    assert body_text(paper) == sentences(22)


def test_a_paper_without_an_abstract_keeps_its_first_paragraph(read):
    sheets = Sheets().centre(TITLE, BOLD, 17).centre(AUTHORS[0]).skip(10).paragraph(sentences(9))
    paper = read(sheets.section("Results", sentences(9, 9)).section("Discussion", sentences(4, 18)))
    assert (paper.abstract, body_text(paper)) == ((), sentences(22))


@pytest.mark.parametrize("own_rows", [False, True])
def test_a_structured_abstract_is_not_taken_for_the_body(read, own_rows):
    parts = ("Background", "Methods", "Results", "Conclusions")
    sheets = Sheets().centre(TITLE, BOLD, 17).centre(AUTHORS[0]).heading("Abstract")
    for index, part in enumerate(parts):
        if own_rows:
            sheets.section(part, sentences(2, 50 + 2 * index))
        else:
            sheets.paragraph(sentences(2, 50 + 2 * index), lead=(f"{part}: ", BOLD), indent=0)
    for index, part in enumerate(parts):
        sheets.section(part, sentences(5, 5 * index))
    paper = read(sheets)
    assert [sentence.text for sentence in paper.abstract if not sentence.doubtful] == sentences(8, 50)
    assert outline(paper) == [(None, part, 1) for part in parts]
    assert body_text(paper) == sentences(20)
