"""Sort a page into captions, walls of body text, and the loose items that figures are made of."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

from slidesite.model.paper import Box
from slidesite.readers.pdf.figures.boxes import DOWN, RULE_THICKNESS, Item, area, holds, length, meets, shared
from slidesite.readers.pdf.figures.captions import Caption, find_captions, may_open_caption
from slidesite.readers.pdf.figures.prose import Block, find_headings, find_prose
from slidesite.readers.pdf.figures.style import Column, Style
from slidesite.readers.pdf.page import SLANTED, Graphic, Line, Page
from slidesite.readers.pdf.view import transform, turn

BACKDROP = 0.7  # of the page's area
MARGIN_GAP = 5.0  # points between the text and what runs in the margins
CELL_PADDING = 0.9  # ems from a table's rule to its text; body text keeps further off
SAME_RULE = 2.5  # points


@dataclass(eq=False)
class Scene:
    """One page, turned so that the captions of interest are upright."""

    rotation: int
    bounds: Box
    columns: tuple[Column, ...]
    style: Style
    captions: list[Caption]
    walls: list[Box]
    items: list[Item]
    frames: list[Box]  # drawn round a caption and, as a rule, its figure


def running_graphics(pages: Sequence[Page], style: Style) -> set[tuple[int, ...]]:
    """The places of rules and logos that recur in the margins."""
    top, bottom = style.top - MARGIN_GAP, style.bottom + MARGIN_GAP
    places = Counter(
        place
        for page in pages
        for place in {_place(box) for box, _ in page.graphics if box[3] < top or box[1] > bottom}
    )
    return {place for place, count in places.items() if count >= max(2, len(pages) // 4)}


def _place(box: Box) -> tuple[int, ...]:
    return round(box[1]), round(box[3]), round((box[2] - box[0]) / 4)


def scenes(page: Page, prose: list[Block], style: Style, running: set[tuple[int, ...]]) -> Iterator[Scene]:
    """A scene for each direction in which the page has captions."""
    openers = [line for line in page.lines if line.rotation != SLANTED and may_open_caption(line)]
    for rotation in sorted({line.rotation for line in openers}):
        matrix = turn(rotation)
        bounds = transform((0, 0, page.width, page.height), matrix)
        columns = ((bounds[0], bounds[2]),) if rotation else style.columns_on(page)
        lines = [_turned(line, rotation) for line in page.lines] if rotation else page.lines
        level = [line for line in lines if not line.rotation]
        drawn = _drawn(page, style, running, rotation)
        rules = _joined_rules(drawn)
        starts = [line for line in (level if rotation else openers) if not line.rotation and may_open_caption(line)]
        if captions := find_captions(starts, level, rules, columns, style):
            scene = Scene(rotation, bounds, columns, style, captions, [], [], [])
            if rotation:
                scene.walls = [transform(block.box, matrix) for block in prose]
            else:
                scene.walls = _walls(scene, level, drawn, rules)
            _fill(scene, lines, [item for item in drawn if not item.is_rule] + rules)
            yield scene


def _turned(line: Line, rotation: int) -> Line:
    x0, y0, x1, y1 = transform(line.box, turn(rotation))
    left = SLANTED if line.rotation == SLANTED else (line.rotation - rotation) % 360
    return replace(line, x0=x0, y0=y0, x1=x1, y1=y1, rotation=left)


def _drawn(page: Page, style: Style, running: set[tuple[int, ...]], rotation: int) -> list[Item]:
    """The page's own graphics. The marks of a plot fall inside its frame and add nothing to it."""
    items: list[Item] = []
    left = top = right = bottom = 0.0
    graphic: Graphic
    for graphic in page.graphics:
        x0, y0, x1, y1 = box = graphic.box
        if left <= x0 and top <= y0 and x1 <= right and y1 <= bottom and x1 - x0 < 12 > y1 - y0:
            continue
        if (y1 < style.top or y0 > style.bottom) and _place(box) in running:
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


