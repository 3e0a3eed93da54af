"""Keep the running text among a section's rows: no footnotes, side boxes, stray cells, listings or formulas."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from slidesite.readers.pdf.layout.body import Body, same_size
from slidesite.readers.pdf.layout.rows import TOP, Row
from slidesite.readers.pdf.page import Font
from slidesite.readers.pdf.structure.labels import ends_sentence
from slidesite.text.scripts import RAISED

BLOCK_GAP = 1.3  # times the pitch
CELL_GAP = 4  # ems; no word space is as wide
BODY_SHARE = 0.2  # with less of its text in the body's type, a section has a type of its own, as methods may
WORDS = re.compile(r"[^\W\d_]{3,}|[\u3040-\u9fff]")
FOOTNOTE = re.compile(rf"[{RAISED}]+ ?[A-Z][a-z ]|[{RAISED}]+ ?http|[*∗†‡§⋆] ?[A-Z]")
IMPRINT = re.compile(
    r"(?i)©|\(c\) (?:19|20)\d\d|copyright (?:\(c\)|c?\W*(?:19|20)\d\d|(?:is )?held|to this)|permission to make digital"
    r"|all rights reserved|creative ?commons|corresponding author|correspondence(?: to\b.*@|:| should)"
    r"|e-?mail(?: address\w*)?:|^(?:manuscript )?received:? .{0,12}\d{4}|^doi:|\bis[sb]n:? ?\d|licensed use limited"
    r"|^(?:appearing in )?proceedings of|^acm reference format|^ccs concepts"
    r"|^(?:key ?words|index terms|general terms|categories and subject)\b"
)
LEADERS = re.compile(r"(?:\. ?){5}")


def blocks_of(rows: Sequence[Row], body: Body) -> Iterator[list[Row]]:
    """Runs of rows in one size with no extra space between them."""
    block: list[Row] = []
    for row in rows:
        if block and (
            row.step > BLOCK_GAP * max(body.pitch, row.line.size * 1.15)
            or not same_size(row.line.size, block[-1].line.size)
        ):
            yield block
            block = []
        block.append(row)
    if block:
        yield block


def prose_of(rows: Sequence[Row], body: Body) -> list[Row]:
    size, font = _section_type(rows, body)
    kept: list[Row] = []
    cut = False
    for block in blocks_of(rows, body):
        if not _is_in_type(block, size, font, body) or _is_imprint(block):
            cut = cut or any(row.after_formula for row in block)
            continue
        for row in block:
            if _is_display(row, kept[-1] if kept and not cut else None, body):
                cut = cut or row.step != TOP
            else:
                row.after_formula |= cut
                kept.append(row)
                cut = False
    return kept


def _section_type(rows: Sequence[Row], body: Body) -> tuple[float, Font]:
    weights: Counter[tuple[float, Font]] = Counter()
    for row in rows:
        weights[row.line.size, row.line.font] += len(row.text)
    usual = sum(count for (size, font), count in weights.items() if same_size(size, body.size) and font == body.font)
    if not weights or usual >= BODY_SHARE * weights.total():
        return body.size, body.font
    return weights.most_common(1)[0][0]


def _is_in_type(block: list[Row], size: float, font: Font, body: Body) -> bool:
    first = block[0]
    if not (same_size(first.line.size, size) or same_size(first.line.size, body.size)):
        return _is_inset(block, size)
    marked = FOOTNOTE.match(first.text) and first.line.spans[0].size < 0.9 * size
    if marked and 1.5 * body.pitch < first.step < TOP:
        return False
    fonts = {span.font for row in block[:4] for span in row.line.spans}
    if font in fonts or body.font in fonts or first.line.font.italic:
        return True
    return len(block) > 1 and _family(first.line.font) == _family(font)


def _is_inset(block: list[Row], size: float) -> bool:
    """A list or a quotation a little smaller than the text around it."""
    first = block[0]
    return 0.86 * size < first.line.size < 1.12 * size and first.text[0] in "•◦▪●–“"


def _family(font: Font) -> str:
    return re.split(r"[-,+]", font.name)[0][:5].lower()


def _is_imprint(block: list[Row]) -> bool:
    """Publishers' notices in the body's type."""
    return len(block) <= 8 and block[0].page <= 2 and any(IMPRINT.search(row.text) for row in block[:2])


def _is_display(row: Row, before: Row | None, body: Body) -> bool:
    """A formula, a line of code or a table's row that no figure has claimed."""
    line = row.line
    if len(row.pieces) == 1 and row.slack < 2 and row.indent < 3 and not line.font.mono:
        return bool(LEADERS.search(row.text[-30:]))
    if any(right.x0 - left.x1 > CELL_GAP * line.size for left, right in pairwise(row.pieces)):
        return len(row.pieces) > 2 or not all(WORDS.search(piece.text) for piece in row.pieces)
    if before and _runs_on(before, row, body):
        return False
    if line.font.mono and not body.font.mono:
        return sum(len(span.text) for span in line.spans if not span.font.mono) < 0.3 * len(row.text)
    worded = sum(map(len, WORDS.findall(row.text)))
    return worded < 3 or (worded < 0.45 * len(row.text) and row.indent > 2) or bool(LEADERS.search(row.text))


def _runs_on(above: Row, row: Row, body: Body) -> bool:
    """Whether a row is where an unfinished sentence would go on."""
    in_line = row.indent < 1 or row.line.x0 < above.line.x0 + 2 * row.line.size
    next_down = row.step < BLOCK_GAP * body.pitch or row.step == TOP
    return above.slack < 4 and in_line and next_down and not ends_sentence(above.text)
