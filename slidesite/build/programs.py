"""The steps that run another program. Whether it is installed changes their result."""

from __future__ import annotations

from slidesite.build.scan import Pair
from slidesite.config import Options
from slidesite.readers.slides.libreoffice import FILTERS, find_libreoffice


def outside_steps(pair: Pair, options: Options) -> set[str]:
    """Named as in `Published.lacking`."""
    converted = pair.slides and pair.slides.path.suffix.lower() in FILTERS
    return {"pdf"}.intersection(options.downloads) | ({"slides"} if converted else set())


def impossible_steps(options: Options) -> set[str]:
    """Those whose program is not installed."""
    steps = set() if find_libreoffice() else {"slides"}
    if "pdf" in options.downloads:
        from slidesite.writers.chromium import find_chromium

        steps |= set() if find_chromium() else {"pdf"}
    return steps
