"""An installed copy holds all that it needs. It borrows this environment's dependencies, so nothing downloads."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.util import find_spec
from pathlib import Path

import pytest
from built import run, tree

ROOT = Path(__file__).parents[2]
OFFLINE = "--no-deps", "--no-build-isolation", "--no-index", "--quiet", "--disable-pip-version-check"

pytestmark = pytest.mark.skipif(
    not (shutil.which("git") and (ROOT / ".git").exists() and find_spec("pip") and find_spec("setuptools")),
    reason="needs a git checkout, pip and setuptools",
)


def call(*command, cwd):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH" and not name.startswith("GIT_")}
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it would be committed. Building in a copy leaves the checkout clean."""
    copy = tmp_path_factory.mktemp("repository")
    for name in call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, copy / name)
    author = "-c", "user.name=Sample Author", "-c", "user.email=sample@example.org", "-c", "commit.gpgsign=false"
    for step in (["init"], ["add", "."], [*author, "commit", "--no-verify", "-m", "Sample"]):
        call("git", *step, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def from_checkout(tmp_path_factory, examples):
    site = tmp_path_factory.mktemp("checkout")
    assert run("build", examples, "-o", site, "--strict").exit_code == 0
    return tree(site)


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_install_builds_the_examples_outside_the_checkout(tmp_path, repository, examples, from_checkout, way):
    source = f"git+{repository.as_uri()}"
    if way == "wheel":
        call(sys.executable, "-m", "pip", "wheel", *OFFLINE, repository, cwd=tmp_path)
        (source,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "env", "platbase": tmp_path / "env"})
    # A path in a .pth file brings its packages, but not the hooks of an editable slidesite.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python, command = (Path(paths["scripts"], name) for name in ("python", "slidesite"))
    call(python, "-m", "pip", "install", *OFFLINE, "--ignore-installed", "--no-compile", source, cwd=tmp_path)

    where = call(python, "-c", "import slidesite.themes as t; print(t.__file__)", cwd=tmp_path)
    assert Path(where.strip()).is_relative_to(tmp_path)
    call(
        command,
        "build",
        shutil.copytree(examples, tmp_path / "papers"),
        "--strict",
        "--cache-dir",
        "cache",
        cwd=tmp_path,
    )
    assert tree(tmp_path / "site") == from_checkout
