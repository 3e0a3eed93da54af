"""Give each paper its record: from the cache, or else from a worker."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

from slidesite.build.cache import Cache, Record
from slidesite.build.jobs import Plan, outline_of
from slidesite.build.keys import key_of, options_key
from slidesite.build.programs import impossible_steps, outside_steps
from slidesite.build.scan import Pair
from slidesite.build.task import Task
from slidesite.errors import SlidesiteError
from slidesite.model.site import Progress
from slidesite.pipeline.job import Document, Job, Published, Setting

if TYPE_CHECKING:
    from slidesite.build.workers import Failure

HASHING_THREADS = 2  # hashing and reading leave the interpreter free
PROGRAM_WEIGHT = 10**9  # starting LibreOffice or Chromium takes longer than reading any usual paper


class Recorder:
    def __init__(self, setting: Setting, cache: Cache) -> None:
        self.setting, self.options, self.cache = setting, setting.options, cache
        self.task = Task(setting)
        self.options_key = options_key(self.options)
        self.impossible = impossible_steps(self.options)

    def recall(self, plans: list[Plan]) -> dict[str, Record]:
        """By slug, those that the cache holds whole."""
        with ThreadPoolExecutor(HASHING_THREADS) as pool:
            found = zip(plans, pool.map(self._recall, plans), strict=True)
            return {plan.pair.slug: record for plan, record in found if record}

    def run(self, plans: list[Plan], progress: Progress) -> dict[str, Record]:
        """By slug. The longest start first, so that none is left to run alone at the end."""
        if not plans:
            return {}
        progress(0, len(plans), "")
        records: dict[str, Record] = {}
        suspects: list[tuple[Plan, Failure]] = []
        longest_first = sorted(plans, key=self._weight, reverse=True)
        for plan, key, outcome in self._outcomes((plan, plan.job()) for plan in longest_first):
            record = records[plan.pair.slug] = self._record(plan.pair, outcome)
            if self._is_final(plan.pair, outcome):
                self.cache.put(key, record)
            elif plan.pair.slides and not isinstance(outcome, Published):
                suspects.append((plan, outcome))
            progress(len(records), len(plans), plan.pair.source)

        # It may have been the slides that crashed or hung the worker, and bad slides must leave the deck.
        retries = ((plan, _blaming_slides(plan, failure)) for plan, failure in suspects)
        for plan, _, outcome in self._outcomes(retries) if suspects else ():
            if isinstance(outcome, Published):
                records[plan.pair.slug] = self._record(plan.pair, outcome)
        return records

    def _recall(self, plan: Plan) -> Record | None:
        record: Record | None = self.cache.get(self._key(plan.pair, plan.outline()))
        if record is None or (record.identity and self.setting.bibliography.find(record.identity) != record.references):
            return None
        return record if all(map(self.cache.has_file, record.files.values())) else None

    def _outcomes(self, jobs: Iterable[tuple[Plan, Job]]) -> Iterator[tuple[Plan, str, Published | Failure]]:
        from slidesite.build.workers import run_tasks

        sent: list[tuple[Plan, str]] = []

        def noted() -> Iterator[Job]:
            for plan, job in jobs:
                sent.append((plan, self._key(plan.pair, outline_of(job))))  # of the very bytes that the worker gets
                yield job

        with closing(run_tasks(self.task, noted(), self.options)) as outcomes:
            for index, outcome in outcomes:
                yield *sent[index], outcome

    def _weight(self, plan: Plan) -> int:
        size = sum(file.size for file in plan.pair.files)
        return size + PROGRAM_WEIGHT * len(outside_steps(plan.pair, self.options))

    def _key(self, pair: Pair, outline: Job) -> str:
        return key_of(self.options_key, outline, sorted(self.impossible & outside_steps(pair, self.options)))

    def _is_final(self, pair: Pair, outcome: Published | Failure) -> bool:
        if not self.task.is_current():
            return False
        if not isinstance(outcome, Published):
            return outcome.final
        # Another program may fail by chance. Its absence from this machine lasts, and is part of the key.
        failed = outside_steps(pair, self.options).intersection(outcome.lacking)
        return not failed or (failed <= self.impossible and not self.options.scheduler)

    def _record(self, pair: Pair, outcome: Published | Failure) -> Record:
        if isinstance(outcome, Published):
            files = {name: self.cache.put_file(data) for name, data in outcome.files.items()}
            references = self.setting.bibliography.find(outcome.identity)
            return Record(outcome.entry, files, outcome.problems, outcome.identity, references)
        problem = outcome.problem(pair.source)
        if all(problem.source != file.name for file in pair.files):
            # The model or a template. Every paper would fail, and the last site is better than an empty one.
            raise SlidesiteError(problem.message, problem.source)
        return Record(None, {}, (problem,))


def _blaming_slides(plan: Plan, failure: Failure) -> Job:
    assert plan.pair.slides
    job = replace(plan, pair=replace(plan.pair, slides=None)).job()
    return replace(job, slides=Document(plan.pair.slides.name, fault=failure.message))
