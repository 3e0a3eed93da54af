"""The part that each section and sentence of an English paper plays in its story."""

from __future__ import annotations

import re
from typing import Literal, get_args

from slidesite.model.paper import Paper
from slidesite.text import headings

Part = Literal[
    "problem",
    "contribution",
    "background",
    "related",
    "method",
    "setup",
    "results",
    "discussion",
    "conclusion",
    "aside",
]
PARTS: tuple[Part, ...] = get_args(Part)

_ANNOUNCED: dict[headings.Part | None, Part] = {
    "references": "aside", "back": "aside", "appendix": "aside", "outline": "aside", "related": "related",
    "introduction": "problem", "conclusion": "conclusion", "future": "discussion", "discussion": "discussion",
    "setup": "setup", "results": "results", "methods": "method",
}  # fmt: skip
# Distinctions that only a talk needs; they come before what a heading announces.
_FINER: tuple[tuple[Part, str], ...] = (
    ("aside", r"\bethic|^proofs?\b|^notations?$|(paper|article) (structure|outline|organi)|^organi[sz]ation\b"),
    ("aside", r"(structure|outline|plan) of th|consent|broader impact"),
    ("contribution", r"^(our |main |key )?contributions?$|^our results$|^aims?\b|^objectives?$"),
    ("problem", r"statement of need"),
    ("background", r"^background|preliminar"),
    ("setup", r"^data$|^corp(us|ora)|metrics?$|training details|statistic(al|s)\b|^data analys"),
    ("method", r"experimental (section|procedure)|^materials?\b|^experimental$"),
    ("results", r"empirical|case stud|^performance|^analysis|benchmark|^simulations?\b|^applications?$"),
    ("discussion", r"threats to"),
)
THIS_WORK = re.compile(
    r"\b(?:(?:this|the present|the current|our) (?:paper|work|study|article|report|investigation|research|review)\b|"
    r"here,? we\b|(?:we|I) (?:\w+ly |also |therefore |thus )?(?:propose|present|introduce|develop|describe|report|"
    r"investigate|design|address|aim|study|explore|examine|show)|(?:our|the) (?:main |key |primary )?"
    r"(?:contributions?|aim|objective|purpose) (?:of|is|are|was))",
    re.IGNORECASE,
)
FINDING = re.compile(
    r"\b(?:outperform|improv|significant|achiev|reduc|increas|decreas|higher|lower|better|worse|faster|slower|"
    r"superior|best\b|highest|lowest|gains?\b|speed-?up|overhead|correlat|associated with|we (?:find|found|observe)|"
    r"results? (?:show|indicate|suggest|demonstrate|confirm)|reveal|state-of-the-art|comparable|competitive)|\d ?[%×]",
    re.IGNORECASE,
)


def _named(heading: str) -> Part | None:
    finer = (part for part, pattern in _FINER if re.search(pattern, heading.lower()))
    return next(finer, _ANNOUNCED.get(headings.part_of(heading)))


def section_parts(paper: Paper) -> list[Part]:
    """A top-level section is known by its heading or its place; a subsection follows it, unless it is plainly other."""
    parts: list[Part] = []
    for index, section in enumerate(paper.sections):
        named, top = _named(section.heading), paper.top_of[index]
        if top != index:
            parts.append(_subsection_part(named, parts[top]))
        elif "problem" not in parts and index <= 1 and (index == 0 or parts[0] == "aside") and named != "aside":
            parts.append(named if named in ("results", "method") and paper.abstract else "problem")
        elif named:
            parts.append("background" if named == "problem" and index > 1 else named)
        else:
            tops = [parts[earlier] for earlier in sorted(set(paper.top_of[:index]))]
            parts.append("results" if tops and tops[-1] in ("results", "discussion") else "method")
    return parts


def _subsection_part(named: Part | None, above: Part) -> Part:
    if above in ("aside", "related"):
        return above
    if named in ("aside", "related") or (named == "setup" and above in ("method", "results")):
        return named
    if above == "setup":
        return "results" if named == "results" else "setup"
    if above == "method" and named == "results":
        return named
    if above == "problem":
        return "contribution" if named in ("contribution", "results") else "background"
    if above in ("discussion", "conclusion") and named in ("discussion", "conclusion"):
        return named
    return above


def sentence_parts(paper: Paper) -> list[Part]:
    """The abstract and the introduction turn from problem to contribution where they first speak of this work."""
    parts = _opening([sentence.text for sentence in paper.abstract], ends="conclusion")
    for section, part in zip(paper.sections, section_parts(paper), strict=True):
        texts = [sentence.text for sentence in section.sentences]
        parts += _opening(texts, ends="contribution") if part == "problem" else [part] * len(texts)
    return parts


def _opening(texts: list[str], ends: Part) -> list[Part]:
    turns = [at for at, text in enumerate(texts) if THIS_WORK.search(text)]
    if ends == "contribution":  # an introduction may name its subject at once, and only then give the problem
        turn = next((at for at in turns if at >= min(4, len(texts) // 3)), len(texts))
    else:
        turn = turns[0] if turns else min(1, len(texts))
    end = next((at for at in range(turn + 1, len(texts)) if FINDING.search(texts[at])), len(texts))
    return [
        "contribution" if turn <= at < end or (at < turn and at in turns) else "problem" if at < turn else ends
        for at in range(len(texts))
    ]
