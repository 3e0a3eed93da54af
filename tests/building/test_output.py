import errno
import itertools
import json
from pathlib import Path

import pytest
from built import tree, write

from slidesite.build.output import MANIFEST, write_file, write_site
from slidesite.errors import SlidesiteError

# A page's content names the files that it links to.
OLD = {"index.html": b"a/index.html b/index.html", "a/index.html": b"a/1.webp", "a/1.webp": b"", "b/index.html": b""}
NEW = {"index.html": b"a/index.html c/index.html", "a/index.html": b"a/2.webp", "a/2.webp": b"", "c/index.html": b""}


def site(folder):
    return {name: data for name, data in tree(folder).items() if not name.startswith(".slidesite")}


def test_only_its_own_files_are_removed(tmp_path):
    theirs = {"CNAME": b"x", ".git/HEAD": b"x", "a/notes.txt": b"x"}
    write_site(OLD, write(tmp_path, theirs))
    write_site({"index.html": b""}, tmp_path)
    assert site(tmp_path) == theirs | {"index.html": b""}
    assert not (tmp_path / "b").exists()


@pytest.mark.parametrize("theirs", ["index.html", "a", "a/1.webp/x"])
def test_a_clash_is_refused_before_anything_is_written(tmp_path, theirs):
    with pytest.raises(SlidesiteError, match="did not write"):
        write_site(OLD, write(tmp_path, {theirs: "mine"}))
    assert tree(tmp_path) == {theirs: b"mine"}


def test_someone_elses_equal_file_stays_theirs(tmp_path):
    write_site(OLD, write(tmp_path, {"b/index.html": ""}))
    write_site(NEW, tmp_path)
    assert (tmp_path / "b/index.html").exists()


def test_neither_a_link_nor_the_manifest_leads_outside(tmp_path):
    outside = write(tmp_path / "outside", {"index.html": "mine"})
    names = ["../outside/index.html", str(outside / "index.html"), "b/index.html"]
    target = write(tmp_path / "site", {MANIFEST: json.dumps({"files": names})})
    (target / "b").symlink_to(outside)
    with pytest.raises(SlidesiteError, match="did not write"):
        write_site(OLD, target)
    write_site(NEW, target)
    assert tree(outside) == {"index.html": b"mine"}


def test_unchanged_files_are_not_touched(tmp_path):
    write_site(OLD, tmp_path)
    inodes = {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in tmp_path.rglob("*")}
    write_site(OLD, tmp_path)
    assert inodes == {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in tmp_path.rglob("*")}


class Killed(BaseException):
    pass


@pytest.mark.parametrize("fault", [Killed(), OSError(errno.ENOSPC, "No space left on device")], ids=["kill", "full"])
@pytest.mark.parametrize("following", [OLD, NEW], ids=["undone", "repeated"])
def test_stopped_at_any_step_the_site_is_usable_and_the_next_write_is_right(tmp_path, monkeypatch, fault, following):
    steps = ("write_bytes", "mkdir") if isinstance(fault, OSError) else ("write_bytes", "mkdir", "replace", "unlink")
    write_site(following, tmp_path / "clean")
    for allowed in itertools.count():
        target, calls = tmp_path / str(allowed), itertools.count()
        write_site(OLD, target)

        def failing(real, calls=calls, allowed=allowed):
            def call(*arguments, **options):
                if next(calls) >= allowed:
                    raise fault
                return real(*arguments, **options)

            return call

        with monkeypatch.context() as patch:
            for step in steps:
                patch.setattr(Path, step, failing(getattr(Path, step)))
            if isinstance(fault, Killed):
                patch.setattr("shutil.rmtree", lambda *_, **__: None)  # a killed process tidies nothing
            try:
                write_site(NEW, target)
                break
            except (Killed, SlidesiteError):
                pass
        left = site(target)
        assert left == OLD or isinstance(fault, Killed)
        assert all(link in left for page in ("index.html", "a/index.html") for link in left[page].decode().split())
        write_site(following, target)
        assert tree(target) == tree(tmp_path / "clean")
        assert all(any(folder.iterdir()) for folder in target.rglob("*") if folder.is_dir())
    assert allowed > 8


def test_one_file_is_replaced_only_while_nobody_has_edited_it(tmp_path):
    path = tmp_path / "talk.md"
    write_file(path, b"first")
    write_file(path, b"second")
    path.write_bytes(b"second, edited")
    with pytest.raises(SlidesiteError, match="--force"):
        write_file(path, b"third")
    assert tree(tmp_path) == {"talk.md": b"second, edited"}
    write_file(path, b"third", force=True)
    assert tree(tmp_path) == {"talk.md": b"third"}
