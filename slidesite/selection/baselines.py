"""The baselines: `lead` takes a paper's first sentences, and `random` any."""

from __future__ import annotations

from hashlib import blake2s

from slidesite.model.deck import Slide
from slidesite.model.paper import Paper
from slidesite.selection.length import fill, showable


def baseline_slides(paper: Paper, method: str, budget: int) -> list[Slide]:
    ranked = showable(paper)
    if method == "random":
        # A hash of the text shuffles alike on every run and every version of Python.
        ranked.sort(key=lambda at: blake2s(paper.sentences[at].text.encode()).digest())
    return fill(paper, {}, ranked, budget)
