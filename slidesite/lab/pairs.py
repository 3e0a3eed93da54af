"""Read each paper and its authors' slides once, into all that training and evaluation need of them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Protocol

from slidesite.alignment import align
from slidesite.config import LEARNED, SUPERVISED
from slidesite.errors import Problem, SlidesiteError, blame
from slidesite.model.comparison import AuthorSlides
from slidesite.model.paper import Paper
from slidesite.pipeline.compare import has_text
from slidesite.pipeline.job import Job
from slidesite.pipeline.reading import read_documents
from slidesite.readers.slides import read_slides
from slidesite.scoring.features import features, labels
from slidesite.scoring.store import Identity
from slidesite.scoring.supervised import Table

if TYPE_CHECKING:
    from slidesite.scoring.talk.learn import Example


class Runner(Protocol):
    """Runs `function` on each task in worker processes, and gives the outcomes in order; `names` are for messages."""

    def __call__(
        self, function: Callable[[Any], Any], tasks: Iterable[Any], names: Sequence[str], *, patience: float = 1
    ) -> list[Any]:
        """A task that fails gives a Problem. Each may take `patience` times as long as one paper."""


@dataclass(frozen=True)
class Lesson:
    """What the learners take from one pair. It depends on no other pair, so it cannot carry anything across a fold."""

    identity: Identity
    features: Table | None = None
    labels: Table | None = None
    talk: Example | None = None


@dataclass(frozen=True)
class Pair:
    name: str  # for messages and tables
    source: str  # the paper's path in its folder
    paper: Paper
    slides: AuthorSlides
    lesson: Lesson
    problems: tuple[Problem, ...] = ()  # that were got round


def read_pair(backend: str, methods: Collection[str], task: tuple[str, Job]) -> Pair:
    name, job = task
    assert job.slides
    paper, _, problems = read_documents(job.pdf, job.xml, backend)
    paper = replace(
        paper, **{key: value for key, value in job.overrides.details.items() if key in ("title", "authors")}
    )
    with blame(job.slides.name):
        slides = read_slides(job.slides.name, job.slides.read())
        if not has_text(slides, paper.language):
            raise SlidesiteError("the slides have no text to compare; run OCR on them, or give their text as .txt")
    if paper.language != "en" and set(LEARNED).intersection(methods):
        raise SlidesiteError("left out, since the learned methods are for English; evaluate it with the others alone")
    return Pair(name, job.source, paper, slides, _lesson(paper, slides, methods), tuple(problems))


def _lesson(paper: Paper, slides: AuthorSlides, methods: Collection[str]) -> Lesson:
    lesson = Lesson(Identity.of(paper))
    if set(SUPERVISED).intersection(methods):
        lesson = replace(lesson, features=features(paper), labels=labels(paper, slides.lines))
    if "talk" in methods:
        from slidesite.scoring.talk.learn import example

        lesson = replace(lesson, talk=example(paper, slides, align(paper, slides)))
    return lesson
