"""Which language a text is in, and whether slidesite can work in it."""

from __future__ import annotations

import re

from slidesite.errors import SlidesiteError
from slidesite.text import japanese

NAMES = {
    "ca": "Catalan", "cs": "Czech", "da": "Danish", "de": "German", "el": "Greek", "en": "English",
    "eo": "Esperanto", "es": "Spanish", "et": "Estonian", "eu": "Basque", "fi": "Finnish", "fr": "French",
    "ga": "Irish", "hi": "Hindi", "hu": "Hungarian", "hy": "Armenian", "id": "Indonesian", "it": "Italian",
    "ja": "Japanese", "lt": "Lithuanian", "ne": "Nepali", "nl": "Dutch", "no": "Norwegian", "pl": "Polish",
    "pt": "Portuguese", "ro": "Romanian", "ru": "Russian", "sr": "Serbian", "sv": "Swedish", "ta": "Tamil",
    "tr": "Turkish",
}  # fmt: skip
"""The supported languages: Japanese, and those written left to right that have a Snowball stemmer."""

RIGHT_TO_LEFT = {"ar": "Arabic", "fa": "Persian", "he": "Hebrew", "ur": "Urdu", "yi": "Yiddish"}
OTHER_NAMES = {
    "bg": "Bulgarian", "bn": "Bengali", "hr": "Croatian", "ko": "Korean", "lv": "Latvian", "sk": "Slovak",
    "sl": "Slovenian", "th": "Thai", "uk": "Ukrainian", "vi": "Vietnamese", "zh": "Chinese",
}  # fmt: skip
SAME_AS = {"nb": "no", "nn": "no", "ms": "id"}

SAMPLES, SAMPLE_LENGTH = 12, 500  # spread over the text, since many papers have an abstract in a second language
# Frequent in English and words of hardly any other language, unlike "a", "in", "is" and "to".
ENGLISH_WORDS = frozenset({"the", "and", "that", "with", "this", "which", "from", "were", "these", "of", "by", "are"})
ENGLISH_SHARE = 0.09  # of all words; English prose has about 0.16
FOREIGN_WORDS = frozenset(
    {"de", "la", "les", "el", "que", "di", "che", "der", "und", "het", "een", "och", "dan", "yang"}
)
SPARSE_SHARE = 0.03  # enough where nothing speaks for another language, as in a paper full of formulas
ACCENTED_SHARE = 0.003  # of all letters: what names and loan words bring into English
FOREIGN_SHARE = 0.2  # of all letters, outside ASCII
KANA_SHARE = 0.1  # of all letters; Chinese and Korean have none
FEWEST_LETTERS = 100  # below this a statistical guess is noise
LETTERS = re.compile(r"[^\W\d_¹²³⁰-₟]+")
ACCENTED = re.compile("[à-öø-ž]")
KANA = re.compile("[\u3041-\u30fa]")


def detect_language(text: str) -> str:
    """The ISO 639-1 code of a paper's running text. Raises SlidesiteError for a language that is not supported."""
    language = guess_language(text)
    if language in RIGHT_TO_LEFT:
        raise SlidesiteError(
            f"the text is in {RIGHT_TO_LEFT[language]}, and right-to-left scripts are not supported; "
            "use a translation of the paper"
        )
    if language not in NAMES:
        name = OTHER_NAMES.get(language, f"the language '{language}'")
        raise SlidesiteError(
            f"the text is in {name}, which is not supported; use a translation into English, Japanese "
            "or another language on the manual's Languages page"
        )
    if language == "ja":
        japanese.require()
    return language


def guess_language(text: str, *, terse: bool = False) -> str:
    """The ISO 639-1 code, supported or not. English and Japanese are settled without loading py3langid's model.

    `terse` is for slides, whose English has few function words.
    """
    sample = _sample(text)
    runs = LETTERS.findall(sample.lower())
    letters = "".join(runs)
    if len(KANA.findall(letters)) > KANA_SHARE * len(letters):
        return "ja"
    mostly_ascii = len(letters.encode("ascii", "ignore")) >= (1 - FOREIGN_SHARE) * len(letters)
    english = sum(run in ENGLISH_WORDS for run in runs)
    unaccented = len(ACCENTED.findall(letters)) <= ACCENTED_SHARE * len(letters)
    least = max(sum(run in FOREIGN_WORDS for run in runs), 0 if terse else SPARSE_SHARE * len(runs))
    likely = unaccented and english >= least
    if mostly_ascii and (likely or english >= ENGLISH_SHARE * len(runs) or len(letters) < FEWEST_LETTERS):
        return "en"
    import py3langid

    language = str(py3langid.classify(sample)[0])
    return SAME_AS.get(language, language)


def _sample(text: str) -> str:
    step = max(SAMPLE_LENGTH, len(text) // SAMPLES)
    return " ".join(text[start : start + SAMPLE_LENGTH] for start in range(0, len(text), step))
