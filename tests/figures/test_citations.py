import pytest
from hypothesis import given
from hypothesis import strategies as st

from slidesite.model.paper import Figure, Panel, Paper, Section, Sentence
from slidesite.readers.citations import cite, mentions


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("See Figure 3.", "figure 3"),
        ("It rises (Figs. 2–4).", "figure 2, figure 3, figure 4"),
        ("Figures 1, 3, and 5 agree.", "figure 1, figure 3, figure 5"),
        ("Tables I and II list them.", "table I, table II"),
        ("Tables II-IV list them.", "table II, table 3, table IV"),
        ("It falls (Fig. 3b).", "figure 3b"),
        ("It falls (Fig. 3B–D and 4A).", "figure 3bcd, figure 4a"),
        ("Fig. 2(a) and (c) differ.", "figure 2ac"),
        ("It falls (Figure 2 B).", "figure 2b"),
        ("In Fig. 2b, a line is drawn.", "figure 2b"),
        ("Put Eq. (4) into Eqs. (6)-(8).", "equation 4, equation 6, equation 7, equation 8"),
        ("It follows from (2.3) at once.", "equation 2.3"),
        ("We (1) read and (2) write.", ""),
        ("In Table 2, 14 patients are listed.", "table 2"),
        ("In Table 2, 5% are listed.", "table 2"),
        ("In Table 2 and I think elsewhere.", "table 2"),
        ("See Supplementary Fig. 2 and Table S1.", "figure S2, table S1"),
        ("Compare Figure 3 of [12].", ""),
        ("A stable 3 way config 2 split.", ""),
        ("Algorithm 1 runs Listing 2.", "algorithm 1, algorithm Listing 2"),
        ("結果を図３と表 2 に示す．", "figure 3, table 2"),
        ("Voir le tableau 2 et l’équation 5.", "table 2, equation 5"),
        ("Siehe Abb. 4 und Tabelle 1.", "figure 4, table 1"),
    ],
)
def test_mentions(text, cited):
    assert ", ".join(f"{m.kind} {m.label}{m.panels}" for m in mentions(text)) == cited


@given(st.lists(st.sampled_from([*"12IVXSab().,-– ２", "Figs. ", "Table ", "Eq. ", " and ", "from "])).map("".join))
def test_any_text_gives_labelled_mentions(text):
    assert all(mention.label for mention in mentions(text))


def paper_of(sentences, *figures):
    return Paper("Title", sections=(Section("Body", tuple(sentences)),), figures=figures)


def test_each_figure_gets_the_sentences_that_cite_it():
    texts = ["Table 4 is long.", "Figure 4 is not.", "See Table IV and Eq. (2b)."]
    paper = cite(paper_of(map(Sentence, texts), Figure("table", "IV"), Figure("equation", "2b"), Figure("figure", "1")))
    assert [figure.cited_by for figure in paper.figures] == [(0, 2), (2,), ()]


@pytest.mark.parametrize(
    ("page", "box", "after"),
    [(2, (50, 200, 290, 300), 1), (2, (310, 50, 550, 300), 2), (2, (50, 20, 550, 90), 0), (1, (50, 20, 550, 90), None)],
)
def test_a_figure_follows_the_last_sentence_before_it_in_reading_order(page, box, after):
    places = [(1, (50, 600, 290, 620)), (2, (50, 100, 290, 120)), (2, (50, 400, 290, 420)), (2, (310, 400, 550, 420))]
    paper = paper_of((Sentence("Text.", *place) for place in places), Figure("figure", "1", page=page, box=box))
    assert cite(paper).figures[0].after == after


def test_a_panel_gets_only_the_sentences_that_name_it():
    figure = Figure("figure", "2", panels=tuple(Panel(letter, (0, 0, 1, 1)) for letter in "abc"))
    (cited,) = cite(paper_of(map(Sentence, ["See Fig. 2.", "See Fig. 2B,C.", "See Fig. 2(c)."]), figure)).figures
    assert (cited.cited_by, [panel.cited_by for panel in cited.panels]) == ((0, 1, 2), [(), (1,), (1, 2)])
