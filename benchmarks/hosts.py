"""What MkDocs and Sphinx add to a cold build."""

from __future__ import annotations

import shutil
import sys

from benchmarks.bench import Bench, table, timed


def measure(bench: Bench) -> None:
    alone = timed(*bench.build()).seconds
    runs = {"`slidesite build`": alone, "MkDocs": _mkdocs(bench), "Sphinx": _sphinx(bench)}
    table(
        "Cold builds in each host", ("", "Seconds", "% added"), ((k, s, 100 * (s / alone - 1)) for k, s in runs.items())
    )


def _mkdocs(bench: Bench) -> float:
    project = bench.folder()
    shutil.copytree(bench.papers, project / "papers")
    (project / "docs").mkdir()
    (project / "docs/index.md").write_text("# Lab\n")
    (project / "mkdocs.yml").write_text("site_name: Lab\nplugins:\n- search\n- slidesite:\n    cache_dir: cache\n")
    return timed(sys.executable, "-m", "mkdocs", "build", "-f", project / "mkdocs.yml").seconds


def _sphinx(bench: Bench) -> float:
    project = bench.folder()
    shutil.copytree(bench.papers, project / "papers")
    (project / "index.rst").write_text("Lab\n===\n")
    cache = str(bench.folder())
    (project / "conf.py").write_text(f"extensions = ['slidesite.sphinx_ext']\nslidesite_cache_dir = {cache!r}\n")
    return timed(sys.executable, "-m", "sphinx", project, bench.folder()).seconds
