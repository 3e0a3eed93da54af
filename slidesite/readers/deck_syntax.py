"""An edited deck's Markdown as slides of styled text, with its pictures and sources not yet looked up."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.tree import SyntaxTreeNode

from slidesite import limits
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Mark
from slidesite.readers.deck_tidy import NOTES, SETTINGS

DEEPEST = 40  # the parser drops what is nested deeper, so a file that gets near is refused
_SOURCE_MARK = re.compile(r"\\.|`[^`]*`|\[\^([^\[\]\s]+)\]")  # the first two only to pass over them
# The parser's own tables drop the cells of a row that is longer than the header.
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-|: ]+$", re.M)
# As in Pandoc, a formula hugs its dollar signs and no digit follows it, which tells it from two prices.
_FORMULA = re.compile(r"\$\$(?:\\.|[^\\$`])+\$\$|\$(?![\s*,;)])(?:\\.|[^\\$`])+(?<!\s)\$(?![0-9])", re.S)
_TIMES = re.compile(r"(?<=\d)(?P<numbers>\*\*?)(?=\d)|(?<=[\w)])\*(?=[\w(])", re.ASCII)
_SAFE_LINK = re.compile(r"(?:https?://|mailto:)\S+", re.I)


@dataclass(frozen=True)
class Picture:
    target: str
    caption: str
    alt: str


@dataclass
class Line:
    """A title, bullet or paragraph."""

    text: str = ""
    marks: list[Mark] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    footnotes: list[str] = field(default_factory=list)
    level: int | None = None  # None outside a list

    def add(self, text: str) -> None:
        text = re.sub("[ \t\n\0-\x1f]+", " ", text)
        self.text += text.lstrip(" ") if self.text[-1:] in ("", " ") else text

    @property
    def plain(self) -> str:
        """For places that carry no styles: a link's address follows its words."""
        text = self.text
        for mark in sorted(self.marks, key=lambda mark: -mark.end):
            if mark.href and self.text[mark.start : mark.end] not in mark.href:
                text = f"{text[: mark.end]} ({mark.href}){text[mark.end :]}"
        return text


@dataclass
class Section:
    """What stands under one slide's heading."""

    title: Line | None = None
    rank: int = 2  # of its heading
    lines: list[Line] = field(default_factory=list)
    notes: list[Line] | None = None
    settings: list[str] = field(default_factory=list)

    @property
    def everything(self) -> list[Line]:
        return [*([self.title] if self.title else []), *self.lines, *(self.notes or ())]


