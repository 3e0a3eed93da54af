"""Find the authors among the lines around a paper's title."""

from __future__ import annotations

import re

from slidesite.readers.pdf.layout.body import same_size
from slidesite.readers.pdf.layout.level import side_by_side
from slidesite.readers.pdf.page import Line, letters
from slidesite.readers.pdf.structure.labels import ABSTRACT
from slidesite.readers.pdf.structure.names import (
    AFFILIATION,
    LONGEST_NAME,
    PARTICLE,
    marked_text,
    names_among,
    names_in,
    split_parts,
)
from slidesite.readers.pdf.structure.title import Title
from slidesite.readers.pdf.vocabulary import Vocabulary

END = re.compile(r"(?i)\W*(?:\d\W*|I\. ?)?(?:introduction|key ?words)\b")
CLOSE = 1.75  # ems from baseline to baseline, within one block
ICON_GAP = 2.0  # ems that an ORCID icon or a loose space may take
PROSE_WORDS = 7  # in lower case, in one line


def find_authors(title: Title, vocabulary: Vocabulary) -> tuple[tuple[str, ...], list[Line]]:
    """The names, and the lines that hold them."""
    lines = side_by_side([line for line in title.page.lines if not line.rotation], ICON_GAP)
    below = _until_prose([line for line in lines if line.baseline > title.lines[-1].baseline + 2], title)
    above = [line for line in lines if 0 < title.lines[0].y0 - line.baseline < 5 * title.lines[0].size]
    for zone in (below, above):
        names, used = _authors_in(zone, title, vocabulary)
        if names:
            return tuple({letters(name): _recased(name) for name in names}.values()), used
    return (), []


def _beside(line: Line, title: Title) -> bool:
    return line.x1 < min(other.x0 for other in title.lines) and line.size < 0.6 * title.lines[0].size


def _until_prose(lines: list[Line], title: Title) -> list[Line]:
    prose = 0
    for index, line in enumerate(lines):
        if _beside(line, title):
            continue
        lower = sum(word.isalpha() and word.islower() for word in line.text.split())
        prose += lower >= PROSE_WORDS and not AFFILIATION.search(line.text)
        if ABSTRACT.match(line.text) or END.match(line.text) or prose > 2:
            return lines[:index]
    return lines


def _authors_in(lines: list[Line], title: Title, vocabulary: Vocabulary) -> tuple[list[str], list[Line]]:
    """All authors are set in the type of the first."""
    named = [line for line in lines if names_in(line, vocabulary)]
    if not named:
        return [], []
    under = [line for line in named if not _beside(line, title)] or named
    first = under[0] if len(under) == len(named) else max(named[:12], key=lambda line: round(line.size))
    alike = [line for line in lines if _same_type(line, first) and line.baseline > first.baseline - 3]
    names, used = [], []
    for block in _blocks(alike):
        for run in _wrapped(block, vocabulary):
            found = names_among(split_parts(vocabulary.join(map(marked_text, run))), vocabulary)
            names += found
            used += run if found else []
            if not found and "@" not in run[0].text:
                break  # an address follows, whose places look like names
    return names, used


def _same_type(line: Line, first: Line) -> bool:
    """By its opening, since an affiliation may follow a name in its line."""
    fonts = {first.font, first.spans[0].font} if first.spans[0].size >= first.size else {first.font}
    sizes = [first.size, max(first.size, first.spans[0].size)]
    level = abs(line.baseline - first.baseline) < 3  # hand-made pages vary the size from name to name
    opening = [span for span in line.spans[:3] if span.is_worded and span.font in fonts]
    return any(same_size(span.size, size) or (level and span.size > 0.85 * size) for span in opening for size in sizes)


def _blocks(lines: list[Line]) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in lines:
        for block in blocks:
            last = block[-1]
            if 2 < line.baseline - last.baseline < CLOSE * line.size and line.x0 < last.x1 and last.x0 < line.x1:
                block.append(line)
                break
        else:
            blocks.append([line])
    return blocks


def _wrapped(block: list[Line], vocabulary: Vocabulary) -> list[list[Line]]:
    """Join lines where a name runs from one into the next."""
    runs = [[block[0]]]
    for line in block[1:]:
        if _name_runs_on(marked_text(runs[-1][-1]), marked_text(line), vocabulary):
            runs[-1].append(line)
        else:
            runs.append([line])
    return runs


def _name_runs_on(above: str, below: str, vocabulary: Vocabulary) -> bool:
    before, after = split_parts(above), split_parts(below)
    if not (before and after and above.endswith((before[-1], "-"))) or AFFILIATION.search(above + after[0]):
        return False
    if len(f"{before[-1]} {after[0]}".split()) > LONGEST_NAME:
        return False
    if names_among(before[-1:], vocabulary) and not above.endswith((".", "-")):
        surname = after[0].istitle() and " " not in after[0] and not vocabulary.is_common(after[0])
        return surname and (len(after) == 1 or bool(names_among(after[1:], vocabulary)))
    return len(before) > 1 and bool(names_among(before[-2:-1], vocabulary))


def _recased(name: str) -> str:
    """Capitals throughout are typesetting, not spelling."""
    if not name.isupper():
        return " ".join(word.title() if word.isupper() and len(word) > 3 else word for word in name.split())
    first, *middle, last = name.title().split() if " " in name else (name, "")
    return " ".join(
        [
            first,
            *(word.lower() if PARTICLE.fullmatch(word.lower()) and len(word) > 1 else word for word in middle),
            last,
        ]
    ).strip()
