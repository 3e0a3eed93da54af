"""Remove what is printed on the pages but is no part of the paper: running heads, line numbers and watermarks."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from slidesite.readers.pdf.layout.body import FULL_LINE, LARGER, Body, same_size
from slidesite.readers.pdf.page import SLANTED, Line, Page

MARGIN = 0.16  # of the page's height: where heads and feet may lie
EDGE = 0.08  # where they lie if they do not recur
SIDE_MARGIN = 0.09  # of its width
DRIFT = 2.5  # points by which a running head moves from page to page
WATERMARK_SIZE = 2.2  # times the body's
WATERMARK_HEIGHT = 0.12  # of the page's; a slanted label in a figure is lower
LEAST_LINE_NUMBERS = 5

NOT_LETTERS = re.compile(r"[\W\d_]+")
PAGE_NUMBER = re.compile(r"(?i)^\W*(page )?(\d{1,5}|[ivx]{1,5})( ?(of|/|:) ?\d+)?\W*$")
CAPTION = re.compile(r"(?i)(fig(ure)?|table|algorithm|chapter)\b\W*\d")


def remove_furniture(pages: Sequence[Page], body: Body) -> None:
    unwanted = set(_watermarks(pages, body))
    numbers = [set(_line_numbers(page)) for page in pages]
    if sum(map(bool, numbers)) >= len(pages) / 3:  # on a page or two, they number a listing or a table
        unwanted.update(*numbers)
    _remove(pages, unwanted)
    _remove(pages, set(_running_heads(pages, body)))


def _remove(pages: Sequence[Page], unwanted: set[Line]) -> None:
    for page in pages:
        page.lines = [line for line in page.lines if line not in unwanted]


def _watermarks(pages: Sequence[Page], body: Body) -> Iterator[Line]:
    """Large or diagonal words over the text, and stamps along the side edges."""
    large: dict[tuple[str, int], list[Line]] = defaultdict(list)
    for page in pages:
        for line in page.lines:
            if line.rotation == SLANTED and line.y1 - line.y0 > WATERMARK_HEIGHT * page.height:
                yield line
            elif line.rotation and min(line.x1, page.width - line.x0) < SIDE_MARGIN * page.width:
                if not CAPTION.match(line.text):
                    yield line
            elif line.size > WATERMARK_SIZE * body.size and len(line.text) > 3:
                large[line.text, round(line.y0)].append(line)
    for lines in large.values():
        if len(lines) > max(1, len(pages) / 2):
            yield from lines


def _line_numbers(page: Page) -> Iterator[Line]:
    """Numbers that count up evenly, one under another, with no text or only other text further out."""
    numbers = [line for line in page.lines if len(line.text) <= 5 and line.text.isdecimal()]
    if len(numbers) < LEAST_LINE_NUMBERS:
        return
    numbers.sort(key=lambda line: line.x1)
    stacks = [[numbers[0]]]
    for before, line in pairwise(numbers):
        if line.x1 - before.x1 > line.size:
            stacks.append([])
        stacks[-1].append(line)
    for stack in stacks:
        stack.sort(key=lambda line: line.y0)
        steps = [int(below.text) - int(above.text) for above, below in pairwise(stack)]
        even = max(steps.count(1), steps.count(5))
        tall = stack[-1].y1 - stack[0].y0 > 0.3 * page.height
        if even >= max(LEAST_LINE_NUMBERS - 1, 0.7 * len(steps)) and tall:
            yield from stack


def _running_heads(pages: Sequence[Page], body: Body) -> Iterator[Line]:
    """Lines near the top or bottom whose words recur at the same height, with what shares their baseline."""
    outer = [{line: _wording(line, page) for line in _outer_lines(page)} for page in pages]
    seen: dict[str, list[tuple[float, int]]] = defaultdict(list)
    for page, lines in zip(pages, outer, strict=True):
        for line, wording in lines.items():
            seen[wording].append((line.baseline, page.number))
    repeated = [
        [line for line, wording in lines.items() if _recurs(line, wording, page, seen[wording], len(pages), body)]
        for page, lines in zip(pages, outer, strict=True)
    ]
    everywhere = {key for key, places in seen.items() if len({page for _, page in places}) > 0.8 * len(pages)}
    lone = [[line for line in lines if _is_lone(line, page, body)] for page, lines in zip(pages, outer, strict=True)]
    top, bottom = _type_area(pages, [one + other for one, other in zip(repeated, lone, strict=True)], body)
    # In a short paper, a head may be on one page only.
    yield from (
        line for lines in lone for line in lines if line.y1 < top - body.size or line.y0 > bottom + 3 * body.pitch
    )
    for page, lines, found in zip(pages, outer, repeated, strict=True):
        # Like tables at the top of several pages repeat their header too, but inside the type area.
        heads = [line for line in found if not top < line.baseline < bottom or lines[line] in everywhere]
        yield from heads
        beside = (line for line in lines for head in heads if abs(line.baseline - head.baseline) < DRIFT)
        yield from (line for line in beside if line not in heads and _stands_clear(line, page, body))


def _is_lone(line: Line, page: Page, body: Body) -> bool:
    at_edge = min(line.y1, page.height - line.y0) < EDGE * page.height
    return (
        at_edge and line.size < LARGER * body.size and not CAPTION.match(line.text) and _stands_clear(line, page, body)
    )


def _type_area(pages: Sequence[Page], repeated: list[list[Line]], body: Body) -> tuple[float, float]:
    """The heights between which most pages have running text."""
    tops, bottoms = [], []
    for page, heads in zip(pages, repeated, strict=True):
        text = [
            line for line in page.lines if line.font == body.font and len(line.text) > FULL_LINE and not line.rotation
        ]
        heights = {round(head.baseline) for head in heads}
        if text := [line for line in text if round(line.baseline) not in heights]:
            tops.append(min([line.y0 for line in text]))
            bottoms.append(max([line.y1 for line in text]))
    return (sorted(tops)[len(tops) // 3], sorted(bottoms)[len(tops) // 2]) if tops else (0, 0)


def _outer_lines(page: Page) -> list[Line]:
    top, bottom = MARGIN * page.height, (1 - MARGIN) * page.height
    level = [line for line in page.lines if not line.rotation]
    if not level:
        return []
    first, last = min([line.y0 for line in level]), max([line.y1 for line in level])
    return [
        line
        for line in level
        if (line.y0 < first + 3.5 * line.size and line.y1 < top)
        or (line.y1 > last - 3.5 * line.size and line.y0 > bottom)
        or line.y0 == first
        or line.y1 == last
    ]


def _wording(line: Line, page: Page) -> str:
    """What stays the same from page to page: a head's letters, or how far a number is from the page's own."""
    if number := PAGE_NUMBER.match(line.text):
        return f"#{int(number[2]) - page.number}" if number[2].isdecimal() else "#"
    return NOT_LETTERS.sub("", line.text)


def _recurs(line: Line, wording: str, page: Page, places: list[tuple[float, int]], pages: int, body: Body) -> bool:
    if len(places) < min(2, pages) or (len(wording) < 2 and wording != "#"):  # a single letter labels a panel
        return False
    if CAPTION.match(line.text) or (page.number == 1 and line.size > 1.3 * body.size):
        return False
    count = len({number for baseline, number in places[:400] if abs(baseline - line.baseline) < DRIFT})
    if wording[0] == "#":
        return count >= min(3, max(pages - 1, 1)) and _stands_clear(line, page, body)
    if count >= max(3, 0.3 * pages):
        return True
    return count >= 2 and len(wording) > 3 and _stands_clear(line, page, body)


def _stands_clear(line: Line, page: Page, body: Body) -> bool:
    """Whether a line is the outermost on its side, with more than a line's space between it and the text."""
    inward = 1 if line.y0 < page.height / 2 else -1
    for other in page.lines:
        distance = (other.baseline - line.baseline) * inward
        if other.rotation or abs(distance) < DRIFT or not same_size(other.size, body.size):
            continue
        if -3 * body.pitch < distance < min(1.25 * body.pitch, 1.7 * body.size) and len(other.text) > 25:
            return False
    return True
