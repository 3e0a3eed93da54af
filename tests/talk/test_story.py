"""The part that sections and sentences play."""

import pytest

from slidesite.model.paper import Paper, Section, Sentence
from slidesite.text.story import section_parts, sentence_parts


@pytest.mark.parametrize(
    ("headings", "parts"),
    [
        ("Introduction|Our pump|Evaluation|>Setup|>Speed|Related work", "problem method results setup results related"),
        ("Background|Methods|Results and discussion|Conclusions", "problem method results conclusion"),
        ("Introduction|Preliminaries|Proofs|Discussion", "problem background aside discussion"),
    ],
)
def test_sections(headings, parts):
    sections = tuple(Section(h.lstrip(">"), level=1 + h.startswith(">")) for h in headings.split("|"))
    assert section_parts(Paper("T", sections=sections)) == parts.split()


def test_an_abstract_tells_the_story_in_order():
    texts = ["Pumps waste fuel.", "We propose a valve.", "Ten pumps were fitted.", "Fuel use was 9% lower."]
    paper = Paper("T", abstract=tuple(map(Sentence, texts)))
    assert sentence_parts(paper) == ["problem", "contribution", "method", "conclusion"]


def test_an_introduction_can_turn_back_to_the_problem():
    paragraphs = [
        "Pumps waste fuel.",
        "In this paper, we add a valve.",
        "Existing valves leak [2].",
        "Our valve seals.",
    ]
    sentences = tuple(Sentence(text, paragraph=at) for at, text in enumerate(paragraphs))
    paper = Paper("T", sections=(Section("Introduction", sentences),))
    assert sentence_parts(paper) == ["problem", "contribution", "problem", "contribution"]
