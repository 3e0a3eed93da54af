"""Crashes, kills, Ctrl-C and a full disk, in real processes."""

import os
import signal
import sys
import time

import psutil
import pytest
from accidents import Unlucky
from built import Lab, start, tei, tree

from slidesite import limits
from slidesite.build import records

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
QUICK = "--method", "lead"


def running(processes):
    def alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 20
    while (left := list(filter(alive, processes))) and time.monotonic() < deadline:
        time.sleep(0.05)
    return left


def test_an_accident_costs_one_paper_and_is_not_final(lab, monkeypatch):
    accidents = ["crash.tei.xml", "hang.tei.xml", "memory.tei.xml"]
    lab.build(*QUICK)
    lab.add(dict.fromkeys(accidents, tei("names")))
    with monkeypatch.context() as patch:
        patch.setattr(records, "Task", Unlucky)
        patch.setattr(limits, "WORKER_BYTES", 200 * limits.MB)
        lab.build(*QUICK, "--timeout", 3)
    assert all(
        words in message
        for words, message in zip(("crashed", "3 seconds", "200 MB"), lab.problems.values(), strict=True)
    )
    assert (lab.built, list(lab.problems)) == (["good.tei.xml"], accidents)
    assert (lab.build(*QUICK).worked_on, lab.problems) == (accidents, {})


def test_slides_that_crash_the_worker_leave_the_deck(lab, monkeypatch):
    lab.add({"good.slides.txt": "crash"})
    monkeypatch.setattr(records, "Task", Unlucky)
    assert (lab.build(*QUICK).built, list(lab.problems)) == (["good.tei.xml"], ["good.slides.txt"])
    assert "crashed" in lab.problems["good.slides.txt"]


@pytest.mark.parametrize("stop", [signal.SIGINT, getattr(signal, "SIGKILL", None)], ids=["ctrl-c", "kill"])
def test_a_stopped_build_leaves_no_worker_the_last_site_and_a_sound_cache(lab, stop):
    before = tree(lab.build(*QUICK).site)
    lab.add({"first.tei.xml": tei("longer names"), "hang.tei.xml": tei("dates")})
    unlucky = "import accidents, slidesite.build.records as records; records.Task = accidents.Unlucky"
    unlucky += "; import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    process = start(*lab.arguments(*QUICK), before=unlucky, env={"PYTHONPATH": os.pathsep.join(sys.path)})
    assert process.stderr.readline() == "[1/2] first.tei.xml\n"
    workers = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(stop)
    _, errors = process.communicate(timeout=30)
    assert workers
    assert not running(workers)
    assert stop != signal.SIGINT or (process.returncode, errors) == (130, "Stopped.\n")
    assert tree(lab.site) == before
    assert lab.build(*QUICK).worked_on == ["hang.tei.xml"]
    assert tree(lab.site) == lab.cold(*QUICK)


@pytest.mark.parametrize("full", ["cache", "site"])
def test_a_full_disk_leaves_the_last_site(lab, full):
    before = tree(lab.build(*QUICK).site)
    lab.add({"new.tei.xml": tei("names")})
    if full == "site":
        Lab(lab.root / "other").add(tree(lab.papers)).build(*QUICK, "--cache-dir", lab.cache)
    # A cap on each file's size fails writes part way, as a full disk does.
    process = start(*lab.arguments(*QUICK), before="from resource import *; setrlimit(RLIMIT_FSIZE, (1000, 1000))")
    (line,) = process.communicate()[1].splitlines()
    assert (process.returncode, "free some space" in line, str(getattr(lab, full)) in line) == (1, True, True)
    assert tree(lab.site) == before
    assert not list(lab.root.rglob("*.tmp"))
    assert tree(lab.build(*QUICK).site) == lab.cold(*QUICK)


def test_two_builds_share_a_cache_and_agree_whatever_their_workers(lab, pdf):
    """One starts its workers as macOS and Windows do."""
    lab.add({"other.tei.xml": tei("names"), "real.pdf": pdf})
    other = Lab(lab.root / "other").add(tree(lab.papers))
    other.cache = lab.cache
    spawn = "import multiprocessing; multiprocessing.set_start_method('spawn')"
    builds = [
        start(*lab.arguments("--jobs", 2), env={"PYTHONHASHSEED": "1"}),
        start(*other.arguments(), before=spawn, env={"PYTHONHASHSEED": "2"}),
    ]
    assert [(build.communicate()[1].count("Problem"), build.returncode) for build in builds] == [(0, 0), (0, 0)]
    assert tree(lab.site) == tree(other.site) == lab.cold()
    assert lab.build().worked_on == []
