"""Spell out a recurring acronym beneath its first bullet, if the talk has not done so and the slide has room."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from slidesite import room
from slidesite.model.deck import Bullet, Slide, Source
from slidesite.model.paper import Paper
from slidesite.selection.talk.asides import ACRONYM
from slidesite.selection.talk.rules import MOST_SLIDE_WORDS

SHRINKS_TO = 0.9  # of a visual's size, at most, to make room
_WORD = re.compile(r"[^\W_]+")
_SMALL_WORDS = frozenset("of the and for in to on a with".split())


def with_definitions(paper: Paper, slides: Sequence[Slide], spare_words: int) -> Iterator[Slide]:
    whole = " ".join(line for slide in slides for line in slide.lines)
    unknown = {name: line for name, line in _definitions(paper).items() if whole.count(name) > 1}
    for slide in slides:
        shown = " ".join(slide.lines).lower()
        unknown = {name: line for name, line in unknown.items() if line.text.partition(" (")[0].lower() not in shown}
        levels = [*(bullet.level for bullet in slide.bullets), 0]  # beside other lines it would read as one of a list
        plain = [(at, bullet.text) for at, bullet in enumerate(slide.bullets) if not levels[at] + levels[at + 1]]
        uses = ((at, name) for at, text in plain for name in unknown if _uses(text, name))
        if use := next(uses, None):
            line = unknown[use[1]]
            longer, words = _with_line(slide, use[0], line), len(line.text.split())
            if words <= spare_words and _has_room(slide, longer):
                slide, spare_words = longer, spare_words - words
                del unknown[use[1]]
        yield slide


def _uses(text: str, name: str) -> bool:
    return name in text and re.search(rf"(?<!\w){re.escape(name)}s?(?!\w)", text) is not None


def _definitions(paper: Paper) -> dict[str, Bullet]:
    found: dict[str, Bullet] = {}
    for index, sentence in enumerate(paper.sentences):
        for match in ACRONYM.finditer(sentence.text) if "(" in sentence.text and not sentence.doubtful else ():
            name = match[1].removesuffix("s")
            full = "" if name in found else _long_form(name, sentence.text[: match.start()].rstrip())
            if full and full.lower() not in paper.title.lower():
                found[name] = Bullet(f"{full} ({match[1]})", 1, Source.of(paper, index))
    return found


def _long_form(name: str, before: str) -> str:
    """The last words before the bracket whose initials are the acronym's capitals; "" if there are none."""
    letters = "".join(filter(str.isupper, name)).lower()
    words = list(_WORD.finditer(before))[-2 * len(letters) :]
    for start in reversed(range(len(words))):
        run = [word[0].lower() for word in words[start:]]
        initials = ("".join(word[0] for word in run if word not in skip) for skip in ((), _SMALL_WORDS))
        full = before[words[start].start() :]
        if letters in initials and re.fullmatch(r"[\w -]+", full) and len(run) > 1 and len(name) > 2:
            return full
    return ""


def _with_line(slide: Slide, at: int, line: Bullet) -> Slide:
    return replace(slide, bullets=(*slide.bullets[: at + 1], line, *slide.bullets[at + 1 :]))


def _has_room(slide: Slide, longer: Slide) -> bool:
    before, after = room.arrange(slide), room.arrange(longer)
    keeps_size = all(new >= SHRINKS_TO * old for old, new in zip(before.scales, after.scales, strict=True))
    return after.fits and keeps_size and len(" ".join(longer.lines).split()) <= MOST_SLIDE_WORDS
