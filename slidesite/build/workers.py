"""Run one function over many tasks in worker processes. A task that fails, crashes or hangs costs only itself."""

from __future__ import annotations

import os
import pickle
import shutil
import tempfile
import traceback
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from dataclasses import dataclass
from threading import Thread
from typing import Any, Generic, TypeVar

from pebble import ProcessExpired, ProcessPool

from slidesite import limits
from slidesite.build.process import OUT_OF_MEMORY, Launcher, become_worker, interrupt_deferred
from slidesite.config import Options
from slidesite.errors import Problem, SlidesiteError

Task = TypeVar("Task")
Result = TypeVar("Result")
DEBUG = "SLIDESITE_DEBUG"


@dataclass(frozen=True)
class Failure:
    """Why a task gave no result."""

    message: str
    source: str = ""
    final: bool = False  # the input is at fault, so another try would end alike

    def problem(self, source: str) -> Problem:
        return Problem(self.source or source, self.message)


def run_tasks(
    function: Callable[[Task], Result], tasks: Iterable[Task], options: Options
) -> Generator[tuple[int, Result | Failure], None, None]:
    """Yield each task's index and outcome as it ends, under the options `jobs`, `timeout` and `scheduler`.

    Tasks are drawn only as workers fall free, so a generator may load them. `function` is sent once to each worker:
    bind what the tasks share with `functools.partial`.
    """
    packed = pickle.dumps(function)
    if options.scheduler:
        from slidesite.build.cluster import run_on_cluster

        return run_on_cluster(packed, tasks, options)
    return _run_here(packed, tasks, options.jobs or _cores(), options.timeout)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _run_here(
    function: bytes, tasks: Iterable[Any], jobs: int, timeout: float
) -> Generator[tuple[int, Any], None, None]:
    running: dict[Future[Any], tuple[int, Worker[Any, Any]]] = {}

    def first_to_end() -> tuple[int, Any, Worker[Any, Any]]:
        # Windows delivers Ctrl-C only between waits.
        while not (done := wait(running, timeout=1, return_when=FIRST_COMPLETED).done):
            pass
        future = done.pop()
        index, worker = running.pop(future)
        return index, worker.outcome(future), worker

    with ExitStack() as stack:
        for index, task in enumerate(tasks):
            if len(running) < jobs:
                worker: Worker[Any, Any] = Worker(function, timeout)
                stack.callback(worker.stop)
                running[worker.start(task)] = index, worker
            else:
                ended, outcome, worker = first_to_end()
                running[worker.start(task)] = index, worker
                yield ended, outcome
        while running:
            yield first_to_end()[:2]


class Worker(Generic[Task, Result]):
    """One process, replaced when it fails. Each has a pool to itself, so a dying one holds no lock that others need."""

    def __init__(self, function: bytes, timeout: float) -> None:
        self.function, self.timeout = function, timeout
        self._launcher: Any = Launcher()
        self._pool: ProcessPool | None = None
        self._scratch = ""

    def start(self, task: Task) -> Future[Any]:
        self._task = task
        if self._pool is not None and self._pool.active:
            return self._pool.schedule(_call, (task,), timeout=self.timeout)
        self.stop()
        try:
            with interrupt_deferred():
                self._scratch = tempfile.mkdtemp(prefix="slidesite-")  # a killed worker cannot tidy up after itself
                arguments: Any = self.function, dict(os.environ), self._scratch, limits.WORKER_BYTES
                self._pool = ProcessPool(1, initializer=_prepare, initargs=arguments, context=self._launcher)
                return self._pool.schedule(_call, (task,), timeout=self.timeout)
        except (OSError, BrokenProcessPool) as error:
            cause = error.__cause__ or error
            raise SlidesiteError(f"no worker can be started ({cause}); free some memory and temporary space") from error

    def outcome(self, future: Future[Any], *, tries: int = 2) -> Result | Failure:
        try:
            outcome: Result | Failure = future.result()
        except TimeoutError:
            self.stop()
            return Failure(f"given up after {self.timeout:g} seconds; raise `timeout`, or leave the file out")
        except (ProcessExpired, BrokenProcessPool) as error:
            self.stop()
            if getattr(error, "exitcode", None) == OUT_OF_MEMORY:
                return _out_of_memory()
            if tries > 1:  # the cause may have lain outside the task
                return self.outcome(self.start(self._task), tries=tries - 1)
            return Failure("its worker crashed or ran out of memory; save the file again, or build with fewer `jobs`")
        return outcome

    def stop(self) -> None:
        if self._pool is not None:
            pool, self._pool = self._pool, None
            pool.stop()
            self._launcher.kill()
            shutil.rmtree(self._scratch, ignore_errors=True)
            Thread(target=pool.join).start()  # its threads take a tenth of a second to notice


def _out_of_memory() -> Failure:
    megabytes = limits.WORKER_BYTES // limits.MB
    return Failure(f"ran out of memory (the limit is {megabytes:,} MB); save a smaller copy, or leave the file out")


_function: Callable[[Any], Any]  # of this worker process


def _prepare(function: bytes, *surroundings: Any) -> None:
    global _function
    become_worker(*surroundings)
    _function = pickle.loads(function)


def _call(task: Any) -> Any:
    try:
        return _function(task)
    except SlidesiteError as error:
        return Failure(error.message, error.source, final=not isinstance(error.__cause__, OSError | MemoryError))
    except MemoryError:
        return _out_of_memory()
    except Exception as error:
        if os.environ.get(DEBUG):
            traceback.print_exc()
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        return Failure(f"a bug in slidesite ({cause}); please report it, with what {DEBUG}=1 prints")
