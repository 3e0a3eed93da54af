"""Replace a file so that a reader finds the old one or the new one, never a part."""

from __future__ import annotations

import os
from pathlib import Path


def replace_file(path: Path, data: bytes) -> None:
    # Not tempfile, whose files only their owner may read.
    partial = path.with_name(f".{path.name[:64]}.{os.urandom(4).hex()}.tmp")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
