"""How far each slide's wording matches each section's, by several measures. Every result is slides by sections."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import chain, pairwise, repeat

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]
Terms = tuple[str, ...]
# Measures are taken relative to the slide's best section. These keep a slide with one chance match from looking sure.
WEAK_COSINE, WEAK_OWNERSHIP, WEAK_PAIRS = 0.05, 0.05, 2.0


def match_words(slides: Sequence[Terms], sections: Sequence[Terms]) -> tuple[Matrix, Matrix]:
    """TF-IDF cosines; and ownership, in which each word of a slide shares one vote among the sections that use it."""
    theirs, ours = _counts(slides, sections)
    density = ours / (ours.sum(axis=1, keepdims=True) + 1)
    ownership = (theirs > 0) @ (density / density.sum(axis=0)).T
    return _relative(_cosines(theirs, ours), WEAK_COSINE), _relative(ownership, WEAK_OWNERSHIP)


def match_pairs(slides: Sequence[Sequence[Terms]], sections: Sequence[Sequence[Terms]]) -> Matrix:
    """Pairs of neighbouring terms in common, the rare ones counting most. Slides and sections come as lines."""
    wanted = [list(chain(*map(pairwise, lines))) for lines in slides]
    known = frozenset(chain(*wanted))
    theirs, ours = _counts(wanted, [sorted(known.intersection(chain(*map(pairwise, lines)))) for lines in sections])
    return _relative((theirs > 0) * _rarity(ours) @ ours.T, WEAK_PAIRS)


def match_titles(titles: Sequence[Terms], headings: Sequence[Terms]) -> Matrix:
    return _cosines(*_counts(titles, headings))


def _counts(slides: Sequence[Sequence[Hashable]], sections: Sequence[Sequence[Hashable]]) -> tuple[Matrix, Matrix]:
    """How often each slide and each section has each of the sections' units. Column 0 collects all other units."""
    columns = {unit: at for at, unit in enumerate(dict.fromkeys(chain(*sections)), 1)}
    matrix = np.empty((len(slides) + len(sections), len(columns)))
    for row, units in zip(matrix, (*slides, *sections), strict=True):
        found = np.fromiter(map(columns.get, units, repeat(0)), np.intp, len(units))
        row[:] = np.bincount(found, minlength=len(columns) + 1)[1:]
    return matrix[: len(slides)], matrix[len(slides) :]


def _rarity(sections: Matrix) -> Matrix:
    return np.asarray(np.log((len(sections) + 1) / ((sections > 0).sum(axis=0) + 0.5)))


def _cosines(slides: Matrix, sections: Matrix) -> Matrix:
    rarity = _rarity(sections)
    a, b = (np.log1p(counts) * rarity for counts in (slides, sections))
    lengths = np.outer(np.linalg.norm(a, axis=1), np.linalg.norm(b, axis=1))
    return np.asarray(a @ b.T / np.where(lengths, lengths, 1))


def _relative(values: Matrix, weak: float) -> Matrix:
    return np.asarray(values / (values.max(axis=1, keepdims=True) + weak))
