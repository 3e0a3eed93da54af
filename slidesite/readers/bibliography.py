"""Read papers.bib. A bad entry is reported and costs no other."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import parse_single_name_into_parts, split_multiple_persons_names
from bibtexparser.model import DuplicateBlockKeyBlock, Entry

from slidesite.errors import SlidesiteError
from slidesite.model.reference import Reference
from slidesite.readers.latex import plain_text
from slidesite.readers.typed import decode, doi_of, one_line, split_list, url_of, year_of

# Reference managers add local paths, owners and private notes. Only these fields reach the site.
PUBLIC_FIELDS = (
    *("author", "editor", "title", "subtitle", "journal", "journaltitle", "booktitle", "series", "edition", "type"),
    *("chapter", "volume", "number", "articleno", "pages", "year", "month", "date", "publisher", "school"),
    *("institution", "organization", "address", "location", "isbn", "issn", "doi", "url"),
    *("eprint", "eprinttype", "eprintclass", "archiveprefix", "primaryclass"),
)
VENUE_FIELDS = ("journal", "journaltitle", "booktitle", "school", "institution", "archiveprefix", "publisher")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
LONGEST_EXPANSION = 10_000  # characters that @string names may add to one value
# The start of an entry, an escape, a delimiter, or a % that is not part of a key such as 10.1234%2Fx.
MARKS = re.compile(r'(?P<block>(?P<line>^[ \t]*)?@\w+[ \t]*[{(])|\\.|[{}")]|(?<!\w)%|%(?![0-9A-F]{2})', re.M)

logging.getLogger("bibtexparser").addHandler(logging.NullHandler())  # its warnings return here as failed blocks


def read_bibliography(data: bytes) -> tuple[tuple[Reference, ...], list[str]]:
    """The entries, and a line for each that could not be read."""
    text = decode(data)
    library = parse_string(_without_comments(text), parse_stack=[])
    faults = [(block.start_line or 0, _explain(block)) for block in library.failed_blocks]
    strings = {month: month.capitalize() for month in MONTHS}
    for string in library.strings:
        with suppress(SlidesiteError):  # an entry that uses it shows its name instead
            strings[string.key.lower()] = _value(string.value, strings)
    entries = {entry.key.lower(): entry for entry in library.entries}
    references = []
    for entry in library.entries:
        try:
            references.append(_reference(entry, _fields(entry, entries, strings)))
        except SlidesiteError as error:
            faults.append((entry.start_line or 0, f"entry '{entry.key}' is not used: {error.message}"))
    if not (library.entries or faults) and re.search(r"(?m)^\s*[^%@\s]", text) and "@" not in text:
        raise SlidesiteError("this holds no BibTeX entries; export the bibliography as BibTeX")
    return tuple(references), [f"line {line + 1}: {message}" for line, message in sorted(faults)]


def _without_comments(text: str) -> str:
    """Cut from % to the line's end, except within a value. The parser would take it for part of the next field."""
    kept, start, at = [], 0, 0
    closing, depth, quoted = "", 0, False  # `closing` ends the entry that is open; `depth` counts braces within it
    while found := MARKS.search(text, at):
        mark, at, in_value = found[0], found.end(), depth or quoted
        if found["block"] and (found["line"] is not None or not in_value):  # a new line's entry ends a broken one
            closing, depth, quoted = "}" if mark.endswith("{") else ")", int("@comment{" in mark.lower()), False
        elif mark == "%" and not in_value:
            kept.append(text[start : found.start()])
            start = at = end if (end := text.find("\n", at)) >= 0 else len(text)
        elif mark == closing and not in_value:
            closing = ""
        elif closing:
            depth = max(0, depth + mark.endswith("{") * (mark != "\\{") - (mark == "}"))
            quoted ^= mark == '"' and not depth
    return "".join([*kept, text[start:]])


def _explain(block: Any) -> str:
    if isinstance(block, DuplicateBlockKeyBlock):
        return f"the key '{block.key}' is used twice, and the first entry counts; rename one"
    return "this entry is not used; check its braces and commas, and that no field is given twice"


