import json

from click.testing import CliRunner

from slidesite.cli import main


def test_each_real_paper_gives_a_deck_or_names_its_language(corpus, tmp_path):
    report = tmp_path / "report.json"
    options = ["-o", tmp_path / "site", "--cache-dir", tmp_path / "cache", "--report", report, "--jobs", 1]
    assert CliRunner().invoke(main, ["build", *map(str, (corpus / "languages", *options))]).exit_code == 0
    built = json.loads(report.read_text("utf-8"))
    assert [("Chinese" in problem["message"], problem["source"][:2]) for problem in built["problems"]] == [(True, "zh")]
    assert {paper["source"][:2] for paper in built["papers"]} == {"de", "fr", "ja"}
    for paper in built["papers"]:
        assert len(json.loads((tmp_path / "site" / paper["data"]).read_text("utf-8"))["slides"]) >= 4
        assert not paper["source"].startswith("ja") or paper["rouge"]["rouge-1"]["f"] > 0.1
