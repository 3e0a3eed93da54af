"""`slidesite evaluate`: cross-validate and compare methods, sweep their parameters, and score aligners."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from slidesite.cli.options import with_options
from slidesite.config import Options

DEFAULT_LENGTH = 0.16
FILE, FOLDER = click.Path(dir_okay=False, path_type=Path), click.Path(path_type=Path)


@click.command()
@click.argument("papers", nargs=-1, required=True, type=FOLDER)
@click.option("--method", "methods", multiple=True, metavar="NAME", help="Methods, with commas; by default all.")
@click.option(
    "--sweep",
    "sweeps",
    multiple=True,
    metavar="METHOD[.PARAMETER[=A,B]]",
    help="Try the thesis's values of a method's parameters, or your own; `all` runs each of its sweeps.",
)
@click.option("--folds", type=click.IntRange(min=2), metavar="K", help="K-fold cross-validation; else leave one out.")
@click.option(
    "--group-by",
    type=click.Choice(["paper", "first-author", "author"]),
    default="paper",
    show_default=True,
    help="Keep papers that share this in one fold.",
)
@click.option("--also-train", multiple=True, type=FOLDER, help="A folder of pairs to learn from, but not to score.")
@click.option("--seed", type=click.IntRange(min=0), default=0, metavar="N", help="For the folds and the bootstrap.")
@click.option("--labels", type=FILE, help="Score aligners against this JSON file of right sections.")
@click.option("--aligner", "aligners", multiple=True, metavar="NAME", help="Aligners, with commas; by default all.")
@click.option("--csv", type=FILE, help="Write the table, with every interval.")
@click.option("--papers-csv", type=FILE, help="Write each paper's scores.")
@click.option("--plot", type=FILE, help="Draw the methods and sweeps, as .svg, .png or .pdf.")
@click.option("--force", is_flag=True, help="Replace files that slidesite did not write here.")
@click.option("--strict", is_flag=True, help="Exit with status 1 if there is any problem.")
@with_options(
    *("length", "minutes", "model", "solver", "weights", "stemming", "remove_stop_words"),
    *("pdf_backend", "jobs", "timeout", "scheduler"),
)
def command(options: Options, **request: Any) -> None:
    """Compare methods by ROUGE on the papers in the folders PAPERS that have their authors' slides.

    Every deck gets the same length: --length (0.16 by default) or --minutes, or with `talk`, that of its deck. Learned
    methods are trained again for each fold; with --model, that model is scored on the pairs that it has not seen.
    """
    from slidesite.cli.experiment import Experiment

    if not options.length and not click.get_current_context().params["minutes"]:
        options = replace(options, length=DEFAULT_LENGTH)
    Experiment(options, **request).run()
