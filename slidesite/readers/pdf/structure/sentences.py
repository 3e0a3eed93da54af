"""Turn paragraphs into sentences that know their page and box, and whether they can be trusted."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import count

from slidesite.model.paper import Box, Sentence
from slidesite.readers.pdf.layout.rows import TOP, Row
from slidesite.readers.pdf.structure.doubts import is_fragment, is_garbled
from slidesite.readers.pdf.structure.paragraphs import Paragraph
from slidesite.readers.pdf.vocabulary import Vocabulary
from slidesite.text.sentences import sentence_spans

OPENING_CAPITALS = re.compile(r"^[A-Z]{2,}(?:[ -][A-Z]+\b)*(?=,? [a-z])")
END_OF_PROOF = re.compile(r" ?[□■∎◻]$")


class SentenceMaker:
    """Makes one paper's sentences in order, numbering its paragraphs."""

    def __init__(self, vocabulary: Vocabulary, language: str) -> None:
        self.vocabulary, self.language = vocabulary, language
        self.numbers = count()

    def sentences(self, paragraphs: Iterable[Paragraph]) -> tuple[Sentence, ...]:
        found = list(paragraphs)
        before_item = [other.item for other in found[1:]] + [False]
        return tuple(
            s for paragraph, lists in zip(found, before_item, strict=False) for s in self._of(paragraph, lists)
        )

    def _of(self, paragraph: Paragraph, opens_list: bool) -> Iterator[Sentence]:
        rows, number = paragraph.rows, next(self.numbers)
        text, starts = self._joined(rows)
        doubts = [start + at for row, start in zip(rows, starts, strict=True) for at in row.line.doubts]
        begin = max(paragraph.start, starts[paragraph.label_row] + paragraph.label)
        spans = [(begin + start, begin + end) for start, end in sentence_spans(text[begin:], self.language)]
        if begin > paragraph.start:
            spans.insert(0, (paragraph.start, begin))
        for start, end in spans:
            words = text[start:end].strip()
            if start == 0 and words[:2].isupper():
                words = OPENING_CAPITALS.sub(self._in_lower_case, words)
            first, last = bisect_right(starts, start) - 1, bisect_right(starts, end - 1)
            doubtful = (
                start < begin  # a lead-in is a label, not a statement
                or any(start <= at < end for at in doubts)
                or is_garbled(words)
                or is_fragment(words, item=paragraph.item, opens_list=opens_list)
            )
            box = _box(rows[first:last], start - starts[first], end - starts[last - 1])
            if words:
                yield Sentence(words, rows[first].page, box, number, paragraph.item, doubtful)

    def _in_lower_case(self, match: re.Match[str]) -> str:
        """Some journals open a section with a few words in capitals."""
        first = match[0].split()[0]
        is_styled = self.vocabulary.is_common(first) and self.vocabulary.forms[first] <= 1
        return self.vocabulary.recase(match[0]) if is_styled else match[0]

    def _joined(self, rows: list[Row]) -> tuple[str, list[int]]:
        """The paragraph's text, and where each row starts in it."""
        pieces, starts = [rows[0].text], [0]
        for row in rows[1:]:
            pieces[-1] = "".join(self.vocabulary.glue(pieces[-1], row.text))
            starts.append(starts[-1] + len(pieces[-1]))
            pieces.append(row.text)
        pieces[-1] = END_OF_PROOF.sub("", pieces[-1])
        return "".join(pieces), starts


def _box(rows: list[Row], start: int, end: int) -> Box:
    """Around the part in the first column. Within one row, the ends are estimated from the characters' places."""
    first = rows[0].line
    if len(rows) == 1:
        width = (first.x1 - first.x0) / len(rows[0].text)
        return first.x0 + start * width, first.y0, min(first.x0 + end * width, first.x1), first.y1
    x0, y0, x1, y1 = first.box
    for row in rows[1:]:
        if row.step == TOP or row.page != rows[0].page or row.line.y1 < y1:
            break
        x0, x1, y1 = min(x0, row.line.x0), max(x1, row.line.x1), row.line.y1
    return x0, y0, x1, y1
