"""The whole search for figures, in order."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Literal, NamedTuple

from slidesite.model.paper import Box, Figure
from slidesite.readers.pdf.figures.boxes import Item, around, padded, rounded
from slidesite.readers.pdf.figures.captions import Caption, credible
from slidesite.readers.pdf.figures.claims import SURE, Claim, Side, claims_of
from slidesite.readers.pdf.figures.formulas import find_displays
from slidesite.readers.pdf.figures.panels import MARGIN, find_panels
from slidesite.readers.pdf.figures.plates import plate_for
from slidesite.readers.pdf.figures.prose import Block, find_prose
from slidesite.readers.pdf.figures.scene import Places, Scene, running_places, scene_of, scenes
from slidesite.readers.pdf.figures.sharing import settle
from slidesite.readers.pdf.figures.style import Style, style_of
from slidesite.readers.pdf.figures.walls import set_walls
from slidesite.readers.pdf.layout.body import Body
from slidesite.readers.pdf.page import SLANTED, Page
from slidesite.readers.pdf.view import transform, turn

SLIVER = 5.0  # points
SIDEWAYS = 0.85  # share of a figure's text that must run one way for the crop to be turned


class Region(NamedTuple):
    box: Box
    kind: Literal["float", "caption", "formula"]


@dataclass(frozen=True)
class Found:
    figures: tuple[Figure, ...]
    regions: dict[int, list[Region]]  # by page number


class Candidate(NamedTuple):
    caption: Caption
    scene: Scene
    claim: Claim | None
    place: Scene  # of the claim; not the caption's where the figure fills another page


def find_figures(pages: Sequence[Page], body: Body) -> Found:
    """`pages` have lost their running heads, line numbers and watermarks. Captions keep their line ends."""
    style = style_of(pages, body)
    prose = {p: find_prose([x for x in p.lines if not x.rotation], style.columns_on(p), style) for p in pages}
    regions: dict[int, list[Region]] = {page.number: [] for page in pages}
    figures: dict[tuple[str, str], tuple[int, Figure]] = {}
    for rivals in _by_label(_candidates(prose, style)):
        best = max(rivals, key=_rank)
        figure = _figure(best, rivals)
        figures[figure.kind, figure.label] = best.place.page, figure
        for candidate in rivals:
            if candidate is best or candidate.caption.continued or candidate.caption.sureness == 2:
                for number, region in _regions(candidate):
                    regions[number].append(region)
    for page in pages:
        for display in find_displays(page, prose[page], [region.box for region in regions[page.number]], style):
            regions[page.number].append(Region(display.box, "formula"))
            for label, box, size in display.equations:
                box = rounded(box, (0, 0, page.width, page.height))
                equation = Figure("equation", label, page=page.number, box=box, text_size=size)
                if not _is_sliver(box):
                    figures.setdefault(("equation", label), (page.number, equation))
    return Found(tuple(figure for _, figure in sorted(figures.values(), key=itemgetter(0))), regions)


def _by_label(candidates: Iterable[Candidate]) -> Iterable[list[Candidate]]:
    rivals = defaultdict(list)
    for candidate in candidates:
        rivals[candidate.caption.kind, candidate.caption.label].append(candidate)
    return rivals.values()


def _rank(candidate: Candidate) -> tuple[bool, float]:
    caption, claim = candidate.caption, candidate.claim
    return not caption.continued, caption.sureness + (1.5 + (claim.score > SURE) if claim else 0)


def _candidates(prose: Mapping[Page, list[Block]], style: Style) -> Iterator[Candidate]:
    """Each caption with its figure, and those without one that are captions beyond doubt."""
    running = running_places(list(prose), style)
    staged = _staged(prose, style, running)
    options = {scene: [claims_of(caption, scene) for caption in scene.captions] for scene in staged}
    habits = _habits([claims for scene in options.values() for claims in scene])
    claims = {claim.caption: claim for scene in staged for claim in settle(options[scene], habits, scene)}
    fashions = {caption.fashion for caption in claims if caption.sureness}
    captioned = {scene.page for scene in staged}
    captionless = {page.number: page for page in prose if page.number not in captioned}
    for scene in staged:
        for caption in scene.captions:
            claim, place = claims.get(caption), scene
            sure = claim and claim.score > SURE
            if caption.supplementary and not sure:
                continue  # a list of files that come with the paper
            certain = caption.sureness == 2 or (caption.sureness == 1 and caption.fashion in fashions)
            if certain and not sure and caption.kind == "figure" and not caption.continued:
                for page in filter(None, map(captionless.get, (scene.page - 1, scene.page + 1))):
                    set_walls(beside := scene_of(page, style, running), prose[page])
                    if plate := plate_for(caption, beside):
                        claim, place = plate, beside
                        del captionless[page.number]
                        break
            if claim or certain:
                yield Candidate(caption, scene, claim, place)


def _staged(prose: Mapping[Page, list[Block]], style: Style, running: Places) -> list[Scene]:
    staged = {scene: page for page in prose for scene in scenes(page, style, running)}
    captions = credible([caption for scene in staged for caption in scene.captions])
    for scene, page in staged.items():
        scene.captions = [caption for caption in scene.captions if caption in captions]
        if scene.captions:
            set_walls(scene, prose[page])
    return [scene for scene in staged if scene.captions]


def _habits(options: Sequence[list[Claim]]) -> dict[str, Side]:
    """For each kind, the side that the paper's figures are on where that leaves no doubt."""
    clear = [c[0] for c in options if c and c[0].score > 0.2 and (len(c) == 1 or c[0].score > 4 * c[1].score)]
    counts = Counter((claim.caption.kind, claim.side) for claim in clear)
    return {kind: side for (kind, side), _ in reversed(counts.most_common())}


