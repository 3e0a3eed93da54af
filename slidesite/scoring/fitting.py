"""Fit the five supervised scorers with scikit-learn (Du 2021, section 5.1), and turn them into plain arrays."""

from __future__ import annotations

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor

from slidesite.scoring.features import FEATURES
from slidesite.scoring.supervised import Table

SEED = 0
# The thesis leaves all else at scikit-learn's defaults. These bound the model's size and the time of a fold.
MOST_ROWS = {"svr": 6000, "mlp": 30_000}  # SVR takes quadratic time, and keeps about half of its rows
ROWS_PER_TREE = 8000
SMALLEST_LEAF = 5


def fit(method: str, features: Table, labels: Table, parameters: Mapping[str, Any]) -> Any:
    """The fitted scikit-learn estimator."""
    rows = np.random.default_rng(SEED).permutation(len(labels))[: MOST_ROWS.get(method)]
    estimator = _estimator(method, len(rows), parameters)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # on a handful of pairs, which the user cannot mend
        return estimator.fit(features[rows].astype(float), labels[rows])


def _estimator(method: str, rows: int, parameters: Mapping[str, Any]) -> Any:
    if method == "svr":
        return make_pipeline(StandardScaler(), SVR(gamma=1 / len(FEATURES), **parameters))
    if method == "mlp":
        return make_pipeline(StandardScaler(), MLPRegressor(random_state=SEED, **parameters))
    if method == "rfr":
        sample = ROWS_PER_TREE if rows > ROWS_PER_TREE else None
        return RandomForestRegressor(
            random_state=SEED, max_samples=sample, min_samples_leaf=SMALLEST_LEAF, **parameters
        )
    return {"gbr": GradientBoostingRegressor, "dtr": DecisionTreeRegressor}[method](random_state=SEED, **parameters)


def to_arrays(estimator: Any) -> dict[str, Table]:
    """What `supervised.predict` needs to give the estimator's predictions."""
    if isinstance(estimator, Pipeline):
        scaler, learner = estimator[0], estimator[1]
        own = _support_vectors(learner) if isinstance(learner, SVR) else _layers(learner)
        return {"mean": scaler.mean_, "scale": scaler.scale_, **own}
    if isinstance(estimator, GradientBoostingRegressor):
        return _trees(estimator.estimators_.ravel(), estimator.learning_rate, estimator.init_.constant_.item())
    trees = getattr(estimator, "estimators_", [estimator])
    return _trees(trees, 1 / len(trees), 0.0)


def _support_vectors(svr: Any) -> dict[str, Table]:
    return {
        "vectors": svr.support_vectors_.astype(np.float32),
        "coefficients": svr.dual_coef_[0].astype(np.float32),
        "gamma": np.array(svr.gamma),
        "bias": np.array(svr.intercept_[0]),
    }


def _layers(network: Any) -> dict[str, Table]:
    parts = {"weights": network.coefs_, "biases": network.intercepts_}
    return {
        f"{name}{at}": layer.astype(np.float32) for name, layers in parts.items() for at, layer in enumerate(layers)
    }


def _trees(estimators: Sequence[Any], weight: float, bias: float) -> dict[str, Table]:
    trees = [estimator.tree_ for estimator in estimators]
    # Steps to the children are small numbers, which compress far better than their indices.
    steps = [np.stack([tree.children_left, tree.children_right]) - np.arange(tree.node_count) for tree in trees]
    numbers = [np.where(tree.feature < 0, tree.value.ravel(), _rounded_down(tree.threshold)) for tree in trees]
    return {
        "roots": np.cumsum([0, *(tree.node_count for tree in trees[:-1])], dtype=np.int32),
        "steps": np.concatenate(steps, axis=1).clip(0).astype(np.int32),
        "feature": np.concatenate([tree.feature for tree in trees]).clip(0).astype(np.uint8),
        "number": np.concatenate(numbers).astype(np.float32),
        "weight": np.array(weight),
        "bias": np.array(bias),
    }


def _rounded_down(thresholds: Table) -> Table:
    """Features are float32, so the largest float32 at or below a threshold splits them just as it does."""
    nearest = thresholds.astype(np.float32)
    return np.where(nearest > thresholds, np.nextafter(nearest, np.float32(-np.inf)), nearest)
