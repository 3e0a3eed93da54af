"""The text that slides are matched against: each section's sentences, with its figures' captions."""

from __future__ import annotations

from slidesite.model.paper import Paper


def section_texts(paper: Paper) -> list[list[str]]:
    """A caption counts with the section that first cites it, or else with the one that it stands in."""
    texts = [[sentence.text for sentence in section.sentences] for section in paper.sections]
    for figure in paper.figures:
        places = (paper.section_of[at] for at in (*figure.cited_by, figure.after) if at is not None)
        section = next((place for place in places if place is not None), None)
        if figure.caption and section is not None:
            texts[section].append(figure.caption)
    return texts


def lineage(paper: Paper, section: int) -> list[int]:
    """A section's index, then those of the sections that hold it, from the inside out."""
    found = [section]
    for at in reversed(range(paper.top_of[section], section)):
        if paper.sections[at].level < paper.sections[found[-1]].level:
            found.append(at)
    return found
