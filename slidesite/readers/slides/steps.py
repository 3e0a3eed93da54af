"""Collapse animation steps and repeated slides, so that their text counts once."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from slidesite.model.comparison import AuthorSlide
from slidesite.text.words import words

SHARED_UNDER_ONE_TITLE = 0.7  # of the shorter slide's words
SHARED_UNDER_NEW_TITLE = 0.9  # of the earlier slide's words
FEWEST_WORDS = 8  # for slides with different titles to be told by their words alone
NEW_WORDS = 1 / 3  # of a line, for it to be more than an early state of a later line


def collapse_steps(slides: list[AuthorSlide]) -> list[AuthorSlide]:
    """Mark each step. The last slide of an animation receives the lines that earlier steps showed and then replaced."""
    shown = [slide for slide in slides if slide.role == "content"]
    bags = [Counter(words(" ".join(slide.lines))) for slide in shown]
    changed: dict[int, AuthorSlide] = {}
    first = 0
    for at, slide in enumerate(shown):
        if at + 1 < len(shown) and _is_step(slide, bags[at], shown[at + 1], bags[at + 1]):
            changed[slide.number] = replace(slide, role="step")
        else:
            changed[slide.number] = _merged(slide, shown[first:at])
            first = at + 1
    return _without_repeats([changed.get(slide.number, slide) for slide in slides])


def _is_step(slide: AuthorSlide, bag: Counter[str], following: AuthorSlide, next_bag: Counter[str]) -> bool:
    shared, size = (bag & next_bag).total(), bag.total()
    if slide.title == following.title and (slide.title or (size and next_bag)):
        return shared >= SHARED_UNDER_ONE_TITLE * min(size, next_bag.total())
    untitled = not (slide.title and following.title)
    return untitled and size >= FEWEST_WORDS and shared >= SHARED_UNDER_NEW_TITLE * size


def _merged(last: AuthorSlide, steps: list[AuthorSlide]) -> AuthorSlide:
    if not steps:
        return last
    lines, seen = list(last.lines), set(words(" ".join((last.title, *last.lines))))
    for line in dict.fromkeys(line for step in reversed(steps) for line in (step.title, *step.lines)):
        own = set(words(line))
        if len(own - seen) > NEW_WORDS * len(own):
            lines.append(line)
            seen |= own
    return replace(last, lines=tuple(lines))


def _without_repeats(slides: list[AuthorSlide]) -> list[AuthorSlide]:
    """An outline that returns before each part counts once."""
    last = {(slide.title, slide.lines): slide.number for slide in slides if slide.role == "content"}
    return [
        replace(slide, role="step")
        if slide.role == "content" and slide.lines and last[slide.title, slide.lines] != slide.number
        else slide
        for slide in slides
    ]
