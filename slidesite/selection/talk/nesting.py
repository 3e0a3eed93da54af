"""Sentences that read well as a point with lines beneath it: lists, and long sentences broken at a joint."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from slidesite.selection.talk.asides import ITEM_MARK, NEGATION
from slidesite.selection.talk.frames import OWN_WORK, capitalised, strip_frames
from slidesite.selection.talk.tails import COMMA_TAIL, COUNTED, LIMITS, endings, is_open
from slidesite.text.syntax import Phrase, parse

MOST_ITEMS, MOST_ITEM_WORDS = 4, 17
FEWEST_TOKENS, MOST_TOKENS = 6, 19  # of the upper line
LONGEST_HALF = 20  # tokens
FEWEST_LEAD_TOKENS = 5
WORTH_BREAKING, WORTH_HEADING = 17, 22  # tokens

ENUMERATOR = re.compile(rf"(?:[,;:] (?:and |or )?| and | )\(?{ITEM_MARK}\) ")
_NOUN_PHRASE = re.compile(r"[DJNS#GER(P]*[NS(G]")
_EXAMPLES = re.compile(r"(?:(?:, )?such as|, (?:e\.g\.|for example|for instance),?) ")
_CONSEQUENCE = re.compile(r"(?:\w+ly )?(?:allows|enables|leads|makes|results|reduces|improves|causes|avoids|saves)\b")
_KEPT_JOINT = re.compile(
    r"(?:, (?=but |while |whereas |including |compared (?:to|with) |without |even |especially |based on )|"
    r"(?:, )?(?=because |by \w+ing |without \w+ing |in order to |while \w+ing |using |so that |due to ))"
)
_SETTING = re.compile(r"(?:To|In order to|For|If|When|In|On|With|Given|Compared|Unlike)\b")
_NAMES_A_POINT = re.compile(
    r"(?:The|Our|An?|One)(?: [\w-]+){0,2} (?:goal|aim|objective|idea|task|approach|challenge|problem|advantage|"
    r"intuition|"
    r"insight|purpose|contribution|solution|difference|limitation|drawback|hypothesis)\b.* (?:is|was) (?:to|that)|"
    r".*\b(?:[Rr]esults|[Ee]xperiments|[Ee]valuations?)\b.* (?:show|demonstrate|reveal|confirm)(?:s|ed|d)? that"
)
_DROPPED_JOINT = re.compile(r"(?:, (?:thus|thereby|and thus|and hence|where(?= (?:the|each|we|an?) ))|[:;]|,) ")


def headed(clause: Phrase) -> Iterator[tuple[str, str]]:
    """A setting, a purpose or a name for what follows, with the rest beneath it: "The goal:", then "Find ..."."""
    verb = clause.main_verb
    if verb is None or len(clause) < WORTH_HEADING or NEGATION.search(clause[:verb].text):
        return
    comma = clause.tags.rfind(",", 0, verb)
    if comma >= FEWEST_LEAD_TOKENS and clause.tags.count(",", 0, verb) == 1 and _SETTING.match(clause.text):
        lead, line = clause[:comma], _shortened(clause[comma + 1 :], 0)
    elif comma < 0 and _NAMES_A_POINT.fullmatch(clause[: verb + 2].text):
        rest = clause[verb + 2 :]
        lead, line = clause[:verb], _predicate(rest.text) if clause.tags[verb + 1] == "T" else _shortened(rest, 0)
    else:
        return
    if line:
        yield f"{capitalised(lead.text)}:", line


def broken(clause: Phrase, cuts: Sequence[int]) -> Iterator[tuple[Phrase, str]]:
    """The upper and the lower line. Nothing that limits the upper line is lost, so more joints serve than for a cut."""
    verb = clause.main_verb
    if verb is None or len(clause) < WORTH_BREAKING:
        return
    ends = [*cuts, len(clause)]
    for at in range(max(verb + 2, FEWEST_TOKENS), min(len(clause) - 3, MOST_TOKENS)):
        if clause.tags[at] in ",;:UPHWJDC" and clause.tags[at - 1] in "NS#(JRE":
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
        return text[joint.end() :] if tail.tags[0] == "," or head.tags[-1] in "NS#(" else ""
    if re.match(",?[WH]R*[VA]", tail.tags) and tail.tokens[tail.tags[0] == ","] in ("which", "that"):
        # Beneath the point, a verb takes the whole point as its subject, where "which" often means the last noun.
        rest = tail[1 + (tail.tags[0] == ",") :].text
        is_its_thing = OWN_WORK.match(head.text) and "P" not in inner
        if is_its_thing or (tail.tags[0] == "," and _CONSEQUENCE.match(rest)):
            return _predicate(rest)
        is_whole = (
            head.tags[-1] in "NS(" and len(inner) > 3 and not re.search("[VA].*[VA]", tail.tags.partition("C")[0])
        )
        return text.lstrip(", ") if is_whole else ""
    if (
        re.match(",?CR*[VA]", tail.tags)
        and text.lstrip(", ").startswith("and")
        and not re.search(",|TB", inner)
        and len(inner) > 3
    ):
        return text.lstrip(", ") if head.tokens[0] != "We" else ""
    joint = _DROPPED_JOINT.match(text)
    if (
        joint
        and "," not in inner
        and re.match(r",C?R?G[DNSJ#HO]|[:;]|,W[DO]", tail.tags)
        and not text[joint.end() :].startswith("wh")
    ):
        rest = text[joint.end() :]
        return rest if tail.tags[0] == "," and tail.tags[1] != "W" else strip_frames(rest)
    return ""


def _predicate(text: str) -> str:
    return _shortened(parse(f"We {text}"), 1)


def _shortened(clause: Phrase, start: int) -> str:
    """As much of a clause as a line takes, from the given token on."""
    most = MOST_ITEM_WORDS + start
    ends = [len(clause), *sorted((end for end, _ in endings(clause, most)), reverse=True)] if clause.is_clause else []
    return next((capitalised(clause[start:end].text) for end in ends if 4 < end <= most), "")


def halved(clause: Phrase, cuts: Sequence[int]) -> Iterator[tuple[str, str]]:
    """All of a long clause on two lines, broken at the strongest joint that leaves both short enough."""
    verb = clause.main_verb
    if verb is None or len(clause) < WORTH_HEADING or NEGATION.search(clause[: LONGEST_HALF + 1].text):
        return  # a denial would seem to end with its line
    for end in (len(clause), *(end for end in reversed(cuts) if end >= WORTH_HEADING)):
        places = range(max(verb + 2, FEWEST_TOKENS, end - LONGEST_HALF), min(end - 3, LONGEST_HALF + 1))
        costs = [(cost + abs(at - end / 2) / 4, at) for at in places if (cost := _joint(clause[:at], clause[at:end]))]
        if costs:
            _, at = min(costs)
            yield capitalised(clause[:at].text), clause[at:end].text.lstrip(",;: ")
            return


def _joint(head: Phrase, tail: Phrase) -> int | None:
    """How ill a line ends here, from 1; None within a list, a comparison or a phrase."""
    if head.tags[-1] not in "NS#(" or ",W" in tail.tags[1:] or not head.is_clause or is_open(head, tail):
        return None
    if re.match("[;:]|,C?R?[UWG]|U", tail.tags):
        return 1
    if re.match(",?CR*(?:[VA]|O[VA])|[WH]R*[VA]|TB", tail.tags) and not re.search("[UWH]|TB", head.tags):
        return 2
    is_phrase = re.match(
        r"(?:, )?(?:with|by \w+ing|using|compared|across|while|through|for \w+ing|at a|under) ", tail.text
    )
    return 3 if is_phrase and not re.search("^[^,]*,.*C", tail.tags[1:]) else None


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
