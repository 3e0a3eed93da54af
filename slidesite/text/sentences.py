"""Split a paragraph of scientific prose into sentences.

Each stop that a space follows is a candidate. It ends a sentence if what follows can open one, and the word before it
is no abbreviation. Some abbreviations and initials also end sentences; there the next word decides.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from slidesite.text.scripts import RAISED

_RAISED_CITATION = rf" ?[{RAISED[:10]}][{RAISED[:15]},]*+(?![A-Z])"  # but not the isotope in ". ¹³C was"
_CITATION = rf"{_RAISED_CITATION}|(?<=[a-z)]{{2}}\.)\d{{1,3}}(?:[,–-]\d{{1,3}})*| ?\[\d[\d,–\- ]{{0,40}}\](?= [A-Z])"
STOP = re.compile(rf"([.!?।։])[\"'”’»)\]]{{0,3}}(?:{_CITATION}|[*†‡])?(?=\s+(\S{{1,30}}))")
# Papers end sentences with ． as well as 。, and some with an ASCII full stop, with or without a space after it.
JAPANESE_STOP = re.compile(
    r"(?:[。！？]|(?<![\d０-９])．|．(?![\d０-９])|(?<=[\u3041-\u9fff)\]）])\.|\.(?= [\u3041-\u9fff]))[」』）)]*+"
    r"(?![ぁ-ん]?[，、])"
)
LAST_WORD = re.compile(r"[^\s(\[{“‘\"'’/–—]*$")
LOOK_BACK = 24  # characters: longer than any abbreviation
BRACKET_REACH = 120  # characters: a longer aside may hold sentences of its own

NEVER_LAST = frozenset(
    """e.g i.e eg ie cf c.f vs v.s viz resp w.r.t wrt s.t w.l.o.g a.k.a aka approx incl excl esp dr drs prof mr mrs st
    mt z.b d.h bzw vgl sog ggf evtl bspw inkl p.ex c.-à-d ex mme mlle sr sra""".split()
)
BEFORE_NUMBER = frozenset(
    """fig figs tab tabs tbl eq eqs eqn eqns equ sec secs sect sects ch chap chaps app appx alg algo thm thms lem prop
    cor def defn rem exp expt lst ref refs no nos nr vol vols p pp art suppl supp ext cat ca ver v rev op par para
    jan feb mar apr jun jul aug sep sept oct nov dec abb kap s min max av avg est ed""".split()
)
SOMETIMES_LAST = frozenset(
    """al etc inc ltd co corp jr sp spp var subsp dept proc univ inst natl ph.d usw suppl supp ext""".split()
)
OPENERS = frozenset(
    """A After All Also Although An And Another As At Based Because Before Both But By Consequently Consider Despite
    Due During Each Figure Finally First For From Furthermore Given Hence Here How However If In Indeed Instead It Its
    Let Many Moreover Most Nevertheless Next Note Now On Once One Only Other Our Second Section Several Similarly Since
    So Some Specifically Such Suppose Table That The Their Then There Therefore These They This Those Thus To Two Under
    Unlike Using We What When Where While With Yet""".split()
)
DOTTED = re.compile(r"(?:[^\W\d_]\.-?)+[^\W\d_]")  # U.S, i.i.d, J.-P
NUMBER = re.compile(r"[(\[]?(?:[A-Z]?[.-]?\d|[IVX]+\b|[B-Z]\b)")
ENUMERATOR = re.compile(r"(?:^|[^\d ][:;] )\s*(?:\d{1,2}(?:\.\d+)*|[A-Za-z]|[ivxIVX]{1,4})$")
ITEM = re.compile(r"\(?(?:[a-h]|[ivx]{1,4})\)")
BARE_CITATION = re.compile(r"\[[\d,–-]+\]\.")
MIXED_CASE = re.compile(r"[a-z]{1,4}-?[A-Z\d]")  # mRNA, p53: names that open a sentence unchanged
SPECIES = re.compile(
    r"\(|[A-Z][a-z]{3,}(?:um|us|a|ae|ii|is|ens)\b"
)  # "O. Sanctum", and a common name after Linnaeus's "L."
NAME_BEFORE = re.compile(r"(?:\b[A-Z]\.|\b(?:by|and|Dr\.|Prof\.)|,|\() ?$")
GERMAN_ORDINAL = re.compile(r"\b(?:am|im|vom|zum|der|die|das|dem|den|des) \d{1,2}$", re.IGNORECASE)


def sentence_spans(text: str, language: str = "en") -> list[tuple[int, int]]:
    """Start and end of each sentence, without the space around it."""
    ends = [stop.end() for stop in JAPANESE_STOP.finditer(text)] if language == "ja" else list(_ends(text, language))
    pieces = ((start, text[start:end]) for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [(at + len(s) - len(s.lstrip()), at + len(s.rstrip())) for at, s in pieces if s.strip()]


def _ends(text: str, language: str) -> Iterator[int]:
    start = 0
    for stop in STOP.finditer(text):
        before = text[max(start, stop.start() - LOOK_BACK) : stop.start()]
        if not _can_open(stop[2]) or _in_brackets(text, stop.end()):
            continue
        if stop[1] == "." and (_abbreviated(before, stop[2]) or (language == "de" and GERMAN_ORDINAL.search(before))):
            continue
        start = stop.end()
        yield start


def _can_open(word: str) -> bool:
    if ITEM.match(word) or MIXED_CASE.match(word):
        return True
    if BARE_CITATION.fullmatch(word):
        return False
    first = word.lstrip("([“‘\"'«¿¡")[:1]
    return not (first and first in ".,;:)]=") and not (first.islower() and first.isascii())


def _in_brackets(text: str, at: int) -> bool:
    """Whether a short aside, such as "(Sigma Co. St. Louis)", is open at this point."""
    before, after = text[max(0, at - BRACKET_REACH) : at], text[at : at + BRACKET_REACH]
    opened, closed = before.rfind("("), after.find(")")
    whole_sentences = before[: max(0, opened)].rstrip().endswith(".")
    return opened > before.rfind(")") and closed >= 0 and "(" not in after[:closed] and not whole_sentences


def _abbreviated(before: str, following: str) -> bool:
    """Whether the full stop after `before` belongs to its last word and not to the sentence."""
    word = LAST_WORD.findall(before)[0]
    lower, opener = word.lower(), following.rstrip(",") in OPENERS
    if (lower in NEVER_LAST and not word.isupper()) or ENUMERATOR.search(before):
        return True
    if lower in BEFORE_NUMBER and NUMBER.match(following):
        return True
    if lower in SOMETIMES_LAST or DOTTED.fullmatch(word):
        return not opener
    if len(word) == 1 and word.isupper():  # an initial, or a symbol as in "bounded by K. Then"
        initials = following[1:] == "." and following[0].isupper()
        return not opener and bool(initials or SPECIES.match(following) or _names_person(before[:-1], following))
    return False


def _names_person(before: str, following: str) -> bool:
    last = before.split()[-1:] or [""]
    labelled = last[0].lower().rstrip("s") in {"appendix", "section", "table", "figure", "vitamin", "group", "type"}
    named = bool(NAME_BEFORE.search(before)) or last[0].istitle() or not last[0]
    return named and not labelled and following[:2].istitle() and not following.endswith("ly,")
