"""The task for one paper: its draft, the comparison with its authors' slides, and its files in the site."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Literal

from slidesite.config import LEARNED
from slidesite.errors import Problem, SlidesiteError, blame
from slidesite.model.comparison import AuthorSlides, Comparison
from slidesite.model.deck import Deck, Visual
from slidesite.model.site import Entry
from slidesite.pipeline.compare import compare
from slidesite.pipeline.draft import Draft, make_draft, model_of
from slidesite.pipeline.job import PAPER_FILE, SLIDES_FILE, Job, Published, Setting
from slidesite.pipeline.methods import make_deck, method_for
from slidesite.readers.slides import read_slides
from slidesite.scoring.store import Model
from slidesite.selection.length import words_on
from slidesite.writers import export
from slidesite.writers.revealjs import deck_html

DOWNLOADS = {"pptx": "PowerPoint", "pdf": "PDF", "html": "Single HTML file", "md": "Markdown"}
CARD_SHAPES = 0.8, 3  # width over height


def publish(setting: Setting, job: Job) -> Published:
    """Raises only where the paper can have no deck; any other failure is one of the result's problems."""
    draft = make_draft(setting, job)
    model, deck = model_of(setting.model), draft.deck
    slides = _author_slides(draft)
    rivals = _rivals(draft, model, scored=slides is not None)
    comparison = _compare(draft, model, slides, rivals) if slides else None

    shown = {method: rival for method, rival in rivals.items() if method in _compared(draft)}
    draft.add_images(shown.values())
    files = {**draft.images, "deck.html": _page(draft, deck), "deck.json": export("json", deck, {}, draft.options)}
    files |= {f"deck-{method}.html": _page(draft, rival) for method, rival in shown.items()}
    exports = _exports(draft)
    files |= {f"talk.{kind}": data for kind, data in exports.items()}

    downloads = {DOWNLOADS[kind]: f"talk.{kind}" for kind in exports} | _sources(draft, slides)
    downloads |= {f"Deck by {method}": f"deck-{method}.html" for method in shown}
    picture = _card_picture(deck)
    entry = Entry(
        source=job.source,
        slug=job.slug,
        metadata=draft.metadata,
        slides=len(deck.slides),
        words=words_on(deck.slides, deck.language),
        method="edited" if deck.edited else deck.method,
        edited=deck.edited,
        draft=job.overrides.draft,
        picture=picture.image if picture else None,
        picture_alt=picture.alt if picture else "",
        downloads=downloads,
        comparison=comparison,
        uncompared=_why_uncompared(job, slides),
    )
    failed = {"slides": job.slides and not slides, "pdf": "pdf" in draft.options.downloads and "pdf" not in exports}
    return Published(entry, files, tuple(draft.problems), draft.identity, tuple(filter(failed.get, failed)))


@contextmanager
def _optional(draft: Draft, source: str, what: str = "") -> Iterator[None]:
    """A step whose failure still leaves the deck."""
    try:
        with blame(source):
            yield
    except SlidesiteError as error:
        draft.problems.append(Problem(error.source, what + error.message))


def _author_slides(draft: Draft) -> AuthorSlides | None:
    if file := draft.job.slides:
        with _optional(draft, file.name):
            return read_slides(file.name, file.read())
    return None


def _compared(draft: Draft) -> list[str]:
    return [method_for(draft.paper, method) for method in draft.options.compare]


def _rivals(draft: Draft, model: Model, *, scored: bool) -> dict[str, Deck]:
    """The `lead` baseline and the methods of `compare`, each at the published deck's length."""
    rivals = {}
    for method in dict.fromkeys(["lead"] * scored + _compared(draft)):
        if method != draft.deck.method or draft.deck.edited:
            with _optional(draft, draft.job.source, f"no deck by {method}: "):
                words, wishes = max(1, words_on(draft.deck.slides, draft.deck.language)), draft.job.overrides.wishes
                rivals[method] = make_deck(draft.paper, draft.options, model, method=method, words=words, wishes=wishes)
    return rivals


def _compare(draft: Draft, model: Model, slides: AuthorSlides, rivals: dict[str, Deck]) -> Comparison | None:
    trained_on = LEARNED if model.knows(draft.as_read) else ()
    with _optional(draft, draft.job.slides.name if draft.job.slides else ""):
        return compare(draft.paper, slides, [draft.deck, *rivals.values()], draft.options, trained_on)
    return None


def _why_uncompared(job: Job, slides: AuthorSlides | None) -> Literal["no slides", "no text", "unreadable"]:
    return "no slides" if job.slides is None else "unreadable" if slides is None else "no text"


def _page(draft: Draft, deck: Deck) -> bytes:
    assets = "../" * (draft.job.slug.count("/") + 2) + "assets"
    pdf = PAPER_FILE if draft.options.publish_sources and draft.pdf else None
    return deck_html(deck, draft.options, assets=assets, home="index.html", pdf=pdf).encode()


def _exports(draft: Draft) -> dict[str, bytes]:
    exports = {}
    for kind in draft.options.downloads:
        with _optional(draft, draft.job.source, f"no {kind} download: "):
            exports[kind] = export(kind, draft.deck, draft.images, draft.options)
    return exports


def _sources(draft: Draft, slides: AuthorSlides | None) -> dict[str, str]:
    """Only a PDF without notes is offered as a file: other formats carry speaker notes and hidden slides."""
    if not draft.options.publish_sources:
        return {}
    sources = {"Paper (PDF)": PAPER_FILE} if draft.pdf else {}
    is_pdf = draft.job.slides and PurePosixPath(draft.job.slides.name).suffix.lower() == ".pdf"
    if is_pdf and slides and not any(slide.has_notes or slide.role == "hidden" for slide in slides.slides):
        sources["Authors' slides (PDF)"] = SLIDES_FILE
    return sources


def _card_picture(deck: Deck) -> Visual | None:
    """The deck's first figure, of a card's shape if there is one. A table or an equation is illegible that small."""
    figures = [visual for slide in deck.slides for visual in slide.figures if visual.kind == "figure"]
    narrowest, widest = CARD_SHAPES
    return min(figures, key=lambda v: not narrowest * v.height <= v.width <= widest * v.height, default=None)
