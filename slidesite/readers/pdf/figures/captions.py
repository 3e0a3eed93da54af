"""Find captions, whole, and tell them from sentences that merely start a line with "Figure 3"."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from slidesite.model.paper import Box, FigureKind
from slidesite.readers.labels import SUPPLEMENT, WORD, name_of
from slidesite.readers.pdf.figures.boxes import Item, around, meets
from slidesite.readers.pdf.figures.caption_text import LABEL, LEADING, row_from, row_text, rows_from
from slidesite.readers.pdf.figures.style import Column, Style
from slidesite.readers.pdf.page import Line

_OPENING = re.compile(rf"(?:\W|[bc](?=Fig))?\s?(?:{SUPPLEMENT}|(?:{WORD})(?![a-z]))|F ?I ?G|T ?A ?B", re.IGNORECASE)
_CONTINUED = re.compile(
    r"\W*(?:cont(?:inued|inuation|d|’d|'d)?|suite|fortsetzung|続き)\b\W*(?:$|from|on)", re.IGNORECASE
)
_CONTINUED_LAST = re.compile(r"\(cont(?:inued|\.|d\.?|’d|'d)?\)\W*$", re.IGNORECASE)
_SENTENCE = re.compile(
    r"[,;)\]]|[-–]\d|(?:\(?[A-Ha-h]\)?\s(?=shows?\b))?(?:and|or|in|of|for|to|is|are|was|has|can|also|we|with|on|the"
    r"|(?:show|present|list|give|report|depict|plot|illustrate|provide|summari[sz]e|compare|describe|contain|display"
    r"|demonstrate|indicate|represent|reveal)(?:s|e?d)?|montre|présente|zeigt)\b|[はにをのでとがも，、]|[所中给显为是]"
)
_PANELS_FIRST = re.compile(r"\(?[A-Ha-h](?:\)?[,;–-]|\)(?!\s[A-Z])|\)?\s(?:and|to)\b)")
_ATTACHMENT = re.compile(r"figure supplement|source (?:data|code)|video \d")
_NOT_TEXT = re.compile(r"(?i)^\(see legend.*|\s(?:https?://(?:dx\.)?doi\.org/|doi: ?)10\.\S+$")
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
        return _NOT_TEXT.sub("", "\n".join(map(row_text, self.rows))[self.skip :].strip().lstrip(".:|–— "))

    @property
    def fashion(self) -> tuple[str, int, str]:
        """The label's type, and the mark after it."""
        span = self.rows[0][0].spans[0]
        return (
            span.font.name,
            round(span.size),
            row_text(self.rows[0])[: self.skip].rstrip()[-1].strip("0123456789IVX"),
        )

    @property
    def supplementary(self) -> bool:
        return self.label.startswith(("S", "ED")) and " " not in self.label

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
            caption.rows = rows_from(caption.rows[0], lines, drawn, columns, style, bare=not caption.text)
            caption.box = around(piece.box for piece in caption.lines)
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


def _start(line: Line, lines: Sequence[Line], columns: Sequence[Column], style: Style) -> Caption | None:
    near = [other for other in lines if abs(other.baseline - line.baseline) < 3 * line.size and other is not line]
    row = row_from(line, near, columns)
    text = row_text(row)
    label = LABEL.match(text)
    if not label or (not label["word"][0].isupper() and label["word"].isascii()):
        return None
    kind, name = name_of(label["word"], label["number"], label["supplement"])
    rest = text[label.end() :]
    if (
        kind == "equation"
        or _ATTACHMENT.match(rest)
        or (not label["mark"] and _SENTENCE.match(rest) and not _CONTINUED.match(rest))
    ):
        return None
    font = line.spans[0].font
    styled = font.bold or font.name != style.font or not style.is_body_size(line) or label["word"].isupper()
    lettered = not label["mark"] and _PANELS_FIRST.match(rest)  # "Fig. 1 a, b Samples", but also "Fig. 1a, b) and"
    certain = (styled and bool(rest) and not lettered) or ":" in (label["mark"] or "")
    if (lettered and not styled) or _runs_on(line, near, style, certain=certain):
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


def credible(captions: Sequence[Caption]) -> set[Caption]:
    """Of the captions with one label, those set most like the paper's others. The rest are sentences."""
    fashions = Counter(caption.fashion for caption in captions)
    best: dict[tuple[str, str], int] = defaultdict(int)
    ranks = {caption: caption.sureness + 2 * (fashions[caption.fashion] > len(captions) / 3) for caption in captions}
    for caption, rank in ranks.items():
        if not caption.continued:
            best[caption.kind, caption.label] = max(best[caption.kind, caption.label], rank)
    return {c for c, rank in ranks.items() if c.sureness == 2 or c.continued or rank == best[c.kind, c.label]}
