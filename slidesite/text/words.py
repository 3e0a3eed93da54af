"""Words, stop words and stems. `language` is an ISO 639-1 code."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_lowercase

import Stemmer

from slidesite.installed import package_folder
from slidesite.model.paper import Paper
from slidesite.text import japanese
from slidesite.text.languages import NAMES
from slidesite.text.scripts import RAISED

# `\w` leaves out combining marks, which would cut Devanagari and Tamil words at every vowel sign.
WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963\u0b82-\u0bd7])+")
HAN = re.compile("[\u3400-\u9fff]")  # without a dictionary, each Chinese character is a word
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
    return WORD.findall(HAN.sub(r" \g<0> ", text))


@cache
def stop_words(language: str = "en") -> frozenset[str]:
    """For English the SMART list, which sumy ships; for other languages sumy's and Snowball's, where they exist."""
    listed = _listed(package_folder("sumy") / "data" / "stopwords" / f"{NAMES.get(language, language).lower()}.txt")
    if language == "ja":
        listed += japanese.FUNCTION_WORDS
    elif language != "en":
        listed += _listed(package_folder("sphinx") / "search" / "_stopwords" / f"{language}.txt")
    # As in the SMART list, a lone letter is none of the text's terms: it is a symbol or, in "l'analyse", an article.
    return frozenset([*listed, *ascii_lowercase] if listed else [])


def _listed(path: Path) -> list[str]:
    return re.sub(r"\|.*", "", path.read_text("utf-8-sig")).lower().split() if path.exists() else []


@cache
def _stemmer(language: str) -> Stemmer.Stemmer:
    # Porter's own algorithm rather than Snowball's English, because published ROUGE scores use it.
    return Stemmer.Stemmer("porter" if language == "en" else NAMES[language].lower())


@lru_cache(CACHED_WORDS)
def stem(word: str, language: str = "en") -> str:
    if language == "ja":
        return stem(word) if word.isascii() else japanese.dictionary_form(word)
    return str(_stemmer(language).stemWord(word)) if len(word) >= SHORTEST_STEMMED and language in NAMES else word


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
