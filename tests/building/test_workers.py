import os
import sys
from pathlib import Path

import psutil
import pytest

from slidesite.build.workers import Failure, run_tasks
from slidesite.config import Options


def outcomes(tasks, **options):
    """Each task is an expression."""
    found = dict(run_tasks(eval, tasks, Options(**options)))
    return [found[index] for index in range(len(found))]


@pytest.mark.parametrize(
    ("task", "message"),
    [
        ("__import__('os')._exit(3)", "crashed"),
        ("1 / 0", "a bug in slidesite (ZeroDivisionError"),
        ("bytes(10**15)", "memory"),
    ],
)
def test_a_failure_costs_only_its_own_task(task, message):
    before, failure, after = outcomes(["1", task, "2"], jobs=1)
    assert (before, after, failure.final) == (1, 2, False)
    assert message in failure.message


@pytest.mark.skipif(sys.platform == "win32", reason="no process groups")
def test_a_hung_task_is_stopped_with_the_program_that_it_runs(tmp_path):
    child = f"import os, time; open({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid())); time.sleep(99)"
    hung, other = outcomes([f"__import__('subprocess').run([{sys.executable!r}, '-Sc', {child!r}])", "2"], timeout=2)
    assert (isinstance(hung, Failure), other) == (True, 2)
    assert "after 2 seconds" in hung.message
    pid = int((tmp_path / "pid").read_text())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_a_crashed_worker_leaves_no_temporary_file(tmp_path):
    note = f"__import__('pathlib').Path({str(tmp_path / 'made')!r}).write_text(__import__('tempfile').mkdtemp())"
    outcomes([f"{note}, __import__('os')._exit(3)"])
    assert not Path((tmp_path / "made").read_text()).exists()


def test_tasks_are_drawn_only_as_workers_fall_free():
    drawn = []
    running = run_tasks(abs, (drawn.append(n) or n for n in range(50)), Options(jobs=2))
    next(running)
    running.close()
    assert len(drawn) == 3


def test_workers_get_the_present_environment_and_one_thread(monkeypatch):
    outcomes(["0"])
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    monkeypatch.setenv("SET_LATER", "yes")
    (found,) = outcomes(["dict(__import__('os').environ)"])
    assert (found["SET_LATER"], found["OPENBLAS_NUM_THREADS"], os.environ["OPENBLAS_NUM_THREADS"]) == ("yes", "1", "8")
