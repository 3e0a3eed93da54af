"""Titles for a slide: its section's heading, a claim that it makes, its figure's caption, or a key phrase."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from slidesite import room
from slidesite.selection.talk import standalone
from slidesite.selection.talk.asides import strip_asides
from slidesite.selection.talk.captions import short_caption
from slidesite.selection.talk.frames import capitalised
from slidesite.selection.talk.merit import GAP
from slidesite.selection.talk.points import Material, Point
from slidesite.selection.talk.topics import Topic
from slidesite.text.story import FINDING, FRAME, Part
from slidesite.text.syntax import parse
from slidesite.text.words import terms

MOST_WORDS, MOST_LEAD_WORDS = 14, 3
CLAIM_REACH = 4  # sentences from a claim, within which a bullet can back it
CLAIMS, PHRASES = 2, 2

_STOCK: dict[Part, str] = {
    "problem": "Motivation",
    "contribution": "This work",
    "background": "Background",
    "related": "Related work",
    "method": "Method",
    "setup": "Set-up",
    "results": "Results",
    "discussion": "Discussion",
    "conclusion": "Conclusions",
}
_GENERIC = re.compile(
    r"(?:(?:main|experimental|empirical|the|our|proposed|and|&|results?|discussions?|experiments?|evaluation|analysis|"
    r"methods?|materials?|methodology|approach|models?|overview|background|findings|introduction|summary)\s?)+",
    re.IGNORECASE,
)
_NO_CLAIM = re.compile(r"^(?:We|I|He|She|There|It|For|In|On|To|If|When|As|Each)\b|[,;:] ")
_NAMED_SUBJECT = re.compile(r"(?:^[A-Z]\w*[A-Z]\S* \w+s|^Our \w+ \w+s) ")
_NOUN_GROUP = re.compile(r"[JN]{1,3}[NS](?![NS])")
_VAGUE = frozenset(
    "other same different several many various such new first second previous following large small more most few "
    "present important better best high higher low lower good similar certain single specific particular own".split()
)


@dataclass(frozen=True)
class Title:
    text: str
    gain: float
    point: Point | None = None  # the bullet that it takes the place of
    is_heading: bool = False  # so its slide comes first in its section
    about: tuple[Point, ...] = ()  # bullets of which the slide must show one
    caption: str = ""  # shown under the slide's visual


def heading_titles(material: Material, topic: Topic, points: Sequence[Point]) -> Iterator[Title]:
    section = material.paper.sections[topic.section] if topic.section is not None else None
    heading = plain_heading(material, topic.section)
    is_opening = topic.part == "contribution" or (topic.part == "problem" and (not section or section.level == 1))
    if topic.part == "conclusion" and not section and not topic.is_whole:
        yield Title("Main findings", 2.0)
    elif is_opening or not heading:
        listed = sum(material.paper.sentences[index].item for index in topic.sentences) > 1
        stock = "Contributions" if topic.part == "contribution" and listed else _STOCK[topic.part]
        yield Title(
            stock,
            (3.0 if topic.is_whole else 2.0) if is_opening or topic.part == "conclusion" else 0.0,
            is_heading=True,
        )
        if topic.part == "problem" and (gaps := tuple(point for point in points if GAP.search(point.span.text))):
            yield Title("The problem", 0.3, about=gaps)
    elif topic.part == "conclusion":
        yield Title(heading, 3.0, is_heading=True)
    else:
        yield Title(heading, (0.6 if _GENERIC.fullmatch(heading) else 1.8) + 0.4 * topic.is_whole, is_heading=True)


def plain_heading(material: Material, section: int | None) -> str:
    """The heading as a title, or "" where it cannot be one."""
    heading = material.paper.sections[section].heading.rstrip(".: ") if section is not None else ""
    heading = material.in_sentence_case(strip_asides(heading))
    is_named = heading and not re.fullmatch(r"(?:Step|Case|Phase|Part|Stage) \w{1,3}", heading)
    return heading if is_named and len(heading.split()) <= MOST_WORDS + 4 and room.title_fits(heading) else ""


def claim_titles(topic: Topic, points: Sequence[Point]) -> list[Title]:
    """Short statements of a finding or a problem, on what the topic's other bullets are about."""
    found = []
    for point in points:
        if not (topic.is_survey or (topic.part == "problem" and topic.is_whole)) and _is_claim(point, topic.part):
            near = (other for other in points if 0 < abs(other.sentence - point.sentence) <= CLAIM_REACH)
            backing = tuple(other for other in near if not other.terms.keys().isdisjoint(point.terms))
            if backing or len(points) == 1:
                gain = 1.5 + 2.5 * len(backing) / len(points)
                found.append((point.worth, Title(point.span.text, gain, point, about=backing)))
    return [title for _, title in sorted(found, key=lambda pair: -pair[0] - pair[1].gain)[:CLAIMS]]


def _is_claim(point: Point, part: Part) -> bool:
    span = point.span
    if not span.is_clause or span.items or point.leans or point.words > MOST_WORDS or _NO_CLAIM.search(span.text):
        return False
    cue = FINDING if part in ("results", "discussion") else {"problem": GAP, "method": _NAMED_SUBJECT}.get(part)
    states = cue and (cue.search(span.text) or span.text.endswith("?"))
    return (
        bool(states) and len(terms(span.text)) > 2 and not standalone.symbols(span.text) and room.title_fits(span.text)
    )


def phrase_titles(material: Material, topic: Topic, points: Sequence[Point]) -> list[Title]:
    """Noun phrases that this topic uses more than the rest of the paper does, after a short heading if there is one."""
    if topic.part == "conclusion" or topic.is_survey:
        return []
    here = " ".join(material.paper.sentences[index].text for index in topic.sentences).lower()
    heading = plain_heading(material, topic.section)
    if not heading or len(heading.split()) > MOST_LEAD_WORDS or ":" in heading or _GENERIC.fullmatch(heading):
        heading = _STOCK[topic.part]
    found = {}
    for phrase in dict.fromkeys(phrase for point in points for phrase in _noun_groups(point.span.text)):
        key = phrase.lower().removesuffix("s")
        if (count := here.count(key)) > 1 and not set(terms(phrase)) <= set(terms(heading)):
            about = tuple(point for point in points if key in point.span.text.lower())
            share = count / max(material.lower_text.count(key), count)
            repeats = set(terms(phrase)) & set(terms(heading))
            text = capitalised(phrase) if repeats else f"{heading}: {phrase}"
            found[key] = Title(text, 0.3 * min(len({point.sentence for point in about}), 3) + share - 2.0, about=about)
    return sorted(found.values(), key=lambda title: -title.gain)[:PHRASES]


def unseen_titles(material: Material, topic: Topic) -> Iterator[Title]:
    """A figure with no picture, as in a paper that is only XML, can still name the slide that discusses it."""
    for figure in material.paper.figures if not topic.is_survey and topic.part not in FRAME else ():
        if not figure.box and not set(figure.cited_by).isdisjoint(topic.sentences):
            text = short_caption(figure.caption, MOST_WORDS)
            if text.count(" ") > 1 and room.title_fits(text):
                yield Title(text, 1.0)


def _noun_groups(text: str) -> Iterator[str]:
    phrase = parse(text)
    for match in _NOUN_GROUP.finditer(phrase.tags):
        words = [word for word in phrase.tokens[match.start() : match.end()] if word.lower() not in _VAGUE]
        group = " ".join(words)
        if len(words) > 1 and group in text and re.fullmatch(r"[\w -]+", group) and not standalone.symbols(group):
            yield group
