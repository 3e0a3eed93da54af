"""A real Dask scheduler and two worker processes, on loopback."""

import subprocess
import sys

import pytest
from built import SLIDES, run, tei, tree, write

import slidesite
from slidesite.build import cluster

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    """The scheduler's address, and its workers."""
    settings = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0", "protocol": "tcp://"}
    with distributed.LocalCluster(n_workers=0, silence_logs=50, **settings) as local:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", local.scheduler_address, "--host", "127.0.0.1"]
        command += ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        folder = tmp_path_factory.mktemp("dask")
        workers = [subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            with distributed.Client(local, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=120)
            yield local.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_workers_with_another_version_are_refused(lab, dask, monkeypatch):
    monkeypatch.setattr(cluster, "program_key", lambda: "another")
    assert "other versions" in lab.build("--scheduler", dask[0], status=1).result.stderr


def test_evaluate_gives_the_local_table(lab, dask):
    lab.add({"other.tei.xml": tei("names"), "other.slides.txt": SLIDES.replace("Large", "Long")})
    command = "evaluate", lab.papers, "--method", "lead,random"
    local, remote = run(*command), run(*command, "--scheduler", dask[0])
    assert (remote.exit_code, remote.stdout) == (0, local.stdout)
    assert "random" in local.stdout


def test_the_site_is_the_local_one_with_no_shared_disk_and_a_worker_killed_midway(lab, dask, pdf):
    address, workers = dask
    lab.add({f"p{n}.tei.xml": tei(f"{n} names") for n in range(6)} | {"real.pdf": pdf, "bad.pdf": "nonsense"})
    theme = write(lab.root / "theme", {"deck/deck.html": '{% include "default/deck/deck.html" %}<!-- ours -->'})
    local = lab.cold("--templates", theme)

    def progress(done, total, name):
        if done == 1:
            theme.rename(lab.root / "away")  # no worker can read it from here
            workers[0].kill()
        if done == total:
            (lab.root / "away").rename(theme)

    site = slidesite.build_site(
        lab.papers, lab.site, progress=progress, templates=theme, cache_dir=lab.cache, scheduler=address
    )
    assert workers[0].poll() is not None
    assert [problem.source for problem in site.problems] == ["bad.pdf"]
    assert tree(lab.site) == local


def test_a_scheduler_that_is_gone_is_one_line(lab):
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as local:
        address = local.scheduler_address
        assert "no workers" in lab.build("--scheduler", address, "--timeout", 1, status=1).result.stderr
    assert "no Dask scheduler answers" in lab.build("--scheduler", address, "--timeout", 1, status=1).result.stderr
