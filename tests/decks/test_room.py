"""What fits on a slide, and how one that is too full is split."""

import pytest
from deck_samples import AWKWARD_TEXT, FORMULA, PLOT, TABLE, point
from hypothesis import given
from hypothesis import strategies as st

from slidesite import overflow, room
from slidesite.model.deck import Bullet, Mark, Slide, Visual, title_slide
from slidesite.typeface import ems, wrap
from slidesite.writers.cover import cover
from slidesite.writers.wording import emphasis

text = st.builds(
    lambda piece, times: (piece * times).strip(), st.sampled_from(AWKWARD_TEXT), st.sampled_from([1, 1, 2, 3, 40])
)
bullets = st.lists(st.builds(Bullet, text, st.integers(0, 3)), max_size=9).map(tuple)
sides = st.floats(8, 700)
visuals = st.builds(
    Visual,
    st.sampled_from(["figure", "table", "equation"]),
    st.just("1"),
    st.just("") | text,
    st.uuids().map(str),
    sides,
    sides,
)


def letters(slides):
    return sorted("".join(line for slide in slides for line in slide.lines[1:]).replace(" ", ""))


@given(st.text(), st.floats(2, 40))
def test_wrapping_keeps_the_text(text, measure):
    assert "".join(wrap(text, measure)) == text


def test_widths_come_from_the_font_and_missing_glyphs_count_wide():
    assert ems("i") < ems("e") == ems("é") < ems("W") < ems("日")
    assert ems("e") < ems("ε") and ems("e") < ems("e", bold=True)
    assert wrap("一二三。四", 3.2) == ["一二", "三。四"]


@given(text, bullets, st.lists(visuals, max_size=6).map(tuple), st.integers(0, 200))
def test_split_slides_fit_and_lose_nothing(title, bullets, figures, seconds):
    slide = Slide(title, bullets, figures, "A note.", seconds=seconds)
    parts = overflow.split(slide)
    assert all(overflow.split(part) == [part] and room.fits(part) for part in parts)
    assert letters([Slide("", (Bullet(parts[0].title),)), *parts]) == letters([Slide("", (Bullet(title),)), slide])
    assert [v.image for part in parts for v in part.figures] == [v.image for v in figures]
    assert (sum(part.seconds for part in parts), parts[0].notes) == (seconds, "A note.")


@given(bullets, visuals.filter(lambda visual: room.caption_fits(visual.caption, "side")))
def test_what_selection_packs_into_the_room_fits(bullets, visual):
    for layout in ("text", "equation") if visual.kind == "equation" else ("text", "side", "wide"):
        left, kept = room.text_room(layout, visual), []
        for bullet in bullets:
            if (left := left - room.bullet_height(bullet.text, layout, bullet.level)) >= 0:
                kept.append(bullet)
        assert room.fits(Slide("Two lines " * 10, tuple(kept), () if layout == "text" else (visual,)))


@pytest.mark.parametrize(
    ("figure", "count", "layout"),
    [(PLOT, 3, "side"), (TABLE, 3, "wide"), (FORMULA, 3, "equation"), (PLOT, 0, "figure")],
)
def test_a_visual_gets_the_layout_that_shows_it_large(figure, count, layout):
    slide = Slide("A title", (point("A finding of about eight words in all"),) * count, (Visual.of(figure, "Caption"),))
    assert room.arrange(slide).layout == layout
    assert room.arrange(slide).scales[0] >= 2


def test_a_key_phrase_stays_with_its_sentence_and_notes_follow_their_bullets():
    bullets = [point(f"Point {n} " + "word " * 20 * (n % 2), n % 2) for n in range(24)]
    parts = overflow.split(Slide("Two lines " * 10, tuple(bullets), notes="\n".join(b.source.text for b in bullets)))
    assert len(parts) > 2
    for part in parts:
        assert part.bullets[-1].level == 1
        assert part.notes.split("\n") == [bullet.source.text for bullet in part.bullets]


def test_a_link_survives_the_cutting_of_its_bullet():
    link = Mark(2000, 2003, "link", "https://example.org")
    (last,) = overflow.split(Slide("A", (Bullet("word " * 400 + "end", marks=(link,)),)))[-1].bullets
    assert last.text[last.marks[0].start : last.marks[0].end] == "end"


def test_a_cover_shows_thirty_authors_and_counts_those_beyond_its_room():
    names = tuple(f"Sample Author {n}" for n in range(500))
    assert cover(title_slide("A title", names[:30])).left_out == ()
    crowded = cover(title_slide("A title", names))
    assert crowded.names[-1].text == f"and {len(crowded.left_out)} more"
    assert (*(name.text for name in crowded.names[:-1]), *crowded.left_out) == names


def test_text_stands_beside_a_panel_while_there_is_room():
    short = (point("A finding"),) * 3
    assert room.arrange(Slide("Findings", short)).layout == "panel"
    assert room.arrange(Slide("Immunohistochemistry", short)).layout == "text"
    assert room.arrange(Slide("Findings", (point("Many words " * 12),) * 5)).layout == "text"


def test_percentages_and_ratios_stand_out():
    bullet = Bullet("In 2024, H3x rose 16–37% to 2.5× on GPT-4x, or 1,000 times")
    assert [bullet.text[mark.start : mark.end] for mark in emphasis(bullet)] == ["16–37%", "2.5×", "1,000 times"]
