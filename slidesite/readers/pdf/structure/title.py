"""Find a paper's title on its first page, and the cover sheets that repositories put before that page."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from slidesite.readers.pdf.layout.body import Body, same_size
from slidesite.readers.pdf.layout.level import side_by_side
from slidesite.readers.pdf.page import Line, Page, letters
from slidesite.readers.pdf.structure.names import names_in
from slidesite.readers.pdf.vocabulary import Vocabulary
from slidesite.text.scripts import RAISED

MOST_LINES = 6
MOST_COVERS = 3
KIND = re.compile(
    r"(?i)^(?:(?:original|research|review|regular|short|brief|full|case|technical|invited|open|rapid|clinical|special)[ -]?"
    r"(?:length |research )?(?:article|paper|report|communication|access|research|note|study|issue|review)s?\W*)+$"
    r"|^(?:article|review|research|letters?|abstract|contents|introduction|editorial|report|preprint|thesis|thèse)$"
)
BANNER = re.compile(
    KIND.pattern
    + r"|\bjournal\b|^proceedings|\btransactions on|\bvol(?:ume|\.) ?\d|www\.|https?:|\bissn\b|\bdoi\b|arxiv:|@|©"
    r"|^universit|^\W*\d+\.? ?introduction|(?:conference|symposium|workshop) on"
)
COVER = re.compile(
    r"(?i)to cite this (?:version|article)|citation for (?:the )?published|this (?:provisional pdf|is (?:a|an|the) (?:pdf file"
    r"|author|accepted|peer.reviewed|post-?print))|see discussions, stats|open access archive|terms (?:and|&) conditions of use"
    r"|downloaded from|recommended citation|take.?down policy|your use of the \w+ archive|general rights"
)
OPENING = re.compile(r"(?i)\W*(?:\d\W*|I\. ?)?(?:abstract|introduction)\b")
NOTE_MARK = re.compile(rf"(?:[ *∗⋆†‡§¶☆★✩\ufffd]|\^\W|\^\(\W+\)|(?<=[a-z]{{3}})[{RAISED},]+)+$")


class Title(NamedTuple):
    text: str
    lines: list[Line]
    page: Page
    score: float


def find_title(pages: Sequence[Page], stated: str, body: Body, vocabulary: Vocabulary) -> tuple[Title | None, int]:
    """The title, and how many cover sheets come before the paper. `stated` is the title in the file's metadata."""
    start = next((index for index, page in enumerate(pages) if page.lines), 0)
    title = _title_on(pages[start], stated, body, vocabulary)
    covers = start
    for index in range(start + 1, min(start + MOST_COVERS, len(pages))):
        before = pages[index - 1]
        worded = any(COVER.search(line.text) for line in before.lines)
        opens = any(OPENING.match(line.text) for line in before.lines)
        if sum(len(line.text) for line in before.lines) > (3500 if worded else 2200):
            break
        later = _title_on(pages[index], title.text if title else stated, body, vocabulary)
        again = title and later and _alike(later.text, title.text) and later.lines[0].size > 1.1 * body.size
        if not (again or (worded and not opens) or not title):
            break
        covers = index
        if (
            again
            or not title
            or (
                later
                and later.score > title.score
                and letters(title.text) not in letters("".join(line.text for line in pages[index].lines))
            )
        ):
            title = later
    return title, covers


def _alike(one: str, other: str) -> bool:
    short, long = sorted((letters(one), letters(other)), key=len)
    return len(short) > 10 and short in long and len(short) > 0.6 * len(long)


def _title_on(page: Page, stated: str, body: Body, vocabulary: Vocabulary) -> Title | None:
    lines = side_by_side([line for line in page.lines if not line.rotation], 1.6)
    titles = []
    for group in _groups([line for line in lines if line.y0 < 0.7 * page.height], body):
        if len(group) <= MOST_LINES:
            text = NOTE_MARK.sub("", vocabulary.join(NOTE_MARK.sub("", line.text) for line in group))
            if len(letters(text)) >= 3:
                titles.append(Title(text, group, page, _score(text, group, lines, stated, page, body, vocabulary)))
    best = max(titles, key=lambda title: title.score, default=None)
    return best and _with_subtitle(best, titles, stated, vocabulary)


def _size(line: Line) -> float:
    """Small capitals count at full size."""
    return max(span.size for span in line.spans) if line.text.isupper() else line.size


def _groups(lines: list[Line], body: Body) -> list[list[Line]]:
    """Lines in one size and weight, each close under the last, that may stand out from the body."""
    groups: list[list[Line]] = []
    for line in lines:
        size = _size(line)
        plain = size < 1.08 * body.size and line.font == body.font and not line.text.isupper()
        if size < 0.95 * body.size or (plain and len(groups) > 3):
            continue
        group = next((group for group in reversed(groups[-4:]) if _continues(line, group, body)), None)
        if group:
            group.append(line)
        else:
            groups.append([line])
    return groups


def _continues(line: Line, group: list[Line], body: Body) -> bool:
    last, size = group[-1], _size(group[0])
    small_capitals = (
        line.text.isupper() and any(same_size(_size(line), span.size) for span in last.spans) and last.text.isupper()
    )
    if not (same_size(_size(line), size) or small_capitals) or KIND.match(last.text):
        return False
    if (
        line.font.bold != last.font.bold
        and not {span.font for span in line.spans} & {span.font for span in last.spans}
        and not (line.font.math or line.font.mono or last.font.mono)
    ):
        return False
    step = line.baseline - last.baseline
    return 0.5 * size < step < max(2.05 * size, 1.1 * body.pitch) and line.x0 < last.x1 and last.x0 < line.x1


def _score(
    text: str, group: list[Line], lines: list[Line], stated: str, page: Page, body: Body, vocabulary: Vocabulary
) -> float:
    words = len(text.split()) if text.isascii() else max(len(text.split()), len(text) // 4)
    score = min(_size(group[0]) / body.size, 2.2) + 0.15 * group[0].font.bold - 0.6 * group[0].y0 / page.height
    score -= {1: 1.0, 2: 0.6, 3: 0.3}.get(words, 0) + (words > 40)
    score -= 1.2 * bool(BANNER.search(text))
    score += 1.0 * (_alike(text, stated) and not BANNER.search(text))
    below = [line for line in lines if 0 < line.y0 - group[-1].y0 < 7 * group[-1].size][:4]
    score += 0.4 * any(names_in(line, vocabulary) for line in below)
    # A title's words recur in the paper; a journal's name and the authors' do not.
    long_words = re.findall(r"[^\W\d_]{4,}", text)
    score += 0.6 * sum(map(vocabulary.is_common, long_words)) / max(len(long_words), 1)
    return score


def _with_subtitle(title: Title, others: list[Title], stated: str, vocabulary: Vocabulary) -> Title:
    last = title.lines[-1]
    for other in others:
        if 0 < other.lines[0].baseline - last.baseline < 2.4 * last.size and not names_in(other.lines[0], vocabulary):
            whole = letters(title.text + other.text)
            if whole == letters(stated) or (
                title.text.endswith((":", "–", "—")) and other.lines[0].size > 0.6 * last.size
            ):
                between = (
                    " " if not title.text[-1].isalnum() or other.text[0] in "(–-" or other.text[0].islower() else ": "
                )
                return title._replace(text=title.text + between + other.text, lines=title.lines + other.lines)
    return title
