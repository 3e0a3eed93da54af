"""What `train` and `evaluate` share: the build's scanner and workers, put at the lab's service."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from slidesite.build.jobs import Plan, make_plan
from slidesite.build.scan import scan
from slidesite.build.workers import Failure, run_tasks
from slidesite.cli.console import print_problems, show_progress
from slidesite.config import Options
from slidesite.errors import Problem, SlidesiteError
from slidesite.lab.pairs import Pair, read_pair


@dataclass
class Bench:
    """Runs the lab's tasks, and prints each problem as it turns up."""

    options: Options
    problems: list[Problem] = field(default_factory=list)
    seen: set[Path] = field(default_factory=set)  # so that folders which overlap give each paper once

    def run(
        self, function: Callable[[Any], Any], tasks: Iterable[Any], names: Sequence[str], *, patience: float = 1
    ) -> list[Any]:
        outcomes: list[Any] = [None] * len(names)
        options = replace(self.options, timeout=self.options.timeout * patience)
        with show_progress() as progress:
            for done, (at, outcome) in enumerate(run_tasks(function, tasks, options) if names else (), 1):
                outcomes[at] = outcome.problem(names[at]) if isinstance(outcome, Failure) else outcome
                progress(done, len(names), names[at])
        return outcomes

    def report(self, problems: Iterable[Problem]) -> None:
        print_problems(new := list(problems))
        self.problems += new

    def read(
        self, folders: Sequence[Path], methods: Collection[str], wanted: Callable[[str], bool] = lambda source: True
    ) -> list[Pair]:
        """The papers that have slides, ready for `methods`. Raises where there is none."""
        plans = [(folder, plan) for folder in folders for plan in self._plans(folder) if wanted(plan.pair.source)]
        names = [_within(folder, plan.pair.source) for folder, plan in plans]
        tasks = ((name, plan.job()) for name, (_, plan) in zip(names, plans, strict=True))
        outcomes = self.run(partial(read_pair, self.options.pdf_backend, methods), tasks, names)
        for name, (folder, _), outcome in zip(names, plans, outcomes, strict=True):
            problems = [outcome] if isinstance(outcome, Problem) else outcome.problems
            self.report(problem if problem.source == name else _placed(folder, problem) for problem in problems)
        if pairs := [outcome for outcome in outcomes if isinstance(outcome, Pair)]:
            return pairs
        way_out = "mend the problems above" if self.problems else "put NAME.slides.pdf, .pptx or .txt beside NAME.pdf"
        raise SlidesiteError(f"no pair of a paper and its slides was read; {way_out}", ", ".join(map(str, folders)))

    def _plans(self, folder: Path) -> Iterator[Plan]:
        pairs, problems, _ = scan(folder)
        for pair in pairs:
            if pair.slides and pair.paper.path not in self.seen:
                self.seen.add(pair.paper.path)
                try:
                    plan = make_plan(replace(pair, deck=None), problems)
                except SlidesiteError as error:
                    problems.append(error.problem)
                else:
                    yield from () if plan.overrides.skip else (plan,)
        self.report(_placed(folder, problem) for problem in problems)


def _within(folder: Path, name: str) -> str:
    return posixpath.normpath(posixpath.join(folder.as_posix(), name))


def _placed(folder: Path, problem: Problem) -> Problem:
    return replace(problem, source=_within(folder, problem.source))
