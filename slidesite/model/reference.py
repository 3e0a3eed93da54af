"""The lab's bibliography, and how a paper finds its entry in it."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any


@dataclass(frozen=True)
class Reference:
    key: str
    kind: str  # "article"
    fields: Mapping[str, str]  # those fit to publish, in LaTeX as they were written
    details: Mapping[str, Any]  # fields of Metadata
    files: tuple[str, ...] = ()  # POSIX paths from its `file` field; never published


@dataclass(frozen=True)
class Identity:
    """What a paper can be looked up by."""

    source: str
    key: str = ""  # where its overrides name one
    doi: str = ""
    title: str = ""


@dataclass(frozen=True)
class Bibliography:
    references: tuple[Reference, ...] = ()

    def find(self, paper: Identity) -> tuple[Reference, ...]:
        """The entries that fit by the first rule that finds any: file, key, DOI, title."""
        if paper.key:
            return tuple(self._index.get(("key", _bare(paper.key)), ()))
        tail = _tail(paper.source)
        rules = (
            ("file", tail),
            ("key", tail.removesuffix("/paper")),
            ("doi", paper.doi.lower()),
            ("title", _bare(paper.title)),
        )
        return next((tuple(self._index[rule]) for rule in rules if rule[1] and rule in self._index), ())

    @cached_property
    def _index(self) -> dict[tuple[str, str], list[Reference]]:
        index = defaultdict(list)
        for reference in self.references:
            for tail in set(map(_tail, reference.files)):
                index["file", tail].append(reference)
            index["key", _bare(reference.key)].append(reference)
            index["doi", reference.details.get("doi", "").lower()].append(reference)
            index["title", _bare(reference.details.get("title", ""))].append(reference)
        return dict(index)


def _bare(text: str) -> str:
    """Letters and digits alone: no accents, case or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _tail(path: str) -> str:
    """The end of a path that names a paper: its file, or for `lee23/paper.pdf` its folder too."""
    file = PurePosixPath(path.lower())
    stem = _bare(file.stem.removesuffix(".tei").removesuffix(".grobid").removesuffix(".jats"))
    return f"{_bare(file.parent.name)}/paper" if stem == "paper" else stem
