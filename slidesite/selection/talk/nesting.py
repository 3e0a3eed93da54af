"""Sentences that read well as a point with lines beneath it: lists, and long sentences broken at a joint."""

from __future__ import annotations

import re
from collections.abc import Iterator

from slidesite.selection.talk.asides import NEGATION
from slidesite.selection.talk.frames import OWN_WORK, capitalised, strip_frames
from slidesite.selection.talk.tails import COMMA_TAIL, COUNTED, LIMITS, endings, is_open
from slidesite.text.syntax import Phrase, parse

MOST_ITEMS, MOST_ITEM_WORDS = 4, 15
FEWEST_TOKENS, MOST_TOKENS = 6, 19  # of the upper line
WORTH_BREAKING = 15  # tokens

ENUMERATOR = re.compile(r"(?:[,;:] (?:and |or )?| and | )\(?(?:[1-9]|[a-e]|i{1,3}|iv|v)\) ")
_NOUN_PHRASE = re.compile(r"[DJNS#GER(P]*[NS(G]")
_EXAMPLES = re.compile(r"(?:(?:, )?such as|, (?:e\.g\.|for example|for instance),?) ")
_CONSEQUENCE = re.compile(r"(?:\w+ly )?(?:allows|enables|leads|makes|results|reduces|improves|causes|avoids|saves)\b")
_KEPT_JOINT = re.compile(
    r"(?:, (?=but |while |whereas |including |compared (?:to|with) |without |even |especially |based on |with )|"
    r"(?:, )?(?=because |by \w+ing |without \w+ing |in order to |while \w+ing |using |so that |due to ))"
)
_DROPPED_JOINT = re.compile(r"(?:, (?:thus|thereby|and thus|and hence)|[:;]|,) ")


def broken(clause: Phrase) -> Iterator[tuple[Phrase, str]]:
    """The upper and the lower line. Nothing that limits the upper line is lost, so more joints serve than for a cut."""
    verb = clause.main_verb
    if verb is None or len(clause) < WORTH_BREAKING:
        return
    ends = [*(end for end, loss in endings(clause, len(clause)) if loss <= 0.15), len(clause)]
    for at in range(max(verb + 2, FEWEST_TOKENS), min(len(clause) - 3, MOST_TOKENS)):
        if clause.tags[at] in ",;:UPHWJD" and clause.tags[at - 1] in "NS#(JRE":
            head, tail = clause[:at], clause[at : next(end for end in ends if end > at)]
            line = _lower_line(head, tail, verb) if len(tail) > 3 else ""
            if line and line.count(" ") < MOST_ITEM_WORDS and head.is_clause and not is_open(head, tail):
                yield head, line


def _lower_line(head: Phrase, tail: Phrase, verb: int) -> str:
    text, inner = tail.text, head.tags[verb:]
    if re.search("[UWH:]", inner) or NEGATION.search(head.text) or re.search(r",R*[VA]", tail.tags[1:]):
        return ""
    if joint := _EXAMPLES.match(text):
        is_list = re.fullmatch(r"[^VABT;]*", tail.tags) and not re.search(",[PD]", tail.tags[3:])
        return f"e.g. {text[joint.end() :]}" if is_list else ""
    if joint := _KEPT_JOINT.match(text):
        # "Y is formed by doing Z" is no statement without its tail.
        if text.startswith("using") and re.search("C[VA]", tail.tags):
            return ""
        return capitalised(text[joint.end() :]) if tail.tags[0] == "," or head.tags[-1] in "NS#(" else ""
    if re.match(",?[WH]R*[VA]", tail.tags) and tail.tokens[tail.tags[0] == ","] in ("which", "that"):
        # Beneath the point, a verb takes the whole point as its subject, where "which" often means the last noun.
        rest = tail[1 + (tail.tags[0] == ",") :].text
        is_its_thing = OWN_WORK.match(head.text) and "P" not in inner
        return _predicate(rest) if is_its_thing or (tail.tags[0] == "," and _CONSEQUENCE.match(rest)) else ""
    joint = _DROPPED_JOINT.match(text)
    if joint and "," not in inner and re.match(r",C?R?G[DNSJ#HO]|[:;]", tail.tags):
        return strip_frames(text[joint.end() :])
    return ""


def _predicate(text: str) -> str:
    """A verb with what follows it, cut as a clause would be if it is too long for a line."""
    clause = parse(f"We {text}")
    ends = [len(clause), *sorted((end for end, _ in endings(clause, MOST_ITEM_WORDS + 1)), reverse=True)]
    return next((capitalised(clause[1:end].text) for end in ends if 4 < end <= MOST_ITEM_WORDS + 1), "")


def listed(text: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """A sentence such as "X has two parts: (1) a, and (2) b", as its lead and its items."""
    lead, colon, rest = text.partition(": ")
    count = COUNTED.search(lead) if colon else None
    is_numbered = colon and ENUMERATOR.match(f": {rest}")
    if is_numbered:
        items = ENUMERATOR.split(f": {rest}")[1:]
    elif count:
        items = re.split(r"[,;] (?:and |or )?" if re.search("[,;]", rest) else " and ", rest)
    else:
        return
    expected = {"two": 2, "three": 3, "four": 4}[count[1]] if count else len(items)
    if 2 <= len(items) == expected <= MOST_ITEMS and parse(lead).is_clause:
        short = tuple(_item(item) for item in items)
        if all(short) and (is_numbered or all(_NOUN_PHRASE.fullmatch(parse(item).tags) for item in short)):
            yield lead + ":", short


def _item(text: str) -> str:
    head, _, tail = text.strip(" ,;").partition(", ")
    if tail and (not COMMA_TAIL.match(tail) or LIMITS.search(tail) or NEGATION.search(tail)):
        head = text.strip(" ,;")
    return capitalised(head) if head.count(" ") < MOST_ITEM_WORDS else ""
