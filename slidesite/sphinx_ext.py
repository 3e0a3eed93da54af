"""The Sphinx extension: `extensions = ["slidesite.sphinx_ext"]`."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx import addnodes
from sphinx.parsers import Parser
from sphinx.project import Project
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from slidesite import __version__
from slidesite.build.output import write_site
from slidesite.build.site import build_site
from slidesite.build.watching import check_cache_outside
from slidesite.config import OPTIONS
from slidesite.errors import SlidesiteError
from slidesite.model.site import Site
from slidesite.pages.hosted import HOST_OPTIONS, Settings, embed_deck, embed_list, in_navigation
from slidesite.pages.render import SCRIPT, STYLES, Page, Pages, fill

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.environment import BuildEnvironment

log = logging.getLogger(__name__)

BUILDERS = ("html", "dirhtml")
SUFFIX = ".slidesite"
BEFORE_COLLECTORS = 400  # Sphinx gathers titles and toctrees at 500


class ProjectWithTalks(Project):
    """Adds documents whose sources lie beside the doctrees, so that nothing is written into the source tree.

    A source holds only a digest of its page, which tells Sphinx when to read it again.
    """

    def __init__(self, project: Project, sources: dict[str, Path], excluded: list[str]) -> None:
        super().__init__(project.srcdir, project.source_suffix)
        self.restore(project)
        self.sources, self.excluded = sources, excluded
        self.generated: set[str] = set()

    def discover(self, exclude_paths: Iterable[str] = (), include_paths: Iterable[str] = ("**",)) -> set[str]:
        # The doctrees, and so the sources, may lie within the source tree.
        own = super().discover([*exclude_paths, *self.excluded, f"**{SUFFIX}"], include_paths)
        self.generated = self.sources.keys() - own
        self.docnames |= self.generated
        return self.docnames

    def doc2path(self, docname: str, absolute: bool) -> Any:
        path = super().doc2path(docname, absolute)
        return type(path)(self.sources[docname]) if absolute and docname in self.generated else path


class EmptyParser(Parser):
    """Pages are filled after parsing, so papers' text passes through no markup and no `source-read` handler."""

    supported = ("slidesite",)

    def parse(self, inputstring: str, document: nodes.document) -> None:
        """Leave the document empty."""


class Embed(nodes.General, nodes.Element):
    """Stands for a deck or the list until the page is written."""


class EmbedDirective(SphinxDirective):
    def embed(self, **what: str) -> list[nodes.Node]:
        self.env.note_reread()  # it shows papers and templates, whose changes Sphinx does not see
        node = Embed("", **what)
        self.set_source_info(node)
        return [node]


class DeckDirective(EmbedDirective):
    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        return self.embed(deck=self.arguments[0])


class ListDirective(EmbedDirective):
    option_spec: ClassVar[dict[str, Any]] = {"tag": directives.unchanged_required}

    def run(self) -> list[nodes.Node]:
        return self.embed(tag=self.options.get("tag", ""))


