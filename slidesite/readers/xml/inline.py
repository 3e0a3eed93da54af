"""The running text of a TEI or JATS element, with its superscripts, subscripts and simple formulas."""

from __future__ import annotations

import re
import unicodedata

from bs4.element import NavigableString, PageElement, Tag

from slidesite.text.scripts import subscript, superscript

GAP = "\ufffc"
"""Stands for a formula that plain text cannot show."""

SILENT = frozenset({"fn", "note", "fig", "fig-group", "figure", "table-wrap", "supplementary-material", "object-id"})
SPACED = frozenset({"p", "s", "div", "title", "break", "lb", "item", "list-item", "forename", "surname"})
PICTURES = frozenset({"inline-graphic", "disp-formula", "formula", "chem-struct-wrap"})
FLAT_MATH = frozenset({"math", "mrow", "mi", "mn", "mo", "mtext", "mstyle", "mspace", "semantics", "mpadded"})
SCRIPTED_MATH = {"msub": (subscript,), "msup": (superscript,), "msubsup": (subscript, superscript)}
RELATIONS = frozenset("=<>≤≥≈≠∈→×±")
PLAIN_TEX = re.compile(r"\$*([\w .,=<>+()%-]{1,40})\$*")
INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0xFEFF, *range(0x2060, 0x2065)])
SPACE_INSIDE = re.compile(r" (?=[.,;:)\]](?:\W|$))|(?<=[(\[]) ")  # GROBID leaves one around each reference


def text_of(tag: Tag | None) -> str:
    return tidy(raw_text(tag)) if tag else ""


def plain_text(tag: Tag | None) -> str:
    """For titles, headings and captions, which are shown even with a formula missing."""
    return text_of(tag).replace(GAP, "…")


def tidy(text: str) -> str:
    return SPACE_INSIDE.sub("", " ".join(unicodedata.normalize("NFC", text).translate(INVISIBLE).split()))


def raw_text(node: PageElement) -> str:
    if not isinstance(node, Tag):
        return str(node) if isinstance(node, NavigableString) else ""
    if node.name in SILENT or node.get("type") == "foot" or node.get("ref-type") in ("fn", "table-fn"):
        return ""
    if node.name in PICTURES:
        return f" {GAP} "
    if node.name in ("math", "tex-math", "alternatives") or (node.name == "inline-formula" and node.find("math")):
        return _formula(node)
    text = "".join(map(raw_text, node.children))
    rendering = str(node.get("rend", ""))
    if node.name == "sup" or "superscript" in rendering:
        return superscript(text)
    if node.name == "sub" or "subscript" in rendering:
        return subscript(text)
    return f" {text} " if node.name in SPACED else text


def _formula(node: Tag) -> str:
    math = node if node.name == "math" else node.find("math")
    if math:
        text = _math(math)
        return GAP if GAP in text else text
    tex = node if node.name == "tex-math" else node.find("tex-math")
    source = tex.get_text().rpartition(r"\begin{document}")[2].partition(r"\end{document}")[0] if tex else ""
    plain = PLAIN_TEX.fullmatch(source.strip())
    return plain[1] if plain else GAP


def _math(node: Tag) -> str:
    """MathML that fits on one line. Fractions, roots, matrices and accents give a gap."""
    parts = [_math(child) for child in node.children if isinstance(child, Tag)]
    shifts = SCRIPTED_MATH.get(node.name)
    if shifts and len(parts) == len(shifts) + 1:
        return parts[0] + "".join(shift(part) for shift, part in zip(shifts, parts[1:], strict=True))
    if node.name == "mfenced":
        return f"{node.get('open', '(')}{', '.join(parts)}{node.get('close', ')')}"
    if node.name not in FLAT_MATH:
        return GAP
    text = "".join(parts) if parts else node.get_text().strip(" \t\r\n")
    return f" {text} " if text in RELATIONS or node.name == "mspace" else text
