"""The ways to make a bullet of a sentence by deleting words, such that what stays is grammatical and still true."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from slidesite.selection.talk.asides import NEGATION
from slidesite.selection.talk.frames import OWN_WORK, capitalised, strip_frames
from slidesite.selection.talk.nesting import ENUMERATOR, broken, halved, headed, listed
from slidesite.selection.talk.tails import LIMITS, endings
from slidesite.text.story import FINDING
from slidesite.text.syntax import Phrase, parse

FEWEST_WORDS, MOST_WORDS = 4, 25
MOST_TOKENS = MOST_WORDS + 5  # punctuation is a token
SAFE_LOSS = 0.15  # of a cut that may also end a line beneath a point

_REASON_FIRST = re.compile(
    r"(?:To|In order to|Although|Though|Despite|Since|Because|Due to|Unlike|Inspired by|Motivated by|"
    r"Following|Similar(?:ly)? to|In contrast to|In addition to|As well as|Contrary to|Instead of|Rather than|Besides|"
    r"Apart from|Thanks to|"
    r"Like|Different from|As opposed to|With the (?:rise|advent|growth|\w+ development|increasing))\b"
)
_MEANS_FIRST = re.compile(r"(?:Based on|By \w+ing|After|Given|With|Through|As an?|For \w+ing|[A-Z]\w+ing)\b")
_FILLERS = frozenset("also then thus therefore hence however moreover furthermore additionally indeed actually".split())
_INTERRUPTS = re.compile(
    r", (?:however|therefore|thus|in (?:turn|contrast|fact)|on the other hand|for (?:example|instance)),"
)
_REMARK = re.compile(r"(?:which|who|such as|e\.g\.|i\.e\.|including|an?|(?:also )?known as|called|namely)\b")


@dataclass(frozen=True, slots=True)
class Span:
    """A bullet, with those beneath it. `loss` is the risk that it reads worse or says less than its sentence."""

    text: str
    loss: float = 0.0
    items: tuple[str, ...] = ()
    is_clause: bool = True


def spans(text: str, *, at_any_length: bool = False) -> list[Span]:
    """Of a sentence without its asides. `at_any_length` adds a way to keep all of a long one."""
    text = strip_frames(text)
    found = [Span(lead, 0.0, items) for lead, items in listed(text)]
    if not ENUMERATOR.search(text):
        for clause, loss in _clauses(_without_fillers(text)):
            cuts = list(endings(clause, len(clause)))
            for end, more in ((len(clause), 0.0), *(cut for cut in cuts if cut[0] < MOST_TOKENS)):
                if end <= MOST_TOKENS:
                    found += _wordings(clause[:end], loss + more)
            safe = [end for end, more in cuts if more <= SAFE_LOSS]
            if at_any_length:
                found += (Span(upper, loss + 0.55, (lower,)) for upper, lower in halved(clause, safe))
            found += (Span(lead, loss + 0.4, (line,)) for lead, line in headed(clause))
            found += (Span(capitalised(head.text), loss + 0.25, (line,)) for head, line in broken(clause, safe))
    whole = (span for span in reversed(found) if span.items or not span.text.endswith(":"))
    fitting = (span for span in whole if FEWEST_WORDS - 2 * bool(span.items) <= span.text.count(" ") + 1 <= MOST_WORDS)
    return list({(span.text, span.items): span for span in fitting}.values())


def _without_fillers(text: str) -> Phrase:
    phrase = parse(_INTERRUPTS.sub("", text))
    tokens, tags = phrase.tokens, phrase.tags
    for at in range(len(tags) - 2, 0, -1):
        if tokens[at] in _FILLERS and tags[at - 1] in "OANS(" and tags[at + 1] != "," and tokens[0] != "If":
            phrase = phrase[:at] + phrase[at + 1 :]
    return phrase


def _clauses(phrase: Phrase) -> Iterator[tuple[Phrase, float]]:
    """The sentence; and what is left without a lead-in, a remark after its subject, or the first of two clauses."""
    if not phrase.is_clause:
        if phrase.tokens and phrase.tokens[-1].endswith("?"):
            yield phrase, 0.0
        return
    yield phrase, 0.0
    verb = phrase.main_verb or 0
    commas = [at for at, tag in enumerate(phrase.tags[:verb]) if tag == ","]
    if commas and _is_optional(phrase[: commas[-1]], phrase[commas[-1] + 1 :]):
        yield from _rest(phrase, commas[-1] + 1, 0.1)
    elif len(commas) > 1 and commas[-1] == verb - 1 and phrase.tags[0] in "DNSJ":
        remark = phrase[commas[0] + 1 : commas[-1]].text
        if _REMARK.match(remark) and not NEGATION.search(remark) and not LIMITS.search(remark):
            yield phrase[: commas[0]] + phrase[verb:], 0.1
    elif not commas and phrase.tags[0] in "DNSJO":
        for start, end in pairwise(match.end() for match in re.finditer("^|[,;:]|$", phrase.tags)):
            if start > verb and not re.search("[UHW:]", phrase.tags[: start - 1]) and end - start > FEWEST_WORDS:
                joined = phrase.tokens[start] in ("and", "but") and phrase.tags[start + 1] in "DO"
                if (joined or phrase.tags[start - 1] == ";") and phrase[start + joined : end].is_clause:
                    yield from _rest(phrase, start + joined, 0.35)


def _is_optional(lead: Phrase, rest: Phrase) -> bool:
    """A reason or a concession can go; a condition or a setting cannot."""
    text = lead.text
    if re.match("Although|Though", text) and re.search(r"\d", rest.text):
        return False  # it may say what the number is of
    if ("," in lead.tags and rest.tags[0] != "O") or re.search(r"\b(?:if|when|only)\b", text):
        return False
    return bool(
        _REASON_FIRST.match(text)
        or (_MEANS_FIRST.match(text) and rest.tags[0] == "O" and not FINDING.search(rest.text))
    )


def _rest(phrase: Phrase, start: int, loss: float) -> Iterator[tuple[Phrase, float]]:
    if not NEGATION.search(phrase[max(start - 4, 0) : start].text):
        rest = phrase[start:].text
        clause = phrase[start:] if (bare := strip_frames(rest))[1:] == rest[1:] else parse(bare)
        yield from ((shorter, loss + more) for shorter, more in _clauses(clause))


def _wordings(head: Phrase, loss: float) -> Iterator[Span]:
    text = capitalised(head.text)
    yield Span(text, loss)
    if own := OWN_WORK.match(text):
        thing = head[text.count(" ", 0, own.end()) :]
        if thing.main_verb is None and len(thing) > 6 and not re.search(",C|C[VB]", thing.tags):
            yield Span(capitalised(thing.text), loss + 0.3, is_clause=False)
