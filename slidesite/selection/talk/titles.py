"""Titles for a slide: its section's heading, a claim that it makes, its figure's caption, or a key phrase."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from slidesite import room
from slidesite.selection.talk import standalone
from slidesite.selection.talk.asides import strip_asides
from slidesite.selection.talk.points import Material, Point
from slidesite.selection.talk.frames import capitalised
from slidesite.selection.talk.topics import Topic
from slidesite.text.lexicon import is_common
from slidesite.text.story import FINDING, Part
from slidesite.text.syntax import parse
from slidesite.text.words import terms

MOST_WORDS = 12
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
    about: tuple[Point, ...] = ()  # bullets of which the slide must show one
    caption: str = ""  # shown under the slide's visual


def heading_titles(material: Material, topic: Topic) -> Iterator[Title]:
    section = material.paper.sections[topic.section] if topic.section is not None else None
    heading = plain_heading(material, topic.section)
    is_opening = topic.part in ("problem", "contribution") and (not section or section.level == 1)
    if is_opening or not heading:
        listed = sum(material.paper.sentences[index].item for index in topic.sentences) > 1
        stock = "Contributions" if topic.part == "contribution" and listed else _STOCK[topic.part]
        yield Title(stock, 2.0 if is_opening or topic.part == "conclusion" else 0.0)
        if topic.part == "problem":
            yield Title("Background", 0.3)
    elif topic.part == "conclusion":
        yield Title(heading, 3.0)
    else:
        yield Title(heading, (0.6 if _GENERIC.fullmatch(heading) else 1.8) + 0.4 * topic.is_whole)


def plain_heading(material: Material, section: int | None) -> str:
    """The heading as a title, or "" where it cannot be one."""
    heading = material.paper.sections[section].heading.rstrip(".: ") if section is not None else ""
    heading = strip_asides(heading)
    if heading.isupper() and len(heading) > 4:
        heading = capitalised(re.sub(r"[^\W\d_]+", lambda word: _as_written(material, word[0]), heading))
    return heading if heading and len(heading.split()) <= MOST_WORDS + 4 and room.title_fits(heading) else ""


def _as_written(material: Material, word: str) -> str:
    """A word of a heading in capitals, as the running text spells it."""
    spelt = re.findall(rf"(?<=[a-z,] ){word}\b", material.text, re.IGNORECASE)
    return Counter(spelt).most_common(1)[0][0] if spelt else word.lower() if is_common(word) or len(word) > 5 else word


def claim_titles(topic: Topic, points: Sequence[Point]) -> list[Title]:
    """Short statements on what the topic's other bullets are about."""
    if topic.part in ("conclusion", "contribution", "setup") or topic.is_survey:
        return []
    found = []
    for point in points:
        text = point.span.text
        plain = point.span.is_clause and not (point.leans or point.span.items or standalone.symbols(text))
        if plain and point.words <= MOST_WORDS and not re.search(r"^(?:We|I|There|It|For|In|To|If|When)\b|[,;:]", text):
            others = [set(terms(other.span.text)) for other in points if other.sentence != point.sentence]
            central = sum(len(other.intersection(terms(text))) > 0 for other in others) / (len(others) + 1)
            states = topic.part in ("results", "discussion") and FINDING.search(text) or text.endswith("?")
            bonus = 0.8 if states else -0.6 if topic.part in ("problem", "results", "discussion") else -1.5
            if room.title_fits(text):
                found.append(Title(text, bonus + 1.5 * central - 0.5, point))
    return sorted(found, key=lambda title: -title.gain - (title.point.worth if title.point else 0))[:CLAIMS]


def phrase_titles(material: Material, topic: Topic, points: Sequence[Point]) -> list[Title]:
    """Noun phrases that this topic uses more than the rest of the paper does."""
    if topic.part == "conclusion" or topic.is_survey:
        return []
    here = " ".join(material.paper.sentences[index].text for index in topic.sentences).lower()
    found = {}
    for phrase in dict.fromkeys(phrase for point in points for phrase in _noun_groups(point.span.text)):
        key = phrase.lower().removesuffix("s")
        if (count := here.count(key)) > 1:
            about = tuple(point for point in points if key in point.span.text.lower())
            share = count / max(material.lower_text.count(key), count)
            found[key] = Title(capitalised(phrase), min(count, 4) * 0.15 + share - 1.2, about=about)
    return sorted(found.values(), key=lambda title: -title.gain)[:PHRASES]


def _noun_groups(text: str) -> Iterator[str]:
    phrase = parse(text)
    for match in _NOUN_GROUP.finditer(phrase.tags):
        words = [word for word in phrase.tokens[match.start() : match.end()] if word.lower() not in _VAGUE]
        group = " ".join(words)
        if len(words) > 1 and group in text and re.fullmatch(r"[\w -]+", group) and not standalone.symbols(group):
            yield group
