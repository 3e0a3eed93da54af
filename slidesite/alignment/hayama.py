"""Hayama, Nanba and Kunifuji's aligner (2005): Jing's HMM with four additions, each of which can be switched off.

Its sections are the top-level ones. docs/alignment.md lists our choices where the paper is silent.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import log

from slidesite.alignment.jing import P1, P6, Position, transition, viterbi
from slidesite.alignment.passages import section_texts
from slidesite.model.comparison import AuthorSlide
from slidesite.model.paper import Paper
from slidesite.text.headings import part_of
from slidesite.text.words import stem, stop_words, words

POSITION_GAP = 0.3  # the best value in the paper's Table II
TITLE_VALUE = 0.5  # p_val of equation 3
LEAST_LV = 0.1  # in place of the 0 that equation 2 gives for adjacent words
UNMATCHED = 0.5  # for a word that has no place in the section: as if every section had it, far from the word before
CUE_SETS = {"introduction": "A", "future": "B", "conclusion": "C"}

Index = dict[str, list[Position]]
Path = dict[int, Position]  # by the word's place on the slide


@dataclass(frozen=True)
class Hayama:
    titles: bool = True  # section III-D
    gap: bool = True  # III-C
    phrases: bool = True  # III-B
    reevaluation: bool = True  # III-A


@dataclass(frozen=True)
class Word:
    stem: str
    function: bool
    in_title: bool = False


def hayama_sections(paper: Paper, slides: Sequence[AuthorSlide], settings: Hayama) -> list[int | None]:
    """The five stages of section III-E."""
    text = _Text(paper)
    found: list[int | None] = []
    for at, slide in enumerate(slides):
        section = _by_title(paper, text.tops, slides, at) if settings.titles else None
        if section is None:
            candidates = _within_gap(text.tops, at, len(slides)) if settings.gap else text.tops
            section = _by_words(text, _slide_words(slide, paper.language), candidates, settings)
        found.append(section)
    return found


def _words(line: str, language: str, in_title: bool = False) -> list[Word]:
    return [Word(stem(word, language), word in stop_words(language), in_title) for word in words(line, language)]


def _slide_words(slide: AuthorSlide, language: str) -> list[Word]:
    return _words(slide.title, language, in_title=True) + _words(" ".join(slide.lines), language)


class _Text:
    """Where each word stands, for each top-level section. A heading is a sentence of its section."""

    def __init__(self, paper: Paper) -> None:
        self.indices: dict[int, Index] = {}
        self.top_of_sentence: list[int] = []
        for top, section, texts in zip(paper.top_of, paper.sections, section_texts(paper), strict=True):
            index = self.indices.setdefault(top, {})
            for sentence in (section.heading, *texts):
                for at, word in enumerate(words(sentence, paper.language)):
                    index.setdefault(stem(word, paper.language), []).append((len(self.top_of_sentence), at))
                self.top_of_sentence.append(top)
        self.tops = list(self.indices)
        self.spread = Counter(word for index in self.indices.values() for word in index)

    def positions(self, slide: list[Word], sections: Sequence[int]) -> dict[int, list[Position]]:
        """For each word of the slide that these sections have."""
        found = ([p for top in sections for p in self.indices[top].get(word.stem, ())] for word in slide)
        return {at: positions for at, positions in enumerate(found) if positions}


def _by_title(paper: Paper, tops: list[int], slides: Sequence[AuthorSlide], at: int) -> int | None:
    """Rules R1 to R4. The cover is not among `slides`, so the paper's second sheet is the first here."""
    cue = CUE_SETS.get(part_of(slides[at].title) or "")
    named = [top for top in tops if cue and CUE_SETS.get(part_of(paper.sections[top].heading) or "") == cue]
    if named:
        return named[0]
    if at == 0:
        return tops[0]
    return tops[-1] if cue in ("B", "C") or at == len(slides) - 1 else None


def _within_gap(tops: list[int], at: int, count: int) -> list[int]:
    """A section takes up an equal share of the range from 0 to 1, and its distance is that of its nearer end."""
    place, half = (at + 0.5) / count, 0.5 / len(tops)
    return [top for rank, top in enumerate(tops) if abs((2 * rank + 1) * half - place) - half <= POSITION_GAP]


def _by_words(text: _Text, slide: list[Word], sections: list[int], settings: Hayama) -> int | None:
    if settings.reevaluation:
        paths = {top: _path(slide, text.positions(slide, [top]), settings) for top in sections}
        return min(
            (top for top in paths if paths[top]), key=lambda top: _re_eval(text, slide, paths[top]), default=None
        )
    # Jing's method alone: one path through all the sections, and the section that it visits most.
    path = _path(slide, text.positions(slide, sections), settings)
    votes = Counter(text.top_of_sentence[sentence] for sentence, _ in path.values())
    return votes.most_common(1)[0][0] if votes else None


def _path(slide: list[Word], candidates: dict[int, list[Position]], settings: Hayama) -> Path:
    path = dict(zip(candidates, viterbi(list(candidates.values())), strict=True))
    return _longest_phrases(slide, path) if settings.phrases else path


def _phrases(path: Path) -> list[list[int]]:
    """Runs of words that follow each other both on the slide and in the paper."""
    return [list(run) for _, run in groupby(path, key=lambda at: (path[at][0], path[at][1] - at))]


def _longest_phrases(slide: list[Word], path: Path) -> Path:
    """Section III-B: cancel function words that stand alone or open a phrase; then where several words claim one
    position, leave it to the word in the longest phrase, or of those to the one nearest the average position."""
    phrases = []
    for phrase in _phrases(path):
        start = next((rank for rank, at in enumerate(phrase) if not slide[at].function), len(phrase))
        phrases.append(phrase[start:])
    kept = [at for phrase in phrases for at in phrase]
    middle = sum(kept) / max(1, len(kept))
    claims = sorted((-len(phrase), abs(at - middle), at) for phrase in phrases for at in phrase)
    owners: dict[Position, int] = {}
    for _, _, at in claims:
        owners.setdefault(path[at], at)
    return {at: path[at] for at in sorted(owners.values())}


def _re_eval(text: _Text, slide: list[Word], path: Path) -> float:
    """The logarithm of equation 4, taken as a product as in the paper's example. Lower is better."""
    total = (len(slide) - len(path)) * log(UNMATCHED)
    before: Position | None = None
    for phrase in _phrases(path):
        for at in phrase:
            tv = (text.spread[slide[at].stem] / len(text.tops)) ** 2  # (1)
            relation = transition(before, path[at]) if before else P6
            lv = max(P1 - relation, LEAST_LV) / len(phrase) ** 2  # (2)
            pv = TITLE_VALUE if slide[at].in_title else 1  # (3)
            total += log(tv * lv * pv)
            before = path[at]
    return total
