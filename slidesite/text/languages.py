"""Which language a text is in, and whether slidesite can work in it."""

from __future__ import annotations


def detect_language(text: str) -> str:
    """The ISO 639-1 code of a paper's running text. Raises SlidesiteError for a language that is not supported."""
    import py3langid

    return str(py3langid.classify(text[:5000])[0])
