"""Hold a paper's wishes against what the paper has, and say which cannot be met."""

from __future__ import annotations

import re

from slidesite.errors import suggestion
from slidesite.model.deck import Deck
from slidesite.model.paper import FigureKind, Paper
from slidesite.model.wishes import Wishes
from slidesite.readers.labels import arabic

Label = tuple[FigureKind, str]
# Parts that may be named although `Paper.sections` lacks them. All but the abstract are never presented anyway.
NO_SECTIONS = ("abstract", "appendix", "appendices", "references", "acknowledgements", "acknowledgments")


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

    headings = ["abstract", *(section.heading.lower() for section in paper.sections if section.heading)]
    unshown = [_words(text or "") for part in paper.appendices for text in (part.number, part.heading)]
    for name in wishes.skip_sections:
        if not (sections_named(paper, name) or name.lower() in NO_SECTIONS or _words(name) in unshown):
            faults.append(f"skip_sections: the paper has no section '{name}'; {suggestion(name, headings)}")
    return Wishes(known(wishes.include), known(wishes.exclude), wishes.skip_sections), faults


def unmet_wishes(deck: Deck, wishes: Wishes) -> list[str]:
    shown = {(visual.kind, visual.label) for slide in deck.slides for visual in slide.figures}
    way_out = "raise `minutes`, or check its box with `slidesite read --show`"
    return [
        f"figures: {kind} {label} is not in the deck; {way_out}"
        for kind, label in wishes.include
        if (kind, label) not in shown
    ]


def sections_named(paper: Paper, name: str) -> list[int]:
    """The sections that go by this number, this heading, or both. Case and punctuation make no difference."""
    wanted, found = _words(name.lower().removeprefix("section ")), []
    for index, section in enumerate(paper.sections):
        number, heading = _words(section.number or ""), _words(section.heading)
        if wanted and wanted in (number, heading, number + heading):
            found.append(index)
    return found


def _words(text: str) -> list[str]:
    return [arabic(word.upper()) for word in re.findall(r"[^\W_]+", text)]


def _labels(paper: Paper) -> dict[Label, Label]:
    return {
        (figure.kind, _spelling(figure.label + panel)): (figure.kind, figure.label + panel)
        for figure in paper.figures
        for panel in ("", *(panel.label for panel in figure.panels))
    }


def _spelling(label: str) -> str:
    return arabic(label).lower()
