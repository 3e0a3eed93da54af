"""Just enough English syntax to shorten a sentence: a tag per token, so that patterns are regular expressions.

    D determiner   N noun   S plural   J adjective   # number   O subject pronoun   R adverb   P preposition   T "to"
    V finite verb   A finite auxiliary   B infinitive   G -ing form   E participle
    C "and", "or", "but"   H "that"   W "which", "where"   U "if", "because"   ( a whole bracket   , ; : themselves

TextBlob's own tagger gives each word its commonest tag, so it finds no verb in "the model scales well".
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from slidesite.text.lexicon import is_irregular_participle, word_class

_TOKEN = re.compile(r"\((?:[^()]|\([^()]*\))*\)(?=[\s,;:]|$)|[,;:](?=\s|$)|—|(?:[^\s,;:—]|[,;:](?=\S))+")
_BEFORE_STOP = re.compile(r" (?=[,;:](?: |$))")
_SURE_VERB_AHEAD = re.compile(r"[^UWH;:O]*?(?:A|[NnSs(,R][zb])")
_SUBJECT_WITH_RELATIVE = re.compile(r"[DJNS]+[HW][VA][^VA,]*[NS]")
_MODALS = frozenset("can could may might must shall should will would cannot do does did don't doesn't can't".split())
_OPENER = re.compile(r"[UW](?![TG]|R?[EJ](?![NSJ]))|H(?!P)")


@dataclass(frozen=True, slots=True)
class Phrase:
    """A run of tokens with their tags."""

    tokens: tuple[str, ...]
    tags: str

    def __getitem__(self, part: slice) -> Phrase:
        return Phrase(self.tokens[part], self.tags[part])

    def __add__(self, other: Phrase) -> Phrase:
        return Phrase(self.tokens + other.tokens, self.tags + other.tags)

    def __len__(self) -> int:
        return len(self.tags)

    @property
    def text(self) -> str:
        return _BEFORE_STOP.sub("", " ".join(self.tokens))

    @property
    def main_verb(self) -> int | None:
        """Where the first finite verb stands that no "which", "that" or "if" has claimed."""
        waiting, claimed = 0, False
        for at, tag in enumerate(self.tags):
            if tag in "UWH" and _OPENER.match(self.tags, at):
                waiting += 1
            elif tag in "VA":
                before = self.tags[:at].rstrip("R")[-1:]
                if claimed and before in "CVA":
                    continue
                if not waiting:
                    return at
                waiting, claimed = waiting - 1, True
        return None

    @property
    def is_clause(self) -> bool:
        """Whether it has a subject and a main verb, and every clause that it opens has its verb."""
        verb = self.main_verb
        if not verb or not self.tags[:verb].strip("RPTC,(J"):
            return False
        if (self.tags[0] == "U" or self.tokens[0] in ("As", "Just")) and "," not in self.tags[:verb]:
            return False
        rest = self.tags[verb:]
        last = max(rest.rfind("U"), rest.rfind("W"), rest.rfind("H"))
        return last < 0 or not _OPENER.match(rest, last) or "V" in rest[last:] or "A" in rest[last:]


def parse(text: str) -> Phrase:
    tokens = tuple(_TOKEN.findall(text))
    classes = "".join(map(word_class, tokens))
    tags: list[str] = []
    before, word_before, has_verb, outer = "^", "", False, False
    for at, tag in enumerate(classes):
        if tag.islower():
            if at and tokens[at][0].isupper():
                tag = "N"
            else:
                tag = _settle(tag, tokens[at], before, word_before, classes[at + 1 :], has_verb, tags)
        elif tag == "A" and (before == "T" or word_before in _MODALS):
            tag = "B"
        elif tag == "G" and before in "DJ":
            tag = "J" if classes[at + 1 : at + 2] in ("N", "n", "S", "s") else "N"
        tags.append(tag)
        if tag in "VA":
            has_verb = True
        elif tag in "UWH":
            has_verb, outer = False, has_verb
        elif tag in ";:" or (tag == "C" and before == ","):
            has_verb = outer = False
        elif tag == "," and has_verb and any(opener in tags for opener in "UW"):
            has_verb = outer
        if tag not in "R(":
            before, word_before = tag, tokens[at].lower()
    return Phrase(tokens, "".join(tags))


def _settle(tag: str, word: str, before: str, word_before: str, ahead: str, has_verb: bool, tags: list[str]) -> str:
    """Choose between a word's verb and its other reading."""
    other = {"b": "N", "n": "N", "j": "J", "z": "S", "s": "S", "e": "E"}[tag]
    after = ahead.lstrip("(")[:1] or "."
    if tag == "e":
        if before in "DJPT^" and after in "NnSsJj":
            return "J"
        if before in "AB" or is_irregular_participle(word):
            return "E"
    elif tag in "bnj" and (word_before in _MODALS or (before == "T" and (tag == "b" or after in "DJjNnSs#HWe"))):
        return "B"
    likely, takes_object = tag in "bz", after in "DHO#W"
    if before in "OW" or (word_before == "both" and likely) or (word_before == "this" and tag in "zs"):
        return "V"
    if before == "H":
        return "V" if likely or takes_object or not _SURE_VERB_AHEAD.match(ahead) else other
    if before in "C," and (likely or takes_object or tag == "e"):
        verbs = [earlier for earlier in tags if earlier in "VBEA"]
        if verbs and (takes_object or likely):
            return "B" if verbs[-1] == "B" and tag in "bnj" else "E" if verbs[-1] == "E" and tag == "e" else "V"
        return "V" if before == "," and not verbs and tags.count(",") > 1 and (likely or takes_object) else other
    if before == "J" and tag == "e" and takes_object and not has_verb:
        return "V"
    if before not in "NS#GE" or (
        after in ",.A" and not likely and not (tag == "e" and tags[0] == "U" and not has_verb)
    ):
        return other
    if has_verb:
        ends_relative = likely and _SUBJECT_WITH_RELATIVE.fullmatch("".join(tags))
        return "V" if (tag == "z" and takes_object) or ends_relative else other
    if tag in "bnj" and "S" not in tags and "C" not in tags and word_before != "data":
        return other  # no plural subject for it
    if (likely and after != "A") or (takes_object and after != "W"):
        return "V"
    if "U" in tags:  # the verb of "although X showed" cannot lie beyond the comma
        ahead = ahead.partition(",")[0]
    return other if _SURE_VERB_AHEAD.match(ahead) or (tag != "e" and after in "esC") else "V"
