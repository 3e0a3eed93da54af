"""The text of PPTX slides: placeholders, text boxes, groups, tables and SmartArt. Notes are never opened.

The parts are read directly. python-pptx would unpack every picture and video, and it passes over SmartArt and over
any shape that holds an equation.
"""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from lxml.etree import _Element as Element

from slidesite.errors import SlidesiteError
from slidesite.model.comparison import AuthorSlide
from slidesite.readers.slides.archive import WAY_OUT, Archive
from slidesite.readers.slides.roles import check_count, check_not_draft
from slidesite.text.scripts import subscript, superscript

TITLES = ("title", "ctrTitle")
FURNITURE = ("ftr", "hdr", "dt", "sldNum")
TITLE_BAND = 0.2  # of the slide's height: where a text box may serve as the title
FALSE = ("0", "false")
TRUE = ("1", "true")


class Shape(NamedTuple):
    placeholder: str
    top: float  # in EMU; infinite where the layout or a group decides
    lines: list[str]


def pptx_slides(data: bytes) -> list[AuthorSlide]:
    archive = Archive(data, "PPTX")
    main = next((part for part in _links(archive, "").values() if part.endswith("presentation.xml")), None)
    if main is None:
        raise SlidesiteError(f"the file holds no presentation; {WAY_OUT}")
    presentation, links = archive.xml(main), _links(archive, main)
    parts = [links.get(_link_id(entry, "id"), "") for entry in presentation.iterfind("{*}sldIdLst/{*}sldId")]
    check_count(len(parts))
    band = TITLE_BAND * _number(presentation.find("{*}sldSz"), "cy", 0)
    return [_slide(archive, part, number, band) for number, part in enumerate(parts, 1)]


def _links(archive: Archive, part: str) -> dict[str, str]:
    """The members that a part refers to, by the id of the relationship."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    return {
        link.get("Id", ""): posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target", ""))))[1:]
        for link in (archive.xml(listing).iterfind("{*}Relationship") if listing in archive else ())
    }


def _link_id(element: Element, name: str) -> str:
    """The relationships' namespace differs between transitional and strict files."""
    return next((str(value) for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _number(element: Element | None, name: str, default: float) -> float:
    try:
        return default if element is None else float(element.get(name, "").rstrip("%"))
    except ValueError:
        return default


def _slide(archive: Archive, part: str, number: int, band: float) -> AuthorSlide:
    root = archive.xml(part)
    if number == 1:
        check_not_draft(" ".join(_lines(root)))
    if root.get("show") in FALSE:
        return AuthorSlide(number, "", role="hidden")
    shapes = [shape for tree in root.iterfind("{*}cSld/{*}spTree") for shape in _shapes(tree) if shape.lines]
    titles = [shape for shape in shapes if shape.placeholder in TITLES]
    titles = titles or [shape for shape in shapes if (shape.top < band or len(shapes) == 1) and len(shape.lines) <= 2]
    title = min(titles, key=lambda shape: shape.top, default=None)
    lines = [line for shape in shapes if shape is not title for line in shape.lines]
    for diagram in root.iterfind(".//{*}relIds"):
        if (data := _links(archive, part).get(_link_id(diagram, "dm"), "")) in archive:
            lines += _lines(archive.xml(data))
    return AuthorSlide(number, " ".join(title.lines) if title else "", tuple(lines))


def _shapes(group: Element, grouped: bool = False) -> Iterator[Shape]:
    for shape in group.iterchildren("{*}sp", "{*}graphicFrame", "{*}grpSp", "{*}AlternateContent"):
        properties, placeholder = shape.find("*/{*}cNvPr"), shape.find("*/{*}nvPr/{*}ph")
        kind = "" if placeholder is None else placeholder.get("type", "")
        if (properties is not None and properties.get("hidden") in TRUE) or kind in FURNITURE:
            continue
        if shape.tag.endswith("}grpSp"):
            yield from _shapes(shape, grouped=True)
        elif shape.tag.endswith("}AlternateContent"):  # the first choice has the text; the fallback is a picture of it
            yield from _shapes(shape[0], grouped) if len(shape) else ()
        else:
            top = _number(None if grouped else shape.find("{*}spPr/{*}xfrm/{*}off"), "y", float("inf"))
            rows = [" ".join(_lines(row)) for row in shape.iterfind(".//{*}tbl/{*}tr")]
            yield Shape(kind, top, rows or _lines(shape))


def _lines(element: Element) -> list[str]:
    paragraphs = ("".join(map(_run, paragraph.iter("{*}r", "{*}br"))) for paragraph in element.iter("{*}p"))
    return [text for text in paragraphs if text.strip()]


def _run(run: Element) -> str:
    if run.tag.endswith("}br"):
        return " "
    text, shift = str(run.findtext("{*}t") or ""), _number(run.find("{*}rPr"), "baseline", 0)
    return superscript(text) if shift > 0 else subscript(text) if shift < 0 else text
