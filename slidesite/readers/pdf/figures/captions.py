"""Find captions, whole, and tell them from sentences that merely start a line with "Figure 3"."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from slidesite.model.paper import Box, FigureKind
from slidesite.readers.labels import NUMBER, SUPPLEMENT, WORD, name_of
from slidesite.readers.pdf.figures.boxes import Item, around, meets
from slidesite.readers.pdf.figures.style import Column, Style
from slidesite.readers.pdf.page import Line, box_around

# In ems.
SAME_ROW = 0.45
WORD_GAP = 1.5  # in a loosely justified line
SENTENCE_GAP = 2.2
LABEL_GAP = 4.0  # between "Table 1" and its text
LEADING = 1.62  # at most, unless the body is spaced more widely
LABEL_LEADING = 2.6  # from a label on a line of its own to its text
GUTTER = 3.5
FIGURE_REACH = 8.0  # from the second column of a caption up to the drawing

_OPENING = re.compile(rf"\W?(?:{SUPPLEMENT}|(?:{WORD})(?![a-z]))|F ?I ?G|T ?A ?B", re.IGNORECASE)
_SPACED = re.compile(r"^(?:F ?I ?G ?U ?R ?E|T ?A ?B ?L ?E|F ?I ?G)(?: \d \d\b)?", re.IGNORECASE)
_LABEL = re.compile(
    rf"[^\w(]?\s?(?:(?P<supplement>{SUPPLEMENT})\s)?(?P<word>{WORD})[.:]?\s?[-–]?\s?(?P<open>\()?(?P<number>{NUMBER})"
    r"(?P<letter>(?-i:[a-h])(?=[.:]\s))?(?(open)\))\s?(?P<mark>[.:|—：．]+|[-–](?!\d))?\s*",
    re.IGNORECASE,
)
_CONTINUED = re.compile(r"\W*(?:cont(?:inued|inuation|d|’d|'d)?|suite|fortsetzung|続き)\b\W*(?:$|from)", re.IGNORECASE)
_CONTINUED_LAST = re.compile(r"\(cont(?:inued|\.|d\.?|’d|'d)?\)\W*$", re.IGNORECASE)
_SENTENCE = re.compile(
    r"[A-Ha-h]?[,;)\]]|[-–]\d|\(?[A-Ha-h]\)?[,.)]?\s(?:shows?|and)\b|(?:and|or|in|of|for|to|is|are|was|has|can|also|we|with|on|the"
    r"|(?:show|present|list|give|report|depict|plot|illustrate|provide|summari[sz]e|compare|describe|contain|display"
    r"|demonstrate|indicate|represent|reveal)(?:s|e?d)?|montre|présente|zeigt)\b|[はにをのでとがも，、]|[所中给显为是]"
)
_CONTENTS = re.compile(r"(?:\. ?){5,}\s?\d*$")
_PANEL_ROW = re.compile(r"\(?[a-z]\)")


@dataclass(eq=False)
class Caption:
    kind: FigureKind
    label: str
    rows: list[list[Line]]
    skip: int  # characters of the label
    sureness: int  # 0: may well be body text; 1: punctuated or set like a caption; 2: both
    box: Box = (0, 0, 0, 0)
    translation: list[Line] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return [line for row in self.rows for line in row] + self.translation

    @property
    def text(self) -> str:
        """Without the label. Line ends are kept, for whoever knows the paper's words to settle their hyphens."""
        return "\n".join(map(_row_text, self.rows))[self.skip :].strip().lstrip(".:|–— ")

    @property
    def fashion(self) -> tuple[str, int, str]:
        """The label's type, and the mark after it."""
        span = self.rows[0][0].spans[0]
        return (
            span.font.name,
            round(span.size),
            _row_text(self.rows[0])[: self.skip].rstrip()[-1].strip("0123456789IVX"),
        )

    @property
    def continued(self) -> bool:
        return bool(_CONTINUED.match(self.text) or _CONTINUED_LAST.search(self.text))


def may_open_caption(line: Line) -> bool:
    return bool(_OPENING.match(line.text))


