"""The ways to shorten a sentence by deleting words, such that what stays is grammatical and still true.

Only what is known to be safe goes: a lead-in that sets no condition, a frame in which the authors assert the rest,
and a tail that adds to a complete clause without limiting it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from slidesite.selection.talk.asides import NEGATION
from slidesite.text.syntax import Phrase, parse

MOST_WORDS = 20
FEWEST_WORDS = 4
MOST_ITEMS, MOST_ITEM_WORDS = 4, 12

_FLOAT = r"(?:Fig\w*|Tab\w*)\.? ?[\w.()]+(?: and [\w.()]+)?"
_WORK = r"(?:this|the present|the current|our) (?:paper|work|study|article|report|research|investigation|section)"
_CONNECTIVE = (
    r"however|moreover|furthermore|thus|hence|therefore|additionally|in addition|besides|finally|lastly|first(?:ly)?|"
    r"second(?:ly)?|third(?:ly)?|fourth|next|then|(?:more )?specifically|in particular|particularly|overall|indeed|"
    r"in fact|notably|(?:more |most )?(?:interestingly|importantly)|surprisingly|unfortunately|fortunately|also|"
    r"consequently|as a (?:result|consequence)|accordingly|in (?:summary|conclusion|short|sum|other words|brief)|"
    r"to (?:summarize|summarise|conclude|sum up|this end|that end)|nevertheless|nonetheless|yet|but|and|so|still|"
    r"(?:in|by) contrast|on the (?:one|other) hand|conversely|similarly|likewise|meanwhile|further|clearly|"
    r"as expected|not surprisingly|crucially|remarkably|taken together|collectively|briefly|that is|as such|here|"
    r"of course|obviously|for (?:this|these|that) (?:reason|purpose)s?|at the same time|intuitively|subsequently|"
    r"afterwards|last|essentially|basically|concretely|formally|in turn|instead|for (?:example|instance)"
)
_BARE_CONNECTIVE = r"however|moreover|furthermore|thus|hence|therefore|also|but|yet|and|then|finally|here(?= we)"
_LEAD_IN = re.compile(
    rf"(?:(?:{_CONNECTIVE}),|{_BARE_CONNECTIVE}|in {_WORK},?|(?:as (?:\w+ ){{1,4}}(?:in|from|by)|in|from|according to) "
    rf"(?:the )?{_FLOAT},?|as (?:\w+ ){{1,3}}(?:above|earlier|before|previously),|"
    r"(?:background|objectives?|aims?|methods?|results?|conclusions?|purpose|(?:main )?findings?|materials and methods):)"
    r"\s",
    re.IGNORECASE,
)
_ADVERBS = r"(?:(?:also|further|first|then|thus|now|can|could|may|have|has|here|will|\w+ly) )*"
_EVIDENCE = (
    r"(?:(?:our|the|these|this|the present) )?(?:\w+ )?(?:results?|experiments?|evaluations?|analys[ie]s|findings?|"
    r"data|figure|table|measurements|simulations|observations|comparison)(?: of (?:this|our|the present) study)?|"
    rf"{_WORK}|{_FLOAT}"
)
_FRAME = re.compile(
    rf"(?:(?:we|I|one) {_ADVERBS}(?:f[io]u?nd|show(?:ed|n)?|observed?|see|noted?|noticed?|demonstrated?|concluded?|"
    r"proved?|confirm(?:ed)?|discover(?:ed)?)(?: \w+ly)?|"
    rf"(?:{_EVIDENCE}) {_ADVERBS}(?:show|demonstrate|reveal|confirm|illustrate|prove)(?:s|d|ed|n)?|"
    r"(?:please )?(?:note|notice|observe|recall)|it (?:is|was|can be|should be) (?:also )?(?:seen|observed|noted|"
    r"found|concluded|clear|evident|worth (?:noting|mentioning)|(?:important|interesting|easy) to (?:note|see))|"
    r"it turn(?:s|ed) out)(?: that,?) ",
    re.IGNORECASE,
)
_OWN_WORK = re.compile(rf"(?:[Ww]e|I|(?i:{_WORK})) {_ADVERBS}(?:propose|present|introduce|develop)(?:s|d|ed)? (?=an? )")
_REASON_FIRST = re.compile(
    r"(?:To|In order to|Although|Though|While|Whereas|Despite|Since|Because|Due to|Unlike|Inspired by|Motivated by|"
    r"Following|Similar to|In contrast to|In addition to|Instead of|Rather than|Besides|Apart from|Thanks to|Like|"
    r"With the (?:rise|advent|growth|\w+ development|increasing))\b"
)
_FILLERS = frozenset("also then thus therefore hence however moreover furthermore additionally indeed actually".split())
_ASIDE_WORDS = re.compile(
    r"however|therefore|thus|in turn|in contrast|on the other hand|in particular|in fact|for (?:example|instance)"
)
_MIDDLE = re.compile(r"(?:which|who|such as|e\.g\.|i\.e\.|including|an?|(?:also )?known as|called)\b")
_LIMITS = re.compile(
    r"\b(?:but|unless|except|only|provided|assuming|although|though|albeit|respectively|if|at the (?:cost|expense))\b"
)
_COMPARES = re.compile(r"\b(?:than|compared?|versus|relative to|when|as long as|vs)\b")
_COMMA_TAIL = re.compile(
    r"(?:which|where|who|whose|whereas|while|as|since|because|so|thus|hence|thereby|therefore|such as|e\.g|i\.e|"
    r"including|namely|especially|particularly|for (?:example|instance)|that is|in order to|due to|rather than|"
    r"(?:\w+|one|many|most) of which|(?:in|for|from|with|by) which|with(?= .*\d))\b"
)
_REASON_TAIL = re.compile(r"(?:because|in order to|so that|so as to|due to|such as|as well as|instead of|since (?!\d))")
_ENUMERATOR = re.compile(r"(?:[,;:] (?:and |or )?| and | )\(?(?:[1-9]|[a-e]|i{1,3}|iv|v)\) ")
_PLAIN_LIST = re.compile(r"[,;] (?:and |or )?")
_COUNTED = re.compile(r"\b(two|three|four)\b")
_NOUN_PHRASE = re.compile(r"[DJNS#GER(P]*[NS(G]")


@dataclass(frozen=True, slots=True)
class Span:
    """A bullet, with those beneath it. `loss` is the risk that it reads worse or says less than its sentence."""

    text: str
    loss: float = 0.0
    items: tuple[str, ...] = ()
    is_clause: bool = True


def spans(text: str) -> list[Span]:
    """Of a sentence without its asides."""
    text = _without_lead_ins(text)
    found = {span.text: span for span in _listed(text)}
    if _ENUMERATOR.search(text):
        return list(found.values())
    for clause, loss in _clauses(_without_fillers(parse(text))):
        for head, more in _heads(clause):
            if FEWEST_WORDS <= len(head) <= MOST_WORDS + 6:
                for span in _wordings(head, loss + more):
                    if FEWEST_WORDS <= span.text.count(" ") + 1 <= MOST_WORDS:
                        found.setdefault(span.text, span)
    return list(found.values())


def capitalised(text: str) -> str:
    """Only a plain word takes a capital: "mRNA", "k-means" and "p" are names."""
    return text[0].upper() + text[1:] if re.match(r"(?:[a-z]{2,}(?:-[a-z-]+|['’]s)?|a)(?:[ ,:]|$)", text) else text


def _without_lead_ins(text: str) -> str:
    while lead := _LEAD_IN.match(text) or _FRAME.match(text):
        text = text[lead.end() :]
        if lead.re is _FRAME and (second := re.search(r",? (?:and|but) that ", text)):
            return _without_lead_ins(text[: second.start()]) if "but" not in second[0] else ""
    return capitalised(text) if text else text


def _without_fillers(phrase: Phrase) -> Phrase:
    tokens, tags = phrase.tokens, phrase.tags
    for at in range(len(tags) - 2, 0, -1):
        if tokens[at] in _FILLERS and tags[at - 1] in "OANS(" and tags[at + 1] != "," and "If" not in tokens:
            phrase = phrase[:at] + phrase[at + 1 :]
    commas = [at for at, tag in enumerate(phrase.tags) if tag == ","]
    for start, end in zip(commas, commas[1:], strict=False):
        between = " ".join(phrase.tokens[start + 1 : end])
        if phrase.tags[end + 1 : end + 2] in ("V", "A") and _ASIDE_WORDS.fullmatch(between):
            return phrase[:start] + phrase[end + 1 :]
    return phrase


def _clauses(phrase: Phrase) -> Iterator[tuple[Phrase, float]]:
    """The sentence, and what is left without a leading reason or a remark between its subject and its verb."""
    if not phrase.is_clause:
        if phrase.tokens and phrase.tokens[-1].endswith("?"):
            yield phrase, 0.0
        return
    yield phrase, 0.0
    verb = phrase.main_verb or 0
    commas = [at for at, tag in enumerate(phrase.tags[:verb]) if tag == ","]
    if commas and _REASON_FIRST.match(" ".join(phrase.tokens[:4])):
        rest = phrase[commas[-1] + 1 :]
        opens_list = len(commas) > 1 and rest.tags[0] != "O"
        lead = phrase[: commas[-1]].text
        if not opens_list and not re.search(r"\b(?:if|when|only)\b", lead) and not NEGATION.search(lead[-20:]):
            yield from ((c, loss + 0.1) for c, loss in _clauses(parse(_without_lead_ins(rest.text))))
    elif len(commas) >= 2 and commas[-1] == verb - 1 and phrase.tags[0] in "DNSJ":
        remark = phrase[commas[0] + 1 : commas[-1]].text
        if _MIDDLE.match(remark) and not NEGATION.search(remark) and not _LIMITS.search(remark):
            yield phrase[: commas[0]] + phrase[verb:], 0.1


def _heads(clause: Phrase) -> Iterator[tuple[Phrase, float]]:
    """The clause, and each beginning of it that can stand for the whole."""
    yield clause, 0.0
    verb = clause.main_verb
    if verb is None:
        return
    for at in range(verb + 2, min(len(clause) - 1, MOST_WORDS + 7)):
        tag = clause.tags[at]
        if tag in ",;:CUPWHRJ" and clause.tags[at - 1] in "NS#(JREG":
            head, tail = clause[:at], clause[at:]
            loss = _after_stop(head, tail, verb) if tag in ",;:" else _within_clause(head, tail, verb)
            if loss is not None and head.is_clause and not _LIMITS.search(tail.text) and not _is_open(head):
                yield head, loss


def _is_open(head: Phrase) -> bool:
    """Whether a word of it still waits for its other half."""
    text = head.text.lower()
    pairs = (("not only", "but"), ("between", "and"), ("either", "or"), ("neither", "nor"), ("both", "and"))
    return any(f" {first} " in text and f" {second} " not in text.rpartition(first)[2] for first, second in pairs)


def _after_stop(head: Phrase, tail: Phrase, verb: int) -> float | None:
    stop, rest = tail.tags[0], tail[1:]
    words = " ".join(rest.tokens[:4])
    if re.search(r"[UWH]", head.tags[verb:]) and re.search(r"(?:H,?[PUTG]|[CH]U)[^,]*$", head.tags):
        return None  # the comma ends the lead-in of an inner clause
    if stop == ";":
        return None if ":" in head.tags or words.startswith("however") else 0.05
    if stop == ":":
        return None if _COUNTED.search(head.text) or len(head) < 8 else 0.4
    if _COMPARES.match(words) or words.startswith(("as compared", "as opposed", "as long")):
        return None
    if _COMMA_TAIL.match(words):
        resumes = re.search(r",R*[VA]", rest.tags) and re.search("[UWH]", head.tags[verb:])
        return None if resumes else 0.3 if words.startswith(("with", "where", "namely", "i.e")) else 0.1
    in_list = "," in head.tags[verb:]
    if re.match(r"R?G[DNSJ#HPOT]", rest.tags) and not in_list and "G" not in head.tags[-4:]:
        return 0.15
    if rest.tokens[0] == "and" and not in_list and (re.match(r"CR*,?[VA]", rest.tags) or rest[1:].is_clause):
        return 0.15
    return None


def _within_clause(head: Phrase, tail: Phrase, verb: int) -> float | None:
    words, text = " ".join(tail.tokens[:4]), head.text
    # Under a negation or a comparison, the tail is part of what is denied or compared.
    if NEGATION.search(text) or _COMPARES.search(tail.text) or re.search(r"\b(?:only|mainly|mostly|partly)\b", text):
        return None
    if head.tags[-1] not in "NS#(" and not words.startswith(("because", "since")):
        return None
    simple = not re.search("[UWH,]", head.tags[verb:])
    if _REASON_TAIL.match(words):
        resumes = re.search("[VA]", tail.tags) and words.startswith(("such as", "as well as"))
        return None if resumes or (not simple and not words.startswith("because")) else 0.25
    if len(head) < 7 or not simple:
        return None
    if tail.tokens[0] == "and" and re.match(r"CR*(?:[VA]|O[VA])", tail.tags):
        return 0.25 if re.search("[NS]", head.tags[verb:]) else None
    if re.match(r"(?:by \w+ing|using|via) ", words):
        return 0.45
    if _OWN_WORK.match(text) and tail.tokens[0] in ("that", "which") and len(head) - verb > 5:
        return 0.35
    return None


def _wordings(head: Phrase, loss: float) -> Iterator[Span]:
    text = capitalised(head.text)
    yield Span(text, loss)
    if own := _OWN_WORK.match(text):
        thing = head[text.count(" ", 0, own.end()) :]
        if thing.main_verb is None and len(thing) >= 6:
            yield Span(capitalised(thing.text), loss + 0.05, is_clause=False)


def _listed(text: str) -> Iterator[Span]:
    """ "It has two parts: (1) a, and (2) b" as a point with its items beneath."""
    lead, colon, rest = text.partition(": ")
    count = _COUNTED.search(lead) if colon else None
    if _ENUMERATOR.match(f": {rest}") and colon:
        items = _ENUMERATOR.split(f": {rest}")[1:]
    elif count:
        items = _PLAIN_LIST.split(rest) if re.search("[,;]", rest) else rest.split(" and ")
    else:
        return
    expected = {"two": 2, "three": 3, "four": 4}[count[1]] if count else len(items)
    if not 2 <= len(items) == expected <= MOST_ITEMS or not parse(lead).is_clause or lead.count(" ") >= MOST_WORDS - 4:
        return
    short = [_item(item) for item in items]
    if all(short) and (_ENUMERATOR.search(text) or all(_NOUN_PHRASE.fullmatch(parse(item).tags) for item in short)):
        yield Span(lead + ":", 0.0, tuple(short))


def _item(text: str) -> str:
    head, _, tail = text.strip(" ,;").partition(", ")
    if tail and (not _COMMA_TAIL.match(tail) or _LIMITS.search(tail) or NEGATION.search(tail)):
        head = text.strip(" ,;")
    return capitalised(head) if head and head.count(" ") < MOST_ITEM_WORDS else ""
