"""Read the authors' own slides: a title and lines for every slide of the file."""

from __future__ import annotations

from pathlib import PurePath

from slidesite.errors import SlidesiteError
from slidesite.model.comparison import AuthorSlides
from slidesite.readers.slides.roles import with_roles
from slidesite.readers.slides.text import text_slides


def read_slides(name: str, data: bytes) -> AuthorSlides:
    """The format is told by the suffix of `name`. Each format's library is loaded only when it is needed."""
    suffix = PurePath(name).suffix.lower()
    if suffix == ".txt":
        # A text file holds what its writer chose to type, so its first slide need not be a cover.
        return with_roles(text_slides(data), expect_cover=False)
    if suffix == ".pdf":
        from slidesite.readers.slides.pdf import pdf_slides

        return with_roles(pdf_slides(data))
    if suffix not in (".pptx", ".ppt", ".odp"):
        raise SlidesiteError(f"slides cannot be read from '{suffix or name}' files; save them as .pdf, .pptx or .txt")
    from slidesite.readers.slides.libreoffice import to_pptx
    from slidesite.readers.slides.pptx import pptx_slides

    return with_roles(pptx_slides(data if suffix == ".pptx" else to_pptx(data, suffix)))
