import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from slidesite.cli import main
from slidesite.config import Options
from slidesite.model.comparison import Score
from slidesite.model.deck import Bullet, Deck, Slide, title_slide
from slidesite.rouge import rouge, rouge_of_tokens
from slidesite.writers import export

TEXTS = st.lists(st.lists(st.sampled_from("abcd"), max_size=8).map(tuple), max_size=5)


def test_lcs_is_the_union_over_candidate_lines():
    score = rouge_of_tokens([tuple("abxyz"), tuple("acpqe")], [tuple("abcde")])["rouge-l"]
    assert (score.p, score.r) == (0.4, 0.8)


@pytest.mark.parametrize(
    ("stemming", "remove", "precision"),
    [(True, True, 1), (False, True, 1 / 2), (True, False, 2 / 3), (False, False, 1 / 3)],
)
def test_options(stemming, remove, precision):
    scores = rouge(["The tides turn"], ["A tide, turn"], stemming=stemming, remove_stop_words=remove)
    assert scores["rouge-1"].p == pytest.approx(precision)


@pytest.mark.parametrize(
    ("language", "ours", "theirs"), [("en", "Ωμέγα прилив", "прилив"), ("ja", "行列の計算", "計算する")]
)
def test_words_outside_ascii_count(language, ours, theirs):
    assert rouge([ours], [theirs], language)["rouge-1"] == Score(0.5, 1, pytest.approx(2 / 3))


@given(TEXTS, TEXTS)
def test_invariants(ours, theirs):
    scores, swapped = rouge_of_tokens(ours, theirs), rouge_of_tokens(theirs, ours)
    assert all(0 <= min(s.p, s.r) <= s.f <= max(s.p, s.r) <= 1 for s in scores.values())
    assert all(scores[name].p == swapped[name].r for name in ("rouge-1", "rouge-2", "rouge-su4"))
    assert scores["rouge-l"].f <= scores["rouge-1"].f
    assert rouge_of_tokens(ours, ours)["rouge-l"].f == any(ours)


def run(folder, name, data, *options):
    (folder / name).write_bytes(data)
    (folder / "reference.txt").write_text("Tides\nThe moon pulls the sea\n")
    return CliRunner().invoke(main, ["rouge", str(folder / name), str(folder / "reference.txt"), *options])


@pytest.mark.parametrize(("name", "format"), [("a.json", "json"), ("a.deck.md", "md")])
def test_a_deck_counts_without_its_title_slide_and_notes(tmp_path, name, format):
    slide = Slide("Tides", (Bullet("The moon pulls the sea"),), notes="Mention harbours")
    data = export(format, Deck((title_slide("Forecasts", ("Sample Author",)), slide)), {}, Options())
    scores = json.loads(run(tmp_path, name, data, "--json").stdout)
    assert scores == {f"rouge-{name}": {"p": 1, "r": 1, "f": 1} for name in ("1", "2", "l", "su4")}


def test_table_and_options(tmp_path):
    lines = run(tmp_path, "a.txt", b"\xef\xbb\xbfTide\r\nmoon", "--no-stemming").stdout.splitlines()
    assert lines[1].split() == ["ROUGE-1", "0.5000", "0.2500", "0.3333"]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [("a.txt", b" \n", "no text to compare"), ("a.json", b"[1]", "not a deck"), ("a.docx", b"PK\0\0", "UTF-8")],
)
def test_refusals_name_the_file(tmp_path, name, data, message):
    result = run(tmp_path, name, data)
    assert result.exit_code == 1 and name in result.stderr and message in result.stderr


def test_the_command_loads_no_heavy_library(tmp_path):
    (tmp_path / "a.txt").write_text(
        "Fast tide forecasts\nHarbour gauges, lunar forcing, seabed friction\f" * 9 + "The end"
    )
    code = "import sys; from slidesite.cli import main; main(['rouge', 'a.txt', 'a.txt'], standalone_mode=False)"
    done = subprocess.run(
        [sys.executable, "-c", code + "; print(*sys.modules)"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "ROUGE-SU4" in done.stdout
    assert not {"numpy", "scipy", "bs4", "lxml", "pypdfium2"} & set(done.stdout.split())
