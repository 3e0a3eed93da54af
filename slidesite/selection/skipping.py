"""Leave out the sections that a paper's overrides name."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from slidesite.errors import SlidesiteError, suggestion
from slidesite.model.paper import Figure, Paper
from slidesite.model.wishes import Wishes
from slidesite.text.words import words

ABSTRACT = "abstract"


def without_skipped(paper: Paper, wishes: Wishes) -> Paper:
    """Skipped sections keep their places, so that section indices hold, but lose their sentences and figures."""
    if not wishes.skip_sections:
        return paper
    gone = {section for name in wishes.skip_sections for section in _named(paper, name)}
    kept = [at for at, section in enumerate(paper.section_of) if section not in gone]
    moved = {old: new for new, old in enumerate(kept)}
    return replace(
        paper,
        abstract=() if None in gone else paper.abstract,
        sections=tuple(replace(s, sentences=()) if at in gone else s for at, s in enumerate(paper.sections)),
        figures=tuple(_moved(figure, moved) for figure in paper.figures if _stays(figure, moved, wishes)),
    )


def _named(paper: Paper, name: str) -> list[int | None]:
    """The sections with this number, heading or both, and their subsections."""
    typed = words(name)
    found: list[int | None] = [None] if typed == [ABSTRACT] else []
    for at, section in enumerate(paper.sections):
        number, heading = words(section.number or ""), words(section.heading)
        if typed and typed in (number, ["section", *number], heading, number + heading):
            found += _with_subsections(paper, at)
    # Appendices and references are never presented. A mistyped name, though, would publish what was to be left out.
    unpresented = [words(text or "") for s in paper.appendices for text in (s.number, s.heading)]
    if not found and typed not in [
        *unpresented,
        ["appendix"],
        ["references"],
        ["acknowledgements"],
        ["acknowledgments"],
    ]:
        known = [ABSTRACT, *(section.heading.lower() for section in paper.sections if section.heading)]
        raise SlidesiteError(f"the paper has no section '{name}' to skip; {suggestion(name, known)}")
    return found


def _with_subsections(paper: Paper, start: int) -> Iterator[int]:
    yield start
    for at in range(start + 1, len(paper.sections)):
        if paper.sections[at].level <= paper.sections[start].level:
            return
        yield at


def _stays(figure: Figure, moved: Mapping[int, int], wishes: Wishes) -> bool:
    """A figure belongs where it is cited, or else where it stands."""
    anchors = figure.cited_by or (() if figure.after is None else (figure.after,))
    labels = [figure.label, *(figure.label + panel.label for panel in figure.panels)]
    wished = any((figure.kind, label) in wishes.include for label in labels)
    return wished or not anchors or any(at in moved for at in anchors)


def _moved(figure: Figure, moved: Mapping[int, int]) -> Figure:
    earlier = () if figure.after is None else range(figure.after, -1, -1)
    return replace(
        figure,
        cited_by=_kept(figure.cited_by, moved),
        after=next((moved[at] for at in earlier if at in moved), None),
        panels=tuple(replace(panel, cited_by=_kept(panel.cited_by, moved)) for panel in figure.panels),
    )


def _kept(sentences: tuple[int, ...], moved: Mapping[int, int]) -> tuple[int, ...]:
    return tuple(moved[at] for at in sentences if at in moved)
