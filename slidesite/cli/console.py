"""What the commands print: results on standard output, progress and problems on standard error."""

from __future__ import annotations

import io
import json
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from slidesite.errors import Problem, printable

if TYPE_CHECKING:
    from slidesite.model.site import Progress


def tolerate_any_console() -> None:
    """Escape what the console's encoding lacks, instead of failing on it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def print_json(value: Any) -> None:
    """JSON that means the same in any encoding: escaped unless the output is UTF-8."""
    unicode = (sys.stdout.encoding or "").lower() == "utf-8"
    click.echo(json.dumps(value, indent=2, ensure_ascii=not unicode))


def print_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(f"Problem: {problem}", err=True)


def fail_if_strict(strict: bool, problems: Collection[Problem]) -> None:
    if strict and problems:
        raise click.ClickException("problems are errors under --strict")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


@contextmanager
def show_progress() -> Iterator[Progress]:
    """A bar on a terminal, and a plain line per paper elsewhere."""
    bar = None

    def line(done: int, total: int, name: str) -> None:
        if done:
            click.echo(f"[{done}/{total}] {printable(name)}", err=True)

    def advance(done: int, total: int, name: str) -> None:
        nonlocal bar
        if bar is None:
            from tqdm import tqdm

            bar = tqdm(total=total, unit="paper", leave=False, dynamic_ncols=True)
        bar.set_postfix_str(printable(name), refresh=False)
        bar.update(done - bar.n)

    try:
        yield advance if sys.stderr.isatty() else line
    finally:
        if bar is not None:
            bar.close()
