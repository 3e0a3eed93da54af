"""Follow a caption from its label to its last line, through loose spacing and into a second column."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from slidesite.model.paper import Box
from slidesite.readers.labels import NUMBER, SUPPLEMENT, WORD
from slidesite.readers.pdf.figures.boxes import Item, around, meets
from slidesite.readers.pdf.figures.style import Column, Style
from slidesite.readers.pdf.page import Line

# In ems.
SAME_ROW = 0.45
WORD_GAP = 1.5  # in a loosely justified line
SENTENCE_GAP = 2.2
LABEL_GAP = 4.0  # between "Table 1" and its text
LEADING = 1.62  # at most, unless the body is spaced more widely
LABEL_LEADING = 2.6  # from a label on a line of its own to its text
GUTTER = 3.5
PROTRUSION = 0.25  # of a hyphen into the margin
FIGURE_REACH = 8.0  # from the second column of a caption up to the drawing
_SPACED = re.compile(r"^(?:F ?I ?G ?U ?R ?E|T ?A ?B ?L ?E|F ?I ?G)(?: \d \d\b)?", re.IGNORECASE)
# An arrow may point from a caption to its figure on the facing page; some fonts give it the code of b or c.
LABEL = re.compile(
    rf"(?:[^\w(]|(?-i:[bc](?=Fig)))?\s?(?:(?P<supplement>{SUPPLEMENT})\s)?(?P<word>{WORD})[.:]?\s?(?:[-–]|no\.?)?\s?"
    rf"(?P<open>\()?(?P<number>{NUMBER})"
    r"(?P<letter>(?-i:[a-h])(?=[.:]\s))?(?(open)\))\s?(?P<mark>[.:|—：．]+|[-–](?!\d))?\s*",
    re.IGNORECASE,
)


Row = list[Line]


def row_text(row: Sequence[Line]) -> str:
    return _SPACED.sub(lambda word: word[0].replace(" ", ""), " ".join(line.text for line in row))


def row_from(first: Line, lines: Sequence[Line], columns: Sequence[Column], right: float | None = None) -> Row:
    """A line and the pieces that follow it at no more than a wide space."""
    row = [first]
    level = [x for x in lines if abs(x.baseline - first.baseline) < SAME_ROW * first.size and x.x0 > first.x0]
    level.sort(key=lambda line: line.x0)
    justified = right is not None and any(abs(line.x1 - right) < 1 for line in level)
    for line in level:
        gap = (line.x0 - row[-1].x1) / first.size
        bare = right is None and len(row_text(row)) < 14
        stop = row[-1].text[-1] == "." and line.spans[0].font == row[-1].spans[-1].font and line.text[0].isupper()
        if gap > (LABEL_GAP if bare or justified else SENTENCE_GAP if stop else WORD_GAP) or _is_label(line):
            break
        at_gutter = any(row[-1].x1 < left - 3 < line.x0 < left + 2 * line.size for left, _ in columns[1:])
        if gap > 0.5 and at_gutter and not _reaches_over(first, line, lines):
            break
        # At the caption's margin, the next piece is a neighbour's.
        if right and -PROTRUSION * first.size < row[-1].x1 - right < 1 and gap > 0.5:
            break
        if not bare and gap > 0.5 and abs(line.size - row[-1].size) > 0.15 * first.size:
            break
        row.append(line)
    return row


def _reaches_over(first: Line, piece: Line, lines: Sequence[Line]) -> bool:
    """Whether the row above or below runs unbroken from `first` to `piece`, as in a caption astride the gutter."""
    near = (x for x in lines if SAME_ROW < abs(x.baseline - first.baseline) / first.size < LEADING)
    return any(abs(x.x0 - first.x0) < 1 and x.x1 > piece.x0 for x in near)


def rows_from(
    opening: Row, lines: Sequence[Line], drawn: Sequence[Item], columns: Sequence[Column], style: Style, *, bare: bool
) -> list[Row]:
    """All rows of a caption. It is `bare` if the opening one holds only the label."""
    first = opening[0]
    rules = [item for item in drawn if item.y0 > first.y0 and item.is_rule]
    ordered = sorted((x for x in lines if x.baseline > first.baseline - 2 * first.size), key=lambda x: x.baseline)
    rows = [opening, *_rows_below(opening, ordered, rules, columns, style, bare=bare)]
    depth = len(rows)
    while second := _next_column(rows, ordered, style):
        row = row_from(second, ordered, columns)
        more = [row, *_rows_below(row, ordered, rules, columns, style, bare=False)]
        over = (second.x0, second.y0 - FIGURE_REACH * second.size, second.x1, second.y0)
        if len(more) > depth + 1 or not any(meets(item, over) and not item.is_rule for item in drawn):
            break
        rows += more
    return rows


def _rows_below(
    row: Row, lines: Sequence[Line], rules: Sequence[Item], columns: Sequence[Column], style: Style, *, bare: bool
) -> Iterator[Row]:
    left, right, step = row[0].x0, row[-1].x1, 0.0
    while True:
        last = _longest(row)
        em = last.size
        reach = LABEL_LEADING * em if bare else step + em / 4 if step else max(LEADING * em, _body_step(last, style))
        below = [x for x in lines if 0.7 * em < x.baseline - last.baseline <= reach]
        below = [x for x in below if x.x0 < right + bare * LABEL_GAP * em and x.x1 > left]
        if not below:
            return
        start = min((x for x in below if x.size > 0.8 * em), key=lambda x: (x.x0 // em, -x.size), default=below[0])
        following = row_from(start, lines, columns, right)
        in_cells = any(x not in following and abs(x.baseline - start.baseline) < em / 3 for x in below)
        between = (left + em, last.baseline + 0.1 * em, right - em, start.baseline - 0.6 * em)
        if in_cells or _is_ruled(between, rules) or _opens_another(start, row):
            return
        if not bare and not _carries_on(row, following, left, right, style):
            return
        if _longest(following).baseline <= last.baseline:  # a large glyph whose row is the one just read
            return
        yield following
        step = 0.0 if bare or last.font.bold != start.font.bold else max(step, start.baseline - last.baseline)
        row, left, right, bare = following, min(left, start.x0), max(right, following[-1].x1), False


def _is_label(line: Line) -> bool:
    """Loose justification may part even "Figure" from its number."""
    return bool(LABEL.match(line.text) or (line.text.istitle() and LABEL.fullmatch(f"{line.text} 1")))


def _longest(row: Row) -> Line:
    return max(row, key=lambda line: len(line.text))


def _is_ruled(white: Box, rules: Sequence[Item]) -> bool:
    return any(white[1] < rule.y0 < white[3] and rule.x0 < white[0] and rule.x1 > white[2] for rule in rules)


def _opens_another(line: Line, above: Row) -> bool:
    label = LABEL.match(line.text)
    return bool(label and label["mark"]) and above[-1].text[-1] in ".)"


def _body_step(line: Line, style: Style) -> float:
    return 1.08 * style.leading * min(1.0, line.size / style.size)


def _carries_on(row: Row, following: Row, left: float, right: float, style: Style) -> bool:
    last, line = row[-1], _longest(following)
    em = last.size
    x0, _, x1, _ = around(piece.box for piece in following)
    sizes = {span.size for piece in row for span in piece.spans}
    smaller_legend = last.font.bold and 0.8 * em < line.size < em and abs(x0 - left) < 1
    if not smaller_legend and not any(abs(line.size - size) < 0.04 * em and size > 0.75 * em for size in sizes):
        return False
    centred = abs(x0 + x1 - row[0].x0 - last.x1) < 2 * em
    if not centred and not -2.5 * em < x0 - left < 8 * em:
        return False
    stopped_short = last.x1 < max(right, x1) - (len(line.text.split()[0]) * 0.6 + 2) * em
    if not stopped_short or centred:
        return True
    # A new paragraph: the legend under a title, or else whatever follows the caption.
    wordy = x1 - x0 > 0.5 * (right - left) and abs(x0 - left) < 2 * em
    return wordy and (not style.is_body_size(line) or line.font.name != style.font or last.text[-1] != ".")


def _next_column(rows: Sequence[Row], lines: Sequence[Line], style: Style) -> Line | None:
    """The top line of a block in the caption's own small type, just right of it and level with it."""
    last = _longest(rows[-1])
    x0, y0, x1, _ = around(line.box for row in rows for line in row)
    if len(rows) < 2 or (style.is_body_size(last) and last.font.name == style.font):
        return None
    beside = [x for x in lines if 0 < x.x0 - x1 < GUTTER * last.size and abs(x.size - last.size) < 0.1]
    top = next((line for line in beside if abs(line.y0 - y0) < 0.5 * last.size), None)
    if (
        not top
        or LABEL.match(top.text)
        or any(line.y0 < top.y0 - 1 and line.x1 - line.x0 > (x1 - x0) / 2 for line in beside)
    ):
        return None
    return top if 0.8 * style.width < top.x1 - top.x0 < 1.1 * (x1 - x0) and x1 - x0 > 0.8 * style.width else None
