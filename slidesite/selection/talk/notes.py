"""What the speaker says on each slide, and for how long."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from slidesite.model.deck import Slide
from slidesite.model.paper import Paper
from slidesite.selection.talk.standalone import takes_back
from slidesite.selection.talk.visuals import Exhibit

TITLE_SECONDS = 20
VISUAL_WORDS = 35  # explaining a visual takes as long as so many words on the slide
SETTLING_WORDS = 15  # and so does turning to any new slide
LONGEST_PACE = 90  # seconds a slide, on average: a short deck is not stretched over the time allowed
STEP = 5


def speaker_notes(paper: Paper, sentences: Sequence[int], exhibit: Exhibit | None) -> str:
    """Each source sentence in full, with the next one where that qualifies it; then the visual's caption."""
    quoted = set(sentences)
    for index in sentences:
        if any(takes_back(following.text) for following in paper.sentences[index + 1 : index + 2]):
            quoted.add(index + 1)
    lines = [paper.sentences[index].text for index in sorted(quoted)]
    if exhibit:
        visual = exhibit.visual
        name = exhibit.name
        lines.append(name if visual.alt == name else f"{name}: {visual.alt}")
    return "\n".join(lines)


def timed(slides: Sequence[Slide], minutes: float) -> tuple[Slide, ...]:
    """Share the time by how much each slide shows. Rounding the running total keeps the sum exact."""
    cover, *content = slides
    loads = [SETTLING_WORDS + len(" ".join(s.lines).split()) + VISUAL_WORDS * len(s.figures) for s in content]
    seconds = max(min(60 * minutes - TITLE_SECONDS, LONGEST_PACE * len(content)), 4 * STEP * len(content))
    ends = [STEP * round(seconds * sum(loads[:count]) / sum(loads) / STEP) for count in range(len(loads) + 1)]
    paced = (replace(slide, seconds=ends[at + 1] - ends[at]) for at, slide in enumerate(content))
    return (replace(cover, seconds=TITLE_SECONDS), *paced)
