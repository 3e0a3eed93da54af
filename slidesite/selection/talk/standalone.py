"""Whether a sentence, or a span of it, can be understood and believed on a slide without the paper around it."""

from __future__ import annotations

import re

from slidesite.model.paper import Sentence


def _any_of(*patterns: str, start: str = "") -> re.Pattern[str]:
    return re.compile(f"{start}(?:{'|'.join(patterns)})")


# In lower case.
_NO_MATTER = _any_of(
    # signposts
    r"(?:next|following|previous|preceding|last|this|these|subsequent|remaining) (?:\w+ )?(?:sub)?sections?",
    r"(?:rest|remainder) of|organi[sz]ed as|structured as|(?:in|more|further) details?|the reader|beyond the scope|"
    r"will be written|deserves",
    r"(?:we|i) (?:now|next|shall|refer|omit|defer|begin|start|turn|conclude (?:with|by)|briefly|discuss|review|thank)",
    r"(?:we|i) (?:\w+ly |first |then |also |will )?(?:explain|return|close|argued|illustrate|introduce how|"
    r"show examples?|"
    r"outline)",
    r"we (?:have (?:already )?(?:discussed|seen)|should first|made a comparison)|ver(?:sion|\.)? ?\d|v ?\d+\.\d",
    r"we (?:denote|write)|space (?:constraints|limit)|for (?:brevity|simplicity|details|convenience|completeness)",
    r"described (?:elsewhere|previously)|previously described|(?:observations|conclusions) can be",
    # how to read a figure, or what holds for one of its panels only
    r"(?:error|scale) bars?|see text|(?:as shown in|^in) fig\w*\.? ?\d+\(?[a-h]\b(?!.*(?:than|\d%|creas))",
    # formalities
    r"significance level|obtained from .*(?:usa|ltd|inc|gmbh)\b",
    r"informed consent|ethics|ethical approval|approved by|funded by|supported by (?:the|a) \w+ ?\w* (?:grant|found)",
    r"purchased from|spss|considered (?:as )?(?:statistically )?significant|manufacturer|copyright|licen[sc]e",
    # claims made only to be rejected
    r"one (?:might|may|could|would)|at first (?:glance|sight)|tempting|(?:might|may) seem|naively|a naive|ideally",
    r"we (?:would |might |initially )?expect|contradiction|straw ?man",
    start=r"\b",
)
_INSTRUCTS = re.compile(r"(?:Note:|Otherwise|Say|See|Recall|Denote|Define|Fix|Case)(?!\w)")
_DEBRIS = _any_of(
    r"[\[\]{}|\\@©_^`∑∏∫∈∉∀∃⊂⊆∪∩⊢⊗⊕∧∨¬∇∂⟨⟩〈〉‖√˜ˆ¯§Ѐ-ӿ\ufb00-\ufb06\ufffd\ufffe\ue000-\uf8ff\x00-\x1f]",
    r"\s[,.]|[À-Þà-ÿ][À-Þ]|[Ā-ſ]\d|[\"“][^\w\s]+[\"”]|://|\d, \d{3}\b|\d \d+ \d+\b",
    r"\((?:(?:19|20)\d\d|\w{1,3}\.?\d*\)(?<![A-Z%s×]\)))",  # a citation, or an equation's number
    # a broken or fused word, a stray sentence end, a heading run into its text, a footnote's mark, a formula
    r"[a-z](?:- (?!and |or |to )|[a-z]{21}|[a-z]{2}\.\s?[A-Za-z][a-z]* |\(\w+ |[a-z]{3}\d+(?:,\d+)*(?:$| ))",
    r"[a-z] (?:We|Our|The|This|Most|In|It|To|For|There|[A-Z]\w+ly,) ",
)
_BAD_START = re.compile(r"[^\w“\"‘~∼]|\d+ (?:[A-Z]|(?:in|the|an?|we)\b)")
_BAD_END = re.compile(
    r"(?:[,;(=·×+−]|, \w+ly|and, \w+|that [A-Z]|\b(?:the|an?|and|or|which|than|of|to|by|as|is|are|that|with|in|be|for|"
    r"Fig))$"
)
_NAMES_A_PLACE = _any_of(
    r"(?:Sect?(?:ions?)?|Appendi\w+|Chapters?|Fig(?:ure)?s?|Tab(?:le)?s?|Eqn?s?|Equations?|Algorithm|Theorems?|Lemmas?|"
    r"Proposition|Corollary|Definition|Listing|Example|Assumption|Refs?|Scheme|Property|Claim|Rule|"
    r"Part)\b\.? ?\(?[\dA-Z]",
    r"(?i:steps?|lines?|case|panels?|columns?|rows?|section|figure|table|fig\.|equation|eq\.|appendix) \(?(?:\d|"
    r"[A-Z]\b)",
    r"(?P<symbol>[A-Z]) and (?P=symbol)\b",  # one of them has lost its mark
    r"et al\b|www\.|(?P<word>\w{3,}) (?P=word)\b",
    start=r"\b",
)
# In lower case.
_POINTS = _any_of(
    r"(?:above|below)\b(?! (?:the |a )?[\d~])",
    r"the (?:former|latter|following|figure|table|appendix|equation|plot|example|rest|same way)\b",
    r"(?:aforementioned|as follows|follows?$|here|earlier|as before|supplement\w*|so far|again|otherwise|cf|see)\b",
    r"(?:left|right|top|bottom|first|second|third|last)[ -](?:hand|left|right|graph|plot|panel|column|row|part|half|"
    r"term|"
    r"case|line|one)s?\b",
    r"[xy]-axis|(?:dashed|dotted|solid|red|blue|green|purple|orange|gr[ae]y|black|vertical|horizontal|shaded) "
    r"(?:line|curve|arrow|box|bar|dot|node|area|circle)",
    start=r"\b",
)
_CONNECTS = r"They|These|Those|Such|Its|Their|And|However|Thus|Also|Therefore|Hence|Moreover|Furthermore"
_NEEDS_CONTEXT = _any_of(
    rf"(?:{_CONNECTS}|That|He|She|His|Her|Another|Others?|None|Neither|Either|Then|Now|Or|But|So|Where|Which|Whereas|"
    rf"Of)\b",
    r"This (?!(?:method|model|approach|algorithm|system|technique|task|problem|framework|tool|paper|work|study|"
    r"article) )",
    r"Both\b(?! \w+(?: \w+)? and)|(?:Each|Some) of|All (?:are|were|have)\b|All (?:\w+ )?(?:these|three|four)",
    r"One (?:of (?:them|these)|is|such)\b|A (?:second|third|similar|further)\b|Similar|Doing so",
    r"The (?:first|second|third|last|other|same|(?:\w+ )?reason|implication|resulting|resultant|two|three|result|"
    r"authors)\b",
    r"In (?:this|that|these|such|both|either|doing)\b",
    r"(?:(?:\S+ ){1,3}|(?:For|In|On|With|At) [^,]+, )(?:them|they|its|their|"
    r"it(?! (?:is|was) (?:\w+ ){1,2}(?:to|that)\b))\b",
)
_IT_FIRST = re.compile(
    r"It (?!(?:is|was|becomes|remains|can be|may be) (?:\w+ ){0,2}"
    r"(?:\w+(?:ble|ant|ial|ary|ful|ive|ing|al)|hard|easy|difficult|common|\w*clear|\w*known) (?:to|that|whether|how|"
    r"why)\b)"
)
# In lower case.
_LEANS = _any_of(
    r"this\b(?! (?:paper|study|article))(?<!^this)|this (?!paper|work|study|article|research)",
    r"these|such (?!as|that)|those (?!of|that|who|with|in|from|which|\w+ed)",
    r"all (?:three|four|five)|the (?:other|two|three|four|same|previous|additional|improvements?|delay|"
    r"difference)\b(?! (?:of|between|in|over) )|"
    r"the (?:first|second|third|fourth|last) (?!time|to\b)|another|remaining|each one",
    r"(?:to|in) do(?:ing)? so|(?:as well|too|instead|them)$|(?:similar|corresponding)\b(?! to)|both (?!.* and )",
    # a change, with nothing to say what brought it about
    r"^(?!.*\b(?:when|with \D\D|as|if|after|than|compared|over time|using|due|(?:19|20)\d\d)\b).*?"
    r"(?<!ly)(?<!we)(?<!to) (?:has |have )?(?:increase|decrease|drop|rise|"
    r"fall)[sd]?(?: (?:from|by|to|with a|and|\w+ly)\b|$)",
    r"that (?:case|way|time|point|end|hypothesis|species|idea|question|purpose)",
    start=r"\b",
)
_SYMBOL = re.compile(
    r"(?<![\w'’.-])(?:[b-zB-HJ-Z]|[Α-Ͽ]|[\U0001d400-\U0001d7ff]+)(?![a-z'’.]|[A-Z]|-\w)|[=<>≤≥→←]|[ₐ-ₜᵢ-ᵪⱼ]+"
)
_GOES_ON = re.compile(
    r"(?:Subsequently|Then|Afterwards|(?:In|By) (?:comparison|contrast)|Conversely|Instead|Likewise)\b,"
)
_TAKES_BACK = re.compile(r"(?:However|But|Unfortunately|Yet|In fact|In reality|Instead|Nevertheless|On the contrary)\b")


