"""Jing's hidden Markov model (2002): the most likely place in the paper for each word of a slide."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

Position = tuple[int, int]  # sentence, and word within it

P1, P2, P3, P4, P5, P6 = 1.0, 0.9, 0.8, 0.7, 0.6, 0.5
NEAR = 3  # the paper's CONST, in sentences


def transition(first: Position, second: Position) -> float:
    """The six rules. They say nothing of using one position twice, which we count as a step back."""
    sentences, words = second[0] - first[0], second[1] - first[1]
    if not sentences:
        return P1 if words == 1 else P2 if words > 1 else P3
    return P6 if abs(sentences) >= NEAR else P4 if sentences > 0 else P5


def viterbi(candidates: Sequence[Sequence[Position]]) -> list[Position]:
    """One position for each word, such that the product of transitions is highest. No word's list may be empty.

    All far positions are reached with the same P6, so only near ones and the best of all need be tried. That keeps
    a step linear in the number of positions, where a common word has thousands.
    """
    if not candidates:
        return []
    scores = dict.fromkeys(candidates[0], 1.0)
    pointers: list[dict[Position, Position]] = []
    for previous, current in pairwise(candidates):
        best = max(scores, key=scores.__getitem__)
        by_sentence: dict[int, list[Position]] = {}
        for position in previous:
            by_sentence.setdefault(position[0], []).append(position)
        reached, came_from = {}, {}
        for position in current:
            sentences = range(position[0] - NEAR + 1, position[0] + NEAR)
            sources = [best, *(source for sentence in sentences for source in by_sentence.get(sentence, ()))]
            values = [scores[source] * transition(source, position) for source in sources]
            top = max(values)
            reached[position], came_from[position] = top / scores[best], sources[values.index(top)]  # no underflow
        scores = reached
        pointers.append(came_from)
    path = [max(scores, key=scores.__getitem__)]
    for came_from in reversed(pointers):
        path.append(came_from[path[-1]])
    return path[::-1]
