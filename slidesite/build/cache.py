"""Keep results between builds.

A record is checked JSON, and names its files by their digests. Both kinds appear whole or not at all and are never
edited in place, so builds can share a cache, or be killed, without a lock.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from slidesite import limits
from slidesite.build.atomic import replace_file
from slidesite.config import Options
from slidesite.errors import Problem, blame
from slidesite.model.comparison import Comparison, Result, Score, Share
from slidesite.model.reference import Identity, Reference
from slidesite.model.site import Entry, Metadata

DAY = 24 * 60 * 60
KEEP_SECONDS = 30 * DAY
KEEP_BYTES = 5_000 * limits.MB  # past this, whatever has not been used for a day goes too, oldest first
OURS = re.compile(r"\.?[0-9a-f]{64}(?:\.\w+\.tmp)?")


@dataclass(frozen=True)
class Record:
    """The outcome of one paper's task."""

    entry: Entry | None
    files: Mapping[str, str]  # digest by name
    problems: tuple[Problem, ...]
    identity: Identity | None = None
    references: tuple[Reference, ...] = ()  # those that fitted it; the rest of papers.bib may change freely


STORED: dict[str, Any] = {
    kind.__name__: kind
    for kind in (Record, Entry, Metadata, Comparison, Result, Score, Share, Problem, Identity, Reference)
}


def cache_folder(options: Options) -> Path:
    if options.cache_dir:
        return options.cache_dir
    from platformdirs import user_cache_path

    return user_cache_path("slidesite", appauthor=False)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Cache:
    def __init__(self, options: Options) -> None:
        self.folder = cache_folder(options).absolute() / "v1"
        self._grown = False

    def get(self, key: str) -> Any:
        """None where it is missing or damaged."""
        check, _, body = (self._read(self._path("records", key)) or b"").partition(b"\n")
        if check != digest(key.encode() + body).encode():
            return None
        return _frozen(json.loads(body, object_hook=_revive))

    def put(self, key: str, value: Any) -> None:
        body = json.dumps(value, default=_plain, separators=(",", ":")).encode()
        self._write(self._path("records", key), digest(key.encode() + body).encode() + b"\n" + body)

    def file(self, name: str) -> Path:
        return self._path("files", name)

    def has_file(self, name: str) -> bool:
        data = self._read(self.file(name))
        return data is not None and digest(data) == name

    def put_file(self, data: bytes) -> str:
        name = digest(data)
        if not self.has_file(name):
            self._write(self.file(name), data)
        return name

    def prune(self) -> None:
        """Remove what has long gone unused. A build that added nothing need not look."""
        if not self._grown:
            return
        found = []
        for path in self.folder.glob("*/??/*"):
            with suppress(OSError):  # another build may be pruning too
                if OURS.fullmatch(path.name):
                    found.append((path.lstat(), path))
        total, now = sum(status.st_size for status, _ in found), time.time()
        for status, path in sorted(found, key=lambda item: item[0].st_mtime):
            if now - status.st_mtime < (DAY if total > KEEP_BYTES else KEEP_SECONDS):
                break
            total -= status.st_size
            with suppress(OSError):
                path.unlink()

    def _path(self, kind: str, name: str) -> Path:
        return self.folder / f"{kind}/{name[:2]}/{name}"

    def _read(self, path: Path) -> bytes | None:
        data = None
        with suppress(OSError):
            data = path.read_bytes()
            os.utime(path)  # its last use, for pruning
        return data

    def _write(self, path: Path, data: bytes) -> None:
        with blame(f"the cache, {self.folder.parent}"):
            path.parent.mkdir(parents=True, exist_ok=True)
            if not self._grown:
                (self.folder / ".gitignore").write_bytes(b"*\n")
            self._grown = True
            try:
                replace_file(path, data)
            except PermissionError:  # Windows replaces no file that another build has open
                if self._read(path) != data:
                    raise


def _plain(value: Any) -> dict[str, Any]:
    assert type(value).__name__ in STORED, value
    return {"@": type(value).__name__, **{field.name: getattr(value, field.name) for field in fields(value)}}


def _revive(values: dict[str, Any]) -> Any:
    kind = values.pop("@", None)
    values = {name: _frozen(value) for name, value in values.items()}
    return STORED[kind](**values) if kind else values


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
