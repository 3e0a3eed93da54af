"""Run the benchmarks and print their tables as Markdown."""

from __future__ import annotations

import os
import platform
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.bench import Bench

PARTS = ("peers", "stages", "hosts", "commands", "scaling", "cluster", "evaluation")


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Run this part alone; may be repeated.")
@click.option("--papers", type=int, help="Use this many of the folder's papers, evenly spread.")
@click.option("--recipe-papers", type=int, help="Run the thesis's slow recipe on this many alone, evenly spread.")
@click.option("--most", default=1000, show_default=True, help="Papers in the larger of the two scaled folders.")
def main(folder: Path, only: tuple[str, ...], papers: int | None, recipe_papers: int | None, most: int) -> None:
    """Time slidesite on the PDF papers of FOLDER, which is only read."""
    with TemporaryDirectory(prefix="slidesite-") as work:
        bench = Bench(folder, Path(work), papers, recipe_papers, most)
        machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
        click.echo(f"{len(bench.pairs)} papers; {machine}")
        for part in only or PARTS:
            import_module(f"benchmarks.{part}").measure(bench)


if __name__ == "__main__":
    main()
