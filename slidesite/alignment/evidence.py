"""What speaks for each top-level section, slide by slide: wording, titles, and the usual course of a talk."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np

from slidesite.alignment.passages import lineage, section_texts
from slidesite.alignment.wording import Matrix, Terms, match_pairs, match_titles, match_words
from slidesite.model.comparison import AuthorSlide
from slidesite.model.paper import Paper
from slidesite.text.headings import part_of
from slidesite.text.words import terms

TITLE_REPEATS, HEADING_REPEATS = 2, 3  # how many words of the text a word of a title or heading is worth
OPENING = 0.2  # of the talk: the scale over which an introduction grows less likely
SAME_PARTS = {"future": "conclusion", "setup": "results", "outline": "introduction"}
SETS_THE_SCENE = re.compile(
    r"(?i)\b(?:contributions?|this (?:work|talk|paper|study)|goals?|problems?|challenges?|why|questions?|task)\b"
    r"|目的|貢献|本研究"
)


class Evidence:
    """The features of one talk. Sections without text of their own are never chosen.

    `matches` are slides by `sections`. `features` are slides by top-level sections; `tops` gives each section's column.
    """

    def __init__(self, paper: Paper, slides: Sequence[AuthorSlide]) -> None:
        texts = section_texts(paper)
        self.sections = [at for at, sentences in enumerate(texts) if sentences]
        _, self._starts, self.tops = np.unique([paper.top_of[at] for at in self.sections], True, True)
        headings = [[paper.sections[at].heading for at in lineage(paper, own)] for own in self.sections]
        ours = [[terms(text, paper.language) for text in texts[at]] for at in self.sections]
        theirs = [[terms(line, paper.language) for line in (slide.title, *slide.lines)] for slide in slides]
        named = [terms(" ".join(names), paper.language) for names in headings]
        self.matches = {**_wording(theirs, ours, named), "same part": _same_part(slides, headings)}
        sizes = np.add.reduceat([1 + sum(map(len, lines)) for lines in ours], self._starts)
        self.features = {
            **{name: np.maximum.reduceat(values, self._starts, axis=1) for name, values in self.matches.items()},
            **_course(slides, [_part(headings[start][-1]) for start in self._starts], sizes),
        }
        self.same_title = np.array([_overlap(a[0], b[0]) for a, b in pairwise(theirs)])


def _wording(theirs: list[list[Terms]], ours: list[list[Terms]], named: list[Terms]) -> dict[str, Matrix]:
    slides = [tuple(chain(title * TITLE_REPEATS, *lines)) for title, *lines in theirs]
    sections = [tuple(chain(name * HEADING_REPEATS, *lines)) for name, lines in zip(named, ours, strict=True)]
    cosines, ownership = match_words(slides, sections)
    titles = match_titles([lines[0] for lines in theirs], named)
    return {"words": cosines, "ownership": ownership, "pairs": match_pairs(theirs, ours), "heading": titles}


def _part(heading: str) -> str:
    part = part_of(heading) or ""
    return SAME_PARTS.get(part, part)


def _same_part(slides: Sequence[AuthorSlide], headings: list[list[str]]) -> Matrix:
    offered = [set(map(_part, names)) - {""} for names in headings]
    return np.array([[asked in parts for parts in offered] for asked in (_part(s.title) for s in slides)], float)


def _course(slides: Sequence[AuthorSlide], parts: list[str], sizes: Matrix) -> dict[str, Matrix]:
    """A talk roughly follows its paper, but dwells on the introduction and takes related work anywhere, if at all."""
    places = (np.arange(len(slides))[:, None] + 0.5) / len(slides)
    starts, ends = (np.cumsum(sizes) - sizes) / sizes.sum(), np.cumsum(sizes) / sizes.sum()
    first, related = np.arange(len(parts)) == 0, np.array(parts) == "related"
    if parts[:2] == ["", "introduction"]:  # a preface, or stray text before the first heading
        first[1] = True
    concluding = np.array(parts) == "conclusion"
    last = concluding if concluding.any() else np.arange(len(parts)) == _final(parts)
    return {
        "distance": np.maximum(0, np.maximum(starts - places, places - ends)) * ~related,
        "opening": np.exp(-places / OPENING) * first,
        "sets the scene": np.outer([bool(SETS_THE_SCENE.search(slide.title)) for slide in slides], first) * 1.0,
        "concludes": np.outer([_part(slide.title) == "conclusion" for slide in slides], last) * 1.0,
        "related work": np.ones_like(places) * related,
        "conclusion": np.ones_like(places) * concluding,
    }


def _final(parts: list[str]) -> int:
    """The section that concludes a paper without Conclusions. Its Methods may come after its Discussion."""
    return parts.index("discussion") if "discussion" in parts else len(parts) - 1


def _overlap(a: Terms, b: Terms) -> float:
    return len(set(a) & set(b)) / max(1, len({*a, *b}))
