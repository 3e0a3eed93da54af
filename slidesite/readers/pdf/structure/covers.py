"""Find where a paper begins, behind the cover sheets that repositories and publishers put before it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from slidesite.readers.pdf.layout.body import LARGER, Body
from slidesite.readers.pdf.page import Page, letters
from slidesite.readers.pdf.structure.title import Title, alike, title_on
from slidesite.readers.pdf.vocabulary import Vocabulary

MOST_COVERS = 2
SHORTEST_TITLE = 20  # characters; fewer may recur by chance
SPARSE, SPARSE_WITH_NOTICE = 2200, 3500  # characters on a cover, at most
NOTICE = re.compile(
    r"(?i)to cite this (?:version|article)|citation for (?:the )?published|recommended citation|see discussions, stats"
    r"|this (?:provisional pdf|is (?:an?|the) (?:pdf file|author|accepted|peer.reviewed|post-?print))|downloaded from"
    r"|open access archive|terms (?:and|&) conditions of use|take.?down policy|your use of the \w+ archive"
    r"|general rights|copyright to this article"
)
OPENING = re.compile(r"(?i)\W*(?:\d\W*|I\. ?)?(?:abstract|introduction)\b")


def find_title(pages: Sequence[Page], stated: str, body: Body, vocabulary: Vocabulary) -> tuple[Title | None, int]:
    """The title, and how many pages come before the paper's first. `stated` is the title in the file's metadata."""
    first = next((index for index, page in enumerate(pages) if page.lines), 0)
    title = title_on(pages[first], stated, body, vocabulary)
    for page in pages[first + 1 : first + 1 + MOST_COVERS]:
        texts = [line.text for line in pages[first].lines]
        has_notice = any(map(NOTICE.search, texts))
        if sum(map(len, texts)) > (SPARSE_WITH_NOTICE if has_notice else SPARSE):
            break
        later = title_on(page, title.text if title else stated, body, vocabulary)
        if not title or (later and alike(later.text, title.text) and later.lines[0].size > LARGER * body.size):
            title = later
        elif has_notice and not any(map(OPENING.match, texts)):
            title = _better(title, later, page)
        else:
            break
        first += 1
    return title, first


def _better(on_cover: Title, later: Title | None, page: Page) -> Title:
    """A thesis opens with its university's name in large type, and has the cover's title further down."""
    if later is None or _stands_on(on_cover, page):
        return on_cover
    return later if later.score > on_cover.score or _stands_on(later, on_cover.page) else on_cover


def _stands_on(title: Title, page: Page) -> bool:
    return len(title.text) > SHORTEST_TITLE and letters(title.text) in letters(
        "".join(line.text for line in page.lines)
    )
