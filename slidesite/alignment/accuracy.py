"""Score aligners against a label file: JSON of the form {"paper": {"slide number": ["right section", ...]}}."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from slidesite.errors import SlidesiteError
from slidesite.model.comparison import Aligned
from slidesite.model.paper import Paper

Labels = Mapping[int, tuple[str, ...]]
"""For a slide's number, the top-level sections that count as right, by number or heading. Empty: not scored."""

FORM = 'write {"paper": {"1": ["2"], "2": ["2", "3"]}}, with the right sections for each slide number'


def read_labels(data: bytes) -> dict[str, Labels]:
    """Each paper's labels, under the name that the file gives it."""
    try:
        papers = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise SlidesiteError(f"the labels are not JSON ({error}); {FORM}") from error
    if not isinstance(papers, dict) or not all(isinstance(slides, dict) for slides in papers.values()):
        raise SlidesiteError(f"the labels are not grouped by paper; {FORM}")
    return {name: dict(_label(name, *item) for item in slides.items()) for name, slides in papers.items()}


def _label(paper: str, slide: str, sections: Any) -> tuple[int, tuple[str, ...]]:
    listed = sections if isinstance(sections, list) else [] if sections is None else [sections]
    plain = all(isinstance(section, str | int) for section in listed)
    if not (plain and slide.strip().isdecimal() and len(slide) < 10):
        raise SlidesiteError(f"slide '{slide}' of '{paper}' has no usable label; {FORM}")
    return int(slide), tuple(map(str, listed))


def accuracy(paper: Paper, rows: Iterable[Aligned], labels: Labels) -> tuple[int, int]:
    """How many slides are in a right top-level section, and how many are labelled."""
    found = {row.slide: row.section for row in rows}
    verdicts = [is_right(paper, found.get(slide), right) for slide, right in labels.items() if right]
    return sum(verdicts), len(verdicts)


def is_right(paper: Paper, section: int | None, right: Sequence[str]) -> bool:
    if section is None:
        return False
    top = paper.sections[paper.top_of[section]]
    return any(
        name.strip(" .").casefold() == own.casefold() for name in right for own in (top.number, top.heading) if own
    )
