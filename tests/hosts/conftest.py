"""The example papers, built once in each host."""

import shutil
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from site_hosts import MARKUP, mkdocs_project, run, served, sphinx_project, write

ODD_NAME = "_odd/Cafe\u0301 #1 100% 論文"
OPTIONS = {"publish_sources": True, "downloads": ["md"]}
MARKDOWN = """# Embedded

<!-- slidesite deck orbits.pdf -->

<!-- slidesite list physics -->

Written as `<!-- slidesite list -->`.
"""
REST = """Embedded
========

.. slidesite-deck:: orbits.pdf

.. slidesite-list::
   :tag: physics
"""
MATERIAL = {"name": "material", "font": False, "features": ["navigation.instant", "navigation.footer"]}
MKDOCS = {
    "mkdocs": {},
    "readthedocs": {"theme": {"name": "readthedocs", "highlightjs": False}, "use_directory_urls": False},
    "material": {"theme": MATERIAL},
    "properdocs": {"theme": MATERIAL, "use_directory_urls": False},
    "own-theme": {"theme": "slidesite"},
}


class Built(NamedTuple):
    folder: Path  # of the whole site
    url: str
    mount: str  # slidesite's folder in it
    embedding: str = ""  # the page that embeds a deck and a list

    @property
    def index(self):
        return f"{self.url}{self.mount}index.html"


@pytest.fixture(scope="session")
def papers(tmp_path_factory, examples):
    """The examples, a paper with markup in its name and metadata, and a draft."""
    folder = Path(shutil.copytree(examples, tmp_path_factory.mktemp("hosts") / "papers"))
    text = (examples / "drift.tei.xml").read_text("utf-8")
    metadata = {"title": MARKUP, "authors": [MARKUP], "venue": MARKUP, "tags": [MARKUP], "year": 2001}
    write(folder, {f"{ODD_NAME}.tei.xml": text, f"{ODD_NAME}.yml": yaml.safe_dump(metadata)})
    write(folder, {f"{ODD_NAME}.slides.txt": f"Cover\n\f{MARKUP}\nMost beneficial mutations are lost by chance\n"})
    write(folder, {"undisclosed.tei.xml": text, "undisclosed.yml": "title: Embargoed\ndraft: true\n"})
    return folder


@pytest.fixture
def small_papers(tmp_path, examples):
    """Two papers that are quick to build, in tmp_path/papers."""
    text = (examples / "drift.tei.xml").read_text("utf-8")
    for name, title in (("first", "Aardvarks"), ("second", "Zebrafish")):
        write(tmp_path, {f"papers/{name}.tei.xml": text, f"papers/{name}.yml": f"title: {title}\nmethod: lead\n"})
    return tmp_path / "papers"


@pytest.fixture(scope="session")
def built(papers):
    """built(host): its site, built strictly and served under a subpath."""
    top, options = papers.parent, {"papers": str(papers), **OPTIONS}

    @cache
    def build(host):
        project, site, url = top / "projects" / host, top / "www" / "lab" / host, f"{base}lab/{host}/"
        if host == "disk":
            return build("standalone")._replace(url=f"{build('standalone').folder.as_uri()}/")
        if host == "standalone":
            run("slidesite", "build", papers, "-o", site, "--strict", "--publish-sources", "--downloads=md", cwd=top)
            return Built(site, url, "")
        if host in MKDOCS:
            mkdocs_project(project, {"docs/more/embed.md": MARKDOWN}, options=options, site_url=url, **MKDOCS[host])
            run(host if host == "properdocs" else "mkdocs", "build", "--strict", "-d", site, cwd=project)
        else:
            pages = {"index.rst": "Home\n====\n\n.. toctree::\n\n   more/embed\n", "more/embed.rst": REST}
            sphinx_project(project, pages, options=options, conf=f"html_baseurl = {url!r}")
            run("sphinx", "-b", host, "-W", "-j2", project, site, cwd=top)
        return Built(site, url, "talks/", "more/embed.html" if (site / "more/embed.html").exists() else "more/embed/")

    (top / "www").mkdir()
    with served(top / "www") as base:
        yield build
