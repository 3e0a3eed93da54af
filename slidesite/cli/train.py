"""`slidesite train`: learn a model from papers and their authors' slides."""

from __future__ import annotations

from pathlib import Path

import click

from slidesite.cli.console import counted, fail_if_strict
from slidesite.cli.options import with_options
from slidesite.config import LEARNED, Options
from slidesite.errors import SlidesiteError, blame
from slidesite.lab.settings import Setting, read_methods, read_sweeps, settings_of
from slidesite.limits import MB, MODEL_BYTES

FEW_PAIRS = 20


@click.command()
@click.argument("papers", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The model file.")
@click.option("--method", "methods", multiple=True, metavar="NAME", help=f"Learn only some of {', '.join(LEARNED)}.")
@click.option("--set", "values", multiple=True, metavar="METHOD.PARAMETER=VALUE", help="Such as rfr.n_estimators=200.")
@click.option("--force", is_flag=True, help="Replace a file that slidesite did not write here.")
@click.option("--strict", is_flag=True, help="Write no model, and exit with status 1, if there is any problem.")
@with_options("pdf_backend", "jobs", "timeout", "scheduler")
def command(
    papers: tuple[Path, ...],
    output: Path,
    methods: tuple[str, ...],
    values: tuple[str, ...],
    force: bool,
    strict: bool,
    options: Options,
) -> None:
    """Learn a model for --model from the papers in the folders PAPERS that have their authors' slides."""
    from slidesite.build.output import check_replaceable, write_file
    from slidesite.cli.pairs import Bench
    from slidesite.lab.training import train

    settings = _settings(methods, values)
    check_replaceable(output, force)
    bench = Bench(options)
    pairs = bench.read(papers, [setting.method for setting in settings])
    fail_if_strict(strict, bench.problems)
    model = train(pairs, settings, bench.run)
    with blame(str(output)):
        if sum(array.nbytes for arrays in model.learners.values() for array in arrays.values()) > MODEL_BYTES:
            raise SlidesiteError(f"the model would be over the limit of {MODEL_BYTES // MB} MB; --set smaller values")
        write_file(output, model.to_bytes(), force)
    count = counted(len(pairs), "pair")
    click.echo(f"Learned {', '.join(model.learners)} from {count}: {click.format_filename(output)}")
    if len(pairs) < FEW_PAIRS:
        click.echo("That is few pairs; `slidesite evaluate` shows what a model learns from them.", err=True)


def _settings(methods: tuple[str, ...], values: tuple[str, ...]) -> list[Setting]:
    chosen, given = read_methods(methods, LEARNED) or LEARNED, read_sweeps(values)
    if unlearned := [method for method in given if method not in chosen]:
        raise SlidesiteError(f"--set names {unlearned[0]}, which is not being learned; choose from {', '.join(chosen)}")
    settings = settings_of(chosen, given)
    if len(settings) > len(chosen):
        raise SlidesiteError("--set takes one value, as in rfr.n_estimators=200; `slidesite evaluate` compares several")
    return settings
