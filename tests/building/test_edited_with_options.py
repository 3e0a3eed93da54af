"""An edited deck together with the paper's overrides and the project's options."""

import json
from dataclasses import replace

import pytest
from built import run, write

from slidesite.model.deck import Deck, Slide, Visual
from slidesite.model.paper import Panel
from slidesite.model.wishes import Wishes
from slidesite.pipeline.wishes import without_excluded
from slidesite.readers.paper import read_paper

DECK = "# Title\n\n## One\n\n- A point\n\n![](figure:1)\n\n## Two\n\n![](figure:2)\n"


def test_an_excluded_figure_is_not_published(lab, pdf):
    lab.add({"a.pdf": pdf, "a.deck.md": DECK, "a.pdf.yml": "figures: {exclude: [1]}"}).build("--downloads", "md")
    assert [figure["label"] for slide in lab.deck("a") for figure in slide["figures"]] == ["2"]
    assert not lab.publishes("figure-1")
    assert "keeps Figure 1 out" in lab.problems["a.pdf.yml"]


def test_a_figure_and_its_panels_exclude_each_other(pdf):
    paper = read_paper(pdf)
    figure = next(figure for figure in paper.figures if figure.kind == "figure")
    figure = replace(figure, panels=tuple(Panel(label=label, box=figure.box, caption="") for label in "ab"))
    paper = replace(paper, figures=(figure,))
    visuals = [Visual.of(figure, "", panel) for panel in (None, *figure.panels)]
    deck = Deck(tuple(Slide("A", figures=(visual,)) for visual in visuals), edited=True)
    for excluded, left in ((visuals[0], ()), (visuals[1], deck.slides[2:])):
        assert without_excluded(deck, paper, Wishes(exclude=(("figure", excluded.label),)))[0].slides == left


def test_only_real_conflicts_are_reported(lab):
    settings = "minutes: 5\nmethod: lead\nskip_sections: Results"
    run("deck", lab.add({"good.yml": settings}).papers / "good.tei.xml", "-o", lab.papers / "good.deck.md")
    assert not lab.build().problems
    assert "from a skipped section" in lab.add({"good.yml": "skip_sections: Method"}).build().problems["good.yml"]


@pytest.mark.parametrize(
    ("plugin", "own", "typed", "same_as"),
    [
        ("minutes: 5", "", (), 5),
        ("minutes: !ENV [NO_SUCH_VARIABLE, 5]", "", (), 5),
        ("minutes: 5", "minutes: 3", (), 3),
        ("length: 0.5", "", ("--minutes", 3), 3),
        ("minutes: 5, papers: elsewhere", "", (), 15),
    ],
)
def test_deck_takes_the_projects_options(tmp_path, pdf, plugin, own, typed, same_as):
    config = f"x: !!python/name:not.installed\nplugins:\n- search\n- slidesite: {{{plugin}}}"
    write(tmp_path, {"lab/mkdocs.yml": config, "lab/papers/sub/a.pdf": pdf, "lab/papers/sub/a.yml": own, "a.pdf": pdf})
    result = run("deck", tmp_path / "lab/papers/sub/a.pdf", "-o", tmp_path / "got.json", *typed)
    run("deck", tmp_path / "a.pdf", "-o", tmp_path / "wanted.json", "--minutes", same_as)
    assert json.loads((tmp_path / "got.json").read_bytes()) == json.loads((tmp_path / "wanted.json").read_bytes())
    assert ("mkdocs.yml: minutes" in result.stderr) == (not typed and same_as != 15)
