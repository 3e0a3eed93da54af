"""The MkDocs plugin: `plugins: [slidesite]`. ProperDocs runs it too."""

from __future__ import annotations

import html
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from markupsafe import Markup
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation, Section

from slidesite.build.names import parse_name
from slidesite.build.places import inside
from slidesite.build.site import build_site
from slidesite.build.watching import check_cache_outside, watched_paths
from slidesite.errors import SlidesiteError
from slidesite.model.site import Site
from slidesite.pages.hosted import Settings, embed_deck, embed_list, in_navigation
from slidesite.pages.render import SCRIPT, STYLES, Page, Pages
from slidesite.pages.standalone import MENU, Link, frame_files, framed

if TYPE_CHECKING:
    from jinja2 import Environment
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.livereload import LiveReloadServer
    from mkdocs.structure.pages import Page as HostPage

log = get_plugin_logger(__name__)

# A comment passes through Markdown as it is, except in code, where it is escaped and so no longer matches.
EMBED = re.compile(r"(<p>)?<!--\s*slidesite:?\s+(?P<kind>\w+)(?P<argument>.*?)-->(?(1)</p>)", re.DOTALL | re.IGNORECASE)
THEME = "slidesite"
EMBEDDERS = {"deck": embed_deck, "list": embed_list}
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
PAGE_ASSETS = (".css", ".js", ".ico", ".woff", ".woff2")


class SlidesitePlugin(BasePlugin):  # type: ignore[type-arg]
    """Each page is an empty Markdown file whose HTML is set afterwards, so papers' text is never read as Markdown."""

    serving = False
    settings: Settings
    pages: Pages
    generated: dict[str, Page]  # by the path of its Markdown file
    listed: list[str]  # those paths that join the navigation, the index first

    def load_config(self, options: dict[str, Any], config_file_path: str | None = None) -> tuple[list[Any], list[Any]]:
        try:
            self.settings = Settings.parse(options, Path(config_file_path or "mkdocs.yml").parent)
        except SlidesiteError as error:
            return [("slidesite", str(error))], []
        return [], []

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        prefix, papers, options = self.settings.prefix, self.settings.papers, self.settings.options
        watched = [*map(Path, config.watch), *watched_paths(papers, options)] if self.serving else []
        with _reported():
            check_cache_outside([Path(config.docs_dir), Path(config.site_dir), *watched], options)
        if inside(papers, Path(config.site_dir)):
            raise PluginError(f"{papers}: MkDocs empties site_dir, and the papers lie in it; move one of the two")
        # In the head of every page, since Material's instant navigation keeps the first page's head.
        config.extra_css[:0] = [prefix + path for path in STYLES]
        config.extra_javascript.append(prefix + SCRIPT)

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        for path in watched_paths(self.settings.papers, self.settings.options):
            server.watch(str(path))

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Before MkDocs empties the last site, so that a failure here leaves it whole."""
        options = replace(self.settings.options, site_url=self.settings.address(config.site_url))
        with _reported():
            site = build_site(self.settings.papers, self.settings.options, drafts=self.serving, progress=_progress)
            self.pages = Pages(site, options, directory_urls=config.use_directory_urls)
            self.generated = {self._source(page): page for page in self.pages.all()}
        for problem in site.problems:
            log.warning("%s", problem)

    @event_priority(50)  # before other plugins see the papers' own files
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        _withhold(files, self.settings, self.pages.site, config)
        taken = {file.dest_uri: file for file in files if not file.inclusion.is_excluded()}
        self.listed = [self._source(page) for page in in_navigation(list(self.generated.values()))]
        with _reported():
            ours = {**self.pages.files(), **(frame_files(self.pages.options) if config.theme.name == THEME else {})}
        contents = {self.settings.prefix + path: content for path, content in ours.items()}
        for file in [*(_page_file(config, path) for path in self.generated), *_static_files(config, contents)]:
            if file.dest_uri not in taken:
                files.append(file)
            elif file.src_uri == self.listed[0]:  # the user's own index, which can embed the list
                del self.generated[file.src_uri]
                self.listed[0] = taken[file.dest_uri].src_uri
            else:
                raise PluginError(f"{taken[file.dest_uri].src_uri}: slidesite writes this path; set `path` to another")

    @event_priority(-50)  # after plugins that make a navigation of their own
    def on_nav(self, nav: Navigation, /, *, files: Files, **_: Any) -> None:
        index, *others = (page for path in self.listed if (page := files.src_uris[path].page))
        if not any(page in nav.pages for page in others):  # else the user has placed them
            _join_navigation(nav, self.settings.options.title, index, others)

    def on_page_markdown(self, markdown: str, /, *, page: HostPage, **_: Any) -> None:
        if ours := self.generated.get(page.file.src_uri):
            page.meta.update(title=_text(ours.title), hide=["toc"])
            if ours.description:
                page.meta["description"] = _text(ours.description)

    def on_page_content(self, html: str, /, *, page: HostPage, **_: Any) -> str:
        if ours := self.generated.get(page.file.src_uri):
            return str(ours.titled)
        return EMBED.sub(lambda comment: self._embed(comment, page), html)

    def on_env(self, env: Environment, /, **_: Any) -> None:
        env.globals["slidesite_frame"] = self._frame

    def on_post_page(self, output: str, /, *, page: HostPage, **_: Any) -> str:
        ours = self.generated.get(page.file.src_uri)
        return output.replace("</head>", f"{ours.head}</head>", 1) if ours else output

    def _frame(self, page: HostPage, nav: Navigation, config: MkDocsConfig) -> str:
        """A page in the `slidesite` theme. Its menu holds every page of the navigation but the papers'."""
        prefix = self.settings.prefix
        labels = {f"{prefix}{folder}index.md": label for folder, label in MENU.items()}
        menu = [
            Link(
                labels.get(each.file.src_uri) or Markup(each.title), each.file.url_relative_to(page.file), each is page
            )
            for each in nav.pages
            if each.file.src_uri in labels or each.file.src_uri not in self.generated
        ]
        title = page.title if isinstance(page.title, Markup) else Markup(page.title or "").striptags()
        shown = Page("", title, Markup(), Markup(), page.meta.get("description", ""))
        root = self.settings.root_from(page.url)
        with _reported():
            return framed(shown, Markup(page.content), self.pages.options, config.site_name, root, menu)

    def _source(self, page: Page) -> str:
        return f"{self.settings.prefix}{page.folder}index.md"

    def _embed(self, comment: re.Match[str], page: HostPage) -> str:
        try:
            if not (embed := EMBEDDERS.get(comment["kind"].lower())):
                raise SlidesiteError("write <!-- slidesite deck PAPER --> or <!-- slidesite list -->")
            argument = comment["argument"].strip().strip("\"'“”")
            return str(embed(self.pages, argument, self.settings.root_from(page.url)))
        except SlidesiteError as error:
            log.warning("%s: %s", page.file.src_uri, error)
            return ""


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except SlidesiteError as error:
        raise PluginError(str(error)) from error


