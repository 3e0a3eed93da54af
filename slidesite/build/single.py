"""Work on one paper that the user named, with the files that lie beside it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from slidesite.build.cache import Cache
from slidesite.build.jobs import document, gather_setting, make_plan
from slidesite.build.output import write_file
from slidesite.build.scan import Pair, scan_beside
from slidesite.config import Options, decided_by
from slidesite.errors import Problem, SlidesiteError, blame, suggestion
from slidesite.model.deck import Deck
from slidesite.model.paper import Paper
from slidesite.model.site import Metadata
from slidesite.pipeline.job import Job, Setting
from slidesite.writers import FORMATS, export


@dataclass(frozen=True)
class Talk:
    """One paper's deck, ready to be saved."""

    paper: Paper
    metadata: Metadata
    deck: Deck
    images: Mapping[str, bytes]  # by `Visual.image`
    problems: tuple[Problem, ...]
    options: Options

    def export(self, format: str) -> bytes:
        """The deck as "html" (one file), "pptx", "pdf", "md" or "json"."""
        return export(check_format(format), self.deck, self.images, self.options)

    def save(self, path: str | Path, *, force: bool = False) -> None:
        """In the format of the path's ending. Only `force` replaces a file that someone may have edited."""
        with blame(str(path)):
            write_file(Path(path), self.export(Path(path).suffix), force, self.options)


def check_format(ending: str) -> str:
    format = ending.lower().lstrip(".")
    if format not in FORMATS:
        raise SlidesiteError(f"a deck cannot be written as '{ending}'; {suggestion(format, FORMATS)}")
    return format


def read_pair(pair: Pair, options: Options) -> tuple[Paper, bytes | None, list[Problem]]:
    """The paper alone, read in this process; the PDF that its boxes refer to; and any problem that was got round."""
    from slidesite.pipeline.reading import read_documents

    pdf, xml = (document(file) if file else None for file in (pair.pdf, pair.xml))
    return read_documents(pdf, xml, options.pdf_backend)


def make_talk(paper: Path, options: Options, *, given: Collection[str] = (), edited: bool = True) -> Talk:
    """The options named in `given` win over the paper's .yml. Unless `edited`, its edited deck is passed over."""
    from slidesite.build.workers import Failure, run_tasks

    (pair,), problems, bib = scan_beside(paper)
    planned = make_plan(replace(pair, slides=None, deck=pair.deck if edited else None), problems)
    own = {name: value for name, value in planned.overrides.options.items() if name not in decided_by(given)}
    job = replace(planned.job(), overrides=replace(planned.overrides, options=own))
    setting = gather_setting(options, bib, Cache(options), problems)
    ((_, outcome),) = run_tasks(partial(_talk, setting), [job], replace(options, scheduler=""))
    if isinstance(outcome, Failure):
        raise SlidesiteError(outcome.message, outcome.source or str(paper))
    return replace(outcome, problems=(*problems, *outcome.problems))


def _talk(setting: Setting, job: Job) -> Talk:
    from slidesite.pipeline.draft import make_draft

    draft = make_draft(setting, job)
    return Talk(draft.paper, draft.metadata, draft.deck, draft.images, tuple(draft.problems), draft.options)
