"""Divide a paper into topics: runs of sentences that one slide could present."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from slidesite.selection.talk.points import Material
from slidesite.text.story import FRAME, Part
from slidesite.text.words import terms

TOPICS_PER_SLIDE = 1.5
SMALLEST, LARGEST = 7, 22  # sentences that a topic aims at
FINDINGS_FOR_A_SLIDE = 4  # in the abstract
COHESION_WINDOW = 3


@dataclass(frozen=True)
class Topic:
    part: Part
    section: int | None  # whose heading suits it
    sentences: tuple[int, ...]
    is_whole: bool = True  # all of its section, so that the heading promises no more than it holds
    is_survey: bool = False  # spans other topics, for a talk with no time for each


def find_topics(material: Material, slides: int) -> list[Topic]:
    paper, parts = material.paper, material.parts
    size = min(max(len(parts) / (slides * TOPICS_PER_SLIDE), SMALLEST), LARGEST)
    groups: dict[tuple[int | None, Part], list[int]] = {}
    for index, part in enumerate(parts):
        if part != "aside":
            groups.setdefault((paper.section_of[index], part), []).append(index)
    findings = tuple(groups.get((None, "conclusion"), ()))
    _lend_abstract(groups)

    topics = []
    for (section, part), indices in groups.items():
        body = [index for index in indices if paper.section_of[index] == section]
        runs = list(_runs(material, body, size * (2 if part in FRAME else 1)))
        lent = tuple(index for index in indices if paper.section_of[index] != section)
        topics += [Topic(part, section, (*run, *(() if at else lent)), len(runs) == 1) for at, run in enumerate(runs)]
        if len(runs) > 1:
            topics.append(Topic(part, section, tuple(indices), is_survey=True))
    if len(findings) >= FINDINGS_FOR_A_SLIDE and (None, "conclusion") not in groups:
        topics.append(Topic("conclusion", None, findings, is_whole=False))
    topics += [Topic(part, None, ()) for part in ("problem", "conclusion") if all(t.part != part for t in topics)]
    return topics + list(_surveys(material, groups))


def _lend_abstract(groups: dict[tuple[int | None, Part], list[int]]) -> None:
    """The abstract has no slide of its own: its sentences join the body's first topic of their part."""
    body = [key for key in groups if key[0] is not None]
    for section, part in list(groups):
        home = next((key for key in body if key[1] == part), None)
        if section is None and home:
            groups[home] += groups.pop((None, part))


def _surveys(material: Material, groups: dict[tuple[int | None, Part], list[int]]) -> Iterator[Topic]:
    """A top-level section with its subsections."""
    tops = material.paper.top_of
    inner = [(tops[section], part, indices) for (section, part), indices in groups.items() if section is not None]
    for top, members in groupby(inner, key=lambda member: member[0]):
        rows = list(members)
        for part in ("method", "background", "setup", "results", "discussion", "related"):
            found = [indices for _, other, indices in rows if other == part]
            if len(found) > 1 and (part != "setup" or all(row[1] != "method" for row in rows)):
                yield Topic(
                    part, top, _openers(material, [index for group in found for index in group]), is_survey=True
                )


def _openers(material: Material, indices: Sequence[int]) -> tuple[int, ...]:
    """Away from its subsection's heading, a sentence deep in a paragraph would seem to be about something else."""
    sentences, abstract = material.paper.sentences, len(material.paper.abstract)
    opens = (i for i in indices if i < max(abstract, 2) or sentences[i - 2].paragraph != sentences[i].paragraph)
    return tuple(opens)


def _runs(material: Material, indices: Sequence[int], size: float) -> Iterator[Sequence[int]]:
    """Halve a long section where its wording changes most, at a paragraph break if there is one."""
    if len(indices) < 1.5 * size:
        yield indices
        return
    sentences = material.paper.sentences
    margin = max(int(0.6 * size), len(indices) // 3)

    def cohesion(at: int) -> float:
        before, after = (
            {stem for index in side for stem in terms(sentences[index].text)}
            for side in (indices[at - COHESION_WINDOW : at], indices[at : at + COHESION_WINDOW])
        )
        following, last = sentences[indices[at]], sentences[indices[at - 1]]
        joined = following.paragraph == last.paragraph or following.item
        return joined + len(before & after) / (len(before | after) + 1)

    cut = min(range(margin, len(indices) - margin + 1), key=cohesion)
    yield from _runs(material, indices[:cut], size)
    yield from _runs(material, indices[cut:], size)
