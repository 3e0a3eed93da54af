"""Start worker processes: quickly, within limits, and without running the host's script again."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import Any

from slidesite import limits

WORKER_ENVIRONMENT = {
    # Papers run side by side, so more threads would only compete; they would also change the order of sums.
    **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"),
    "PYTHONSAFEPATH": "1",  # nothing in the current folder may stand in for a module
}
# A paper makes many small objects and few cycles, so the default of 700 spends its time on finding nothing.
GC_THRESHOLD = 50_000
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


def become_worker(environment: Mapping[str, str]) -> None:
    """Run first in each worker. A fork server keeps the environment of its own start, so the present one is passed."""
    os.environ.clear()
    os.environ.update({**environment, **WORKER_ENVIRONMENT})
    gc.set_threshold(GC_THRESHOLD)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # pebble's handler would wait for a library call to return
    if sys.platform != "win32":
        import resource

        os.setpgid(0, 0)
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > limits.WORKER_BYTES:
            with suppress(ValueError, OSError):  # macOS refuses
                resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKER_BYTES, hard))
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)
