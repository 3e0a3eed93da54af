import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer
from thesis_papers import sample_paper

from slidesite.scoring.importance import importance
from slidesite.scoring.store import Model
from slidesite.scoring.unsupervised import ratings

SENTENCES = st.lists(st.lists(st.sampled_from("abcdefghijkl"), max_size=7), min_size=2, max_size=10, unique_by=tuple)


class Spaces:
    to_words = staticmethod(str.split)


def stock(summarizer, sentences, parameters):
    vars(summarizer).update(parameters)
    if "smooth" in parameters:
        own = summarizer._compute_term_frequency
        summarizer._compute_term_frequency = lambda matrix: own(matrix, parameters["smooth"])
    rated = []
    document = ObjectDocumentModel([Paragraph([Sentence(" ".join(words), Spaces) for words in sentences])])
    summarizer(document, lambda infos: rated.extend(infos) or ())
    return np.nan_to_num([info.rating for info in sorted(rated, key=lambda info: info.order)])


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("method", "summarizer", "parameters"),
    [
        ("lsa", LsaSummarizer, {}),
        ("lsa", LsaSummarizer, {"smooth": 0.1}),
        ("lexrank", LexRankSummarizer, {"threshold": 0.123, "epsilon": 0.01}),
        ("lexrank", LexRankSummarizer, {"threshold": 0.456, "epsilon": 0.3}),
        ("textrank", TextRankSummarizer, {}),
        ("textrank", TextRankSummarizer, {"damping": 0.5, "epsilon": 5e-3}),
    ],
)
@settings(max_examples=25)
@given(sentences=SENTENCES)
def test_ratings_equal_stock_sumy(method, summarizer, parameters, sentences):
    expected = stock(summarizer(), sentences, parameters)
    assert ratings(method, sentences, parameters) == pytest.approx(expected, abs=1e-7)


def test_scores_are_scaled_within_the_paper_and_follow_their_parameters():
    paper = sample_paper()
    best, other = (importance(paper, "textrank", Model({}), own) for own in ({}, {"damping": 0.2}))
    assert (best.min(), best.max(), len(best)) == (0, 1, len(paper.sentences))
    assert not np.allclose(best, other)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("method", "parameters"), [("lexrank", {"threshold": 1}), ("lexrank", {"epsilon": 1}), ("textrank", {"damping": 0})]
)
def test_the_ends_of_the_thesis_sweeps_score_all_sentences_alike(method, parameters):
    assert set(importance(sample_paper(), method, Model({}), parameters)) == {1}
