"""The room on a slide: the one place that knows the deck theme's geometry. Lengths are px on a 1280 by 720 slide.

Selection asks what fits, and the writers place what `arrange` returns, so the two cannot disagree.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from slidesite.model.deck import Bullet, Slide, Visual
from slidesite.typeface import widest_piece, wrap

Layout = Literal["title", "panel", "text", "side", "wide", "figure", "equation"]

WIDTH, HEIGHT = 1280, 720
LEFT, TOP, BOTTOM = 64, 40, 668
MEASURE = WIDTH - 2 * LEFT
BELOW_TITLE = 22
GUTTER = 36  # between columns
STACK_GAP = 12  # between a visual and the text below it
CAPTION_GAP = 12
INDENT = 32  # of each level
DEEPEST_LEVEL = 2
SIDE_TEXT, WIDEST_SIDE_TEXT = 430, 620
EQUATION_PADDING = 20
PANEL, PANEL_TITLE, PANEL_TITLE_LINES = 420, 328, 6  # a slide without visuals may set its title in a panel at the left
PANEL_TEXT = 740
WIDEST_SPREAD = 22

TITLE_LINES, MOST_TITLE_LINES, CAPTION_LINES = 2, 4, 2
MOST_VISUALS = 4
GOOD_SCALE = 2.0  # px a point: 9 pt lettering becomes 18 px
AMPLE_SCALE, AIR = 2.5, 44
LARGEST_SCALE = {"figure": 4.0, "table": 3.5, "algorithm": 3.5, "equation": 3.2}
LEAST_VISUAL_ROOM = 220  # a visual is not squeezed below this height
SIDE_PREFERENCE = 1.04  # text beside a visual reads better than below it, which is worth a little size
EASY_LOSS, EASY_FILL = 0.97, 0.8  # shares of a visual's scale, and of the height that enlarged text may take
HEADING_WORDS = 7


@dataclass(frozen=True)
class Type:
    """A type size, its line height, and the least space that goes with each paragraph."""

    size: int
    leading: int
    gap: int = 0
    bold: bool = False

    def lines(self, text: str, width: float) -> list[str]:
        return wrap(text, width / self.size, self.bold)

    def height(self, text: str, width: float) -> float:
        return len(self.lines(text, width)) * self.leading + self.gap


TITLE = Type(40, 46, bold=True)
CAPTION = Type(20, 25, CAPTION_GAP)
Body = tuple[Type, Type]  # points, and those beneath them
TEXT: Body = (Type(32, 40, 20), Type(28, 35, 8))
BESIDE_PANEL: Body = (Type(32, 40, 28), Type(28, 35, 8))
BESIDE_VISUAL: Body = (Type(28, 34, 16), Type(25, 31, 8))
BELOW_VISUAL: Body = (Type(28, 34, 6), Type(25, 31, 4))
BELOW_EQUATION: Body = (Type(32, 40, 14), Type(28, 35, 8))
_BODY: dict[Layout, Body] = {"side": BESIDE_VISUAL, "wide": BELOW_VISUAL, "equation": BELOW_EQUATION}


@dataclass(frozen=True)
class Arrangement:
    """Where a slide's parts go."""

    layout: Layout
    fits: bool
    top: float  # of everything below the title
    body: Body
    text_width: float
    text_height: float
    scales: tuple[float, ...] = ()  # of each visual
    columns: int = 1  # of visuals
    cell_width: float = MEASURE  # of a visual and its caption
    visuals_height: float = 0.0
    spread: int = 0  # spare height, added between points


def _text_width(layout: Layout) -> float:
    return SIDE_TEXT if layout == "side" else MEASURE


def _visual_width(layout: Layout) -> float:
    return MEASURE - SIDE_TEXT - GUTTER if layout == "side" else MEASURE


def _top(title: str | None) -> float:
    return TOP + BELOW_TITLE + (TITLE_LINES * TITLE.leading if title is None else TITLE.height(title, MEASURE))


def indent(level: int) -> int:
    return INDENT * (min(level, DEEPEST_LEVEL) + 1)


