"""The Python API. Its functions are also names of the package, and take the command line's options by keyword."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from slidesite.build import site
from slidesite.build.output import is_site, write_site
from slidesite.build.places import check_places
from slidesite.build.scan import scan_beside
from slidesite.build.single import Talk, make_talk, read_pair
from slidesite.config import Options
from slidesite.model.paper import Paper
from slidesite.model.site import Progress, Site
from slidesite.pages.standalone import standalone_files


def build_site(
    papers: str | Path, output: str | Path = "site", *, progress: Progress | None = None, **options: Any
) -> Site:
    """Build the papers of a folder into a website. A bad paper raises nothing: it is one of the result's problems."""
    return publish_site(Path(papers), Path(output), Options.parse(options), progress)


def make_deck(paper: str | Path, *, edited: bool = True, **options: Any) -> Talk:
    """One paper's deck: its edited deck where it has one, unless `edited` is false, or else a generated one."""
    given = [name for name, value in options.items() if value is not None]
    return make_talk(Path(paper), Options.parse(options), given=given, edited=edited)


def read_paper(paper: str | Path, **options: Any) -> Paper:
    """What is understood of a PDF, TEI or JATS file."""
    return read_pair(scan_beside(Path(paper), sidecars=False).pairs[0], Options.parse(options))[0]


def publish_site(papers: Path, output: Path, options: Options, progress: Progress | None = None) -> Site:
    """`build_site` with checked options."""
    check_places(papers, output, options)
    built = site.build_site(papers, options, progress=progress)
    if built.entries or is_site(output):  # a paper that was withdrawn leaves the site, even if it was the last
        write_site(standalone_files(built, options), output)
    return built