def _progress(done: int, total: int, name: str) -> None:
    if done:
        log.info("[%d/%d] %s", done, total, name)


def _text(text: str) -> Markup:
    """Themes print titles unescaped, in attributes too. Apostrophes stay, or search results would show their code."""
    return Markup(html.escape(text, quote=False).replace('"', "&quot;"))


def _page_file(config: MkDocsConfig, path: str) -> File:
    return File.generated(config, path, content="", inclusion=InclusionLevel.NOT_IN_NAV)


def _static_files(config: MkDocsConfig, contents: dict[str, bytes | Path]) -> Iterator[File]:
    for path, content in contents.items():
        source: dict[str, Any] = {"content": content} if isinstance(content, bytes) else {"abs_src_path": str(content)}
        yield _Verbatim.generated(config, path, inclusion=InclusionLevel.INCLUDED, **source)


class _Verbatim(File):
    """A file to copy as it is, even a deck's Markdown download, and even where its date is older than its copy's."""

    def is_documentation_page(self) -> bool:
        return False

    def is_modified(self) -> bool:
        return True


def _withhold(files: Files, settings: Settings, site: Site, config: MkDocsConfig) -> None:
    """Keep MkDocs from copying the papers folder, where it lies in docs_dir. Pages, and what they need, stay."""
    folder = settings.papers.resolve()
    found = {file: path for file in files if file.src_dir and (path := _within(folder, file))}
    published = {entry.source for entry in site.entries} if settings.options.publish_sources else set()
    pictures = {file for file, path in found.items() if path.lower().endswith(PICTURES)}
    for file, path in found.items():
        is_page = file.is_documentation_page() and not parse_name(path)  # which knows edited decks
        if not (is_page or file in pictures or path in published or path.lower().endswith(PAGE_ASSETS)):
            files.remove(file)
    if pictures:
        users = [file.content_bytes for file in files if file.is_documentation_page() or file.is_css()]
        named = unquote(b"\n".join(users)) + f"\n{config.theme.get('logo')}\n{config.theme.get('favicon')}"
        for file in pictures:
            if not re.search(rf"(?<![\w.-]){re.escape(Path(file.src_uri).name)}", named):
                files.remove(file)


def _within(folder: Path, file: File) -> str | None:
    """The file's path in `folder`, whether it or a folder above it is a link."""
    path = Path(file.abs_src_path or "")
    for place in (path.parent.resolve() / path.name, Path(os.path.realpath(path))):
        if place.is_relative_to(folder):
            return place.relative_to(folder).as_posix()
    return None


def _join_navigation(nav: Navigation, title: str, index: HostPage, others: list[HostPage]) -> None:
    """Put the pages where `nav` has the index, or else at its end. The home page stays outside their section."""
    if index not in nav.pages:
        for items in (nav.items, nav.pages):
            items.insert(0 if index.is_homepage else len(items), index)
    siblings = index.parent.children if index.parent else nav.items
    place, after = siblings.index(index), nav.pages.index(index) + 1
    section = Section(index.title or title, [*others] if index.is_homepage else [index, *others])
    siblings[place : place + 1] = [index, section] if index.is_homepage else [section]
    section.parent = index.parent
    for child in section.children:
        child.parent = section
    nav.pages[after:after] = others
    for before, page in pairwise(nav.pages):
        before.next_page, page.previous_page = page, before
