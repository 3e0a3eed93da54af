"""Means over pairs, with 95% bootstrap intervals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from slidesite.lab.evaluation import Trial, Trials
from slidesite.lab.settings import Setting

MEASURES = ("rouge-1", "rouge-2", "rouge-l", "rouge-su4")
PARTS = ("p", "r", "f")
RESAMPLES = 2000
TAILS = (2.5, 97.5)


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Row:
    setting: Setting
    pairs: int
    words: float
    share: float
    scores: Mapping[tuple[str, str], Estimate]  # by measure and part
    gaps: Mapping[str, Estimate]  # F, less that of the first row on the same pair


def estimate(totals: ArrayLike, counts: ArrayLike = 1, seed: int = 0) -> Estimate:
    """sum(totals) / sum(counts), with pairs drawn again and again. All estimates of one run share their draws."""
    above, below = np.broadcast_arrays(np.asarray(totals, float), np.asarray(counts, float))
    draws = np.random.default_rng(seed).integers(len(above), size=(RESAMPLES, len(above)))
    low, high = np.percentile(above[draws].sum(axis=1) / below[draws].sum(axis=1), TAILS)
    return Estimate(float(above.sum() / below.sum()), float(low), float(high))


def summarise(trials: Trials, settings: Sequence[Setting], seed: int = 0) -> list[Row]:
    """A row for each setting, the best by ROUGE-1 F first."""
    columns = zip(settings, zip(*trials.values(), strict=True), strict=True)
    ranked = sorted(columns, key=lambda column: -_values(column[1], "rouge-1", "f").sum())
    return [_row(setting, own, ranked[0][1], seed) for setting, own in ranked]


def _row(setting: Setting, own: Sequence[Trial], best: Sequence[Trial], seed: int) -> Row:
    return Row(
        setting,
        len(own),
        float(np.mean([trial.words for trial in own])),
        float(np.mean([trial.share for trial in own])),
        {(name, part): estimate(_values(own, name, part), seed=seed) for name in MEASURES for part in PARTS},
        {name: estimate(_values(own, name, "f") - _values(best, name, "f"), seed=seed) for name in MEASURES},
    )


def _values(trials: Sequence[Trial], measure: str, part: str) -> np.ndarray:
    return np.array([getattr(trial.rouge[measure], part) for trial in trials])
