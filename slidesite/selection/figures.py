"""Figure slides for decks of whole sentences, which have pictures only where the paper's overrides ask for them."""

from __future__ import annotations

from collections.abc import Iterator

from slidesite import room
from slidesite.model.deck import Slide, Visual
from slidesite.model.paper import Figure, Paper
from slidesite.model.wishes import Wishes
from slidesite.selection.layout import slide_title
from slidesite.text.sentences import sentence_spans


def figure_slides(paper: Paper, wishes: Wishes) -> Iterator[Slide]:
    for figure in (figure for figure in paper.figures if figure.box and figure.page):
        for panel in (None, *figure.panels):
            label = figure.label + (panel.label if panel else "")
            if (figure.kind, label) in wishes.include:
                section = _section(paper, figure)
                visual = Visual.of(figure, _caption((panel and panel.caption) or figure.caption, paper.language), panel)
                yield Slide(slide_title(paper, section), figures=(visual,), section=section)


def _section(paper: Paper, figure: Figure) -> int | None:
    at = figure.cited_by[0] if figure.cited_by else figure.after
    return None if at is None else paper.section_of[at]


def _caption(whole: str, language: str) -> str:
    first = next((whole[start:end] for start, end in sentence_spans(whole, language)), "")
    return first if room.caption_fits(first, "figure") else ""
