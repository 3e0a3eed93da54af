import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from thesis_papers import paper_of, prose, sample_paper

from slidesite import room
from slidesite.config import BASELINES, SUPERVISED, UNSUPERVISED, Options
from slidesite.errors import SlidesiteError
from slidesite.model.paper import Figure, Paper, Section, Sentence
from slidesite.model.wishes import Wishes
from slidesite.pipeline.methods import make_deck
from slidesite.scoring import importance
from slidesite.scoring.store import load_model
from slidesite.selection import ilp, thesis
from slidesite.selection.layout import lay_out
from slidesite.selection.length import showable, words_on
from slidesite.text.words import paper_words

WHOLE_SENTENCES = (*UNSUPERVISED, *SUPERVISED, *BASELINES)


def deck_of(paper, method, words=None, wishes=None, **options):
    return make_deck(paper, Options(**options), load_model(), method=method, words=words, wishes=wishes or Wishes())


def bullets(deck):
    return [bullet for slide in deck.slides[1:] for bullet in slide.bullets]


@pytest.mark.parametrize("method", WHOLE_SENTENCES)
def test_each_method_fills_its_length_with_sourced_text_that_fits(method):
    paper = sample_paper(per_section=30)
    deck = deck_of(paper, method, length=0.25)
    assert (deck.method, deck.slides[0].kind, deck.title) == (method, "title", paper.title)
    assert 0.235 <= words_on(deck.slides, "en") / paper_words(paper) <= 0.2505
    texts = {sentence.text for sentence in paper.sentences}
    for slide in deck.slides[1:]:
        assert room.fits(slide)
        assert slide.bullets[0].level == 0
        for bullet in slide.bullets:
            assert bullet.source.text in texts and bullet.source.text in slide.notes
            assert all(part in bullet.source.text.lower() for part in bullet.text.lower().split(", "))
    assert any(bullet.level for bullet in bullets(deck)) == (method not in BASELINES)


@settings(max_examples=25)
@given(seed=st.integers(0, 99), words=st.integers(20, 900), method=st.sampled_from(["lead", "random", "textrank"]))
def test_no_deck_is_blank_over_its_budget_or_repeats_a_sentence(seed, words, method):
    deck = deck_of(sample_paper(seed), method, words)
    assert 0 < words_on(deck.slides, "en") <= words
    shown = [bullet.text for bullet in bullets(deck) if bullet.text == bullet.source.text]
    assert len(shown) == len(set(shown))


def test_a_minute_is_forty_words():
    assert 185 <= words_on(deck_of(sample_paper(), "lead", minutes=5).slides, "en") <= 200


def test_lead_takes_the_first_sentences_and_random_does_not():
    paper = sample_paper()
    first = [sentence.text for sentence in paper.sentences[:8]]
    assert [bullet.text for bullet in bullets(deck_of(paper, "lead", 150))][:8] == first
    assert len({slide.title for slide in deck_of(paper, "random", 150).slides[1:]}) >= 4


def test_the_layout_puts_sentences_under_their_commonest_phrase():
    paper = paper_of(("Method", "One on cats.", "Two on mRNA.", "Three on cats and mRNA.", "Four on cats.", "Five."))
    cats, rna = {("cat",): "cats"}, {("mrna",): "mRNA"}
    (slide,) = lay_out(paper, {0: cats, 1: rna, 2: cats | rna, 3: cats, 4: {}})
    assert slide.title == "Method"
    assert [(bullet.level, bullet.text.split()[0]) for bullet in slide.bullets] == [
        *[(0, "Cats"), (1, "One"), (1, "Three"), (1, "Four")],
        *[(0, "mRNA"), (1, "Two"), (0, "Five.")],
    ]


def test_a_continued_point_repeats_its_phrase():
    slides = lay_out(paper_of(("Method", *prose(0, 30))), {at: {("sensor",): "sensors"} for at in range(30)})
    assert len(slides) > 1
    assert {(slide.title, slide.bullets[0].text) for slide in slides} == {("Method", "Sensors")}
    assert sum(len(slide.bullets) - 1 for slide in slides) == 30


@pytest.mark.parametrize("method", ["lsa", "lexrank", "textrank", "rfr", "lead"])
@pytest.mark.parametrize(
    "sentences",
    [
        ["Rivers carry silt towards the coast.", "Glaciers grind their valleys flat each year."],
        ["One lone sentence makes up this paper."],
        ["It is what it is.", "So it was, and so it is."],
        ["Yes."],
        ["word " * 400],
    ],
    ids=["no repeated phrase", "one sentence", "stop words only", "one word", "an endless sentence"],
)
def test_odd_papers_still_get_a_deck(method, sentences):
    deck = deck_of(paper_of(("", *sentences)), method)
    assert bullets(deck) and all(slide.title and room.fits(slide) for slide in deck.slides)