class _Parser(MarkdownIt):
    """Addresses stay as they were typed; `_walk` decides which become links."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


def _formula(state: StateInline, silent: bool) -> bool:
    """TeX is not Markdown: its asterisks and backslashes stay."""
    if found := _FORMULA.match(state.src, state.pos, state.posMax):
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


def _times(state: StateInline, silent: bool) -> bool:
    """An asterisk within a*b opens no emphasis. It may close one, as in *n*th, but not between numbers."""
    found = _TIMES.match(state.src, state.pos, state.posMax)
    if not found or not emphasis.tokenize(state, silent):
        return False
    for delimiter in state.delimiters[-len(found[0]) :]:
        delimiter.open, delimiter.close = False, not found["numbers"]
    return True


@cache
def _parser() -> MarkdownIt:
    # With indented code off, a bullet may be indented by any amount. With references off, no line vanishes as one.
    parser = _Parser("commonmark", {"html": False, "maxNesting": DEEPEST + 5})
    parser.inline.ruler.before("emphasis", "formula", _formula)
    parser.inline.ruler.before("emphasis", "times", _times)
    return parser.enable("strikethrough").disable(["code", "reference"])


def _walk(node: SyntaxTreeNode, line: Line) -> None:
    start, href = len(line.text), str(node.attrs.get("href", ""))
    if node.type == "image":
        caption = inline(node.content).plain
        line.pictures.append(Picture(str(node.attrs["src"]), caption, str(node.attrs.get("title", ""))))
        return
    for child in node.children:
        _walk(child, line)
    if not node.children:
        line.add(" " if node.type.endswith("break") else node.content if node.token else "")
    style: Any = node.type.removesuffix("_inline")
    if style == "link" and (not _SAFE_LINK.fullmatch(href) or start == len(line.text)):
        line.add(f" ({href})" if href else "")
    elif style in ("strong", "em", "code", "s", "link") and start < (end := len(line.text.rstrip(" "))):
        line.marks.append(Mark(start, end, style, href))


def inline(text: str, footnotes: Collection[str] = ()) -> Line:
    """A mark such as [^3] is taken out where it is one of `footnotes`, or a number as the writer makes them."""
    line = Line()

    def take(found: re.Match[str]) -> str:
        if not found[1] or (found[1] not in footnotes and not found[1].isdigit()):
            return found[0]
        line.footnotes.append(found[1])
        return ""

    _walk(SyntaxTreeNode(_parser().parseInline(_SOURCE_MARK.sub(take, text))).children[0], line)
    line.text = line.text.rstrip(" ")
    return line


def _blocks(node: SyntaxTreeNode, level: int | None = None, number: str = "") -> Iterator[tuple[str, str, int | None]]:
    """Each line's tag, Markdown and list level. A table gives a line a row, and a code block one a line."""
    if node.type == "paragraph" and _TABLE_RULE.search(text := node.children[0].content):
        rows = (re.split(r"(?<!\\)\|", row) for row in _TABLE_RULE.sub("", text).splitlines())
        yield from (("p", " · ".join(filter(None, map(str.strip, cells))), level) for cells in rows if cells != [""])
    elif node.type == "fence":
        yield from (("code", text, level) for text in node.content.splitlines())
    elif node.type in ("paragraph", "heading", "hr"):
        yield node.tag, number + "".join(child.content for child in node.children), level
    elif node.type.endswith("_list"):
        for count, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            label = f"{count}. " if node.type == "ordered_list" else ""
            yield from _blocks(item, 0 if level is None else level + 1, label)
    else:
        for at, child in enumerate(node.children):
            yield from _blocks(child, level, "" if at else number)


def _line(tag: str, text: str, level: int | None, footnotes: frozenset[str]) -> Line:
    line = Line() if tag == "code" else inline(text, footnotes)
    if tag == "code":
        line.add(text.strip())
    if line.text and tag != "p":
        line.marks.append(Mark(0, len(line.text), "code" if tag == "code" else "strong"))
    line.level = level
    return line


def sections(body: str, footnotes: frozenset[str]) -> list[Section]:
    tokens = _parser().parse(body)
    if any(token.level > DEEPEST for token in tokens):
        raise SlidesiteError(f"its lists or quotations nest over {DEEPEST // 2} deep; indent them less")
    blocks = list(_blocks(SyntaxTreeNode(tokens)))
    # Below "##", a heading is a subheading on its slide, unless the file starts its slides with no other.
    starts = {"h1", "h2", min((tag for tag, _, _ in blocks if re.fullmatch("h[2-6]", tag)), default="h2")}
    found = [Section()]
    for tag, text, level in blocks:
        current = found[-1]
        if tag == "hr" or (tag in starts and current.everything):
            found.append(current := Section())
        if tag in starts:
            current.title, current.rank = inline(text, footnotes), int(tag[1])
        elif text.startswith(SETTINGS):
            current.settings += text[1:].split(",")
        elif text == NOTES:
            current.notes = current.notes or []
        elif tag != "hr":
            (current.lines if current.notes is None else current.notes).append(_line(tag, text, level, footnotes))
    if len(found) > limits.PAGES:
        raise SlidesiteError(f"it has over {limits.PAGES:,} slides, which is the limit; shorten it")
    return [section for section in found if section.everything]
