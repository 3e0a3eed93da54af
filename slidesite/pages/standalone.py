"""The stand-alone site: the pages in slidesite's own frame."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from slidesite import theme
from slidesite.config import Options
from slidesite.model.site import Files, Site
from slidesite.pages.render import SCRIPT, STYLES, Page, Pages, fill

FRAME = ("frame.css", "icon.svg")
FRAME_STYLES = ("assets/deck/fonts.css", "assets/frame.css")
MENU = {"": "Papers", "comparison/": "Comparison"}  # by folder


class Link(NamedTuple):
    label: str
    url: str
    current: bool


def standalone_files(site: Site, options: Options) -> Files:
    pages = Pages(site, options)
    files = {**pages.files(), **frame_files(options), ".nojekyll": b""}
    for page in pages.all():
        menu = [Link(label, f"{page.root}{folder}index.html", folder == page.folder) for folder, label in MENU.items()]
        files[f"{page.folder}index.html"] = framed(page, page.titled, options, options.title, page.root, menu).encode()
    return files


def frame_files(options: Options) -> Files:
    return {f"assets/{name}": theme.theme_file(f"site/{name}", options) for name in FRAME}


def framed(page: Page, content: Markup, options: Options, site_name: str, root: str, menu: Sequence[Link]) -> Markup:
    """A whole document. The first link of `menu` is the home page."""
    context = {"logo": theme.logo_path(options), "styles": (*FRAME_STYLES, *STYLES), "script": SCRIPT}
    return fill("base.html", options, page=page, content=content, site_name=site_name, root=root, menu=menu, **context)
