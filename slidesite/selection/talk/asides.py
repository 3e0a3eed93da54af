"""Take out of a sentence what only a reader of the paper needs: citations, pointers and brackets."""

from __future__ import annotations

import re

from slidesite.text.lexicon import word_class

NEGATION = re.compile(r"\b(?:not|no|never|cannot|neither|nor|without)\b|n['’]t\b", re.IGNORECASE)
_YEAR = r"(?:19|20)\d\d[a-z]?"
_KEY = r"(?:\d{1,3}|[A-Z][A-Za-z+⁺]{1,6}\s?\d\d[a-z]?)"
_NUMBERED = rf"\[{_KEY}(?:\s?[,;–−-]+\s?{_KEY})*(?:, [A-Z§pc][^\]]*)?\]|\[[^\[\]]*{_YEAR}[^\[\]]*\]"
_CITATIONS = re.compile(rf"\s?(?:{_NUMBERED})(?:\s?[,–-]?\s?(?:{_NUMBERED}))*")
_NAMES_NEXT = re.compile(r"following|range|interval|eqs?\.?|equations?|refs?\.?|problem|form", re.IGNORECASE)
_RAISED = "[⁰¹²³⁴-⁹]+(?:[⁻˒⸴,–-] ?[⁰¹²³⁴-⁹]+)*"
# After a word or a stop it is a footnote or a citation; after a unit, a symbol or a number it is a power.
_MARKS = re.compile(
    rf"(?:(?<=[a-z]{{4}})|(?<=[A-Z]{{3}})|(?<=[.,;:”’])|(?<=[a-z]{{3}}\)))\s?(?:{_RAISED}|[†‡])(?![\w-])"
)
_BRACKET = re.compile(r"\s\((?:[^()]|\([^()]*\))*\)(?=[\s,;:.?]|$)")
ACRONYM = re.compile(r"\(([A-Za-z]?[A-Z][\w&/-]*[A-Z\d]s?)(?:[;,] [^()]*)?\)")
ITEM_MARK = "(?:[1-9]|[a-e]|i{1,3}|iv|v)"
_ENUMERATOR = re.compile(rf"\({ITEM_MARK}\)")
_NUMBER = r"[~∼≈<>+−-]?\s?\d[\d.,]*\s?[%×]?"
_AMOUNT = re.compile(rf"\((?:(?:up to |about |by )?{_NUMBER}(?<=[%×])|{_NUMBER} (?:vs\.?|versus) {_NUMBER})\)")
_UNIT = re.compile(
    r"\((?:in )?(?:log\w*[ -]?\w*|(?:milli)?sec\w*|ms|s|min\w*|hours|%|[kKMG]B|(?:lower|higher) is better)\)"
)
_QUALIFIES = re.compile(r"\((?:but|except|unless|only|if|when|although|though|assuming|at least|up to|almost|resp)\b")
_DASHED = re.compile(r"\s?(?:—|\s–\s|--+)[^—–]{3,120}(?:—|\s–\s|--+)\s?")
_POINTER = re.compile(
    r",? (?:as (?:is |can be )?|which (?:is|are) )(?:\w+ly )?(?:\w+ed|shown|seen|given) (?:in|by) "
    r"(?:Fig\w*|Tab\w*|Sec\w*|Eq\w*|Algorithm|Appendix|§)\.? ?[\w.()]*[\w)](?:,(?= [a-z])|(?=$))"
)
_LABEL = re.compile(r"^(?:[•▪◦‣·*–-]\s*|\(?(?:\d{1,2}|[a-e]|i{1,3}|iv|v)[.)]\s+)")
CITES = re.compile(
    rf"{_NUMBERED}|\bet al\b|[A-Z][a-z]+,? \(?{_YEAR}[);,]|(?:[a-z]{{4}}|\D[.,]){_RAISED}|\(\d+(?:[,–-] ?\d+)*\)\.$"
)


def strip_asides(sentence: str) -> str:
    """Without its full stop. What cannot go stays in, and `standalone` then turns down the spans that hold it."""
    text = _LABEL.sub("", sentence)
    if not text.isascii():
        text = _MARKS.sub("", text).removesuffix(" ᵃ")
    if "[" in text:
        text = _CITATIONS.sub(lambda match: match[0] if _is_governed(match) else "", text)
    if "(" in text:
        text = _BRACKET.sub(_bracket, text)
    text = _DASHED.sub(lambda m: m[0] if NEGATION.search(m[0]) or " but " in m[0] else " ", text)
    return _POINTER.sub("", text.rstrip(". ")).rstrip(". ")


def _is_governed(match: re.Match[str]) -> bool:
    """As in "unlike [3]": the bracket is a word of the sentence, and would leave a hole."""
    word = match.string[: match.start()].rpartition(" ")[2]
    return not word or word[-1] in ",;" or word_class(word) in "PTCAUDHWb" or _NAMES_NEXT.fullmatch(word) is not None


def _bracket(match: re.Match[str]) -> str:
    inside, before = match[0][1:], match.string[max(match.start() - 40, 0) : match.start()]
    if acronym := ACRONYM.fullmatch(inside):
        return f" ({acronym[1]})" if _abbreviates(acronym[1], match.string[: match.start()]) else ""
    if _ENUMERATOR.fullmatch(inside):
        return match[0] if len(_ENUMERATOR.findall(match.string)) > 1 or _is_governed(match) else ""
    names_authors = re.match(rf"\({_YEAR}[,;)]", inside) and re.search(r"(?:[A-Z]\w+|al\.?)(?:['’]s)?$", before)
    is_operand = re.search(r"[=+×∈≤≥<>→−]$", before) or _is_governed(match)
    qualifies = (
        _AMOUNT.fullmatch(inside) or _UNIT.fullmatch(inside) or _QUALIFIES.match(inside) or NEGATION.search(inside)
    )
    tells_apart = len(re.findall(rf"\b{re.escape(before.rpartition(' ')[2])} \([a-z]", match.string)) > 1
    return match[0] if tells_apart or names_authors or is_operand or qualifies else ""


def _abbreviates(acronym: str, before: str) -> bool:
    return any(word[0] == acronym[0].lower() for word in re.findall(r"\w+", before.lower())[-len(acronym) - 2 :])
