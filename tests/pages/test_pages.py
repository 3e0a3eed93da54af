"""What the pages say, from entries made by hand."""

from dataclasses import replace

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st
from site_hosts import MARKUP
from site_samples import comparison, entry, result, site_of

from slidesite.config import Options
from slidesite.errors import SlidesiteError
from slidesite.pages.hosted import Settings, embed_deck
from slidesite.pages.render import Pages
from slidesite.pages.standalone import standalone_files


def pages(*entries, **options):
    files = standalone_files(site_of(*entries), Options(**options))
    return {
        name.removesuffix("index.html"): lxml.html.fromstring(files[name]) for name in files if "index.html" in name
    }


def texts(page, path):
    return [" ".join(each.text_content().split()) for each in page.xpath(path)]


def test_a_card_shows_rouge_beside_the_lead_baseline():
    index = pages(entry("a", comparison=comparison(0.412, 0.305)))[""]
    assert texts(index, "//*[@class='ss-pair']") == ["ROUGE-1 F 41.2 Lead baseline 30.5"]


@pytest.mark.parametrize(
    ("reason", "words"),
    [("no slides", "No author slides"), ("no text", "no text to compare"), ("unreadable", "could not be read")],
)
def test_a_paper_without_a_comparison_says_why_and_has_no_score(reason, words):
    site = pages(entry("a", uncompared=reason))
    for page in (site[""], site["decks/a/"]):
        assert words in page.text_content() and "ROUGE" not in page.text_content()


def test_scores_from_a_model_trained_on_the_pair_are_marked_and_averaged_apart():
    seen, unseen = comparison(0.6, trained_on=True), comparison(0.4)
    site = pages(entry("seen", comparison=seen), entry("unseen", comparison=unseen))
    assert texts(site[""], "//*[@class='ss-pair']/b") == ["60.0†", "40.0"]
    assert texts(site["comparison/"], "//table[contains(@class, 'ss-means')]/tbody/tr[1]/td[3]") == ["50.0†", "40.0"]
    assert [name for name, page in site.items() if "† From a model" not in page.text_content()] == ["decks/unseen/"]


def test_a_methods_mean_includes_the_papers_that_it_published():
    compared = comparison(others=(result("textrank", 0.2),))
    published = replace(compared, results=(result("textrank", 0.4), result("lead", 0.3)))
    page = pages(entry("a", comparison=compared), entry("b", comparison=published))["comparison/"]
    assert texts(page, "//table[contains(@class, 'ss-means')]//tr[th='textrank']/td")[:3] == ["2", "500", "30.0"]


def test_alignment_and_time_shares():
    page = pages(entry("a", comparison=comparison()))["decks/a/"]
    assert texts(page, "//*[@class='ss-shares']") == ["25% 20%", "38% 50%", "38% 30%", "0% 0%"]
    assert page.xpath("(//*[@class='ss-strip'])[2]/i/@style") == [f"grid-column:{n}" for n in (3, 4, 7)]


@pytest.mark.parametrize("publish", [False, True])
def test_the_authors_body_text_needs_publish_sources(publish):
    page = pages(entry("a", comparison=comparison()), publish_sources=publish)["decks/a/"]
    assert ("and the rest" in page.text_content()) == publish


def test_citation_and_preview_tags():
    paper = entry("a", authors=("First Sample", "Second Sample"), year=2020, venue="Samples", bibtex="@Article{a}")
    page = pages(replace(paper, picture="figure 1.webp"), site_url="https://example.org/lab")["decks/a/"]
    assert page.xpath("//meta[@name='citation_author']/@content") == ["First Sample", "Second Sample"]
    assert page.xpath("//meta[@name='citation_journal_title']/@content") == ["Samples"]
    assert page.xpath("//meta[@property='og:image']/@content") == ["https://example.org/lab/decks/a/figure%201.webp"]


def shape(text):
    fields = dict.fromkeys(("abstract", "venue", "doi", "bibtex"), text)
    paper = entry("a", text, comparison=comparison(text=text), authors=(text,), tags=(text,), **fields)
    site = pages(
        replace(paper, picture="a.webp", picture_alt=text), title=text + ".", footer=text, publish_sources=True
    )
    return site, [(each.tag, each.keys()) for page in site.values() for each in page.iter()]


@given(st.lists(st.sampled_from([*MARKUP.split(), "'", "</textarea>", "</title>", "{%", "<!--", "&lt;"]), max_size=6))
def test_no_text_changes_the_structure_of_a_page(pieces):
    text = " ".join(["x", *pieces])
    site, structure = shape(text)
    assert structure == shape("plain")[1]
    assert site["decks/a/"].xpath("string(//h1)") == text


def test_only_web_addresses_become_links():
    site = pages(entry("a", url="javascript:alert(1)"), entry("b", url="https://example.org/b"))
    assert site["decks/a/"].xpath("//*[@class='ss-links']/a/@href") == []
    assert site["decks/b/"].xpath("//*[@class='ss-links']/a/@href") == ["https://example.org/b"]


def test_github_pages_is_told_to_keep_every_folder():
    assert standalone_files(site_of(), Options())[".nojekyll"] == b""


def test_a_template_can_extend_the_one_it_replaces(tmp_path):
    (tmp_path / "site").mkdir()
    template = '{% extends "default/site/base.html" %}{% block footer %}<footer>Ours</footer>{% endblock %}'
    (tmp_path / "site/base.html").write_text(template)
    assert texts(pages(entry("a"), templates=tmp_path)["decks/a/"], "//h1 | //footer") == ["A", "Ours"]


@pytest.mark.parametrize("name", ["lee23/paper.pdf", "Lee23/paper", "lee23"])
def test_an_embedded_deck_is_named_by_its_path(name):
    site = Pages(site_of(entry("lee23/paper"), entry("lee24")), Options())
    assert 'src="../decks/lee23/paper/deck.html"' in embed_deck(site, name, "../")
    with pytest.raises(SlidesiteError, match="no published paper"):
        embed_deck(site, f"{name}x/y", "../")


@pytest.mark.parametrize(
    ("path", "url", "root"),
    [(None, "", "talks/"), ("/a/b/", "x/y.html", "../a/b/"), (".", "./", "./"), ("", "x/y/", "../../")],
)
def test_embedded_links_start_from_the_embedding_page(tmp_path, path, url, root):
    assert Settings.parse({"path": path}, tmp_path).root_from(url) == root
