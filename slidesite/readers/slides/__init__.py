"""Read the authors' own slides: a title and lines for every slide of the file."""

from __future__ import annotations

from pathlib import PurePath

from slidesite import limits
from slidesite.errors import SlidesiteError
from slidesite.model.comparison import AuthorSlide, AuthorSlides
from slidesite.readers.slides.roles import with_roles


def read_slides(name: str, data: bytes) -> AuthorSlides:
    """The format is told by the suffix of `name`. Each format's library is loaded only when it is needed."""
    suffix = PurePath(name).suffix.lower()
    if suffix == ".txt":
        # A text file holds what its writer chose to type, so its first slide need not be a cover.
        return with_roles(_text_slides(data), expect_cover=False)
    if suffix == ".pdf":
        from slidesite.readers.slides.pdf import pdf_slides

        return with_roles(pdf_slides(data))
    if suffix not in (".pptx", ".ppt", ".odp"):
        raise SlidesiteError(f"slides cannot be read from '{suffix or name}' files; save them as .pdf, .pptx or .txt")
    from slidesite.readers.slides.libreoffice import to_pptx
    from slidesite.readers.slides.pptx import pptx_slides

    return with_roles(pptx_slides(data if suffix == ".pptx" else to_pptx(data, suffix)))


def decode(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise SlidesiteError(f"the text is not UTF-8 (at byte {error.start}); save it as UTF-8") from error
    if "\0" in text:
        raise SlidesiteError("the text is not UTF-8 (it holds null bytes); save it as UTF-8")
    return text


def check_count(slides: int) -> None:
    if slides > limits.PAGES:
        raise SlidesiteError(f"{slides:,} slides are over the limit of {limits.PAGES:,}; keep only the talk's slides")


def _text_slides(data: bytes) -> list[AuthorSlide]:
    """A form feed ends a slide, and its first line is its title."""
    pages = decode(data).split("\f")
    if not pages[-1].strip():
        pages.pop()
    check_count(len(pages))
    texts = ([line for line in page.splitlines() if line.strip()] or [""] for page in pages)
    return [AuthorSlide(number, title, tuple(lines)) for number, (title, *lines) in enumerate(texts, 1)]
