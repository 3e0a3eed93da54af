"""Join lines that share a baseline but were drawn apart, or stand apart."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from slidesite.readers.pdf.lines import SAME_LINE, make_line
from slidesite.readers.pdf.page import Line


def level_groups(lines: list[Line]) -> Iterator[list[Line]]:
    """Lines, sorted by baseline, in groups that share one."""
    if not lines:
        return
    main, group = lines[0], [lines[0]]
    for line in lines[1:]:
        if line.baseline - main.baseline < SAME_LINE * min(max(line.size, main.size), 1.5 * min(line.size, main.size)):
            if not any(other.text == line.text and abs(other.x0 - line.x0) < 2 for other in group[-3:]):  # overprinted
                group.append(line)
            if line.x1 - line.x0 > main.x1 - main.x0:
                main = line
        else:
            yield sorted(group, key=lambda line: line.x0) if len(group) > 1 else group
            main, group = line, [line]
    yield sorted(group, key=lambda line: line.x0)


def joined_line(group: list[Line]) -> Line:
    spans = [span for line in group for span in line.spans]
    if any(right.x0 < left.x1 - left.size for left, right in pairwise(group)):
        spans.sort(key=lambda span: span.x0)
    return make_line(spans)


def side_by_side(lines: list[Line], gap: float) -> list[Line]:
    """The lines from the top down, with those on one baseline joined if under `gap` ems apart."""
    joined: list[Line] = []
    for row in level_groups(sorted(lines, key=lambda line: line.baseline)):
        joined.append(row[0])
        for line in row[1:]:
            left, em = joined[-1], max(joined[-1].size, line.size)
            if -1 < line.x0 - left.x1 < gap * em and (len(line.text) < 6 or abs(line.size - left.size) < 0.25 * em):
                joined[-1] = make_line([replace(span) for span in left.spans + line.spans])
            else:
                joined.append(line)
    return joined