def is_usable(sentence: Sentence) -> bool:
    """A signpost, a formality or a doubtful reading is no use, however it is cut."""
    text = sentence.text
    return not (sentence.doubtful or _INSTRUCTS.match(text) or _NO_MATTER.search(text.lower()))


def goes_on(sentence: str) -> bool:
    """Its first word, which a bullet drops, makes it the next step or the other half of the sentence before."""
    return _GOES_ON.match(sentence) is not None


def takes_back(text: str) -> bool:
    return _TAKES_BACK.match(text) is not None


def has_no_debris(text: str) -> bool:
    balanced = text.count("(") == text.count(")") and text.count("“") == text.count("”") and text.count('"') % 2 == 0
    is_cut = _BAD_START.match(text) or _BAD_END.search(text, max(len(text) - 24, 0))
    return balanced and not (is_cut or _DEBRIS.search(text) or _NAMES_A_PLACE.search(text))


def is_clean(text: str) -> bool:
    """No debris, and no pointer into the paper."""
    return has_no_debris(text) and not _POINTS.search(text.lower())


def stands_alone(text: str) -> bool:
    return not _NEEDS_CONTEXT.match(text) and is_clean(text)


def can_follow(line: str) -> bool:
    """Whether a line can stand beneath a point."""
    return not re.match(rf"(?:{_CONNECTS}|It|This|I\.e|i\.e)\b|.*:$", line) and is_clean(line)


def leans_back(text: str) -> bool:
    """Whether it needs the sentence before it, as "we add these features" does."""
    return bool(_LEANS.search(text.lower()) or _IT_FIRST.match(text))


def symbols(text: str) -> int:
    """Mathematical symbols, which only the paper defines."""
    return len(_SYMBOL.findall(text))
