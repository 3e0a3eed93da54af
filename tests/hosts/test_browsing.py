"""A visitor's way through the site in Chromium, in every host."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from site_hosts import MARKUP, watched_page

ORBITS = "Why a Second-Order Method Keeps Planets in Orbit"
expect.set_options(timeout=30_000)


def titles(page):
    return page.locator(".ss-card:not([hidden]) .ss-card-title").all_text_contents()


def column(table, index):
    return [float(text.rstrip("†")) for text in table.locator(f"tbody td:nth-child({index})").all_inner_texts()]


@pytest.mark.parametrize("host", ["standalone", "disk", "mkdocs", "material", "html", "dirhtml"])
def test_from_the_index_through_the_comparison_and_a_deck(browser, built, host):
    site = built(host)
    with watched_page(browser, site.url if host == "disk" else site.url.split("lab/")[0]) as page:
        page.goto(site.index)
        assert len(titles(page)) == 5
        page.get_by_label("Search papers").fill("ORBIT planets")
        assert titles(page) == [ORBITS]
        page.get_by_label("Search papers").fill("")
        page.get_by_label("Tag", exact=True).select_option(MARKUP)
        assert titles(page) == [MARKUP]

        page.get_by_role("link", name="Compare them").click()
        table = page.locator(".ss-by-paper")
        table.get_by_role("button", name="Published deck").click()
        first = column(table, 3)
        assert len(first) == 4 and first == sorted(first, reverse=True) and first[0] > first[-1]
        table.get_by_label("ROUGE-2").check()
        second = column(table, 3)
        assert second == sorted(second, reverse=True) and second[0] < first[0]

        table.get_by_role("link", name=ORBITS).click()
        expect(page.locator(".ss-strip i").first).to_be_visible()
        expect(page.locator(".ss-sides mark").first).to_be_visible()
        page.get_by_role("link", name="Open slides").click()
        page.wait_for_function("window.Reveal?.isReady()")
        for _ in range(page.evaluate("Reveal.getTotalSlides()") - 1):
            assert not page.evaluate("Reveal.isLastSlide()")
            page.keyboard.press("ArrowRight")
        assert page.evaluate("Reveal.isLastSlide() && [...document.images].every(i => !i.complete || i.naturalWidth)")

        page.evaluate("Reveal.slide(Reveal.getIndices(document.querySelector('button.source').closest('section')).h)")
        page.locator("section.present button.source").first.click()
        expect(page.locator("dialog#source a")).to_have_attribute("href", re.compile(r"paper\.pdf#page=\d"))


@pytest.mark.parametrize("host", ["standalone", "readthedocs", "material", "html"])
def test_markup_in_metadata_stays_text(browser, built, host):
    site = built(host)
    with watched_page(browser, site.url.split("lab/")[0]) as page:
        page.goto(site.index)
        page.locator(".ss-card-title").get_by_text(MARKUP).click()
        expect(page.locator(".ss-byline .ss-authors")).to_have_text(MARKUP)
        assert page.locator("h1").filter(has_text=MARKUP).count() == 1
        assert MARKUP in page.title()
        assert page.locator("img[src=x], a[href^=javascript]").count() == 0
        assert page.locator("meta[name=citation_title]").get_attribute("content") == MARKUP
        page.locator("a.ss-tag").click()
        expect(page.locator(".ss-count")).to_have_text("1 of 5 papers")


@pytest.mark.parametrize(("host", "path"), [("readthedocs", "search.html"), ("material", ""), ("html", "search.html")])
def test_the_hosts_search_finds_a_paper_and_shows_its_markup_as_text(browser, built, host, path):
    site = built(host)
    with watched_page(browser, site.url) as page:
        page.goto(f"{site.url}{path}?q=quokka")
        found = page.locator("#mkdocs-search-results, .md-search-result, #search-results")
        expect(found.locator("a[href*='decks/']").first).to_contain_text("7*7")
        assert page.locator("img[src=x]").count() == 0


def test_an_embedded_deck_follows_the_hosts_dark_theme(browser, built):
    site = built("material")
    with watched_page(browser, site.url, color_scheme="null") as page:
        page.goto(f"{site.url}talks/decks/orbits/")
        expect(page.frame_locator("iframe").locator(".reveal.ready")).to_be_visible()
        assert not page.frames[1].evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
        page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
        page.frames[1].wait_for_function("matchMedia('(prefers-color-scheme: dark)').matches")


def test_instant_navigation_keeps_the_scripts_running(browser, built):
    site = built("material")
    with watched_page(browser, site.url) as page:
        page.goto(site.url, wait_until="networkidle")
        page.evaluate("window.sameDocument = true")
        page.locator(".md-footer__link--next").click()
        page.get_by_role("link", name="Compare them").click()
        page.locator(".ss-by-paper").get_by_role("link", name=ORBITS).click()
        page.get_by_role("button", name="Cite").click()
        expect(page.get_by_label("BibTeX entry")).to_have_value(re.compile("^@"))
        page.keyboard.press("Escape")
        page.locator("a.ss-tag").get_by_text("physics").click()
        expect(page.locator(".ss-count")).to_have_text("1 of 5 papers")
        assert page.evaluate("window.sameDocument")


@pytest.mark.parametrize("host", ["own-theme", "properdocs", "dirhtml"])
def test_a_page_embeds_a_deck_and_a_list(browser, built, host):
    site = built(host)
    with watched_page(browser, site.url.split("lab/")[0]) as page:
        page.goto(site.url + site.embedding)
        expect(page.frame_locator("iframe").locator("section.present")).to_contain_text("Planets in Orbit")
        assert titles(page) == [ORBITS]


@pytest.mark.parametrize("host", ["standalone", "disk"])
def test_speaker_view_full_screen_and_cite(browser, built, host):
    site = built(host)
    with watched_page(browser, site.url) as page:
        page.goto(f"{site.url}decks/orbits/index.html")
        expect(page.frame_locator("iframe").locator(".reveal.ready")).to_be_visible()
        with page.context.expect_page() as opened:
            page.get_by_role("button", name="Speaker view").click()
        expect(opened.value.locator("#current-slide iframe")).to_be_visible()
        opened.value.close()
        page.get_by_role("button", name="Cite").click()
        page.keyboard.press("Enter")
        expect(page.locator("dialog [role=status]")).to_have_text(re.compile("Copied|Selected"))
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Full screen").click()
        page.wait_for_function("document.fullscreenElement?.tagName === 'IFRAME'")


@pytest.mark.parametrize(
    ("host", "scheme", "width"),
    [("standalone", "light", 1280), ("standalone", "dark", 360), ("material", "light", 360)],
)
def test_pages_are_accessible_and_fit_the_screen(browser, built, host, scheme, width):
    if not os.environ.get("SLIDESITE_AXE"):
        pytest.skip("set SLIDESITE_AXE to axe-core's axe.min.js")
    site, axe = built(host), Path(os.environ["SLIDESITE_AXE"]).read_text("utf-8")
    scope = "html" if host == "standalone" else ".ss"  # a host's own frame is not ours to mend
    with watched_page(browser, site.url, color_scheme=scheme, viewport={"width": width, "height": 800}) as page:
        for path in ("", "comparison/", "decks/orbits/"):
            page.goto(site.url + site.mount + path)
            page.evaluate(axe)
            found = page.evaluate("s => axe.run(s, {iframes: false, resultTypes: ['violations']})", scope)["violations"]
            serious = [each for each in found if each["impact"] in ("serious", "critical")]
            assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
            assert page.evaluate("document.documentElement.scrollWidth") <= width
