"""`slidesite read`: what was understood of a paper or of slides."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path

import click

from slidesite.build.inputs import Input
from slidesite.build.names import parse_name
from slidesite.cli.console import print_json, print_problems
from slidesite.cli.options import with_options
from slidesite.config import Options
from slidesite.errors import SlidesiteError, blame


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--show", type=click.Path(path_type=Path), help="Draw what was found on the pages, as .pdf or .png.")
@click.option("--as", "kind", type=click.Choice(["paper", "slides"]), help="What FILE is, where its name misleads.")
@click.option("--force", is_flag=True, help="Let --show replace files that slidesite did not write.")
@with_options("pdf_backend")
def command(file: Path, show: Path | None, kind: str | None, force: bool, options: Options) -> None:
    """Print what was understood of FILE, a paper or slides, as JSON."""
    name = parse_name(f"{file.absolute().parent.name}/{file.name}")
    if kind == "slides" or (kind is None and name and name.role == "slides"):
        if show:
            raise click.UsageError("--show draws papers only; add `--as paper` if this is one")
        _read_slides(file)
    else:
        _read_paper(file, show, force, options)


def _read_slides(file: Path) -> None:
    from slidesite.readers.slides import read_slides

    with blame(str(file)):
        print_json(asdict(read_slides(file.name, Input.named(file).read())))


def _read_paper(file: Path, show: Path | None, force: bool, options: Options) -> None:
    from slidesite.build.scan import scan_beside
    from slidesite.build.single import read_pair
    from slidesite.readers.paper import paper_json

    paper, pdf, problems = read_pair(scan_beside(file, sidecars=False).pairs[0], options)
    print_problems(problems)
    if show:
        from tempfile import TemporaryDirectory

        from slidesite.build.output import write_file
        from slidesite.readers.pdf.show import show as draw

        if pdf is None:
            raise SlidesiteError("--show needs pages to draw on; put the paper's PDF beside this file", str(file))
        with TemporaryDirectory() as folder, blame(str(show)):
            draw(pdf, paper, Path(folder, show.name))
            for drawn in sorted(Path(folder).iterdir()):
                write_file(show.with_name(drawn.name), drawn.read_bytes(), force)
    print_json(paper_json(paper))
