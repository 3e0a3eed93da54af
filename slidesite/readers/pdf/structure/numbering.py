"""Section numbers: read them, and find the run of them that counts up through a paper."""

from __future__ import annotations

import re
from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

Kind = Literal["arabic", "roman", "letter", "bracket"]

ROMAN = [
    tens + ones for tens in ("", "X", "XX") for ones in ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
]
NUMBER = re.compile(
    r"(?:(?i:chapter|chapitre|kapitel|section|appendix|annexe?|anhang) (?P<named>\d\d?|[IVX]+|[A-Z])\b[.:]?"
    r"|第 ?(?P<wide>\d+) ?[章節]"
    r"|§? ?(?P<dotted>(?:\d\d?|[A-Z](?=\.\d))(?:[.．] ?\d\d?(?!\d))*)"
    r"(?:[.．]|(?=[ |])|(?=[A-Z][a-z]{2}|[\u3040-\u9fff]))"
    r"|(?P<plain>[IVX]+|[A-Z])(?:\.|(?= ))"
    r"|\(?(?P<bracket>\d\d?|[a-z])\))"
    r" ?(?:[|–—:] ?|- )?"
)
LOOK_BACK = 60  # candidates between one heading and the next


class Number(NamedTuple):
    label: str  # as printed, without its last stop
    kind: Kind
    parts: tuple[int, ...]


def split_number(text: str) -> tuple[list[Number], str]:
    """The ways to read the number that opens a text (I is a letter too), and the rest of the text."""
    match = NUMBER.match(text)
    if not match:
        return [], text
    label = match[match.lastgroup or 0].replace("．", ".").replace(" ", "")
    first, *others = label.split(".")
    deeper = tuple(map(int, others))
    readings = []
    if match["bracket"]:
        readings.append(Number(label, "bracket", (int(label) if label.isdecimal() else ord(label) - 96,)))
    elif first.isdecimal():
        readings.append(Number(label, "arabic", (int(first), *deeper)))
    else:
        if first in ROMAN:
            readings.append(Number(label, "roman", (ROMAN.index(first), *deeper)))
        if len(first) == 1:
            readings.append(Number(label, "letter", (ord(first) - 64, *deeper)))
    return readings, text[match.end() :]


def skipped(before: tuple[int, ...], after: tuple[int, ...]) -> int | None:
    """How many headings are missing if `after` follows `before`; None if it cannot."""
    if after <= before:
        return None
    depth = next((i for i, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), len(before))
    jump = after[depth] - (before[depth] if depth < len(before) else 0) - 1
    return max(jump, 0) + sum(after[depth + 1 :])


def counting_run(numbers: Sequence[tuple[int, ...]], weights: Sequence[float], styles: Sequence[Hashable]) -> list[int]:
    """The indices of the weightiest run that counts up, paying for gaps and for siblings in different type."""
    best: list[tuple[float, int | None]] = []
    for index, number in enumerate(numbers):
        options: list[tuple[float, int | None]] = [(-0.7 * (skipped((), number) or 0), None)]
        for earlier in range(max(0, index - LOOK_BACK), index):
            missing = 1.5 if numbers[earlier] == number else skipped(numbers[earlier], number)  # authors repeat numbers
            if missing is not None and missing <= 5:
                unlike = len(numbers[earlier]) == len(number) and styles[earlier] != styles[index]
                options.append((best[earlier][0] - 0.45 * missing - 0.7 * unlike, earlier))
        score, previous = max(options, key=lambda option: option[0])
        best.append((score + weights[index], previous))
    run: list[int] = []
    at = max(range(len(best)), key=lambda index: best[index][0], default=None)
    while at is not None:
        run.append(at)
        at = best[at][1]
    return run[::-1]
