"""How a talk should share its slides among the stretches of a paper."""

from __future__ import annotations

import math
from collections import Counter

from slidesite.selection.talk.points import Material
from slidesite.selection.talk.topics import Topic
from slidesite.text.story import FRAME, Part

Stretch = tuple[Part, int]
"""A part of the story and, in the body, the top-level section that tells it."""

PROTOCOL_SHARE = 0.4
DAMPING = 0.8  # a section twice as long earns less than twice the slides
# Authors spend slides on these, but with their own pictures and words; sentences cut from the paper serve them badly.
_RESTRAINT: dict[str, float] = {"related": 0.3, "problem": 0.8, "setup": 0.7, "conclusion": 0.7, "contribution": 0.7}


def stretch_of(material: Material, topic: Topic) -> Stretch:
    return _stretch(material, topic.part, topic.section)


def _stretch(material: Material, part: Part, section: int | None) -> Stretch:
    return part, -1 if section is None or part in FRAME else material.paper.top_of[section]


def expected_slides(material: Material, slides: int) -> dict[Stretch, float]:
    sizes = Counter(_stretch(material, *where) for where in zip(material.parts, material.paper.section_of, strict=True))
    restraint = _RESTRAINT | ({"method": 0.3, "setup": 0.2} if _is_protocol(material) else {})
    weights = {
        (part, top): material.forecast.pace[part] * restraint.get(part, 1.0) * size**DAMPING
        for (part, top), size in sizes.items()
        if part != "aside"
    }
    total = sum(weights.values())
    return {stretch: slides * weight / total for stretch, weight in weights.items()}


def _is_protocol(material: Material) -> bool:
    """Methods told as "the samples were washed" are a record of the work, where others are its idea."""
    texts = [s.text for s, part in zip(material.paper.sentences, material.parts, strict=True) if part == "method"]
    return sum(" was " in text or " were " in text for text in texts) > PROTOCOL_SHARE * len(texts)


def chances_of_slides(expected: float) -> list[float]:
    """The chance that a talk has a first, a second, ... slide on a stretch, by Poisson; it gets no more than these."""
    chances, at_least, exactly = [], 1.0, math.exp(-expected)
    for count in range(1, math.ceil(1.5 * expected + 0.3) + 1):
        at_least -= exactly
        chances.append(at_least)
        exactly *= expected / count
    return chances
