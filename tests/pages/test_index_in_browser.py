"""The index's search, filters and order, opened from disk."""

import pytest
from site_hosts import watched_page
from site_samples import comparison, entry, site_of

from slidesite.build.output import write_site
from slidesite.config import Options
from slidesite.pages.standalone import standalone_files


def publish(folder, *entries):
    write_site(standalone_files(site_of(*entries), Options()), folder)
    return folder.as_uri()


def titles(page):
    return page.locator(".ss-card:not([hidden]) .ss-card-title").all_text_contents()


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    return publish(
        tmp_path_factory.mktemp("index"),
        entry(
            "ants", year=2021, tags=("biology",), venue="First", authors=("Sämple Author",), comparison=comparison(0.09)
        ),
        entry("bees", year=2023, tags=("biology", "flight"), venue="Second", comparison=comparison(0.5)),
        entry("cats", abstract="On 論文 and sleep."),
    )


def test_search_filters_and_order(browser, url):
    with watched_page(browser, url) as page:
        for query, expected in {
            "": ["Bees", "Ants", "Cats"],
            "find=SAMPLE+first": ["Ants"],
            "find=論文": ["Cats"],
            "find=(.*": [],
            "tag=biology&year=2023": ["Bees"],
            "venue=First": ["Ants"],
            "slides=no": ["Cats"],
            "tag=withdrawn": ["Bees", "Ants", "Cats"],
            "sort=%2Byear": ["Ants", "Bees", "Cats"],
            "sort=-rouge": ["Bees", "Ants", "Cats"],
            "sort=%2Brouge": ["Ants", "Bees", "Cats"],
        }.items():
            page.goto(f"{url}/index.html?{query}")
            assert titles(page) == expected, query


def test_the_keyboard_finds_a_paper_and_back_restores_the_search(browser, url):
    with watched_page(browser, url) as page:
        page.goto(f"{url}/index.html")
        for key in ("Tab", "Enter", "Tab", "Tab", *"cats", *["Tab"] * 6):
            page.keyboard.press(key)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert page.url.endswith("decks/cats/index.html")
        page.go_back()
        assert titles(page) == ["Cats"]
        page.get_by_label("Search papers").fill("dogs")
        page.get_by_role("button", name="Show all").click()
        assert len(titles(page)) == 3


def test_the_chosen_theme_outlasts_the_page(browser, url):
    with watched_page(browser, url, color_scheme="dark") as page:
        page.goto(f"{url}/index.html")
        background = "getComputedStyle(document.documentElement).backgroundColor"
        assert page.evaluate(background) == "rgb(20, 24, 29)"
        page.get_by_role("button", name="Dark theme").click()
        page.reload()
        assert page.evaluate(background) == "rgb(255, 255, 255)"


def test_without_scripts_every_paper_shows_and_no_dead_control(browser, url):
    with watched_page(browser, url, java_script_enabled=False) as page:
        page.goto(f"{url}/index.html")
        assert len(titles(page)) == 3 and not page.get_by_label("Search papers").is_visible()
