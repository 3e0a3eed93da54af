"""The default aligner: a linear-chain conditional random field over the slides, with sections as its states."""

from __future__ import annotations

from collections.abc import Sequence

from slidesite.alignment.evidence import Evidence
from slidesite.model.comparison import AuthorSlide
from slidesite.model.paper import Paper

WEIGHTS = {
    "words": 3,
    "words of the whole": 2,
    "pairs": 1.5,
    "heading": 2,
    "same part": 2,
    "distance": -3,
    "opening": 1,
}


def crf_sections(paper: Paper, slides: Sequence[AuthorSlide]) -> list[int | None]:
    evidence = Evidence(paper, slides)
    scores = sum(weight * evidence.features[name] for name, weight in WEIGHTS.items())
    return [evidence.sections[at] for at in scores.argmax(axis=1)]
