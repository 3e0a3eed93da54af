"""Refuse an arrangement of folders in which a build would write among the papers, or publish what it should not."""

from __future__ import annotations

import os
from pathlib import Path

from slidesite.build.cache import cache_folder
from slidesite.config import Options
from slidesite.errors import SlidesiteError


def check_places(papers: Path, target: Path | None, options: Options, report: Path | None = None) -> None:
    """`target` is the site's folder, where it is known."""
    cache = cache_folder(options)
    for place, what, way_out in (
        (target, "site", "-o"),
        (cache, "cache", "--cache-dir"),
        (report, "report", "--report"),
    ):
        if place and inside(place, papers):
            raise SlidesiteError(
                f"the {what} would lie in the papers folder, which a build never writes to; "
                f"choose another place with {way_out}, or move the papers to a folder of their own",
                str(place),
            )
    for place, what in ((papers, "the papers"), (cache, "the cache"), (report, "the report")):
        if target and place and inside(place, target):
            raise SlidesiteError(
                f"this folder holds {what}, which would be published with it; choose another", str(target)
            )


def inside(path: Path, folder: Path) -> bool:
    """By identity too, since some file systems ignore case."""
    real, outer = Path(os.path.realpath(path)), Path(os.path.realpath(folder))
    if real.is_relative_to(outer):
        return True
    return os.path.exists(outer) and any(os.path.exists(p) and outer.samefile(p) for p in (real, *real.parents))  # noqa: PTH110
