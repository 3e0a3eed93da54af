"""Build a folder of papers: scan it, take what the cache has, and run the rest in workers."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from slidesite.build.cache import Cache
from slidesite.build.jobs import Plan, gather_setting, make_plan
from slidesite.build.places import check_places
from slidesite.build.records import Recorder
from slidesite.build.scan import Pair, scan
from slidesite.config import Options
from slidesite.errors import Problem, SlidesiteError
from slidesite.model.site import Entry, Progress, Site
from slidesite.pipeline.job import PAPER_FILE, SLIDES_FILE
from slidesite.writers.revealjs import deck_assets


def build_site(papers: Path, options: Options, *, drafts: bool = False, progress: Progress | None = None) -> Site:
    """A bad paper is one of the site's problems. Raises only for a fault that every paper would share."""
    check_places(papers, None, options)
    pairs, problems, bib = scan(papers)
    plans = [p for p in _plans(pairs, problems) if not p.overrides.skip and (drafts or not p.overrides.draft)]
    files = deck_assets(options)

    cache = Cache(options)
    recorder = Recorder(gather_setting(options, bib, cache, problems), cache)
    records = recorder.recall(plans)
    records |= recorder.run([p for p in plans if p.pair.slug not in records], progress or (lambda *_: None))
    cache.prune()

    entries = []
    for plan in plans:
        record = records[plan.pair.slug]
        problems += record.problems
        if entry := record.entry:
            entries.append(entry)
            own = {name: cache.file(digest) for name, digest in record.files.items()} | _sources(plan.pair, entry)
            files |= {f"{entry.folder}/{name}": path for name, path in own.items()}
    return Site(tuple(entries), files, tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.source)))


def _plans(pairs: list[Pair], problems: list[Problem]) -> Iterator[Plan]:
    for pair in pairs:
        try:
            yield make_plan(pair, problems)
        except SlidesiteError as error:
            problems.append(Problem(error.source, f"{error.message} (its paper is left out until then)"))


def _sources(pair: Pair, entry: Entry) -> dict[str, Path]:
    sources = {PAPER_FILE: pair.pdf, SLIDES_FILE: pair.slides}
    return {name: file.path for name, file in sources.items() if file and name in entry.downloads.values()}
