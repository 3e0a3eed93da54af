"""What a development server watches, so that it rebuilds on every change of input and never on its own output."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from slidesite.build.cache import cache_folder
from slidesite.build.places import inside
from slidesite.config import OPTIONS, Options
from slidesite.errors import SlidesiteError


def watched_paths(papers: Path, options: Options) -> list[Path]:
    values = (getattr(options, name) for name in OPTIONS if name != "cache_dir")
    return [papers, *(value for value in values if isinstance(value, Path))]


def check_cache_outside(folders: Iterable[Path], options: Options) -> None:
    cache = cache_folder(options)
    for folder in folders:
        if inside(cache, folder):
            raise SlidesiteError(
                f"the cache lies in {folder}, which is published or watched for changes; set cache_dir outside it",
                str(cache),
            )
