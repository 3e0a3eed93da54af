"""Turn the LaTeX of a BibTeX field into plain text."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from pylatexenc import latex2text

from slidesite.errors import SlidesiteError
from slidesite.readers.typed import one_line

MARKUP = re.compile(r"[\\$~]|--|``|''")
SCRIPT = re.compile(r"([_^])(?:\{([-+\d]+)\}|(\d))|\\text(sub|super)script\{([-+\d]+)\}")
SUBSCRIPTS, SUPERSCRIPTS = (str.maketrans("0123456789+-", forms) for forms in ("₀₁₂₃₄₅₆₇₈₉₊₋", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"))
# The decoder drops a command that it does not know, with any meaning that it had.
WORDS = {
    "textbraceleft": "{",
    "textbraceright": "}",
    "textasciitilde": "~",
    "textasciicircum": "^",
    "LaTeX": "LaTeX",
    "TeX": "TeX",
    "BibTeX": "BibTeX",
    "textbackslash": "\\",
    "textless": "<",
    "textgreater": ">",
}


def plain_text(latex: str) -> str:
    if not MARKUP.search(latex):  # most fields, and the decoder is slow
        return one_line(latex.replace("{", "").replace("}", ""))
    # Exporters leave these bare, where LaTeX would read a comment and a table's column.
    escaped = re.sub(
        r"(?<!\\)[%&]", r"\\\g<0>", SCRIPT.sub(_script, latex) if "$" in latex or "script" in latex else latex
    )
    try:
        return one_line(unicodedata.normalize("NFC", _decoder().latex_to_text(escaped)))
    except Exception as error:  # it fails in many ways on a command that lacks its arguments
        raise SlidesiteError(f"the LaTeX in '{latex[:40]}' cannot be read; write it more plainly") from error


def _script(found: re.Match[str]) -> str:
    lowered = found[1] == "_" or found[4] == "sub"
    return (found[2] or found[3] or found[5]).translate(SUBSCRIPTS if lowered else SUPERSCRIPTS)


@cache
def _decoder() -> latex2text.LatexNodes2Text:
    context = latex2text.get_default_latex_context_db()
    macros = [latex2text.MacroTextSpec(name, text) for name, text in {**WORDS, "url": "%s", "today": ""}.items()]
    context.add_context_category("slidesite", macros=macros, prepend=True)
    return latex2text.LatexNodes2Text(latex_context=context)
