import csv
import json

import pytest
from click.testing import CliRunner
from thesis_papers import write_pair

from slidesite.cli import main, pairs
from slidesite.errors import SlidesiteError
from slidesite.lab import evaluation, training
from slidesite.lab import pairs as reading
from slidesite.scoring.store import Identity


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


@pytest.fixture
def papers(tmp_path):
    for seed, author in enumerate(["First Author", "First Author", "Second Author", "Third Author"]):
        write_pair(tmp_path / "papers", f"p{seed}", seed, author)
    return tmp_path / "papers"


@pytest.fixture
def here(monkeypatch):
    """Run tasks in this process, which is quicker and lets a test watch them."""

    def run_tasks(function, tasks, options):
        for at, task in enumerate(tasks):
            try:
                yield at, function(task)
            except SlidesiteError as error:
                yield at, pairs.Failure(error.message, error.source)

    monkeypatch.setattr(pairs, "run_tasks", run_tasks)


def test_methods_are_compared_at_one_length_in_table_csv_and_plot(papers, tmp_path):
    files = ["--csv", tmp_path / "a.csv", "--papers-csv", tmp_path / "b.csv", "--plot", tmp_path / "c.png"]
    result = run("evaluate", papers, "--method", "random,gbr", "--folds", 2, "--length", 0.2, *files)
    assert "Means over 4 pairs, in 2 folds" in result.stdout and "ROUGE-SU4 P / R" in result.stdout
    rows, own = rows_of(tmp_path / "a.csv"), rows_of(tmp_path / "b.csv")
    assert {(row["method"], row["parameters"]) for row in rows} == {("random", ""), ("gbr", "n_estimators=100")}
    for row in rows:
        assert 0.18 < float(row["length"]) <= 0.201
        assert float(row["rouge-2-f-low"]) < float(row["rouge-2-f"]) < float(row["rouge-2-f-high"])
        each = [float(paper["rouge-l-r"]) for paper in own if paper["method"] == row["method"]]
        assert float(row["rouge-l-r"]) == pytest.approx(sum(each) / 4, abs=1e-4)
    assert (tmp_path / "c.png").read_bytes().startswith(b"\x89PNG")


def test_each_paper_is_read_once_and_no_learner_sees_it_or_its_author(papers, tmp_path, here, monkeypatch):
    reads, seen, decks = [], {}, {}
    read, fit, make = reading.read_documents, training._fit, evaluation.make_deck

    def watched_fit(lessons, task):
        arrays = fit(lessons, task)
        seen[id(arrays)] = {lessons[at].identity for at in task[1]}
        return arrays

    def watched_make(paper, options, model, **rest):
        decks[Identity.of(paper), rest["parameters"]["max_depth"]] = paper.authors, seen[id(model.arrays("dtr"))]
        return make(paper, options, model, **rest)

    monkeypatch.setattr(reading, "read_documents", lambda *own: reads.append(own) or read(*own))
    monkeypatch.setattr(training, "_fit", watched_fit)
    monkeypatch.setattr(evaluation, "make_deck", watched_make)
    monkeypatch.setattr(evaluation, "FITS_HELD", 4)
    write_pair(tmp_path / "more", "extra", 9, "Fourth Author")
    sweep = ["--sweep", "dtr.max_depth=2,3", "--group-by", "author", "--also-train", tmp_path / "more"]
    assert "4 pairs, in 3 folds by author" in run("evaluate", papers, *sweep).stdout
    assert (len(reads), len(decks)) == (5, 8)
    for authors, trained_on in decks.values():
        own = {identity for (identity, _), (names, _) in decks.items() if names == authors}
        assert not own & trained_on and len(trained_on) == 5 - len(own)


@pytest.mark.parametrize("length", ["--minutes=5", "--length=0.9"])
def test_talk_sets_the_length_of_the_others(papers, tmp_path, here, length):
    run("evaluate", papers, "--method", "lead,talk", length, "--folds", 2, "--papers-csv", tmp_path / "a.csv")
    words = [int(row["words"]) for row in rows_of(tmp_path / "a.csv")]
    assert len(words) == 8
    assert all(talk - 20 <= lead <= max(talk, 20) for lead, talk in zip(words[::2], words[1::2], strict=True))


