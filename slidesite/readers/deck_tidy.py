"""Prepare an edited deck's text for a CommonMark parser: take out what is ours, and mend common slips of typing."""

from __future__ import annotations

import re
from dataclasses import dataclass

from slidesite.errors import SlidesiteError

# Control characters are removed from the text first, so nothing that a person typed can pass for these paragraphs.
SETTINGS, NOTES = "\x01", "\x02"
# No-break spaces go too: they come with pasted text, and one that is meant is written &nbsp;.
_UNSEEN = re.compile("[\0-\x08\x0b-\x1f\x7f\xa0\ufffe\uffff]")

_FRONT = re.compile(r"\s*---[ \t]*\n((?:[ \t]*(?:[\w-]+ *:.*|#.*)?\n)+?)---[ \t]*(?:\n|$)")
_FENCED = r"^ *(?P<fence>`{3,}|~{3,})[^`\n]*\n.*?(?:^ *(?P=fence)|\Z)"
# Escapes and code are matched only so that they are passed over.
_COMMENT = re.compile(
    rf"\\.|{_FENCED}|`[^`\n]*`"
    r"|^[ \t]*<!--(?P<line>(?:(?!-->).)*)-->[ \t]*(?:\n|\Z)|<!--(?P<within>.*?)(?P<end>-->|\Z)",
    re.S | re.M,
)
_SETTING = re.compile(r"\s*(?:time|kind|section) *:.*\s*", re.I)
_FOOTNOTE = re.compile(r"^ {0,3}\[\^([^\]\s]+)\]:(.*(?:\n(?: {2}|\t).*)*)", re.M)
_FENCE = re.compile(f"({_FENCED})", re.S | re.M)
_ITEM = re.compile(r"^([ \t]*)((?:(?:[-*+]|\d{1,3}[.)]) )+)", re.M)
_SLIPS = [
    (re.compile(pattern, re.M), mended)
    for pattern, mended in (
        (r"^[ \u3000]+", lambda found: found[0].replace("\u3000", "  ")),
        (r"^([ \t]*)(?:[•◦▪‣]|[–—](?=\s)|-(?=[^\W\d_]))[ \t]*", r"\1- "),
        (r"^(#{2,6}(?=[^\s#])|#(?=[^\W\d_])|#{1,6}(?=\u3000))\u3000?", r"\1 "),
        # Between slides, people mean a rule; CommonMark would make the line above it a heading.
        (r"^---[ \t]*$", "***"),
        # "Note: it holds for small n" is a remark on the slide.
        (
            r"(?i)^[ \t]*(?:#{3,6} (?=notes:))?(\**)(?:speaker notes?|notes|note(?=[ *]*:[ \t*]*$)) *(?::\1|\1:)",
            f"\n{NOTES}\n\n",
        ),
        (r'(?<!\\)(!\[[^\[\]\n]*\])\(([^()<>"\s]+(?: [^()<>"\s]+)+)(?=\)| ")', r"\1(<\2>"),
    )
]


@dataclass(frozen=True)
class Tidied:
    front: dict[str, str]
    footnotes: list[tuple[str, str]]
    body: str


def _front_matter(text: str) -> tuple[dict[str, str], str]:
    found = _FRONT.match(text)
    pairs = re.findall(r"^[ \t]*([\w-]+) *:(.*)", found[1], re.M) if found else []
    if not found or not pairs:
        return {}, text
    return {key.lower(): value.split(" #")[0].strip().strip("'\"") for key, value in pairs}, text[found.end() :]


def _uncomment(found: re.Match[str]) -> str:
    comment = found["within"] if found["line"] is None else found["line"]
    if comment is None:
        return found[0]
    if found["end"] == "":
        line = found[0].partition("\n")[0][:40]
        raise SlidesiteError(f"the comment '{line}' is never closed; end it with -->")
    return f"\n\n{SETTINGS}{comment.strip()}\n\n" if _SETTING.fullmatch(comment) else ""


def _mend(text: str) -> str:
    for slip, mended in _SLIPS:
        text = slip.sub(mended, text)
    return _close_up_lists(text)


def _close_up_lists(text: str) -> str:
    """CommonMark takes a bullet that is indented four beyond the text above it for more of that text."""
    moved: dict[int, int] = {}
    above = 0

    def close_up(item: re.Match[str]) -> str:
        nonlocal above
        typed = len(item[1].expandtabs(4))
        if not typed:
            moved.clear()
        indent = moved.setdefault(typed, above if typed > above + 3 else typed)
        above = indent + len(item[2])
        return " " * indent + item[2]

    return _ITEM.sub(close_up, text)


def tidy(text: str) -> Tidied:
    if re.search(r"^<{7} ", text, re.M):
        raise SlidesiteError("it holds a merge conflict; resolve the lines between <<<<<<< and >>>>>>>")
    front, body = _front_matter(_UNSEEN.sub(" ", text))
    pieces = _FENCE.split(_COMMENT.sub(_uncomment, body))
    prose, code = pieces[::3], [*pieces[1::3], ""]
    footnotes = [note for piece in prose for note in _FOOTNOTE.findall(piece)]
    body = "".join(_mend(_FOOTNOTE.sub("", piece)) + block for piece, block in zip(prose, code, strict=True))
    return Tidied(front, footnotes, body)
