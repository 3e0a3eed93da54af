"""Read a paper's .yml file: its metadata, what its deck should hold, and whether it is published."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from slidesite.config import parse_option, parse_switch
from slidesite.errors import SlidesiteError, suggestion
from slidesite.model.paper import FigureKind
from slidesite.model.wishes import Wishes
from slidesite.readers.labels import SUPPLEMENT, WORD, name_of
from slidesite.readers.typed import decode, doi_of, one_line, split_list, url_of, year_of

DETAILS = ("title", "authors", "abstract", "venue", "year", "doi", "url", "tags")
DECK_OPTIONS = ("minutes", "length", "method")
# These keep something from the public. A fault in one withholds the paper, where another is only reported.
WITHHOLDING = ("skip", "draft", "skip_sections", "figures")
ALIASES = {"author": "authors", "tag": "tags", "keywords": "tags", "journal": "venue", "date": "year"}
FIGURE = re.compile(
    rf"(?:({SUPPLEMENT})\s*)?(?:({WORD})\.?\s*)?\(?([A-Z]{{0,2}}[.-]?\d[\d.]*|[IVX]+)\)?\s*\(?([a-z])?\)?", re.I
)
NAME_SUFFIX = re.compile(r",\s*(?=(?:Jr|Sr|II|III)\b)")


@dataclass(frozen=True)
class Overrides:
    details: Mapping[str, Any] = field(default_factory=dict)  # fields of Metadata
    options: Mapping[str, Any] = field(default_factory=dict)  # fields of Options
    wishes: Wishes = field(default_factory=Wishes)
    bib_key: str = ""
    draft: bool = False
    skip: bool = False


def read_overrides(data: bytes) -> tuple[Overrides, list[str]]:
    """The overrides, and the faults that were passed over. Raises where the file may have meant to hide something."""
    from slidesite.readers.plain_yaml import load_mapping

    values: dict[str, Any] = {}
    faults = []
    text = decode(data).replace("\u00a0", " ")  # pasted from a web page, it looks like a space
    for typed, value in load_mapping(text).items():
        key = re.sub(r"[\s-]+", "_", typed.lower())
        key = ALIASES.get(key, key)
        try:
            if key not in READERS:
                raise SlidesiteError(f"there is no key '{typed}'; {suggestion(key, READERS)}")
            if key in values:
                raise SlidesiteError(f"{key} is given twice; keep one")
            if value is not None:
                values[key] = _read(key, value)
        except SlidesiteError as error:
            meant = get_close_matches(key, READERS, n=1)
            if not meant or meant[0] in WITHHOLDING:
                raise
            faults.append(error.message)
    if "minutes" in values and "length" in values:
        faults.append("both minutes and length are given, and length is used; keep one")
    return _assemble(values), faults


def _read(key: str, value: Any) -> Any:
    if key in DECK_OPTIONS:
        return parse_option(key, value)
    try:
        return READERS[key](value)
    except SlidesiteError as error:
        raise SlidesiteError(f"{key}: {error.message}") from None


def _assemble(values: dict[str, Any]) -> Overrides:
    options = {key: values[key] for key in DECK_OPTIONS if key in values}
    if "minutes" in options:
        options.setdefault("length", None)  # or the site's `length` would win over this paper's minutes
    include, exclude = values.get("figures", ((), ()))
    return Overrides(
        details={key: values[key] for key in DETAILS if key in values},
        options=options,
        wishes=Wishes(include, exclude, values.get("skip_sections", ())),
        **{key: values[key] for key in ("bib_key", "draft", "skip") if key in values},
    )


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise SlidesiteError("expected text; put it in quotes if it holds a colon or starts with a bracket")
    return one_line(value)


def _title(value: Any) -> str:
    if not _text(value):
        raise SlidesiteError("it is empty; write the title or remove the line")
    return _text(value)


def _unless_empty(read: Callable[[str], Any], empty: Any = "") -> Callable[[Any], Any]:
    """An empty value in quotes removes what was found elsewhere."""
    return lambda value: read(text) if (text := _text(value)) else empty


def _list(value: Any) -> tuple[str, ...]:
    if isinstance(value, list):
        return tuple(dict.fromkeys(filter(None, (_text(item) for item in value if item is not None))))
    return split_list(_text(value))


def _authors(value: Any) -> tuple[str, ...]:
    """A list holds one name an item. On one line, commas may part either names or a surname from given names."""
    if isinstance(value, list):
        return tuple(filter(None, (_text(item) for item in value if item is not None)))
    _text(value)
    names: list[str] = []
    for group in re.split(r";|\n|\s(?:and|&)\s", NAME_SUFFIX.sub(" ", value)):
        parts = [part for part in map(one_line, group.split(",")) if part]
        if len(parts) < 2 or all(" " in part and not part[0].islower() for part in parts):
            names += parts
        elif len(parts) == 2 and all(part.isascii() or part.upper() != part.lower() for part in parts):
            names.append(f"{parts[1]} {parts[0]}")
        else:
            raise SlidesiteError(f"cannot tell the names in '{one_line(group)}' apart; put ';' between them")
    return tuple(names)


def _figures(value: Any) -> tuple[tuple[tuple[FigureKind, str], ...], ...]:
    """Those to include, then those to leave out. A plain list is the former."""
    lists = value if isinstance(value, dict) else {"include": value}
    for key in lists:
        if key not in ("include", "exclude"):
            raise SlidesiteError(f"there is no key '{key}'; {suggestion(key, ('include', 'exclude'))}")
    include, exclude = (tuple(map(_figure, _list(lists.get(key) or []))) for key in ("include", "exclude"))
    for kind, label in include:
        if (kind, label) in exclude:
            raise SlidesiteError(f"{kind} {label} is both included and excluded; keep one")
    return include, exclude


def _figure(text: str) -> tuple[FigureKind, str]:
    found = FIGURE.fullmatch(text)
    if not found:
        raise SlidesiteError(f"'{text}' names no figure; write it as 3, 3a, table 2 or equation 1")
    supplement, word, number, panel = found.groups()
    kind, label = name_of(word or "figure", number.upper().rstrip("."), supplement)
    return kind, label + (panel or "").lower()


READERS: dict[str, Callable[[Any], Any]] = {
    "title": _title,
    "authors": _authors,
    "abstract": _text,
    "venue": _text,
    "year": _unless_empty(year_of, None),
    "doi": _unless_empty(doi_of),
    "url": _unless_empty(url_of),
    "tags": _list,
    "bib_key": _text,
    **dict.fromkeys(DECK_OPTIONS, _text),
    "figures": _figures,
    "skip_sections": _list,
    "draft": parse_switch,
    "skip": parse_switch,
}
