"""The words that a paper uses, to settle hyphens at line ends and the case of words set in capitals."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, cached_property

from slidesite.installed import package_folder
from slidesite.readers.pdf.line_text import WIDE_SCRIPT
from slidesite.readers.pdf.page import in_capitals

HEADING_USES = 4  # a word in capitals more often than this is written so in the text too
PUNCTUATION = ".,;:!?()[]“”‘’\"'"
BROKEN_WORD = re.compile(r"-\n(\S+)")
HEAD = re.compile(r"[^\W\d_]+$")
TAIL = re.compile(r"[^\W\d_]+")
OPEN_ADDRESS = re.compile(r"(?:https?:|www\.|doi\.org)\S*[/_=:-]$|(?:https?://|www)[\w.]*(?<!com)(?<!org)(?<!edu)\.$")
CONJUNCTIONS = frozenset({"and", "or", "to", "und", "oder", "et", "ou"})
HYPHENATED_HEADS = frozenset({"self", "well", "non", "cross", "half", "quasi", "high", "low", "long", "fine", "real"})
HYPHENATED_TAILS = frozenset({"based", "like", "specific", "level", "driven", "aware", "free", "related", "dependent"})
# Words that are as often the first or last syllable of another.
AFFIX = re.compile(
    "pr[eo]|co[mn]?|sub|[dm]is|per|for|out|over|under|inter|intra|trans|super|multi|micro|anti|auto|bio|[bdr]e|i[mn]"
    "|un|e[dnrsx]|ers|a[ln]|ing|(?:al)?ly|able|ment|[ln]ess|ful|ship|t?ions?|ity|a[gt]e|ant"
)


@cache
def _english() -> frozenset[str]:
    lines = (package_folder("textblob") / "en/en-spelling.txt").read_text("utf-8").splitlines()
    return frozenset(line.partition(" ")[0] for line in lines)


def is_english(word: str) -> bool:
    lower = word.lower()
    return lower in _english() or lower.removesuffix("s") in _english()


class Vocabulary:
    def __init__(self, lines: Iterable[str]) -> None:
        text = "\n".join(lines)
        whole = BROKEN_WORD.sub("-\x00", text)  # the pieces of broken words are no evidence
        self.forms: Counter[str] = Counter()
        for token, count in Counter(whole.split()).items():
            self.forms[token.strip(PUNCTUATION)] += count
        self.words = {form.lower() for form in self.forms}
        self.words.update(
            [part for word in self.words if "-" in word and "\x00" not in word for part in word.split("-")]
        )
        # Word processors seldom break words, so that a hyphen at a line's end is a real one.
        self.hyphenates = text.count("-\n") > len(text) / 3000

    def is_common(self, word: str) -> bool:
        """Whether the paper uses this word in lower case, as it would no name."""
        return word.lower() in self.forms

    def glue(self, before: str, after: str) -> tuple[str, str]:
        """`before` as it stands when the next line follows it, and what goes between them."""
        last = before[-1:]
        if last == "-" and before[-2:-1].strip():
            head, tail = HEAD.search(before[-40:-1]), TAIL.match(after)
            if head and tail and tail[0] in CONJUNCTIONS and (head[0] + tail[0]).lower() not in self.words:
                return before, " "
            return (before[:-1] if head and tail and self._is_one_word(head[0], tail[0], before, after) else before), ""
        if last in "–—/" and before[-2:-1].strip():
            return before, ""
        if last > "\u2fff" or after[:1] > "\u2fff":
            return before, "" if WIDE_SCRIPT.match(last) or WIDE_SCRIPT.match(after) else " "
        return before, "" if last in "/_=:." and after[:1].islower() and OPEN_ADDRESS.search(before) else " "

    def join(self, lines: Iterable[str]) -> str:
        text = ""
        for line in filter(None, lines):
            text = "".join((*self.glue(text, line), line)) if text else line
        return text

    def _is_one_word(self, head: str, tail: str, before: str, after: str) -> bool:
        if (head + tail) in self.forms:
            return self.forms[head + tail] >= self.forms[f"{head}-{tail}"]
        if tail[0].isupper() != head.isupper() or len(head) < 2:
            return False
        head, tail = head.lower(), tail.lower()
        if f"{head}-{tail}" in self.words:
            return False
        if head + tail in self.words or head + tail in _english():
            return True
        if head in HYPHENATED_HEADS or tail in HYPHENATED_TAILS:
            return False
        known = [part in self.words or (len(part) > 3 and part in _english()) for part in (head, tail)]
        in_compound = before[-len(head) - 2 :].startswith("-") or after[len(tail) :].startswith("-")
        if all(known) and (in_compound or not (AFFIX.fullmatch(head) or AFFIX.fullmatch(tail))):
            return False
        if known[1] and len(head) > 6 and len(tail) > 5 and tail.endswith(("ed", "ing")):
            return False
        return self.hyphenates or not any(known)

    def recase(self, text: str) -> str:
        """A heading or title set in capitals, with each word as the paper writes it elsewhere."""
        if not in_capitals(text) or len(text) < 2 or WIDE_SCRIPT.search(text):
            return text
        cased = re.sub(
            r"[^\W_]+", lambda match: self._usual_form(match[0].upper()) if in_capitals(match[0]) else match[0], text
        )
        return cased[0].upper() + cased[1:] if re.match(r"[a-zà-ÿ]+\b", cased) else cased

    def _usual_form(self, word: str) -> str:
        lower = word.lower()
        forms = self._forms_by_word[lower]
        as_name = max((form for form in forms if form not in (word, lower)), key=forms.__getitem__, default=lower)
        if forms[word] > HEADING_USES + 3 * max(forms[lower], forms[as_name]):
            return word  # an acronym
        if forms[as_name] > forms[lower] and (not as_name.istitle() or not (forms[lower] or is_english(word))):
            return as_name
        is_word = forms[lower] or is_english(word) or (len(word) > 4 and word.isalpha() and forms[word] < HEADING_USES)
        return lower if is_word else word

    @cached_property
    def _forms_by_word(self) -> dict[str, Counter[str]]:
        found: dict[str, Counter[str]] = defaultdict(Counter)
        for form, count in self.forms.items():
            for part in form.split("-"):
                found[part.lower()][part] += count
        return found
