"""Bullets made by deleting words: what may go, what must stay, and what cannot stand on a slide."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slidesite.model.paper import Sentence
from slidesite.selection.talk import standalone
from slidesite.selection.talk.asides import strip_asides
from slidesite.selection.talk.captions import short_caption
from slidesite.selection.talk.spans import spans
from slidesite.text.syntax import parse


def bullets(sentence, **options):
    found = spans(strip_asides(sentence), **options)
    return {" / ".join((span.text, *span.items)) for span in found if standalone.stands_alone(span.text)}


@pytest.mark.parametrize(
    ("sentence", "verb"),
    [
        ("The model scales well", "scales"),
        ("Large caches increase the hit rate", "increase"),
        ("The filter trained on noise fails", "fails"),
        ("Although the pump showed wear, the flow was steady", "was"),
        ("Birds that build nests raise more chicks", "raise"),
        ("Two readers of French checked the labels", "checked"),
    ],
)
def test_main_verb(sentence, verb):
    phrase = parse(sentence)
    assert phrase.tokens[phrase.main_verb] == verb


@pytest.mark.parametrize(
    ("sentence", "bullet"),
    [
        ("However, we find that warm water holds less oxygen [3, 4].", "Warm water holds less oxygen"),
        ("As shown in Figure 2, the pump saves fuel (Doe et al., 2001).", "The pump saves fuel"),
        ("The pump saves fuel, as shown in Table 2.", "The pump saves fuel"),
        ("The pump saves fuel, which lowers the cost of a voyage.", "The pump saves fuel"),
        ("To save fuel, we slow the pump at night.", "We slow the pump at night"),
        ("The pump, which we built in May, saves fuel.", "The pump saves fuel"),
        ("We use a heat pump (HP) for the cabin (see Section 2).", "We use a heat pump (HP) for the cabin"),
        ("The pump fails less often (2% vs. 9%).", "The pump fails less often (2% vs. 9%)"),
        ("Frogs breed in ponds.¹²", "Frogs breed in ponds"),
        ("The tank holds 10⁶ cells per cm³.", "The tank holds 10⁶ cells per cm³"),
        ("We rely on :name labels.", "We rely on :name labels"),
        ("Thus, mRNA levels stay high.", "mRNA levels stay high"),
        ("The rig has two parts: a pump and a valve.", "The rig has two parts: / A pump / A valve"),
        (
            "The new valve cuts the loss of pressure in long pipes by closing the side branch before the pump starts.",
            "The new valve cuts the loss of pressure in long pipes / by closing the side branch before the pump starts",
        ),
    ],
)
def test_offers(sentence, bullet):
    assert bullet in bullets(sentence)


@pytest.mark.parametrize(
    ("sentence", "kept"),
    [
        ("If the water is warm, the pump saves fuel.", "If the water is warm"),
        ("On the small ship, the pump saves 16% more fuel.", "On the small ship"),
        ("The pump saves fuel, but only when the sea is calm.", "only when"),
        ("The pump saves fuel, which is true only in calm seas.", "only in calm"),
        ("The old pump did not fail because the filter was dirty.", "because"),
        ("Our results suggest that the pump saves fuel.", "suggest"),
        ("We believe that the pump saves fuel.", "believe"),
        ("Previous results show that the pump saves fuel.", "Previous"),
        ("The pump saves fuel (but not on long trips).", "but not"),
        ("The pump can replace the valve, as a first step.", "as a first step"),
        ("The pump is faster, compared with the old one.", "compared with"),
        ("While Model B ran, the pump moved 40 tons of water.", "Model B"),
    ],
)
def test_keeps_what_governs_the_claim(sentence, kept):
    found = bullets(sentence)
    assert found
    assert all(kept in bullet for bullet in found)


@pytest.mark.parametrize(
    "sentence",
    [
        "They are cheap to build.",
        "The latter saves more fuel.",
        "Section 2 describes the related work.",
        "We test the valve in section 4.",
        "Unlike [3], we use a valve.",
        "Doe et al. (2001) built a pump.",
        "The pump has the following parts:",
        "The tank holds 5, 275 fish.",
        "If the tank holds warm water.",
    ],
)
def test_cannot_stand_alone(sentence):
    assert bullets(sentence) <= {"We use a valve"}


@pytest.mark.parametrize(
    "sentence",
    [
        Sentence("One might think that a larger pump saves fuel."),
        Sentence("The rest of the paper is organized as follows."),
        Sentence("The study was approved by the board."),
        Sentence("The flow is 537.4 tons.", doubtful=True),
    ],
)
def test_no_use_however_cut(sentence):
    assert not standalone.is_usable(sentence)


@pytest.mark.parametrize(
    ("text", "leans"),
    [
        ("We add these valves", True),
        ("It can be used to move water", True),
        ("The flow drops by 2%", True),
        ("The flow drops by 2% when the valve closes", False),
        ("It is hard to move water", False),
        ("This paper describes a pump", False),
    ],
)
def test_leans_back(text, leans):
    assert standalone.leans_back(text) == leans


def test_a_vital_sentence_is_kept_whole_on_two_lines():
    sentence = (
        "The new pump moves twice the water of the best older design on every ship of the northern fleet "
        "with one third of its fuel in all four seasons of the year"
    )
    assert not bullets(sentence)
    assert {bullet.replace(" / ", " ") for bullet in bullets(sentence, at_any_length=True)} == {sentence}


@pytest.mark.parametrize(
    ("caption", "short"),
    [
        ("Flow against pressure. Bars give the range.", "Flow against pressure"),
        ("Fuel use of three pumps for each month of the trial at sea", "Fuel use of three pumps"),
        ("Fuel use (log scale) by month.", "Fuel use (log scale) by month"),
        ("(a) The pump. (b) The valve.", ""),
        ("Fuel use of three pumps when the valve is not closed at all", ""),
    ],
)
def test_short_caption(caption, short):
    assert short_caption(caption, 6) == short


PARTS = [
    *["the pump", "we", "saves", "show that", "is", "not", "never", "fuel", "which", "because", "and", "but", "to"],
    *["by closing", "two parts", "if", "(HP)", "[3]", "(", "12%", ",", ",", ";", ":", "However,", "large valves"],
]


@given(st.lists(st.sampled_from(PARTS), max_size=30))
def test_bullets_only_delete_words(parts):
    sentence = re.sub(" (?=[,;:])", "", " ".join(parts))
    for span in spans(strip_asides(sentence), at_any_length=True):
        remaining = iter(re.findall(r"\w+", sentence.lower()))
        lines = " ".join((span.text, *span.items)).replace("e.g. ", "")
        assert all(word in remaining for word in re.findall(r"\w+", lines.lower()))


@given(st.text(max_size=80))
def test_any_text_is_safe_to_cut(text):
    assert all(span.text for span in spans(strip_asides(text), at_any_length=True))
    assert len(short_caption(text, 6).split()) <= 6
