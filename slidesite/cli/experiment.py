"""One run of `slidesite evaluate`, in order: check the request, read the pairs, score, print and write."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from slidesite import limits
from slidesite.alignment import VARIANTS, parse_aligner
from slidesite.alignment.accuracy import Labels, read_labels
from slidesite.build.inputs import Input
from slidesite.build.output import check_replaceable, write_file
from slidesite.cli.console import counted, fail_if_strict
from slidesite.cli.pairs import Bench
from slidesite.config import LEARNED, METHODS, Options
from slidesite.errors import Problem, SlidesiteError, blame
from slidesite.lab import plots, tables
from slidesite.lab.aligners import AlignerRow, label_names, score_aligners
from slidesite.lab.evaluation import Trials, cross_validate, score_model
from slidesite.lab.folds import make_folds
from slidesite.lab.pairs import Pair
from slidesite.lab.settings import Setting, read_methods, read_sweeps, settings_of
from slidesite.lab.summary import summarise
from slidesite.scoring.store import Model, load_model

NO_AUTHORS = "papers without authors ({}, such as this) cannot be grouped by them; give `authors` in each .yml"


@dataclass(frozen=True)
class Experiment:
    options: Options
    papers: Sequence[Path]
    methods: Sequence[str]
    sweeps: Sequence[str]
    folds: int | None
    group_by: str
    also_train: Sequence[Path]
    seed: int
    labels: Path | None
    aligners: Sequence[str]
    csv: Path | None
    papers_csv: Path | None
    plot: Path | None
    force: bool
    strict: bool

    def run(self) -> None:
        values = read_sweeps(self.sweeps)
        settings = settings_of(read_methods(self.methods) or (() if values or self.labels else METHODS), values)
        self._check(settings)
        model, labels, aligners = self._model(settings), self._labels(), self._aligners()
        if model:  # its parameters are those that it was trained with, which need not be the thesis's
            settings = [Setting(own.method) if own.method in LEARNED else own for own in settings]

        bench = Bench(self.options)
        learners = [setting.method for setting in settings]
        pairs = bench.read(self.papers, learners, lambda path: bool(settings or labels.keys() & label_names(path)))
        trials = self._trials(bench, pairs, settings, model) if settings else {}
        rows = summarise(trials, settings, self.seed) if settings else []
        if rows:
            click.echo(tables.method_tables(rows))
        aligned: list[AlignerRow] = []
        if self.labels:
            aligned, problems = score_aligners(pairs, labels, aligners, bench.run, self.seed)
            bench.report(problems)
            click.echo("\n" * bool(rows) + tables.aligner_table(aligned))

        if self.csv:
            write_file(self.csv, tables.summary_csv(rows, aligned), self.force)
        if self.papers_csv:
            write_file(self.papers_csv, tables.pairs_csv(trials, settings), self.force)
        if self.plot:
            write_file(self.plot, plots.plot(rows, values, plots.plot_format(self.plot.suffix)), self.force)
        fail_if_strict(self.strict, bench.problems)

    def _check(self, settings: Sequence[Setting]) -> None:
        """Refuse now what would otherwise fail after minutes of work."""
        outputs = [path for path in (self.csv, self.papers_csv, self.plot) if path]
        if len({path.resolve() for path in outputs}) < len(outputs):
            raise click.UsageError("give --csv, --papers-csv and --plot a file each")
        if not settings and (self.plot or self.papers_csv):
            raise click.UsageError("--plot and --papers-csv show methods; add --method or --sweep")
        if self.aligners and not self.labels:
            raise click.UsageError("--aligner needs --labels")
        if self.options.model and (
            self.folds or self.also_train or set(LEARNED).intersection(read_sweeps(self.sweeps))
        ):
            raise click.UsageError("--model is scored as it is; drop it, or --folds, --also-train and learners' sweeps")
        if self.plot:
            plots.plot_format(self.plot.suffix)
        for path in outputs:
            check_replaceable(path, self.force)

    def _model(self, settings: Sequence[Setting]) -> Model | None:
        if not self.options.model:
            return None
        with blame(str(self.options.model)):
            model = load_model(Input.named(self.options.model, limits.MODEL_BYTES).read())
            for setting in settings:
                if setting.method in LEARNED:
                    model.arrays(setting.method)
        return model

    def _labels(self) -> dict[str, Labels]:
        with blame(str(self.labels)):
            return read_labels(Input.named(self.labels, limits.TEXT_BYTES).read()) if self.labels else {}

    def _aligners(self) -> list[str]:
        names = [name for text in self.aligners for name in text.replace(",", " ").split()]
        for name in names:
            parse_aligner(name)
        return list(dict.fromkeys(names or VARIANTS))

    def _trials(self, bench: Bench, pairs: list[Pair], settings: list[Setting], model: Model | None) -> Trials:
        learners = [setting.method for setting in settings if setting.method in LEARNED]
        if model:
            trials, problems = score_model(pairs, model, settings, self.options, bench.run)
            how = " that the model has not seen"
        else:
            everyone = pairs + (bench.read(self.also_train, learners) if self.also_train and learners else [])
            folds = make_folds(everyone, len(pairs), self.folds if learners else None, self.group_by, self.seed)
            nameless = [pair.name for pair in everyone if not any(map(str.strip, pair.paper.authors))]
            if nameless and learners and self.group_by != "paper":
                bench.report([Problem(nameless[0], NO_AUTHORS.format(len(nameless)))])
            trials, problems = cross_validate(everyone, folds, settings, self.options, bench.run)
            largest = max(len(fold.test) for fold in folds)
            how = f", in {len(folds)} folds by {self.group_by} (the largest has {largest})" if learners else ""
        bench.report(problems)
        if not trials:
            raise SlidesiteError("no pair could be scored; mend the problems above")
        click.echo(f"Means over {counted(len(trials), 'pair')}{how}, with 95% bootstrap intervals.\n")
        return trials
