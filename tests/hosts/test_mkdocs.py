"""The MkDocs plugin: options, navigation, problems, and papers that lie in docs_dir."""

import logging
import shutil

import lxml.html
import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from site_hosts import holding, mkdocs_project, write

from slidesite.pages import hosted

PAGES = ["talks/index.md", "talks/comparison/index.md", "talks/decks/first/index.md", "talks/decks/second/index.md"]


def built_config(folder, *arguments, **settings):
    mkdocs_project(folder, *arguments, **settings)
    config = load_config(str(folder / "mkdocs.yml"))
    build(config)
    return config


@pytest.mark.parametrize(
    ("nav", "expected"),
    [
        (None, ["index.md", {"Talks": PAGES}]),
        ([{"Start": "index.md"}], [{"Start": "index.md"}, {"Talks": PAGES}]),
        ([{"Our work": "talks/index.md"}, "index.md"], [{"Our work": PAGES}, "index.md"]),
        ([{"Lab": ["talks/index.md", "index.md"]}], [{"Lab": [{"Talks": PAGES}, "index.md"]}]),
        (["index.md", PAGES[0], PAGES[3]], ["index.md", PAGES[0], PAGES[3]]),
    ],
)
def test_pages_take_their_place_in_the_navigation(tmp_path, small_papers, nav, expected):
    assert built_config(tmp_path, nav=nav, strict=True).nav == expected


def test_many_papers_stay_out_of_the_menu_but_are_built(tmp_path, small_papers, monkeypatch):
    monkeypatch.setattr(hosted, "NAVIGATION_LIMIT", 1)
    assert built_config(tmp_path, strict=True).nav == ["index.md", {"Talks": PAGES[:2]}]
    assert (tmp_path / "site/talks/decks/second/index.html").is_file()


def test_the_users_own_index_is_kept_and_may_embed_the_list(tmp_path, small_papers):
    page = "# Ours\n\n<!-- slidesite list -->\n\n    <!-- slidesite deck nothing -->\n"
    built_config(tmp_path, {"docs/index.md": page}, options={"path": "."}, strict=True)
    home = lxml.html.parse(tmp_path / "site/index.html")
    assert home.xpath("//h1/text()") == ["Ours"]
    assert home.xpath("//*[@class='ss-card-title']/a/@href") == ["./decks/first/", "./decks/second/"]
    assert home.xpath("string(//code)").strip() == "<!-- slidesite deck nothing -->"


def test_a_bad_paper_is_one_warning_and_fails_only_a_strict_build(tmp_path, small_papers, caplog):
    (small_papers / "broken.pdf").write_bytes(b"not a PDF")
    built_config(tmp_path)
    assert ["broken.pdf" in r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING] == [True]
    assert (tmp_path / "site/talks/decks/first/deck.html").is_file()
    assert holding(tmp_path / "site", "broken.pdf") == []
    with pytest.raises(Abort, match="strict"):
        built_config(tmp_path, strict=True)


@pytest.mark.parametrize(
    ("pages", "options", "message"),
    [
        ({}, {"minuts": 5}, "did you mean 'minutes'"),
        ({}, {"paper": "x"}, "did you mean 'papers'"),
        ({}, {"minutes": 0}, "not between"),
        ({}, {"path": "../up"}, "not a folder within the site"),
        ({}, {"papers": "nowhere"}, "no such folder"),
        ({}, {"cache_dir": "docs/cache"}, "set cache_dir outside it"),
        ({"site/papers/a.pdf": ""}, {"papers": "site/papers"}, "MkDocs empties site_dir"),
        ({"docs/talks/comparison.md": "# Mine"}, {}, "talks/comparison.md: slidesite writes this path"),
        ({"docs/a.md": "<!-- slidesite deck frist.tei.xml -->"}, {}, "did you mean 'first.tei.xml'"),
        ({"docs/a.md": "<!-- slidesite list nlp -->"}, {}, "no published paper has the tag 'nlp'"),
        ({"docs/a.md": "<!-- slidesite decks -->"}, {}, "write <!-- slidesite deck PAPER -->"),
    ],
)
def test_a_mistake_gets_its_cause_and_way_out(tmp_path, small_papers, caplog, pages, options, message):
    with pytest.raises(Abort):
        built_config(tmp_path, pages, options=options, strict=True)
    assert message in caplog.text
    assert all((tmp_path / name).exists() for name in pages)


@pytest.mark.parametrize("publish", [False, True])
@pytest.mark.parametrize("place", ["docs/papers", "docs", "linked"])
def test_papers_in_the_docs_folder_obey_publish_sources(tmp_path, examples, place, publish):
    folder = tmp_path / place
    write(folder, {"hidden.yml": "draft: true", "hidden.deck.md": "![](hidden%20plot.png)", "hidden plot.png": ""})
    write(folder, {"notes.md": "# Notes\n\n![](photo.png)", "photo.png": "", "caches.yml": "method: lead"})
    for name, copy in {"caches.pdf": None, "caches.slides.pptx": None, "orbits.pdf": "hidden.pdf"}.items():
        shutil.copy(examples / name, folder / (copy or name))
    if place == "linked":
        (tmp_path / "docs").mkdir()
        (tmp_path / "docs/papers").symlink_to(folder)
    built_config(tmp_path, options={"papers": place, "publish_sources": publish}, strict=True)
    names = {path.name for path in (tmp_path / "site").rglob("*")}
    assert {"notes", "photo.png", "deck.html"} <= names
    assert not any(name.startswith("hidden") or name.endswith((".pptx", ".yml")) for name in names)
    assert {name for name in names if name.endswith(".pdf")} == ({"caches.pdf", "paper.pdf"} if publish else set())
