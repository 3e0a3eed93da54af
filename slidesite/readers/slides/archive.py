"""The ZIP archive that a PPTX or ODP file is, opened within the stated limits."""

from __future__ import annotations

import io
import zlib
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from lxml import etree

from slidesite import limits
from slidesite.errors import SlidesiteError
from slidesite.readers.xml.tree import parse_tree

# zipfile has no one exception for a damaged archive.
DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, RuntimeError, OSError, OverflowError)
LARGEST_MEMBERS = 4  # the XML that is read in all, as a number of members of the largest size allowed
WAY_OUT = "save the slides again without a password, or as .pdf"


class Archive:
    def __init__(self, data: bytes, kind: str) -> None:
        self._damaged = f"this is not a readable {kind} file; {WAY_OUT}"
        try:
            self._zip = ZipFile(io.BytesIO(data))
        except DAMAGE as error:
            raise SlidesiteError(self._damaged) from error
        # Part names are case-insensitive.
        self._members = {member.filename.lower(): member for member in self._zip.infolist()}
        self._xml_left = LARGEST_MEMBERS * limits.XML_BYTES
        if sum(member.file_size for member in self._zip.infolist()) > limits.UNPACKED_BYTES:
            raise SlidesiteError(
                f"the slides unpack to more than the limit of {limits.UNPACKED_BYTES // limits.MB:,} MB; "
                "remove their videos, or save them as .pdf"
            )

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def xml(self, name: str) -> etree._Element:
        """One XML member. Pictures and videos are never unpacked."""
        member = self._members.get(name.lower())
        if member is None or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise SlidesiteError(self._damaged)
        self._xml_left -= member.file_size
        if self._xml_left < 0 or member.file_size > limits.XML_BYTES:
            raise SlidesiteError(
                f"the slides' XML is over the limit of {limits.XML_BYTES // limits.MB} MB a part, "
                f"or {LARGEST_MEMBERS} times that in all; save them as .pdf"
            )
        try:
            with self._zip.open(member) as stream:
                data = stream.read(member.file_size + 1)  # bounded, in case the stated size is false
        except DAMAGE as error:
            raise SlidesiteError(self._damaged) from error
        return parse_tree(data, WAY_OUT)