def _fields(entry: Entry, entries: Mapping[str, Entry], strings: Mapping[str, str]) -> dict[str, str]:
    """Its own fields, over those of the proceedings that it refers to."""
    fields = _own_fields(entry, strings)
    if parent := entries.get(fields.get("crossref", "").lower()):
        given = _own_fields(parent, strings)
        given.setdefault("booktitle", given.pop("title", ""))
        fields |= {k: v for k, v in given.items() if k in PUBLIC_FIELDS and k not in (*fields, "doi", "url", "title")}
    return {name: value for name, value in fields.items() if value}


def _own_fields(entry: Entry, strings: Mapping[str, str]) -> dict[str, str]:
    """The parser leaves stray text in the key of the field after it. `#` and `//` are meant to comment one out."""
    keys = ((field.key.lower().rpartition("\n")[2].strip(), field.value) for field in entry.fields)
    return {re.split(r"[\s;]", key)[-1]: _value(value, strings) for key, value in keys if key[:1] not in "#/"}


def _value(raw: str, strings: Mapping[str, str]) -> str:
    """Join the pieces of `{text} # name # "text"`."""
    pieces = []
    for piece in _pieces(raw):
        if piece.startswith(("{", '"')):
            pieces.append(piece[1:-1])
        else:
            pieces.append(strings.get(piece.lower(), piece))
    if sum(map(len, pieces)) > len(raw) + LONGEST_EXPANSION:
        raise SlidesiteError("its @string names expand without end; write the text out")
    return one_line("".join(pieces))


def _pieces(raw: str) -> Iterator[str]:
    depth, quoted, closed, start = 0, False, False, 0
    for token in re.finditer(r"\\.|[{}\"#]|[^\s{}\"#\\]+", raw):
        mark = token[0]
        if mark == "#" and not depth and not quoted:
            yield raw[start : token.start()].strip()
            start, closed = token.end(), False
            continue
        if closed:
            raise SlidesiteError("a comma is missing after one of its fields; add it")
        depth += (mark == "{") - (mark == "}")
        quoted ^= mark == '"' and not depth
        closed = not depth and not quoted
    yield raw[start:].strip()


def _reference(entry: Entry, fields: dict[str, str]) -> Reference:
    venue = next((fields[name] for name in VENUE_FIELDS if name in fields), "")
    title = ": ".join(fields[name] for name in ("title", "subtitle") if name in fields)
    details = {
        "title": plain_text(title),
        "authors": _authors(fields.get("author", "")),
        "abstract": plain_text(fields.get("abstract", "")),
        "venue": plain_text(venue),
        "year": _if_valid(year_of, fields.get("year") or fields.get("date", "")),
        "doi": _if_valid(doi_of, fields.get("doi", "")),
        "url": _if_valid(url_of, fields.get("url", "")),
        "tags": split_list(plain_text(fields.get("keywords", ""))),
    }
    public = {name: fields[name] for name in fields if name in PUBLIC_FIELDS and (name != "url" or details["url"])}
    files = re.findall(r"[^:;]+\.(?:pdf|n?xml)\b", _unescape(fields.get("file") or fields.get("pdf", "")), re.I)
    paths = tuple(re.sub(r"[\\/]+", "/", file) for file in files)
    return Reference(entry.key, entry.entry_type.lower(), public, {k: v for k, v in details.items() if v}, paths)


def _unescape(verbatim: str) -> str:
    """Addresses are not LaTeX, where ~ and -- would change, but exporters escape some of their characters."""
    return re.sub(r"\\url\b|[{}]|\\(?=[_%&#$~])", "", verbatim)


def _if_valid(read: Callable[[str], Any], value: str) -> Any:
    """A year such as "in press" is good BibTeX, and simply gives no year."""
    with suppress(SlidesiteError):
        return read(_unescape(value))
    return None


def _authors(value: str) -> tuple[str, ...]:
    """Split first: braces protect an "and" or a comma within a name, and decoding removes them."""
    names = (parse_single_name_into_parts(name, strict=False) for name in split_multiple_persons_names(value))
    spelled = (plain_text(" ".join([*name.first, *name.von, *name.last, *name.jr])) for name in names)
    return tuple("et al." if name == "others" else name for name in spelled if name)
