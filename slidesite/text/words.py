"""Words, stop words and stems. `language` is an ISO 639-1 code."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

import Stemmer

from slidesite.installed import package_folder
from slidesite.model.paper import Paper
from slidesite.text import japanese
from slidesite.text.languages import NAMES
from slidesite.text.scripts import RAISED

# `\w` leaves out combining marks, which would cut Devanagari and Tamil words at every vowel sign.
WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963\u0b82-\u0bd7])+")
ASCII_WORD = re.compile("[a-z0-9]+")
RAISED_RUN = re.compile(f"[{RAISED}]+")
SHORTEST_STEMMED = 4  # as in ROUGE-1.5.5, so that "gas" keeps its s
CACHED_TEXTS = 1 << 14  # several papers' sentences and spans, in a few megabytes
CACHED_WORDS = 1 << 16


def words(text: str, language: str = "en") -> list[str]:
    """Lower-case runs of letters and digits. CO₂ is the word co2, and a raised citation is a word of its own."""
    if text.isascii():
        return ASCII_WORD.findall(text.lower())
    text = unicodedata.normalize("NFKC", RAISED_RUN.sub(r" \g<0> ", text)).lower()
    if language == "ja":
        return [word for form in japanese.morphemes(text) for word in WORD.findall(form)]
    return WORD.findall(text)


@cache
def stop_words(language: str = "en") -> frozenset[str]:
    """sumy's list, which for English is the SMART list. Empty for a language that sumy has no list for."""
    path = package_folder("sumy") / "data" / "stopwords" / f"{NAMES.get(language, language).lower()}.txt"
    listed = path.read_text("utf-8-sig").lower().split() if path.exists() else []
    # An elided article, as in "l'analyse", is a word of one letter.
    return frozenset([*listed, *"abcdefghijklmnopqrstuvwxyz"] if listed else [])


@cache
def _stemmer(language: str) -> Stemmer.Stemmer:
    # Porter's own algorithm rather than Snowball's English, because published ROUGE scores use it.
    return Stemmer.Stemmer("porter" if language == "en" else NAMES[language].lower())


@lru_cache(CACHED_WORDS)
def stem(word: str, language: str = "en") -> str:
    if language == "ja":
        return stem(word) if word.isascii() else japanese.dictionary_form(word)
    return str(_stemmer(language).stemWord(word)) if len(word) >= SHORTEST_STEMMED else word


@lru_cache(CACHED_TEXTS)
def terms(text: str, language: str = "en") -> tuple[str, ...]:
    """The stems of the words that are not stop words, in order."""
    stops = stop_words(language)
    return tuple([stem(word, language) for word in words(text, language) if word not in stops])


def count_words(text: str, language: str = "en") -> int:
    """Length as the length rule counts it: what spaces separate, or in Japanese the morphemes."""
    return len(words(text, language) if language == "ja" else text.split())


def paper_words(paper: Paper) -> int:
    return sum(count_words(sentence.text, paper.language) for sentence in paper.sentences)
