"""The data of the thesis's ILP (Du 2021, section 4.5), and its objective and constraints exactly as printed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from slidesite.config import THESIS_WEIGHTS

Local = tuple[Hashable, Hashable]
"""A local phrase: its section, and its global phrase."""


@dataclass(frozen=True)
class Choice:
    """The variables that are 1."""

    sentences: frozenset[int]  # x
    locals: frozenset[Local]  # lp
    covered: frozenset[int]  # y
    bigrams: frozenset[Hashable]  # b
    globals: frozenset[Hashable]  # gp


@dataclass(frozen=True)
class Instance:
    """One entry per sentence in each sequence."""

    scores: Sequence[float]  # w, not negative
    lengths: Sequence[int]  # l
    bigrams: Sequence[Sequence[Hashable]]  # with repeats
    phrases: Sequence[Sequence[Local]]  # LP_i, without repeats
    limit: int  # L_max
    weights: tuple[float, float, float] = THESIS_WEIGHTS
    barred: frozenset[int] = frozenset()  # sentences that count towards coverage but may not be shown

    @cached_property
    def sentence_gains(self) -> list[float]:
        """The first term of (1)."""
        share = self.weights[0] / max(self.limit, 1)
        return [share * length * score for length, score in zip(self.lengths, self.scores, strict=True)]

    @cached_property
    def bigram_gains(self) -> dict[Hashable, float]:
        """The second."""
        counts = Counter(bigram for bigrams in self.bigrams for bigram in bigrams)
        share = self.weights[1] / max(counts.total(), 1)
        return {bigram: share * count for bigram, count in counts.items()}

    @cached_property
    def coverage_gains(self) -> list[float]:
        """The third."""
        return [self.weights[2] * score / len(self.scores) for score in self.scores]

    def objective(self, choice: Choice) -> float:
        return (
            sum(self.sentence_gains[i] for i in choice.sentences)
            + sum(self.bigram_gains[bigram] for bigram in choice.bigrams)
            + sum(self.coverage_gains[k] for k in choice.covered)
        )

    def broken(self, choice: Choice) -> list[int]:
        """The numbers of the constraints that `choice` breaks."""
        held = {local for i in choice.sentences for local in self.phrases[i]}
        bigrams = {bigram for i in choice.sentences for bigram in self.bigrams[i]}
        named = {phrase for _, phrase in choice.locals}
        holds = {
            2: sum(self.lengths[i] for i in choice.sentences) <= self.limit,
            3: all(choice.locals.intersection(self.phrases[i]) for i in choice.sentences),
            4: choice.locals <= held,
            5: all(choice.locals.intersection(self.phrases[k]) for k in choice.covered),
            6: bigrams <= choice.bigrams,
            7: choice.bigrams <= bigrams,
            8: choice.globals <= named,
            9: named <= choice.globals,
            10: 2 * len(choice.globals) <= len(choice.sentences),
        }
        return [number for number, held_up in holds.items() if not held_up]
