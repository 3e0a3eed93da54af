"""What MkDocs and Sphinx share: their settings, the pages that they list, and what a page of theirs can embed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markupsafe import Markup

from slidesite.config import OPTIONS, Options
from slidesite.errors import SlidesiteError, suggestion
from slidesite.model.site import Entry
from slidesite.pages.render import Page, Pages

HOST_OPTIONS = {"papers": "papers", "path": "talks"}
"""The hosts' own options, with their defaults: the folder to read, and the folder of the site to fill."""
# Every page repeats the navigation, so the time to list all papers grows with the square of their number.
NAVIGATION_LIMIT = 60


@dataclass(frozen=True)
class Settings:
    papers: Path
    prefix: str  # "" at the top of the host's site, else with a final slash
    options: Options

    @classmethod
    def parse(cls, values: Mapping[str, Any], base: Path) -> Settings:
        known = [*HOST_OPTIONS, *OPTIONS]
        for name in map(str, values):
            if name.replace("-", "_") not in known:
                raise SlidesiteError(f"there is no option '{name}'; {suggestion(name, known)}")
        papers, path = (str(default if values.get(n) is None else values[n]) for n, default in HOST_OPTIONS.items())
        options = Options.parse({name: value for name, value in values.items() if name not in HOST_OPTIONS}, base)
        return cls((base / Path(papers).expanduser()).absolute(), _prefix(path), options)

    def root_from(self, url: str) -> str:
        """The URL of slidesite's folder, relative to a page's `url` in the host's site."""
        return "../" * url.removeprefix("./").count("/") + self.prefix or "./"

    def address(self, host_url: str | None) -> str:
        """The public URL of slidesite's folder, or ""."""
        return self.options.site_url or (f"{host_url.rstrip('/')}/{self.prefix}" if host_url else "")


def _prefix(path: str) -> str:
    parts = [part for part in re.split(r"[/\\]", path.strip()) if part not in ("", ".")]
    if not all(re.fullmatch(r"\w[\w.-]*", part) for part in parts):
        raise SlidesiteError(f"path: '{path}' is not a folder within the site; use letters, digits, '-' and '/'")
    return "".join(f"{part}/" for part in parts)


def in_navigation(pages: Sequence[Page]) -> Sequence[Page]:
    """The index and the comparison, and the papers too unless they are too many for a menu."""
    return pages if len(pages) - 2 <= NAVIGATION_LIMIT else pages[:2]


def embed_deck(pages: Pages, name: str, root: str) -> Markup:
    """`name` is the paper's path in the papers folder, with or without its ending."""
    for entry in pages.entries:
        if unicodedata.normalize("NFC", name).casefold() in _names(entry):
            return pages.player(entry, root)
    if not pages.entries:
        raise SlidesiteError(f"there is no published paper '{name}' to embed; add it to the papers folder")
    way_out = suggestion(name, (entry.source for entry in pages.entries))
    raise SlidesiteError(f"there is no published paper '{name}' to embed; {way_out}")


def _names(entry: Entry) -> set[str]:
    source = unicodedata.normalize("NFC", entry.source).casefold()
    stem = re.sub(r"(\.tei|\.jats)?\.\w+$", "", source)
    return {source, stem, stem.removesuffix("/paper"), entry.slug}


def embed_list(pages: Pages, tag: str, root: str) -> Markup:
    """All papers, or those with `tag`."""
    entries = [e for e in pages.entries if not tag or tag.casefold() in map(str.casefold, e.metadata.tags)]
    if tag and not entries:
        tags = sorted({each for entry in pages.entries for each in entry.metadata.tags})
        way_out = suggestion(tag, tags) if tags else "set `tags` in a paper's .yml file"
        raise SlidesiteError(f"no published paper has the tag '{tag}'; {way_out}")
    return pages.listing(entries, root)
