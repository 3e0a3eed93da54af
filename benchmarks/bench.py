"""What the benchmarks share: a copy of the papers, a stopwatch for commands, and tables."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import psutil

from slidesite.build.scan import Pair, scan
from slidesite.limits import MB

Item = TypeVar("Item")
SLIDESITE = sys.executable, "-m", "slidesite"
SAMPLE_SECONDS = 0.2


@dataclass
class Run:
    seconds: float = 0  # by the wall clock, start-up included
    main_mb: float = 0  # the highest resident size that was sampled
    worker_mb: float = 0  # the same, of any one Python process that it started


class Bench:
    def __init__(self, folder: Path, work: Path, papers: int | None, recipe_papers: int | None, most: int) -> None:
        self.work, self.recipe_papers, self.most = work, recipe_papers, most
        self.papers = work / "papers"
        for pair in spread([pair for pair in scan(folder).pairs if pair.pdf], papers):
            copy_pair(pair, self.papers)
        self.pairs = scan(self.papers).pairs

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.work))

    def build(self, papers: Path | None = None) -> list[object]:
        """A command that builds cold the first time that it runs, and warm after that."""
        fresh = self.folder()
        return [*SLIDESITE, "build", papers or self.papers, "-o", fresh / "site", "--cache-dir", fresh / "cache"]


def spread(items: Sequence[Item], count: int | None) -> list[Item]:
    count = min(count or len(items), len(items))
    return [items[index * len(items) // count] for index in range(count)]


def copy_pair(pair: Pair, folder: Path) -> None:
    for file in pair.files:
        (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.path, folder / file.name)


def timed(*command: object, one_core: bool = False) -> Run:
    """Pinning to one core needs Linux; elsewhere the command merely has one worker."""
    run, ended = Run(), threading.Event()
    pin = ["taskset", "-c", str(min(os.sched_getaffinity(0)))] if one_core and shutil.which("taskset") else []
    start = time.perf_counter()
    with subprocess.Popen([*pin, *map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        threading.Thread(target=_watch_memory, args=(psutil.Process(process.pid), run, ended), daemon=True).start()
        errors = process.communicate()[1]
    run.seconds = time.perf_counter() - start
    ended.set()
    if process.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.decode(errors='replace')[-2000:]}")
    return run


def _watch_memory(process: psutil.Process, run: Run, ended: threading.Event) -> None:
    while not ended.wait(SAMPLE_SECONDS):
        with suppress(psutil.Error):  # any of them may have just ended
            run.main_mb = max(run.main_mb, process.memory_info().rss / MB)
            workers = (child for child in process.children(recursive=True) if "python" in child.name().lower())
            run.worker_mb = max([run.worker_mb, *(worker.memory_info().rss / MB for worker in workers)])


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(_cell, row))} |", flush=True)


def _cell(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    return "" if not value else f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
