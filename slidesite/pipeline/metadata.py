"""Settle a paper's metadata and its citation: overrides win over papers.bib, which wins over what was read."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from slidesite.model.paper import Paper
from slidesite.model.reference import Reference
from slidesite.model.site import Metadata

CITED = ("authors", "title", "venue", "year", "doi", "url")
VENUE_FIELDS = ("journal", "journaltitle", "booktitle", "school", "institution")
ESCAPES = {
    **{character: f"\\{character}" for character in "&%$#_"},
    # BibTeX counts braces even after a backslash.
    **{"{": r"\textbraceleft{}", "}": r"\textbraceright{}", "\\": r"\textbackslash{}"},
    **{"~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
}


def settle(paper: Paper, reference: Reference | None, overrides: Mapping[str, Any]) -> Metadata:
    abstract = ("" if paper.language in ("ja", "zh") else " ").join(sentence.text for sentence in paper.abstract)
    read = Metadata(paper.title or "Untitled", paper.authors, abstract, doi=paper.doi or "", language=paper.language)
    metadata = replace(read, **{**(reference.details if reference else {}), **overrides})
    if reference is None:
        reference = Reference(_key(metadata), "misc", {}, {})
    stale = [name for name in CITED if name in overrides or name not in reference.details]
    return replace(metadata, bibtex=_citation(reference, metadata, stale, overrides))


def _citation(reference: Reference, metadata: Metadata, stale: list[str], overrides: Mapping[str, Any]) -> str:
    """The lab's own entry, with the `stale` details written anew."""
    fields = dict(reference.fields)
    venue = next((name for name in VENUE_FIELDS if name in fields), _venue_field(reference.kind))
    for name in stale:
        value = getattr(metadata, name)
        if value or name in overrides:
            fields[{"authors": "author", "venue": venue}.get(name, name)] = _latex(name, value)
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@{reference.kind}{{{reference.key or _key(metadata)},\n{lines}}}"


def _venue_field(kind: str) -> str:
    return {"article": "journal", "misc": "howpublished"}.get(kind, "booktitle")


def _latex(name: str, value: Any) -> str:
    if name == "authors":
        return " and ".join(
            f"{{{author}}}" if re.search(r"\sand\s", author) else author for author in map(_escape, value)
        )
    if name in ("doi", "url"):
        return str(value).replace("{", "%7B").replace("}", "%7D").replace("\\", "%5C")
    if name == "title":  # styles lower the case of whatever no braces protect
        return " ".join(
            f"{{{_escape(word)}}}" if word[1:] != word[1:].lower() else _escape(word) for word in value.split()
        )
    return _escape(str(value or ""))


def _escape(text: str) -> str:
    return "".join(ESCAPES.get(character, character) for character in text)


def _key(metadata: Metadata) -> str:
    """As in "sample2024sorting"."""
    surname = metadata.authors[0].rpartition(" ")[2] if metadata.authors else ""
    word = next((word for word in metadata.title.split() if len(word) > 3), "")
    return (
        re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", f"{surname}{metadata.year or ''}{word}").lower())
        or "paper"
    )
