"""Where a clause may end early: before a tail that adds to it without limiting it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from slidesite.selection.talk.asides import NEGATION
from slidesite.selection.talk.frames import OWN_WORK
from slidesite.text.story import FINDING
from slidesite.text.syntax import Phrase

LIMITS = re.compile(
    r"\b(?:but|unless|except|only|provided|assuming|although|though|albeit|respectively|if|at the (?:cost|expense))\b"
)
COMMA_TAIL = re.compile(
    r"(?:which|where|who|whose|whereas|while|as|since|because|so|thus|hence|thereby|therefore|such as|e\.g|i\.e|"
    r"including|namely|especially|particularly|for (?:example|instance)|that is|in order to|due to|rather than|"
    r"(?:\w+|one|many|most) of which|(?:in|for|from|with|by) which|with|based on|similar to|called|known as)\b"
)
COUNTED = re.compile(r"\b(two|three|four)\b")
_COMPARES = re.compile(r"\b(?:than|compared?|versus|relative to|when|as long as|as opposed|vs)\b")
_FOCUSES = re.compile(r"\b(?:only|mainly|mostly|partly|solely|best|first)\b")
_REASON = re.compile(r"(?:because|in order to|so that|so as to|due to|such as|as well as|instead of|since (?!\d))")
_MEANS = re.compile(r"(?:(?:by|while|before|after) \w+ing|using|via|based on|according to|inspired by) ")
# Words whose "to" or "for" completes them, where after others it gives a purpose.
_WANT_MORE = re.compile(
    r"\b(?:allow|enabl|forc|requir|ask|encourag|caus|lead|led|help|want|expect|permit|mak|tak|need|abilit|able|way|"
    r"attempt|effort|potential|opportunit|capabilit|likel|difficult|hard|eas|possib|important|necessar|enough|too|"
    r"train|learn|us(?:e|ing)|aim|goal|time|tendenc|order|approach|method|tr[yi]|It\b)"
)
_HALVES = (
    ("not only", "but"),
    ("between", "and"),
    ("either", "or"),
    ("neither", "nor"),
    ("both", "and"),
    ("more", "than"),
)


def endings(clause: Phrase, longest: int) -> Iterator[tuple[int, float]]:
    """Each place to stop, with the risk in stopping there."""
    verb = clause.main_verb
    if verb is None:
        return
    for at in range(verb + 2, min(len(clause) - 1, longest)):
        tag = clause.tags[at]
        if tag in ",;:CUPWHRJTE" and clause.tags[at - 1] in "NS#(JREG":
            head, tail = clause[:at], clause[at:]
            loss = _at_stop(head, tail, verb) if tag in ",;:" else _within(head, tail, verb)
            if loss is not None and head.is_clause and not LIMITS.search(tail.text) and not is_open(head, tail):
                yield at, loss


def is_open(head: Phrase, tail: Phrase) -> bool:
    """Whether a word of the head still waits for its other half."""
    text, rest = head.text.lower(), f" {tail.text}"
    return any(
        f" {first} " in text
        and f" {second} " not in text.rpartition(first)[2]
        and (first == "either" or f" {second} " in rest)
        for first, second in _HALVES
    )


def _at_stop(head: Phrase, tail: Phrase, verb: int) -> float | None:
    stop, rest, after_verb = tail.tags[0], tail[1:], head.tags[verb:]
    words = " ".join(rest.tokens[:4])
    if re.search(r"(?:H,?[PUTG]|[CH]U)[^,]*$", after_verb) or ":" in after_verb:
        return None  # the comma ends the lead-in of an inner clause, or is within a list
    if stop == ";":
        return None if words.startswith("however") else 0.05
    if stop == ":":
        return None if COUNTED.search(head.text) or len(head) < 8 else 0.4
    if _COMPARES.search(" ".join(rest.tokens[:2])) or re.match("as (?:long|an?)\\b", words):
        return None
    if COUNTED.search(head.text) and "," in after_verb:
        return None
    if COMMA_TAIL.match(words):
        resumes = re.search(r",R*[VA]", rest.tags) and re.search("[UWH]", after_verb)
        return None if resumes else 0.3 if words.startswith(("with", "where", "namely", "i.e", "based")) else 0.1
    if "," in after_verb:
        return None
    if re.match(r"R?G[DNSJ#HPOT]", rest.tags) and "G" not in head.tags[-4:]:
        return 0.15
    if rest.tokens[0] == "and" and (re.match(r"CR*,?[VA]", rest.tags) or rest[1:].is_clause):
        return 0.15
    return None


def _within(head: Phrase, tail: Phrase, verb: int) -> float | None:
    words, text = " ".join(tail.tokens[:4]), head.text
    loss = _tail_loss(head, tail, verb, words)
    # Under a negation, a comparison or an "only", the tail is part of what is denied, compared or singled out.
    if loss is None or NEGATION.search(text) or _FOCUSES.search(text) or _COMPARES.search(tail.text):
        return None
    return loss


def _tail_loss(head: Phrase, tail: Phrase, verb: int, words: str) -> float | None:
    after_verb = head.tags[verb:]
    if words.startswith("because") and not re.search("C.?$|R$", after_verb):
        return 0.25
    if head.tags[-1] not in "NS#(" or re.search("[UWH,:]", after_verb) or head.tokens[-1] in ("them", "one", "us"):
        return None
    if _REASON.match(words):
        resumes = re.search("[VA]", tail.tags) and words.startswith(("such as", "as well as"))
        return None if resumes or (words.startswith("such as") and len(after_verb) < 4) else 0.25
    if len(head) < 7:
        return None
    if tail.tokens[0] == "and" and re.match(r"CR*(?:[VA]|[OD][NS]*[VA])", tail.tags):
        return 0.25
    if tail.tags[0] in "HW" and re.match(r".R*[VA]", tail.tags):
        described = OWN_WORK.match(head.text) or re.search(r"\b(?:is|propose|present|introduce) .*\ban? ", head.text)
        return 0.4 if described and re.search(r"D[JNE#]{2,}[NS]\(?(?:P[DJN]*[NS]\(?)?$", after_verb) else None
    if FINDING.search(head.text):
        return None  # how it was found may be its scope
    if _MEANS.match(words) and (head.tokens[0] in ("We", "Our") or words.startswith("by")):
        return 0.45
    if re.match("E[PT]", tail.tags) and re.search(r"[JN]{2}[NS]\(?$", after_verb) and head.tokens[0] in ("We", "Our"):
        return 0.55
    is_purpose = words.startswith(("to ", "for ")) and re.match("TR?B|PG", tail.tags)
    return 0.5 if is_purpose and head.tokens[0] in ("We", "Our") and not _WANT_MORE.search(head.text) else None
