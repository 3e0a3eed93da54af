"""Texts as rows of term counts."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

import numpy as np
from scipy import sparse


def count_matrix(rows: Sequence[Sequence[Hashable]]) -> sparse.csr_array:
    """A row per text and a column per term, in order of first use."""
    columns: dict[Hashable, int] = {}
    at = [columns.setdefault(term, len(columns)) for row in rows for term in row]
    starts = np.cumsum([0, *map(len, rows)])
    matrix = sparse.csr_array((np.ones(len(at)), np.array(at, dtype=int), starts), shape=(len(rows), len(columns)))
    matrix.sum_duplicates()
    return matrix


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    """Each row at length 1, so that products of rows are cosines. An empty row stays empty."""
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    return sparse.csr_array(sparse.diags_array(1 / np.where(lengths > 0, lengths, 1)) @ matrix)


def document_frequencies(counts: sparse.csr_array) -> np.ndarray:
    return np.bincount(counts.indices, minlength=counts.shape[1])
