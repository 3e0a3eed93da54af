"""What a development server watches, so that it rebuilds on every change of input and never on its own output."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from slidesite.build.cache import cache_folder
from slidesite.build.keys import option_paths
from slidesite.build.places import inside
from slidesite.config import Options
from slidesite.errors import SlidesiteError


def watched_paths(papers: Path, options: Options) -> list[Path]:
    return [papers, *option_paths(options).values()]


def check_cache_outside(folders: Iterable[Path], options: Options) -> None:
    cache = cache_folder(options)
    for folder in folders:
        if inside(cache, folder):
            raise SlidesiteError(
                f"the cache lies in {folder}, which is published or watched for changes; set cache_dir outside it",
                str(cache),
            )
