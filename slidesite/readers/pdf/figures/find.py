"""The whole search for figures, in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from slidesite.model.paper import Box, Figure
from slidesite.readers.pdf.figures.boxes import Item, around, padded
from slidesite.readers.pdf.figures.captions import Caption
from slidesite.readers.pdf.figures.floats import Claim, Side, claims_of, settle
from slidesite.readers.pdf.figures.prose import find_prose
from slidesite.readers.pdf.figures.scene import Scene, running_graphics, scenes
from slidesite.readers.pdf.figures.style import style_of
from slidesite.readers.pdf.page import SLANTED, Page
from slidesite.readers.pdf.view import transform, turn

MARGIN = 1.5  # points of white round a crop
SIDEWAYS = 0.85  # share of a figure's text that must run one way for the crop to be turned


class Region(NamedTuple):
    box: Box
    kind: Literal["float", "caption", "formula"]


@dataclass(frozen=True)
class Found:
    figures: tuple[Figure, ...]
    regions: dict[int, list[Region]]  # by page number


def find_figures(pages: Sequence[Page]) -> Found:
    """`pages` have lost their running heads, line numbers and watermarks. Captions keep their line ends."""
    style = style_of(pages)
    running = running_graphics(pages, style)
    prose = {
        page: find_prose([x for x in page.lines if not x.rotation], style.columns_on(page), style) for page in pages
    }
    staged = [(page, scene) for page in pages for scene in scenes(page, prose[page], style, running)]
    options = {scene: [claims_of(caption, scene) for caption in scene.captions] for _, scene in staged}
    habits = _habits([claims for scene in options.values() for claims in scene])
    regions: dict[int, list[Region]] = {page.number: [] for page in pages}
    ranked: list[tuple[float, Figure, list[Region], int]] = []
    for page, scene in staged:
        claims = {claim.caption: claim for claim in settle(options[scene], habits, scene)}
        for caption in scene.captions:
            claim = claims.get(caption)
            if claim or caption.sureness == 2:
                rank = caption.sureness + (2 + min(claim.score, 0.5) if claim else 0) - 9 * caption.continued
                ranked.append(
                    (rank, _figure(caption, claim, page, scene), _regions(caption, claim, scene), page.number)
                )
    best: dict[tuple[str, str], tuple[float, Figure]] = {}
    for rank, figure, _, _ in ranked:
        if rank > best.get((figure.kind, figure.label), (-99, None))[0]:
            best[figure.kind, figure.label] = rank, figure
    for rank, figure, found, number in ranked:
        if best[figure.kind, figure.label][1] is figure or rank >= 3 or rank < 0:
            regions[number] += found
    return Found(tuple(figure for _, figure, _, _ in ranked if best[figure.kind, figure.label][1] is figure), regions)


def _habits(options: Sequence[list[Claim]]) -> dict[str, Side]:
    """For each kind, the side that the paper's figures are on where that leaves no doubt."""
    clear = [c[0] for c in options if c and c[0].score > 0.2 and (len(c) == 1 or c[0].score > 4 * c[1].score)]
    counts = Counter((claim.caption.kind, claim.side) for claim in clear)
    return {kind: side for (kind, side), _ in reversed(counts.most_common())}


def _figure(caption: Caption, claim: Claim | None, page: Page, scene: Scene) -> Figure:
    figure = Figure(caption.kind, caption.label, caption.text)
    if not claim:
        return figure
    box = padded(claim.box, MARGIN, scene.walls + [other.box for other in scene.captions] + [*claim.notes])
    return replace(
        figure,
        page=page.number,
        box=_on_page(box, scene),
        text_size=_text_size(claim.items),
        rotation=(scene.rotation + _rotation(claim.items)) % 360,
    )


def _on_page(box: Box, scene: Scene) -> Box:
    bounds = scene.bounds
    box = max(box[0], bounds[0]), max(box[1], bounds[1]), min(box[2], bounds[2]), min(box[3], bounds[3])
    x0, y0, x1, y1 = (round(edge, 1) for edge in transform(box, turn(-scene.rotation)))
    return x0, y0, x1, y1


def _regions(caption: Caption, claim: Claim | None, scene: Scene) -> list[Region]:
    regions = [Region(_on_page(caption.box, scene), "caption")]
    if claim:
        regions += [Region(_on_page(around(items), scene), "float") for items in (claim.items, claim.notes) if items]
    return regions


def _text_size(items: Sequence[Item]) -> float | None:
    """The median size of its characters."""
    sizes = sorted(
        size for i in items if i.line and i.line.rotation != SLANTED for size in [i.line.size] * len(i.line.text)
    )
    return round(sizes[len(sizes) // 2], 1) if sizes else None


def _rotation(items: Sequence[Item]) -> int:
    """A table may lie on its side under an upright caption."""
    lines = [item.line for item in items if item.line]
    turns = Counter(line.rotation for line in lines)
    rotation, count = turns.most_common(1)[0] if turns else (0, 0)
    return rotation if rotation != SLANTED and count >= max(12, SIDEWAYS * len(lines)) else 0
