"""The part that each section and sentence of an English paper plays in its story."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, get_args

from slidesite.model.paper import Paper, Sentence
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
FRAME: tuple[Part, ...] = ("problem", "contribution", "conclusion")  # what opens and closes a talk, in words
REPORTS: tuple[Part, ...] = (
    "contribution",
    "results",
    "discussion",
    "conclusion",
)  # what tells of this work's findings

LATE_IN_ABSTRACT = 0.5  # from here on, a number is a result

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
    ("results", r"^results|empirical|case stud|^performance|^analysis|benchmark|^simulations?\b|^applications?$"),
    ("discussion", r"threats to"),
)


class Cue:
    """A lower-case pattern that remembers its answers, since several stages ask it about the same sentences."""

    def __init__(self, pattern: str) -> None:
        search = re.compile(pattern).search
        self.search: Callable[[str], re.Match[str] | None] = lru_cache(1 << 12)(lambda text: search(text.lower()))


THIS_WORK = Cue(
    r"\b(?:(?:this|the present|the current|our) (?:paper|work|study|article|report|investigation|research|review)\b|"
    r"here,? we\b|(?:we|i) (?:\w+ly |also |therefore |thus )?(?:propose|present|introduce|develop|describe|report|"
    r"investigate|design|address|aim|study|explore|examine|show)|(?:our|the) (?:main |key |primary )?"
    r"(?:contributions?|aim|objective|purpose) (?:of|is|are|was)|"
    r"(?:study|work|investigation) was (?:undertaken|carried out|conducted|designed|aimed))"
)
FINDING = Cue(
    r"\b(?:outperform|improv|significant|achiev|reduc|increas|decreas|higher|lower|better|worse|faster|slower|"
    r"superior|best\b|highest|lowest|gains?\b|speed-?up|overhead|correlat|associated with|we (?:find|found|observe)|"
    r"results? (?:show|indicate|suggest|demonstrate|confirm)|reveal|state-of-the-art|comparable|competitive)|\d ?[%×]"
)
_WE = re.compile(
    r"\b(?:[Ww]e|[Oo]ur)\b(?! (?:can|need|lack|know|understanding|knowledge|cannot|do not|must))|[Tt]his paper"
)
_OTHERS = re.compile(r"\[\d|\b(?:19|20)\d\d\b|\b(?:[Ee]xisting|[Pp]revious|[Pp]rior|[Tt]raditional)\b")
_HINDERS = re.compile(r"\b(?:[Hh]owever|[Uu]nfortunately|challeng|difficult|problem|lack|cannot)")
_PROPOSES = re.compile(r"\b(?:propose|present|introduce|develop)s?\b")
_PROCEDURE = re.compile(r"\b(?:was|were) (?:\w+ly )?\w+ed\b")
_LABELLED: dict[str, Part] = {
    "background": "problem", "aim": "contribution", "objective": "contribution", "purpose": "contribution",
    "method": "method", "material": "method", "design": "method", "result": "conclusion", "conclusion": "conclusion",
}  # fmt: skip
_LABEL = re.compile(rf"({'|'.join(_LABELLED)})s?(?: (?:and|&) \w+)?:", re.IGNORECASE)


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
    parts = _abstract_parts([sentence.text for sentence in paper.abstract])
    for section, part in zip(paper.sections, section_parts(paper), strict=True):
        parts += _introduction_parts(section.sentences) if part == "problem" else [part] * len(section.sentences)
    return parts


def _abstract_parts(texts: list[str]) -> list[Part]:
    """An abstract tells the story in small, and never goes back in it."""
    parts: list[Part] = []
    part: Part = "problem"
    is_labelled = False
    for at, text in enumerate(texts):
        is_late = at >= LATE_IN_ABSTRACT * len(texts) and (at == len(texts) - 1 or any(map(str.isdigit, text)))
        if label := _LABEL.match(text):
            is_labelled = True
            part = _LABELLED[label[1].lower()]
        if part == "problem" and (THIS_WORK.search(text) or _WE.search(text)):
            part = "contribution"
        elif part in ("problem", "contribution") and parts and _PROCEDURE.search(text) and not FINDING.search(text):
            part = "method"
        elif part != "problem" and not is_labelled and (is_late or FINDING.search(text)) and not _PROPOSES.search(text):
            part = "conclusion"
        parts.append(part)
    return parts


def _introduction_parts(sentences: Sequence[Sentence]) -> list[Part]:
    """It turns from problem to contribution where it speaks of this work, and back in a paragraph that does not."""
    turns = (at for at, s in enumerate(sentences) if at >= min(4, len(sentences) // 3) and THIS_WORK.search(s.text))
    turn = next(turns, len(sentences))
    ours = [bool(_WE.search(s.text) or (at >= turn and THIS_WORK.search(s.text))) for at, s in enumerate(sentences)]
    parts: list[Part] = []
    for at, sentence in enumerate(sentences):
        goes_on = at > turn and parts[-1] == "contribution" and sentence.paragraph == sentences[at - 1].paragraph
        is_others = _OTHERS.search(sentence.text) and not sentence.item
        is_settled = at and parts[-1] == "contribution" and not _HINDERS.search(sentence.text)
        resumes = at > turn and (sentence.item or is_settled or any(ours[at : at + 2]))
        parts.append("contribution" if ours[at] or goes_on or (resumes and not is_others) else "problem")
    return parts
