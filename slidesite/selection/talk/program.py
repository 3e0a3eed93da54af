"""The one ILP that chooses a talk's slides, titles, visuals and bullets together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from slidesite.selection.solver import Effort, Program
from slidesite.selection.talk import rewards, rules, shares
from slidesite.selection.talk.groups import grouped
from slidesite.selection.talk.items import Items
from slidesite.selection.talk.offers import Offer
from slidesite.selection.talk.points import Material, Point
from slidesite.selection.talk.titles import Title

UNLIKELY = 0.1  # an item with less than this in the linear relaxation is left out of the search
# The search after rounding is so small that HiGHS's heuristics and strong branching cost more than they save.
_HEURISTICS = ("feasibility_jump", "rins", "rens", "root_reduced_cost")
_LEAN = {
    "mip_detect_symmetry": False,
    "mip_allow_restart": False,
    "mip_pscost_minreliable": 0,
    "mip_pool_soft_limit": 1,
}
EFFORT = Effort(
    0.02, 50, highs=_LEAN | {f"mip_heuristic_run_{name}": False for name in _HEURISTICS}, rounding_gap=0.08, widest=150
)


@dataclass(frozen=True)
class Size:
    slides: int  # at most, without the title slide
    words: int  # at most
    word_gain: float = 0.0  # above zero where the words are asked for, and not only allowed


@dataclass(frozen=True)
class Choice:
    offer: Offer
    title: Title
    points: tuple[Point, ...]


def choose(material: Material, offers: Sequence[Offer], size: Size, solver: str) -> list[Choice]:
    items = Items(offers)
    program = _program(material, items, size).matrices()
    unlikely = program.binary[program.relaxed(solver).values[program.binary] < UNLIKELY]
    solution = program.fixed(unlikely, np.zeros(len(unlikely))).solve(solver, EFFORT)
    chosen = [items[at] for at in solution.chosen(program.binary)]
    points = grouped((item.slide, item.point) for item in chosen if item.point and not item.title)
    return [Choice(offers[item.slide], item.title, tuple(points[item.slide])) for item in chosen if item.title]


def _program(material: Material, items: Items, size: Size) -> Program:
    slides = size.slides
    slides_of = grouped((shares.stretch_of(material, offer.topic), at) for at, offer in enumerate(items.offers))
    expected = shares.expected_slides(material, slides)
    chances = {stretch: shares.chances_of_slides(expected.get(stretch, 0.5)) for stretch in slides_of}
    chances[("conclusion", -1)] = [*chances.get(("conclusion", -1), [1.0]), 0.0]  # the findings may need a second
    linear, concave = rewards.coverage(material, items)
    concave += [
        *rewards.story(items, slides_of, chances),
        *rewards.fullness(items),
        rewards.illustration(items, slides),
        rewards.duration(items, slides),
    ]

    rows: list[rules.Rule] = [
        ([(at, item.words) for at, item in enumerate(items)], size.words),
        (items.shown(range(len(items.offers))), slides),
        *(rule for slide in range(len(items.offers)) for rule in rules.slide_rules(items, slide)),
        *rules.repetition_rules(items),
        *rules.brevity_rules(items, slides),
        *rules.visual_rules(items, slides),
    ]
    for stretch, group in slides_of.items():
        free = [at for at in group if not ((exhibit := items.offers[at].exhibit) and exhibit.is_wished)]
        rows.append((items.shown(free), len(chances[stretch])))

    program = Program()
    program.binary(
        [item.gain + covered + size.word_gain * item.words for item, covered in zip(items, linear, strict=True)]
    )
    # Each step of a reward is a continuous variable; the steps taken cannot exceed the amount that the items supply.
    steps = iter(program.continuous([units * gain for reward in concave for units, gain in reward.steps]).tolist())
    for reward in concave:
        rows.append(([*((next(steps), units) for units, _ in reward.steps), *((at, -n) for at, n in reward.amount)], 0))
    at, variables, amounts = zip(*((at, *entry) for at, (row, _) in enumerate(rows) for entry in row), strict=True)
    program.rows([bound for _, bound in rows], (at, variables, amounts))
    return program