def find_captions(
    openers: Sequence[Line], lines: Sequence[Line], drawn: Sequence[Item], columns: Sequence[Column], style: Style
) -> list[Caption]:
    """The captions that start at any of `openers`, from the top of the page."""
    captions: list[Caption] = []
    taken: set[Line] = set()
    for line in sorted(openers, key=lambda line: line.baseline):
        if line not in taken and (caption := _start(line, lines, columns, style)):
            _extend(caption, lines, drawn, columns, style)
            caption.box = box_around(caption.lines)
            taken.update(caption.lines)
            if original := next((other for other in captions if _translates(caption, other)), None):
                original.box = around([original.box, caption.box])
                original.translation = caption.lines
            elif not any(_CONTENTS.search(line.text) for line in caption.lines):
                captions.append(caption)
    return captions


def _translates(caption: Caption, other: Caption) -> bool:
    """Whether it repeats, in a second language, the caption right above it."""
    same = (caption.kind, caption.label) == (other.kind, other.label)
    return same and meets(caption.box, other.box, LEADING * caption.rows[0][0].size)


def _row_text(row: Sequence[Line]) -> str:
    return _SPACED.sub(lambda word: word[0].replace(" ", ""), " ".join(line.text for line in row))


def _start(line: Line, lines: Sequence[Line], columns: Sequence[Column], style: Style) -> Caption | None:
    near = [other for other in lines if abs(other.baseline - line.baseline) < 3 * line.size and other is not line]
    row = _row(line, near, columns)
    text = _row_text(row)
    label = _LABEL.match(text)
    if not label or not label["word"][0].isupper() and label["word"].isascii():
        return None
    kind, name = name_of(label["word"], label["number"], label["supplement"])
    rest = text[label.end() :]
    if kind == "equation" or (not label["mark"] and _SENTENCE.match(rest) and not _CONTINUED.match(rest)):
        return None
    font = line.spans[0].font
    styled = font.bold or font.name != style.font or not style.is_body_size(line) or label["word"].isupper()
    if _runs_on(line, near, style, certain=styled and bool(rest) or ":" in (label["mark"] or "")):
        return None
    sureness = styled + bool(label["mark"] or not rest or (font.bold and not rest[0].islower()))
    return Caption(kind, name + (label["letter"] or ""), [row], label.end(), sureness)


def _runs_on(line: Line, near: Sequence[Line], style: Style, *, certain: bool) -> bool:
    """Whether the line carries on the paragraph above it."""
    for above in near:
        step = line.baseline - above.baseline
        if (
            0.5 * line.size < step < max(1.12 * style.leading * line.size / style.size, 1.3 * line.size)
            and abs(above.size - line.size) < 0.3
            and -0.3 * line.size < above.x0 - line.x0 < 3 * line.size
            and above.x1 - above.x0 > 0.7 * style.width
            and not _PANEL_ROW.match(above.text)
        ):
            unfinished = above.text[-1].islower() or above.text[-1] in ",(-"
            return not certain or (unfinished and style.is_body_size(line) and above.x1 > line.x1 - line.size)
    return False


def _row(first: Line, lines: Sequence[Line], columns: Sequence[Column], right: float | None = None) -> list[Line]:
    """A line and the pieces that follow it at no more than a wide space."""
    row = [first]
    level = [x for x in lines if abs(x.baseline - first.baseline) < SAME_ROW * first.size and x.x0 > first.x0]
    level.sort(key=lambda line: line.x0)
    justified = right is not None and any(abs(line.x1 - right) < 1 for line in level)
    for line in level:
        gap = (line.x0 - row[-1].x1) / first.size
        bare = right is None and len(_row_text(row)) < 14
        stop = row[-1].text[-1] == "." and line.spans[0].font == row[-1].spans[-1].font and line.text[0].isupper()
        if gap > (LABEL_GAP if bare or justified else SENTENCE_GAP if stop else WORD_GAP) or _LABEL.match(line.text):
            break
        if gap > 0.5 and any(row[-1].x1 < left - 3 < line.x0 < left + 2 * line.size for left, _ in columns[1:]):
            break
        if not bare and gap > 0.5 and abs(line.size - row[-1].size) > 0.15 * first.size:
            break
        row.append(line)
    return row


