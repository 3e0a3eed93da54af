"""The stand-alone site: the pages in slidesite's own frame."""

from __future__ import annotations

from slidesite import theme
from slidesite.config import Options
from slidesite.model.site import Files, Site
from slidesite.pages.render import SCRIPT, STYLES, Pages, fill

FONTS = "assets/deck/fonts.css"
FRAME = ("frame.css", "icon.svg")


def standalone_files(site: Site, options: Options) -> Files:
    pages = Pages(site, options)
    files = {**pages.files(), ".nojekyll": b""}
    files.update({f"assets/{name}": theme.theme_file(f"site/{name}", options) for name in FRAME})
    # The fonts come with the decks, and a site may have none.
    styles = [path for path in (FONTS, "assets/frame.css", *STYLES) if path in files]
    logo = theme.logo_path(options)
    for page in pages.all():
        html = fill("base.html", options, page=page, root=page.root, logo=logo, styles=styles, script=SCRIPT)
        files[f"{page.folder}index.html"] = html.encode()
    return files
