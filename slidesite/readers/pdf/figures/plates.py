"""Find a figure that fills a page of its own, while its caption is on the page before or after."""

from __future__ import annotations

import re

from slidesite.readers.pdf.figures.boxes import area, around, meets
from slidesite.readers.pdf.figures.captions import Caption
from slidesite.readers.pdf.figures.claims import Claim, is_pictured
from slidesite.readers.pdf.figures.scene import Scene

LEAST_SHARE = 0.25  # of the page that the drawing covers
MOST_TEXT = 0.1  # share of the page under body text
LETTERING_REACH = 2.5  # ems from the drawing

_POINTER = re.compile(r"(?i)\b(?:legend|caption|figure)\b.* (?:next|previous|facing|following) page")


def plate_for(caption: Caption, scene: Scene) -> Claim | None:
    """`scene` is a neighbouring page that has no caption."""
    drawn = [item for item in scene.items if not item.line and not item.is_rule]
    if not drawn or sum(map(area, scene.walls)) > MOST_TEXT * area(scene.bounds):
        return None
    box, reach = around(drawn), LETTERING_REACH * scene.style.size
    if area(box) < LEAST_SHARE * area(scene.bounds) or any(meets(box, wall, -2) for wall in scene.walls):
        return None
    items = [
        i
        for i in scene.items
        if meets(i, box, reach if i.line else 1) and not (i.line and _POINTER.search(i.line.text))
    ]
    claim = Claim(caption, "above", items, score=1.0, box=around(items))
    return claim if is_pictured(claim) else None
