"""Each sentence's importance by one of the thesis's eight methods, scaled to [0, 1] within its paper."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slidesite.config import SUPERVISED
from slidesite.model.paper import Paper
from slidesite.scoring.features import features
from slidesite.scoring.parameters import best_parameters
from slidesite.scoring.store import Model
from slidesite.scoring.supervised import predict
from slidesite.text.words import terms

WINDOW = 1200  # sentences, or about 60 pages: the unsupervised methods take at least quadratic time and memory
DECIMALS = 6  # the last bits depend on the BLAS library and its threads, and must not sway the solver
FLAT = 1e-9  # of the highest score; a smaller spread is rounding


def importance(
    paper: Paper, method: str, model: Model, parameters: Mapping[str, Any] | None = None
) -> NDArray[np.float64]:
    """`parameters` replace an unsupervised method's best settings; a supervised one's are fixed in its model."""
    if method in SUPERVISED:
        return _scaled(predict(method, model.arrays(method), features(paper)))
    from slidesite.scoring.unsupervised import ratings

    sentences = [terms(sentence.text, paper.language) for sentence in paper.sentences]
    settings = best_parameters(method) | dict(parameters or {})
    windows = np.array_split(np.arange(len(sentences)), -(-len(sentences) // WINDOW))
    return np.concatenate([_scaled(ratings(method, [sentences[at] for at in window], settings)) for window in windows])


def _scaled(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """Where all sentences score alike, all count fully, and the ILP's other terms decide."""
    spread = np.ptp(scores)
    if spread <= FLAT * np.abs(scores).max():
        return np.ones(len(scores))
    return np.asarray(np.round((scores - scores.min()) / spread, DECIMALS))
