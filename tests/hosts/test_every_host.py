"""What the built site holds, whichever host built it."""

import lxml.html
import pytest
from site_hosts import broken_links, holding

HOSTED = ["mkdocs", "readthedocs", "material", "properdocs", "own-theme", "html", "dirhtml"]


def decks(site):
    top = site.folder / site.mount / "decks"
    files = (path for path in top.rglob("*") if path.is_file() and path.name != "index.html")
    return {path.relative_to(top): path.read_bytes() for path in files}


@pytest.mark.parametrize("host", ["disk", *HOSTED])
def test_no_link_is_broken(built, host):
    assert broken_links(built(host).folder, from_disk=host in ("disk", "readthedocs", "html")) == []


def test_the_link_check_finds_faults(tmp_path):
    (tmp_path / "index.html").write_text("<a href='/'></a><a href='gone.html'></a><a href='#gone'></a><a href='.'></a>")
    assert [link for _, link in broken_links(tmp_path)] == ["/", "gone.html", "#gone"]


@pytest.mark.parametrize("host", HOSTED)
def test_hosts_publish_the_same_decks_as_the_command_line(built, host):
    expected = decks(built("standalone"))
    assert {"deck.html", "talk.md", "paper.pdf"} <= {path.name for path in expected}
    assert decks(built(host)) == expected


@pytest.mark.parametrize("host", ["standalone", *HOSTED])
def test_drafts_and_local_paths_stay_out(built, papers, host):
    site = built(host).folder
    assert holding(site, "Embargoed") == holding(site, "undisclosed") == []
    assert [name for name in holding(site, str(papers)) if not name.startswith(".doctrees/")] == []


@pytest.mark.parametrize("host", HOSTED)
def test_pages_join_the_navigation_and_the_search(built, host):
    site = built(host)
    home = lxml.html.parse(site.folder / "index.html")
    assert any(link.startswith("talks/") for link in home.xpath("//a/@href"))
    index = site.folder / ("searchindex.js" if host.endswith("html") else "search/search_index.json")
    assert "leapfrog" in index.read_text("utf-8")  # a word of one abstract
    assert "Keeps Planets in Orbit" in index.read_text("utf-8")


@pytest.mark.parametrize("host", ["material", "html"])
def test_link_previews_use_the_hosts_address(built, host):
    site = built(host)
    (picture,) = lxml.html.parse(site.folder / "talks/decks/orbits/index.html").xpath(
        "//head/meta[@property='og:image']"
    )
    assert (site.folder / picture.get("content").removeprefix(site.url)).is_file()
