"""Arrange the papers' scores and alignments as the comparison's tables and charts show them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from slidesite.config import METHODS
from slidesite.model.comparison import Comparison, Result
from slidesite.model.site import Entry

MEASURES = {"rouge-1": "ROUGE-1", "rouge-2": "ROUGE-2", "rouge-l": "ROUGE-L", "rouge-su4": "ROUGE-SU4"}
PUBLISHED = "published"
"""The column of the decks on the site, whichever method or person made each."""
AXIS_STEP = 0.1


@dataclass(frozen=True)
class Row:
    """One paper's results, by column."""

    entry: Entry
    results: dict[str, Result]

    @property
    def trained_on(self) -> bool:
        return any(result.trained_on for result in self.results.values())


@dataclass(frozen=True)
class Mean:
    """One column, averaged over the papers that have it."""

    column: str
    papers: int
    words: float
    f: dict[str, float]
    trained_on: bool


@dataclass(frozen=True)
class Part:
    """One top-level section, and the share of each talk's slides that presents it."""

    name: str
    slides: tuple[tuple[int, str], ...]
    theirs: float
    ours: float


def columns_of(comparison: Comparison) -> dict[str, Result]:
    published, *others = comparison.results
    return {PUBLISHED: published, **{result.method: result for result in others}}


def baseline(comparison: Comparison) -> Result | None:
    return next((result for result in comparison.results if result.method == "lead"), None)


def rows_of(entries: Sequence[Entry]) -> list[Row]:
    """A method's column also holds the published decks that it made, so that every mean covers the same papers."""
    compared = [(entry, entry.comparison) for entry in entries if entry.comparison]
    others = {result.method for _, comparison in compared for result in comparison.results[1:]}
    rows = [Row(entry, columns_of(comparison)) for entry, comparison in compared]
    for row in rows:
        if (published := row.results[PUBLISHED]).method in others:
            row.results.setdefault(published.method, published)
    return rows


def means_of(rows: Sequence[Row]) -> list[Mean]:
    by_column = {name: [row.results[name] for row in rows if name in row.results] for name in (PUBLISHED, *METHODS)}
    return [_mean(name, results) for name, results in by_column.items() if results]


def _mean(column: str, results: Sequence[Result]) -> Mean:
    f = {measure: fmean(result.rouge[measure].f for result in results) for measure in MEASURES}
    words = fmean(result.words for result in results)
    return Mean(column, len(results), words, f, any(result.trained_on for result in results))


def axes_of(rows: Sequence[Row]) -> dict[str, float]:
    """For each measure, the round value at which its axis ends. Every axis starts at zero."""
    results = [result for row in rows for result in row.results.values()]
    highest = {measure: max((result.rouge[measure].f for result in results), default=0) for measure in MEASURES}
    return {measure: max(1, math.ceil(f / AXIS_STEP)) * AXIS_STEP for measure, f in highest.items()}


def parts_of(comparison: Comparison) -> list[Part]:
    theirs = sum(len(share.theirs) for share in comparison.shares) or 1
    ours = sum(share.ours for share in comparison.shares) or 1
    return [
        Part(
            f"{share.number or ''} {share.heading}".strip() or "Untitled opening",
            share.theirs,
            len(share.theirs) / theirs,
            share.ours / ours,
        )
        for share in comparison.shares
    ]
