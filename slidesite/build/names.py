"""What a file's name says: its role, the paper that it belongs to, and that paper's URL."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from typing import Literal, NamedTuple

Role = Literal["pdf", "xml", "slides", "overrides", "deck"]

XML_ENDING = r"(?:\.grobid)?(?:\.tei|\.jats)?\.xml|\.nxml|\.jats|\.tei"
ENDING = re.compile(
    rf"""(?:(?P<deck>(?:^|\.)deck\.md(?:\.txt)?) | (?P<overrides>\.ya?ml(?:\.txt)?)
       | (?P<xml>{XML_ENDING}) | (?P<slides>\.pptx|\.ppt|\.odp) | (?P<pdf>\.pdf) | (?P<text>\.txt))\Z""",
    re.IGNORECASE | re.VERBOSE,
)
PAPER_ENDING = re.compile(rf"(?<=.)(?:\.pdf|{XML_ENDING})\Z", re.IGNORECASE)  # left in, as in "smith24.pdf.yml"
# "smith24-slides", "Smith24 (Talk)", "smith24_slides_v2", "slides", "slides_smith24"
SLIDES_WORD = re.compile(
    r"(?:^|[\s._(\[-]+)(?:slides|talk|presentation)[)\]]?(?:[\s._(-]+(?:v?\d+|final)\)?)?\Z|^slides[._-]+",
    re.IGNORECASE,
)
SLIDES_FOLDER = "slides"
FOLDER_PAPER = "paper"  # the stem of a paper that has a folder to itself

PLAIN = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)\Z)[a-z0-9]+(?:-[a-z0-9]+)*")  # Windows reserves those names
SLUG_PART_LENGTH = 60


class Name(NamedTuple):
    role: Role
    folder: tuple[str, ...]
    stem: str  # without its ending or the word "slides"


def ignored(name: str) -> bool:
    """Hidden files, and what editors and archivers leave behind."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def is_input(path: str) -> bool:
    """Whether a build would read the file at this POSIX path in the papers folder."""
    return parse_name(path) is not None or path.lower().endswith(".bib")


def parse_name(path: str) -> Name | None:
    """`path` is POSIX and relative to the papers folder. None for a file that slidesite has no use for."""
    *folder, name = unicodedata.normalize("NFC", path).split("/")
    ending = ENDING.search(name)
    if not ending:
        return None
    role, stem = ending.lastgroup, PAPER_ENDING.sub("", name[: ending.start()])
    marked = SLIDES_WORD.search(stem) or SLIDES_FOLDER in map(str.lower, folder)
    if role == "slides" or (role in ("pdf", "text") and marked):
        return Name("slides", tuple(folder), PAPER_ENDING.sub("", SLIDES_WORD.sub("", stem, count=1)))
    roles: dict[str | None, Role] = {"pdf": "pdf", "xml": "xml", "overrides": "overrides", "deck": "deck"}
    return Name(roles[role], tuple(folder), stem) if role in roles else None


def loose(name: str) -> str:
    """A name without the differences that people do not see: case, and the kind of separator."""
    return " ".join(re.split(r"[\s._-]+", name.casefold())).strip()


def slug(name: Name) -> str:
    """The paper's place in the site. It depends on this name alone, and no other name gives it."""
    return "/".join(map(_slug_part, (*name.folder, name.stem)))


def _slug_part(part: str) -> str:
    if PLAIN.fullmatch(part) and len(part) <= SLUG_PART_LENGTH:
        return part
    # Simplifying loses differences, so a digest keeps them. No plain name holds "--".
    letters = "".join(c for c in unicodedata.normalize("NFKD", part.casefold()) if not unicodedata.combining(c))
    readable = "-".join(re.findall("[a-z0-9]+", letters))[:SLUG_PART_LENGTH].strip("-") or "paper"
    return f"{readable}--{hashlib.sha256(part.encode(errors='surrogatepass')).hexdigest()[:8]}"
