"""Leave-one-out evaluation of all methods."""

from __future__ import annotations

from benchmarks.bench import SLIDESITE, Bench, table, timed
from slidesite.config import METHODS


def measure(bench: Bench) -> None:
    run = timed(*SLIDESITE, "evaluate", bench.papers)
    pairs = sum(bool(pair.slides) for pair in bench.pairs)
    header = "Pairs", "Methods", "Minutes", "Main process, MB", "Largest worker, MB"
    table("Leave-one-out evaluation", header, [(pairs, len(METHODS), run.seconds / 60, run.main_mb, run.worker_mb)])
