"""Split the caption of a figure in panels into what it says of each."""

from __future__ import annotations

import re
from itertools import takewhile
from string import ascii_lowercase

from slidesite.readers.citations import letters_in

_LIST = r"[A-Za-z](?:(?:\s?[-–−,&]\s?|,?\sand\s)[A-Za-z](?![A-Za-z]))*"
_BRACKETED = rf"(?<![\w)])\(({_LIST})\)"
# "(A) Growth", "a) Growth", "A: growth", "a, Growth" and "a Growth", at the start of a sentence or clause.
_LEADING = re.compile(
    rf"(?:^|(?<=[.:;!?]\s))(?:and\s)?(?:{_BRACKETED}[:,.]?|({_LIST})[):]|({_LIST})[,.](?=\s[A-Z\d])|((?=[a-z]){_LIST})(?=\s[A-Z\d]))\s"
)
_ANYWHERE = re.compile(_BRACKETED)


def panel_captions(caption: str) -> dict[str, str]:
    """Each panel that the caption names, with its own text, or "" where that cannot be told apart."""
    starts: list[tuple[re.Match[str], str]] = []
    expected = "a"
    for found in _LEADING.finditer(caption):
        letters = letters_in(found[found.lastindex or 0])
        if letters and expected >= letters[0] >= (starts[-1][1][0] if starts else "a"):
            starts.append((found, letters))
            expected = max(expected, chr(ord(max(letters)) + 1))
    named = {letter: "" for found in _ANYWHERE.finditer(caption) for letter in letters_in(found[1])}
    ends = [found.start() for found, _ in starts[1:]] + [len(caption)]
    for (found, letters), end in zip(starts, ends, strict=False):
        text = caption[found.end() : end].strip().rstrip(";,")
        following = chr(ord(max(letters)) + 1)
        runs_on = end == len(caption) and following in named  # "(a) growth and (b) decay"
        named.update(dict.fromkeys(letters, "" if runs_on else text))
    run = list(takewhile(named.__contains__, ascii_lowercase))  # other letters are abbreviations: "nucleus (N)"
    return {letter: named[letter] for letter in run} if len(run) > 1 else {}
