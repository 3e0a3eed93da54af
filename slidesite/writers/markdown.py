"""A deck as Markdown for a person to edit. `readers.deck_markdown` reads it back; docs/editing.md defines it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import quote

from slidesite.config import Options
from slidesite.model.deck import MARKDOWN_VERSION, Bullet, Deck, Mark, Slide, Source, Visual
from slidesite.writers.wording import clock

HELP = """<!--
Keep this file beside the paper, named like it with the ending .deck.md, and the site publishes it.
"##" starts a slide, "Notes:" starts its speaker notes, and comments like this one are not published.
Show a figure with ![caption](figure:2), figure:2a or table:1, and your own picture with ![caption](plot.png).
A mark such as [^1] ties a bullet to its sentence in the paper. Your own bullets need none.
-->"""
SOURCES = "<!-- The bullets' sources: page | section | sentence. There is no need to edit them. -->"
DELIMITERS = {"strong": "**", "em": "*", "s": "~~"}

# Only what Markdown would act on is escaped, since every backslash is in an editor's way.
_ACTIVE = re.compile(r"[\\`*\[\]]|\$(?![0-9])|(?<![^\W_])_|_(?![^\W_])|~(?=~)|(?<=~)~|&(?=#?\w+;)|(?<![^ ])#(?=#*$)")
_OPENS_BLOCK = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?i:(?:speaker )?notes? *)(?=:)|(?=[-+#>=|]))")
_TAG_OR_ODD = re.compile(r"<(?=[A-Za-z/!?]|[^ ]*>)|^[•◦▪‣–—]|[^\S ]|[\u200b\ufeff]")


def _entity(character: str) -> str:
    return "&lt;" if character == "<" else f"&#{ord(character)};"


def _escape(text: str) -> str:
    text = _TAG_OR_ODD.sub(lambda found: _entity(found[0]), _ACTIVE.sub(r"\\\g<0>", text))
    if unicodedata.is_normalized("NFC", text):
        return text
    # The file is composed on reading, which would turn an ohm sign into an omega.
    return "".join(c if c.isascii() else _entity(c) for c in text)


def _opening(text: str) -> str:
    """Escaped text that stays text at the start of a line."""
    return _OPENS_BLOCK.sub(r"\g<0>\\", text, count=1)


def _styled(text: str, marks: Sequence[Mark], start: int = 0, end: int | None = None) -> str:
    """Marks nest, since they came from Markdown."""
    end = len(text) if end is None else end
    inside = [mark for mark in marks if start <= mark.start and mark.end <= end]
    if not inside:
        return _escape(text[start:end])
    mark = min(inside, key=lambda mark: (mark.start, -mark.end, mark.style == "code"))
    inside.remove(mark)
    inner, before = _styled(text, inside, mark.start, mark.end), _escape(text[start : mark.start])
    if mark.style == "link":
        before = re.sub("!$", r"\\!", before)
        inner = f"[{inner}](<{quote(mark.href, safe='%/:=&?#+@,;~()')}>)"
    elif mark.style == "code":
        code = text[mark.start : mark.end]
        fence = "`" * (code.count("`") + 1)
        inner = f"{fence} {code} {fence}" if "`" in code else f"`{code}`"
    else:
        inner = DELIMITERS[mark.style] + inner + DELIMITERS[mark.style]
    return before + inner + _styled(text, inside, mark.end, end)


def _bullets(bullets: Sequence[Bullet], numbers: Mapping[Source, int]) -> Iterator[str]:
    deepest = 0  # that Markdown can indent to here; a level beyond it hangs from empty bullets
    for bullet in bullets:
        indent = min(bullet.level, deepest)
        mark = f" [^{numbers[bullet.source]}]" if bullet.source else ""
        yield "  " * indent + "- " * (bullet.level - indent + 1) + _opening(_styled(bullet.text, bullet.marks)) + mark
        deepest = bullet.level + 1


def _picture(visual: Visual) -> str:
    if visual.crop:
        return f"![{_escape(visual.caption)}]({visual.kind}:{quote(visual.label)})"
    alt = _escape(visual.alt).replace('"', '\\"')
    return f"![{_escape(visual.caption)}]({visual.image}" + (f' "{alt}")' if visual.alt != visual.caption else ")")


def _settings(slide: Slide, first: bool) -> str:
    settings = {
        "time": slide.seconds and clock(slide.seconds),
        "kind": slide.kind != ("title" if first else "content") and slide.kind,
        "section": slide.section is not None and slide.section + 1,
    }
    given = ", ".join(f"{name}: {value}" for name, value in settings.items() if value)
    return f"\n<!-- {given} -->" if given else ""


def _slide(slide: Slide, first: bool, numbers: Mapping[Source, int]) -> Iterator[str]:
    yield f"{'#' if first else '##'} {_styled(slide.title, slide.title_marks)}".rstrip() + _settings(slide, first)
    yield from map(_picture, slide.figures)
    if slide.bullets:
        yield "\n".join(_bullets(slide.bullets, numbers))
    if slide.notes:
        yield "Notes:\n" + "\n\n".join(_opening(_escape(line)) for line in slide.notes.split("\n") if line)


def _source(source: Source, number: int) -> str:
    section = _escape(source.section).replace("|", "&#124;")
    return f"[^{number}]: p. {source.page or '-'} | {section} | {_escape(source.text)}"


def write(deck: Deck, images: Mapping[str, bytes], options: Options) -> bytes:
    sources = dict.fromkeys(b.source for slide in deck.slides for b in slide.bullets if b.source)
    numbers = {source: number for number, source in enumerate(sources, 1)}
    blocks = [f"---\nslidesite: {MARKDOWN_VERSION}\nmethod: {deck.method}\nlanguage: '{deck.language}'\n---", HELP]
    for at, slide in enumerate(deck.slides):
        blocks += _slide(slide, at == 0, numbers)
    if numbers:
        blocks += [SOURCES, "\n".join(_source(source, number) for source, number in numbers.items())]
    return ("\n\n".join(blocks) + "\n").encode()
