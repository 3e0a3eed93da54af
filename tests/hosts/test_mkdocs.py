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

PAGES = ["Talks", "Comparison", "Aardvarks", "Zebrafish"]


def outline(items):
    return [{item.title: outline(item.children)} if item.children else item.title for item in items]


def navigation(folder, *arguments, **settings):
    """Build the project, and give its navigation's titles."""
    mkdocs_project(folder, *arguments, **settings)
    config, found = load_config(str(folder / "mkdocs.yml")), []
    config.plugins.events["nav"].append(lambda nav, **_: found.append(nav))
    build(config)
    assert [page.next_page for page in found[0].pages] == [*found[0].pages[1:], None]
    return outline(found[0].items)


@pytest.mark.parametrize(
    ("nav", "expected"),
    [
        (None, ["Home", {"Talks": PAGES}]),
        ([{"Start": "index.md"}], ["Start", {"Talks": PAGES}]),
        ([{"Our work": "talks/index.md"}, "index.md"], [{"Our work": ["Our work", *PAGES[1:]]}, "Home"]),
        ([{"Lab": ["talks/index.md", "index.md"]}], [{"Lab": [{"Talks": PAGES}, "Home"]}]),
        (["index.md", "talks/index.md", "talks/decks/second/index.md"], ["Home", "Talks", "Zebrafish"]),
    ],
)
def test_pages_take_their_place_in_the_navigation(tmp_path, small_papers, nav, expected):
    assert navigation(tmp_path, nav=nav, strict=True) == expected


def test_many_papers_stay_out_of_the_menu_but_are_built(tmp_path, small_papers, monkeypatch):
    monkeypatch.setattr(hosted, "NAVIGATION_LIMIT", 1)
    assert navigation(tmp_path, strict=True) == ["Home", {"Talks": PAGES[:2]}]
    assert (tmp_path / "site/talks/decks/second/index.html").is_file()


def test_the_users_own_index_is_kept_and_may_embed_the_list(tmp_path, small_papers):
    page = "# Ours\n\n<!-- slidesite list -->\n\n    <!-- slidesite deck nothing -->\n"
    menu = navigation(tmp_path, {"docs/index.md": page}, options={"path": "."}, strict=True)
    assert menu == ["Ours", {"Talks": PAGES[1:]}]
    home = lxml.html.parse(tmp_path / "site/index.html")
    assert home.xpath("//h1/text()") == ["Ours"]
    assert home.xpath("//*[@class='ss-card-title']/a/@href") == ["./decks/first/", "./decks/second/"]
    assert home.xpath("string(//code)").strip() == "<!-- slidesite deck nothing -->"


def test_a_bad_paper_is_one_warning_and_fails_only_a_strict_build(tmp_path, small_papers, caplog):
    (small_papers / "broken.pdf").write_bytes(b"not a PDF")
    navigation(tmp_path)
    assert ["broken.pdf" in r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING] == [True]
    assert (tmp_path / "site/talks/decks/first/deck.html").is_file()
    assert holding(tmp_path / "site", "broken.pdf") == []
    with pytest.raises(Abort, match="strict"):
        navigation(tmp_path, strict=True)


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
        navigation(tmp_path, pages, options=options, strict=True)
    assert message in caplog.text
    assert all((tmp_path / name).exists() for name in pages)


@pytest.mark.parametrize("publish", [False, True])
@pytest.mark.parametrize("place", ["docs/papers", "docs", "linked"])
def test_papers_in_the_docs_folder_obey_publish_sources(tmp_path, examples, place, publish):
    folder = tmp_path / place
    write(folder, {"hidden.yml": "draft: true", "hidden.deck.md": "![](hidden%20plot.png)", "hidden plot.png": ""})
    write(
        folder,
        {"notes.md": "# Notes\n\n![](photo.png)", "photo.png": "", "hidden.jpg": "", "caches.yml": "method: lead"},
    )
    for name, copy in {"caches.pdf": None, "caches.slides.pptx": None, "orbits.pdf": "hidden.pdf"}.items():
        shutil.copy(examples / name, folder / (copy or name))
    if place == "linked":
        (tmp_path / "docs").mkdir()
        (tmp_path / "docs/papers").symlink_to(folder)
    navigation(tmp_path, options={"papers": place, "publish_sources": publish}, strict=True)
    names = {path.name for path in (tmp_path / "site").rglob("*")}
    assert {"notes", "photo.png", "deck.html"} <= names
    assert not any(name.startswith("hidden") or name.endswith((".pptx", ".yml")) for name in names)
    assert {name for name in names if name.endswith(".pdf")} == ({"caches.pdf", "paper.pdf"} if publish else set())
