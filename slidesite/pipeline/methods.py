"""Make a paper's deck by any method. Each method's libraries are imported only when it is used."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from slidesite.config import BASELINES, LEARNED, Options
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Deck, Slide, title_slide
from slidesite.model.paper import Paper
from slidesite.model.wishes import Wishes
from slidesite.scoring.store import Model
from slidesite.selection.baselines import baseline_slides
from slidesite.selection.figures import figure_slides
from slidesite.selection.length import word_budget, words_on
from slidesite.selection.skipping import without_skipped

NO_WISHES = Wishes()


def method_for(paper: Paper, method: str) -> str:
    """What was learned from English gives way to language-neutral scores."""
    return "textrank" if method in LEARNED and paper.language != "en" else method


def make_deck(
    paper: Paper,
    options: Options,
    model: Model,
    *,
    method: str | None = None,
    words: int | None = None,
    wishes: Wishes = NO_WISHES,
    parameters: Mapping[str, Any] | None = None,
) -> Deck:
    """`method` and `words` replace those of `options`; `parameters` replace an unsupervised method's own."""
    method = method_for(paper, method or options.method)
    budget = word_budget(paper, options) if words is None else words
    paper = without_skipped(paper, wishes)
    if not paper.sentences:
        raise SlidesiteError("no sentence is left to make a deck from; skip fewer sections, or check `slidesite read`")
    if method == "talk":
        return _talk(paper, options, model, None if words is None and not options.length else budget, wishes)
    pictures = list(figure_slides(paper, wishes))
    budget = max(1, budget - words_on(pictures, paper.language))
    if method in BASELINES:
        slides = baseline_slides(paper, method, budget)
    else:
        slides = _thesis(paper, options, model, method, budget, parameters)
    ordered = sorted([*slides, *pictures], key=lambda slide: -1 if slide.section is None else slide.section)
    return Deck((title_slide(paper.title, paper.authors), *ordered), method, paper.language)


def _talk(paper: Paper, options: Options, model: Model, words: int | None, wishes: Wishes) -> Deck:
    from slidesite.scoring.talk.predict import predict
    from slidesite.selection.talk.plan import talk_deck

    forecast = predict(paper, model.arrays("talk"))
    return talk_deck(paper, forecast, minutes=options.minutes, words=words, wishes=wishes, solver=options.solver)


def _thesis(
    paper: Paper, options: Options, model: Model, method: str, budget: int, parameters: Mapping[str, Any] | None
) -> list[Slide]:
    from slidesite.scoring.importance import importance
    from slidesite.selection.thesis import thesis_slides

    scores = importance(paper, method, model, parameters).tolist()
    return thesis_slides(paper, scores, budget, options.weights, options.solver)
