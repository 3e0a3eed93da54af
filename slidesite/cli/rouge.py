"""`slidesite rouge`: score one text against another."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path

import click

from slidesite.build.inputs import Input
from slidesite.cli.console import print_json
from slidesite.cli.options import with_options
from slidesite.config import Options
from slidesite.errors import SlidesiteError, blame
from slidesite.readers.slides.lines import read_lines
from slidesite.rouge import rouge
from slidesite.text.languages import NAMES, guess_language


@click.command()
@click.argument("candidate", type=click.Path(path_type=Path))
@click.argument("reference", type=click.Path(path_type=Path))
@click.option("--language", type=click.Choice(sorted(NAMES)), metavar="CODE", help="Such as en; detected by default.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_options("stemming", "remove_stop_words")
def command(candidate: Path, reference: Path, language: str | None, as_json: bool, options: Options) -> None:
    """Score CANDIDATE against REFERENCE by ROUGE-1, -2, -L and -SU4.

    Each is plain text with a sentence a line, slides (.pdf .pptx .ppt .odp, or .txt with form feeds),
    or a deck's .json or .deck.md.
    """
    ours, theirs = _lines(candidate), _lines(reference)
    with blame(str(reference)):
        language = language or guess_language(" ".join(ours + theirs), terse=True)
        scores = rouge(ours, theirs, language, stemming=options.stemming, remove_stop_words=options.remove_stop_words)
    if as_json:
        print_json({name: asdict(score) for name, score in scores.items()})
        return
    click.echo(f"{'':10}{'Precision':>10}{'Recall':>8}{'F':>8}")
    for name, score in scores.items():
        click.echo(f"{name.upper():10}{score.p:10.4f}{score.r:8.4f}{score.f:8.4f}")


def _lines(path: Path) -> list[str]:
    with blame(str(path)):
        lines = read_lines(path.name, Input.named(path).read())
        if not any(character.isalnum() for line in lines for character in line):
            raise SlidesiteError("there is no text to compare; use a copy with text, or run OCR on it")
        return lines
