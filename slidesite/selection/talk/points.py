"""The bullets that each sentence offers, and what each is worth on its own.

Every gain and cost in this package is on one scale, on which a fair bullet is worth about 4.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from slidesite.model.forecast import Forecast, Term
from slidesite.model.paper import Paper
from slidesite.selection.talk import standalone
from slidesite.selection.talk.asides import strip_asides
from slidesite.selection.talk.context import survives_alone
from slidesite.selection.talk.frames import capitalised
from slidesite.selection.talk.merit import MEASURES, Judge, rating
from slidesite.selection.talk.spans import Span, spans
from slidesite.text.lexicon import is_common
from slidesite.text.story import FINDING, REPORTS, THIS_WORK
from slidesite.text.words import terms

WORD_WEIGHT, PAIR_WEIGHT = 1.3, 2.0  # of each one that the authors' slides are expected to share with ours
TERM_COST = 0.26  # a word that the authors do not use lowers precision: half a typical F score, by WORD_WEIGHT
LIKENESS_WEIGHT = 3.0
RATING_WEIGHT, FAIR_RATING = 5.0, 1.7
WORD_COST = 0.1
EASY_WORDS, LONG_WORD_COST = 11, 0.2  # a line longer than this is read, not glanced at
RISK_COST = 1.5  # beyond what the ratings show, since a rater cannot see a changed meaning
TRIVIA_COST = 2.5  # for announcements and recipes, which are full of the words that talks use
LOST_POINT_COST = 3.0  # for a cut that drops the finding or the contrast
# What the ratings cannot know, one bullet at a time: a talk that lacks these has failed.
HEADLINE_GAINS = {"opening": 3.0, "aim": 7.0, "finding": 4.5}
SHORT_WORDS = 12

_CONTRAST = re.compile(r"\b(?:while|whereas|than|as well as|still|more than|finding|where)\b")
_POINTED_AT = re.compile(r"\b(?:[Tt]his|these|such|that|those) ([\w-]+(?: [\w-]+)?)")
_PROMISES = re.compile(
    r"\b(?:two|three|four|five|several) (?:\w+ ){0,2}"
    r"(?:reasons|ways|principles|findings|contributions|steps|observations|challenges|advantages)\b(?!:)"
)


@dataclass(frozen=True, eq=False)
class Point:
    sentence: int
    span: Span
    gain: float  # apart from the terms that it covers
    worth: float  # with them, as if nothing else covered any
    terms: Counter[Term]
    words: int
    leans: bool  # needs the sentence before it on its slide

    def can_follow(self, before: Point) -> bool:
        """Whether a bullet that leans back finds there what it points to: "these features" needs "features"."""
        named = {stem for words in _POINTED_AT.findall(self.span.text) for stem in terms(words)}
        return before.sentence == self.sentence - 1 and (not named or not named.isdisjoint(before.terms))


def count_terms(*lines: str) -> Counter[Term]:
    found: Counter[Term] = Counter()
    for stems in map(terms, lines):
        found.update((*stems, *pairwise(stems)))
    return found


def weight(term: Term) -> float:
    return WORD_WEIGHT if isinstance(term, str) else PAIR_WEIGHT


def cost(counts: Counter[Term], words: int) -> float:
    return WORD_COST * words + TERM_COST * sum(n for term, n in counts.items() if isinstance(term, str))


def _is_fit(span: Span) -> bool:
    keeps_its_promise = len(span.items) > 1 or not _PROMISES.search(span.text)
    return keeps_its_promise and standalone.stands_alone(span.text) and all(map(standalone.can_follow, span.items))


class Material:
    """A paper as matter for bullets. Sentences are cut only when asked for, since most never are."""

    def __init__(self, paper: Paper, forecast: Forecast) -> None:
        self.paper, self.forecast = paper, forecast
        self._judge = Judge(paper, forecast)
        self.parts = self._judge.parts
        self._settings = [
            RATING_WEIGHT * (rating(self._judge.setting(index)) - FAIR_RATING) + LIKENESS_WEIGHT * likeness
            for index, likeness in enumerate(forecast.sentences)
        ]
        self.headlines = dict(self._find_headlines())
        for index, kind in self.headlines.items():
            self._settings[index] += HEADLINE_GAINS[kind]
        self.promise = [
            setting + RATING_WEIGHT * rating(self._judge.content(index, sentence.text)) - len(sentence.text) / 100
            for index, (sentence, setting) in enumerate(zip(paper.sentences, self._settings, strict=True))
        ]
        """A guess at each sentence's worth, before it is cut."""
        self._points: dict[int, list[Point]] = {}

    @cached_property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.paper.sentences)

    @cached_property
    def lower_text(self) -> str:
        return self.text.lower()

    def in_sentence_case(self, text: str) -> str:
        """A heading or caption set in capitals, with each word as the running text spells it."""
        return capitalised(re.sub(r"[^\W\d_]+", self._as_written, text)) if text.isupper() and len(text) > 4 else text

    def _as_written(self, match: re.Match[str]) -> str:
        word = match[0]
        spelt = re.findall(rf"[a-z,] ({word})\b", self.text, re.IGNORECASE)
        return (
            Counter(spelt).most_common(1)[0][0] if spelt else word.lower() if is_common(word) or len(word) > 5 else word
        )

    def points(self, index: int) -> list[Point]:
        """The best bullet from a sentence, and the best other one, a short one if there is any."""
        if index not in self._points:
            text = self.paper.sentences[index].text
            is_vital = (
                index in self.headlines
                or self.parts[index] == "conclusion"
                or (self.parts[index] in REPORTS and MEASURES.search(text) is not None)
            )
            is_usable = self.parts[index] != "aside" and survives_alone(self.paper, index, self.parts[index])
            found = spans(strip_asides(text), at_any_length=is_vital) if is_usable else []
            fit = filter(_is_fit, found)
            ranked = sorted((self._point(index, span) for span in fit), key=lambda point: -point.worth)
            short = [point for point in ranked[1:] if point.words <= SHORT_WORDS]
            self._points[index] = ranked[:1] + (short or ranked[1:])[:1]
        return self._points[index]

    def _find_headlines(self) -> Iterator[tuple[int, str]]:
        """The sentences that name the subject and this work's aim, and the abstract's findings."""
        sentences, abstract = self.paper.sentences, len(self.paper.abstract)
        for indices in (range(abstract), range(abstract, len(sentences))):
            yield from ((index, "opening") for index in indices[:1] if self.parts[index] == "problem")
            aims = (i for i in indices if self.parts[i] == "contribution" and THIS_WORK.search(sentences[i].text))
            yield from ((index, "aim") for index in islice(aims, 1))
        yield from ((index, "finding") for index in range(abstract) if self.parts[index] == "conclusion")

    def _loses_point(self, index: int, last_line: str) -> bool:
        sentence = self.paper.sentences[index].text
        _, found, tail = sentence.rpartition(last_line[-12:])
        return bool(
            found and self.parts[index] not in ("method", "setup") and (FINDING.search(tail) or _CONTRAST.search(tail))
        )

    def _point(self, index: int, span: Span) -> Point:
        lines = (span.text, *span.items)
        text = " ".join(lines)
        words, counts = len(text.split()), count_terms(*lines)
        cues = self._judge.content(index, text) | self._judge.wording(span)
        gain = self._settings[index] + RATING_WEIGHT * rating(cues) - cost(counts, words) - RISK_COST * span.loss
        gain -= LONG_WORD_COST * sum(max(line.count(" ") + 1 - EASY_WORDS, 0) for line in lines)
        gain -= TRIVIA_COST * (
            cues["announces"] + cues["recipe"] + cues["empty"] / 2
        ) + LOST_POINT_COST * self._loses_point(index, lines[-1])
        leans = bool(cues["leans"]) or standalone.goes_on(self.paper.sentences[index].text)
        chances = self.forecast.terms
        covered = sum(weight(term) * sum(chances[term][:n]) for term, n in counts.items() if term in chances)
        return Point(index, span, gain, gain + covered, counts, words, leans)
