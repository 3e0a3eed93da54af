"""`build`, `deck` and `read`, and the Python API, on good input."""

import json
import os
import subprocess
import sys

import pytest
from built import SLIDES, run, start, tei, tree, write

import slidesite
from slidesite.writers.chromium import find_chromium


def figures(slides):
    return {(figure["kind"], figure["label"]) for slide in slides for figure in slide["figures"]}


def test_the_report_names_each_papers_files_and_scores(lab, pdf):
    good, real = lab.add({"sub/real.pdf": pdf}).build("--strict", "--compare", "random").report["papers"]
    assert (real["source"], real["rouge"]) == ("sub/real.pdf", None)
    assert list(good["rouge"]) == ["rouge-1", "rouge-2", "rouge-l", "rouge-su4"]
    assert 0 < good["rouge"]["rouge-1"]["f"] < 1
    assert [result["method"] for result in good["compared"]] == ["lead", "random"]
    assert all((lab.site / paper[key]).is_file() for paper in (good, real) for key in ("page", "deck", "data"))
    images = [figure["image"] for slide in lab.deck("sub/real") for figure in slide["figures"]]
    assert images
    assert all((lab.site / "decks/sub/real" / image).is_file() for image in images)
    assert (lab.site / "decks/sub/real/deck-random.html").is_file()


def test_other_methods_are_compared_at_the_decks_length(lab, pdf):
    lab.add({"real.pdf": pdf, "real.slides.txt": SLIDES}).build("--minutes", 6, "--compare", "random")
    paper = lab.report["papers"][1]
    assert all(0.85 * paper["words"] <= result["words"] <= paper["words"] for result in paper["compared"])


def test_overrides_win_over_the_bibliography_which_wins_over_the_paper(lab):
    lab.add({"good.tei.xml": tei(doi="10.1234/x"), "good.yml": "year: 2025\nmethod: lead\nskip_sections: Introduction"})
    lab.add({"papers.bib": "@article{k, doi={10.1234/X}, title={From the Lab}, year=2001, journal={Samples}}"})
    (entry,) = slidesite.build_site(lab.papers, lab.site, cache_dir=lab.cache).entries
    found = entry.metadata
    assert (found.title, found.year, found.venue, found.authors) == (
        "From the Lab",
        2025,
        "Samples",
        ("Sample Author",),
    )
    assert (entry.method, lab.deck("good")[0]["title"]) == ("lead", "From the Lab")
    assert not lab.publishes("Existing methods")


def test_wished_figures_are_shown_or_left_out_and_missing_ones_reported(lab, pdf):
    lab.add({"real.pdf": pdf, "real.yml": "figures:\n  include: [table I, 9]\n  exclude: 1"}).build()
    assert ("table", "1") in figures(lab.deck("real"))
    assert ("figure", "1") not in figures(lab.deck("real"))
    assert "no figure 9" in lab.problems["real.yml"]


def test_a_mistyped_section_to_skip_withholds_the_paper(lab):
    lab.add({"good.yml": "skip_sections: [Reslts]"}).build(status=1)
    assert "did you mean 'results'" in lab.problems["good.tei.xml"]


def test_an_edited_deck_is_published_and_exported_and_never_replaced_unasked(lab, pdf):
    paper, edited = lab.add({"real.pdf": pdf}).papers / "real.pdf", lab.papers / "real.deck.md"
    generated = lab.build().deck("real")
    assert run("deck", paper, "-o", edited).exit_code == 0
    assert lab.build("--strict").deck("real") == generated

    edited.write_text(text := edited.read_text("utf-8") + "\n## My own slide\n\n- My own point\n", "utf-8")
    assert (lab.build().deck("real")[-1]["title"], lab.report["papers"][1]["method"]) == ("My own slide", "edited")
    run("deck", paper, "-o", lab.root / "talk.json")
    assert json.loads((lab.root / "talk.json").read_bytes())["slides"] == lab.deck("real")
    assert "--generated" in run("deck", paper, "-o", lab.root / "talk.json", "--minutes", 5).stderr

    assert (run("deck", paper, "-o", edited).exit_code, edited.read_text("utf-8")) == (1, text)
    run("deck", paper, "-o", edited, "--force")
    assert "My own" not in edited.read_text("utf-8")


