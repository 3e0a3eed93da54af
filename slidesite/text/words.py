"""Words, stop words and stems. `language` is an ISO 639-1 code."""

from __future__ import annotations

import re
from functools import cache

import Stemmer

from slidesite.installed import package_folder
from slidesite.model.paper import Paper

WORD = re.compile(r"[^\W_]+")


def words(text: str, language: str = "en") -> list[str]:
    """Lower-case runs of letters and digits."""
    return WORD.findall(text.lower())


@cache
def stop_words(language: str = "en") -> frozenset[str]:
    return frozenset((package_folder("sumy") / "data/stopwords/english.txt").read_text("utf-8").split())


@cache
def _stemmer(language: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer("porter")


def stem(word: str, language: str = "en") -> str:
    return str(_stemmer(language).stemWord(word)) if len(word) > 3 else word


def terms(text: str, language: str = "en") -> tuple[str, ...]:
    """The stems of the words that are not stop words, in order."""
    stops = stop_words(language)
    return tuple(stem(word, language) for word in words(text, language) if word not in stops)


def count_words(text: str, language: str = "en") -> int:
    """Length as the length rule counts it."""
    return len(text.split())


def paper_words(paper: Paper) -> int:
    return sum(count_words(sentence.text, paper.language) for sentence in paper.sentences)
