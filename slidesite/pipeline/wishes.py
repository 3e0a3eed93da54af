"""Hold the wishes in a paper's overrides against the paper and its deck, and say which cannot be met."""

from __future__ import annotations

from dataclasses import replace

from slidesite.errors import SlidesiteError
from slidesite.model.deck import Deck
from slidesite.model.paper import FigureKind, Paper
from slidesite.model.wishes import Wishes
from slidesite.readers.labels import arabic
from slidesite.selection.skipping import without_skipped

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
    if deck.edited:
        way_out = "add it to the edited deck, or take it off `include`"
    return [
        f"figures: {kind} {label} is not in the deck; {way_out}"
        for kind, label in wishes.include
        if (kind, label) not in shown
    ]


def without_excluded(deck: Deck, paper: Paper, wishes: Wishes) -> tuple[Deck, list[str]]:
    """An edited deck without the pictures that show any part of an excluded figure, and a line for each."""
    barred = set(wishes.exclude)
    for figure in paper.figures:
        whole = figure.kind, figure.label
        for part in ((figure.kind, figure.label + panel.label) for panel in figure.panels):
            if whole in wishes.exclude or part in wishes.exclude:
                barred |= {whole, part}
    slides, faults = [], []
    for slide in deck.slides:
        kept = tuple(visual for visual in slide.figures if (visual.kind, visual.label) not in barred)
        faults += [
            f"figures: `exclude` keeps {visual.name} out of the edited deck; remove it there, or take it off `exclude`"
            for visual in slide.figures
            if visual not in kept
        ]
        if kept or slide.bullets or slide.kind == "title" or not slide.figures:
            slides.append(replace(slide, figures=kept))
    return replace(deck, slides=tuple(slides)), list(dict.fromkeys(faults))


def unskipped(deck: Deck, paper: Paper, wishes: Wishes) -> list[str]:
    """A line for each slide of an edited deck that still quotes a skipped section."""
    try:
        gone = {s.text for s in paper.sentences} - {s.text for s in without_skipped(paper, wishes).sentences}
    except SlidesiteError as error:
        return [error.message]
    return [
        f"skip_sections: the edited deck is published with slide '{slide.title[:60]}' from a skipped section; "
        "delete that slide, or stop skipping the section"
        for slide in deck.slides
        if any(bullet.source and bullet.source.text in gone for bullet in slide.bullets)
    ]


def _labels(paper: Paper) -> dict[Label, Label]:
    return {
        (figure.kind, _spelling(figure.label + panel)): (figure.kind, figure.label + panel)
        for figure in paper.figures
        for panel in ("", *(panel.label for panel in figure.panels))
    }


def _spelling(label: str) -> str:
    return arabic(label).lower()
