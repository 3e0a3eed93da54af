"""What every format says and styles alike: the draft notice, speaking time, and runs of styled text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from slidesite.model.deck import DRAFT_NOTICE, Bullet, Deck, Mark

MOST_FIGURES = 3  # where everything stands out, nothing does
_NUMBER = r"\d+(?:[.,]\d+)*"
_FIGURE = re.compile(
    rf"(?<![\w.,–-])[-−+]?{_NUMBER}(?:%?[–-]{_NUMBER})?(?: ?%|×|[xX]\b|-fold\b| (?:times|points|million|billion)\b)"
)


def status(deck: Deck, edited: str = "") -> str:
    """For the foot of each slide. An edited deck is its author's own talk, which only the site marks as `edited`."""
    return edited if deck.edited else "Automatic draft"


def notice(deck: Deck, edited: str = "") -> str:
    """For the title slide. A generated deck bears real people's names, so it says that they did not make it."""
    return edited if deck.edited else DRAFT_NOTICE


def is_numbered(bullet: Bullet) -> bool:
    """Whether it opens with its number in a list, which then takes the place of its marker."""
    return bool(re.match(r"[0-9]{1,3}[.)] ", bullet.text))


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def timings(deck: Deck) -> list[str]:
    """For each slide, the line that opens its notes; "" where no time is planned."""
    lines, elapsed = [], 0
    for slide in deck.slides:
        elapsed += slide.seconds
        lines.append(f"Time {clock(slide.seconds)}, until {clock(elapsed)}" if slide.seconds else "")
    return lines


def emphasis(bullet: Bullet) -> tuple[Mark, ...]:
    """The author's own styles; failing those, its percentages and ratios, which are what an audience takes away."""
    figures = tuple(Mark(*found.span(), "strong") for found in _FIGURE.finditer(bullet.text))
    return bullet.marks or (figures if len(figures) <= MOST_FIGURES else ())


def runs(text: str, marks: Sequence[Mark]) -> list[tuple[str, list[Mark]]]:
    """The text, cut wherever a style starts or ends, with the marks that cover each piece."""
    cuts = sorted({0, len(text), *(mark.start for mark in marks), *(mark.end for mark in marks)})
    return [(text[a:b], [mark for mark in marks if mark.start <= a < mark.end]) for a, b in pairwise(cuts)]
