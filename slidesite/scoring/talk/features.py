"""Describe each word, word pair and sentence of a paper by numbers that mean the same in any field."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import chain, pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from slidesite.model.forecast import Term
from slidesite.model.paper import Paper
from slidesite.text.story import FINDING, PARTS, THIS_WORK, sentence_parts
from slidesite.text.words import terms

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
BUCKETS = 1 << 17  # terms are remembered by hash, so a model holds no text
_CITES = re.compile(r"\[\d|et al|(?:19|20)\d\d[a-z]?[);]")
_CUES = (_CITES, FINDING, THIS_WORK, re.compile(r"\b(?:[Ww]e|[Oo]ur)\b"), re.compile(r"Fig|Tab"), re.compile("[=∈≤→]"))


@dataclass(frozen=True)
class Table:
    """The words of a paper, or its word pairs, with where they stand."""

    terms: list[Term]
    buckets: Ints
    features: Floats
    term_at: Ints  # for each occurrence, its term
    sentence_at: Ints  # and its sentence

    def per_sentence(self, values: Floats, sentences: int) -> Floats:
        """The mean of a value over each sentence's terms."""
        total = np.bincount(self.sentence_at, values[self.term_at], sentences)
        return (total / (np.bincount(self.sentence_at, minlength=sentences) + 2)).astype(np.float32)


@dataclass(frozen=True)
class Description:
    words: Table
    pairs: Table
    sentences: Floats
    halves: Ints  # for each pair, the rows of its two words


def describe(paper: Paper) -> Description:
    stems = [terms(sentence.text) for sentence in paper.sentences]
    sentences = _sentence_features(paper)
    titles = [paper.title], [s.heading for s in paper.sections], [f.caption for f in paper.figures]
    named = [[terms(text) for text in texts] for texts in titles]
    words = _table(paper, [list(row) for row in stems], [list(chain(*rows)) for rows in named], sentences)
    in_pairs: list[list[Term]] = [[pair for row in rows for pair in pairwise(row)] for rows in named]
    pairs = _table(paper, [list(pairwise(row)) for row in stems], in_pairs, sentences)
    row_of = {word: row for row, word in enumerate(words.terms)}
    halves = np.array([row_of[word] for pair in pairs.terms for word in pair], np.int64).reshape(-1, 2)
    return Description(words, pairs, sentences, halves)


def _sentence_features(paper: Paper) -> Floats:
    rows, start = [], 0
    for index, (sentence, section) in enumerate(zip(paper.sentences, paper.section_of, strict=True)):
        if index and section != paper.section_of[index - 1]:
            start = index
        text = sentence.text
        place = (section is None, index / len(paper.sentences), 1 / (1 + index - start), sentence.item)
        rows.append((*place, min(len(text), 400) / 200, *(cue.search(text) is not None for cue in _CUES)))
    parts = np.eye(len(PARTS))[[PARTS.index(part) for part in sentence_parts(paper)]]
    return np.hstack([np.array(rows, np.float32), parts], dtype=np.float32)


def _table(paper: Paper, rows: list[list[Term]], named: list[list[Term]], sentences: Floats) -> Table:
    ids: dict[Term, int] = {}
    term_at = np.array([ids.setdefault(term, len(ids)) for term in chain(*rows)], np.int64)
    sentence_at = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    size = len(ids)
    counts = np.bincount(term_at, minlength=size)
    sections = np.array([-1 if at is None else at for at in paper.section_of])[sentence_at] + 1
    spread = np.bincount(np.unique(sections * size + term_at) % max(size, 1), minlength=size)
    first = sentence_at[np.unique(term_at, return_index=True)[1]] / len(rows)
    contexts = [np.bincount(term_at, column[sentence_at], size) for column in sentences.T]
    in_titles = [np.bincount([ids[term] for term in found if term in ids], minlength=size) for found in named]
    spelt = [term if isinstance(term, str) else " ".join(term) for term in ids]
    columns = [
        np.log(counts),
        np.log(spread),
        first,
        np.full(size, np.log(len(term_at) + 1) - 8),
        np.array([min(len(text), 16) / 8 for text in spelt]),
        np.array([text[0].isdigit() or text[-1].isdigit() for text in spelt]),
        *(np.log1p(column) for column in in_titles),
        *(np.log1p(column) for column in contexts),
        *(column / counts for column in contexts[1:11]),
    ]
    buckets = np.array([crc32(text.encode("utf-8", "replace")) % BUCKETS for text in spelt], np.int64)
    return Table(list(ids), buckets, np.column_stack(columns).astype(np.float32), term_at, sentence_at)
