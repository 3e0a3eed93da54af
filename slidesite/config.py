"""Each option, declared once. The command line, both hosts, the Python API and the docs derive from it."""

# ruff: noqa: RUF009, since `option` returns a dataclass field

from __future__ import annotations

import math
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import Field, dataclass, field, fields
from pathlib import Path
from typing import Any

from slidesite import limits
from slidesite.errors import SlidesiteError, suggestion

UNSUPERVISED = ("lsa", "lexrank", "textrank")
SUPERVISED = ("svr", "mlp", "gbr", "dtr", "rfr")
BASELINES = ("lead", "random")
LEARNED = ("talk", *SUPERVISED)
METHODS = ("talk", *UNSUPERVISED, *SUPERVISED, *BASELINES)
WORDS_PER_MINUTE = 40
THESIS_WEIGHTS = (0.3, 0.4, 0.3)

# A pattern, and how to say it in an error.
COLOUR = ("#[0-9a-fA-F]{6}", "a colour such as '#1a5fb4', in quotes")
WEB_ADDRESS = (r"https?://[^\s<>\"]+", "an address that starts with https:// or http://")


def option(default: Any, help: str, **checks: Any) -> Any:
    return field(default=default, metadata={"help": help, **checks})


@dataclass(frozen=True)
class Options:
    minutes: float = option(15, "Length of the talk, at about a slide a minute.", between=(1, 180))
    length: float | None = option(
        None, "Length as a share of the paper's words, in place of minutes.", between=(0.01, 1)
    )
    method: str = option("talk", "How the content is chosen.", choices=METHODS)
    model: Path | None = option(None, "A file from `slidesite train`, in place of the shipped model.")
    compare: tuple[str, ...] = option((), "Other methods to build and score at the same length.", choices=METHODS)
    solver: str = option("highs", "The ILP solver.", choices=("highs", "glpk"))
    weights: tuple[float, float, float] = option(THESIS_WEIGHTS, "Weights of the thesis's three objective terms.")
    pdf_backend: str = option("pdfium", "The library that reads PDF text.", choices=("pdfium", "pdfminer"))
    stemming: bool = option(True, "Stem words for ROUGE.")
    remove_stop_words: bool = option(True, "Leave stop words out of ROUGE.")

    publish_sources: bool = option(False, "Publish each paper's PDF and its authors' slides.")
    downloads: tuple[str, ...] = option((), "Exports to offer for each deck.", choices=("pptx", "html", "pdf", "md"))
    title: str = option("Talks", "The site's title.")
    site_url: str = option("", "The site's public address, for link previews.", form=WEB_ADDRESS)
    logo: Path | None = option(None, "A picture for the site's header and each deck.")
    colour: str = option("", "The accent colour, as #rrggbb.", form=COLOUR)
    dark_colour: str = option("", "The accent colour in the dark theme, as #rrggbb.", form=COLOUR)
    footer: str = option("", "A line of text at the foot of pages and slides.")
    css: Path | None = option(None, "A style sheet to add to pages and decks.")
    templates: Path | None = option(
        None, "A folder whose files replace the theme's files of the same name.", holds="folder"
    )
    pptx_template: Path | None = option(None, "A .pptx or .potx file whose layouts PPTX exports use.")

    jobs: int | None = option(None, "Worker processes; one per core by default.", between=(1, 1024))
    timeout: float = option(limits.PAPER_SECONDS, "Seconds after which a paper is given up.", between=(1, 86400))
    cache_dir: Path | None = option(None, "Where results are kept between builds.", holds="output")
    scheduler: str = option("", "Address of a Dask scheduler to run the papers on.")

    @classmethod
    def parse(cls, values: Mapping[str, Any], base: Path = Path()) -> Options:
        """Check options as people type them. None leaves the default, and relative paths start at `base`."""
        given = {str(name).replace("-", "_"): value for name, value in values.items()}
        for name in given:
            if name not in OPTIONS:
                raise SlidesiteError(f"there is no option '{name}'; {suggestion(name, OPTIONS)}")
        return cls(**{name: parse_option(name, value, base) for name, value in given.items() if value is not None})


OPTIONS: dict[str, Field[Any]] = {declared.name: declared for declared in fields(Options)}


def decided_by(given: Collection[str]) -> set[str]:
    """The options that no weaker source may set once these are given. `minutes` and `length` are one choice."""
    lengths = {"minutes", "length"}
    return {*given, *(lengths if lengths.intersection(given) else ())}


def parse_option(name: str, value: Any, base: Path = Path()) -> Any:
    """One option's value in its declared type."""
    declared = OPTIONS[name]
    kind = str(declared.type).removesuffix(" | None")
    try:
        if kind == "Path":
            return _path(value, base, declared.metadata.get("holds", "file"))
        return _checked(PARSERS[kind](value), declared.metadata)
    except SlidesiteError as error:
        raise SlidesiteError(f"{name}: {error.message}") from None


def parse_switch(value: Any) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise SlidesiteError(f"'{value}' is neither true nor false")
    return word in ("true", "yes", "on", "1")


def _number(value: Any) -> float:
    try:
        number = float(str(value))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise SlidesiteError(f"'{value}' is not a number; write digits alone, such as 12 or 0.2")
    return int(number) if number.is_integer() else number  # so that 15 and 15.0 share their cache entries


def _whole_number(value: Any) -> int:
    number = _number(value)
    if not isinstance(number, int):
        raise SlidesiteError(f"'{value}' is not a whole number")
    return number


def _text(value: Any) -> str:
    if isinstance(value, list | tuple | dict):
        raise SlidesiteError("expected one piece of text; put it in quotes")
    return str(value).strip()


def _items(value: Any) -> list[str]:
    parts = value if isinstance(value, list | tuple) else [value]
    return [item for part in parts for item in re.split(r"[,\s]+", _text(part)) if item]


def _weights(value: Any) -> tuple[float, ...]:
    weights = tuple(map(_number, _items(value)))
    if len(weights) != 3 or min(weights) < 0 or not any(weights):
        raise SlidesiteError("give three numbers that are not negative and not all zero, such as 0.3,0.4,0.3")
    return weights


PARSERS: dict[str, Callable[[Any], Any]] = {
    "bool": parse_switch,
    "int": _whole_number,
    "float": _number,
    "str": _text,
    "tuple[str, ...]": lambda value: tuple(dict.fromkeys(item.lower() for item in _items(value))),
    "tuple[float, float, float]": _weights,
}


def _checked(value: Any, checks: Mapping[str, Any]) -> Any:
    if "between" in checks and not checks["between"][0] <= value <= checks["between"][1]:
        raise SlidesiteError("{:g} is not between {} and {}".format(value, *checks["between"]))
    if "form" in checks and value and not re.fullmatch(checks["form"][0], value):
        raise SlidesiteError(f"'{value}' is not {checks['form'][1]}")
    if "choices" in checks:
        value = value.lower() if isinstance(value, str) else value
        for item in [value] if isinstance(value, str) else value:
            if item not in checks["choices"]:
                raise SlidesiteError(f"'{item}' is not known; {suggestion(item, checks['choices'])}")
    return value


def _path(value: Any, base: Path, holds: str) -> Path | None:
    if not _text(value):
        return None
    path = (base / Path(_text(value)).expanduser()).absolute()
    if (holds == "file" and not path.is_file()) or (holds == "folder" and not path.is_dir()):
        raise SlidesiteError(f"there is no {holds} '{value}'; check the path")
    return path
