"""Write a site, or one file, without ever deleting or overwriting what slidesite did not write."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from slidesite.build.atomic import replace_file
from slidesite.build.cache import Cache, digest
from slidesite.build.keys import key_of
from slidesite.config import Options
from slidesite.errors import SlidesiteError, blame
from slidesite.model.site import Files

MANIFEST = ".slidesite-files"
STAGING = ".slidesite-staging"
CHUNK = 1 << 20


def write_site(files: Files, target: Path) -> None:
    """Make `target` hold `files`, and none that an earlier call wrote and this one lacks. Others' files stay.

    All that takes room happens before the first file is replaced, so a full disk changes nothing. Then pages follow
    what they link to, and removals come last, so the site is usable wherever a kill stops this.
    """
    with blame(str(target)):
        ours = _read_manifest(target)
        changed = [name for name, content in files.items() if not _holds(f"{target}/{name}", content)]
        removed = ours.difference(files)
        _check_free(target, changed, ours)
        shutil.rmtree(target / STAGING, ignore_errors=True)  # left by a killed build
        if not changed and not removed:
            return
        staging = target / STAGING / os.urandom(4).hex()
        try:
            staged = _stage({name: files[name] for name in sorted(changed, key=_order)}, staging)
            _write_manifest(staging / "during", ours.union(changed))
            _write_manifest(staging / "after", ours.union(changed) - removed)
            (staging / "during").replace(target / MANIFEST)
            for folder in {(target / name).parent for name in staged}:
                folder.mkdir(parents=True, exist_ok=True)
            for name, path in staged.items():
                path.replace(target / name)
            _remove(target, sorted(removed, key=_order, reverse=True))
            (staging / "after").replace(target / MANIFEST)
        finally:
            shutil.rmtree(target / STAGING, ignore_errors=True)


def is_site(target: Path) -> bool:
    return (target / MANIFEST).is_file()


def _order(name: str) -> tuple[int, int, str]:
    """Pictures and scripts, decks, each paper's page, and last the index."""
    rank = 2 if name.endswith("index.html") else int(name.endswith(".html") or "/" not in name)
    return rank, -name.count("/"), name


def _read_manifest(target: Path) -> set[str]:
    try:
        names = json.loads((target / MANIFEST).read_bytes())["files"]
        return {name for name in names if not PureWindowsPath(name).anchor and ".." not in PureWindowsPath(name).parts}
    except FileNotFoundError:
        return set()
    except (ValueError, KeyError, TypeError):
        raise SlidesiteError(f"{MANIFEST} is damaged; delete the site and build it again") from None


def _write_manifest(path: Path, names: Iterable[str]) -> None:
    path.write_bytes(json.dumps({"format": 1, "files": sorted(names)}, indent=0).encode())


def _holds(path: str, content: bytes | Path) -> bool:
    try:
        with open(path, "rb", buffering=0) as present:  # noqa: PTH123, since Path objects would double a warm build's time
            if isinstance(content, bytes):
                return os.fstat(present.fileno()).st_size == len(content) and present.read() == content
            with content.open("rb", buffering=0) as wanted:
                while (chunk := wanted.read(CHUNK)) == present.read(CHUNK):
                    if not chunk:
                        return True
    except OSError:
        pass
    return False


def _check_free(target: Path, names: Iterable[str], ours: set[str]) -> None:
    for name in names:
        path = target / name
        taken = path.is_dir() or (name not in ours and os.path.lexists(path))
        if blocker := name if taken else _detour(target, name):
            raise SlidesiteError(
                f"it holds {blocker}, which slidesite did not write and will not replace; "
                "move that away, or choose an empty folder"
            )


def _detour(target: Path, name: str) -> str | None:
    """A link or a file where a folder above `name` should be. Through a link, a write would land elsewhere."""
    for parent in Path(name).parents[:-1]:
        if (target / parent).is_symlink() or (target / parent).is_file():
            return parent.as_posix()
    return None


def _stage(files: Files, staging: Path) -> dict[str, Path]:
    staging.mkdir(parents=True)
    staged = {name: staging / str(number) for number, name in enumerate(files)}
    for name, content in files.items():
        if isinstance(content, bytes):
            staged[name].write_bytes(content)
        else:
            shutil.copyfile(content, staged[name])
    return staged


def _remove(target: Path, names: Iterable[str]) -> None:
    for name in names:
        if not _detour(target, name) and not (target / name).is_dir():
            (target / name).unlink(missing_ok=True)
            with suppress(OSError):  # at the first folder that still holds something
                for parent in Path(name).parents[:-1]:
                    with suppress(FileNotFoundError):
                        (target / parent).rmdir()


def write_file(path: Path, data: bytes, force: bool = False, options: Options | None = None) -> None:
    """Write one file. An existing one is replaced only under `force`, or if it is just as slidesite once wrote it."""
    with blame(str(path)):
        if path.is_char_device() or path.is_fifo():  # such as /dev/stdout
            path.write_bytes(data)
            return
        if not _holds(str(path), data):
            check_replaceable(path, force, options)
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(Path(os.path.realpath(path)), data)
    with suppress(SlidesiteError):  # without this note, the next write merely asks for --force
        Cache(options or Options()).put(key_of("written", digest(data)), True)


def check_replaceable(path: Path, force: bool = False, options: Options | None = None) -> None:
    """The refusal of `write_file`, for a command to meet before it starts on long work."""
    with blame(str(path)):
        if path.is_dir():
            raise SlidesiteError("this is a folder; give the name of a file")
        present = path.read_bytes() if path.is_file() and not force else b""
        if present and not Cache(options or Options()).get(key_of("written", digest(present))):
            raise SlidesiteError("this file exists and may hold someone's edits; choose another name, or add --force")
