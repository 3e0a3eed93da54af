"""Failures that a user can mend. Any other exception is a bug and keeps its traceback."""

from __future__ import annotations

import errno
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches


def printable(text: str) -> str:
    """File names and quoted input may hold line breaks and terminal codes: show those as escapes."""
    return "".join(c if c.isprintable() or c in "\u00a0\u3000" else ascii(c)[1:-1] for c in text)


@dataclass(frozen=True)
class Problem:
    """One line for the user: the file, then the cause and the way out."""

    source: str
    message: str

    def __str__(self) -> str:
        return printable(f"{self.source}: {self.message}" if self.source else self.message)


class SlidesiteError(Exception):
    """An expected failure. `message` gives the cause and the way out; `source` names the file, once it is known."""

    def __init__(self, message: str, source: str = "") -> None:
        super().__init__(message)
        self.message = " ".join(message.split())
        self.source = source

    @property
    def problem(self) -> Problem:
        return Problem(self.source, self.message)

    def __str__(self) -> str:
        return str(self.problem)


@contextmanager
def blame(source: str) -> Iterator[None]:
    """Name `source` in errors from code that sees only bytes, and in failures to read or write it."""
    try:
        yield
    except SlidesiteError as error:
        error.source = error.source or source
        raise
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        way_out = "free some space and try again" if full else "check the path and its permissions"
        raise SlidesiteError(f"{error.strerror or error}; {way_out}", source) from error


def suggestion(typed: str, known: Iterable[str]) -> str:
    """The way out of a mistyped name."""
    names = list(known)
    close = get_close_matches(typed.lower(), names, n=1)
    return f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(names)}"
