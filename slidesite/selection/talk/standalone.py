"""Whether a sentence, or a span of it, can be understood and believed on a slide without the paper around it."""

from __future__ import annotations

import re

from slidesite.model.paper import Sentence

_SIGNPOST = re.compile(
    r"\b(?:(?:next|following|previous|preceding|last|this|these|subsequent|remaining) (?:\w+ )?(?:sub)?sections?|"
    r"(?:rest|remainder) of|organi[sz]ed as|structured as|(?:we|I) (?:now|next|shall|refer|omit|defer|begin|start|"
    r"turn|conclude (?:with|by)|briefly|discuss|review|thank|denote|write)|space (?:constraints|limit)|for (?:brevity|"
    r"simplicity|details|convenience|completeness)|(?:in|more|further) details?|the reader|beyond the scope|described (?:elsewhere|previously)|previously described|(?:observations|conclusions) can be|"
    r"informed consent|ethics|ethical approval|approved by|funded by|supported by (?:the|a) \w+ ?\w* (?:grant|found)|"
    r"purchased from|SPSS|considered (?:as )?(?:statistically )?significant|manufacturer|copyright|licen[sc]e)",
    re.IGNORECASE,
)
_SUPPOSES = re.compile(
    r"^(?:Let|Suppose|Assume|Consider|Imagine|Proof|Otherwise|Say|See|Recall|Denote|Define|Fix|Case)\b|"
    r"\b(?:[Oo]ne (?:might|may|could|would)|at first (?:glance|sight)|tempting|(?:might|may) seem|na[iï]ve(?:ly)?|"
    r"[Ii]deally|we (?:would |might |initially )?expect(?:ed)?|contradiction|straw ?man)\b"
)
_NAMES_A_PLACE = re.compile(
    r"\b(?:Sect?(?:ions?)?|Appendi\w+|Chapters?|Fig(?:ure)?s?|Tab(?:le)?s?|Eqn?s?|Equations?|Algorithm|Theorems?|Lemmas?|"
    r"Proposition|Corollary|Definition|Listing|Example|Assumption|[Ss]teps?|[Ll]ines?|Refs?|[Cc]ase|Scheme|[Pp]anels?|[Cc]olumns?|[Rr]ows?|Property|Claim|Rule|Part)\b\.? ?"
    r"\(?[\dA-Z]|§|\b(?:above|below)\b(?! (?:the |a )?[\d~])|\bet al\b|\((?:19|20)\d\d|\(\w{1,3}\.?\d*\)(?<![A-Z%s×]\))"
)
_POINTS = re.compile(
    r"\b(?i:the (?:former|latter|following|figure|table|appendix|equation|plot|example|rest|remaining|same way)|"
    r"aforementioned|as follows|follows?$|here|earlier|as before|supplement\w*|so far|again|vice versa|otherwise|"
    r"(?:left|right|top|bottom|first|second|third|last)[ -](?:hand|left|right|graph|plot|panel|column|row|part|half|term|case|line|one)s?|"
    r"[xy]-axis|(?:dashed|dotted|solid|red|blue|green|purple|orange|gr[ae]y|black|vertical|horizontal|shaded) (?:line|curve|arrow|box|bar|dot|node|area|circle)\w*|cf|see)\b"
)
_DEBRIS = re.compile(
    r"[\[\]{}|\\@©_^∑∏∫∈∉∀∃⊂⊆∪∩⊢⊗⊕∧∨¬∇∂⟨⟩〈〉‖√˜ˆ¯\ufb00-\ufb06\ufffd\ufffe\ue000-\uf8ff\x00-\x1f]|https?:|www\.|"
    r"[a-z]- (?!and |or |to )|\s[,.]|[a-z]{2}\.\s?[A-Z\d][a-z]* (?<!vs\. \d )|[a-z]{22}|[a-z]{4}\d+(?:,\d+)*(?:$| )|"
    r"(?:[,;(=]|, \w+ly|and, \w+|that [A-Z]|\b(?:the|an?|and|or|which|than|of|to|by|as|is|are|that|with|in|be|for))$|\b\d+ \d+ \d+\b|[a-z] (?:We|Our|The|This|Most|In|It|To|For|There|\w+ly,) |^\d+ [A-Z]|\b(?:Fig|[Ss]ect?|Eq)$|[·×+−]$|\b(\w{3,}) \1\b|[a-z]{3}\. [a-z]|`|\w\(\w+ |^[^\w“\"‘~∼]"
)
_PRONOUN_FIRST = re.compile(
    r"(?:They|These|Those|Such|This(?! (?:method|model|approach|algorithm|system|technique|task|problem|process|framework|tool) )|That|Its|Their|He|She|His|Her|Both(?! \w+(?: \w+)? and)|Another|Others?|Each of|"
    r"One (?:of (?:them|these)|is|such)|The (?:first|second|third|last|other|same|reason|resulting|two|three|result)|"
    r"A (?:second|third|similar|further)|Similar|Doing so|In (?:this|that|these|such|both|either|doing)|Some of|"
    r"None|All (?:are|were|have)|Of|The authors|Neither|Either|Then|Now|And|Or|But|Also|Thus|Hence|Therefore|However|Moreover|Furthermore|Where|Which|All (?:\w+ )?(?:these|three|four)|"
    r"Whereas)\b"
)
_IT_FIRST = re.compile(r"It (?!(?:is|was|becomes|remains|can be|may be) (?:\w+ ){1,3}(?:to|that|whether|how|why)\b)")
_SELF = re.compile(r"\bthis (?:paper|work|study|article|research)\b", re.IGNORECASE)
_LEANS = re.compile(
    r"\b(?:this|these|such (?!as|that)|those (?!of|that|who|with|in|from|which|\w+ed)|the (?:other|two|three|same)\b|"
    r"(?:to |in )do(?:ing)? so|as well$|too$|instead$|another|similar(?! to)|corresponding(?! to)|both (?!.* and )|"
    r"that (?:case|way|time|point|end)|them$|each one|the (?:first|second|third|last) (?!time|to\b))",
    re.IGNORECASE,
)
_EARLY_PRONOUN = re.compile(r"(?:(?:\S+ ){1,3}|(?:For|In|On|With|At) [^,]+, )(?:them|they|its|their|it(?! (?:is|was) (?:\w+ ){1,2}(?:to|that)\b))\b")
_SYMBOL = re.compile(r"(?<![\w'’.-])(?:[b-zB-HJ-Z]|[α-ωΑ-Ω]|[\U0001d400-\U0001d7ff]+)(?![a-z'’.]|[A-Z]|-\w)|[=<>≤≥→←]")
_TAKES_BACK = re.compile(r"(?:However|But|Unfortunately|Yet|In fact|In reality|Instead|Nevertheless|On the contrary)\b")


