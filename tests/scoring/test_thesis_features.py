import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from thesis_papers import paper_of, prose

from slidesite.model.paper import Paper, Section, Sentence
from slidesite.scoring.features import features, labels
from slidesite.text.words import terms


def test_the_features_of_one_sentence():
    sections = (
        Section("Dogs and bones", (Sentence("Rivers flow."),)),
        Section("Gardens", (Sentence("The dog has buried a bone."), Sentence("...")), level=2),
    )
    rows = features(Paper("Dogs", abstract=(Sentence("Gardens grow."),), sections=sections))
    assert rows[2] == pytest.approx([1 / 3**0.5, 2 / 6**0.5, 0, 2, 3, 6, 0.5, 0.75, 2, 1])
    assert rows[0][:4].tolist() == [0, 0, 0, 0]
    assert rows[3][:7].tolist() == [0] * 7


def test_a_label_is_the_highest_tfidf_cosine_with_a_slide_line():
    sentences = prose(1, 12)
    lines = [sentences[3], "Thermal sensors at night", "Questions"]
    vectors = TfidfVectorizer(analyzer=terms).fit_transform([*sentences, *lines]).toarray()
    own = labels(paper_of(("Method", *sentences)), lines)
    assert own == pytest.approx((vectors[:12] @ vectors[12:].T).max(axis=1))
    assert own[3] == pytest.approx(1)


@pytest.mark.parametrize("lines", [[], ["the"], ["Unrelated wording"]])
def test_slides_with_nothing_in_common_give_zeros(lines):
    assert labels(paper_of(("Method", "Rivers flow.", "It is.")), lines).tolist() == [0, 0]
