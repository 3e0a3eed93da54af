"""The empty presentation that a PPTX export fills: the theme's own, or the user's template without its slides."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import pptx
from lxml.etree import XMLSyntaxError
from pptx.enum.shapes import PP_PLACEHOLDER as Holder
from pptx.exc import PythonPptxError
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml

from slidesite import limits, room, theme
from slidesite.config import Options
from slidesite.errors import SlidesiteError, blame
from slidesite.readers.slides.archive import DAMAGE
from slidesite.writers.archive import repack
from slidesite.writers.cover import Cover

EMU_PER_PX = 9525
# Arial, since every system has it or a font of its widths. It runs wider than the theme's typeface by this much.
FONT, FONT_SHARE = "Arial", 0.875
TITLES, BODIES = (Holder.TITLE, Holder.CENTER_TITLE), (Holder.OBJECT, Holder.BODY)
FURNITURE = (Holder.DATE, Holder.FOOTER, Holder.SLIDE_NUMBER)
# Of python-pptx's layouts, those that become ours, in the order of themes/deck/pptx.xml, with their new types.
OWN_LAYOUTS = {0: "title", 1: "obj", 5: "titleOnly", 9: "cust", 10: "cust"}


@dataclass(frozen=True)
class Base:
    presentation: Any
    cover: Any
    content: Any
    picture: Any  # for a slide without bullets
    panel: Any
    closing: Any
    own: bool


def emu(px: float) -> int:
    return round(px * EMU_PER_PX)


def hundredths(px: float) -> int:
    """A type size of the theme, in hundredths of a point of Arial, to half a point."""
    return max(100, 50 * int(px * FONT_SHARE * 1.5))


def holders(sheet: Any, kinds: tuple[Any, ...]) -> list[Any]:
    return [shape for shape in sheet.placeholders if shape.placeholder_format.type in kinds]


def _recolour(xml: str, accent: str) -> str:
    tint = bytes(round(255 - (255 - channel) * 0.1) for channel in bytes.fromhex(accent)).hex()
    for name, value in {"dk1": "1B2129", "dk2": "59636F", "lt2": tint, "accent1": accent, "hlink": accent}.items():
        xml = re.sub(f"<a:{name}>.*?</a:{name}>", f'<a:{name}><a:srgbClr val="{value.upper()}"/></a:{name}>', xml)
    return xml.replace('"Calibri"', f'"{FONT}"')


def own_base(cover: Cover, options: Options) -> Base:
    presentation: Any = pptx.Presentation()
    presentation.slide_width, presentation.slide_height = emu(room.WIDTH), emu(room.HEIGHT)
    del presentation.element.sldSz.attrib["type"]
    master, layouts = presentation.slide_master, list(presentation.slide_layouts)
    kept = [layouts[at] for at in OWN_LAYOUTS]
    for layout in (layout for at, layout in enumerate(layouts) if at not in OWN_LAYOUTS):
        presentation.slide_layouts.remove(layout)
    xml = theme.render("deck/pptx.xml", options, room=room, cover=cover, emu=emu, hundredths=hundredths)
    try:
        for sheet, part in zip([master, *kept, master], parse_xml(xml.strip()).xpath("*"), strict=True):
            sheet.element.replace(sheet.element.find(part.tag), part)
    except (XMLSyntaxError, ValueError, TypeError) as error:
        source = str(theme.theme_file("deck/pptx.xml", options))
        raise SlidesiteError(f"it is not XML with the original's parts ({error}); mend it", source) from error
    for layout, kind in zip(kept, OWN_LAYOUTS.values(), strict=True):
        layout.element.set("type", kind)
    colours = master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    colours.blob = _recolour(colours.blob.decode(), theme.accents(options)[0][1:]).encode()
    return Base(presentation, kept[0], kept[1], kept[2], kept[3], kept[4], own=True)


def _as_presentation(name: str, content: bytes) -> bytes:
    """python-pptx refuses a .potx, which differs from a .pptx only in this one name."""
    return content.replace(b"template.main+xml", b"presentation.main+xml") if name == "[Content_Types].xml" else content


@contextmanager
def blame_template(path: Path) -> Iterator[None]:
    """For a whole export: python-pptx reads a part, and meets its damage, only when that is first used."""
    try:
        with blame(str(path)):
            yield
    except (*DAMAGE, KeyError, AttributeError, XMLSyntaxError, PythonPptxError) as error:
        way_out = "save it again as .pptx or .potx, with no password"
        raise SlidesiteError(f"this is not a PowerPoint template that can be read; {way_out}", str(path)) from error


def _open(path: Path) -> Any:
    with ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
            raise SlidesiteError(f"it unpacks to over {limits.FILE_BYTES // limits.MB} MB; remove its slides")
    return pptx.Presentation(BytesIO(repack(path.read_bytes(), _as_presentation)))


def _remove_slides(presentation: Any) -> None:
    """With their notes and pictures, and the lists that name them: a template is often someone's old talk."""
    root = presentation.element
    for listed in root.xpath("p:sldIdLst/* | p:custShowLst | p:extLst/*[*[local-name() = 'sectionLst']]"):
        listed.getparent().remove(listed)
    for part in {presentation.part, *presentation.part.package.iter_parts()}:
        for key, relation in list(part.rels.items()):
            if relation.reltype.endswith(("/slide", "/commentAuthors", "/authors", "Info")):
                part.rels.pop(key)


def _others(layout: Any) -> int:
    return len(layout.placeholders) - len(holders(layout, FURNITURE))


def users_base(path: Path) -> Base:
    """Layouts are told by their placeholders, since their names differ from language to language."""
    presentation = _open(path)
    _remove_slides(presentation)
    titled = [each for master in presentation.slide_masters for each in master.slide_layouts]
    titled = [each for each in titled if any(title.width for title in holders(each, TITLES))]
    bodied = [each for each in titled if any(body.width and body.height for body in holders(each, BODIES))]
    if not bodied:
        raise SlidesiteError("it has no layout with a title and a body; add one in the Slide Master view")
    content = min(bodied, key=lambda each: (_others(each), not holders(each, (Holder.OBJECT,))))
    cover = next((each for each in titled if any(s.width for s in holders(each, (Holder.SUBTITLE,)))), content)
    return Base(presentation, cover, content, content, content, content, own=False)
