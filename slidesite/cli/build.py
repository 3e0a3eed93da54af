"""`slidesite build`: a folder of papers to a website."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import click

from slidesite.cli.console import counted, fail_if_strict, print_problems, show_progress
from slidesite.cli.options import with_options
from slidesite.config import Options
from slidesite.errors import SlidesiteError


@click.command()
@click.argument("papers", type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), default="site", show_default=True, help="The site's folder."
)
@click.option("--report", type=click.Path(path_type=Path), help="Write each paper's scores, and the problems, as JSON.")
@click.option("--strict", is_flag=True, help="Exit with status 1 if there is any problem.")
@with_options()
def command(papers: Path, output: Path, report: Path | None, strict: bool, options: Options) -> None:
    """Turn the folder PAPERS into a website of talk drafts."""
    from slidesite.api import publish_site
    from slidesite.build.places import check_places
    from slidesite.build.report import check_report, write_report

    check_places(papers, output, options, report)
    if report:
        check_report(report)
    try:
        with show_progress() as progress:
            site = publish_site(papers, output, options, progress)
    except SlidesiteError as error:
        if report:  # or an earlier build's report would pass for this one's
            with suppress(SlidesiteError):
                write_report(report, (), [error.problem], options)
        raise
    print_problems(site.problems)
    if report:
        write_report(report, site.entries, site.problems, options)
    if not site.entries:
        way_out = (
            "mend the problems above" if site.problems else "add PDF, TEI or JATS files that are not drafts or skipped"
        )
        raise SlidesiteError(f"no deck was built; {way_out}", str(papers))
    problems = f", with {counted(len(site.problems), 'problem')}" if site.problems else ""
    click.echo(f"Built {counted(len(site.entries), 'deck')}{problems}: {click.format_filename(output / 'index.html')}")
    fail_if_strict(strict, site.problems)
