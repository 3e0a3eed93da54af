"""Real files, read in place. The expected titles are read from the corpus's own list."""

import csv
import re
import unicodedata

import pytest
from typeset import body_text

from slidesite.errors import SlidesiteError
from slidesite.readers.paper import read_paper


def awkward(corpus, name):
    return read_paper((corpus / "awkward" / f"{name}.pdf").read_bytes())


def test_awkward_files_are_read_or_refused_as_listed(corpus):
    with (corpus / "awkward/EXPECTED.tsv").open(encoding="utf-8") as file:
        rows = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
    assert rows
    for name, _, behaviour in rows:
        if refusal := re.search("OCR|needs a password|not supported", behaviour):
            with pytest.raises(SlidesiteError, match=refusal[0]):
                awkward(corpus, name.removesuffix(".pdf"))
            continue
        paper = awkward(corpus, name.removesuffix(".pdf"))
        assert len(paper.sections) >= 5, name
        assert all(section.sentences or section.heading for section in paper.sections), name
        if title := re.search(r'(?i)title "(.*?)"', behaviour):
            assert unicodedata.normalize("NFKC", paper.title) == title[1]
        if author := re.search(r'author "(.*?)"', behaviour):
            assert author[1] in paper.authors
        assert paper.abstract or "thesis" in name, name


def test_a_letter_at_a_control_code_is_restored(corpus):
    text = " ".join(body_text(awkward(corpus, "type3-letter-c-lost")))
    assert "Section" in text
    assert not re.search(r"Se ?(fl)?tion", text)


def test_line_numbers_stay_out_of_sentences(corpus):
    text = " ".join(body_text(awkward(corpus, "line-numbers-two-column")))
    assert len(re.findall(r"[a-z] \d{3} [a-z]", text)) < 5


@pytest.mark.parametrize("language", ["ja", "fr", "de"])
def test_other_languages(corpus, language):
    paths = sorted(corpus.glob(f"languages/{language}-*/paper.pdf"))
    assert paths
    for path in paths:
        paper = read_paper(path.read_bytes())
        assert paper.language == language
        assert paper.authors
        assert paper.abstract
        assert not re.search("[ぁ-ん] [ぁ-ん]|[´¨]", "\n".join([paper.title, *body_text(paper)]))


def test_tei_sentences_find_their_pages(corpus):
    paths = sorted(corpus.glob("xml/*.pdf"))
    assert paths
    for path in paths:
        paper = read_paper(path.read_bytes(), path.with_suffix(".tei.xml").read_bytes())
        assert sum(sentence.box is not None for sentence in paper.sentences) > 0.85 * len(paper.sentences)
        assert any(figure.box and figure.cited_by for figure in paper.figures)
