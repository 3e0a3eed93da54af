"""Score aligners against a label file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from slidesite.alignment import align
from slidesite.alignment.accuracy import Labels, accuracy
from slidesite.errors import Problem, SlidesiteError
from slidesite.lab.pairs import Pair, Runner
from slidesite.lab.summary import Estimate, estimate


@dataclass(frozen=True)
class AlignerRow:
    aligner: str
    talks: int
    slides: int
    accuracy: Estimate


def label_names(source: str) -> list[str]:
    """What a label file may call a paper: its path, with or without its endings, or its own folder."""
    path = PurePosixPath(source).with_suffix("")
    path = path.with_suffix("") if path.suffix.lower() in (".tei", ".jats") else path
    return [source, str(path), *([str(path.parent)] if path.name.lower() == "paper" else [])]


def score_aligners(
    pairs: Sequence[Pair], labels: Mapping[str, Labels], aligners: Sequence[str], run: Runner, seed: int = 0
) -> tuple[list[AlignerRow], list[Problem]]:
    """Accuracy is over all labelled slides; its interval draws whole talks."""
    named = [(name, pair) for pair in pairs for name in label_names(pair.source)]
    owners = {name: [pair for own, pair in named if own == name] for name in labels}
    problems = [Problem(name, _unmatched(len(found))) for name, found in owners.items() if len(found) != 1]
    tasks = [
        (found[0], labels[name]) for name, found in owners.items() if len(found) == 1 and any(labels[name].values())
    ]
    outcomes = run(partial(_counts, aligners), tasks, [pair.name for pair, _ in tasks])
    problems += [outcome for outcome in outcomes if isinstance(outcome, Problem)]
    talks = [outcome for outcome in outcomes if not isinstance(outcome, Problem)]
    if not talks:
        raise SlidesiteError("no labelled slide belongs to a pair that was read; name each paper by its path")
    rows = []
    for aligner, counts in zip(aligners, zip(*talks, strict=True), strict=True):
        right, labelled = zip(*counts, strict=True)
        rows.append(AlignerRow(aligner, len(talks), sum(labelled), estimate(right, labelled, seed)))
    return rows, problems


def _unmatched(found: int) -> str:
    if found:
        return f"these labels fit {found} pairs, and are not scored; evaluate one folder at a time"
    return "these labels fit no pair that was read, and are not scored; name the paper by its path in its folder"


def _counts(aligners: Sequence[str], task: tuple[Pair, Labels]) -> list[tuple[int, int]]:
    pair, labels = task
    return [accuracy(pair.paper, align(pair.paper, pair.slides, aligner), labels) for aligner in aligners]
