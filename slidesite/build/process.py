"""Start worker processes: quickly, within limits, and without running the host's script again."""

from __future__ import annotations

import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import Any

WORKER_ENVIRONMENT = {
    # Papers run side by side, so more threads would only compete; they would also change the order of sums.
    **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"),
    "PYTHONSAFEPATH": "1",  # nothing in the current folder may stand in for a module
}
# A paper makes many small objects and few cycles, so the default of 700 spends its time on finding nothing.
GC_THRESHOLD = 50_000
WATCH_SECONDS = 0.1
OUT_OF_MEMORY = 77  # a worker's exit status
_starting = threading.Lock()


class Launcher:
    """The multiprocessing context that pebble is given. It remembers its processes, to stop them at once."""

    def __init__(self) -> None:
        # A fork server imports the libraries once for all workers. Forking after imports is safe only on Linux.
        forks = sys.platform == "linux" and multiprocessing.get_start_method(allow_none=True) != "spawn"
        self._context: Any = multiprocessing.get_context("forkserver" if forks else "spawn")
        if forks:
            self._context.set_forkserver_preload(["slidesite.build.preload"])
        self._processes: list[BaseProcess] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)

    def Process(self, **arguments: Any) -> Any:
        return _Quiet(self._context.Process(**arguments), self._processes)

    def kill(self) -> None:
        """End each worker and any program that it runs, such as LibreOffice."""
        while self._processes:
            process = self._processes.pop()
            if sys.platform != "win32" and process.pid:
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()


class _Quiet:
    """A process that starts in the worker's environment."""

    def __init__(self, process: BaseProcess, started: list[BaseProcess]) -> None:
        self._process, self._started = process, started

    def __getattr__(self, name: str) -> Any:
        return getattr(self._process, name)

    def start(self) -> None:
        with _starting, _as_worker():
            self._process.start()
        self._started.append(self._process)


@contextmanager
def _as_worker() -> Iterator[None]:
    """A new process would import `__main__` again, and so repeat a script that has no guard. No task needs it."""
    main, saved = sys.modules["__main__"], {name: os.environ.get(name) for name in WORKER_ENVIRONMENT}
    host = multiprocessing.current_process()
    daemon, host.daemon = host.daemon, False  # Dask's workers are daemons, which may otherwise start no process
    sys.modules["__main__"] = ModuleType("__main__")
    os.environ.update(WORKER_ENVIRONMENT)
    try:
        yield
    finally:
        sys.modules["__main__"], host.daemon = main, daemon
        for name, value in saved.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


@contextmanager
def interrupt_deferred() -> Iterator[None]:
    """Hold Ctrl-C back while a worker starts, since one that is abandoned halfway prints a traceback."""
    if threading.current_thread() is not threading.main_thread() or not callable(signal.getsignal(signal.SIGINT)):
        yield
        return
    pressed = []
    handler = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if pressed:
            signal.raise_signal(signal.SIGINT)


def become_worker(environment: Mapping[str, str], scratch: str, memory: int) -> None:
    """Run first in each worker. A fork server keeps the environment of its own start, so the present one is passed."""
    os.environ.clear()
    os.environ.update({**environment, **WORKER_ENVIRONMENT})
    tempfile.tempdir = scratch
    gc.set_threshold(GC_THRESHOLD)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # pebble's handler would wait for a library call to return
    if sys.platform != "win32":
        os.setpgid(0, 0)
    threading.Thread(target=_watch, args=(scratch, _peak_memory() + memory), daemon=True).start()


def _watch(scratch: str, memory: int) -> None:
    """End this worker once it is too large, or its parent is gone. Chromium would inherit an rlimit, and hang."""
    parent = multiprocessing.parent_process()
    assert parent
    while parent.is_alive():
        if _peak_memory() > memory:
            os._exit(OUT_OF_MEMORY)
        parent.join(WATCH_SECONDS)
    shutil.rmtree(scratch, ignore_errors=True)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def _peak_memory() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
