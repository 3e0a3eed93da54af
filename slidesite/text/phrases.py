"""Key phrases: the noun phrases that a paper uses more than once (Du 2021, section 4.5)."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile, groupby

from slidesite.text.words import CACHED_TEXTS, stop_words, terms

Key = tuple[str, ...]
"""A phrase's stems, so that "Neural networks" and "neural network" are one phrase."""

MOST_TERMS = 5
FEWEST_LETTERS = 3
CITATION_WORDS = frozenset({"al", "al.", "et", "etc.", "e.g.", "i.e.", "cf."})
# They repeat in every paper and name nothing.
POINTERS = frozenset(
    terms("figure fig table tab section sec equation eq appendix chapter paper example theorem lemma case number")
)
PLAIN_WORD = re.compile(r"[^\W\d_][\w-]*")
TOKEN = re.compile(r"[\w\u0300-\u036f\u0900-\u0963\u0b82-\u0bd7-]+|\S")
JAPANESE_NOUNS = re.compile("[\u30a1-\u30fa\u30fc\u3005\u4e00-\u9fffA-Za-z]{3,}")  # particles and endings are hiragana


@dataclass(frozen=True)
class Chunks:
    """What TextBlob finds in an English sentence."""

    nouns: tuple[tuple[tuple[str, str], ...], ...]  # each noun phrase, as words with their Penn tags
    verbs: int


@lru_cache(CACHED_TEXTS)
def chunks(text: str) -> Chunks:
    # Unlike TextBlob.noun_phrases, this parser needs no NLTK data.
    from textblob.en import parse

    nouns: list[list[tuple[str, str]]] = []
    verbs = 0
    for sentence in parse(text, chunks=True, split=True):
        for word, tag, chunk, *_ in sentence:
            verbs += chunk == "B-VP"
            if chunk == "B-NP" or (chunk == "I-NP" and not nouns):
                nouns.append([])
            if chunk.endswith("-NP"):
                nouns[-1].append((word, tag))
    return Chunks(tuple(map(tuple, nouns)), verbs)


def key_phrases(sentences: Sequence[str], language: str = "en") -> list[dict[Key, str]]:
    """For each sentence, the key phrases that it holds, each in that sentence's own wording."""
    found = [[(terms(phrase, language), phrase) for phrase in _candidates(text, language)] for text in sentences]
    counts = Counter(key for phrases in found for key, _ in phrases)
    return [{key: phrase for key, phrase in phrases if counts[key] > 1 and _names(key)} for phrases in found]


def _names(key: Key) -> bool:
    return 0 < len(key) <= MOST_TERMS and not POINTERS.issuperset(key)


def _candidates(text: str, language: str) -> list[str]:
    if language == "ja":
        return JAPANESE_NOUNS.findall(text)
    phrases = _noun_phrases(text) if language == "en" else _content_runs(text, language)
    return [phrase for phrase in phrases if len(phrase) >= FEWEST_LETTERS and phrase in text]


def _noun_phrases(text: str) -> Iterator[str]:
    """Without their determiners, and cut at conjunctions and symbols."""
    stops = stop_words("en")
    for chunk in chunks(text).nouns:
        if any(word in CITATION_WORDS for word, _ in chunk):
            continue
        for plain, run in groupby(chunk, lambda token: token[1] != "CC" and bool(PLAIN_WORD.fullmatch(token[0]))):
            tokens = list(dropwhile(lambda token: token[0].lower() in stops, run))
            phrase = " ".join(word for word, _ in tokens)
            if plain and tokens and tokens[-1][1].startswith("NN") and f"{phrase} et al" not in text:
                yield phrase


def _content_runs(text: str, language: str) -> Iterator[str]:
    """With no tagger, the runs of words between stop words and punctuation. A lone word is as often a verb."""
    stops = stop_words(language)
    for content, run in groupby(TOKEN.findall(text), lambda word: word[0].isalpha() and word.lower() not in stops):
        phrase = " ".join(run)
        if content and (" " in phrase or not (phrase.islower() or text.startswith(phrase))):
            yield phrase
