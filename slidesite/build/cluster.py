"""Run tasks on a Dask cluster, with no shared disk.

Each Dask thread hands its task to a worker process of the local kind. PDFium is not thread-safe, and Dask can neither
stop a hung task nor keep a crash from the tasks beside it.
"""

from __future__ import annotations

import os
import pickle
import threading
import warnings
from collections.abc import Generator, Iterable
from concurrent.futures import CancelledError, wait
from contextlib import suppress
from itertools import islice
from typing import Any

from slidesite.build.keys import program_key
from slidesite.build.workers import Failure, Worker
from slidesite.config import Options
from slidesite.errors import SlidesiteError

TASKS_PER_THREAD = 2  # one runs while the next travels
CONNECT_SECONDS = 10
POLL_SECONDS = 0.2


def run_on_cluster(function: bytes, tasks: Iterable[Any], options: Options) -> Generator[tuple[int, Any], None, None]:
    try:
        import distributed
    except ImportError:
        raise SlidesiteError("`scheduler` needs Dask; install slidesite with its [dask] extra") from None
    try:
        client = distributed.Client(
            options.scheduler, timeout=min(CONNECT_SECONDS, options.timeout), set_as_default=False
        )
    except (OSError, ValueError) as error:
        raise SlidesiteError("no Dask scheduler answers there; check the address", options.scheduler) from error
    run = os.urandom(8).hex()
    with client, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")  # a paper is large, and is sent once
        try:
            yield from _stream(client, run, function, tasks, options)
        finally:
            with suppress(OSError):
                client.run(_end_run, run, on_error="ignore")


def _stream(
    client: Any, run: str, function: bytes, tasks: Iterable[Any], options: Options
) -> Iterable[tuple[int, Any]]:
    import distributed

    threads = _threads(client, options)
    # A task, where scattered data would be lost with the worker that holds it.
    shared = client.submit(bytes, function, key=f"function-{run}")
    waiting = enumerate(tasks)
    running: dict[Any, int] = {}
    while True:
        for index, task in islice(waiting, max(0, TASKS_PER_THREAD * threads - len(running))):
            arguments = run, program_key(), shared, pickle.dumps(task), options.timeout
            running[client.submit(_run_task, *arguments, key=f"paper-{run}-{index}")] = index
        if not running:
            return
        try:
            with client.as_current():
                done = distributed.wait(list(running), timeout=CONNECT_SECONDS, return_when="FIRST_COMPLETED").done
        except TimeoutError:
            done, threads = (), _threads(client, options)
        except CancelledError as error:
            raise SlidesiteError("the scheduler went away; start it and build again", options.scheduler) from error
        for future in done:
            yield running.pop(future), _outcome(future, options)


def _threads(client: Any, options: Options) -> int:
    try:
        client.wait_for_workers(1, timeout=options.timeout)
        return int(sum(client.nthreads().values())) or 1
    except OSError as error:
        raise SlidesiteError("the cluster has no workers; start some with `dask worker`", options.scheduler) from error


def _outcome(future: Any, options: Options) -> Any:
    from distributed import KilledWorker

    try:
        return pickle.loads(future.result())
    except KilledWorker:
        return Failure("each Dask worker that took it died; build again, or give the workers more memory")
    except SlidesiteError as error:
        raise SlidesiteError(error.message, options.scheduler) from None
    except Exception as error:
        cause = f"the cluster failed ({type(error).__name__}); check that it runs and that its workers have slidesite"
        raise SlidesiteError(cause, options.scheduler) from error


# The rest runs in Dask's workers.
_lock = threading.Lock()
_idle: dict[str, list[Worker[Any, Any]]] = {}
_ended: set[str] = set()


def _run_task(run: str, program: str, function: bytes, task: bytes, timeout: float) -> bytes:
    if program != program_key():
        raise SlidesiteError("its workers have other versions of slidesite, Python or a library; install the same ones")
    with _lock:
        worker = _idle[run].pop() if _idle.get(run) else Worker(function, timeout)
    future = worker.start(pickle.loads(task))
    while not wait([future], POLL_SECONDS).done and run not in _ended:
        pass
    outcome = worker.outcome(future) if future.done() else None
    with _lock:
        _idle.setdefault(run, []).append(worker)
    if run in _ended:
        _end_run(run)
    return pickle.dumps(outcome)


def _end_run(run: str) -> None:
    with _lock:
        _ended.add(run)
        workers = _idle.pop(run, [])
    for worker in workers:
        worker.stop()
