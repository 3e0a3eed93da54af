"""Set a title slide: the display size that suits its title, and as many authors as there is room for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from slidesite.model.deck import Bullet, Mark, Slide
from slidesite.room import BOTTOM, MEASURE, Type
from slidesite.typeface import ems

PADDING = 40  # above and below the title, and above the names
NAMES_ROOM = 184
BAND = 500  # less where the names need the room
LINE_GAP = 10  # above a line such as the venue
# Each size with the most lines that it may take.
TITLES = (
    (Type(64, 72, bold=True), 3),
    (Type(52, 60, bold=True), 4),
    (Type(42, 49, bold=True), 6),
    (Type(32, 39, bold=True), 8),
)
NAMES = ((Type(32, 42), 2), (Type(26, 35), 4), (Type(22, 30), 5), (Type(20, 26), 7))


@dataclass(frozen=True)
class Cover:
    title: str
    title_marks: tuple[Mark, ...]
    title_type: Type
    names: tuple[Bullet, ...]  # run on, with commas
    lines: tuple[Bullet, ...]  # the slide's nested bullets, such as a venue, each on its own line
    names_type: Type
    band: float  # height of the coloured band that holds the title
    left_out: tuple[str, ...]  # what had no room; it goes to the notes


def _name_lines(names: Sequence[Bullet], style: Type) -> int:
    """A name is kept on one line unless it is wider than the slide."""
    lines, left = 0, 0.0
    for name in names:
        width = ems(f"{name.text}, ", bool(name.marks)) * style.size
        if width > MEASURE:
            lines, left = lines + _lines(f"{name.text},", style), 0.0
        elif width > left:
            lines, left = lines + 1, MEASURE - width
        else:
            left -= width
    return lines


def _lines(text: str, style: Type) -> int:
    return len(Type(style.size, style.leading, bold=True).lines(text, MEASURE))


def _height(names: Sequence[Bullet], lines: Sequence[Bullet], style: Type) -> float:
    count = _name_lines(names, style) + sum(_lines(line.text, style) for line in lines)
    return count * style.leading + LINE_GAP * len(lines)


def _title(text: str) -> tuple[str, Type]:
    for style, most in TITLES:
        if len(lines := style.lines(text, MEASURE)) <= most:
            return text, style
    return "".join(lines[: most - 1]).rstrip() + " …", style


def _credits(names: list[Bullet], lines: list[Bullet]) -> tuple[list[Bullet], list[Bullet], Type]:
    for style, most in NAMES:
        if _name_lines(names, style) <= most and _height(names, lines, style) <= NAMES_ROOM:
            return names, lines, style
    while _height(names[:1], lines, style) > NAMES_ROOM - style.leading and lines:
        lines = lines[:-1]
    shown, count = names, len(names)
    while _height(shown, lines, style) > NAMES_ROOM:
        count = min(count - 1, 200)  # a collaboration may list thousands
        shown = [*names[:count], Bullet(f"and {len(names) - count} more")]
    return shown, lines, style


def cover(slide: Slide) -> Cover:
    title, title_type = _title(slide.title)
    everyone = [bullet for bullet in slide.bullets if not bullet.level]
    names, lines, style = _credits(everyone, [bullet for bullet in slide.bullets if bullet.level])
    shown = {*names, *lines}
    left_out = [slide.title] * (title != slide.title) + [b.text for b in slide.bullets if b not in shown]
    band = min(BAND, BOTTOM - PADDING - _height(names, lines, style) - (36 if style == NAMES[0][0] else 16))
    marks = slide.title_marks if title == slide.title else ()
    return Cover(title, marks, title_type, tuple(names), tuple(lines), style, band, tuple(left_out))
