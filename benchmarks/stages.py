"""Where one paper's time goes, how papers differ, and how large their decks are. Runs in this process."""

from __future__ import annotations

import gc
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pkgutil import resolve_name
from statistics import mean, median
from typing import Any
from unittest.mock import patch

import pypdfium2

from benchmarks.bench import Bench, table
from slidesite.build.jobs import make_plan
from slidesite.build.process import GC_THRESHOLD
from slidesite.build.scan import Pair
from slidesite.config import Options
from slidesite.errors import SlidesiteError
from slidesite.pipeline.job import Setting
from slidesite.pipeline.paper import publish

STAGES = {
    "slidesite.pipeline.draft.read_documents": "Reading the paper and finding figures",
    "slidesite.pipeline.draft.make_deck": "Scoring and the ILP",
    "slidesite.pipeline.draft.Draft.add_images": "Rendering figures",
    "slidesite.pipeline.paper.read_slides": "Reading the authors' slides",
    "slidesite.pipeline.paper.make_deck": "The `lead` baseline",
    "slidesite.pipeline.paper.compare": "ROUGE and alignment",
    "slidesite.pipeline.paper.deck_html": "Writing the deck",
    "slidesite.pipeline.paper.export": "Writing the deck",
}
SHORT_PAGES = 40


@dataclass(frozen=True)
class Timing:
    source: str
    pages: int
    seconds: float
    stages: Counter[str]
    deck_bytes: int


def measure(bench: Bench) -> None:
    time_paper(bench.pairs[0])  # pays for the imports
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    timings = [timing for pair in bench.pairs if (timing := time_paper(pair))]
    columns = {stage: [float(timing.stages[stage]) for timing in timings] for stage in STAGES.values()}
    columns["The whole task"] = [timing.seconds for timing in timings]
    rows = ((stage, 1000 * median(times), 1000 * mean(times), 1000 * max(times)) for stage, times in columns.items())
    table("Milliseconds a paper, without start-up", ("Stage", "Median", "Mean", "Slowest"), rows)

    usual = median(columns["The whole task"])
    slowest = sorted((timing for timing in timings if timing.pages < SHORT_PAGES), key=lambda timing: -timing.seconds)
    table(
        f"The slowest papers under {SHORT_PAGES} pages",
        ("Paper", "Pages", "Times the median", "Longest stage"),
        ((t.source, t.pages, t.seconds / usual, t.stages.most_common(1)[0][0]) for t in slowest[:3]),
    )
    sizes = [timing.deck_bytes / 1000 for timing in timings]
    table("A deck with its pictures", ("", "Median", "Largest"), [("kB", median(sizes), max(sizes))])


def time_paper(pair: Pair) -> Timing | None:
    """None where the paper has no deck."""
    with suppress(SlidesiteError), _stopwatches() as stages:
        job, start = make_plan(pair, []).job(), time.perf_counter()
        files = publish(Setting(Options()), job).files
        seconds = time.perf_counter() - start
        return Timing(pair.source, page_count(pair), seconds, stages, sum(map(len, files.values())))
    return None


def page_count(pair: Pair) -> int:
    return len(pypdfium2.PdfDocument(pair.paper.path))


@contextmanager
def _stopwatches() -> Iterator[Any]:
    spent: Any = Counter()

    def watched(function: Callable[..., Any], stage: str) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            start = time.perf_counter()
            try:
                return function(*arguments, **options)
            finally:
                spent[stage] += time.perf_counter() - start

        return call

    with ExitStack() as stack:
        for name, stage in STAGES.items():
            stack.enter_context(patch(name, watched(resolve_name(name), stage)))
        yield spent
