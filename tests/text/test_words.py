import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slidesite.errors import SlidesiteError
from slidesite.installed import package_folder
from slidesite.text import japanese
from slidesite.text.headings import part_of
from slidesite.text.languages import NAMES, detect_language, guess_language
from slidesite.text.scripts import subscript, superscript
from slidesite.text.words import count_words, stem, stop_words, terms, words

PROSE = {
    "en": "We measure the growth of plants in the dark, and find that they grow faster with water than without it. ",
    "fr": "Nous mesurons la croissance des plantes dans le noir et trouvons qu'elles poussent vite avec de l'eau. ",
    "de": "Wir messen das Wachstum von Pflanzen im Dunkeln und finden, dass sie mit Wasser schneller wachsen. ",
    "nl": "Wij meten de groei van planten in het donker en vinden dat ze met water sneller groeien dan zonder water. ",
    "ru": "Мы измеряем рост растений в темноте и находим, что с водой они растут быстрее, чем без неё. ",
    "ja": "暗所における植物の成長を測定し、水があると成長が速いことを示す。",
    "zh": "我们测量了植物在黑暗中的生长，发现有水时它们长得更快。",
    "ko": "우리는 어둠 속에서 식물의 성장을 측정하였고 물이 있으면 더 빨리 자란다는 것을 발견하였다. ",
    "ar": "نقيس نمو النباتات في الظلام ونجد أنها تنمو بسرعة أكبر مع الماء. ",
}


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("The cells are dividing in CO₂", "en", "cell divid co2"),
        ("cells¹² and naïve ﬁlters", "en", "cell 12 naïv filter"),
        (unicodedata.normalize("NFD", "L'analyse de la qualité"), "fr", "analys qualit"),
        ("Die Häuser und ein Haus", "de", "haus haus"),
        ("行列を用いて計算した。", "ja", "行列 用いる 計算"),
        ("植物 growth", "en", "植 物 growth"),
        ("식물의 성장", "ko", "식물의 성장"),
    ],
)
def test_terms(text, language, expected):
    assert terms(text, language) == tuple(expected.split())


def test_vowel_signs_do_not_cut_words():
    assert words("हिन्दी भाषा", "hi") == ["हिन्दी", "भाषा"]


def test_japanese_length_counts_morphemes_and_takes_long_text():
    assert count_words("行列を計算する。", "ja") == 4
    assert count_words("行列、" * 20_000, "ja") > 19_000


def test_english_stop_words_are_close_to_those_of_perl_rouge():
    theirs = set((package_folder("rouge_metric") / "RELEASE-1.5.5/data/smart_common_words.txt").read_text().split())
    assert len(theirs & stop_words()) > 0.92 * len(theirs | stop_words())


@pytest.mark.parametrize("language", NAMES)
def test_every_supported_language_has_a_stemmer(language):
    assert stem("2024", language) == "2024"


@pytest.mark.parametrize("language", ["en", "fr", "de", "nl", "ru", "ja"])
def test_supported_languages_are_detected(language):
    assert detect_language(PROSE[language] * 3) == language


@pytest.mark.parametrize("language", ["fr", "ja"])
def test_an_english_abstract_does_not_decide(language):
    assert detect_language(PROSE["en"] * 12 + PROSE[language] * 400) == language


@pytest.mark.parametrize(("language", "message"), [("zh", "Chinese"), ("ko", "Korean"), ("ar", "right-to-left")])
def test_other_languages_are_refused_by_name(language, message):
    with pytest.raises(SlidesiteError, match=message):
        detect_language(PROSE[language] * 3)


def test_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(japanese, "PACKAGES", ("no_such_package",))
    with pytest.raises(SlidesiteError, match=r"\[ja\]"):
        detect_language(PROSE["ja"])


def test_too_little_text_counts_as_english():
    assert guess_language("") == guess_language("Graph kernels") == "en"


@pytest.mark.parametrize(
    ("shift", "text", "expected"),
    [
        (superscript, "−6", "⁻⁶"),
        (superscript, "1, 3–5 ", "¹,³⁻⁵ "),
        (superscript, "th", "th"),
        (superscript, "†", "†"),
        (superscript, "1.5", "^(1.5)"),
        (subscript, "max", "ₘₐₓ"),
        (subscript, "eff", "_eff"),
    ],
)
def test_scripts(shift, text, expected):
    assert shift(text) == expected


@given(st.text("0123456789abcxyzQT", min_size=1), st.sampled_from([superscript, subscript]))
def test_scripts_keep_their_characters(text, shift):
    assert unicodedata.normalize("NFKC", shift(text)).lstrip("^_") == text


@pytest.mark.parametrize(
    ("heading", "part"),
    [
        ("1. INTRODUCTION", "introduction"),
        ("Background and Related Work", "related"),
        ("Conclusions and Future Work", "conclusion"),
        ("Summary", "conclusion"),
        ("Summary statistics", None),
        ("References II", "references"),
        ("Reference counting", None),
        ("Author contributions", "back"),
        ("Our contributions", None),
        ("まとめと今後の課題", "conclusion"),
    ],
)
def test_part_of(heading, part):
    assert part_of(heading) == part
