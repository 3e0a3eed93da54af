"""The objective's diminishing returns: covering the authors' wording, telling the story, filling each slide."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from slidesite.selection.talk.groups import grouped
from slidesite.selection.talk.items import Items, Sum
from slidesite.selection.talk.offers import Offer
from slidesite.selection.talk.points import Material, weight
from slidesite.selection.talk.shares import Stretch
from slidesite.text.story import FRAME, Part

# For the first slide on a part. The shortest talks leave out the method, which their contribution sketches.
STORY_GAINS: dict[Part, float] = {"problem": 35, "contribution": 35, "method": 15, "results": 30, "conclusion": 40}
SHARE_GAIN = 8.0
ILLUSTRATION_GAINS = (8.0, 4.0)  # for a visual on the first quarter of the slides, and on the second
DUE_SHARE, DUE_GAIN = 0.8, 6.0
FULLNESS_GAIN = 3.5
SAME_CHANCE = 0.12  # uses of a term whose chances differ by less share one variable


@dataclass(frozen=True)
class Reward:
    """A concave function of a sum of items: so many units at the first gain each, so many at the next, and so on."""

    amount: Sum
    steps: Sequence[tuple[int, float]]


def coverage(material: Material, items: Items) -> tuple[list[float], list[Reward]]:
    """The k-th use of a term earns the chance that the authors use it k times.

    Returns the part that is linear, as a gain per item, and the rest. Most terms are wholly linear, since they can be
    used only once or are unlikely anyway; that keeps the program small.
    """
    linear = [0.0] * len(items)
    rewards = []
    holders = grouped((term, (at, float(n))) for at, item in enumerate(items) for term, n in item.terms.items())
    places = [item.point.sentence if item.point else -1 - item.slide for item in items]
    for term, amount in holders.items():
        if chances := material.forecast.terms.get(term):
            most = int(sum({places[at]: n for at, n in amount}.values()))
            *steps, (_, floor) = _steps([*chances, 0.0][:most], weight(term))
            for at, n in amount:
                linear[at] += n * floor
            if steps:
                rewards.append(Reward(amount, [(size, gain - floor) for size, gain in steps]))
    return linear, rewards


def _steps(chances: Sequence[float], scale: float) -> list[tuple[int, float]]:
    runs: list[list[float]] = []
    for chance in chances:
        if runs and runs[-1][0] - chance < SAME_CHANCE:
            runs[-1].append(chance)
        else:
            runs.append([chance])
    return [(len(run), scale * sum(run) / len(run)) for run in runs]


def story(
    items: Items, slides_of: Mapping[Stretch, list[int]], chances: Mapping[Stretch, list[float]]
) -> Iterator[Reward]:
    tellers = grouped((offer.topic.part, at) for at, offer in enumerate(items.offers) if _tells_its_part(offer))
    for part, gain in STORY_GAINS.items():
        yield Reward(items.shown(tellers[part]), [(1, gain)])
    for stretch, slides in slides_of.items():
        yield Reward(items.shown(slides), [(1, SHARE_GAIN * chance) for chance in chances[stretch]])


def _tells_its_part(offer: Offer) -> bool:
    """A picture cannot stand in for the opening or the close, nor the abstract's findings for the conclusion."""
    topic = offer.topic
    return topic.part not in FRAME or not (offer.exhibit or (topic.section is None and not topic.is_whole))


def duration(items: Items, slides: int) -> Reward:
    """A talk much shorter than asked for is a fault too. `slides` is already no more than the paper has matter for."""
    return Reward(items.shown(range(len(items.offers))), [(max(round(DUE_SHARE * slides), 1), DUE_GAIN)])


def illustration(items: Items, slides: int) -> Reward:
    """A slide of text holds more points, so without this the pictures would lose to it."""
    shown = (at for at, offer in enumerate(items.offers) if offer.exhibit and offer.layout != "equation")
    return Reward(items.shown(shown), [(max(round(slides / 4), 1), gain) for gain in ILLUSTRATION_GAINS])


def fullness(items: Items) -> Iterator[Reward]:
    """A slide of text is best with three points or four, and a visual with two."""
    for slide, offer in enumerate(items.offers):
        lines = [(at, 1.0 + (len(point.span.items) > 1)) for at, point in items.bullets[slide]]
        if lines and offer.exhibit:
            yield Reward(lines, [(1, FULLNESS_GAIN), (1, FULLNESS_GAIN / 3)])
        elif lines:
            yield Reward([*lines, *items.shown([slide], -2)], [(1, FULLNESS_GAIN)])
