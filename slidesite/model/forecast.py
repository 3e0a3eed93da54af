"""What a learned model expects the authors' own talk to take from a paper."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Term = str | tuple[str, str]
"""A stem, or two that follow each other once stop words are gone."""


@dataclass(frozen=True)
class Forecast:
    terms: Mapping[Term, Sequence[float]]  # the chance that the slides use it at least 1, 2, 3, ... times
    sentences: Sequence[float]  # for each sentence, its expected likeness to the nearest line of the slides
    pace: Mapping[str, float]  # for each part of the story, slides per word, relative to the whole paper
