"""A deck as an editable PPTX file: title and body placeholders, pictures with alt text, and notes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from itertools import zip_longest
from typing import Any

from PIL import Image, UnidentifiedImageError
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.shapes import PP_PLACEHOLDER as Holder
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from slidesite import room
from slidesite.config import Options
from slidesite.errors import SlidesiteError, blame
from slidesite.model.deck import Deck, Mark, Slide, Visual
from slidesite.readers.typed import one_line
from slidesite.writers import wording
from slidesite.writers.archive import repack
from slidesite.writers.cover import cover
from slidesite.writers.pptx_base import (
    BODIES,
    EMU_PER_PX,
    TITLES,
    Base,
    blame_template,
    emu,
    holders,
    own_base,
    users_base,
)
from slidesite.writers.pptx_text import Rect, add_text, paragraph, place, rect_of, size_within, without_insets

WIDEST_SPACING = 72  # px between the points of a slide without visuals
FOOTER_CHARACTERS = 56
LOGO_ROOM = (96, 28)
NUMBER_FIELD = '<a:fld {} id="{{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}}" type="slidenum"><a:t>{}</a:t></a:fld>'


@dataclass(frozen=True)
class Area:
    """Maps the theme's room below the title onto a layout's body, which in a user's template may be anywhere."""

    rect: Rect
    top: float

    @property
    def zoom(self) -> float:
        return min(self.rect[2] / room.MEASURE, self.rect[3] / (room.BOTTOM - self.top))

    def of(self, left: float, top: float, width: float, height: float) -> Rect:
        across, down = self.rect[2] / room.MEASURE, self.rect[3] / (room.BOTTOM - self.top)
        return self.rect[0] + left * across, self.rect[1] + top * down, width * across, height * down


def _portable(data: bytes) -> BytesIO:
    """Most versions of PowerPoint cannot show WebP."""
    file, lossy = BytesIO(), data[12:16] == b"VP8 "
    Image.open(BytesIO(data)).save(file, "JPEG" if lossy else "PNG", quality=90, compress_level=3)
    return file


def _cells(slide: Slide, plan: room.Arrangement, top: float) -> Iterator[tuple[Visual, float, float, float]]:
    """Each visual with its scale, and the left and top of its cell."""
    left = plan.text_width + room.GUTTER if plan.layout == "side" else 0
    shown = list(zip(slide.figures, plan.scales, strict=True))
    for row in (shown[at : at + plan.columns] for at in range(0, len(shown), plan.columns)):
        heights = [room.visual_height(visual, scale, plan.cell_width) for visual, scale in row]
        for column, ((visual, scale), height) in enumerate(zip(row, heights, strict=True)):
            yield visual, scale, left + column * (plan.cell_width + room.GUTTER), top + (max(heights) - height) / 2
        top += max(heights) + room.STACK_GAP


def _text_zoom(slide: Slide, plan: room.Arrangement, area: Area, rect: Rect) -> tuple[float, float]:
    """A template of another shape may hold larger text than pictures. With the height then left, in the theme's px."""
    for zoom in (*(step / 20 for step in range(20, 0, -1) if step / 20 > area.zoom), area.zoom):
        spare = rect[3] / zoom - room.height_of(slide.bullets, plan.body, rect[2] / zoom)
        if spare >= 0:
            break
    return zoom, max(0.0, spare)