def test_a_given_model_is_scored_only_on_pairs_that_it_has_not_seen(papers, tmp_path, here):
    run("train", papers, "-o", tmp_path / "own.npz", "--method", "dtr")
    arguments = ["evaluate", papers, "--model", tmp_path / "own.npz", "--method", "dtr"]
    assert "trained on every one" in run(*arguments).stderr
    write_pair(papers, "new", 9)
    assert "Means over 1 pair that the model has not seen" in run(*arguments).stdout
    assert "own.npz: the model was not trained for rfr" in run(*arguments, "--method", "rfr").stderr


def test_bad_pairs_cost_a_line_each_and_the_rest_are_scored(papers, here):
    (papers / "p0.slides.txt").write_text("1\f2")
    (papers / "p1.yml").write_text("{")
    result = run("evaluate", papers, "--method", "lead", "--strict")
    assert "Means over 2 pairs" in result.stdout and result.exit_code == 1
    assert "papers/p0.slides.txt: the slides have no text" in result.stderr and "papers/p1.yml" in result.stderr


def test_aligners_are_scored_against_labels(papers, tmp_path, here):
    labels = {"p0": {"2": ["2"], "3": ["3"], "4": ["1"], "5": []}, "p1.tei.xml": {"4": ["4"]}, "lost": {"1": ["1"]}}
    (tmp_path / "labels.json").write_text(json.dumps(labels))
    arguments = ["--labels", tmp_path / "labels.json", "--aligner", "default,hayama", "--csv", tmp_path / "a.csv"]
    assert "lost: these labels fit no pair" in run("evaluate", papers, *arguments).stderr
    found = [(row["aligner"], row["pairs"], row["slides"], row["accuracy"]) for row in rows_of(tmp_path / "a.csv")]
    assert found == [("default", "2", "4", "0.75"), ("hayama", "2", "4", "0.75")]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--method", "textrnk"], "did you mean 'textrank'"),
        (["--plot", "a.bmp"], "a plot cannot be written"),
        (["--csv", "a.csv", "--papers-csv", "a.csv"], "a file each"),
        (["--aligner", "jing"], "needs --labels"),
        (["--model", "a.npz", "--folds", "2"], "scored as it is"),
        (["--csv", "papers/p0.slides.txt"], "--force"),
    ],
)
def test_a_bad_request_is_refused_before_any_paper_is_read(papers, monkeypatch, arguments, message):
    monkeypatch.chdir(papers.parent)
    monkeypatch.setattr(pairs, "run_tasks", None)
    (papers.parent / "a.npz").write_text("any")
    result = run("evaluate", "papers", *arguments)
    assert result.exit_code and message in result.stderr


def test_a_dask_cluster_gives_the_local_results(papers, tmp_path):
    distributed = pytest.importorskip("distributed")
    arguments = ["evaluate", papers, "--method", "lead,dtr", "--folds", 2, "--papers-csv"]
    run(*arguments, tmp_path / "local.csv", "-j", 1)
    loopback = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=1, processes=False, protocol="tcp://", **loopback
    ) as own:
        run(*arguments, tmp_path / "remote.csv", "--scheduler", own.scheduler_address)
    assert len(rows_of(tmp_path / "remote.csv")) == 8
    assert rows_of(tmp_path / "remote.csv") == rows_of(tmp_path / "local.csv")


def test_grouping_by_author_says_where_it_cannot(papers, here):
    tei = papers / "p3.tei.xml"
    tei.write_text(tei.read_text("utf-8").replace("Third", "").replace("Author", ""), "utf-8")
    result = run("evaluate", papers, "--method", "dtr", "--group-by", "author")
    assert "p3.tei.xml: papers without authors (1," in result.stderr
