"""Predict with the five supervised scorers from plain arrays, with no need of scikit-learn."""

from __future__ import annotations

from itertools import count, takewhile
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from slidesite.errors import SlidesiteError
from slidesite.scoring.store import WAY_OUT

if TYPE_CHECKING:
    from slidesite.scoring.store import Arrays

Table = NDArray[Any]
BLOCK = 500  # sentences at a time, to bound memory


def predict(method: str, arrays: Arrays, features: Table) -> NDArray[np.float64]:
    """The learned score of each row of features."""
    learner = {"svr": _kernel_sum, "mlp": _network}.get(method, _trees)
    try:
        blocks = [learner(arrays, features[at : at + BLOCK]) for at in range(0, len(features), BLOCK)]
        scores = np.concatenate([np.empty(0), *blocks]).reshape(len(features))
        if not np.isfinite(scores).all():
            raise ValueError(method)
    except (IndexError, TypeError, ValueError) as error:
        raise SlidesiteError(f"the model's arrays for {method} do not fit together; {WAY_OUT}") from error
    return scores


def standardised(arrays: Arrays, features: Table) -> Table:
    return np.asarray((features.astype(float) - arrays["mean"]) / arrays["scale"])


def _kernel_sum(arrays: Arrays, features: Table) -> Table:
    rows, vectors = standardised(arrays, features), arrays["vectors"].astype(float)
    distances = (rows**2).sum(axis=1)[:, np.newaxis] + (vectors**2).sum(axis=1) - 2 * rows @ vectors.T
    return np.asarray(np.exp(-arrays["gamma"] * distances) @ arrays["coefficients"] + arrays["bias"])


def _network(arrays: Arrays, features: Table) -> Table:
    signal = standardised(arrays, features)
    for layer in takewhile(lambda layer: f"weights{layer}" in arrays, count()):
        signal = (np.maximum(signal, 0) if layer else signal) @ arrays[f"weights{layer}"] + arrays[f"biases{layer}"]
    return signal.ravel()


def _trees(arrays: Arrays, features: Table) -> Table:
    """Walk all trees at once. A node holds steps to its children and a threshold; a leaf, steps of 0 and its value."""
    steps, feature, number = arrays["steps"], arrays["feature"], arrays["number"]
    if steps.min() < 0:
        raise ValueError("a step back could loop for ever")
    nodes = np.tile(arrays["roots"], (len(features), 1))
    while True:
        right = np.take_along_axis(features, feature[nodes], axis=1) > number[nodes]
        step = steps[right.astype(int), nodes]
        if not step.any():
            return np.asarray(number[nodes].sum(axis=1, dtype=float) * arrays["weight"] + arrays["bias"])
        nodes = nodes + step