def height_of(bullets: Sequence[Bullet], body: Body, width: float) -> float:
    return sum(type_of(bullet, body).height(bullet.text, width - indent(bullet.level)) for bullet in bullets)


def type_of(bullet: Bullet, body: Body) -> Type:
    style = body[bullet.level > 0]
    return replace(style, bold=True) if bullet.marks else style


def bullet_height(text: str, layout: Layout, level: int = 0) -> float:
    """With the space that goes with it, so that heights add up."""
    return height_of([Bullet(text, level)], _BODY.get(layout, TEXT), _text_width(layout))


def caption_height(text: str, width: float) -> float:
    return CAPTION.height(text, width) if text else 0.0


def padding(visual: Visual) -> int:
    """Around the picture: a formula needs air, where a figure brings its own."""
    return EQUATION_PADDING if visual.kind == "equation" else 0


def _frame(visual: Visual, width: float) -> float:
    return caption_height(visual.caption, width) + 2 * padding(visual)


def visual_height(visual: Visual, scale: float, width: float) -> float:
    """With its caption, in a cell of this width."""
    return visual.height * scale + _frame(visual, width)


def _scale(visual: Visual, width: float, height: float) -> float:
    across = (width - 2 * padding(visual)) / max(visual.width, 1)
    down = (height - _frame(visual, width)) / max(visual.height, 1)
    return max(0.0, min(across, down, LARGEST_SCALE[visual.kind]))


def _visual_room(layout: Layout, text_height: float, title: str | None) -> float:
    return BOTTOM - _top(title) - (text_height + STACK_GAP if text_height and layout != "side" else 0)


def scale(visual: Visual, layout: Layout, text_height: float = 0.0, title: str | None = None) -> float:
    """Px on the slide for each point of the paper. An unknown title is taken to fill two lines."""
    return _scale(visual, _visual_width(layout), _visual_room(layout, text_height, title))


def text_room(layout: Layout, visual: Visual | None = None, title: str | None = None) -> float:
    """The height for all bullets; above or below a visual, what is left when that keeps a good size."""
    if layout in ("title", "figure"):
        return 0.0
    room = BOTTOM - _top(title)
    if visual is None or layout in ("text", "side"):
        return room
    largest = scale(visual, layout, title=title)
    good = largest if visual.kind == "equation" else min(largest, GOOD_SCALE)
    return max(0.0, room - STACK_GAP - visual.height * good - _frame(visual, MEASURE))


def title_lines(text: str) -> int:
    return len(TITLE.lines(text, MEASURE))


def title_fits(text: str) -> bool:
    return title_lines(text) <= TITLE_LINES


def caption_fits(text: str, layout: Layout) -> bool:
    return len(CAPTION.lines(text, _visual_width(layout))) <= CAPTION_LINES


def _text_only(slide: Slide) -> Arrangement:
    top, height = _top(slide.title), height_of(slide.bullets, TEXT, MEASURE)
    return Arrangement("text", height <= BOTTOM - top, top, TEXT, MEASURE, height)


def _in_panel(slide: Slide) -> Arrangement:
    """It fits where the title breaks no word and the bullets have room to spare."""
    lines, height = TITLE.lines(slide.title, PANEL_TITLE), height_of(slide.bullets, BESIDE_PANEL, PANEL_TEXT)
    whole = widest_piece(slide.title, bold=True) * TITLE.size <= PANEL_TITLE
    fits = bool(slide.title and slide.bullets) and whole and len(lines) <= PANEL_TITLE_LINES and height <= BOTTOM - TOP
    spread = int((BOTTOM - TOP - height) / (len(slide.bullets) + 2))
    return Arrangement("panel", fits, TOP, BESIDE_PANEL, PANEL_TEXT, height, spread=min(spread, 2 * WIDEST_SPREAD))


