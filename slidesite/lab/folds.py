"""Divide pairs into folds, so that related papers never lie on both sides of one."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from slidesite.errors import SlidesiteError
from slidesite.lab.pairs import Pair
from slidesite.scoring.store import matches
from slidesite.text.words import words

AUTHORS_USED = {"paper": 0, "first-author": 1, "author": None}


@dataclass(frozen=True)
class Fold:
    test: tuple[int, ...]
    train: tuple[int, ...]


def make_folds(pairs: Sequence[Pair], tested: int, count: int | None, group_by: str, seed: int = 0) -> list[Fold]:
    """Folds of the first `tested` pairs; the others only train. With no `count`, each group is a fold."""
    group_of = groups(pairs, group_by)
    members = defaultdict(list)
    for at in range(tested):
        members[group_of[at]].append(at)
    if count and count > len(members):
        raise SlidesiteError(
            f"{count} folds need as many groups, and the pairs form {len(members)} by {group_by}; "
            "ask for fewer --folds, or change --group-by"
        )
    tests: list[list[int]] = [[] for _ in range(count or len(members))]
    listed = list(members.values())
    shuffled = (listed[at] for at in np.random.default_rng(seed).permutation(len(listed)))
    for group in sorted(shuffled, key=len, reverse=True):
        min(tests, key=len).extend(group)
    return [Fold(tuple(sorted(test)), _outside(group_of, test)) for test in tests]


def _outside(group_of: Sequence[int], test: Iterable[int]) -> tuple[int, ...]:
    held_out = {group_of[at] for at in test}
    return tuple(at for at, group in enumerate(group_of) if group not in held_out)


def groups(pairs: Sequence[Pair], group_by: str) -> list[int]:
    """A number for each pair, shared by copies of one paper and by papers that a chain of authors links."""
    identities = [pair.lesson.identity for pair in pairs]
    links = [(at, same) for at, pair in enumerate(pairs) for same in (at, *matches(pair.paper, identities))]
    links += _shared_authors([pair.paper.authors[: AUTHORS_USED[group_by]] for pair in pairs])
    graph = sparse.coo_array((np.ones(len(links)), np.transpose(links)), shape=(len(pairs), len(pairs)))
    return [int(group) for group in connected_components(graph, directed=False)[1]]


def _shared_authors(authors: Sequence[Sequence[str]]) -> Iterator[tuple[int, int]]:
    """Two names are one person's if the surnames are equal, and one given name starts the other."""
    by_surname: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for at, names in enumerate(authors):
        for parts in filter(None, map(_name_parts, names)):
            given = parts[0] if len(parts) > 1 else ""
            namesakes = by_surname[parts[-1]]
            yield from ((at, other) for other, own in namesakes if own.startswith(given) or given.startswith(own))
            namesakes.append((at, given))


def _name_parts(name: str) -> list[str]:
    """Without accents, and with the surname last."""
    surname, _, given = unicodedata.normalize("NFKD", name).partition(",")
    plain = "".join(letter for letter in f"{given} {surname}" if not unicodedata.combining(letter))
    return [part for part in words(plain) if part not in ("jr", "sr", "ii", "iii")]