@pytest.mark.parametrize("output", ["real.pdf --force", "real.slides.pdf", "talk.docx"])
def test_deck_never_overwrites_its_inputs_or_guesses_a_format(lab, pdf, monkeypatch, output):
    before = tree(lab.add({"real.pdf": pdf, "real.slides.pdf": pdf}).papers)
    monkeypatch.chdir(lab.papers)
    assert run("deck", "real.pdf", "-o", *output.split()).exit_code == 1
    assert tree(lab.papers) == before


def test_an_export_beside_its_paper_can_be_made_again(tmp_path):
    paper = write(tmp_path, {"paper.tei.xml": tei()}) / "paper.tei.xml"
    for method in ("lead", "random"):
        result = run("deck", paper, "-o", tmp_path / "talk.pptx", "--method", method)
        assert (result.exit_code, "authors' own slides" in result.stderr) == (0, True)


@pytest.mark.skipif(not find_chromium(), reason="Chromium is not installed")
def test_a_worker_can_run_chromium(lab):
    lab.build("--downloads", "pdf", "--timeout", 60, "--strict")
    assert (lab.site / "decks/good/talk.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.skipif(sys.platform == "win32", reason="uses a shell script")
def test_a_missing_program_is_remembered_and_a_failing_one_is_tried_again(lab, monkeypatch):
    program = lab.root / "chromium"
    monkeypatch.setenv("SLIDESITE_CHROMIUM", str(program))
    assert "needs Chromium" in lab.build("--downloads", "pdf").problems["good.tei.xml"]
    assert lab.build("--downloads", "pdf").worked_on == []
    program.write_text("#!/bin/sh\nexit 1\n")
    program.chmod(0o755)
    assert lab.build("--downloads", "pdf").build("--downloads", "pdf").worked_on == lab.built == ["good.tei.xml"]


def test_an_option_given_for_one_deck_wins_over_its_overrides(lab):
    paper = lab.add({"good.yml": "method: lead\nlength: 0.2"}).papers / "good.tei.xml"
    own, given = slidesite.make_deck(paper), slidesite.make_deck(paper, method="random", minutes=2)
    assert (own.deck.method, own.options.length, given.deck.method, given.options.length) == (
        "lead",
        0.2,
        "random",
        None,
    )


def test_read_shows_a_paper_or_slides(lab, pdf):
    paper = lab.add({"real.pdf": pdf}).papers / "real.pdf"
    found = json.loads(run("read", paper, "--show", lab.root / "found.pdf").stdout)
    assert found["title"] == slidesite.read_paper(paper).title
    assert (lab.root / "found.pdf").read_bytes().startswith(b"%PDF")
    assert (run("read", paper, "--show", paper).exit_code, paper.read_bytes()) == (1, pdf)
    assert json.loads(run("read", lab.papers / "good.slides.txt").stdout)["slides"][1]["title"] == "Merge procedure"


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_any_console_encoding(lab, encoding):
    lab.add({"論文.tei.xml": tei("café 文"), "論文.yml": "titel: x"}).build()
    env = {"PYTHONIOENCODING": encoding}
    build = start(*lab.arguments(), env=env, encoding="latin-1")
    assert ("did you mean" in build.communicate()[1], build.returncode) == (True, 0)
    read = start("read", lab.papers / "論文.tei.xml", env=env, encoding="ascii")
    assert json.loads(read.communicate()[0])["title"] == "Sorting café 文"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_bar(lab):
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    assert start(*lab.arguments("--method", "lead"), stderr=terminal).wait() == 0
    shown = os.read(screen, 10_000).decode()
    os.close(screen)
    os.close(terminal)
    assert ("0%|" in shown, "[1/1]" in shown) == (True, False)


def test_a_script_without_a_main_guard_runs_once_beside_misleading_modules(lab):
    script = "import slidesite\nprint(len(slidesite.build_site('papers', method='lead').entries))"
    lab.add({"../scripts/run.py": script, "../numpy.py": "1 / 0", "../slidesite/README": ""})
    done = subprocess.run([sys.executable, "scripts/run.py"], cwd=lab.root, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("1\n", "")
