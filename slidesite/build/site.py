"""Build a folder of papers: scan it, take what the cache has, and run the rest in workers."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from slidesite.build.cache import Cache, Record
from slidesite.build.jobs import Plan, gather_setting, make_plan, outline_of
from slidesite.build.keys import key_of, options_key
from slidesite.build.places import check_places
from slidesite.build.programs import impossible_steps, outside_steps
from slidesite.build.scan import Pair, scan
from slidesite.build.task import Task
from slidesite.config import Options
from slidesite.errors import Problem, SlidesiteError
from slidesite.model.site import Progress, Site
from slidesite.pipeline.job import PAPER_FILE, SLIDES_FILE, Job, Published, Setting
from slidesite.writers.revealjs import deck_assets

HASHING_THREADS = 4
CONVERSION_WEIGHT = 10**9  # starting LibreOffice takes longer than reading any usual paper


def build_site(papers: Path, options: Options, *, drafts: bool = False, progress: Progress | None = None) -> Site:
    """A bad paper is one of the site's problems. Raises only for a fault that every paper would share."""
    check_places(papers, None, options)
    pairs, problems, bib = scan(papers)
    files: dict[str, bytes | Path] = dict(deck_assets(options))
    cache = Cache(options)
    build = Build(gather_setting(options, bib, cache, problems), cache)
    plans = [p for p in _plans(pairs, problems) if not p.overrides.skip and (drafts or not p.overrides.draft)]

    with ThreadPoolExecutor(HASHING_THREADS) as pool:
        records = {
            p.pair.slug: record for p, record in zip(plans, pool.map(build.recall, plans), strict=True) if record
        }
    if stale := [p for p in plans if p.pair.slug not in records]:
        records |= build.run(sorted(stale, key=_weight, reverse=True), progress or (lambda *_: None))
    cache.prune()

    entries = []
    for pair in (p.pair for p in plans):
        record = records[pair.slug]
        problems += record.problems
        if entry := record.entry:
            entries.append(entry)
            files |= {f"{entry.folder}/{name}": cache.file(digest) for name, digest in record.files.items()}
            for name, source in ((PAPER_FILE, pair.pdf), (SLIDES_FILE, pair.slides)):
                if source and name in entry.downloads.values():
                    files[f"{entry.folder}/{name}"] = source.path
    return Site(tuple(entries), files, tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.source)))


def _plans(pairs: list[Pair], problems: list[Problem]) -> Iterator[Plan]:
    for pair in pairs:
        try:
            yield make_plan(pair, problems)
        except SlidesiteError as error:
            problems.append(Problem(error.source, f"{error.message} (its paper is left out until then)"))


def _weight(plan: Plan) -> int:
    """A guess at a paper's time. The longest start first, so that none is left to run alone at the end."""
    pair = plan.pair
    size = sum(file.size for file in (pair.pdf, pair.xml, pair.slides) if file)
    return size + CONVERSION_WEIGHT * len(outside_steps(pair, Options()))


class Build:
    """Gives each plan its record, from the cache or from a worker."""

    def __init__(self, setting: Setting, cache: Cache) -> None:
        self.setting, self.cache = setting, cache
        self.options_key = options_key(setting.options)
        self.impossible = impossible_steps(setting.options)

    def recall(self, plan: Plan) -> Record | None:
        record: Record | None = self.cache.get(self._key(plan, plan.outline()))
        if record is None or (record.identity and self.setting.bibliography.find(record.identity) != record.references):
            return None
        return record if all(map(self.cache.has_file, record.files.values())) else None

    def run(self, plans: list[Plan], progress: Progress) -> dict[str, Record]:
        from slidesite.build.workers import Failure, run_tasks

        keys: list[str] = []
        task = Task(self.setting)

        def jobs() -> Iterator[Job]:
            for plan in plans:
                job = plan.job()
                keys.append(self._key(plan, outline_of(job)))  # of the very bytes that the worker gets
                yield job

        records = {}
        progress(0, len(plans), "")
        with closing(run_tasks(task, jobs(), self.setting.options)) as outcomes:
            for index, outcome in outcomes:
                pair = plans[index].pair
                if isinstance(outcome, Failure):
                    problem = outcome.problem(pair.source)
                    if problem.source not in (
                        file.name for file in pair.files
                    ):  # the model or a template: the last site is better than none
                        raise SlidesiteError(problem.message, problem.source)
                    record, final = Record(None, {}, (problem,)), outcome.final
                else:
                    record, final = self._record(outcome), self._is_final(pair, outcome)
                if final and task.is_current():
                    self.cache.put(keys[index], record)
                records[pair.slug] = record
                progress(len(records), len(plans), pair.source)
        return records

    def _key(self, plan: Plan, outline: Job) -> str:
        return key_of(
            self.options_key, outline, sorted(self.impossible & outside_steps(plan.pair, self.setting.options))
        )

    def _is_final(self, pair: Pair, published: Published) -> bool:
        """Another program may fail by chance. Its absence here lasts, and is part of the key."""
        failed = outside_steps(pair, self.setting.options).intersection(published.lacking)
        return not failed or (failed <= self.impossible and not self.setting.options.scheduler)

    def _record(self, published: Published) -> Record:
        files = {name: self.cache.put_file(data) for name, data in published.files.items()}
        references = self.setting.bibliography.find(published.identity)
        return Record(published.entry, files, published.problems, published.identity, references)
