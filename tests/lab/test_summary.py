import csv
import io

import numpy as np
import pytest
from scipy import stats

from slidesite.errors import SlidesiteError
from slidesite.lab import plots, tables
from slidesite.lab.evaluation import Trial
from slidesite.lab.settings import Setting, read_sweeps, settings_of
from slidesite.lab.summary import MEASURES, estimate, summarise
from slidesite.model.comparison import Score


def trial(f):
    return Trial(dict.fromkeys(MEASURES, Score(f / 2, 2 * f, f)), 100, 0.16)


def test_the_interval_is_scipys_percentile_bootstrap():
    values = np.random.default_rng(1).exponential(size=40)
    theirs = stats.bootstrap([values], np.mean, method="percentile", random_state=0).confidence_interval
    ours = estimate(values)
    assert (ours.mean, ours.low, ours.high) == pytest.approx((values.mean(), *theirs), rel=0.02)


def test_gaps_are_paired_so_a_steady_lead_is_certain_though_the_means_overlap():
    trials = {str(at): [trial(at / 40), trial(at / 40 + 0.01)] for at in range(10)}
    best, other = summarise(trials, [Setting("lead"), Setting("rfr")])
    assert best.setting.method == "rfr"
    assert other.scores["rouge-1", "f"].high > best.scores["rouge-1", "f"].mean
    assert (other.gaps["rouge-2"].low, other.gaps["rouge-2"].high) == pytest.approx((-0.01, -0.01))
    assert "| rfr    | 6.1 / 24.5 " in tables.method_tables([best, other])


@pytest.mark.parametrize("name", ["=1+1.pdf", "+a", "-a", "@a", " =a", "\t=a"])
def test_a_name_like_a_formula_stays_text(name):
    text = tables.pairs_csv({name: [trial(0.25)], 'a,"b"\né': [trial(0.5)]}, [Setting("lead")]).decode()
    rows = list(csv.DictReader(io.StringIO(text, newline="")))
    assert [(row["paper"], row["rouge-su4-f"]) for row in rows] == [(f"'{name}", "0.25"), ('a,"b"\né', "0.5")]


@pytest.mark.parametrize(
    ("sweeps", "count", "last"),
    [
        (["lsa"], 10, "lsa smooth=0.9"),
        (["textrank"], 66, "textrank epsilon=0.005 damping=1.0"),
        (["LexRank.threshold"], 11, "lexrank threshold=1.0 epsilon=0.6"),
        (["dtr.max_depth=3, None"], 2, "dtr max_depth=none"),
        (["mlp.hidden_layer_sizes=20x10"], 1, "mlp hidden_layer_sizes=20x10"),
        (["all"], 10 + 110 + 66 + 1 + 6 + 4 + 5 + 4, "rfr n_estimators=200"),
    ],
)
def test_sweeps(sweeps, count, last):
    settings = settings_of([], read_sweeps(sweeps))
    assert (len(settings), str(settings[-1])) == (count, last)


@pytest.mark.parametrize(
    ("sweep", "message"),
    [
        ("txtrank", "did you mean 'textrank'"),
        ("lead", "not a method with parameters"),
        ("textrank.dampng", "did you mean 'damping'"),
        ("textrank=0.5", "choose from epsilon, damping"),
        ("textrank.damping=1.5", "a number from 0 to 1"),
        ("textrank.damping=nan", "a number from 0 to 1"),
        ("textrank.epsilon=0", "a number from 1e-09"),
        ("rfr.n_estimators=", "a whole number"),
    ],
)
def test_a_bad_sweep_says_what_to_give(sweep, message):
    with pytest.raises(SlidesiteError, match=message):
        read_sweeps([sweep])


def test_a_plot_has_a_line_for_each_value_of_a_second_parameter_and_no_date():
    values = read_sweeps(["textrank.damping=0.1,0.5,0.9", "textrank.epsilon=0.001,0.01"])
    settings = settings_of(["lead"], values)
    rows = summarise({name: [trial(at / 20) for at in range(len(settings))] for name in "ab"}, settings)
    picture = plots.plot(rows, values, "svg").decode()
    assert all(text in picture for text in ("textrank damping", "epsilon=0.001", "epsilon=0.01", "lead"))
    assert "dc:date" not in picture
