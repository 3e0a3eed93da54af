"""Render the index, the comparison and each paper's page, as bodies for any host's frame."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from slidesite import theme
from slidesite.config import Options
from slidesite.model.site import Entry, Files, Metadata, Site
from slidesite.pages import scores

STYLE, SCRIPT = "assets/site.css", "assets/site.js"
STYLES = (STYLE, theme.BRAND_CSS)
DESCRIPTION_LENGTH = 240  # about what a link preview shows

_FILTERS = {
    "percent": lambda share: f"{100 * share:.1f}",
    "counted": lambda count, noun: f"{count:,} {noun}{'' if count == 1 else 's'}",
}
_GLOBALS = {
    "MEASURES": scores.MEASURES,
    "baseline": scores.baseline,
    "columns_of": scores.columns_of,
    "means_of": scores.means_of,
    "parts_of": scores.parts_of,
}


@dataclass(frozen=True)
class Page:
    """The index.html of one folder. Every host keeps these paths, so links between pages and decks hold in all."""

    folder: str  # "" for the site's own, else with a final slash
    title: str
    body: Markup  # without the title
    head: Markup
    description: str = ""
    language: str = "en"

    @property
    def root(self) -> str:
        return root_from(self.folder)

    @property
    def titled(self) -> Markup:
        return Markup('<h1 class="ss-title" lang="{}">{}</h1>\n{}').format(self.language, self.title, self.body)


def root_from(folder: str) -> str:
    return "../" * folder.count("/") or "./"


def fill(template: str, options: Options, /, **context: Any) -> Markup:
    environment = theme.environment(options.templates)
    environment.filters.update(_FILTERS)
    environment.globals.update(_GLOBALS)
    return Markup(theme.render(f"site/{template}", options, **context))


class Pages:
    """A site's pages. With `directory_urls`, links end at the folder, which needs a web server."""

    def __init__(self, site: Site, options: Options, *, directory_urls: bool = False) -> None:
        self.site = site
        self.options = options
        self.entries = sorted(site.entries, key=_newest_first)
        self._index = "" if directory_urls else "index.html"

    def files(self) -> Files:
        """Everything but the pages: decks, pictures, downloads, styles and scripts."""
        own = {path: theme.theme_file(path.replace("assets/", "site/"), self.options) for path in (STYLE, SCRIPT)}
        return {**theme.brand_files(self.options), **self.site.files, **own}

    def all(self) -> list[Page]:
        """The index, the comparison, then the papers in the index's order."""
        index = self._page("", self.options.title, self.listing(self.entries, root_from("")))
        return [index, self._comparison(), *map(self._paper, self.entries)]

    def listing(self, entries: Sequence[Entry], root: str) -> Markup:
        papers = [entry.metadata for entry in entries]
        return self._fill(
            "list.html",
            root,
            entries=entries,
            tags=_choices(tag for paper in papers for tag in paper.tags),
            venues=_choices(paper.venue for paper in papers),
            years=sorted({paper.year for paper in papers if paper.year}, reverse=True),
        )

    def player(self, entry: Entry, root: str) -> Markup:
        return self._fill("embed.html", root, entry=entry)

    def _comparison(self) -> Page:
        folder, rows = "comparison/", scores.rows_of(self.entries)
        body = self._fill(
            "comparison.html", root_from(folder), entries=self.entries, rows=rows, axes=scores.axes_of(rows)
        )
        return self._page(folder, "Comparison", body)

    def _paper(self, entry: Entry) -> Page:
        folder = f"{entry.folder}/"
        body = self._fill("paper.html", root_from(folder), entry=entry, links=_links(entry.metadata))
        return self._page(folder, entry.metadata.title, body, entry)

    def _page(self, folder: str, title: str, body: Markup, entry: Entry | None = None) -> Page:
        abstract = entry.metadata.abstract[: 2 * DESCRIPTION_LENGTH] if entry else ""
        description = textwrap.shorten(abstract, DESCRIPTION_LENGTH, placeholder="…")
        address = self.options.site_url and f"{self.options.site_url.rstrip('/')}/{folder}"
        head = fill("head.html", self.options, title=title, description=description, address=address, entry=entry)
        return Page(folder, title, body, head, description, entry.metadata.language if entry else "en")

    def _fill(self, template: str, root: str, **context: Any) -> Markup:
        return fill(template, self.options, root=root, index=self._index, **context)


def _newest_first(entry: Entry) -> tuple[int, str, str]:
    return -(entry.metadata.year or 0), entry.metadata.title.casefold(), entry.slug


def _choices(values: Iterable[str]) -> list[str]:
    return sorted(set(values) - {""}, key=lambda value: (value.casefold(), value))


def _links(paper: Metadata) -> dict[str, str]:
    links = {f"doi:{paper.doi}": f"https://doi.org/{quote(paper.doi)}"} if paper.doi else {}
    if paper.url.lower().startswith(("http://", "https://")) and paper.url not in links.values():
        links["The paper’s web page"] = paper.url
    return links
