"""A warm build equals a cold one, and does no more work than it must."""

import os
import random
import re
import shutil
import time
import tomllib
from io import BytesIO
from pathlib import Path

import pytest
from built import SLIDES, Lab, tei, tree, write
from PIL import Image

import slidesite
from slidesite.build import cache, keys
from slidesite.config import OPTIONS, Options
from slidesite.readers.xml import read_xml
from slidesite.scoring.store import Identity, Model, load_model

DECK = "---\nslidesite: 1\n---\n\n# Edited\n\n## {}\n\n- A point\n\n![A picture](own.png)\n"
PAGE = '{{% include "default/deck/deck.html" %}}<!-- {} -->'


def png(colour):
    Image.new("RGB", (40, 30), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def model(known):
    shipped = load_model(None)
    return Model({"talk": shipped.arrays("talk")}, known).to_bytes()


def versions():
    """What each file may hold. None removes it."""
    return {
        "papers/good.tei.xml": [tei("numbers"), tei("letters"), "<TEI"],  # two of one size
        "papers/good.slides.txt": [SLIDES, SLIDES.replace("buffer", "record"), None],
        "papers/good.yml": ["title: A", "title: B", "minutes: 1", "skip: true", "draft: yes", "[", None],
        "papers/good.deck.md": [DECK.format("One"), DECK.format("Two"), None],
        "papers/own.png": [png("red"), png("blue"), None],
        "papers/sub/new.tei.xml": [tei("names"), None],
        "papers/papers.bib": [*(f"@misc{{x, title={{Sorting numbers}}, year={y}}}" for y in (2023, 2024)), None],
        "theme/deck/deck.html": [PAGE.format(1), PAGE.format(2), None],
        "extra.css": ["a {}", "b {}"],
        "model.npz": [model([]), model([Identity.of(read_xml(tei().encode()))])],
        "options": [(), ("--length", 0.3), ("--footer", "x"), ("--publish-sources",), ("--downloads", "md,html")],
    }


@pytest.mark.parametrize("seed", range(int(os.environ.get("SLIDESITE_EDIT_RUNS", "1"))))
def test_a_warm_build_equals_a_cold_one_after_random_edits(tmp_path, seed):
    chance, choices = random.Random(seed), versions()
    lab, options = Lab(tmp_path), ()
    state = {name: contents[0] for name, contents in choices.items()}
    state["papers/good.deck.md"] = [DECK.format("One"), None][seed % 2]
    write(lab.root, {name: content for name, content in state.items() if content})
    fixed = "--templates", lab.root / "theme", "--css", lab.root / "extra.css", "--model", lab.root / "model.npz"
    lab.add({"steady.tei.xml": tei("dates")}).build(*fixed)
    for name in chance.sample(list(choices), len(choices)):
        content, path = chance.choice([c for c in choices[name] if c != state[name]]), lab.root / name
        state[name] = content
        if name == "options":
            options = content
        elif content is None:
            path.unlink(missing_ok=True)
        else:
            write(lab.root, {name: content})
            os.utime(path, (0, 0))  # a file's time tells nothing
        assert tree(lab.build(*fixed, *options).site) == lab.cold(*fixed, *options), name


def test_every_option_is_in_the_key_unless_it_only_runs_the_build(tmp_path):
    write(tmp_path, {"a/file": "1", "b/file": "2", "c/file": "1"})
    for name, declared in OPTIONS.items():
        is_path = "Path" in declared.type
        values = [tmp_path / folder / "file" for folder in "abc"] if is_path else ["a", "b", "a"]
        first, changed, moved = (keys.options_key(Options(**{name: value})) for value in values)
        assert (first == changed, first == moved) == (name in keys.RUN_OPTIONS, True), name


@pytest.mark.parametrize(
    "changed", ["code/x.py", "code/data/model.npz", "theme/deck/deck.html", "libs/cvxpy-9.dist-info/x"]
)
def test_another_version_builds_again(lab, monkeypatch, changed):
    write(lab.root, {"code/x.py": "1", "code/data/model.npz": "1", "theme/deck/deck.html": "1", "libs/x": ""})
    monkeypatch.setattr(keys, "package_folder", lambda _: lab.root / "code")
    monkeypatch.setattr(keys, "theme_folder", lambda: lab.root / "theme")
    monkeypatch.setattr(keys, "program_key", keys.program_key.__wrapped__)
    monkeypatch.syspath_prepend(lab.root / "libs")
    assert lab.build().build().worked_on == []
    write(lab.root, {changed: "2"})
    assert lab.build().worked_on == ["good.tei.xml"]


def test_each_dependency_that_shapes_a_deck_is_in_the_key():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    wanted = [
        *project["dependencies"],
        *project["optional-dependencies"]["ja"],
        *project["optional-dependencies"]["glpk"],
    ]
    names = {re.sub("[.-]", "_", re.match(r"[\w.-]+", line)[0].lower()) for line in wanted}
    assert names - set(keys.LIBRARIES) <= {"click", "mkdocs", "pebble", "platformdirs", "tqdm"}


def test_a_fresh_checkout_elsewhere_is_still_warm(lab):
    before = tree(lab.build().site)
    other = Lab(lab.root / "elsewhere").add(tree(lab.papers))
    shutil.copytree(lab.cache, other.cache)
    assert (other.build().worked_on, tree(other.site)) == ([], before)


def test_only_the_paper_whose_entry_changed_is_built_again(lab):
    bib = "@misc{good, year={2020}}\n@misc{x, title={Sorting names}, year={%d}}"
    lab.add({"other.tei.xml": tei("names"), "papers.bib": bib % 2020}).build()
    assert lab.add({"papers.bib": bib % 1999}).build().worked_on == ["other.tei.xml"]
    assert "decks/other/index.html" in lab.publishes("1999")


@pytest.mark.parametrize("kind", ["records", "files"])
@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data.replace(b"Sorting", b"Snoring")])
def test_a_damaged_entry_is_built_again(lab, kind, damage):
    before = tree(lab.build().site)
    for path in lab.cache.glob(f"*/{kind}/*/*"):
        path.write_bytes(damage(path.read_bytes()))
    assert (lab.build().worked_on, tree(lab.site)) == (["good.tei.xml"], before)
    assert lab.build().worked_on == []


@pytest.mark.parametrize(("days", "room", "kept"), [(31, 10**9, False), (2, 10**9, True), (2, 0, False)])
def test_old_entries_are_pruned(lab, monkeypatch, days, room, kept):
    monkeypatch.setattr(cache, "KEEP_BYTES", room)
    lab.add({"old.tei.xml": tei("names")}).build()
    write(lab.cache, {"v1/files/ab/notes.txt": "someone else's"})
    for path in lab.cache.rglob("*"):
        os.utime(path, (time.time() - days * cache.DAY,) * 2)
    lab.add({"old.tei.xml": tei("dates")}).build()
    held = b"".join(tree(lab.cache).values())
    assert (b"Sorting names" in held, b"someone else's" in held) == (kept, True)
    assert lab.build().worked_on == []


def test_a_template_edited_during_a_build_spoils_no_entry(lab):
    template = write(lab.root / "theme", {"deck/deck.html": PAGE.format("first")}) / "deck/deck.html"
    options = {"templates": lab.root / "theme", "cache_dir": lab.cache}
    slidesite.build_site(lab.papers, lab.site, progress=lambda *_: template.write_text(PAGE.format("later")), **options)
    template.write_text(PAGE.format("first"))
    slidesite.build_site(lab.papers, lab.site, **options)
    assert lab.publishes("<!-- first -->") == ["decks/good/deck.html"]
