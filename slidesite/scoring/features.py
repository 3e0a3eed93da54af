"""What the supervised scorers learn from (Du 2021, section 4.4.2): each sentence's features, and its label."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from slidesite.model.paper import Paper
from slidesite.scoring.counts import count_matrix, document_frequencies, unit_rows
from slidesite.text.phrases import chunks
from slidesite.text.words import terms, words

FEATURES = (
    "cosine with the paper's title",
    "cosine with the section's title",
    "cosine with the subsection's title",
    "words shared with those titles",
    "words that are not stop words",
    "words",
    "share of stop words",
    "position",
    "noun phrases",
    "verb phrases",
)
LABEL_BLOCK = 1000  # sentences at a time, to bound memory


def features(paper: Paper) -> NDArray[np.float32]:
    """A row per sentence of an English paper, and a column for each of FEATURES."""
    titles = {section: _titles(paper, section) for section in dict.fromkeys(paper.section_of)}
    rows = [
        _row(sentence.text, titles[paper.section_of[at]], (at + 1) / len(paper.sentences))
        for at, sentence in enumerate(paper.sentences)
    ]
    return np.array(rows, dtype=np.float32).reshape(-1, len(FEATURES))


def _titles(paper: Paper, section: int | None) -> list[Counter[str]]:
    top = below = ""
    if section is not None:
        top = paper.sections[paper.top_of[section]].heading
        below = "" if paper.top_of[section] == section else paper.sections[section].heading
    return [Counter(terms(title)) for title in (paper.title, top, below)]


def _row(text: str, titles: Sequence[Counter[str]], position: float) -> list[float]:
    counts, length, phrases = Counter(terms(text)), len(words(text)), chunks(text)
    shared = sum(any(term in title for title in titles) for term in counts)
    stop_share = 1 - counts.total() / length if length else 0.0
    cosines = [_cosine(counts, title) for title in titles]
    return [*cosines, shared, counts.total(), length, stop_share, position, len(phrases.nouns), phrases.verbs]


def _cosine(first: Counter[str], second: Counter[str]) -> float:
    product = sum(count * first[term] for term, count in second.items())
    return product / (math.hypot(*first.values()) * math.hypot(*second.values())) if product else 0.0


def labels(paper: Paper, slide_lines: Sequence[str]) -> NDArray[np.float64]:
    """Each sentence's highest TF-IDF cosine with a line of the authors' slides. The IDF comes from this pair alone."""
    size = len(paper.sentences)
    texts = [*(sentence.text for sentence in paper.sentences), *slide_lines]
    counts = count_matrix([terms(text, paper.language) for text in texts])
    if not (size and slide_lines and counts.nnz):
        return np.zeros(size)
    idf = 1 + np.log((1 + len(texts)) / (1 + document_frequencies(counts)))
    vectors = unit_rows(counts @ sparse.diags_array(idf))
    sentences, lines = vectors[:size], vectors[size:].T
    blocks = (sentences[at : at + LABEL_BLOCK] @ lines for at in range(0, size, LABEL_BLOCK))
    return np.concatenate([block.max(axis=1).toarray().ravel() for block in blocks])
