"""Keep of a slide PDF only the text that the audience reads: no speaker notes, watermarks or hidden source."""

from __future__ import annotations

import re
from collections import Counter

from slidesite.model.paper import Box
from slidesite.readers.pdf.page import SLANTED, Page

SECOND_SCREEN = 2.5  # width over height, of a page that has Beamer's speaker notes in its right half
INVISIBLE = 0.005  # of the height: equation editors hide their source in type this small
SYMBOL_FONT = re.compile(r"(?i)dings|dingbat|msam|marvo|awesome")  # their bullets come out as letters
NOTE_PAGE_DATE = re.compile(r"\d{4}-\d\d-\d\d")  # Beamer sets it sideways at the head of a page of notes
SLIDE_SHAPES = (1.25, 1.85)  # width over height, from 4:3 to 16:9
SLIDE_WIDTH = 0.5  # of an upright page, at the least
SLIDE_FOOT = 0.6  # of its height: a notes page has its slide above this, and a handout has another below


def shown_pages(pages: list[Page]) -> list[tuple[Page, bool]]:
    """Each page, and whether it had notes. Upright pages must come with their graphics, which tell notes pages."""
    frames = Counter(frame for page in pages if (frame := _notes_frame(page)))
    repeated = next(
        (frame for frame, count in frames.items() if 2 * count >= sum(p.height > p.width for p in pages)), None
    )
    return [_shown(page, repeated if page.height > page.width else None) for page in pages]


def _notes_frame(page: Page) -> Box | None:
    """The outline of the slide on a page that has the speaker's notes beneath it."""
    boxes = [
        (round(x0), round(y0), round(x1), round(y1))
        for (x0, y0, x1, y1), _ in page.graphics
        if x1 - x0 > SLIDE_WIDTH * page.width and SLIDE_SHAPES[0] * (y1 - y0) < x1 - x0 < SLIDE_SHAPES[1] * (y1 - y0)
    ]
    if not boxes or max(box[3] for box in boxes) > SLIDE_FOOT * page.height:
        return None
    return max(boxes, key=lambda box: box[2] - box[0])


def _shown(page: Page, frame: Box | None) -> tuple[Page, bool]:
    right = page.width / 2 if page.width > SECOND_SCREEN * page.height else page.width
    if any(line.rotation and line.x0 < right and NOTE_PAGE_DATE.fullmatch(line.text.strip()) for line in page.lines):
        return Page(page.number, page.width, page.height, []), True
    _, top, _, bottom = frame or (0, 0, 0, page.height)
    lines = [
        line
        for line in page.lines
        if line.rotation != SLANTED and line.size > INVISIBLE * page.height and line.text.strip()
        if line.x0 < right and line.y1 > top and line.y0 < bottom
    ]
    for line in lines:
        if len(line.spans[0].text.strip()) == 1 and SYMBOL_FONT.search(line.spans[0].font.name):
            line.text = "•" + line.text.lstrip("^_")[1:]
    return Page(page.number, page.width, page.height, lines), right < page.width or frame is not None
