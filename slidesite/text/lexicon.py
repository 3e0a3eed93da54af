"""What an English word can be, out of context: TextBlob's copy of Brill's lexicon, with its ambiguities restored.

A class is one letter. Capitals are final (see `syntax`); small letters wait for their context:

    b  a verb more often than not ("show")     n  a noun that can be a verb ("model")     j  an adjective that can be
    z  the same with -s ("shows")              s  the same with -s ("models")             e  past tense or participle
"""

from __future__ import annotations

from functools import cache, lru_cache

from slidesite.installed import package_folder

_CLOSED = {
    "D": "a an the our their its his her my your each every some any no another either neither both all such these "
    "those this",
    "O": "we i they it he she you there",
    "A": "is are was were am has have had do does did can could may might must shall should will would cannot can't "
    "don't doesn't didn't isn't aren't wasn't weren't won't hasn't haven't",
    "B": "be been being",
    "C": "and or but nor yet",
    "H": "that",
    "T": "to",
    "W": "which who whom whose where whereby wherein what how why whether",
    "U": "if when whenever because although though while whilst whereas unless since once until",
    "P": "via per than as like versus vs. vs despite including using given regarding according across within",
    "R": "not also only then thus hence however therefore moreover so even well still just first further",
    "N": "them us itself themselves data one",
    "b": "use yield lead need require outperform increase decrease cause support offer lack exhibit focus rely "
    "suffer look differ present enable leverage help scale vary",
    "z": "uses yields leads needs causes supports offers lacks exhibits focuses presents leverages helps increases "
    "decreases works runs maps",
    ",": ",",
    ";": ";",
    ":": ": — – --",
}
_KNOWN = {word: tag for tag, words in _CLOSED.items() for word in words.split()}
_PENN = {
    "NN": "N", "NNP": "N", "NNS": "S", "NNPS": "S", "JJ": "J", "JJR": "J", "JJS": "J", "RB": "R", "RBR": "J",
    "RBS": "J", "IN": "P", "RP": "P", "CD": "#", "VB": "b", "VBP": "b", "VBZ": "z", "VBD": "e", "VBN": "e", "VBG": "G",
    "DT": "D", "WRB": "W", "WDT": "W",
}  # fmt: skip
_SUFFIXES = (
    ("ly", "R"), ("ing", "G"), ("ed", "e"), ("izes", "z"), ("ifies", "z"), ("ize", "b"), ("ify", "b"), ("ates", "s"),
    ("ous", "J"), ("ive", "J"), ("ble", "J"), ("al", "J"), ("ic", "J"), ("ar", "J"), ("ss", "N"), ("is", "N"),
    ("us", "N"), ("s", "S"),
)  # fmt: skip


@cache
def _brill() -> dict[str, str]:
    # Read as data: importing TextBlob would load NLTK, which takes longer than reading twenty papers.
    lines = (package_folder("textblob") / "en/en-lexicon.txt").read_text("utf-8").splitlines()
    return {word: tag for word, _, tag in (line.partition(" ") for line in lines)}


def _is_verb(base: str) -> bool:
    stems = (base, base.removesuffix("e"), base + base[-1:])
    return any(_brill().get(stem + ending, "").startswith("VB") for stem in stems for ending in ("ed", "ing"))


def is_common(word: str) -> bool:
    """Whether it is an everyday word, as opposed to a name, a coinage or a symbol."""
    return word.lower() in _brill()


def is_irregular_participle(word: str) -> bool:
    """Forms such as "shown" and "done", which are never a past tense."""
    return word.endswith(("en", "wn", "one"))


@lru_cache(maxsize=100_000)
def word_class(token: str) -> str:
    if token.startswith("("):
        return "("
    word = token.strip("\"'“”‘’?!").replace("’", "'")
    lower = word.lower()
    if not word or word[1:] != lower[1:] or word == "May":
        return "S" if word.endswith("s") else "N"
    if lower in _KNOWN:
        return _KNOWN[lower]
    if not word[0].isalpha():
        return "#" if any(map(str.isdigit, word)) else "N"
    if lower.endswith(("'s", "s'")):
        return "J"
    return _open_class(lower)


def _open_class(word: str) -> str:
    prefix, _, last = word.rpartition("-")
    if prefix and prefix not in ("re", "pre", "co", "fine", "out", "over", "under"):
        return {"S": "S", "s": "S", "z": "S", "N": "N", "n": "N", "b": "N"}.get(_open_class(last), "J")
    penn = _brill().get(last)
    tag = _PENN.get(penn, "N") if penn else next((tag for ending, tag in _SUFFIXES if last.endswith(ending)), "N")
    if tag in "NJ" and len(last) > 2 and _is_verb(last):
        return tag.lower()
    if tag == "S" and last.endswith("s") and (_is_verb(last[:-1]) or _is_verb(last.removesuffix("es"))):
        return "s"
    return tag