def _figure(candidate: Candidate, rivals: Sequence[Candidate]) -> Figure:
    """A manuscript lists its legends in one place, and prints each figure under a bare label in another."""
    caption, _, claim, scene = candidate
    text = caption.text or max(
        (other.caption.text for other in rivals if not other.caption.continued), key=len, default=""
    )
    if not claim or _is_sliver(_on_page(claim.box, scene)):
        return Figure(caption.kind, caption.label, text)
    box = padded(claim.box, MARGIN, [*scene.walls, *(other.box for other in scene.captions), *claim.notes])
    panels = find_panels(claim.items, text) if caption.kind == "figure" else ()
    return Figure(
        caption.kind,
        caption.label,
        text,
        scene.page,
        _on_page(box, scene),
        panels=tuple(replace(panel, box=_on_page(panel.box, scene)) for panel in panels),
        text_size=_text_size(claim.items),
        rotation=(scene.rotation + _rotation(claim.items, caption.kind)) % 360,
    )


def _is_sliver(box: Box) -> bool:
    """What is left of a claim that rivals have cut down, or that lies off the page."""
    return min(box[2] - box[0], box[3] - box[1]) < SLIVER


def _on_page(box: Box, scene: Scene) -> Box:
    back = turn(-scene.rotation)
    return rounded(transform(box, back), transform(scene.bounds, back))


def _regions(candidate: Candidate) -> Iterator[tuple[int, Region]]:
    caption, scene, claim, place = candidate
    yield scene.page, Region(_on_page(caption.box, scene), "caption")
    for items in filter(None, (claim.items, claim.notes) if claim else ()):
        yield place.page, Region(_on_page(around(items), place), "float")


def _text_size(items: Sequence[Item]) -> float | None:
    """The median size of its characters."""
    sizes = sorted(
        size for i in items if i.line and i.line.rotation != SLANTED for size in [i.line.size] * len(i.line.text)
    )
    return round(sizes[len(sizes) // 2], 1) if sizes else None


def _rotation(items: Sequence[Item], kind: str) -> int:
    """A table may lie on its side under an upright caption. An upright bar chart may have mostly sideways labels."""
    lines = [item.line for item in items if item.line]
    turns = Counter(line.rotation for line in lines)
    rotation, count = turns.most_common(1)[0] if turns else (0, 0)
    if kind == "figure" and turns[0]:
        return 0
    return rotation if rotation != SLANTED and count >= max(12, SIDEWAYS * len(lines)) else 0
