"""Write superscripts and subscripts as plain text: in Unicode where it has the characters (10⁶), else with ^ or _."""

from __future__ import annotations

RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡ"
LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪ"
_DASHES = "−–‐‑"
_UP = str.maketrans(
    "0123456789+-=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVWβγδθφχ" + _DASHES, RAISED + "⁻" * len(_DASHES)
)
_DOWN = str.maketrans("0123456789+-=()aehijklmnoprstuvxβγρφχ" + _DASHES, LOWERED + "₋" * len(_DASHES))
# These read the same on the baseline: separators, and marks that are drawn raised anyway.
_NEUTRAL = ",*∗⋆†‡§¶®™©°◦′″'’"
_ORDINALS = frozenset({"st", "nd", "rd", "th"})


def superscript(text: str) -> str:
    """'6' gives '⁶', '1,2' gives '¹,²', '1.5' gives '^(1.5)'. The 'th' of an ordinal stays as it is."""
    return text if text.strip() in _ORDINALS else _shifted(text, _UP, RAISED, "^")


def subscript(text: str) -> str:
    """'2' gives '₂', 'eff' gives '_eff'."""
    return _shifted(text, _DOWN, LOWERED, "_")


def _shifted(text: str, table: dict[int, int], alphabet: str, sign: str) -> str:
    core = text.strip()
    if not core:
        return text
    shifted = "".join(core.split()).translate(table)
    if shifted.strip(alphabet + _NEUTRAL):
        shifted = sign + (core if core.isalnum() or len(core) == 1 else f"({core})")
    return text.replace(core, shifted, 1)
