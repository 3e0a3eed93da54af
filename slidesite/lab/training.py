"""Fit learners to pairs, in worker processes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from slidesite.errors import Problem, SlidesiteError
from slidesite.lab.pairs import Lesson, Pair, Runner
from slidesite.lab.settings import Setting
from slidesite.scoring.store import Model
from slidesite.scoring.supervised import Table

Fit = tuple[Setting, Sequence[int]]
"""A learner, and the positions of the pairs that it learns from."""

PATIENCE = 12  # a fit sees many papers: an hour under the default `timeout`


def train(pairs: Sequence[Pair], settings: Sequence[Setting], run: Runner) -> Model:
    fits = [(setting, range(len(pairs))) for setting in settings]
    learned = fit_all(pairs, fits, [str(setting) for setting in settings], run)
    methods = (setting.method for setting in settings)
    return Model(dict(zip(methods, learned, strict=True)), (pair.lesson.identity for pair in pairs))


def fit_all(pairs: Sequence[Pair], fits: Sequence[Fit], names: Sequence[str], run: Runner) -> list[dict[str, Table]]:
    labels = [f"fitting {name}" for name in names]
    outcomes = run(partial(_fit, [pair.lesson for pair in pairs]), fits, labels, patience=PATIENCE)
    if failure := next((outcome for outcome in outcomes if isinstance(outcome, Problem)), None):
        raise SlidesiteError(failure.message, failure.source)
    return outcomes


def _fit(everything: Sequence[Lesson], task: Fit) -> dict[str, Table]:
    setting, positions = task
    # In an order of their own, so that a model does not depend on the names or order of folders.
    lessons = sorted((everything[at] for at in positions), key=lambda own: (own.identity.sentences, own.identity.title))
    if setting.method == "talk":
        from slidesite.scoring.talk import learn

        return learn.fit([lesson.talk for lesson in lessons if lesson.talk])
    from slidesite.scoring.fitting import fit, to_arrays

    features = np.vstack([lesson.features for lesson in lessons if lesson.features is not None])
    labels = np.concatenate([lesson.labels for lesson in lessons if lesson.labels is not None])
    return to_arrays(fit(setting.method, features, labels, dict(setting.parameters)))
