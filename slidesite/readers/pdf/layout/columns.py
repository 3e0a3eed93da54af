"""Cut a page's lines into columns, in reading order.

The page is cut along its best gutter. Lines that cross the gutter, such as a title or a wide abstract, divide it into
bands; each band is read left, then right, and each part is cut again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from slidesite.readers.pdf.page import Line

# In ems.
LEAST_COLUMN = 7.0  # narrower stacks of text are labels, bullets or numbers
OVERFULL = 1.5  # how far a line may run into the next column
BAND_GAP = 1.2
TRIED_GUTTERS = 6
DEEPEST = 8


def columns_of(lines: list[Line]) -> list[list[Line]]:
    """`lines` come in the order drawn, which settles what geometry leaves open."""
    drawn = {line: index for index, line in enumerate(lines)}
    return list(_cut(sorted(lines, key=lambda line: line.baseline), drawn, DEEPEST))


def _cut(lines: list[Line], drawn: dict[Line, int], depth: int) -> Iterator[list[Line]]:
    gutter = _best_gutter(lines) if depth else None
    if gutter is None:
        if lines:
            yield lines
        return
    across: list[Line] = []
    bands = _bands(lines, gutter)
    for band, following in zip(bands, [*bands[1:], []], strict=True):
        if not _side_by_side(band, gutter):
            across += band
            continue
        yield from _cut(across, drawn, depth - 1)
        end = _end_of_columns(band, following)
        across = band[end:]
        for storey in _storeys(band[:end], gutter, drawn):
            yield from _cut([line for line in storey if line.x0 < gutter], drawn, depth - 1)
            yield from _cut([line for line in storey if line.x0 >= gutter], drawn, depth - 1)
    yield from _cut(across, drawn, depth - 1)


def _is_wide(line: Line) -> bool:
    return line.x1 - line.x0 > LEAST_COLUMN * line.size


def _best_gutter(lines: list[Line]) -> float | None:
    """Just left of an edge at which many lines start, with the most text on both sides."""
    wide = [line for line in lines if _is_wide(line)]
    if len(wide) < 3:
        return None
    least = min([line.x1 for line in wide])
    edges = Counter([int(line.x0) for line in wide if line.x0 > least])
    best, most = None, 0.0
    for edge, _ in edges.most_common(TRIED_GUTTERS):
        gutter = _gutter_before(edge, lines)
        if best is None or abs(gutter - best) > 1:
            score = sum(_side_by_side(band, gutter) for band in _bands(lines, gutter))
            if score > most:
                best, most = gutter, score
    return best


def _gutter_before(edge: float, lines: list[Line]) -> float:
    """Left also of the numbers and bullets that hang out of a column."""
    starts = [line.x0 for line in lines if edge - 2.5 * line.size < line.x0 < edge and line.x1 > edge + line.size]
    ends = [line.x1 for line in lines if line.x1 < edge and _is_wide(line)]
    clear = max(ends, default=edge)
    hanging = [line.x0 for line in lines if clear + 3 < line.x0 < edge and line.x0 > edge - 3.5 * line.size]
    return min([edge, *starts, *hanging]) - 1


def _bands(lines: list[Line], gutter: float) -> list[list[Line]]:
    """Runs of lines that cross the gutter, and runs that do not, in turn."""
    bands: list[list[Line]] = []
    state = None
    for line in lines:
        crosses = line.x0 < gutter < line.x1 - OVERFULL * line.size
        if crosses != state:
            bands.append([])
            state = crosses
        bands[-1].append(line)
    return bands


def _side_by_side(band: list[Line], gutter: float) -> float:
    """How much running text stands on both sides of the gutter: 0 if this band is one column."""
    left = [line for line in band if line.x0 < gutter and _is_wide(line)]
    right = [line for line in band if line.x0 >= gutter and _is_wide(line)]
    if not left or not right or len(left) + len(right) < 3:
        return 0
    return min(len(left), len(right)) + 0.1 * len(band)


def _end_of_columns(band: list[Line], following: list[Line]) -> int:
    """A heading under both columns, close above the wide text that follows, belongs to that text."""
    for end in range(max(len(band) - 5, 1), len(band)) if following else ():
        if band[end].y0 - band[end - 1].y1 > max(0.8 * band[end].size, 1.2 * (following[0].y0 - band[-1].y1)):
            return end
    return len(band)


def _storeys(band: list[Line], gutter: float, drawn: dict[Line, int]) -> Iterator[list[Line]]:
    """Part two columns where both end and start afresh, as above a reference list. The drawing order tells."""
    start = 0
    for index, (above, below) in enumerate(pairwise(band), 1):
        if below.y0 - above.y1 < BAND_GAP * above.size:
            continue
        upper_left = [drawn[line] for line in band[start:index] if line.x0 < gutter]
        upper_right = [drawn[line] for line in band[start:index] if line.x0 >= gutter]
        lower_left = [drawn[line] for line in band[index:] if line.x0 < gutter]
        if (
            upper_left
            and len(upper_right) > 1
            and lower_left
            and max(upper_left) < min(upper_right) <= max(upper_right) < min(lower_left)
        ):
            yield band[start:index]
            start = index
    yield band[start:]
