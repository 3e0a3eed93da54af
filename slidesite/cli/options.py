"""Derive command-line options from their declaration in `Options`."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from slidesite.config import OPTIONS, Options
from slidesite.errors import SlidesiteError

Command = Callable[..., Any]
METAVARS = {"float": "NUMBER", "int": "N", "Path": "PATH", "str": "TEXT", "tuple[float, float, float]": "A,B,C"}


def with_options(*names: str) -> Callable[[Command], Command]:
    """Give a command the named options, or all of them. It receives them checked, as one `options` argument."""
    names = names or tuple(OPTIONS)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> Any:
            return command(options=_parse({name: arguments.pop(name) for name in names}), **arguments)

        decorated: Command = run
        for name in reversed(names):
            decorated = _click_option(name)(decorated)
        return decorated

    return decorate


def _parse(given: dict[str, Any]) -> Options:
    if given.get("minutes") and given.get("length"):
        raise click.UsageError("give --minutes or --length, not both")
    try:
        return Options.parse(given)
    except SlidesiteError as error:
        raise click.UsageError(error.message) from None


def _click_option(name: str) -> Callable[[Command], Command]:
    """Values stay text and default to None, so that `Options.parse` alone checks and completes them."""
    declared, flag = OPTIONS[name], name.replace("_", "-")
    kind, text = str(declared.type).removesuffix(" | None"), declared.metadata["help"]
    if choices := declared.metadata.get("choices"):
        text += f" {'One' if kind == 'str' else 'Any, with commas,'} of {', '.join(choices)}."
    if default := declared.default:
        shown = ",".join(map(str, default)) if isinstance(default, tuple) else "on" if default is True else default
        text += f"  [default: {shown}]"
    if kind == "bool":
        return click.option(f"--{flag}/--no-{flag}", name, default=None, help=text)
    flags = [f"--{flag}", *(["-j"] if name == "jobs" else [])]
    metavar = "NAME" if choices else METAVARS[kind]
    return click.option(*flags, name, multiple=kind == "tuple[str, ...]", metavar=metavar, help=text)
