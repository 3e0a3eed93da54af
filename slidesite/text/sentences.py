"""Split a paragraph into sentences."""

from __future__ import annotations

import nupunkt


def sentence_spans(text: str, language: str = "en") -> list[tuple[int, int]]:
    """Start and end of each sentence, without the space around it."""
    spans = ((start, text[start:end]) for start, end in nupunkt.sent_spans(text))
    return [(at + len(s) - len(s.lstrip()), at + len(s.rstrip())) for at, s in spans if s.strip()]