def _with_visuals(slide: Slide, layout: Layout, columns: int, body: Body, text_width: float) -> Arrangement:
    top = _top(slide.title)
    text_height = height_of(slide.bullets, body, text_width)
    rows = -(-len(slide.figures) // columns)
    width = (MEASURE - (text_width + GUTTER if layout == "side" else 0) - GUTTER * (columns - 1)) / columns
    height = (_visual_room(layout, text_height, slide.title) - STACK_GAP * (rows - 1)) / rows
    # A visual that is large already leaves some air around it.
    air = min(AIR, max(0.0, height - max(visual_height(visual, AMPLE_SCALE, width) for visual in slide.figures)))
    scales = tuple(_scale(visual, width, height - air) for visual in slide.figures)
    # Half a pixel forgives rounding in a caller that filled `text_room` exactly.
    roomy = all(
        height - _frame(v, width) + 0.5 >= min(LEAST_VISUAL_ROOM / rows, v.height * min(_scale(v, width, HEIGHT), 1.9))
        for v in slide.figures
    )
    fits = roomy and text_height <= BOTTOM - top
    heights = [visual_height(v, s, width) for v, s in zip(slide.figures, scales, strict=True)]
    taken = sum(max(heights[at : at + columns]) + STACK_GAP for at in range(0, len(heights), columns)) - STACK_GAP
    return Arrangement(layout, fits, top, body, text_width, text_height, scales, columns, width, taken)


def _ease_text(slide: Slide, tight: Arrangement) -> Arrangement:
    """Give the text its usual size, and a wider column, where that costs the visuals next to nothing."""
    widths = range(WIDEST_SIDE_TEXT, SIDE_TEXT - 1, -38) if tight.layout == "side" else [MEASURE]
    most_text = (BOTTOM - tight.top) * EASY_FILL
    for body, width in product((TEXT, tight.body), widths):
        eased = _with_visuals(slide, tight.layout, tight.columns, body, width)
        kept = all(new >= old * EASY_LOSS for new, old in zip(eased.scales, tight.scales, strict=True))
        if eased.fits and kept and (body == tight.body or eased.text_height <= most_text):
            return eased
    return tight


def _merit(arrangement: Arrangement) -> tuple[bool, float]:
    return arrangement.fits, min(arrangement.scales) * (SIDE_PREFERENCE if arrangement.layout == "side" else 1)


def arrange(slide: Slide, panel: bool = True) -> Arrangement:
    """The arrangement that shows the visuals largest while the text fits. Title slides are `writers.cover`'s."""
    if not slide.figures:
        return beside if panel and (beside := _in_panel(slide)).fits else _text_only(slide)
    layouts: tuple[Layout, ...] = ("side", "wide") if slide.bullets else ("figure",)
    if all(visual.kind == "equation" for visual in slide.figures):
        layouts = ("equation",)
    counts = range(1, len(slide.figures) + 1)
    tight = (_with_visuals(slide, at, n, _BODY.get(at, TEXT), _text_width(at)) for at, n in product(layouts, counts))
    best = max(tight, key=_merit)
    best = _ease_text(slide, best) if best.fits else best
    spare = BOTTOM - best.top - best.text_height - (0 if best.layout == "side" else best.visuals_height + STACK_GAP)
    return replace(best, spread=max(0, min(WIDEST_SPREAD, int(spare / (len(slide.bullets) + 4)))))


def is_heading(bullet: Bullet, below: Bullet, arrangement: Arrangement) -> bool:
    """Whether a point is set in bold: a key phrase of one line, not a sentence that runs on in the bullet below."""
    bold = replace(arrangement.body[0], bold=True)
    phrase = not bullet.level and below.level > 0 and bullet.text.count(" ") < HEADING_WORDS
    single = len(bold.lines(bullet.text, arrangement.text_width - indent(0))) == 1
    return phrase and single and not below.text[:1].islower()


def fits(slide: Slide) -> bool:
    if slide.kind == "title":
        return not slide.figures
    short_title = title_lines(slide.title) <= MOST_TITLE_LINES
    return short_title and len(slide.figures) <= MOST_VISUALS and arrange(slide, panel=False).fits
