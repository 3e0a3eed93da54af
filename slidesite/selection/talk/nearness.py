"""Which sentences speak of a figure, and how surely: what each gains as a bullet beside it."""

from __future__ import annotations

from slidesite.model.paper import Paper
from slidesite.selection.talk.points import Material
from slidesite.selection.talk.topics import Topic
from slidesite.selection.talk.visuals import Exhibit
from slidesite.text.story import FINDING
from slidesite.text.words import terms

REACH, EQUATION_REACH = 7, 2  # sentences after a citation that may still speak of it
CITING, FOLLOWING, PRECEDING, ELSEWHERE = 2.0, 1.8, 0.4, -2.0
STEP_COST, PARAGRAPH_COST = 0.2, 0.8
FINDING_GAIN = 2.5  # a result is shown for what it says, not for how it was got
CAPTION_GAIN = 0.5  # for each of up to three words shared with the caption


def nearness(material: Material, topic: Topic, exhibit: Exhibit, cited: set[int]) -> dict[int, float]:
    """`cited` holds the sentences that cite any figure."""
    paper = material.paper
    named = set(terms(exhibit.visual.alt)[:20])
    found = {}
    for index, near in _by_place(paper, topic, exhibit, cited).items():
        text = paper.sentences[index].text
        shared = min(len(named.intersection(terms(text))), 3)
        is_finding = near > 0 and topic.part in ("results", "discussion") and bool(FINDING.search(text))
        if near > 0 or shared > 1:
            found[index] = near + FINDING_GAIN * is_finding + CAPTION_GAIN * shared
    return found


def _by_place(paper: Paper, topic: Topic, exhibit: Exhibit, cited: set[int]) -> dict[int, float]:
    fit = {index: ELSEWHERE for index in topic.sentences if index not in cited}
    is_equation = exhibit.figure.kind == "equation"
    reach = EQUATION_REACH if is_equation else REACH
    citing = [index for index in exhibit.cited_by if paper.section_of[index] == paper.section_of[exhibit.anchor]]
    for start in citing if citing and not is_equation else [exhibit.anchor]:
        fit[start], paragraph = CITING, paper.sentences[start].paragraph
        for index in range(start + 1, min(start + 1 + reach, len(paper.sentences))):
            if (index in cited and index not in citing) or paper.section_of[index] != paper.section_of[start]:
                break
            cost = STEP_COST * (index - start) + PARAGRAPH_COST * (paper.sentences[index].paragraph != paragraph)
            fit[index] = max(fit.get(index, 0), FOLLOWING - cost)
        if start - 1 in fit and paper.sentences[start - 1].paragraph == paragraph:
            fit[start - 1] = max(fit[start - 1], PRECEDING)
    return fit


def findings_on(material: Material, exhibit: Exhibit) -> dict[int, float]:
    """Findings that share the rarer words of its caption: some papers cite a table and discuss it pages later."""
    named = set(terms(exhibit.visual.caption)) - set(terms(material.paper.title))
    where = enumerate(zip(material.paper.sentences, material.parts, strict=True))
    return {
        index: 0.0
        for index, (sentence, part) in where
        if part in ("results", "discussion") and len(named.intersection(terms(sentence.text))) >= max(3, len(named) / 2)
        if FINDING.search(sentence.text)
    }
