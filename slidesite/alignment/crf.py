"""The default aligner: a linear-chain conditional random field over the slides, with top-level sections as states.

Each slide takes its most probable state, and within that section the subsection that it matches best.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from slidesite.alignment.evidence import Evidence
from slidesite.alignment.wording import Matrix
from slidesite.model.comparison import AuthorSlide
from slidesite.model.paper import Paper

# Fitted by benchmarks/fit_aligner.py.
WEIGHTS = {
    "words": 0.8,
    "ownership": 2.0,
    "pairs": 1.3,
    "heading": 1.8,
    "same part": 2.4,
    "distance": -3.2,
    "opening": 2.2,
    "sets the scene": 2.0,
    "concludes": 3.3,
    "related work": -2.5,
    "conclusion": -1.6,
    "stay": 1.1,
    "next": 1.1,
    "back": -1.0,
    "same title": 2.1,
}


def crf_sections(paper: Paper, slides: Sequence[AuthorSlide]) -> list[int | None]:
    evidence = Evidence(paper, slides)
    tops = posteriors(evidence, WEIGHTS)[1].argmax(axis=1)
    fit = sum(WEIGHTS[name] * values for name, values in evidence.matches.items())
    return [evidence.sections[at] for at in np.where(evidence.tops == tops[:, None], fit, -np.inf).argmax(axis=1)]


def posteriors(evidence: Evidence, weights: Mapping[str, float], allowed: Matrix | float = 1.0) -> tuple[float, Matrix]:
    """Forward and backward passes: the log of the sum over all paths, and each state's probability for each slide.

    `allowed` is 0 for the states that a label rules out.
    """
    states = np.exp(sum(weights[name] * values for name, values in evidence.features.items())) * allowed
    count = states.shape[1]
    step = np.arange(count) - np.arange(count)[:, None]
    moves = np.exp(weights["stay"] * (step == 0) + weights["next"] * (step == 1) + weights["back"] * (step < 0))
    # What a shared title adds to staying.
    extra = np.exp(weights["stay"]) * np.expm1(weights["same title"] * evidence.same_title)
    forward, backward, scales = states.copy(), np.ones_like(states), np.empty(len(states))
    for at in range(len(states)):
        if at:
            forward[at] *= forward[at - 1] @ moves + extra[at - 1] * forward[at - 1]
        scales[at] = forward[at].sum()
        forward[at] /= scales[at]
    for at in reversed(range(1, len(states))):
        ahead = states[at] * backward[at] / scales[at]
        backward[at - 1] = moves @ ahead + extra[at - 1] * ahead
    return float(np.log(scales).sum()), forward * backward