def test_a_budget_below_any_sentence_gives_one():
    assert len(bullets(deck_of(sample_paper(), "textrank", 1))) == 1


def test_a_paper_with_no_sentence_is_a_clear_error():
    with pytest.raises(SlidesiteError, match="no sentence"):
        deck_of(Paper("Empty"), "lead")


@pytest.mark.parametrize("method", ["lead", "textrank"])
def test_doubtful_sentences_stay_off_the_slides(method):
    sentences = tuple(Sentence(text, doubtful=at % 2 == 0) for at, text in enumerate(prose(0, 20)))
    deck = deck_of(Paper("T", sections=(Section("Method", sentences),)), method, 1000)
    assert {bullet.source.text for bullet in bullets(deck)} == {s.text for s in sentences if not s.doubtful}


def test_a_long_paper_is_scored_and_solved_in_parts_of_bounded_size(monkeypatch):
    monkeypatch.setattr(thesis, "PART", 40)
    monkeypatch.setattr(thesis, "PART_LIMIT", 150)
    monkeypatch.setattr(importance, "WINDOW", 50)
    sizes, solve = [], ilp.solve
    monkeypatch.setattr(
        ilp, "solve", lambda case, solver: sizes.append(len(case.scores) - len(case.barred)) or solve(case, solver)
    )
    deck = deck_of(sample_paper(per_section=30), "textrank", 500)
    assert len(sizes) >= 3 and max(sizes) <= 40
    assert {"Introduction", "Experiments", "Conclusion"} <= {slide.title for slide in deck.slides}
    assert 470 <= words_on(deck.slides, "en") <= 500


@pytest.mark.parametrize("method", ["talk", "rfr"])
def test_other_languages_get_textrank_and_say_so(method):
    places = ["la cave", "la rivière", "la forêt", "la montagne"]
    texts = [f"Le capteur thermique est placé dans {place} pendant tout un hiver." for place in places]
    deck = deck_of(paper_of(("Méthode", *texts), language="fr"), method)
    assert (deck.method, deck.language) == ("textrank", "fr")
    assert bullets(deck)[0].text == "Capteur thermique"


def test_a_wished_figure_gets_a_slide_in_its_section():
    figure = Figure("figure", "2", "The rig. It has three parts.", 1, (0, 0, 200, 100), cited_by=(20,))
    paper = replace(sample_paper(), figures=(figure, replace(figure, label="3")))
    deck = deck_of(paper, "textrank", 200, Wishes(include=(("figure", "2"),)))
    shown = [(slide.title, visual.label, visual.caption) for slide in deck.slides for visual in slide.figures]
    assert shown == [("Method", "2", "The rig.")]
    assert words_on(deck.slides, "en") <= 200
    assert len(deck_of(paper, "textrank", 1, Wishes(include=(("figure", "2"),))).slides) == 3


def test_decks_do_not_depend_on_hash_order_and_lead_loads_nothing_heavy():
    script = (
        "import sys; from thesis_papers import *; from slidesite.config import Options;"
        "from slidesite.pipeline.methods import make_deck; from slidesite.scoring.store import load_model;"
        "deck = lambda method: print(make_deck(sample_paper(), Options(length=0.3), load_model(), method=method));"
        "deck('lead'); deck('random'); assert not {'numpy', 'nltk', 'cvxpy'} & set(sys.modules); deck('lsa')"
    )
    path = {"PYTHONPATH": str(Path(__file__).parent.parent), "PYTHONUTF8": "1"}
    runs = [os.environ | path | {"PYTHONHASHSEED": seed} for seed in "12"]
    first, second = (subprocess.check_output([sys.executable, "-c", script], env=env) for env in runs)
    assert first == second


@pytest.mark.parametrize(("language", "shown"), [("fr", [0, 4]), ("en", [0, 1, 2, 3, 4])])
def test_other_languages_get_no_pieces_of_lists(language, shown):
    texts = (
        "Les galets sont pesés chaque matin.",
        "La mesure dépend de deux grandeurs :",
        "masse(g) donne le poids du galet g,",
        "et la taille vient de la règle.",
        "Ce galet est dit « trop lourd. »",
    )
    assert showable(Paper("T", sections=(Section("A", tuple(map(Sentence, texts))),), language=language)) == shown
