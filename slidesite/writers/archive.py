"""Rewrite a ZIP file so that the same members always give the same bytes."""

from __future__ import annotations

from collections.abc import Callable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

COMPRESSED_ALREADY = (".png", ".jpg", ".jpeg")


def repack(data: bytes, edit: Callable[[str, bytes], bytes] = lambda name, content: content) -> bytes:
    """`edit` may change each member's content."""
    packed = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(packed, "w") as target:
        for name in source.namelist():
            member = ZipInfo(name)  # dated 1980, not now
            member.create_system = 0
            method = ZIP_STORED if name.endswith(COMPRESSED_ALREADY) else ZIP_DEFLATED
            target.writestr(member, edit(name, source.read(name)), method)
    return packed.getvalue()
