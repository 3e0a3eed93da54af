"""The whole search for figures, in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Literal, NamedTuple

from slidesite.model.paper import Box, Figure
from slidesite.readers.pdf.figures.boxes import Item, around, padded, rounded
from slidesite.readers.pdf.figures.captions import Caption, credible
from slidesite.readers.pdf.figures.floats import SURE, Claim, Side, claims_of, settle
from slidesite.readers.pdf.figures.formulas import find_displays
from slidesite.readers.pdf.figures.panels import find_panels
from slidesite.readers.pdf.figures.prose import Block, find_prose
from slidesite.readers.pdf.figures.scene import Scene, running_places, scenes, set_walls
from slidesite.readers.pdf.figures.style import Style, style_of
from slidesite.readers.pdf.layout.body import Body, body_of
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


class Candidate(NamedTuple):
    figure: Figure
    page: int
    regions: list[Region]
    rank: float  # among captions with the same label
    certain: bool  # to be no body text, even if another caption outranks it


def find_figures(pages: Sequence[Page], body: Body | None = None) -> Found:
    """`pages` have lost their running heads, line numbers and watermarks. Captions keep their line ends."""
    style = style_of(pages, body or body_of(pages))
    prose = {p: find_prose([x for x in p.lines if not x.rotation], style.columns_on(p), style) for p in pages}
    regions: dict[int, list[Region]] = {page.number: [] for page in pages}
    candidates = list(_captioned(prose, style))
    best = {(c.figure.kind, c.figure.label): c for c in sorted(reversed(candidates), key=lambda c: c.rank)}
    # A manuscript lists its legends in one place, and prints each figure under a bare label in another.
    legends = {(c.figure.kind, c.figure.label): c.figure.caption for c in candidates if c.figure.caption and c.rank > 0}
    figures = {}
    for candidate in candidates:
        name = candidate.figure.kind, candidate.figure.label
        if best[name] is candidate:
            figures[name] = (
                candidate.page,
                replace(candidate.figure, caption=candidate.figure.caption or legends.get(name, "")),
            )
        if best[name] is candidate or candidate.certain:
            regions[candidate.page] += candidate.regions
    for page in pages:
        for display in find_displays(page, prose[page], [region.box for region in regions[page.number]], style):
            regions[page.number].append(Region(display.box, "formula"))
            for label, box, size in display.equations:
                equation = Figure(
                    "equation",
                    label,
                    page=page.number,
                    box=rounded(box, (0, 0, page.width, page.height)),
                    text_size=size,
                )
                figures.setdefault(("equation", label), (page.number, equation))
    return Found(tuple(figure for _, figure in sorted(figures.values(), key=itemgetter(0))), regions)


def _captioned(prose: Mapping[Page, list[Block]], style: Style) -> Iterator[Candidate]:
    running = running_places(list(prose), style)
    staged = {scene: page for page in prose for scene in scenes(page, style, running)}
    captions = credible([caption for scene in staged for caption in scene.captions])
    for scene, page in staged.items():
        scene.captions = [caption for caption in scene.captions if caption in captions]
        if scene.captions:
            set_walls(scene, prose[page])
    options = {scene: [claims_of(caption, scene) for caption in scene.captions] for scene in staged}
    habits = _habits([claims for scene in options.values() for claims in scene])
    for scene, page in staged.items():
        claims = {claim.caption: claim for claim in settle(options[scene], habits, scene)}
        for caption in scene.captions:
            claim = claims.get(caption)
            if claim or caption.sureness == 2:
                rank = caption.sureness + (1.5 + (claim.score > SURE) if claim else 0) - 9 * caption.continued
                certain = caption.continued or caption.sureness == 2
                figure = _figure(caption, claim, page, scene)
                yield Candidate(figure, page.number, _regions(caption, claim, scene), rank, certain)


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
    panels = find_panels(claim.items, caption.text) if caption.kind == "figure" else ()
    return replace(
        figure,
        page=page.number,
        box=_on_page(box, scene),
        panels=tuple(replace(panel, box=_on_page(panel.box, scene)) for panel in panels),
        text_size=_text_size(claim.items),
        rotation=(scene.rotation + _rotation(claim.items)) % 360,
    )


def _on_page(box: Box, scene: Scene) -> Box:
    back = turn(-scene.rotation)
    return rounded(transform(box, back), transform(scene.bounds, back))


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
