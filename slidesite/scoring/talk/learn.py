"""Learn from pairs which words, word pairs and sentences authors put on slides, and how they share out their time."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slidesite.model.comparison import Aligned, AuthorSlides
from slidesite.model.paper import Paper
from slidesite.scoring.talk.features import BUCKETS, Description, Floats, Ints, Table, describe
from slidesite.scoring.talk.predict import PAIR_USES, WORD_USES, chances, pair_inputs, sentence_inputs, word_inputs
from slidesite.text.story import PARTS, section_parts
from slidesite.text.words import terms

HIDDEN = 12
STEPS = 6000  # of gradient descent, however many pairs there are
BATCH = 512
MOST_ROWS = 400_000
PRIOR_SLIDES = 5  # draws the pace of a part that few papers have towards 1


@dataclass(frozen=True)
class Example:
    """One pair, as numbers only."""

    seen: Description
    word_uses: Ints
    pair_uses: Ints
    likeness: Floats
    slides: Floats  # per part of the story: how many the authors gave it,
    expected: Floats  # and how many its length alone would earn


def example(paper: Paper, slides: AuthorSlides, aligned: Sequence[Aligned]) -> Example:
    seen = describe(paper)
    lines = [terms(line) for line in slides.lines]
    uses = Counter([*chain(*lines), *pairwise(chain(*lines))])
    word_uses, pair_uses = (np.array([uses[term] for term in t.terms], np.int64) for t in (seen.words, seen.pairs))
    parts = [PARTS.index(part) for part in section_parts(paper)]
    numbers = {slide.number for slide in slides.talk}
    given = [parts[row.section] for row in aligned if row.section is not None and row.slide in numbers]
    lengths = np.bincount(parts, [len(section.sentences) for section in paper.sections], len(PARTS))
    return Example(
        replace(seen, words=replace(seen.words, terms=[]), pairs=replace(seen.pairs, terms=[])),
        word_uses,
        pair_uses,
        _likeness(paper, lines),
        np.bincount(given, minlength=len(PARTS)).astype(np.float32),
        (len(given) * lengths / max(lengths.sum(), 1)).astype(np.float32),
    )


def _likeness(paper: Paper, lines: list[tuple[str, ...]]) -> Floats:
    """Each sentence's best TF-IDF cosine with two running lines of the slides, since a bullet often wraps."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    rows = [terms(sentence.text) for sentence in paper.sentences]
    passages = [a + b for a, b in pairwise([*lines, ()])]
    vectors = TfidfVectorizer(analyzer=list).fit_transform([*rows, *passages, ("",)])
    cosines = vectors[: len(rows)] @ vectors[len(rows) :].T
    return np.asarray(cosines.max(axis=1).toarray().ravel(), np.float32)


def fit(examples: Sequence[Example]) -> dict[str, NDArray[Any]]:
    word_history, word_rows = _history([(e.seen.words, e.word_uses) for e in examples])
    pair_history, pair_rows = _history([(e.seen.pairs, e.pair_uses) for e in examples])
    arrays = {"word-history": word_history, "pair-history": pair_history}

    inputs = [word_inputs(e.seen, rows) for e, rows in zip(examples, word_rows, strict=True)]
    arrays |= _network("words", inputs, [e.word_uses[:, None] >= WORD_USES for e in examples])
    words = [chances(rows, arrays, "words") for rows in inputs]

    inputs = [pair_inputs(e.seen, rows, odds) for e, rows, odds in zip(examples, pair_rows, words, strict=True)]
    arrays |= _network("pairs", inputs, [e.pair_uses[:, None] >= PAIR_USES for e in examples])
    pairs = [chances(rows, arrays, "pairs") for rows in inputs]

    inputs = [sentence_inputs(e.seen, *rest) for e, *rest in zip(examples, words, pairs, strict=True)]
    arrays |= _network("sentences", inputs, [e.likeness for e in examples])

    given, expected = np.sum([(e.slides, e.expected) for e in examples], axis=0) + PRIOR_SLIDES
    return arrays | {"pace": (given / expected).astype(np.float32)}


def _history(tables: list[tuple[Table, Ints]]) -> tuple[NDArray[np.uint16], list[Ints]]:
    """Counts per hashed term over all pairs; and for each pair, the counts of its terms over the *other* pairs."""
    total = np.zeros((BUCKETS, 4), np.int64)
    owns = []
    for table, uses in tables:
        written = np.bincount(table.term_at, minlength=len(uses))
        own = np.column_stack([np.ones_like(uses), uses > 0, np.minimum(written, 30), np.minimum(uses, 10)])
        np.add.at(total, table.buckets, own)
        owns.append(own)
    others = [total[table.buckets] - own for (table, _), own in zip(tables, owns, strict=True)]
    return total.clip(max=np.iinfo(np.uint16).max).astype(np.uint16), others


def _network(name: str, inputs: list[Floats], targets: list[NDArray[Any]]) -> dict[str, NDArray[Any]]:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier, MLPRegressor

    x, y = np.vstack(inputs), np.concatenate(targets)
    rows = np.random.default_rng(0).permutation(len(x))[:MOST_ROWS]
    batch = min(BATCH, len(rows))
    epochs = min(max(STEPS * batch // len(rows), 3), 300)
    learner = MLPClassifier if y.dtype == bool else MLPRegressor
    network = learner(
        hidden_layer_sizes=(HIDDEN,),
        alpha=0.01,
        batch_size=batch,
        learning_rate_init=0.002,
        max_iter=epochs,
        random_state=0,
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        network.fit(x[rows], y[rows])
    layers = {"w": network.coefs_, "b": network.intercepts_}
    return {f"{name}-{kind}{at}": layer[at].astype(np.float32) for kind, layer in layers.items() for at in (0, 1)}
