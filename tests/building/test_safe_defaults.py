"""What a site holds, and what a build touches, unless it is told otherwise."""

import io
import json
import zipfile
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest
from built import SLIDES, Lab, run, tei, tree, write
from PIL import Image
from pptx import Presentation

from slidesite.build.site import build_site
from slidesite.config import Options
from slidesite.readers.xml import read_xml
from slidesite.scoring.store import Identity, Model, load_model

EVERYTHING = "--downloads", "pptx,html,md", "--compare", "random"


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(data.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def authors_pptx():
    deck = Presentation()
    for title, body in [
        ("Sorting", "Cover"),
        ("Merge procedure", "Sorted runs BODYTEXT"),
        ("HIDDENTITLE", "HIDDENBODY"),
    ]:
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, body
        slide.notes_slide.notes_text_frame.text = "SPEAKERNOTES"
    slide.element.set("show", "0")
    deck.save(file := io.BytesIO())
    return file.getvalue()


def unpacked(folder):
    """Every file's bytes, and those of the members of each archive."""
    for data in tree(folder).values():
        yield data
        if data.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                yield from map(archive.read, archive.namelist())


@pytest.mark.parametrize("published", [False, True])
def test_sources_only_on_request_and_notes_or_hidden_slides_never(lab, pdf, published):
    lab.add({"real.pdf": pdf, "b.tei.xml": tei(), "b.slides.pptx": authors_pptx(), "FAILED.pdf": "nonsense"})
    lab.add({"papers.bib": f"@misc{{real, file = {{{lab.papers}/real.pdf}}}}"})
    papers = tree(lab.papers)
    held = b"".join(unpacked(lab.build(*EVERYTHING, *["--publish-sources"] * published).site))
    assert (pdf in held, b"BODYTEXT" in held) == (published, published)
    for secret in ("SPEAKERNOTES", "HIDDENTITLE", "HIDDENBODY", "FAILED", str(lab.root), lab.root.name):
        assert secret.encode() not in held
    assert tree(lab.papers) == papers


def test_a_short_talk_does_not_publish_the_full_text(lab, pdf):
    lab.add({"real.pdf": pdf}).build("--minutes", 3)
    paper = json.loads(run("read", lab.papers / "real.pdf").stdout)
    sentences = [sentence["text"] for section in paper["sections"] for sentence in section["sentences"]]
    for slide in lab.deck("real"):
        assert sum(sentence in slide["notes"] for sentence in sentences) <= 2 * len(slide["bullets"] + slide["figures"])
    text = " ".join(Page(data).text for name, data in tree(lab.site).items() if name.endswith(".html"))
    assert 0 < sum(sentence in text for sentence in sentences) < len(sentences) / 2


def test_a_generated_deck_says_so_and_asks_not_to_be_indexed(lab):
    for name, data in tree(lab.build(*EVERYTHING).site).items():
        if name.endswith(("deck.html", "deck-random.html", "talk.html")):
            page = Page(data)
            assert "automatic draft" in page.text.lower()
            assert any(given.get("name") == "robots" and "noindex" in given["content"] for _, given in page.tags)


@pytest.mark.parametrize("withdrawal", ["draft: true", "skip: true", None])
def test_a_withdrawn_paper_leaves_nothing_behind(lab, withdrawal):
    alone = tree(lab.build().site)
    assert lab.add({"sub/secret.tei.xml": tei("secrets")}).build().publishes("secret")
    if withdrawal:
        lab.add({"sub/secret.yml": withdrawal})
    else:
        (lab.papers / "sub/secret.tei.xml").unlink()
    assert tree(lab.build("--strict").site) == alone
    assert not (lab.site / "decks/sub").exists()
    served = build_site(lab.papers, Options(cache_dir=lab.cache), drafts=True)
    assert [entry.draft for entry in served.entries] == [False, *[True] * (withdrawal == "draft: true")]


def test_the_last_paper_can_be_withdrawn_too(lab):
    assert not lab.build().add({"good.yml": "skip: true"}).build(status=1).publishes("Sorting numbers")


def test_a_deck_owes_nothing_to_its_authors_slides(lab):
    lab.add({"alone.tei.xml": tei()}).build()
    assert lab.deck("alone") == lab.deck("good")


def test_a_score_from_a_model_trained_on_the_pair_is_marked(lab):
    model = Model({"talk": load_model(None).arrays("talk")}, [Identity.of(read_xml(tei().encode()))])
    assert not lab.build().report["papers"][0]["trained_on"]
    (paper,) = lab.add({"../model.npz": model.to_bytes()}).build("--model", lab.root / "model.npz").report["papers"]
    assert (paper["trained_on"], [result["trained_on"] for result in paper["compared"]]) == (True, [False])


@pytest.mark.parametrize(
    "places",
    [
        ("-o", "papers"),
        ("-o", "papers/site"),
        ("-o", "."),
        ("-o", "link/site"),
        ("--cache-dir", "papers/.cache"),
        ("--cache-dir", "site/cache"),
        ("--report", "papers/r.json"),
        ("--report", "site/r.json"),
        ("-o", "mine"),
    ],
    ids=" ".join,
)
def test_no_folder_or_file_of_someone_elses_is_written_to(lab, monkeypatch, places):
    write(lab.root, {"mine/index.html": "mine"})
    (lab.root / "link").symlink_to("papers")
    monkeypatch.chdir(lab.root)
    before = tree(lab.root)
    result = run("build", "papers", *places)
    assert (result.exit_code, tree(lab.root)) == (1, before)


def test_a_report_replaces_only_a_report(lab):
    (lab.root / "report.json").write_text('{"mine": 1}')
    assert lab.build(status=1).report == {"mine": 1}


def test_odd_names_give_working_relative_links(tmp_path):
    names = ["a b#c%41?", "_hidden/Ünï", "Ünï".replace("Ü", "U\u0308"), "論文", "x'\"><i>{{ y }}", "line\nbreak"]
    lab = Lab(tmp_path).add({f"{name}.TEI.XML": tei() for name in names} | {f"{names[0]}.slides.txt": SLIDES})
    assert len(lab.build("--strict").built) == len(names)
    for name, data in tree(lab.site).items():
        for tag, attributes in Page(data).tags if name.endswith(".html") else ():
            for link in filter(None, map(attributes.get, ("src", "href", "data-src"))):
                if not link.startswith(("#", "data:")):
                    assert not urlsplit(link).scheme, (name, tag, link)
                    assert not link.startswith("/")
                    assert ((lab.site / name).parent / unquote(urlsplit(link).path)).exists(), (name, link)


def test_text_stays_text(lab):
    hostile = "</script><b id=x onclick=y>{{ 7*191 }} [a](javascript:z)"
    quoted = json.dumps(hostile)
    lab.add({"good.tei.xml": tei(hostile), "good.slides.txt": SLIDES.replace("Results", hostile)})
    lab.add({"good.yml": "\n".join(f"{key}: [{quoted}]" for key in ("authors", "tags")) + f"\nvenue: {quoted}"})
    lab.add({"papers.bib": "@misc{good, url = {javascript:z}}"})
    lab.build(*EVERYTHING, "--publish-sources", "--title", hostile, "--footer", hostile)
    for name, data in tree(lab.site).items():
        if name.endswith(".html"):
            page = Page(data)
            assert not [
                tag for tag, given in page.tags if given.get("id") == "x" or "javascript:" in given.get("href", "")
            ]
            assert hostile in page.text, name
    cover = Presentation(lab.site / "decks/good/talk.pptx").slides[0]
    assert cover.shapes.title.text == f"Sorting {hostile}"
    before = lab.deck("good")
    assert lab.add({"good.deck.md": (lab.site / "decks/good/talk.md").read_bytes()}).build().deck("good") == before


def test_nothing_is_pulled_in_from_outside_the_papers_folder(lab):
    outside = write(
        lab.root / "outside", {"secret.txt": "OUTSIDE", "p.tei.xml": tei("OUTSIDE"), "t.yml": "title: OUTSIDE"}
    )
    write(outside, {"s.txt": SLIDES.replace("Results", "OUTSIDE"), "b.bib": "@misc{good, title={OUTSIDE}}"})
    Image.new("RGB", (40, 30)).save(outside / "secret.png")
    entity = f'?>\n<!DOCTYPE TEI [<!ENTITY x SYSTEM "{(outside / "secret.txt").as_uri()}">]>'
    lab.add(
        {"entity.tei.xml": tei(extra="&x;").replace("?>", entity, 1)} | {f"{name}.tei.xml": tei() for name in "abc"}
    )
    links = {"p.tei.xml": "p.tei.xml", "a.yml": "t.yml", "b.slides.txt": "s.txt", "papers.bib": "b.bib"}
    for name, target in (links | {"link.png": "secret.png", "folder": ""}).items():
        (lab.papers / name).symlink_to(outside / target)
    pictures = (
        "../outside/secret.png",
        outside / "secret.png",
        "link.png",
        "folder/secret.png",
        "..%2Foutside/secret.png",
    )
    slides = "".join(f"\n## Slide\n\n![]({picture})\n" for picture in pictures)
    lab.add({"c.deck.md": f"---\nslidesite: 1\n---\n\n# Edited\n{slides}"}).build("--publish-sources")
    assert not lab.publishes("OUTSIDE")
    assert not [slide for slide in lab.deck("c") if slide["figures"]]
    assert {*links, "c.deck.md"} <= set(lab.problems)
