"""`slidesite deck`: one paper's deck as one file."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from slidesite.cli.console import fail_if_strict, print_problems
from slidesite.cli.options import with_options
from slidesite.config import Options, decided_by
from slidesite.errors import SlidesiteError, blame

GENERATING = ("minutes", "length", "method", "model", "solver", "weights")
STYLING = ("logo", "colour", "dark_colour", "footer", "css", "templates", "pptx_template")
TAKEN = (*GENERATING, "pdf_backend", *STYLING, "timeout", "cache_dir")


@click.command()
@click.argument("paper", type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), required=True, help="A .html, .pptx, .pdf, .md or .json file."
)
@click.option("--generated", is_flag=True, help="Pass over the paper's edited deck.")
@click.option("--force", is_flag=True, help="Replace the file even if someone may have edited it.")
@click.option("--strict", is_flag=True, help="Exit with status 1 if there is any problem.")
@with_options(*TAKEN)
def command(paper: Path, output: Path, generated: bool, force: bool, strict: bool, options: Options) -> None:
    """Write the deck of PAPER: the edited one that lies beside it, or else a generated one."""
    from slidesite.build.scan import scan_beside
    from slidesite.build.single import check_format, make_talk

    with blame(str(output)):
        check_format(output.suffix)
    pair = scan_beside(paper).pairs[0]
    overwritten = [file for file in pair.files if output.exists() and file.size and output.samefile(file.path)]
    if pair.pdf in overwritten:
        raise SlidesiteError("this is the paper itself; choose another name", str(output))

    given = _typed(GENERATING)
    talk = make_talk(
        paper, _with_project(paper, options), given=given, edited=not (generated or pair.deck in overwritten)
    )
    if talk.deck.edited and given:
        raise click.UsageError(f"--{given[0]} cannot change an edited deck; add --generated for a new one")
    print_problems(talk.problems)
    talk.save(output, force=force)
    origin = f" from {pair.deck.name}" if talk.deck.edited and pair.deck else ""
    click.echo(f"Wrote {len(talk.deck.slides)} slides{origin}: {click.format_filename(output)}")
    if (slides := scan_beside(paper).pairs[0].slides) and slides.size and output.samefile(slides.path):
        click.echo("Note: that name is kept for the authors' own slides; move the file before you build.", err=True)
    fail_if_strict(strict, talk.problems)


def _typed(names: tuple[str, ...]) -> list[str]:
    return [name for name in names if click.get_current_context().params[name] is not None]


def _with_project(paper: Path, options: Options) -> Options:
    """The command line wins over mkdocs.yml, where a `length` would otherwise win over --minutes."""
    from slidesite.cli.project import project_options

    typed = decided_by(_typed(TAKEN))
    file, values = project_options(paper, [name for name in TAKEN if name not in typed])
    if file and values:
        click.echo(f"Options from {click.format_filename(file)}: {', '.join(values)}", err=True)
    return replace(options, **values)
