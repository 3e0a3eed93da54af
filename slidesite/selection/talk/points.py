"""The bullets that each sentence offers, and what each is worth on its own.

Worth is in words that the authors' slides are expected to share with ours; all weights here are on that scale.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from slidesite.model.forecast import Forecast, Term
from slidesite.model.paper import Paper
from slidesite.selection.talk import standalone
from slidesite.selection.talk.asides import CITES, strip_asides
from slidesite.selection.talk.spans import Span, spans
from slidesite.text.story import FINDING, THIS_WORK, Part, sentence_parts
from slidesite.text.words import terms

PAIR_WEIGHT = 1.5  # of a word pair, beside a word
TERM_COST = 0.2  # a word that the authors do not use lowers precision: half a typical F score
WORD_COST = 0.06
LIKENESS_WEIGHT = 4.0
LOSS_WEIGHT = 2.0
EASY_WORDS, LONG_WORD_COST = 12, 0.2  # a bullet longer than this is read, not glanced at
VARIANTS = 2

_WE = re.compile(r"\b(?:[Ww]e|[Oo]urs?|I|(?:[Tt]his|present|current) (?:paper|study|work))\b")
_OTHERS = re.compile(
    r"\b(?:(?:previous|prior|earlier|recent|other|another|several|many|some|their|a) (?:\w+ )?(?:works?|stud(?:y|ies)|"
    r"reports?|authors|research\w*)|ha(?:s|ve) been (?:shown|reported|found)|the authors)\b",
    re.IGNORECASE,
)
_GAP = re.compile(
    r"\b(?:however|challeng|difficult|problem|lack|limit|fail|cannot|little|few|unknown|unclear|remain|expensive|"
    r"costly|suffer|despite|yet|need|important|crucial|major|widely)",
    re.IGNORECASE,
)
_FUTURE = re.compile(
    r"\b(?:future|we (?:plan|hope|intend|would like)|further (?:stud|research|work|investigation))", re.I
)
_ANNOUNCES = re.compile(
    r"\b(?:(?:is|are|was|were) (?:\w+ly )?(?:shown|presented|given|listed|summari[sz]ed|described|discussed|depicted|"
    r"illustrated|reported|provided)(?: in)?$|We (?:\w+ )?(?:report|summari[sz]e|list|plot|describe|explain|give|present "
    r"(?:the|our|results))\b|(?:There (?:is|are)|We (?:\w+ ){1,2}?) ?(?:two|three|four|several|some|a few|a number)\b)"
)
_DEFINES = re.compile(
    r"\b(?:is an?|consists? of|is defined as|refers to|key (?:idea|insight|observation)|our goal)\b", re.I
)
_MEASURES = re.compile(r"\d ?(?:%|×|x\b|times|points|percent|-fold)|\b(?:than|outperforms?)\b")
_RECIPE = re.compile(r"\d ?(?:°|[µμm][lLMg]\b|min\b|rpm|epochs|GB|GHz)|learning rate|batch size|dropout|\b[Pp] ?[<=>]")


@dataclass(frozen=True, eq=False)
class Point:
    sentence: int
    span: Span
    gain: float  # apart from the terms that it covers
    worth: float  # with them, as if nothing else covered any
    terms: Counter[Term]
    words: int
    leans: bool  # needs the sentence before it on its slide


def count_terms(*lines: str) -> Counter[Term]:
    found: Counter[Term] = Counter()
    for stems in map(terms, lines):
        found.update((*stems, *pairwise(stems)))
    return found


def weight(term: Term) -> float:
    return 1.0 if isinstance(term, str) else PAIR_WEIGHT


def cost(counts: Counter[Term], words: int) -> float:
    return WORD_COST * words + TERM_COST * sum(n for term, n in counts.items() if isinstance(term, str))


class Material:
    """A paper as matter for bullets. Sentences are cut only when asked for, since most never are."""

    def __init__(self, paper: Paper, forecast: Forecast) -> None:
        self.paper, self.forecast = paper, forecast
        self.parts: list[Part] = sentence_parts(paper)
        self._points: dict[int, list[Point]] = {}

    def promise(self, index: int) -> float:
        """A guess at a sentence's worth, before it is cut."""
        return LIKENESS_WEIGHT * self.forecast.sentences[index] - len(self.paper.sentences[index].text) / 500

    def coverage(self, counts: Counter[Term]) -> float:
        chances = self.forecast.terms
        return sum(weight(term) * sum(chances[term][:n]) for term, n in counts.items() if term in chances)

    def points(self, index: int) -> list[Point]:
        """The best few bullets from a sentence, best first."""
        if index not in self._points:
            self._points[index] = self._cut(index) if self._is_usable(index) else []
        return self._points[index]

    @cached_property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.paper.sentences)

    @cached_property
    def lower_text(self) -> str:
        return self.text.lower()

    def _is_usable(self, index: int) -> bool:
        sentence, part = self.paper.sentences[index], self.parts[index]
        if part == "aside" or not standalone.is_usable(sentence):
            return False
        # Without its citation, another group's finding would read as the authors' own.
        borrowed = CITES.search(sentence.text) or _OTHERS.search(sentence.text)
        if borrowed and part in ("results", "discussion", "conclusion") and not _WE.search(sentence.text):
            return False
        before = self.paper.sentences[max(index - 2, 0) : index]
        return not any(s.paragraph == sentence.paragraph and standalone.sets_a_scene(s.text) for s in before)

    def _cut(self, index: int) -> list[Point]:
        text = self.paper.sentences[index].text
        found = [
            span
            for span in spans(strip_asides(text))
            if standalone.stands_alone(span.text) and all(map(standalone.is_clean, span.items))
        ]
        merit = self._merit(index) if found else 0.0
        return sorted((self._point(index, span, merit) for span in found), key=lambda point: -point.worth)[:VARIANTS]

    def _merit(self, index: int) -> float:
        sentence, part = self.paper.sentences[index], self.parts[index]
        text, following = sentence.text, self.paper.sentences[index + 1 : index + 2]
        merit = LIKENESS_WEIGHT * self.forecast.sentences[index]
        if part == "problem":
            merit += 0.6 * bool(_GAP.search(text)) - 1.0 * bool(_WE.search(text))
        elif part == "contribution":
            merit += 0.8 * bool(THIS_WORK.search(text) or sentence.item) + 0.4 * bool(_WE.search(text))
            merit -= 1.0 * bool(CITES.search(text) and not _WE.search(text))
        elif part == "conclusion":
            merit -= 0.4 * bool(_FUTURE.search(text))
        if part not in ("problem", "related", "background"):
            merit -= 0.8 * any(
                standalone.is_taken_back(s.text) and s.paragraph == sentence.paragraph for s in following
            )
        return merit - 0.8 * text.startswith(("For example", "For instance", "Instead", "That is"))

    def _point(self, index: int, span: Span, merit: float) -> Point:
        lines = (span.text, *span.items)
        text = " ".join(lines)
        words, counts = len(text.split()), count_terms(*lines)
        longest = max(line.count(" ") + 1 for line in lines)
        gain = merit - cost(counts, words) - LOSS_WEIGHT * span.loss - LONG_WORD_COST * max(longest - EASY_WORDS, 0)
        gain += _style(span, text, self.parts[index])
        leans = standalone.leans_back(span.text)
        return Point(index, span, gain, gain + self.coverage(counts), counts, words, leans)


def _style(span: Span, text: str, part: Part) -> float:
    style = 0.5 * bool(span.items) + 0.4 * bool(_DEFINES.search(text))
    if part in ("results", "discussion", "conclusion", "contribution"):
        style += 0.7 * bool(FINDING.search(text)) + 0.6 * bool(_MEASURES.search(text))
    style -= 0.9 * standalone.symbols(text) + 6 * max(standalone.strange_share(text) - 0.3, 0)
    style -= 2.5 * bool(_ANNOUNCES.search(text) and not span.items) + 1.0 * len(_RECIPE.findall(text))
    return style - 1.0 * (len(terms(text)) < 3)