def is_usable(sentence: Sentence) -> bool:
    """A signpost, a supposition or a doubtful reading is no use, however it is cut."""
    text = sentence.text
    return not (sentence.doubtful or len(text) < 25 or _SUPPOSES.search(text) or _SIGNPOST.search(text))


def is_taken_back(following: str) -> bool:
    return _TAKES_BACK.match(following) is not None


def sets_a_scene(text: str) -> bool:
    """The sentences after "Suppose that" hold only within the supposition."""
    return re.match(r"(?:For \w+, )?(?:[Ll]et|[Ss]uppose|[Aa]ssume|[Cc]onsider|[Ii]magine|Proof)\b", text) is not None


def has_no_debris(text: str) -> bool:
    balanced = text.count("(") == text.count(")") and text.count("“") == text.count("”") and text.count('"') % 2 == 0
    return balanced and not _DEBRIS.search(text) and not _NAMES_A_PLACE.search(text)


def is_clean(text: str) -> bool:
    """No debris, and no pointer into the paper."""
    return has_no_debris(text) and not _POINTS.search(text)


def stands_alone(text: str) -> bool:
    return is_clean(text) and not _PRONOUN_FIRST.match(_SELF.sub("We", text)) and not _EARLY_PRONOUN.match(text)


def can_follow(line: str) -> bool:
    """Whether a line can stand beneath a point."""
    return is_clean(line) and not re.match(r"(?:It|Its|Their|They|These|Those|Such|This|And|However|Thus|Also|Therefore|Hence)\b", line)


def leans_back(text: str) -> bool:
    """Whether it needs the sentence before it, as "we add these features" does."""
    return bool(_LEANS.search(_SELF.sub("", text)) or _IT_FIRST.match(text))


def symbols(text: str) -> int:
    """Mathematical symbols, which only the paper defines."""
    return len(_SYMBOL.findall(text))
