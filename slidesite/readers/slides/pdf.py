"""The text of PDF slides. Place and size tell the title, and the footers and navigation bars that are left out."""

from __future__ import annotations

from collections import Counter

from slidesite.model.comparison import AuthorSlide
from slidesite.readers.pdf.page import SLANTED, Line, Page
from slidesite.readers.pdf.pdfium import open_pdf, read_page
from slidesite.readers.slides.roles import BULLET, DIGITS, FEWEST_FOOTERS, clean_line

MARGIN = 0.12  # of the height, at the top and at the foot
TITLE_BAND = 0.25  # of the height, from the top
SMALL = 0.034  # of the height: 9 pt on Beamer's page, 18 pt on PowerPoint's
STRIP_SHARE = 0.5  # of the pages, which a footer's or navigation bar's row must be filled on
SAME_SIZE = 0.06
LEADING = 1.45  # ems between the baselines of one wrapped line
SECOND_SCREEN = 2.5  # width over height, of a page that has Beamer's speaker notes in its right half
SPARSE_LINES = 4  # a slide with no more may have its title anywhere

Row = tuple[int, int]  # baseline and size, in whole points


def pdf_slides(data: bytes) -> list[AuthorSlide]:
    with open_pdf(data) as pdf:
        pages = [read_page(pdf, number, graphics=False) for number in range(1, len(pdf) + 1)]
    for page in pages:
        right = page.width / 2 if page.width > SECOND_SCREEN * page.height else page.width
        page.lines = [line for line in page.lines if line.rotation != SLANTED and line.x0 < right]
    strips = _strips(pages)
    return [
        _slide(page, [line for line in page.lines if not (_marginal(line, page) and _row(line) in strips)])
        for page in pages
    ]


def _row(line: Line) -> Row:
    return round(line.baseline), round(line.size)


def _marginal(line: Line, page: Page) -> bool:
    outer = line.y1 < MARGIN * page.height or line.y0 > (1 - MARGIN) * page.height
    return outer and line.size < SMALL * page.height


def _strips(pages: list[Page]) -> set[Row]:
    """Rows of small type in the margins that most pages fill, with fewer different texts than there are pages.

    That holds for a footer, a page number and the name of the current section, but not for footnotes or titles.
    """
    filled: Counter[Row] = Counter()
    texts: dict[Row, set[str]] = {}
    for page in pages:
        rows: dict[Row, str] = {}
        for line in page.lines:
            if _marginal(line, page):
                rows[_row(line)] = rows.get(_row(line), "") + DIGITS.sub("", line.text)
        filled.update(rows.keys())
        for row, text in rows.items():
            texts.setdefault(row, set()).add(text)
    least = max(FEWEST_FOOTERS - 1, STRIP_SHARE * len(pages))
    return {row for row, count in filled.items() if count >= least and 2 * len(texts[row]) <= count}


def _slide(page: Page, lines: list[Line]) -> AuthorSlide:
    title = _title(page, [line for line in lines if not line.rotation and any(map(str.isalpha, line.text))])
    if title:  # what stands above it in smaller type is navigation
        top = title[0]
        lines = [line for line in lines if not (line.y1 <= top.y0 and _marginal(line, page))]
    body = [line for line in lines if line not in title]
    return AuthorSlide(page.number, " ".join(line.text for line in title), tuple(_unwrapped(body)))


def _title(page: Page, lines: list[Line]) -> list[Line]:
    """The largest type near the top, with the lines that continue it."""
    anywhere = page.number == 1 or len(lines) <= SPARSE_LINES
    candidates = [line for line in lines if line.y0 < TITLE_BAND * page.height and len(clean_line(line.text)) > 1]
    if page.number == 1 or (anywhere and not candidates):
        candidates = lines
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
