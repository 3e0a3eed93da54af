"""Continue a slide that holds more than `room` allows on as many slides as it takes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from slidesite.model.deck import Bullet, Slide
from slidesite.room import MEASURE, MOST_TITLE_LINES, TEXT, TITLE, TITLE_LINES, fits, indent, text_room, type_of


def split(slide: Slide) -> list[Slide]:
    """The slide, continued under the same title as often as it takes. No text is lost and none shrinks."""
    if fits(slide):
        return [slide]
    if slide.kind == "title":
        return [replace(slide, figures=()), *split(Slide(slide.title, figures=slide.figures))]
    whole = _spill(slide)
    parts = list(_fill(whole))
    return _share_notes_and_time(slide, parts)


def _spill(slide: Slide) -> Slide:
    """Move into bullets the end of an endless title, and captions that would crowd out their picture."""
    title, lines, spilled = slide.title, TITLE.lines(slide.title, MEASURE), []
    if len(lines) > MOST_TITLE_LINES:
        title = "".join(lines[:TITLE_LINES]).strip()
        spilled.append(Bullet("".join(lines[TITLE_LINES:])))
    figures = []
    for visual in slide.figures:
        crowded = not fits(Slide(title, figures=(visual,)))
        spilled += [Bullet(visual.caption)] if crowded and visual.caption else []
        figures.append(replace(visual, caption="") if crowded else visual)
    return replace(
        slide,
        title=title,
        title_marks=() if title != slide.title else slide.title_marks,
        bullets=(*spilled, *slide.bullets),
        figures=tuple(figures),
    )


def _cut(bullet: Bullet, room: float) -> list[Bullet]:
    """A bullet taller than a slide, in pieces."""
    style = type_of(bullet, TEXT)
    lines, most = style.lines(bullet.text, MEASURE - indent(bullet.level)), int(room - style.gap) // style.leading
    if len(lines) <= most:
        return [bullet]
    cuts = [0, *accumulate(len("".join(lines[at : at + most])) for at in range(0, len(lines), most))]
    return [_piece(bullet, start, end) for start, end in pairwise(cuts)]


def _piece(bullet: Bullet, start: int, end: int) -> Bullet:
    text = bullet.text[start:end].rstrip(" ")
    moved = (replace(m, start=max(0, m.start - start), end=min(len(text), m.end - start)) for m in bullet.marks)
    return replace(bullet, text=text, marks=tuple(mark for mark in moved if mark.start < mark.end))


def _fill(slide: Slide) -> Iterator[Slide]:
    part = replace(slide, bullets=(), figures=())
    for visual in slide.figures:
        if part.figures and not fits(replace(part, figures=(*part.figures, visual))):
            yield part
            part = replace(part, figures=())
        part = replace(part, figures=(*part.figures, visual))
    room = text_room("text", title=slide.title)
    for bullet in (piece for whole in slide.bullets for piece in _cut(whole, room)):
        longer = replace(part, bullets=(*part.bullets, bullet))
        if not fits(longer) and (part.bullets or part.figures):
            # A key phrase moves on with the first sentence beneath it.
            longer = replace(part, bullets=(*part.bullets[-1:], bullet), figures=())
            if len(part.bullets) + len(part.figures) > 1 and longer.bullets[0].level < bullet.level and fits(longer):
                yield replace(part, bullets=part.bullets[:-1])
            else:
                yield part
                longer = replace(longer, bullets=(bullet,))
        part = longer
    yield part


def _share_notes_and_time(slide: Slide, parts: list[Slide]) -> list[Slide]:
    """A note that quotes a bullet's sentence follows that bullet; other notes stay on the first slide."""
    home = {b.source.text: at for at, part in enumerate(parts) for b in part.bullets if b.source}
    notes: list[list[str]] = [[] for _ in parts]
    for line in slide.notes.splitlines():
        at = home.get(line)
        notes[next((home[text] for text in home if text in line), 0) if at is None else at].append(line)
    each, left = divmod(slide.seconds, len(parts))
    return [replace(part, notes="\n".join(notes[at]), seconds=each + (at < left)) for at, part in enumerate(parts)]
