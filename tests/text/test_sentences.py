import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slidesite.text.sentences import sentence_spans


def split(text, language="en"):
    return [text[start:end] for start, end in sentence_spans(text, language)]


@pytest.mark.parametrize(
    "marked",
    [
        "Smith et al. (2020) found it. | Lee et al. [3] did not. | So said Wu et al. | We agree.",
        "See Fig. 3 and Tab. II. | Eq. (2) and Thm. 4.1 follow, cf. Sec. A.2.",
        "Some tools, e.g. Make, are fast w.r.t. N. | Others are not, i.e. Slow ones.",
        "The error is bounded by K. | Then it falls.",
        "It is named after J. R. Sample and Ann B. Example. | Details are in Appendix B. | Proofs follow.",
        "Cells divide.¹,² | They also die.³⁻⁵ | Few last.",
        "We saw that O. Sanctum and Ocimum basilicum L. (Basil) grow. [7]. | The ratio is 1 : 1. | It holds.",
        "It was labelled. | ¹³C was used.",
        "Cells divide.12,13 | They also die. [4] | Few last.",
        "We grew E. coli at 37 °C. | mRNA was then extracted. | p53 rose by 3.5 times.",
        'They said "stop." | We did (see below). | (It was late.) | Why? | Nobody knows!',
        "The U.S. Army paid. | It was made in the U.S. | The rest was not.",
        "We used a kit (Sample Co. Ltd. Springfield) twice. | It took 5 h. | 20 runs failed.",
        "There are two steps: 1. Read it. | 2. Write it.",
        "It takes 3 ms. | Then it stops. | The answer is no. | We tried sample No. 5.",
        "Apples, pears, etc. are fruit. | So are plums, figs, etc. | These are sweet.",
    ],
)
def test_english(marked):
    assert split(marked.replace("| ", "")) == marked.split(" | ")


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("de", "Das zeigt z.B. Abb. 3 vom 3. Mai. | Über den Rest wissen wir nichts."),
        ("fr", "Est-ce vrai ? | Oui (cf. Tableau 2). | Évidemment."),
        ("ja", "これは例である。 | 値は３．５である． | 図1を見よ. | 「終わり。」 | 次はFig. 2である．"),
    ],
)
def test_other_languages(language, marked):
    assert split(marked.replace(" | ", "" if language == "ja" else " "), language) == marked.split(" | ")


@given(st.text("Aab .!?()[]1¹,。．\n", max_size=60), st.sampled_from(["en", "de", "ja"]))
def test_nothing_is_lost_or_repeated(text, language):
    sentences = split(text, language)
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)
    assert "".join("".join(sentences).split()) == "".join(text.split())


def test_real_sentences_come_back_whole(corpus):
    right = total = 0
    for truth in sorted(corpus.glob("structure/*/truth.json")):
        sentences = json.loads(truth.read_text("utf-8")).get("sentences") or []
        found = set(split(" ".join(sentences)))
        right, total = right + sum(sentence in found for sentence in sentences), total + len(sentences)
    assert right > 0.98 * total > 0
