"""What speaks for each section, slide by slide: shared words and word pairs, titles, and the place in the talk."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from slidesite.alignment.passages import lineage, section_texts
from slidesite.model.comparison import AuthorSlide
from slidesite.model.paper import Paper
from slidesite.text.headings import part_of
from slidesite.text.words import terms

Matrix = NDArray[np.float64]
Terms = tuple[str, ...]
TITLE_REPEATS = 2  # a word of the title counts as this many of the body
HEADING_REPEATS = 3
OPENING = 0.25  # of the talk: the scale over which an introduction grows less likely
SAME_PARTS = {"future": "conclusion", "setup": "results", "outline": "introduction"}


class Evidence:
    """`features` holds a matrix of slides by `sections` under each name. Sections without text are left out."""

    def __init__(self, paper: Paper, slides: Sequence[AuthorSlide]) -> None:
        language, texts = paper.language, section_texts(paper)
        self.sections = [at for at, sentences in enumerate(texts) if sentences]
        self.tops = np.unique([paper.top_of[at] for at in self.sections], return_inverse=True)[1]
        self.titles = [terms(slide.title, language) for slide in slides]
        headings = [[paper.sections[at].heading for at in lineage(paper, own)] for own in self.sections]
        named = [terms(" ".join(names), language) for names in headings]
        ours = [[terms(text, language) for text in texts[at]] for at in self.sections]
        theirs = [[terms(line, language) for line in (s.title, *s.lines)] for s in slides]
        self.features = {
            **self._wording(theirs, ours, named),
            **self._naming(slides, headings, named),
            **self._place(len(slides), ours),
        }

    def _wording(self, theirs: list[list[Terms]], ours: list[list[Terms]], named: list[Terms]) -> dict[str, Matrix]:
        slides = [Counter(chain(*lines, *lines[:1] * (TITLE_REPEATS - 1))) for lines in theirs]
        sections = [Counter(chain(*lines, name * HEADING_REPEATS)) for lines, name in zip(ours, named, strict=True)]
        words, parts = _counts(slides, sections)
        whole = np.eye(self.tops.max() + 1)[:, self.tops] @ parts
        pairs = _counts([_pairs(lines) for lines in theirs], [_pairs(lines) for lines in ours])
        return {
            "words": _relative(_cosines(words, parts)),
            "words of the whole": _relative(_cosines(words, whole))[:, self.tops],
            "pairs": _relative(_rare_matches(*pairs), 2),
        }

    def _naming(
        self, slides: Sequence[AuthorSlide], headings: list[list[str]], named: list[Terms]
    ) -> dict[str, Matrix]:
        titles, names = _counts(list(map(Counter, self.titles)), list(map(Counter, named)))
        asked = [_part(slide.title) for slide in slides]
        offered = [set(map(_part, names)) for names in headings]
        same = np.array([[bool(part) and part in parts for parts in offered] for part in asked], float)
        return {"heading": _cosines(titles, names), "same part": same}

    def _place(self, count: int, ours: list[list[Terms]]) -> dict[str, Matrix]:
        sizes = np.array([1 + sum(map(len, lines)) for lines in ours], float)
        middles = (np.cumsum(sizes) - sizes / 2) / sizes.sum()
        places = (np.arange(count)[:, None] + 0.5) / count
        return {"distance": np.abs(places - middles), "opening": np.exp(-places / OPENING) * (self.tops == 0)}


def _part(heading: str) -> str:
    part = part_of(heading) or ""
    return SAME_PARTS.get(part, part)


def _pairs(lines: Iterable[Terms]) -> Counter[Hashable]:
    return Counter(chain.from_iterable(map(pairwise, lines)))


def _counts(slides: Sequence[Counter], sections: Sequence[Counter]) -> tuple[Matrix, Matrix]:
    columns = {unit: at for at, unit in enumerate(dict.fromkeys(chain(*slides, *sections)))}
    matrix = np.zeros((len(slides) + len(sections), len(columns)))
    for row, bag in zip(matrix, (*slides, *sections), strict=True):
        row[[columns[unit] for unit in bag]] = list(bag.values())
    return matrix[: len(slides)], matrix[len(slides) :]


def _rarity(sections: Matrix) -> Matrix:
    return np.log((len(sections) + 1) / ((sections > 0).sum(axis=0) + 0.5))


def _cosines(slides: Matrix, sections: Matrix) -> Matrix:
    rarity = _rarity(sections)
    a, b = (np.log1p(counts) * rarity for counts in (slides, sections))
    return a @ b.T / (np.outer(np.linalg.norm(a, axis=1), np.linalg.norm(b, axis=1)) + 1e-9)


def _rare_matches(slides: Matrix, sections: Matrix) -> Matrix:
    return (slides > 0) * _rarity(sections) @ (sections > 0).T


def _relative(values: Matrix, weak: float = 0.05) -> Matrix:
    return values / (values.max(axis=1, keepdims=True) + weak)
