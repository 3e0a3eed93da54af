"""The ILP's yes-or-no decisions: this title, or this bullet, on this slide."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from slidesite.model.forecast import Term
from slidesite.selection.talk.groups import grouped
from slidesite.selection.talk.offers import Offer
from slidesite.selection.talk.points import Point, cost, count_terms
from slidesite.selection.talk.titles import Title

SLIDE_COST = 4.0  # what a slide must be worth to be shown at all, so that nothing is padding

Sum = list[tuple[int, float]]
"""Variables and their coefficients."""


@dataclass(frozen=True)
class Item:
    slide: int  # index of its offer
    title: Title | None  # None for a bullet
    point: Point | None  # a bullet, or the claim that serves as title
    gain: float
    terms: Counter[Term]
    words: int


class Items(list[Item]):
    """An item's index is its variable. A slide, and its visual, is in the talk exactly when one of its titles is."""

    def __init__(self, offers: Sequence[Offer]) -> None:
        for slide, offer in enumerate(offers):
            opening = (offer.exhibit.gain if offer.exhibit else 0.0) - SLIDE_COST
            for title in offer.titles:
                counts, words = count_terms(title.text, title.caption), len(f"{title.text} {title.caption}".split())
                own = title.point.gain if title.point else -cost(counts, words)
                self.append(Item(slide, title, title.point, opening + title.gain + own, counts, words))
            if offer.layout != "figure":
                self.extend(Item(slide, None, p, p.gain + fit, p.terms, p.words) for p, fit in offer.points.items())
        self.offers = offers
        self.titles = grouped((item.slide, at) for at, item in enumerate(self) if item.title)
        self.bullets = grouped(
            (item.slide, (at, item.point)) for at, item in enumerate(self) if item.point and not item.title
        )

    def shown(self, slides: Iterable[int], coefficient: float = 1.0) -> Sum:
        """How many of these slides the talk has."""
        return [(at, coefficient) for slide in slides for at in self.titles[slide]]
