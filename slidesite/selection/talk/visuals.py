"""Which figures, tables and equations a talk could show, how each would sit on a slide, and what it is worth."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from slidesite import room
from slidesite.model.deck import Visual
from slidesite.model.paper import Figure, Panel
from slidesite.model.wishes import Wishes
from slidesite.selection.talk.captions import second_sentence, short_caption
from slidesite.selection.talk.points import Material

CAPTION_WORDS = 18
USUAL_LETTERING = 8.0  # points, where a figure has no text layer to tell
LEGIBLE, ILLEGIBLE = 14.0, 8.0  # px of lettering on the slide
TWO_LINES = 80  # px of bullets that make text below a visual worth having
WISHED = 100.0

_BASE = {"figure": 9.0, "table": 6.5, "algorithm": 3.0, "equation": 4.0}
_TELLING = re.compile(
    r"overview|architecture|framework|pipeline|workflow|schematic|illustrat|example|result|compar|performance|"
    r"accuracy|effect",
    re.IGNORECASE,
)
_DULL = re.compile(
    r"parameter|notation|primer|configuration|statistics|list of|settings|abbreviation|rules|location|characteristics",
    re.I,
)


@dataclass(frozen=True)
class Exhibit:
    visual: Visual  # with its short caption
    layout: room.Layout
    gain: float
    cited_by: tuple[int, ...]
    anchor: int  # the sentence at which the talk reaches it
    figure: Figure
    is_wished: bool

    @property
    def name(self) -> str:
        label = self.visual.label  # that of a second series, such as "Scheme 2", names itself
        return label if " " in label else f"{self.visual.kind.capitalize()} {label}"

    @property
    def remark(self) -> str:
        """What goes under the visual when its caption is the slide's title."""
        text = second_sentence(self.figure.caption, CAPTION_WORDS) if self.visual.label == self.figure.label else ""
        return text if room.caption_fits(text, "side") else ""


def find_exhibits(material: Material, wishes: Wishes) -> list[Exhibit]:
    """Best first."""
    found: dict[str, Exhibit] = {}
    for figure in material.paper.figures:
        if figure.box and figure.page and not _named(figure, None, wishes.exclude):
            for exhibit in _exhibits(material, figure, wishes):
                found.setdefault(exhibit.visual.image, exhibit)
    return sorted(found.values(), key=lambda exhibit: -exhibit.gain)


def _named(figure: Figure, panel: Panel | None, names: tuple[tuple[str, str], ...]) -> bool:
    label = (figure.label + (panel.label if panel else "")).lower()
    return any(kind == figure.kind and name.lower() == label for kind, name in names)


def _exhibits(material: Material, figure: Figure, wishes: Wishes) -> Iterator[Exhibit]:
    """The whole figure; and its panels, if that is hard to read or they are asked for."""
    whole = _exhibit(material, figure, None, wishes)
    is_split = any(_named(figure, panel, wishes.include + wishes.exclude) for panel in figure.panels)
    if whole and (whole.is_wished or not is_split):
        yield whole
    if is_split or not whole or (_lettering(figure, whole.visual, whole.layout) < LEGIBLE and not whole.is_wished):
        for panel in figure.panels:
            if not _named(figure, panel, wishes.exclude) and (part := _exhibit(material, figure, panel, wishes)):
                yield part


def _exhibit(material: Material, figure: Figure, panel: Panel | None, wishes: Wishes) -> Exhibit | None:
    own = short_caption(panel.caption, CAPTION_WORDS) if panel else ""
    caption = material.in_sentence_case(own or short_caption(figure.caption, CAPTION_WORDS))
    visual = Visual.of(figure, caption if room.caption_fits(caption, "side") else "", panel)
    layout = _layout(figure, visual)
    lettering = _lettering(figure, visual, layout)
    cited_by = (panel or figure).cited_by
    anchor = _anchor(material, figure, cited_by)
    if _named(figure, panel, wishes.include):
        return Exhibit(visual, layout, WISHED, cited_by, anchor or 0, figure, True)
    if anchor is None or lettering < ILLEGIBLE or material.parts[anchor] == "aside" or (panel and not cited_by):
        return None
    gain = _BASE[figure.kind] + 1.2 * math.log1p(min(len(cited_by), 8)) - 0.9 * max(LEGIBLE - lettering, 0)
    gain += 0.8 * bool(_TELLING.search(caption)) - 2.0 * bool(_DULL.search(caption)) - 0.8 * bool(panel)
    gain -= 2.0 * (not caption and figure.kind != "equation")
    gain += 1.0 * (figure.kind == "figure" and figure.label == "1") - 1.5 * (material.parts[anchor] == "setup")
    gain -= 2.5 * (figure.kind == "table" and material.parts[anchor] not in ("results", "discussion"))
    gain += 2.0 * (
        figure.kind != "equation" and len(figure.cited_by) == max(len(f.cited_by) for f in material.paper.figures)
    )
    if figure.kind != "figure":  # rows that nobody can take in
        gain -= 0.25 * max(
            visual.height / (1.3 * (figure.text_size or 9)) - (4 if figure.kind == "equation" else 14), 0
        )
    return Exhibit(visual, layout, gain, cited_by, anchor, figure, False)


def _lettering(figure: Figure, visual: Visual, layout: room.Layout) -> float:
    return (figure.text_size or USUAL_LETTERING) * room.scale(visual, layout, room.text_room(layout, visual))


def _layout(figure: Figure, visual: Visual) -> room.Layout:
    if figure.kind == "equation":
        return "equation"
    beside = room.scale(visual, "side")
    if room.text_room("wide", visual) >= TWO_LINES / 2 and room.scale(visual, "wide", TWO_LINES) > 1.1 * beside:
        return "wide"
    is_cramped = _lettering(figure, visual, "side") < LEGIBLE and room.scale(visual, "figure") > 1.15 * beside
    return "figure" if is_cramped else "side"


def _anchor(material: Material, figure: Figure, cited_by: tuple[int, ...]) -> int | None:
    """Where the text discusses it: near it, since an early citation may only look ahead, and where it is cited most."""
    if figure.kind == "equation":
        return figure.after
    sentences = material.paper.sentences
    body = [index for index in cited_by if material.paper.section_of[index] is not None]
    near = [index for index in body if abs((sentences[index].page or 0) - (figure.page or 0)) <= 1]
    if near or body:
        sections = [material.paper.section_of[index] for index in body]
        return max(near or body, key=lambda index: sections.count(material.paper.section_of[index]))
    return figure.after if figure.after is not None and sentences[figure.after].page == figure.page else None
