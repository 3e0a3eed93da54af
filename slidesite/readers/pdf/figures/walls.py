"""Mark the body text of a scene, which no figure reaches across, and tell it from the text inside figures."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from operator import itemgetter

from slidesite.model.paper import Box
from slidesite.readers.pdf.figures.boxes import (
    DOWN,
    Item,
    holds,
    meets,
    same_rule,
    shared,
)
from slidesite.readers.pdf.figures.captions import Caption
from slidesite.readers.pdf.figures.prose import Block, find_headings, find_prose
from slidesite.readers.pdf.figures.scene import Scene
from slidesite.readers.pdf.figures.style import Style
from slidesite.readers.pdf.page import Line
from slidesite.readers.pdf.view import transform, turn

_SUBCAPTION = re.compile(r"\([a-h]\) ")
CELL_PADDING = 0.9  # ems from a table's rule to its text; body text keeps further off
FRAME_GAP = 15.0  # points from a caption to a frame round it and its figure


def set_walls(scene: Scene, prose: Sequence[Block]) -> None:
    """Once the captions are certain: mark the body text, and keep only the items that are neither."""
    captioned = {line for caption in scene.captions for line in caption.lines}
    lines = [item for item in scene.items if item.line and item.line not in captioned]
    drawn = [item for item in scene.items if not item.line]
    if scene.rotation:
        scene.walls = [transform(block.box, turn(scene.rotation)) for block in prose]
    else:
        scene.walls = _walls(scene, [item.line for item in lines if item.line and not item.line.rotation], drawn)
    boxes = [caption.box for caption in scene.captions]
    for box in boxes:
        drawn = [item for item in drawn if item.y1 < box[3] - 2 or item.y0 > box[1] + 2 or not _frames(item, box)]
    scene.items = lines + drawn
    for box in scene.walls + boxes:
        scene.items = _outside(box, scene.items)


def _walls(scene: Scene, lines: Sequence[Line], drawn: Sequence[Item]) -> list[Box]:
    style = scene.style
    rules = [item for item in drawn if item.is_rule]
    sides = [item for item in drawn if item.is_upright_rule]
    boxed = [box for caption in scene.captions for box in _ruled(caption, rules, lines, scene)]
    boxed += [
        i[:4] for i in drawn if i.x1 - i.x0 > 80 and i.y1 - i.y0 > style.size and i.y0 > style.top - 5 * style.size
    ]
    prose = find_prose(lines, scene.columns, style)
    prose = [block for block in prose if not _is_subcaption(block, style)]
    prose = [block for block in prose if not _is_boxed(block, boxed, sides) and not _is_cell(block, rules, style)]
    headings = [line.box for line in find_headings(lines, prose, scene.columns, style)]
    return [box for block in prose for box in block.outline] + [
        box for box in headings if not any(holds(b, box, 1) for b in boxed)
    ]


def _is_boxed(block: Block, boxed: Sequence[Box], sides: Sequence[Item]) -> bool:
    """Text in a frame, on a tint or between a table's rules is not the body, however much it looks like it."""
    if any(holds(box, block.box, 3) for box in boxed):
        return True
    level = [side for side in sides if side.y0 < block.y0 + block.size / 2 < side.y1]
    reach = 2.5 * block.size
    return any(-1 < block.x0 - side.x1 < reach for side in level) and any(side.x0 > block.x1 - 1 for side in level)


def _is_subcaption(block: Block, style: Style) -> bool:
    first = block.lines[0]
    return bool(_SUBCAPTION.match(first.text)) and (
        not style.is_body_size(first) or block.x1 - block.x0 < 0.75 * style.width
    )


def _is_cell(block: Block, rules: Sequence[Item], style: Style) -> bool:
    """Whether rules run close above and below the text and on past it, to other cells."""
    wider = [rule for rule in rules if rule.x0 < block.x0 + 1 and rule.x1 > block.x1 - 1]
    reach = CELL_PADDING * block.size * (1 if style.is_body_size(block.lines[0]) else 3)
    above = [rule for rule in wider if -1 < block.y0 - rule.y0 < reach or block.y0 < rule.y0 < block.y1]
    below = [rule for rule in wider if -1 < rule.y1 - block.y1 < reach]
    return any(same_rule(one, other) for one in above for other in below)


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
            if not same_rule(rule, last):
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


def _outside(text: Box, items: Sequence[Item]) -> list[Item]:
    """Without a text's own lines, underlines, fraction bars and tints."""
    x0, y0, x1, y1 = text[0] - 3, text[1] - 3, text[2] + 3, text[3] + 3
    return [
        i
        for i in items
        if not (y0 < i[1] and i[3] < y1 and x0 < i[0] and i[2] < x1) or (i[2] - i[0] > 0.9 * (x1 - x0) and i.is_rule)
    ]


def _frames(item: Item, caption: Box) -> bool:
    """Whether something as tall as a caption is a frame round it, or the side of one."""
    if item.is_upright_rule:
        return 0 < caption[0] - item.x0 < FRAME_GAP or (item.x1 > caption[2] and item.y1 < caption[3] + FRAME_GAP)
    return not item.image and holds(item, caption, 2)
