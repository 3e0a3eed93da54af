"""The text of PDF slides. Place and size tell the title, and the footers and navigation bars that are left out."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from slidesite.model.comparison import AuthorSlide
from slidesite.readers.pdf.page import Line, Page
from slidesite.readers.pdf.pdfium import open_pdf, read_page
from slidesite.readers.slides.roles import BULLET, DIGITS, FEWEST_FOOTERS, check_not_draft
from slidesite.readers.slides.shown import shown_pages

MARGIN = 0.12  # of the height, at the top and at the foot
TITLE_BAND = 0.25  # of the height, from the top
SMALL = 0.034  # of the height: 9 pt on Beamer's page, 18 pt on PowerPoint's
STRIP_SHARE = 0.5  # of the pages, which a footer's or navigation bar's row must be filled on
SAME_SIZE = 0.06
LEADING = 1.45  # ems between the baselines of one wrapped line
SPARSE_LINES = 4  # a slide with no more may have its title anywhere

Row = tuple[int, int]  # baseline and size, in whole points


class Frame(NamedTuple):
    """The height of the page that the slides take up: all of it, unless they are printed small on larger paper."""

    top: float
    height: float

    def marginal(self, line: Line) -> bool:
        outer = line.y1 - self.top < MARGIN * self.height or line.y0 - self.top > (1 - MARGIN) * self.height
        return outer and line.size < SMALL * self.height


def pdf_slides(data: bytes) -> list[AuthorSlide]:
    with open_pdf(data) as pdf:
        upright = (height > width for width, height in map(pdf.get_page_size, range(len(pdf))))
        shown = shown_pages([read_page(pdf, number, graphics=tall) for number, tall in enumerate(upright, 1)])
    pages = [page for page, _ in shown]
    check_not_draft(" ".join(line.text for page in pages[:1] for line in page.lines))
    frames = _frames(pages)
    strips = _strips(
        [[line for line in page.lines if frames[page.height].marginal(line)] for page in pages if page.lines]
    )
    return [
        AuthorSlide(page.number, "", role="hidden")
        if has_notes and not page.lines
        else replace(_slide(page, frames[page.height], strips), has_notes=has_notes)
        for page, has_notes in shown
    ]


def _frames(pages: list[Page]) -> dict[float, Frame]:
    """By the page's height, since one file may mix sizes."""
    top = min((line.y0 for page in pages for line in page.lines), default=0)
    bottom = max((line.y1 for page in pages for line in page.lines), default=0)
    return {
        height: Frame(top, bottom - top) if top > TITLE_BAND * height else Frame(0, height)
        for height in {page.height for page in pages}
    }


def _row(line: Line) -> Row:
    return round(line.baseline), round(line.size)


def _strips(margins: list[list[Line]]) -> set[Row]:
    """Rows of small type in the margins that most pages fill, with fewer different texts than there are pages.

    That holds for a footer, a page number and the name of the current section, but not for footnotes or titles.
    """
    filled: Counter[Row] = Counter()
    texts: dict[Row, set[str]] = {}
    for lines in margins:
        rows: dict[Row, str] = {}
        for line in lines:
            rows[_row(line)] = rows.get(_row(line), "") + DIGITS.sub("", line.text)
        filled.update(rows.keys())
        for row, text in rows.items():
            texts.setdefault(row, set()).add(text)
    least = max(FEWEST_FOOTERS - 1, STRIP_SHARE * len(margins))
    return {row for row, count in filled.items() if count >= least and 2 * len(texts[row]) <= count}


def _slide(page: Page, frame: Frame, strips: set[Row]) -> AuthorSlide:
    lines = [line for line in page.lines if not (_row(line) in strips and frame.marginal(line))]
    worded = [line for line in lines if not line.rotation and any(map(str.isalpha, line.text))]
    title = _title(worded, frame, cover=page.number == 1)
    if title:  # what stands above it in small type is navigation
        lines = [line for line in lines if not (line.y1 <= title[0].y0 and frame.marginal(line))]
    body = [line for line in lines if line not in title]
    return AuthorSlide(page.number, " ".join(line.text for line in title), tuple(_unwrapped(body)))


def _title(lines: list[Line], frame: Frame, cover: bool) -> list[Line]:
    """The largest type near the top, with the lines that continue it."""
    high = [line for line in lines if line.y0 - frame.top < TITLE_BAND * frame.height and len(line.text.strip()) > 1]
    # A divider has its title in the middle, perhaps under a navigation bar.
    bare = len(lines) <= SPARSE_LINES and all(map(frame.marginal, high))
    candidates = lines if cover or bare else high
    if not candidates:
        return []
    largest = max(line.size for line in candidates)
    alike = sorted((line for line in lines if abs(line.size / largest - 1) < SAME_SIZE), key=_reading_order)
    title = alike[:1]
    for line in alike[1:]:
        if line.baseline - title[-1].baseline > LEADING * largest or BULLET.match(line.text) or len(title) > 3:
            break
        title.append(line)
    return title


def _reading_order(line: Line) -> tuple[int, float]:
    return round(line.baseline), line.x0


def _unwrapped(lines: list[Line]) -> list[str]:
    """One text for each bullet or table row."""
    texts: list[str] = []
    for before, line in zip([None, *lines], lines, strict=False):
        if before and _continues(before, line):
            hyphenated = before.text[-2:-1].islower() and before.text.endswith("-") and line.text[0].islower()
            texts[-1] = texts[-1][:-1] + line.text if hyphenated else f"{texts[-1]} {line.text}"
        else:
            texts.append(line.text)
    return texts


def _continues(before: Line, line: Line) -> bool:
    drop = (line.baseline - before.baseline) / line.size
    if abs(drop) < 0.3:
        return line.x0 > before.x0 and not BULLET.match(line.text)
    under = 0 < drop < LEADING and line.x0 < before.x1 and line.x1 > before.x0
    same_size = abs(line.size / before.size - 1) < SAME_SIZE
    return under and same_size and line.text[:1].islower() and line.text[1:2] != " " and " " in before.text