def _walls(scene: Scene, level: Sequence[Line], drawn: Sequence[Item], rules: Sequence[Item]) -> list[Box]:
    captioned = {line for caption in scene.captions for line in caption.lines}
    lines = [line for line in level if line not in captioned]
    prose = find_prose(lines, scene.columns, scene.style)
    boxed = [box for caption in scene.captions for box in _ruled(caption, rules, lines, scene)]
    boxed += [item[:4] for item in drawn if length(item, DOWN) > scene.style.size and item.x1 - item.x0 > 80]
    sides = [item for item in drawn if item.is_upright_rule]
    prose = [block for block in prose if not _is_boxed(block, boxed, sides)]
    headings = [line.box for line in find_headings(lines, prose, scene.style)]
    return [block.box for block in prose] + [box for box in headings if not any(holds(b, box, 1) for b in boxed)]


def _is_boxed(block: Block, boxed: Sequence[Box], sides: Sequence[Item]) -> bool:
    """Text in a frame, on a tint or between a table's rules is not the body, however much it looks like it."""
    if any(holds(box, block.box, 3) for box in boxed):
        return True
    level = [side for side in sides if side.y0 < block.y0 + block.size / 2 < side.y1]
    reach = 2.5 * block.size
    return any(-1 < block.x0 - side.x1 < reach for side in level) and any(side.x0 > block.x1 - 1 for side in level)


def _ruled(caption: Caption, rules: Sequence[Item], lines: Sequence[Line], scene: Scene) -> Iterator[Box]:
    """The stretches between equal rules that start at a caption and are filled with text from rule to rule."""
    em = scene.style.size
    mine = sorted((rule for rule in rules if shared(rule, caption.box, 0) > 0), key=itemgetter(1))
    below = [rule for rule in mine if rule.y0 > caption.box[3] - 2]
    above = [rule for rule in reversed(mine) if rule.y1 < caption.box[1] + 2]
    for run in (below, above):
        if not run or -shared(run[0], caption.box, DOWN) > 2.5 * em:
            continue
        last = run[0]
        for rule in run[1:]:
            if abs(rule.x0 - last.x0) > SAME_RULE or abs(rule.x1 - last.x1) > SAME_RULE:
                continue
            box = (last.x0, min(last.y0, rule.y0), last.x1, max(last.y1, rule.y1))
            inside = [line for line in lines if meets(box, line.box, -2)]
            if any(meets(box, other.box, -2) for other in scene.captions) or not _fills(
                inside, box, em, last is run[0]
            ):
                break
            yield box
            last = rule


def _fills(lines: Sequence[Line], box: Box, em: float, first: bool) -> bool:
    if not lines:
        return True
    slack = CELL_PADDING * em * (2 if first else 1)
    return min(x.y0 for x in lines) - box[1] < slack and box[3] - max(x.y1 for x in lines) < slack + em / 2


def _fill(scene: Scene, lines: Sequence[Line], drawn: Sequence[Item]) -> None:
    """Everything that is neither caption nor body, nor an underline, a fraction's bar or a tint within them."""
    captioned = {line for caption in scene.captions for line in caption.lines}
    items = [Item(line.x0, line.y0, line.x1, line.y1, line) for line in lines if line not in captioned]
    for caption in scene.captions:
        frames = [item for item in drawn if not item.image and holds(item, caption.box, 2)]
        sides = [item for item in drawn if _flanks(item, caption.box)]
        scene.frames += [frame[:4] for frame in frames if area(frame) > 2 * area(caption.box)]
        dropped = {*frames, *sides}
        drawn = [item for item in drawn if item not in dropped] if dropped else drawn
    items += drawn
    for x0, y0, x1, y1 in scene.walls + [caption.box for caption in scene.captions]:
        x0, y0, x1, y1 = x0 - 3, y0 - 3, x1 + 3, y1 + 3
        items = [
            i for i in items if not (y0 < i[1] and i[3] < y1 and x0 < i[0] and i[2] < x1) or _is_wide_rule(i, x1 - x0)
        ]
    scene.items = items


def _is_wide_rule(item: Item, width: float) -> bool:
    return item.is_rule and item.x1 - item.x0 > 0.9 * width


def _flanks(item: Item, box: Box) -> bool:
    """Whether it is the side of a frame round the caption."""
    beside = item.y0 < box[1] + 2 and item.y1 > box[3] - 2 and item.is_upright_rule
    return beside and (0 < box[0] - item.x0 < 15 or item.x1 > box[2] and item.y1 < box[3] + 15)
