"""LSA, LexRank and TextRank through sumy (Du 2021, section 4.4.1), with its quadratic Python loops vectorised."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer

from slidesite.scoring.counts import count_matrix, document_frequencies, unit_rows

Matrix = NDArray[np.float64]
Terms = Sequence[Sequence[str]]


@dataclass(frozen=True, eq=False)
class _Sentence:
    """sumy keys ratings by sentence, and its own sentences are equal where their text is."""

    words: Sequence[str]


@dataclass(frozen=True)
class _Document:
    sentences: Sequence[_Sentence]

    @property
    def words(self) -> list[str]:
        return [word for sentence in self.sentences for word in sentence.words]


class Lsa(LsaSummarizer):
    smooth = 0.4

    def _create_matrix(self, document: _Document, dictionary: object) -> Matrix:
        # sumy's rows come in the order of a set, which differs from run to run.
        return np.asarray(count_matrix([sentence.words for sentence in document.sentences]).T.toarray())

    def _compute_term_frequency(self, matrix: Matrix) -> Matrix:
        peaks = matrix.max(axis=0)
        return np.where(peaks > 0, self.smooth + (1 - self.smooth) * matrix / np.maximum(peaks, 1), 0)

    def _compute_ranks(self, sigma: Matrix, v_matrix: Matrix) -> Matrix:
        return np.asarray(np.sqrt(sigma**2 @ v_matrix**2))


class LexRank(LexRankSummarizer):
    def _compute_idf(self, sentences: Terms) -> Matrix:
        return np.asarray(np.log(len(sentences) / (1 + document_frequencies(count_matrix(sentences)))))

    def _create_matrix(self, sentences: Terms, threshold: float, tf_metrics: object, idf_metrics: Matrix) -> Matrix:
        # sumy divides each sentence's counts by their peak, which a cosine cancels.
        vectors = unit_rows(count_matrix(sentences) @ sparse.diags_array(idf_metrics))
        linked = np.minimum((vectors @ vectors.T).toarray(), 1) > threshold
        return np.asarray(linked / np.maximum(linked.sum(axis=1, keepdims=True), 1))


class TextRank(TextRankSummarizer):
    def _create_matrix(self, document: _Document) -> Matrix:
        counts = count_matrix([sentence.words for sentence in document.sentences])
        logs = np.log(np.maximum(counts.sum(axis=1), 1))
        norms = logs[:, np.newaxis] + logs
        weights = (counts @ counts.T).toarray() / np.where(norms > 0, norms, 1)
        weights /= weights.sum(axis=1, keepdims=True) + self._ZERO_DIVISION_PREVENTION
        return np.asarray((1 - self.damping) / len(logs) + self.damping * weights)


SUMMARIZERS: Mapping[str, Any] = {"lsa": Lsa, "lexrank": LexRank, "textrank": TextRank}


def ratings(method: str, sentences: Terms, parameters: Mapping[str, Any]) -> Matrix:
    """sumy's rating of each sentence, given as its terms."""
    summarizer = SUMMARIZERS[method]()
    vars(summarizer).update(parameters)
    found = np.zeros(len(sentences))

    def keep(rated: Sequence[Any]) -> tuple[()]:
        for sentence in rated:
            found[sentence.order] = sentence.rating
        return ()

    if any(sentences):
        # LexRank divides 0 by 0 where its threshold leaves no edge.
        with np.errstate(invalid="ignore"):
            summarizer(_Document([_Sentence(words) for words in sentences]), keep)
    return np.nan_to_num(found)
