"""A PDF that cannot be read gets one clear message, and never gives rubbish."""

import contextlib
import random

import pytest
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader
from typeset import TITLE, Sheets, plain_paper, sentences

from slidesite.errors import SlidesiteError
from slidesite.limits import PAGES


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"<html>Please log in</html>", "not a PDF"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\n", "git lfs pull"),
        (b"%PDF-1.4\n1 0 obj\n<< /Type /Cata", "damaged"),
    ],
)
def test_what_is_no_pdf(read, data, message):
    with pytest.raises(SlidesiteError, match=message):
        read(data)


def test_a_password_is_needed_only_if_the_reader_needs_one(read):
    assert read(plain_paper(encrypt=StandardEncryption("", "owner", canCopy=0))).title == TITLE
    with pytest.raises(SlidesiteError, match="needs a password"):
        read(plain_paper(encrypt="secret"))


def test_a_scan_names_ocr_even_with_a_stamp_on_each_page(read):
    sheets = Sheets()
    for _ in range(3):
        sheets.canvas.drawImage(ImageReader(Image.new("L", (60, 80), 200)), 0, 0, 612, 792)
        sheets.row("Scanned by a sample library").next_page()
    with pytest.raises(SlidesiteError, match=r"no text layer.*OCR"):
        read(sheets)


def test_a_scan_with_invisible_ocr_text_is_read(read):
    sheets = Sheets()
    sheets.canvas.addLiteral("3 Tr")
    assert read(sheets.opening().section("1 Introduction", sentences(9))).title == TITLE


@pytest.mark.parametrize("shift", [-29, 1, 3, 13])
def test_a_font_with_the_wrong_letters_names_ocr(read, shift):
    def coded(text):
        return "".join(c if c == " " else chr(33 + (ord(c) - 33 + shift) % 94) for c in text)

    with pytest.raises(SlidesiteError, match=r"unreadable.*OCR"):
        read(Sheets().paragraph([coded(text) for text in sentences(30)]))


def test_too_many_pages(read):
    sheets = Sheets()
    for _ in range(PAGES):
        sheets.next_page()
    with pytest.raises(SlidesiteError, match="limit"):
        read(sheets)


def test_damage_anywhere_gives_a_paper_or_a_message(read):
    pdf = Sheets(2, pageCompression=0).opening().section("1 Introduction", sentences(6)).pdf()
    chance = random.Random(1)
    papers = []
    for _ in range(60):
        data = bytearray(pdf)
        for _ in range(chance.choice((1, 5, 40))):
            data[chance.randrange(len(data))] = chance.choice(b"0123456789 -.()/<[eT\x00\xff")
        with contextlib.suppress(SlidesiteError):
            papers.append(read(bytes(data)))
    assert len(papers) > 10
    assert all(sentence.text for paper in papers for sentence in paper.sentences)