def _extend(
    caption: Caption, lines: Sequence[Line], drawn: Sequence[Item], columns: Sequence[Column], style: Style
) -> None:
    """Add the rows below the first, and those of a second column where the caption is set in two."""
    first = caption.rows[0][0]
    rules = [item for item in drawn if item.y0 > first.y0 and item.is_rule]
    ordered = sorted((x for x in lines if x.baseline > first.baseline - 2 * first.size), key=lambda x: x.baseline)
    caption.rows += _rows_below(caption.rows[0], ordered, rules, columns, style, bare=not caption.text)
    depth = len(caption.rows)
    while second := _next_column(caption, ordered, style):
        row = _row(second, ordered, columns)
        rows = [row, *_rows_below(row, ordered, rules, columns, style, bare=False)]
        over = (second.x0, second.y0 - FIGURE_REACH * second.size, second.x1, second.y0)
        if len(rows) > depth + 1 or not any(meets(item, over) and not item.is_rule for item in drawn):
            break
        caption.rows += rows


def _rows_below(
    row: list[Line],
    lines: Sequence[Line],
    rules: Sequence[Item],
    columns: Sequence[Column],
    style: Style,
    *,
    bare: bool,
) -> Iterator[list[Line]]:
    left, right, step = row[0].x0, row[-1].x1, 0.0
    while True:
        last = max(row, key=lambda line: len(line.text))
        em = last.size
        reach = LABEL_LEADING * em if bare else step + 0.25 * em if step else max(LEADING * em, _body_step(last, style))
        below = [
            line
            for line in lines
            if 0.7 * em < line.baseline - last.baseline <= reach and line.x0 < right + bare * 4 * em and line.x1 > left
        ]
        if not below:
            return
        start = min((x for x in below if x.size > 0.8 * em), key=lambda x: (x.x0 // em, -x.size), default=below[0])
        following = _row(start, lines, columns, right)
        cells = [line for line in below if line not in following and abs(line.baseline - start.baseline) < em / 3]
        box = box_around(following)
        ruled = any(
            last.baseline + 0.1 * em < r.y0 < start.baseline - 0.6 * em and r.x0 < left + em < right < r.x1 + em
            for r in rules
        )
        if (
            cells
            or ruled
            or _LABEL.match(start.text)
            and _LABEL.match(start.text)["mark"]
            and _row_text(row)[-1] in ".)"
        ):
            return
        if not bare and not _carries_on(row, following, left, right, style):
            return
        yield following
        step = 0.0 if bare or last.font.bold != start.font.bold else max(step, start.baseline - last.baseline)
        row, left, right, bare = following, min(left, box[0]), max(right, box[2]), False


def _body_step(line: Line, style: Style) -> float:
    return 1.08 * style.leading * min(1.0, line.size / style.size)


def _carries_on(row: list[Line], following: list[Line], left: float, right: float, style: Style) -> bool:
    last, line = row[-1], max(following, key=lambda line: len(line.text))
    em = last.size
    x0, _, x1, _ = box_around(following)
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


def _next_column(caption: Caption, lines: Sequence[Line], style: Style) -> Line | None:
    """The top line of a block in the caption's own small type, just right of it and level with it."""
    last = max(caption.rows[-1], key=lambda line: len(line.text))
    x0, y0, x1, _ = box_around(caption.lines)
    if len(caption.rows) < 2 or (style.is_body_size(last) and last.font.name == style.font):
        return None
    beside = [x for x in lines if 0 < x.x0 - x1 < GUTTER * last.size and abs(x.size - last.size) < 0.1]
    top = next((line for line in beside if abs(line.y0 - y0) < 0.5 * last.size), None)
    if (
        not top
        or _LABEL.match(top.text)
        or any(line.y0 < top.y0 - 1 and line.x1 - line.x0 > (x1 - x0) / 2 for line in beside)
    ):
        return None
    return top if 0.8 * style.width < top.x1 - top.x0 < 1.1 * (x1 - x0) and x1 - x0 > 0.8 * style.width else None


def credible(captions: Sequence[Caption]) -> set[Caption]:
    """Of the captions with one label, those set most like the paper's others. The rest are sentences."""
    fashions = Counter(caption.fashion for caption in captions)
    best: dict[tuple[str, str], int] = defaultdict(int)
    ranks = {caption: caption.sureness + 2 * (fashions[caption.fashion] > len(captions) / 3) for caption in captions}
    for caption, rank in ranks.items():
        if not caption.continued:
            best[caption.kind, caption.label] = max(best[caption.kind, caption.label], rank)
    return {c for c, rank in ranks.items() if c.sureness == 2 or c.continued or rank == best[c.kind, c.label]}