@dataclass(frozen=True)
class _Writer:
    base: Base
    deck: Deck
    images: Mapping[str, bytes]
    options: Options

    def _inherits(self, slide: Slide) -> bool:
        """Whether its layout's type sizes suit it: our title layout is made to measure for the first slide."""
        return self.base.own and (slide.kind != "title" or slide is self.deck.slides[0])

    def _title(self, page: Any, text: str, slide: Slide, style: room.Type) -> None:
        title = holders(page, TITLES)[0]
        size = None if self._inherits(slide) else size_within([text], title, style)
        marks = slide.title_marks if text == slide.title else ()
        add_text(paragraph(title.text_frame), text, self.deck.language, marks, size)

    def cover(self, slide: Slide) -> tuple[Any, tuple[str, ...]]:
        page, plan = self.base.presentation.slides.add_slide(self.base.cover), cover(slide)
        self._title(page, plan.title, slide, plan.title_type)
        credits = (holders(page, (Holder.SUBTITLE,)) or holders(page, BODIES))[0]
        texts = [", ".join(name.text for name in plan.names), *(line.text for line in plan.lines)]
        size = None if self._inherits(slide) else size_within(texts, credits, plan.names_type)
        for text, marks in zip(texts, [(), *(line.marks for line in plan.lines)], strict=True):
            add_text(paragraph(credits.text_frame), text, self.deck.language, marks, size)
        return page, plan.left_out

    def content(self, slide: Slide) -> Any:
        plan = room.arrange(slide, panel=self.base.own)
        height = room.BOTTOM - plan.top
        if plan.layout == "panel":
            layout = self.base.panel if slide.kind == "content" else self.base.closing
        else:
            layout = self.base.content if slide.bullets else self.base.picture
        page = self.base.presentation.slides.add_slide(layout)
        self._title(page, slide.title, slide, room.TITLE)
        body = max(holders(page, BODIES), key=lambda shape: (shape.width or 0) * (shape.height or 0), default=None)
        if self.base.own and plan.layout != "panel":
            place(page.shapes.title, (room.LEFT, room.TOP, room.MEASURE, plan.top - room.TOP - room.BELOW_TITLE))
        area = Area((room.LEFT, plan.top, room.MEASURE, height) if self.base.own else rect_of(body), plan.top)

        stacked = plan.text_height + room.STACK_GAP if slide.bullets and plan.layout != "side" else 0
        margin = max(0.0, height - plan.visuals_height - stacked) / (3 if stacked else 2)
        for cell in _cells(slide, plan, margin):
            self._visual(page, area, plan.cell_width, *cell)
        if slide.bullets:
            top = margin + plan.visuals_height + room.STACK_GAP if slide.figures and stacked else 0
            left = room.MEASURE - plan.text_width if plan.layout == "panel" else 0
            self._bullets(body, slide, plan, area, (left, top, plan.text_width, height - top))
        return page

    def _bullets(self, body: Any, slide: Slide, plan: room.Arrangement, area: Area, rect: Rect) -> None:
        place(body, area.of(*rect))
        frame = without_insets(body)
        frame.vertical_anchor = MSO_ANCHOR.MIDDLE
        zoom, spare = _text_zoom(slide, plan, area, area.of(*rect))
        points = sum(not bullet.level for bullet in slide.bullets)
        most = WIDEST_SPACING - plan.body[0].gap if plan.layout == "text" else plan.spread
        spread = min(most, spare / (points + 1))
        for at, (bullet, after) in enumerate(zip_longest(slide.bullets, slide.bullets[1:])):
            style, line = plan.body[bullet.level > 0], paragraph(frame)
            line.level, line.line_spacing, line.space_after = min(bullet.level, room.DEEPEST_LEVEL), 1.0, Pt(0)
            line.space_before = Pt(0.75 * zoom * (style.gap + spread * (not bullet.level)) * bool(at))
            if wording.is_numbered(bullet):
                line._pPr.append(parse_xml(f"<a:buNone {nsdecls('a')}/>"))
            heading = after and room.is_heading(bullet, after, plan)
            marks = (*bullet.marks, Mark(0, len(bullet.text), "strong")) if heading else wording.emphasis(bullet)
            add_text(line, bullet.text, self.deck.language, marks, style.size * zoom, accent=self.base.own)

    def _visual(
        self, page: Any, area: Area, width: float, visual: Visual, scale: float, left: float, top: float
    ) -> None:
        tall = visual.height * scale + 2 * room.padding(visual)
        x, y, across, down = area.of(left, top, width, tall)
        size = max(1, visual.width * scale * area.zoom), max(1, visual.height * scale * area.zoom)
        corner = x + (across - size[0]) / 2, y + (down - size[1]) / 2
        picture = page.shapes.add_picture(_portable(self.images[visual.image]), *map(emu, (*corner, *size)))
        picture.name = one_line(visual.name)
        picture.element.xpath(".//p:cNvPr")[0].set("descr", one_line(visual.alt or visual.caption))
        if visual.caption:
            height = room.caption_height(visual.caption, width) - room.CAPTION.gap
            rect = x, y + (down + (tall + 2 * room.CAPTION.gap) * area.zoom) / 2, across, height * area.zoom
            self._label(page, visual.caption, rect, room.CAPTION.size * area.zoom).alignment = PP_ALIGN.CENTER

    def _label(self, page: Any, text: str, rect: Rect, size: float) -> Any:
        line = paragraph(without_insets(page.shapes.add_textbox(*map(emu, rect))))
        add_text(line, text, self.deck.language, size=size)
        for run in line.runs if self.base.own else ():
            run.font.color.theme_color = MSO_THEME_COLOR.TEXT_2
        return line

    def footer(self, page: Any, slide: Slide) -> None:
        """python-pptx leaves a layout's footer and slide number off new slides."""
        first = slide.kind == "title" and self.base.own  # a template's footer may hold only a few words
        running = self.options.footer or ("" if first or not self.base.own else self.deck.title)
        running = running if len(running) <= FOOTER_CHARACTERS else running[:FOOTER_CHARACTERS].rstrip() + "…"
        text = "  ·  ".join(filter(None, (wording.notice(self.deck) if first else wording.status(self.deck), running)))
        for model in holders(page.slide_layout, (Holder.FOOTER, Holder.SLIDE_NUMBER)):
            page.shapes.clone_placeholder(model)
        for number in holders(page, (Holder.SLIDE_NUMBER,)):
            field = NUMBER_FIELD.format(nsdecls("a"), len(self.base.presentation.slides))
            number.text_frame.paragraphs[0]._element.append(parse_xml(field))
        if found := holders(page, (Holder.FOOTER,)):
            add_text(paragraph(found[0].text_frame), text, "en")
        elif text:
            width, height = (
                side / EMU_PER_PX for side in (self.base.presentation.slide_width, self.base.presentation.slide_height)
            )
            self._label(page, text, (room.LEFT, height - 28, width - 2 * room.LEFT, 20), 14)

    @cached_property
    def _logo(self) -> tuple[BytesIO, Rect] | None:
        """The picture and its place, which are the same on every slide."""
        path = self.options.logo
        if not (self.base.own and path and path.suffix.lower() != ".svg"):
            return None
        with blame(str(path)):
            try:
                width, height = Image.open(path).size
                file = _portable(path.read_bytes())
            except UnidentifiedImageError as error:
                raise SlidesiteError("this is not a picture that can be read; save it as PNG") from error
        zoom = min(LOGO_ROOM[0] / width, LOGO_ROOM[1] / height)
        return file, (room.WIDTH - room.LEFT - 56 - width * zoom, room.BOTTOM + 12, width * zoom, height * zoom)

    def logo(self, page: Any) -> None:
        if self._logo:
            file, rect = self._logo
            page.shapes.add_picture(file, *map(emu, rect)).element.xpath(".//p:cNvPr")[0].set("descr", "Logo")


