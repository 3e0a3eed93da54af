"""ROUGE-1, -2, -L and -SU4 (Lin 2004). On the same tokens the scores are those of ROUGE-1.5.5.

As there, n-grams and skip-bigrams run across lines, and ROUGE-L takes each line for a sentence.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import chain, pairwise

from slidesite.model.comparison import Rouge, Score
from slidesite.text.words import stem, stop_words, terms, words

Tokens = tuple[str, ...]
MOST_SKIPPED = 4  # the 4 of SU4


def rouge(
    candidate: Sequence[str],
    reference: Sequence[str],
    language: str = "en",
    *,
    stemming: bool = True,
    remove_stop_words: bool = True,
) -> Rouge:
    """Score the candidate's lines against the reference's."""
    ours, theirs = (
        [tokens(line, language, stemming=stemming, remove_stop_words=remove_stop_words) for line in lines]
        for lines in (candidate, reference)
    )
    return rouge_of_tokens(ours, theirs)


def tokens(line: str, language: str = "en", *, stemming: bool = True, remove_stop_words: bool = True) -> Tokens:
    if stemming and remove_stop_words:
        return terms(line, language)
    stops = stop_words(language) if remove_stop_words else frozenset()
    return tuple(stem(word, language) if stemming else word for word in words(line, language) if word not in stops)


def rouge_of_tokens(candidate: Sequence[Tokens], reference: Sequence[Tokens]) -> Rouge:
    ours, theirs = _units(tuple(chain(*candidate))), _units(tuple(chain(*reference)))
    one, two, skip = (_score(_common(a, b), a.total(), b.total()) for a, b in zip(ours, theirs, strict=True))
    longest = _score(_common(_union_lcs(candidate, reference), ours[0]), ours[0].total(), theirs[0].total())
    return {"rouge-1": one, "rouge-2": two, "rouge-l": longest, "rouge-su4": skip}


@lru_cache(4)  # one reference is set against several decks in turn
def _units(text: Tokens) -> tuple[Counter[Hashable], Counter[Hashable], Counter[Hashable]]:
    """What ROUGE-1, ROUGE-2 and ROUGE-SU4 count. ROUGE-1.5.5 leaves the last unigram out of SU4, so we do too."""
    pairs = (zip(text, text[gap:], strict=False) for gap in range(1, MOST_SKIPPED + 2))
    return Counter(text), Counter(pairwise(text)), Counter(chain(text[:-1], *pairs))


def _common(a: Counter[Hashable], b: Counter[Hashable]) -> int:
    return sum(min(a[unit], b[unit]) for unit in a.keys() & b.keys())


def _score(hits: int, candidate: int, reference: int) -> Score:
    if not hits:
        return Score(0.0, 0.0, 0.0)
    return Score(hits / candidate, hits / reference, 2 * hits / (candidate + reference))


def _union_lcs(candidate: Sequence[Tokens], reference: Sequence[Tokens]) -> Counter[Hashable]:
    """The reference's tokens that lie on a longest common subsequence of their line and some candidate line."""
    lines = list(dict.fromkeys(candidate))
    places: dict[str, dict[int, int]] = defaultdict(dict)  # token: candidate line: its positions there, as bits
    for number, line in enumerate(lines):
        for at, token in enumerate(line):
            places[token][number] = places[token].get(number, 0) | 1 << at
    hits: Counter[Hashable] = Counter()
    for line, repeats in Counter(reference).items():
        matches: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for at, token in enumerate(line):
            for number, bits in places[token].items():
                matches[number].append((at, bits))
        marked: set[int] = set()
        for number, rows in matches.items():
            if len(rows) == 1:
                marked.add(rows[0][0])
            elif any(at not in marked for at, _ in rows):
                marked.update(_lcs(rows, len(lines[number])))
        for at in marked:
            hits[line[at]] += repeats
    return hits


def _lcs(rows: list[tuple[int, int]], width: int) -> list[int]:
    """Reference positions on a longest common subsequence; `rows` gives each one's matches in the candidate line.

    A row of the usual table is one integer, with a zero bit wherever the length grows (Crochemore et al. 2001).
    Which of several longest subsequences is taken changes the union, so ties go as in ROUGE-1.5.5: a match first,
    then back along the reference.
    """
    table = [(1 << width) - 1]
    for _, bits in rows:
        matched = table[-1] & bits
        table.append(((table[-1] + matched) | (table[-1] - matched)) & table[0])
    found, row, column = [], len(rows), width
    while row and column:
        at, bits = rows[row - 1]
        left = (1 << column) - 1
        if bits >> (column - 1) & 1:
            found.append(at)
            row, column = row - 1, column - 1
        elif (table[row] & left).bit_count() == (table[row - 1] & left).bit_count():
            row -= 1
        else:
            column = (bits & left).bit_length()  # the length grew in this row, so a match lies further left
    return found
