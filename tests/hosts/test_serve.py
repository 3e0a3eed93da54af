"""`slidesite serve` and `mkdocs serve` show drafts, rebuild on a change, and only then."""

import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener

import pytest
from site_hosts import free_port, mkdocs_project, run, write

PATIENCE = 120  # seconds, reached only on a failure
QUIET = 2  # seconds: four of the watcher's rounds


@contextmanager
def server(folder, *command):
    log = folder / "log"
    with log.open("wb") as output:
        process = subprocess.Popen([sys.executable, "-um", *command], cwd=folder, stdout=output, stderr=output)
    try:
        yield lambda: log.read_text("utf-8")
    finally:
        process.terminate() if sys.platform == "win32" else process.send_signal(signal.SIGINT)
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()
    assert "Traceback" not in log.read_text("utf-8")


def fetch(url):
    with suppress(OSError), build_opener(ProxyHandler({})).open(url, timeout=PATIENCE) as reply:
        return reply.read().decode()
    return ""


def wait_until(condition, log):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, log()
        time.sleep(0.2)


@pytest.mark.parametrize("host", ["slidesite", "mkdocs"])
def test_a_change_is_rebuilt_once(tmp_path, small_papers, host):
    port = free_port()
    write(tmp_path, {"papers/second.yml": "title: Embargoed\nmethod: lead\ndraft: true", "extra.css": ""})
    mkdocs_project(tmp_path, options={"css": "extra.css"})
    command, url, built = {
        "slidesite": (["-p", str(port), "--css", "extra.css"], f"http://127.0.0.1:{port}/", "Decks built"),
        "mkdocs": (["-a", f"127.0.0.1:{port}"], f"http://127.0.0.1:{port}/talks/", "Building documentation..."),
    }[host]
    with server(tmp_path, host, "serve", *command) as log:
        wait_until(lambda: "Embargoed" in fetch(url), log)
        assert "livereload" in fetch(url)
        write(tmp_path, {"papers/first.yml": "title: Antelopes\nmethod: lead"})
        wait_until(lambda: "Antelopes" in fetch(url), log)
        write(tmp_path, {"extra.css": ".changed {}"})
        wait_until(lambda: ".changed" in fetch(f"{url}assets/brand.css"), log)
        time.sleep(QUIET)
        builds = log().count(built)
        time.sleep(QUIET)
        assert log().count(built) == builds >= 3


def test_serving_goes_on_after_a_failed_rebuild(tmp_path):
    port, page = free_port(), "theme/site/list.html"
    write(tmp_path, {"papers/README.md": "", page: "First"})
    with server(tmp_path, "slidesite", "serve", "-p", str(port), "--templates", "theme") as log:
        wait_until(lambda: "First" in fetch(f"http://127.0.0.1:{port}/"), log)
        write(tmp_path, {page: "{% broken"})
        wait_until(lambda: "the template fails" in log(), log)
        assert "First" in fetch(f"http://127.0.0.1:{port}/")


def test_a_port_in_use_is_one_line(tmp_path):
    (tmp_path / "papers").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("slidesite", "serve", "-p", taken.getsockname()[1], cwd=tmp_path, check=False)
    assert done.returncode == 1 and "choose another with --port" in done.output


def test_a_cache_in_a_watched_folder_is_refused(tmp_path, small_papers):
    mkdocs_project(tmp_path, options={"cache_dir": ".cache"}, watch=["."])
    done = run("mkdocs", "serve", "-a", f"127.0.0.1:{free_port()}", cwd=tmp_path, check=False)
    assert done.returncode == 1 and "set cache_dir outside it" in done.output
