"""Notice signs that are drawn, not typed: overbars, fraction bars and some minus signs. The text lacks them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence

from slidesite.readers.pdf.page import Page

THICKEST = 1.6  # points
SHORTEST, LONGEST = 2.5, 30.0
LOWEST, HIGHEST = 0.15, 0.95  # ems above the baseline; an underline and TeX's underscore lie lower


def doubt_drawn_signs(pages: Sequence[Page]) -> None:
    for page in pages:
        bars = sorted(
            ((y0 + y1) / 2, (x0 + x1) / 2)
            for (x0, y0, x1, y1), kind in page.graphics
            if y1 - y0 < THICKEST and SHORTEST < x1 - x0 < LONGEST and kind == "path"
        )
        for line in page.lines if bars else ():
            first, last = (bisect_left(bars, (line.baseline - ems * line.size,)) for ems in (HIGHEST, LOWEST))
            shares = ((x - line.x0) / (line.x1 - line.x0) for _, x in bars[first:last] if line.x0 < x < line.x1)
            line.doubts += tuple(int(share * len(line.text)) for share in shares)
