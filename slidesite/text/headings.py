"""The part of a paper or talk that a heading or slide title announces."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal

Part = Literal[
    "references", "back", "appendix", "outline", "related", "introduction",
    "conclusion", "future", "discussion", "results", "setup", "methods",
]  # fmt: skip

# The first that matches wins. Patterns are lower case; those that start with ^ must open the heading.
CUES: tuple[tuple[Part, str], ...] = (
    (
        "references",
        r"^(?:(?:selected|main|key|some) )?(?:references?|bibliograph(?:y|ie)|literature cited|works cited|références"
        r"|literatur(?:verzeichnis)?|(?:参考|引用)?文献)(?:\W+(?:[ivx]+|cont\w*|and notes|cited))?[\W\d]*$",
    ),
    (
        "back",
        r"^(?:acknowledge?ments?\b|funding(?: \w+)?$|financial (?:support|disclosure)|authors?\W*s? (?:contrib|inform)"
        r"|credit author|(?:declaration of )?(?:competing|conflicts? of) interests?|declarations?$|disclosures?$"
        r"|(?:data|code)[\w ]* availability|availability of|ethics(?: statement)?$|abbreviations$|online content$"
        r"|reporting summary|additional information|publisher.s note|editor.s evaluation|reproducibility statement"
        r"|remerciements|danksagung|謝辞)",
    ),
    ("appendix", r"^(?:appendi(?:x|ces)|supplement(?:a|ary|al)|supporting information|annexe?s?\b|anhang|付録)"),
    (
        "outline",
        r"^(?:(?:talk|presentation) )?(?:outline|agenda|(?:table of )?contents?|road ?map|plan|gliederung|目次)"
        r"(?: of (?:the |this )?(?:talk|presentation))?\W*$",
    ),
    (
        "related",
        r"\b(?:related|previous|prior|existing|past|earlier) (?:works?|research|studies|approaches|methods)"
        r"|literature review|state.of.the.art$|état de l.art|verwandte arbeiten|関連研究|先行研究|既存研究",
    ),
    (
        "introduction",
        r"\b(?:introduction|intro|motivations?|background|contexte|einleitung|einführung|introducci[oó]n)\b"
        r"|はじめに|まえがき|序論|緒言|背景|導入",
    ),
    (
        "conclusion",
        r"\b(?:conclusions?|conclusiones|concluding|take.?(?:aways?|home)|wrap.?up|to sum up|recap|final remarks|fazit"
        r"|zusammenfassung)\b|^(?:in )?summary(?:$|\W*(?:and|&|[:\d(]))|おわりに|終わりに|まとめ|むすび|結論|結言",
    ),
    ("future", r"\b(?:future|further work|outlook|next steps|open (?:problems|questions)|perspectives$|ausblick)|今後"),
    ("discussion", r"\b(?:discussions?|diskussion|limitations)\b|考察|議論"),
    (
        "setup",
        r"\b(?:set.?up|settings?|data ?sets?|baselines|implementation details|hyper.?parameters)\b|実験設定|実験条件",
    ),
    (
        "results",
        r"\b(?:results?|experiments?|experimental|evaluations?|findings|ablation|résultats|évaluation|ergebnisse)\b"
        r"|実験|評価|結果",
    ),
    ("methods", r"\b(?:methods?|methodology|approach|méthodes?|methoden?)\b|手法|方法"),
)
_PATTERNS = tuple((part, re.compile(pattern)) for part, pattern in CUES)
_NUMBER = re.compile(r"^\W*(?:\d+(?:\.\d+)*\W+)?")


@lru_cache(1 << 12)
def part_of(heading: str) -> Part | None:
    """None for a heading that names a subject rather than a part."""
    text = _NUMBER.sub("", heading.lower()).strip()
    return next((part for part, pattern in _PATTERNS if pattern.search(text)), None)
