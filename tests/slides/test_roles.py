import pytest
from hypothesis import given
from hypothesis import strategies as st

from slidesite.errors import SlidesiteError
from slidesite.readers.slides import read_slides

TALK = ["Tides\nThe moon pulls", "Waves\nWind drives them", "Currents\nSalt sinks", "Storms\nHeat rises"]


def read(*slides):
    return read_slides("talk.txt", "\f".join(slides).encode())


def roles(*slides):
    return [slide.role for slide in read(*slides).slides]


def test_a_row_for_every_slide():
    slides = read("A\n\n • one\n- two\n", "", "B\n", "").slides
    assert [(s.number, s.title, s.lines) for s in slides] == [(1, "A", ("one", "two")), (2, "", ()), (3, "B", ())]


def test_files_as_people_save_them():
    saved = b"\xef\xbb\xbf" + "\f\n".join(TALK).replace("\n", " \r\n").replace("The ", "The\xa0").encode() + b"\f\r\n"
    assert read_slides("Talk.TXT", saved) == read(*TALK)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [("a.txt", "Tides".encode("utf-16"), "UTF-8"), ("a.key", b"x", r"\.pptx"), ("a.txt", b"x\f" * 2001, "limit")],
    ids=["encoding", "format", "count"],
)
def test_refusals(name, data, message):
    with pytest.raises(SlidesiteError, match=message):
        read_slides(name, data)


def test_steps_count_once():
    slides = read("Tides", "Tides\nThe moon", "Tides\nThe moon pulls\nThe sea follows", "Tides\nQuite another matter")
    assert [slide.role for slide in slides.slides] == ["step", "step", "content", "content"]
    assert slides.lines == ["Tides", "The moon pulls", "The sea follows", "Tides", "Quite another matter"]


def test_a_line_that_an_animation_replaces_is_kept():
    common = "Tides\nThe moon pulls the sea twice a day\n"
    assert read(common + "Spring", common + "Neap").lines == [
        "Tides",
        "The moon pulls the sea twice a day",
        "Neap",
        "Spring",
    ]


def test_a_returning_outline_counts_once():
    assert read("Outline\nSea\nAir", TALK[0], "Outline\nSea\nAir", TALK[1]).lines.count("Outline") == 1


def test_footers_and_page_numbers_are_dropped():
    assert read(*(f"{slide}\nSample Meeting, slide {n} of 4\n{n}" for n, slide in enumerate(TALK, 1))) == read(*TALK)


def test_a_long_animation_is_no_footer():
    steps = ["Tides\n" + "\n".join(f"point {c}" for c in "abcdefgh"[:n]) for n in range(1, 9)]
    assert "point a" in read(*steps, *TALK[1:]).lines


@pytest.mark.parametrize(
    ("first", "role"),
    [
        ("On Tides\nSample Author\nSample University", "cover"),
        ("On Tides\nSample Author, Second Author", "cover"),
        ("Why tides matter\nShips need them", "content"),
        ("Motivation\nEvery university has a boat", "content"),
    ],
)
def test_text_has_a_cover_only_where_it_looks_like_one(first, role):
    assert roles(first, *TALK)[0] == role


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        (["Thank you!\nauthor@example.org", "Proof\nBy induction"], ["closing", "backup"]),
        (["Conclusions\nThe sea moves\nQuestions?", "Proof\nBy induction"], ["content", "backup"]),
        (["Backup slides", "Proof\nBy induction", "References II\nA book"], ["backup", "backup", "references"]),
        (["Questions\nHow high does the tide rise in a bay?\nHow often?", "Answers\nHigh"], ["content", "content"]),
        (["Example\nThank you.", "Results\nGood", "Conclusion\nDone"], ["content"] * 3),
        (["Summary\nThe sea moves", "", "Proof\nBy induction"], ["content", "content", "backup"]),
        (["Speed\nThanks to caching", "Size\nSmall"], ["content", "content"]),
    ],
)
def test_endings(ending, expected):
    assert roles(*TALK, *ending)[len(TALK) :] == expected


@given(st.lists(st.lists(st.sampled_from(["Tides", "moon pulls", "Thanks", "1", "sea"]), min_size=1, max_size=4)))
def test_every_slide_keeps_its_number_and_every_step_leads_somewhere(deck):
    slides = read(*map("\n".join, deck)).slides
    assert [slide.number for slide in slides] == list(range(1, len(deck) + 1))
    assert not slides or slides[-1].role != "step"
