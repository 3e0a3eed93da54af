"""`slidesite read`: what was understood of a paper or of slides."""

from __future__ import annotations

from pathlib import Path

import click

from slidesite.build.scan import scan_beside
from slidesite.cli.console import print_json
from slidesite.cli.options import with_options
from slidesite.config import Options
from slidesite.errors import blame


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--show", type=click.Path(path_type=Path), help="Draw what was found on the pages, as .pdf or .png.")
@with_options("pdf_backend")
def command(file: Path, show: Path | None, options: Options) -> None:
    """Print what was understood of FILE, a paper or slides, as JSON."""
    from slidesite.readers.paper import paper_json, read_paper

    pair = scan_beside(file).pairs[0]
    pdf, xml = (part and part.read() for part in (pair.pdf, pair.xml))
    with blame(str(file)):
        paper = read_paper(pdf, xml, backend=options.pdf_backend)
        if show and pdf:
            from slidesite.readers.pdf.show import show as draw

            draw(pdf, paper, show)
    print_json(paper_json(paper))
