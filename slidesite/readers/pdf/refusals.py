"""Why a PDF cannot be read, in the same words from either back end."""

from __future__ import annotations

from slidesite.errors import SlidesiteError
from slidesite.limits import PAGES

HEADER_WITHIN = 1024  # bytes; viewers accept this much before %PDF


def check_is_pdf(data: bytes) -> None:
    if not data:
        raise SlidesiteError("the file is empty; copy or download it again")
    if data.startswith(b"version https://git-lfs"):
        raise SlidesiteError("this is a Git LFS pointer, not the PDF; run `git lfs pull`, or check out with LFS in CI")
    if b"%PDF" not in data[: HEADER_WITHIN + 4]:
        raise SlidesiteError("this is not a PDF; download or export it again as PDF")


def check_page_count(count: int) -> None:
    if count > PAGES:
        raise SlidesiteError(f"the PDF has {count:,} pages and the limit is {PAGES:,}; split it")


def locked() -> SlidesiteError:
    return SlidesiteError("the PDF needs a password; save a copy without one")


def damaged(page: int | None = None) -> SlidesiteError:
    part = f"page {page} of the PDF" if page else "the PDF"
    return SlidesiteError(f"{part} is damaged or cut short; download or export it again")
