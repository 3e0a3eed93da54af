"""Turn a page into scenes: its captions, upright, and the loose items that their figures are made of."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from slidesite.model.paper import Box
from slidesite.readers.pdf.figures.boxes import (
    RULE_THICKNESS,
    Item,
)
from slidesite.readers.pdf.figures.captions import Caption, find_captions, may_open_caption
from slidesite.readers.pdf.figures.equations import placed
from slidesite.readers.pdf.figures.style import Column, Style
from slidesite.readers.pdf.page import SLANTED, Line, Page
from slidesite.readers.pdf.view import transform, turn

BACKDROP = 0.7  # of the page's area
MARGIN_GAP = 5.0  # points between the text and what runs in the margins


Places = set[tuple[int, ...]]


@dataclass(eq=False)
class Scene:
    """One page, turned so that the captions of interest are upright."""

    page: int
    rotation: int
    bounds: Box
    columns: tuple[Column, ...]
    style: Style
    captions: list[Caption]
    walls: list[Box]
    items: list[Item]


def running_places(pages: Sequence[Page], style: Style) -> Places:
    """The places of rules, logos and stamps that recur in the margins."""
    places: Counter[tuple[int, ...]] = Counter()
    for page in pages:
        left, top, right, bottom = _type_area(page, style)
        boxes = [box for box, _ in page.graphics] + [line.box for line in page.lines if line.rotation]
        places.update(
            {
                _place(b)
                for b in boxes
                if b[3] < top or b[1] > bottom or b[0] + b[2] < 2 * left or b[0] + b[2] > 2 * right
            }
        )
    return {place for place, count in places.items() if count >= max(2, len(pages) // 4)}


def _type_area(page: Page, style: Style) -> Box:
    columns = style.columns_on(page)
    return columns[0][0] - MARGIN_GAP, style.top - MARGIN_GAP, columns[-1][1] + MARGIN_GAP, style.bottom + MARGIN_GAP


def _place(box: Box) -> tuple[int, ...]:
    return round(box[1]), round(box[3]), round((box[2] - box[0]) / 4)


def scenes(page: Page, style: Style, running: Places) -> Iterator[Scene]:
    """A scene for each direction in which the page has captions."""
    openers = [line for line in page.lines if line.rotation != SLANTED and may_open_caption(line)]
    for rotation in sorted({line.rotation for line in openers}):
        scene = scene_of(page, style, running, rotation)
        level = [item.line for item in scene.items if item.line and not item.line.rotation]
        starts = filter(may_open_caption, level) if rotation else (line for line in openers if not line.rotation)
        drawn = [item for item in scene.items if not item.line]
        scene.captions = find_captions(list(starts), level, drawn, scene.columns, style)
        if scene.captions:
            yield scene


def scene_of(page: Page, style: Style, running: Places, rotation: int = 0) -> Scene:
    """The page with everything on it as loose items."""
    bounds = transform((0, 0, page.width, page.height), turn(rotation))
    columns = ((bounds[0], bounds[2]),) if rotation else style.columns_on(page)
    lines = [line for line in page.lines if not line.rotation or _place(line.box) not in running]
    lines = [_turned(line, rotation) for line in lines] if rotation else lines
    drawn = _drawn(page, style, running, rotation)
    items = [*map(_item, lines), *(item for item in drawn if not item.is_rule), *_joined_rules(drawn)]
    return Scene(page.number, rotation, bounds, columns, style, [], [], items)


def _item(line: Line) -> Item:
    if line.text[-1] in "._-—" and len(line.text) > 30 and not line.text.strip("._-— "):  # a rule typed as text
        return Item(line.x0, line.baseline - 0.5, line.x1, line.baseline + 0.5)
    return placed(line)


def _turned(line: Line, rotation: int) -> Line:
    x0, y0, x1, y1 = transform(line.box, turn(rotation))
    left = SLANTED if line.rotation == SLANTED else (line.rotation - rotation) % 360
    return replace(line, x0=x0, y0=y0, x1=x1, y1=y1, rotation=left)


def _drawn(page: Page, style: Style, running: Places, rotation: int) -> list[Item]:
    """The page's own graphics. The marks of a plot fall inside its frame and add nothing to it."""
    items: list[Item] = []
    left = top = right = bottom = 0.0
    inner = _type_area(page, style)
    for graphic in page.graphics:
        x0, y0, x1, y1 = box = graphic.box
        if left <= x0 and top <= y0 and x1 <= right and y1 <= bottom and x1 - x0 < 12 > y1 - y0:
            continue
        if (y1 < inner[1] or y0 > inner[3] or not 2 * inner[0] < x0 + x1 < 2 * inner[2]) and _place(box) in running:
            continue
        if (x1 - x0) * (y1 - y0) > BACKDROP * page.width * page.height and x1 - x0 > 0.95 * page.width:
            continue
        if x1 - x0 > 30 < y1 - y0:
            left, top, right, bottom = box
        items.append(Item(*(transform(box, turn(rotation)) if rotation else box), None, graphic.kind == "image"))
    return items


def _joined_rules(items: Sequence[Item]) -> list[Item]:
    """Word processors draw a table's rule cell by cell."""
    rules: list[Item] = []
    pieces = [item for item in items if item.y1 - item.y0 <= RULE_THICKNESS]
    for piece in sorted(pieces, key=lambda item: (round(item.y0), item.x0)):
        if rules and abs(piece.y0 - rules[-1].y0) < 1 and piece.x0 < rules[-1].x1 + 1.5 and piece.x1 > rules[-1].x0:
            rules[-1] = rules[-1]._replace(x0=min(rules[-1].x0, piece.x0), x1=max(rules[-1].x1, piece.x1))
        else:
            rules.append(piece)
    return [rule for rule in rules if rule.is_rule]
