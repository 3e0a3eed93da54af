"""Cut a figure's caption down to what a slide has room for."""

from __future__ import annotations

import re

from slidesite.selection.talk import standalone
from slidesite.selection.talk.asides import NEGATION, strip_asides
from slidesite.selection.talk.frames import capitalised
from slidesite.selection.talk.tails import LIMITS
from slidesite.text.sentences import sentence_spans
from slidesite.text.syntax import parse

_PANEL_MARK = re.compile(r"\([a-hA-H]\)|^[a-hA-H][,)]? (?=[A-Z])|\b(?:[Ll]eft|[Rr]ight|[Tt]op|[Bb]ottom)[:)]")
_CAPTION_TAIL = re.compile(
    r"[,;:] | (?:showing|where|which|that|when|using|with|according to|based on|as a function|obtained|measured|"
    r"compared|for|in|on|from|after|under|at|by|during|across|over) "
)


def short_caption(caption: str, most: int) -> str:
    """The caption's first sentence, cut back to a phrase of at most so many words; "" if there is none."""
    spans = sentence_spans(caption)
    text = caption[slice(*spans[0])] if spans else ""
    if mark := _PANEL_MARK.search(text):
        text = text[: mark.start()] if text[: mark.start()].rstrip().endswith((".", ":")) else ""
    text = re.sub(
        r"^(?:(?:This|The) (?:figure|table|graph|plot) (?:shows|illustrates)|Show(?:s|ing)|"
        r"(?:An )?[Ii]llustration of) (?!that)",
        "",
        strip_asides(text),
    ).rstrip(":")
    if not text:
        return ""
    cuts = (
        []
        if NEGATION.search(text) or LIMITS.search(text)
        else [match.start() for match in _CAPTION_TAIL.finditer(text)]
    )
    for end in (len(text), *reversed(cuts)):
        head = text[:end]
        if (
            len(head.split()) <= most
            and standalone.is_clean(head)
            and (end == len(text) or _is_phrase(head, text[end:]))
        ):
            return capitalised(head)
    return ""


def _is_phrase(head: str, tail: str) -> bool:
    tags = parse(head).tags
    in_list = re.match(r",(?: [\w-]+){1,3}(?:,| and| or)\b|, (?:and|or) ", tail) is not None
    is_open = ("between" in head and " and " not in head) or re.search("[UWH]", tags)
    in_list = in_list or (tail[0] == "," and "V" in tags and " and " in tail)
    return len(tags) > 2 and tags[-1] in "NS(" and not in_list and not is_open and (tail[0] != " " or "V" not in tags)


def second_sentence(caption: str, most: int) -> str:
    """It often says how to read the figure. "" unless it is short and whole."""
    text = next((strip_asides(caption[start:end]) for start, end in sentence_spans(caption)[1:]), "")
    is_plain = (
        standalone.has_no_debris(text)
        and not _PANEL_MARK.search(text)
        and not re.search(r"\d\d.*\d\d|\*|See|[Bb]est viewed|[Ee]rror bar", text)
    )
    return text if 4 <= len(text.split()) <= most and is_plain and text[0].isupper() else ""
