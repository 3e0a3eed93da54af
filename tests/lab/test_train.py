import json

import pytest
from click.testing import CliRunner
from thesis_papers import sample_paper, write_pair

from slidesite.cli import main
from slidesite.scoring.store import load_model


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def papers(tmp_path):
    for seed in range(3):
        write_pair(tmp_path / "papers", f"p{seed}", seed)
    return tmp_path / "papers"


def test_a_trained_model_builds_decks_and_marks_the_pairs_that_it_saw(papers, tmp_path):
    write_pair(papers, "skipped", 3)
    (papers / "skipped.yml").write_text("skip: true")
    write_pair(papers, "broken", 4)
    (papers / "broken.tei.xml").write_text("<TEI")
    result = run("train", papers, "-o", tmp_path / "own.npz", "--set", "rfr.n_estimators=3", "-j", 1)
    assert result.exit_code == 0 and "from 3 pairs" in result.stdout
    assert [line for line in result.stderr.splitlines() if "Problem" in line and "papers/broken.tei.xml" in line]
    model = load_model((tmp_path / "own.npz").read_bytes())
    assert sorted(model.learners) == ["dtr", "gbr", "mlp", "rfr", "svr", "talk"]
    assert len(model.arrays("rfr")["roots"]) == 3
    assert [model.knows(sample_paper(seed)) for seed in range(5)] == [True, True, True, False, False]

    deck = tmp_path / "deck.json"
    run("deck", papers / "p0.tei.xml", "-o", deck, "--model", tmp_path / "own.npz", "--method", "gbr")
    assert len(json.loads(deck.read_text("utf-8"))["slides"]) > 3


def test_the_model_does_not_depend_on_names_order_or_jobs(papers, tmp_path):
    for seed in range(3):
        write_pair(tmp_path / "other" / str(seed % 2), f"q{9 - seed}", seed)
    run("train", papers, "-o", tmp_path / "a.npz", "--method", "gbr", "-j", 1)
    run("train", tmp_path / "other" / "1", tmp_path / "other", "-o", tmp_path / "b.npz", "--method", "gbr", "-j", 2)
    assert (tmp_path / "a.npz").read_bytes() == (tmp_path / "b.npz").read_bytes()


def test_someone_elses_file_is_not_replaced(papers, tmp_path):
    (tmp_path / "notes.npz").write_text("mine")
    result = run("train", papers, "-o", tmp_path / "notes.npz")
    assert result.exit_code == 1 and "--force" in result.stderr
    assert (tmp_path / "notes.npz").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--method", "textrank"], "choose from talk, svr"),
        (["--set", "rfr.n_estimators=5,6"], "one value"),
        (["--set", "lsa.smooth=0.1"], "not being learned"),
        (["--strict", "--method", "dtr"], "under --strict"),
    ],
)
def test_a_refused_run_writes_nothing(papers, tmp_path, arguments, message):
    (papers / "stray.slides.txt").write_text("Stray slides")
    result = run("train", papers, "-o", tmp_path / "own.npz", *arguments)
    assert result.exit_code == 1 and message in result.stderr
    assert not (tmp_path / "own.npz").exists()


def test_a_folder_without_pairs_says_how_to_make_one(tmp_path):
    assert "beside NAME.pdf" in run("train", tmp_path, "-o", tmp_path / "own.npz").stderr
