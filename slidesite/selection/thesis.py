"""From sentence scores to slides by the thesis's ILP, at the length that was asked for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from slidesite.config import THESIS_WEIGHTS
from slidesite.model.deck import Slide
from slidesite.model.paper import Paper
from slidesite.selection import ilp
from slidesite.selection.instance import Instance
from slidesite.selection.layout import Selected, lay_out
from slidesite.selection.length import fill, showable, words_on
from slidesite.selection.solver import NoSolution
from slidesite.text.phrases import Key, key_phrases
from slidesite.text.words import count_words, terms

Weights = tuple[float, float, float]

SENTENCE_SHARE = 0.9  # of a deck's words: L_max counts sentences alone, and titles and key phrases take the rest
RETRY_MARGIN = 0.99
# So that time stays linear, a long deck of a long paper is solved in parts, each among its best sentences.
PART = 800  # sentences to choose from in one program
PART_LIMIT = 500  # words, at least: with fewer, the few sentences that fit would decide a part


def instance_of(paper: Paper, scores: Sequence[float], limit: int, weights: Weights = THESIS_WEIGHTS) -> Instance:
    """The ILP for a whole paper, with `limit` as L_max."""
    return _instance(paper, _phrases(paper), scores, limit, weights)


def _instance(
    paper: Paper, phrases: Sequence[Mapping[Key, str]], scores: Sequence[float], limit: int, weights: Weights
) -> Instance:
    texts, language = [sentence.text for sentence in paper.sentences], paper.language
    return Instance(
        scores,
        [count_words(text, language) for text in texts],
        [list(pairwise(terms(text, language))) for text in texts],
        [[(section, key) for key in own] for section, own in zip(paper.section_of, phrases, strict=True)],
        limit,
        weights,
        frozenset(range(len(texts))).difference(showable(paper)),
    )


def thesis_slides(paper: Paper, scores: Sequence[float], budget: int, weights: Weights, solver: str) -> list[Slide]:
    phrases = _phrases(paper)
    instance = _instance(paper, phrases, scores, int(SENTENCE_SHARE * budget), weights)
    while True:
        selected = _select(instance, phrases, solver)
        words = words_on(lay_out(paper, selected), paper.language)
        if words <= budget:
            break
        used = sum(instance.lengths[at] for at in selected)
        instance = replace(instance, limit=int(RETRY_MARGIN * used * budget / words))
    # The ILP takes only sentences with a key phrase, so it leaves room where a paper repeats few.
    return fill(paper, selected, sorted(showable(paper), key=lambda at: -scores[at]), budget)


def _phrases(paper: Paper) -> list[dict[Key, str]]:
    return key_phrases([sentence.text for sentence in paper.sentences], paper.language)


def _select(whole: Instance, phrases: Sequence[Mapping[Key, str]], solver: str) -> Selected:
    size = len(whole.scores)
    parts = max(1, min(-(-size // PART), whole.limit // PART_LIMIT))
    selected = {}
    for start, end in pairwise(size * at // parts for at in range(parts + 1)):
        # Choosing nothing is always feasible, and is what remains if the solver's limits come first.
        with suppress(NoSolution):
            choice = ilp.solve(_part(whole, start, end), solver)
            for at in (start + i for i in choice.sentences):
                selected[at] = {key: text for key, text in phrases[at].items() if key in choice.globals}
    return selected


def _part(whole: Instance, start: int, end: int) -> Instance:
    """Its share of the limit is its share of the paper's words."""
    lengths = whole.lengths[start:end]
    ranked = sorted((at for at in range(start, end) if at not in whole.barred), key=lambda at: -whole.scores[at])
    return Instance(
        whole.scores[start:end],
        lengths,
        whole.bigrams[start:end],
        whole.phrases[start:end],
        whole.limit * sum(lengths) // max(sum(whole.lengths), 1),
        whole.weights,
        frozenset(range(end - start)).difference(at - start for at in ranked[:PART]),
    )
