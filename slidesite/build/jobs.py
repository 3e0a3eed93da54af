"""Gather a pair's files into the job that a worker is given, and name that job for the cache."""

from __future__ import annotations

import hashlib
import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import PureWindowsPath

from slidesite import limits
from slidesite.build.cache import Cache
from slidesite.build.inputs import Input
from slidesite.build.keys import key_of, program_key
from slidesite.build.scan import Pair
from slidesite.config import Options
from slidesite.errors import Problem, SlidesiteError, blame
from slidesite.model.reference import Bibliography
from slidesite.pipeline.job import Document, Job, Setting
from slidesite.readers.overrides import Overrides, read_overrides


@dataclass(frozen=True)
class Plan:
    """A pair whose overrides have been read."""

    pair: Pair
    overrides: Overrides = field(default_factory=Overrides)

    def job(self) -> Job:
        return self._gather(Input.read)

    def outline(self) -> Job:
        """The job with digests in place of contents, made without holding a paper in memory."""
        return self._gather(Input.digest)

    def _gather(self, take: Callable[[Input], bytes]) -> Job:
        pair = self.pair
        pdf, xml, slides = (document(file, take) if file else None for file in (pair.pdf, pair.xml, pair.slides))
        deck = document(pair.deck) if pair.deck else None
        pictures = {name: _picture(pair.deck, name, take) for name in _picture_names(deck)} if pair.deck else {}
        name = pair.overrides.name if pair.overrides else ""
        return Job(pair.source, pair.slug, pdf, xml, slides, deck, pictures, self.overrides, name)


def outline_of(job: Job) -> Job:
    """What `Plan.outline` gave, unless a file has changed since."""

    def digested(file: Document) -> Document:
        return file if file.fault else replace(file, data=hashlib.sha256(file.data).digest())

    pdf, xml, slides = (file and digested(file) for file in (job.pdf, job.xml, job.slides))
    return replace(job, pdf=pdf, xml=xml, slides=slides, pictures={k: digested(v) for k, v in job.pictures.items()})


def make_plan(pair: Pair, problems: list[Problem]) -> Plan:
    """Raises where the overrides cannot be read, since they may have said `skip`."""
    if not pair.overrides:
        return Plan(pair)
    with blame(pair.overrides.name):
        overrides, faults = read_overrides(pair.overrides.read())
    problems += [Problem(pair.overrides.name, fault) for fault in faults]
    return Plan(pair, overrides)


def document(file: Input, take: Callable[[Input], bytes] = Input.read) -> Document:
    try:
        return Document(file.name, take(file))
    except SlidesiteError as error:
        return Document(file.name, fault=error.message)


def _picture_names(deck: Document | None) -> list[str]:
    if deck is None:
        return []
    from slidesite.readers.deck_markdown import picture_names

    try:
        return picture_names(deck.read())
    except SlidesiteError:
        return []  # the task meets the same fault, and reports it


def _picture(deck: Input, name: str, take: Callable[[Input], bytes]) -> Document:
    path = name.replace("\\", "/")
    if PureWindowsPath(path).anchor or "\0" in path:
        return Document(name, fault="a picture needs a path relative to the deck; copy it beside the deck")
    shown = posixpath.normpath(posixpath.join(posixpath.dirname(deck.name), path))
    return document(Input(shown, deck.path.parent / path, limits.PICTURE_BYTES, deck.root), take)


def gather_setting(options: Options, bib: Input | None, cache: Cache, problems: list[Problem]) -> Setting:
    model = options.model and Input.named(options.model, limits.MODEL_BYTES)
    bibliography = _bibliography(bib, cache, problems) if bib else Bibliography()
    return Setting(options, bibliography, Document(model.name, model.read()) if model else None)


def _bibliography(file: Input, cache: Cache, problems: list[Problem]) -> Bibliography:
    """Cached, since decoding a thousand entries takes longer than the rest of a warm build."""
    try:
        data = file.read()
    except SlidesiteError as error:
        problems.append(error.problem)
        return Bibliography()
    key = key_of("bibliography", program_key(), hashlib.sha256(data).digest())
    if (read := cache.get(key)) is None:
        from slidesite.readers.bibliography import read_bibliography

        try:
            read = read_bibliography(data)
        except SlidesiteError as error:
            read = (), [error.message]
        cache.put(key, read)
    problems += [Problem(file.name, fault) for fault in read[1]]
    return Bibliography(read[0])
