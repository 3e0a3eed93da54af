import pytest

from slidesite.text.phrases import chunks, key_phrases


def found(*sentences, language="en"):
    return [list(own.values()) for own in key_phrases(sentences, language)]


def test_a_key_phrase_is_a_noun_phrase_that_repeats_in_any_inflection():
    sentences = "The neural network fails on rivers.", "We compare two neural networks.", "A glacier melts."
    assert found(*sentences) == [["neural network"], ["neural networks"], []]


@pytest.mark.parametrize("sentence", ["We see it in Figure 3.", "They agree with Sample et al. (2020).", "So x = y."])
def test_pronouns_pointers_citations_and_symbols_are_no_phrases(sentence):
    assert found(sentence, sentence) == [[], []]


@pytest.mark.parametrize(
    ("language", "sentences", "phrase"),
    [
        ("fr", ["On a un réseau neuronal.", "Le réseau neuronal est ici."], "réseau neuronal"),
        ("de", ["Wir haben ein Messgerät.", "Das Messgerät ist hier."], "Messgerät"),
        ("ja", ["これは機械翻訳である。", "機械翻訳を使う。"], "機械翻訳"),
    ],
)
def test_other_languages_need_no_tagger(language, sentences, phrase):
    assert found(*sentences, language=language) == [[phrase], [phrase]]


def test_chunks_count_noun_and_verb_phrases():
    own = chunks("The old dog has eaten a bone.")
    assert ([" ".join(word for word, _ in noun) for noun in own.nouns], own.verbs) == (["The old dog", "a bone"], 1)
    assert chunks("").nouns == ()
