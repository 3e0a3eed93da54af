"""`slidesite init`, and the projects that ship with slidesite."""

import json
import shutil
import subprocess
from types import SimpleNamespace

import pytest
import yaml
from click.testing import CliRunner
from site_hosts import broken_links, holding, run, write

from slidesite.build.cache import cache_folder
from slidesite.cli import init, main
from slidesite.config import Options

REPOSITORY = "https://example.org/lab/slidesite.git"


def start(folder, *arguments):
    return CliRunner().invoke(main, ["init", str(folder), *arguments])


def workflow(folder):
    return yaml.safe_load((folder / init.WORKFLOW).read_text("utf-8"))


def test_a_new_project_builds_before_and_after_its_first_paper(tmp_path, examples):
    assert start(tmp_path).exit_code == 0
    run("mkdocs", "build", "--strict", cwd=tmp_path)
    assert holding(tmp_path / "site", "No papers yet") == ["index.html"]
    shutil.copy(examples / "drift.tei.xml", tmp_path / "papers")
    write(tmp_path, {"papers/drift.yml": "method: lead"})
    run("mkdocs", "build", "--strict", cwd=tmp_path)
    assert "index.html" in holding(tmp_path / "site", "decks/drift/deck.html")
    assert broken_links(tmp_path / "site") == []


def test_nothing_is_overwritten(tmp_path):
    write(tmp_path, dict.fromkeys(init.STARTERS, "mine"))
    assert "Wrote" not in start(tmp_path).output
    assert {path.read_text() for path in tmp_path.rglob("*") if path.is_file()} == {"mine"}


def test_an_existing_mkdocs_project_gains_no_second_configuration_or_home_page(tmp_path):
    write(tmp_path, {"mkdocs.yaml": "mine"})
    assert "must list slidesite" in start(tmp_path).output
    assert {path.name for path in tmp_path.iterdir()} == {"mkdocs.yaml", "papers", ".github", ".gitignore"}


def test_the_workflow_passes_actionlint(tmp_path):
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not installed")
    start(tmp_path, "--source", REPOSITORY)
    done = subprocess.run(["actionlint", init.WORKFLOW], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_workflow_keeps_the_folder_that_a_build_caches_in(tmp_path):
    start(tmp_path)
    (step,) = (
        step for step in workflow(tmp_path)["jobs"]["publish"]["steps"] if "actions/cache" in step.get("uses", "")
    )
    assert step["with"]["path"] == f"~/.cache/{cache_folder(Options()).name}"
    assert step["with"]["key"].startswith(step["with"]["restore-keys"])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (REPOSITORY, f"git+{REPOSITORY}"),
        (f"git+{REPOSITORY}@v1", f"git+{REPOSITORY}@v1"),
        ("git@example.org:lab/slidesite.git", "git+ssh://git@example.org/lab/slidesite.git"),
        ("vendor", "./vendor"),
    ],
)
def test_the_source_is_written_as_pip_takes_it(tmp_path, typed, expected):
    (tmp_path / "vendor").mkdir()
    start(tmp_path, "--source", typed)
    assert workflow(tmp_path)["env"]["SLIDESITE_SOURCE"] == expected


@pytest.mark.parametrize("typed", ["slidesite", "..", "https://name:word@example.org/slidesite.git"])
def test_a_source_that_cannot_work_or_would_leak_is_refused(tmp_path, typed):
    assert start(tmp_path, "--source", typed).exit_code == 1
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("url", "is_git", "expected"),
    [
        (REPOSITORY, True, f"git+{REPOSITORY}@abc"),
        (REPOSITORY.replace("//", "//token@"), True, f"git+{REPOSITORY}@abc"),
        ("{project}/vendor", False, "./vendor"),
        ("file:///elsewhere", False, ""),
        ("file:///elsewhere", True, ""),
    ],
)
def test_the_source_defaults_to_where_this_copy_came_from(tmp_path, monkeypatch, url, is_git, expected):
    (tmp_path / "vendor").mkdir()
    origin = {"url": url.format(project=tmp_path.as_uri())}
    origin |= {"vcs_info": {"vcs": "git", "commit_id": "abc"}} if is_git else {}
    monkeypatch.setattr(init, "distribution", lambda _: SimpleNamespace(read_text=lambda _: json.dumps(origin)))
    output = start(tmp_path).output
    assert workflow(tmp_path)["env"]["SLIDESITE_SOURCE"] == expected
    assert ("set SLIDESITE_SOURCE" in output) == (not expected)


def test_the_manual_builds_with_its_demo(tmp_path, examples):
    run("mkdocs", "build", "--strict", "-d", tmp_path, cwd=examples.parent.parent)
    assert (tmp_path / "demo/decks/orbits/deck.html").is_file()
    assert broken_links(tmp_path) == []
