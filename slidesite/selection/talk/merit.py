"""How gladly an author would keep a bullet, from 0 (unusable) to 3 (a key point).

A linear model over cues that hold in any field. Its weights come from a ridge regression on model-labelled
ratings of candidate bullets; docs/talk.md gives the data and the fit.
"""

from __future__ import annotations

import re
from functools import cached_property

from slidesite.model.forecast import Forecast
from slidesite.model.paper import Paper
from slidesite.selection.talk import standalone
from slidesite.selection.talk.spans import Span
from slidesite.text.story import FINDING, REPORTS, THIS_WORK, Part, sentence_parts
from slidesite.text.words import terms

WEIGHTS: dict[str, float] = {
    "problem": 0.54, "contribution": 0.82, "background": 0.45, "related": 0.19, "method": 0.40, "setup": 0.30,
    "results": 0.45, "discussion": 0.52, "aside": 0.0, "conclusion": 0.99, "abstract": 0.39, "opens paragraph": 0.08,
    "this work": 0.11, "asserts": 0.24, "turns": 0.09, "example": -0.15, "future": -0.24, "taken back": -0.13,
    "usual words": 0.58, "echo": 0.25, "title words": 0.28, "finding": 0.24, "measures": 0.22, "gap": 0.32,
    "content words": 0.73, "loss": -0.43, "list": 0.28, "symbols": -0.19, "leans": -0.37, "announces": -0.24,
    "empty": -0.13, "idea": 0.30, "recipe": -0.06, "passive": -0.08, "special case": -0.17, "ours": 0.28,
    "question": 0.29,
}  # fmt: skip

GAP = re.compile(
    r"\b(?:[Hh]owever|challeng|difficult|problem|lack|limit|fail|cannot|little|few|unknown|unclear|remain|expensive|"
    r"costly|suffer|[Dd]espite|yet|not\b|no\b|hard\b|vulnerab|[Uu]nfortunately|[Ee]xisting|too\b)"
)
MEASURES = re.compile(r"\d ?(?:%|×|x\b|times|points|percent|-fold)|\b(?:than|outperforms?|compared (?:to|with))\b")
FUTURE = re.compile(r"\b(?:[Ff]uture|[Ww]e (?:plan|hope|intend|will|would like)|[Ff]urther (?:stud|research|work|inv))")
_ASSERTS = re.compile(
    r"(?:show|find|found|indicat|demonstrat|reveal|observ|suggest)\w* that|^(?:Insight|Finding|Takeaway) ?\d"
)
_TURNS = (
    "However",
    "Unfortunately",
    "Yet",
    "But",
    "Thus",
    "Therefore",
    "Hence",
    "Overall",
    "As a result",
    "Consequently",
)
_ANNOUNCES = re.compile(
    r"\b(?:is|are|was|were) (?:\w+ly )?(?:shown|presented|given|listed|summari[sz]ed|described|discussed|depicted|"
    r"illustrated|reported|provided|studied|examined|evaluated|investigated|obtained for)\b|"
    r"^We (?:\w+ ){0,2}(?:report|summari[sz]e|"
    r"list|plot|show (?:the|how|a)|descri|explain|detail|examine|interested|conduct|compare|look|"
    r"present (?:the|our|results))"
)
_EMPTY = re.compile(
    r"\b(?:several|a (?:number|variety) of|a few|various|some|many|(?:two|three|four) (?:\w+ )?(?:ways|reasons|types|"
    r"steps|parts|cases|aspects)|important|popular|attention|interest(?:ing)?)\b|^There (?:is|are)\b"
)
_IDEA = re.compile(
    r"\b(?:(?:key|main|basic|core) (?:idea|insight|observation|intuition)|goal|aim|the first|novel|enables?)\b"
)
_RECIPE = re.compile(
    r"\d ?(?:°|º|[µμm]?[lLMg]\b|gm\b|min\b|h\b|rpm|epochs|GB|GHz)|learning rate|batch size|dropout|software|version|"
    r"incubat|stained|instrument|equipped|uploaded|flow rate|\bkit\b|[µμ][lL]|mL|centrifug|dilut|dissolv|wash|"
    r"\bset to\b|"
    r"performed (?:using|with|by|in)"
)
_PASSIVE = re.compile(r"\b(?:is|are|was|were|been|be) (?:\w+ly )?\w+ed\b")
_SCENE = re.compile(r"(?:If|When|Once|After|For (?:each|every)|Given|As|In the case)\b")


class Judge:
    def __init__(self, paper: Paper, forecast: Forecast) -> None:
        self.paper, self.forecast = paper, forecast
        self.parts: list[Part] = sentence_parts(paper)
        self._title = frozenset(terms(paper.title))

    @cached_property
    def _summary(self) -> frozenset[str]:
        """The stems of the abstract and the conclusion, where the authors chose for themselves."""
        where = zip(self.paper.sentences, self.paper.section_of, self.parts, strict=True)
        return frozenset(t for s, at, part in where if at is None or part == "conclusion" for t in terms(s.text))

    def setting(self, index: int) -> dict[str, float]:
        """The cues that every bullet from a sentence shares."""
        sentences, part = self.paper.sentences, self.parts[index]
        text, paragraph = sentences[index].text, sentences[index].paragraph
        following = [s.text for s in sentences[index + 1 : index + 2] if s.paragraph == paragraph]
        return {
            part: 1,
            "abstract": self.paper.section_of[index] is None,
            "opens paragraph": sentences[index - 1].paragraph != paragraph,
            "this work": THIS_WORK.search(text) is not None,
            "asserts": _ASSERTS.search(text) is not None,
            "turns": text.startswith(_TURNS),
            "example": text.startswith(("For example", "For instance", "Instead", "That is")),
            "future": FUTURE.search(text) is not None,
            "taken back": any(map(standalone.takes_back, following)),
        }

    def content(self, index: int, text: str) -> dict[str, float]:
        """What the words say, be they a whole sentence or a bullet from it."""
        part, stems, chances = self.parts[index], terms(text), self.forecast.terms
        is_summary = part == "conclusion" or self.paper.section_of[index] is None
        return {
            "usual words": sum(chances[stem][0] for stem in stems if stem in chances) / max(len(stems), 1),
            "echo": 0 if is_summary else sum(stem in self._summary for stem in stems) / max(len(stems), 1),
            "title words": min(len(self._title.intersection(stems)), 3) / 3,
            "finding": part in REPORTS and bool(FINDING.search(text)),
            "measures": MEASURES.search(text) is not None,
            "gap": part == "problem" and bool(GAP.search(text)),
        }

    def wording(self, span: Span) -> dict[str, float]:
        text = " ".join((span.text, *span.items))
        return {
            "content words": min(len(terms(text)), 10) / 10,
            "loss": span.loss,
            "list": len(span.items) > 1,
            "symbols": min(standalone.symbols(text), 3),
            "leans": any(map(standalone.leans_back, (span.text, *span.items[: span.text.endswith(":")]))),
            "announces": _ANNOUNCES.search(text) is not None,
            "empty": not span.items and bool(_EMPTY.search(text)),
            "idea": _IDEA.search(text) is not None,
            "recipe": _RECIPE.search(text) is not None,
            "passive": _PASSIVE.search(text) is not None,
            "special case": _SCENE.match(text) is not None,
            "ours": text.startswith("Our "),
            "question": text.endswith("?"),
        }


def rating(cues: dict[str, float]) -> float:
    """Ratings of several sets of cues add up."""
    return sum(WEIGHTS[name] * value for name, value in cues.items() if value)
