"""Text from TEI or JATS, with pages and pictures from the PDF beside it."""

import json

import pytest
from typeset import HEIGHT, ROMAN, TITLE, body_text, plain_paper, sentences

from slidesite.errors import SlidesiteError
from slidesite.readers.paper import paper_json, read_paper


def jats(texts):
    figures = "".join(
        f"<fig><label>Figure {n}</label><caption><p>Caption {n} as typed.</p></caption></fig>" for n in (1, 2)
    )
    return f"<article><body><sec><title>Counts</title><p>{' '.join(texts)}</p>{figures}</sec></body></article>".encode()


@pytest.fixture(scope="module")
def pdf():
    sheets = plain_paper().next_page()
    sheets.canvas.rect(150, HEIGHT - 200, 300, 110)
    return sheets.skip(140).row(("Figure 1: Caption as printed.", ROMAN, 9), indent=180).pdf()


def test_the_text_is_the_xmls_and_the_places_are_the_pdfs(pdf):
    texts = [*sentences(120), "Only the XML says that Figure 1 shows this."]
    paper, printed = read_paper(pdf, jats(texts)), read_paper(pdf)
    assert (paper.title, body_text(paper)) == (TITLE, texts)
    assert paper.sentences[-1].page == printed.sentences[-1].page
    assert paper.sentences[-1].box is None
    assert [sentence.page for sentence in paper.sentences[:-1]] == [s.page for s in printed.sentences[2:]]
    shown, unseen = paper.figures
    assert (shown.caption, shown.box, shown.cited_by) == ("Caption 1 as typed.", printed.figures[0].box, (120,))
    assert (unseen.label, unseen.page) == ("2", None)


def test_the_xml_of_another_paper_is_refused(pdf):
    with pytest.raises(SlidesiteError, match="another paper"):
        read_paper(pdf, jats(["This text is about the clouds that we see in the sky."] * 20))


def test_json_has_pages_only_with_a_pdf(pdf):
    printed, typed = (
        json.loads(json.dumps(paper_json(p))) for p in (read_paper(pdf), read_paper(None, jats(sentences(9))))
    )
    assert printed["sections"][0]["sentences"][0]["page"] == 1
    assert printed["figures"][0]["bbox"] == pytest.approx([150, 90, 450, 200], abs=5)
    assert typed["sections"][0]["sentences"][0]["page"] is typed["figures"][0]["bbox"] is None