def _finish(presentation: Any, deck: Deck) -> None:
    """Leave nothing of the file that it began as: its thumbnail, its author, its counts of slides."""
    package = presentation.part.package
    for owner in (package._rels, presentation.part.rels):
        for key, relation in list(owner.items()):
            if relation.reltype.endswith(("/thumbnail", "/extended-properties", "/printerSettings")):
                owner.pop(key)
    about = presentation.core_properties
    about._element.clear()
    about.title, about.language = one_line(deck.title)[:255], deck.language
    # python-pptx adds a notes master without listing it, which Keynote refuses.
    root, masters = presentation.element, presentation.part.rels.items()
    key = next((key for key, relation in masters if relation.reltype == RELATIONSHIP_TYPE.NOTES_MASTER), None)
    if key and not root.xpath("p:notesMasterIdLst"):
        listed = f'<p:notesMasterIdLst {nsdecls("p", "r")}><p:notesMasterId r:id="{key}"/></p:notesMasterIdLst>'
        root.sldMasterIdLst.addnext(parse_xml(listed))


def _fill(base: Base, deck: Deck, images: Mapping[str, bytes], options: Options) -> bytes:
    writer = _Writer(base, deck, images, options)
    for slide, timing in zip(deck.slides, wording.timings(deck), strict=True):
        page, left_out = writer.cover(slide) if slide.kind == "title" else (writer.content(slide), ())
        writer.footer(page, slide)
        writer.logo(page)
        for unused in [shape for shape in page.placeholders if not shape.element.xpath(".//a:t")]:
            unused.element.getparent().remove(unused.element)
        notes = [one_line(line) for line in (timing, *slide.notes.splitlines(), ", ".join(left_out)) if line]
        if notes:
            frame = page.notes_slide.notes_text_frame
            if frame is None:
                raise SlidesiteError("its notes master has no place for notes; add one")
            frame.text = "\n".join(notes)
    _finish(base.presentation, deck)
    file = BytesIO()
    base.presentation.save(file)
    return repack(file.getvalue())


def write(deck: Deck, images: Mapping[str, bytes], options: Options) -> bytes:
    if options.pptx_template is None:
        return _fill(own_base(cover(deck.slides[0]), options), deck, images, options)
    with blame_template(options.pptx_template):
        return _fill(users_base(options.pptx_template), deck, images, options)
