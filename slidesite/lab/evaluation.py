"""Score each setting's deck for each pair, with learners that never saw that pair."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from slidesite.config import LEARNED, Options
from slidesite.errors import Problem, SlidesiteError
from slidesite.lab.folds import Fold
from slidesite.lab.pairs import Pair, Runner
from slidesite.lab.settings import Setting
from slidesite.lab.training import fit_all
from slidesite.model.comparison import Rouge
from slidesite.model.paper import Paper
from slidesite.pipeline.methods import make_deck
from slidesite.rouge import rouge
from slidesite.scoring.store import Model
from slidesite.selection.length import words_on
from slidesite.text.words import paper_words

FITS_HELD = 400  # fitted learners in memory at once, at up to a few megabytes each
SETTINGS_PER_TIMEOUT = 10


@dataclass(frozen=True)
class Trial:
    """One setting's deck for one pair."""

    rouge: Rouge
    words: int
    share: float  # of the paper's words


Trials = Mapping[str, Sequence[Trial]]
"""By pair, a trial for each setting."""

Task = tuple[Paper, Sequence[str], Mapping[Setting, Model]]


def cross_validate(
    pairs: Sequence[Pair], folds: Sequence[Fold], settings: Sequence[Setting], options: Options, run: Runner
) -> tuple[Trials, list[Problem]]:
    learned = [setting for setting in settings if setting.method in LEARNED]
    if learned and not all(fold.train for fold in folds):
        raise SlidesiteError("no pair is left to train on; add pairs by other authors, or change --group-by")
    trials: dict[str, Sequence[Trial]] = {}
    problems: list[Problem] = []
    for wave in _waves(folds, len(learned)):
        own, failed = _score(_fitted(pairs, folds, wave, learned, run), settings, options, run)
        trials |= own
        problems += failed
    return {pair.name: trials[pair.name] for pair in pairs if pair.name in trials}, problems


def _waves(folds: Sequence[Fold], learners: int) -> Iterator[range]:
    size = max(1, FITS_HELD // max(learners, 1))
    return (range(start, min(start + size, len(folds))) for start in range(0, len(folds), size))


def _fitted(
    pairs: Sequence[Pair], folds: Sequence[Fold], wave: range, learned: Sequence[Setting], run: Runner
) -> list[tuple[Pair, Mapping[Setting, Model]]]:
    """Each pair that these folds test, with its fold's models."""
    keys = [(at, setting) for at in wave for setting in learned]
    names = [f"{setting} for fold {at + 1} of {len(folds)}" for at, setting in keys]
    fitted = fit_all(pairs, [(setting, folds[at].train) for at, setting in keys], names, run)
    models: dict[int, dict[Setting, Model]] = {at: {} for at in wave}
    for (at, setting), arrays in zip(keys, fitted, strict=True):
        models[at][setting] = Model({setting.method: arrays})
    return [(pairs[tested], models[at]) for at in wave for tested in folds[at].test]


def score_model(
    pairs: Sequence[Pair], model: Model, settings: Sequence[Setting], options: Options, run: Runner
) -> tuple[Trials, list[Problem]]:
    """With no training, on the pairs that the model has not seen."""
    unseen = [pair for pair in pairs if not model.knows(pair.paper)]
    if not unseen:
        raise SlidesiteError("the model was trained on every one of these pairs; drop --model to cross-validate")
    models = {own: Model({own.method: dict(model.arrays(own.method))}) for own in settings if own.method in LEARNED}
    return _score([(pair, models) for pair in unseen], settings, options, run)


def _score(
    cases: Sequence[tuple[Pair, Mapping[Setting, Model]]], settings: Sequence[Setting], options: Options, run: Runner
) -> tuple[Trials, list[Problem]]:
    """A pair that fails under one setting is left out for all, so that every mean is over the same pairs."""
    tasks = ((pair.paper, pair.slides.lines, models) for pair, models in cases)
    names = [pair.name for pair, _ in cases]
    outcomes = run(partial(_trials, settings, options), tasks, names, patience=1 + len(settings) / SETTINGS_PER_TIMEOUT)
    trials = {name: own for name, own in zip(names, outcomes, strict=True) if not isinstance(own, Problem)}
    return trials, [outcome for outcome in outcomes if isinstance(outcome, Problem)]


def _trials(settings: Sequence[Setting], options: Options, task: Task) -> list[Trial]:
    """`talk` stops short rather than pad, so where it takes part, the others get just the length of its deck."""
    paper, reference, models = task
    trials: dict[Setting, Trial] = {}
    budget = None
    for setting in sorted(settings, key=lambda setting: setting.method != "talk"):
        model, parameters = models.get(setting, Model({})), dict(setting.parameters)
        deck = make_deck(paper, options, model, method=setting.method, words=budget, parameters=parameters)
        scores = rouge(
            deck.lines,
            reference,
            paper.language,
            stemming=options.stemming,
            remove_stop_words=options.remove_stop_words,
        )
        words = words_on(deck.slides, paper.language)
        trials[setting] = Trial(scores, words, words / paper_words(paper))
        budget = words if setting.method == "talk" else budget
    return [trials[setting] for setting in settings]
