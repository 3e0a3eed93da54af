"""Measure what a Dask cluster pays for each paper, on loopback, and work out a build of 100,000 papers."""

from __future__ import annotations

import pickle
import time
from collections.abc import Iterable
from statistics import mean
from typing import Any

from distributed import LocalCluster

from benchmarks.bench import Bench, table
from slidesite.build.jobs import make_plan
from slidesite.build.task import Task
from slidesite.build.workers import run_tasks
from slidesite.config import Options
from slidesite.limits import MB
from slidesite.pipeline.job import Setting

PAPERS = 100_000
CORES = 2, 16, 64, 256
LINK_BYTES = 125 * MB  # a second: 1 Gbit/s at the machine that runs the build
EMPTY_TASKS = 200


def measure(bench: Bench) -> None:
    jobs = [make_plan(pair, []).job() for pair in bench.pairs]
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        options = Options(scheduler=cluster.scheduler_address)
        task, results = _seconds_each(Task(Setting(options)), [jobs[0], *jobs], options)
        sent, returned = (mean(len(pickle.dumps(item)) for item in items) for items in (jobs, results))
        overhead, _ = _seconds_each(len, (bytes(round(sent)) for _ in range(EMPTY_TASKS)), options)
    costs = {
        "Task, seconds": task,
        "Sent, MB": sent / MB,
        "Returned, MB": returned / MB,
        "Scheduling an empty task of that size, seconds": overhead,
    }
    table("A paper on a cluster, on average", ("", ""), costs.items())

    # The slowest of three: the workers, the one scheduler and client, and their network link.
    def row(cores: int) -> tuple[object, ...]:
        bounds = {"workers": task / cores, "scheduler": overhead, "network": (sent + returned) / LINK_BYTES}
        return cores, PAPERS * max(bounds.values()) / 60, max(bounds, key=lambda name: bounds[name])

    table(f"{PAPERS:,} papers, worked out from those", ("Cores", "Minutes", "Bound by"), map(row, CORES))


def _seconds_each(function: Any, tasks: Iterable[Any], options: Options) -> tuple[float, list[Any]]:
    """After the first, which pays for starting the worker."""
    ends = [(time.perf_counter(), result) for _, result in run_tasks(function, tasks, options)]
    return (ends[-1][0] - ends[0][0]) / (len(ends) - 1), [result for _, result in ends[1:]]