class Extension:
    """One run of Sphinx. Its methods answer Sphinx's events, in this order."""

    def __init__(self, app: Sphinx, settings: Settings) -> None:
        self.settings, self.index = settings, f"{settings.prefix}index"
        self.for_web = app.builder.name in BUILDERS
        check_cache_outside([Path(app.outdir)], settings.options)
        site = build_site(settings.papers, settings.options, progress=_progress) if self.for_web else Site((), {})
        for problem in site.problems:
            log.warning("%s", problem, type="slidesite")
        options = replace(settings.options, site_url=settings.address(app.config.html_baseurl))
        self.pages = Pages(site, options, directory_urls=app.builder.name == "dirhtml")
        # Other builders keep the index, since a toctree may name it.
        pages = self.pages.all()[: None if self.for_web else 1]
        self.documents = {self._docname(page): page for page in pages}
        self.listed = [self._docname(page) for page in in_navigation(pages)]
        self.digests = {name: _digest(page, name in self.listed) for name, page in self.documents.items()}
        self.project = self._project(app)

    def _docname(self, page: Page) -> str:
        return f"{self.settings.prefix}{page.folder}index"

    def _project(self, app: Sphinx) -> ProjectWithTalks:
        folder, papers = Path(app.doctreedir, "slidesite"), self.settings.papers
        write_site({name + SUFFIX: digest.encode() for name, digest in self.digests.items()}, folder)
        # MyST would publish edited decks as pages, those of drafts too.
        places = [place for place in (papers, papers.resolve()) if Path(app.srcdir) in place.parents]
        excluded = ["**.deck.md", *(place.relative_to(app.srcdir).as_posix() for place in places)]
        return ProjectWithTalks(app.project, {name: folder / (name + SUFFIX) for name in self.digests}, excluded)

    def outdated(self, app: Sphinx, env: BuildEnvironment, added: Any, changed: Any, removed: set[str]) -> list[str]:
        for name in self.documents.keys() - self.project.generated - {self.index}:
            log.warning("slidesite writes this page too; set slidesite_path to another folder", location=name)
        for name in removed:
            Path(app.doctreedir, f"{name}.doctree").unlink(missing_ok=True)
        self.changed = getattr(env, "slidesite_digests", None) != self.digests
        env.slidesite_digests = self.digests  # type: ignore[attr-defined]
        # The root document is read again each time, since any document may have begun or ceased to list the index.
        self.adopt = False
        return [app.config.root_doc, *([self.index] if self.changed else [])]

    def read(self, app: Sphinx, doctree: nodes.document) -> None:
        name = app.env.docname
        if name in self.project.generated:
            page = self.documents[name]
            body = nodes.raw("", str(page.body), format="html")
            doctree += nodes.section("", nodes.title("", page.title), body, ids=["slidesite"], classes=["ss-page"])
            if name not in self.listed or not self.for_web:
                app.env.metadata[name]["orphan"] = True
        if name == self.index:
            # Within the section, or the papers would stand beside the index in a sidebar, not below it.
            (doctree.next_node(nodes.section) or doctree).append(_toctree(name, self.listed[1:], hidden=True))
        elif name == app.config.root_doc and self.adopt:
            _adopt(doctree, name, self.index)

    def updated(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        root = app.config.root_doc
        listed = any(self.index in names for names in env.toctree_includes.values())
        if self.for_web and not listed and root != self.index:
            self.adopt = True
            app.emit("env-purge-doc", env, root)
            env.clear_doc(root)
            with logging.suppress_logging():  # its warnings were given at the first reading
                app.builder.read_doc(root)
        # Any page's sidebar may list the papers.
        return sorted(env.found_docs) if self.changed else []

    def resolved(self, app: Sphinx, doctree: nodes.document, docname: str) -> None:
        for node in list(doctree.findall(Embed)):
            html = self._embedded(node, self._root(app, docname)) if self.for_web else ""
            node.replace_self(nodes.raw("", html, format="html"))

    def _root(self, app: Sphinx, docname: str) -> str:
        return self.settings.root_from(app.builder.get_target_uri(docname))

    def _embedded(self, node: Embed, root: str) -> str:
        try:
            if "deck" in node:
                return str(embed_deck(self.pages, node["deck"], root))
            return str(embed_list(self.pages, node["tag"], root))
        except SlidesiteError as error:
            log.warning("%s", error, location=node, type="slidesite")
            return ""

    def context(self, app: Sphinx, name: str, template: str, context: dict[str, Any], doctree: Any) -> None:
        if name in self.project.generated:
            context["metatags"] += str(self.documents[name].head)
            context["sourcename"] = ""  # there is no source to show
        if self.for_web and 'class="ss"' in context.get("body", ""):
            assets = fill("assets.html", self.pages.options, root=self._root(app, name), styles=STYLES, script=SCRIPT)
            context["body"] = f"{assets}{context['body']}"

    def finished(self, app: Sphinx, exception: Exception | None) -> None:
        if exception or not self.for_web:
            return
        files = {self.settings.prefix + path: content for path, content in self.pages.files().items()}
        # Sphinx never removes a page. Written once more as slidesite's own, it goes when its paper does.
        for name in self.project.generated:
            if (page := Path(app.outdir, f"{name}.html")).is_file():
                files[f"{name}.html"] = page.read_bytes()
                page.unlink()
        try:
            write_site(files, Path(app.outdir))
        except SlidesiteError as error:
            raise _stop(error) from None


def _digest(page: Page, listed: bool) -> str:
    return hashlib.sha256(repr((page, listed)).encode()).hexdigest()


def _progress(done: int, total: int, name: str) -> None:
    if done:
        log.info("slidesite: [%d/%d] %s", done, total, name)


def _toctree(parent: str, names: list[str], *, hidden: bool) -> nodes.Element:
    entries = [(None, name) for name in names]
    toctree = addnodes.toctree(
        parent=parent, entries=entries, includefiles=names, maxdepth=-1, hidden=hidden, glob=False
    )
    return nodes.compound("", toctree, classes=["toctree-wrapper"])


def _adopt(doctree: nodes.document, parent: str, name: str) -> None:
    """List `name` at the end of the document's last toctree, or in a new one."""
    if toctrees := list(doctree.findall(addnodes.toctree)):
        toctrees[-1]["entries"].append((None, name))
        toctrees[-1]["includefiles"].append(name)
    else:
        doctree += _toctree(parent, [name], hidden=False)


def _stop(error: SlidesiteError) -> SystemExit:
    """One line, since Sphinx reports any exception as a crash, with its traceback."""
    log.error("slidesite: %s", error)
    return SystemExit(2)


def _start(app: Sphinx) -> None:
    prefix = "slidesite_"
    typed = {name: app.config._raw_config[name] for name in app.config._raw_config if name.startswith(prefix)}
    values = typed | {name: app.config[name] for name in app.config.values if name.startswith(prefix)}
    try:
        settings = Settings.parse({n.removeprefix(prefix): value for n, value in values.items()}, Path(app.confdir))
        extension = Extension(app, settings)
    except SlidesiteError as error:
        raise _stop(error) from None
    app.project = app.env.project = extension.project
    app.connect("env-get-outdated", extension.outdated)
    app.connect("doctree-read", extension.read, priority=BEFORE_COLLECTORS)
    app.connect("env-updated", extension.updated)
    app.connect("doctree-resolved", extension.resolved)
    app.connect("html-page-context", extension.context)
    app.connect("build-finished", extension.finished)


def setup(app: Sphinx) -> dict[str, Any]:
    for name in (*HOST_OPTIONS, *OPTIONS):
        app.add_config_value(f"slidesite_{name}", None, "", types=Any)  # checked by Settings.parse
    app.add_source_suffix(SUFFIX, "slidesite")
    app.add_source_parser(EmptyParser)
    app.add_node(Embed)
    app.add_directive("slidesite-deck", DeckDirective)
    app.add_directive("slidesite-list", ListDirective)
    app.connect("builder-inited", _start)
    return {"version": __version__, "env_version": 1, "parallel_read_safe": True, "parallel_write_safe": True}
