"""From one paper's files to its deck: the edited one where there is one, or else a generated one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from slidesite import room
from slidesite.config import Options
from slidesite.errors import Problem, SlidesiteError, blame
from slidesite.model.deck import Deck
from slidesite.model.paper import Paper
from slidesite.model.reference import Identity, Reference
from slidesite.model.site import Metadata
from slidesite.pipeline.job import Document, Job, Setting
from slidesite.pipeline.metadata import settle
from slidesite.pipeline.methods import make_deck
from slidesite.pipeline.reading import read_documents
from slidesite.pipeline.wishes import check_wishes, unmet_wishes, unskipped, without_excluded
from slidesite.scoring.store import Model, load_model

PROJECTOR = 1920 / room.WIDTH  # its pixels to one of a slide's


@dataclass
class Draft:
    """A paper on its way through the pipeline. Later steps add pictures and problems."""

    job: Job  # its wishes are those that the paper can meet
    options: Options  # with the paper's own
    paper: Paper  # with the settled title and authors
    as_read: Paper
    pdf: bytes | None
    identity: Identity
    metadata: Metadata
    deck: Deck
    images: dict[str, bytes]
    problems: list[Problem]

    def add_images(self, decks: Iterable[Deck]) -> None:
        """Render the pictures that these decks show."""
        slides = [slide for deck in decks for slide in deck.slides if slide.figures]
        visuals = {visual.image: visual for slide in slides for visual in slide.figures}
        sizes = (zip(slide.figures, room.arrange(slide).scales, strict=True) for slide in slides)
        # A picture that is shown twice keeps the last, and so the largest, of its sizes.
        needed = dict(sorted((v.image, PROJECTOR * max(scale, 1)) for pairs in sizes for v, scale in pairs))
        if self.pdf and (new := [visual for name, visual in visuals.items() if name not in self.images]):
            from slidesite.readers.pdf.figures.render import render_visuals

            with blame(self.job.source):
                self.images |= render_visuals(self.pdf, new, needed)


def make_draft(setting: Setting, job: Job) -> Draft:
    """The authors' slides play no part here."""
    overrides = job.overrides
    options = replace(setting.options, **overrides.options)
    as_read, pdf, problems = read_documents(job.pdf, job.xml, options.pdf_backend)

    known = {"doi": as_read.doi or "", "title": as_read.title} | dict(overrides.details)
    identity = Identity(job.source, overrides.bib_key, known["doi"], known["title"])
    metadata = settle(as_read, _reference(setting, job, identity, problems), overrides.details)
    paper = replace(as_read, title=metadata.title, authors=metadata.authors)

    wishes, faults = check_wishes(paper, overrides.wishes)
    job = replace(job, overrides=replace(overrides, wishes=wishes))
    if job.deck:
        deck, images = _edited(job, job.deck, paper, problems)
        faults += unskipped(deck, paper, wishes) + unmet_wishes(deck, wishes)
        deck, removed = without_excluded(deck, paper, wishes)
        faults += removed
    else:
        with blame(job.source):
            deck, images = make_deck(paper, options, model_of(setting.model), wishes=wishes), {}
        faults += unmet_wishes(deck, wishes)
    problems += [Problem(job.overrides_name, fault) for fault in faults]

    draft = Draft(job, options, paper, as_read, pdf, identity, metadata, deck, images, problems)
    draft.add_images([deck])
    return draft


def model_of(file: Document | None) -> Model:
    with blame(file.name if file else ""):
        return load_model(file.read() if file else None)


def _reference(setting: Setting, job: Job, identity: Identity, problems: list[Problem]) -> Reference | None:
    found = setting.bibliography.find(identity)
    if len(found) > 1:
        keys = " and ".join(reference.key for reference in found[:3])
        problems.append(Problem(job.source, f"the entries {keys} all fit it; name one with `bib_key` in its .yml"))
    elif identity.key and not found:
        problems.append(Problem(job.overrides_name, f"papers.bib has no entry '{identity.key}'; check `bib_key`"))
    return found[0] if len(found) == 1 else None


def _edited(job: Job, file: Document, paper: Paper, problems: list[Problem]) -> tuple[Deck, dict[str, bytes]]:
    from slidesite.readers.deck_markdown import read_deck

    def picture(name: str) -> bytes:
        return job.pictures[name].read()

    try:
        with blame(file.name):
            deck, images, faults = read_deck(file.read(), paper, picture)
    except SlidesiteError as error:
        raise SlidesiteError(f"{error.message} (its paper is left out until then)", file.name) from error
    problems += [Problem(file.name, fault) for fault in faults]
    return deck, images
