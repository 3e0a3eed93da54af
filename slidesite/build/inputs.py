"""Open a file that someone put among the papers, refusing what cannot or must not be read."""

from __future__ import annotations

import errno
import hashlib
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path

from slidesite import limits
from slidesite.errors import SlidesiteError, blame

LFS_POINTER = b"version https://git-lfs.github.com/spec/"
TEXT_SUFFIXES = (".yml", ".yaml", ".bib")  # these may be empty


@dataclass(frozen=True)
class Input:
    name: str  # for messages: its path in the papers folder, or as typed
    path: Path
    limit: int = limits.FILE_BYTES
    root: Path | None = None  # the real path of the folder that no link may leave

    @classmethod
    def named(cls, path: Path, limit: int = limits.FILE_BYTES) -> Input:
        """A file that the user named, and that may therefore lie anywhere."""
        return cls(str(path), path, limit)

    def read(self) -> bytes:
        with self._open() as file:
            return file.read()

    def digest(self) -> bytes:
        with self._open() as file:
            return hashlib.file_digest(file, "sha256").digest()

    @property
    def size(self) -> int:
        """0 where it cannot be told; reading says why."""
        try:
            return self.path.stat().st_size
        except OSError:
            return 0

    @contextmanager
    def _open(self) -> Iterator[BufferedReader]:
        with blame(self.name):
            self._check()
            with self.path.open("rb") as file:
                if file.peek(len(LFS_POINTER)).startswith(LFS_POINTER):
                    raise SlidesiteError(
                        "this is a Git LFS pointer, not the file; run `git lfs pull`, or check out with `lfs: true`"
                    )
                yield file

    def _check(self) -> None:
        if self.root and not Path(os.path.realpath(self.path)).is_relative_to(self.root):
            raise SlidesiteError("this leads out of the papers folder; copy the file into it instead")
        try:
            status = self.path.stat()
        except OSError as error:
            if not self.path.is_symlink():
                raise
            fault = "leads in a circle" if error.errno == errno.ELOOP else "leads nowhere"
            raise SlidesiteError(f"this link {fault}; replace it with the file itself") from None
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise SlidesiteError("this is not a regular file; replace it with one")
        if status.st_size > self.limit:
            raise SlidesiteError(f"the file is over the limit of {self.limit // limits.MB} MB; save a smaller copy")
        if not status.st_size and self.path.suffix.lower() not in TEXT_SUFFIXES:
            raise SlidesiteError("the file is empty; save or download it again")
