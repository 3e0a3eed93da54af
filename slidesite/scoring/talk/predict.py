"""Forecast a talk from a paper, with three small networks stored as plain arrays."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slidesite.model.forecast import Forecast
from slidesite.model.paper import Paper
from slidesite.scoring.talk.features import Description, Floats, describe
from slidesite.text.story import PARTS

Arrays = Mapping[str, NDArray[Any]]
WORD_USES = (1, 2, 3, 5, 8, 12, 20)  # the network gives the chance of at least so many uses; others are interpolated
PAIR_USES = (1, 2, 3, 5, 8)


def predict(paper: Paper, arrays: Arrays) -> Forecast:
    seen = describe(paper)
    words = chances(word_inputs(seen, arrays["word-history"][seen.words.buckets]), arrays, "words")
    pairs = chances(pair_inputs(seen, arrays["pair-history"][seen.pairs.buckets], words), arrays, "pairs")
    sentences = forward(sentence_inputs(seen, words, pairs), arrays, "sentences")[:, 0]
    # Rounded, so that the last bits of a machine's arithmetic do not choose between two decks.
    rows = _every_use(words, WORD_USES).round(3).tolist() + _every_use(pairs, PAIR_USES).round(3).tolist()
    return Forecast(
        dict(zip(seen.words.terms + seen.pairs.terms, rows, strict=True)),
        sentences.astype(float).round(3).tolist(),
        dict(zip(PARTS, arrays["pace"].tolist(), strict=True)),
    )


def _every_use(known: Floats, uses: tuple[int, ...]) -> NDArray[np.float64]:
    between = np.array([np.interp(range(1, uses[-1] + 1), uses, row) for row in np.eye(len(uses))])
    return np.asarray(known @ between, np.float64)


def forward(inputs: Floats, arrays: Arrays, name: str) -> Floats:
    hidden = np.maximum(inputs @ arrays[f"{name}-w0"] + arrays[f"{name}-b0"], 0)
    return np.asarray(hidden @ arrays[f"{name}-w1"] + arrays[f"{name}-b1"], np.float32)


def chances(inputs: Floats, arrays: Arrays, name: str) -> Floats:
    """A row a term. More uses are never likelier than fewer, which the ILP's coverage terms rely on."""
    odds = np.exp(np.clip(forward(inputs, arrays, name), -30, 30))
    return np.asarray(np.minimum.accumulate(odds / (1 + odds), axis=1), np.float32)


def _history_features(history: NDArray[Any]) -> Floats:
    """From the training papers that had a term, those whose slides had it too, and its uses in each of the two."""
    papers, talks, written, shown = history.astype(np.float32).T
    columns = np.log1p(papers) / 2, 3 * (talks + 0.6) / (papers + 3), np.log((shown + 2) / (written + 14)) + 2
    return np.column_stack(columns)


def word_inputs(seen: Description, history: NDArray[Any]) -> Floats:
    return np.hstack([seen.words.features, _history_features(history)])


def pair_inputs(seen: Description, history: NDArray[Any], words: Floats) -> Floats:
    halves = np.column_stack([3 * words[:, [0, 2]], seen.words.features[:, 0] / 2])[seen.halves]
    return np.hstack([seen.pairs.features, _history_features(history), halves.min(axis=1), halves.max(axis=1)])


def sentence_inputs(seen: Description, words: Floats, pairs: Floats) -> Floats:
    count = len(seen.sentences)
    means = [3 * seen.words.per_sentence(words[:, column], count) for column in (0, 2, 4)]
    means += [10 * seen.pairs.per_sentence(pairs[:, column], count) for column in (0, 1)]
    return np.column_stack([seen.sentences, *means, np.full(count, np.log(count) - 5.5, np.float32)])
