"""`slidesite align`: the section that each author slide presents."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from slidesite.alignment import align, parse_aligner
from slidesite.alignment.passages import lineage
from slidesite.build.inputs import Input
from slidesite.build.scan import scan_beside
from slidesite.cli.console import print_json, print_problems
from slidesite.cli.options import with_options
from slidesite.config import Options
from slidesite.errors import SlidesiteError, blame, printable
from slidesite.model.comparison import Aligned, Role
from slidesite.model.paper import Paper
from slidesite.readers.slides import read_slides

TITLE_WIDTH = 44


@click.command()
@click.argument("paper_file", metavar="PAPER", type=click.Path(path_type=Path))
@click.argument("slides_file", metavar="SLIDES", type=click.Path(path_type=Path))
@click.option(
    "--aligner",
    default="default",
    metavar="NAME",
    help="default, hayama or jing. The HMM's additions (titles, gap, phrases, reevaluation) are switched "
    "with - and +, as in hayama-gap or jing+titles.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_options("pdf_backend")
def command(paper_file: Path, slides_file: Path, aligner: str, as_json: bool, options: Options) -> None:
    """Find the section of PAPER that each of the authors' SLIDES presents."""
    from slidesite.build.single import read_pair

    parse_aligner(aligner)
    with blame(str(slides_file)):
        slides = read_slides(slides_file.name, Input.named(slides_file).read())
        if not slides.lines:
            raise SlidesiteError("the slides have no text to align; use a copy with text, or run OCR on them")
    paper, _, problems = read_pair(scan_beside(paper_file, sidecars=False).pairs[0], options)
    print_problems(problems)
    rows = [_row(paper, row, s.role) for row, s in zip(align(paper, slides, aligner), slides.slides, strict=True)]
    if as_json:
        print_json(rows)
    else:
        click.echo("\n".join(map(_line, rows)))


def _row(paper: Paper, row: Aligned, role: Role) -> dict[str, Any]:
    number = heading = None
    if row.section is not None:
        # An unnumbered subsection goes by the number of the section that holds it.
        number = next(
            (paper.sections[at].number for at in lineage(paper, row.section) if paper.sections[at].number), None
        )
        heading = paper.sections[row.section].heading
    return {"slide": row.slide, "title": row.title, "section": number, "heading": heading, "role": role}


def _line(row: dict[str, Any]) -> str:
    title = row["title"] if len(row["title"]) <= TITLE_WIDTH else row["title"][: TITLE_WIDTH - 1] + "…"
    role = "" if row["role"] == "content" else f"({row['role']})"
    found = " ".join(filter(None, (row["section"], row["heading"], role)))
    return printable(f"{row['slide']:4}  {title:{TITLE_WIDTH}}  {found or '-'}")
