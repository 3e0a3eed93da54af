"""Hold the figures that a paper's overrides name against those that it has, and say which cannot be met."""

from __future__ import annotations

from slidesite.model.deck import Deck
from slidesite.model.paper import FigureKind, Paper
from slidesite.model.wishes import Wishes
from slidesite.readers.labels import arabic

Label = tuple[FigureKind, str]


def check_wishes(paper: Paper, wishes: Wishes) -> tuple[Wishes, list[str]]:
    """The wishes that name something, with labels as the paper prints them; and a line for each of the others."""
    faults: list[str] = []
    labels = _labels(paper)

    def known(wished: tuple[Label, ...]) -> tuple[Label, ...]:
        for kind, label in wished:
            if (kind, _spelling(label)) not in labels:
                have = ", ".join(figure.label for figure in paper.figures if figure.kind == kind) or "none"
                faults.append(f"figures: the paper has no {kind} {label}; those found are: {have}")
        return tuple(labels[key] for kind, label in wished if (key := (kind, _spelling(label))) in labels)

    return Wishes(known(wishes.include), known(wishes.exclude), wishes.skip_sections), faults


def unmet_wishes(deck: Deck, wishes: Wishes) -> list[str]:
    shown = {(visual.kind, visual.label) for slide in deck.slides for visual in slide.figures}
    way_out = "raise `minutes`, or check its box with `slidesite read --show`"
    return [
        f"figures: {kind} {label} is not in the deck; {way_out}"
        for kind, label in wishes.include
        if (kind, label) not in shown
    ]


def _labels(paper: Paper) -> dict[Label, Label]:
    return {
        (figure.kind, _spelling(figure.label + panel)): (figure.kind, figure.label + panel)
        for figure in paper.figures
        for panel in ("", *(panel.label for panel in figure.panels))
    }


def _spelling(label: str) -> str:
    return arabic(label).lower()
