"""Find the title on a page: the most prominent group of lines that reads like one."""

from __future__ import annotations

import re
from typing import NamedTuple

from slidesite.readers.pdf.layout.body import LARGER, Body, same_size
from slidesite.readers.pdf.layout.level import side_by_side
from slidesite.readers.pdf.page import Line, Page, letters
from slidesite.readers.pdf.structure.labels import without_note_mark
from slidesite.readers.pdf.structure.names import names_in
from slidesite.readers.pdf.vocabulary import Vocabulary

MOST_LINES = 6
MOST_WORDS = 40
LOWEST = 0.7  # of the page's height
WORD_GAP = 1.6  # ems; titles are often spaced out
LARGEST_THAT_COUNTS = 2.2  # times the body's size; mastheads are larger still
KIND = re.compile(
    r"(?i)^(?:(?:original|research|review|regular|short|brief|full|case|technical|invited|open|rapid|clinical|special)"
    r"[ -]?(?:length |research )?(?:article|paper|report|communication|access|research|note|study|issue|review)s?\W*)+$"
    r"|^(?:article|review|research|letters?|abstract|contents|introduction|editorial|report|preprint|thesis|thèse)$"
)
MASTHEAD = re.compile(
    r"(?i)\bjournal\b|^proceedings|\btransactions on|\bvol(?:ume|\.) ?\d|www\.|https?:|\bissn\b|\bdoi\b|arxiv:|@|©"
    r"|^universit|^\W*\d+\.? ?introduction|(?:conference|symposium|workshop) on"
)


class Title(NamedTuple):
    text: str
    lines: list[Line]
    page: Page
    score: float = 0


def title_on(page: Page, stated: str, body: Body, vocabulary: Vocabulary) -> Title | None:
    """`stated` is what the title is said to be elsewhere."""
    upper = [line for line in page.lines if not line.rotation and line.y0 < LOWEST * page.height]
    lines = side_by_side(upper, WORD_GAP)
    groups = [group for group in _groups(lines, body) if len(group) <= MOST_LINES]
    titles = [Title(vocabulary.join(without_note_mark(line.text) for line in group), group, page) for group in groups]
    scored = [
        title._replace(score=_prominence(title, body) + _plausibility(title, lines, stated, vocabulary))
        for title in titles
        if len(letters(title.text)) >= 3
    ]
    best = max(scored, key=lambda title: title.score, default=None)
    return best and _with_subtitle(best, scored, stated, vocabulary)


def alike(one: str, other: str) -> bool:
    """Whether two titles are the same, or one is most of the other."""
    short, long = sorted((letters(one), letters(other)), key=len)
    return len(short) > 10 and short in long and len(short) > 0.6 * len(long)


def _size(line: Line) -> float:
    """Small capitals count at full size."""
    return max(span.size for span in line.spans) if line.text.isupper() else line.size


def _groups(lines: list[Line], body: Body) -> list[list[Line]]:
    """Lines in one size and weight, each close under the last, that may stand out from the body."""
    groups: list[list[Line]] = []
    for line in lines:
        size = _size(line)
        plain = size < LARGER * body.size and line.font == body.font and not line.text.isupper()
        if size < 0.95 * body.size or (plain and len(groups) > 3):
            continue
        if group := next((group for group in reversed(groups[-4:]) if _continues(line, group, body)), None):
            group.append(line)
        else:
            groups.append([line])
    return groups


def _continues(line: Line, group: list[Line], body: Body) -> bool:
    last, size = group[-1], _size(group[0])
    small_capitals = (line.text + last.text).isupper() and any(same_size(_size(line), s.size) for s in last.spans)
    if not (same_size(_size(line), size) or small_capitals) or KIND.match(last.text):
        return False
    shares_font = {span.font for span in line.spans} & {span.font for span in last.spans}
    if line.font.bold != last.font.bold and not (shares_font or line.font.math or line.font.mono or last.font.mono):
        return False
    step = line.baseline - last.baseline
    return 0.5 * size < step < max(2.05 * size, 1.1 * body.pitch) and line.x0 < last.x1 and last.x0 < line.x1


def _prominence(title: Title, body: Body) -> float:
    first = title.lines[0]
    return (
        min(_size(first) / body.size, LARGEST_THAT_COUNTS) + 0.15 * first.font.bold - 0.6 * first.y0 / title.page.height
    )


def _plausibility(title: Title, lines: list[Line], stated: str, vocabulary: Vocabulary) -> float:
    text, last = title.text, title.lines[-1]
    words = len(text.split()) if text.isascii() else max(len(text.split()), len(text) // 4)
    score = -{1: 1.0, 2: 0.6, 3: 0.3}.get(words, 0) - (words > MOST_WORDS)
    score += -1.2 if KIND.match(text) or MASTHEAD.search(text) else alike(text, stated)
    below = [line for line in lines if 0 < line.y0 - last.y0 < 7 * last.size][:4]
    score += 0.4 * any(names_in(line, vocabulary) for line in below)
    # A title's words recur in the paper; a journal's name and the authors' do not.
    long_words = re.findall(r"[^\W\d_]{4,}", text)
    return score + 0.6 * sum(map(vocabulary.is_common, long_words)) / max(len(long_words), 1)


def _with_subtitle(title: Title, others: list[Title], stated: str, vocabulary: Vocabulary) -> Title:
    """A subtitle counts where the title calls for it, or the metadata has it."""
    last = title.lines[-1]
    for other in others:
        first = other.lines[0]
        if not 0 < first.baseline - last.baseline < 2.4 * last.size or names_in(first, vocabulary):
            continue
        called_for = title.text.endswith((":", "–", "—")) and first.size > 0.6 * last.size
        if called_for or letters(title.text + other.text) == letters(stated):
            colon = ":" * (title.text[-1].isalnum() and (other.text[0].isupper() or other.text[0].isdigit()))
            return title._replace(text=f"{title.text}{colon} {other.text}", lines=title.lines + other.lines)
    return title
