"""The report of a build, for scripts: each paper's files and scores, and the problems."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from slidesite.build.output import write_file
from slidesite.config import Options
from slidesite.errors import Problem, SlidesiteError, blame
from slidesite.model.site import Entry


def write_report(path: Path, entries: Iterable[Entry], problems: Iterable[Problem], options: Options) -> None:
    report = {"papers": [_paper(entry) for entry in entries], "problems": [asdict(problem) for problem in problems]}
    check_report(path)
    write_file(path, json.dumps(report, indent=1).encode() + b"\n", True, options)


def check_report(path: Path) -> None:
    with blame(str(path)):
        if path.is_dir() or (path.is_file() and path.stat().st_size and not _is_report(path)):
            raise SlidesiteError("this exists and is no earlier report; choose another name for --report")


def _is_report(path: Path) -> bool:
    try:
        return set(json.loads(path.read_bytes())) == {"papers", "problems"}
    except (OSError, ValueError, TypeError):
        return False


def _paper(entry: Entry) -> dict[str, Any]:
    results = [asdict(result) for result in entry.comparison.results] if entry.comparison else []
    return {
        "source": entry.source,
        "title": entry.metadata.title,
        "page": f"{entry.folder}/index.html",
        "deck": f"{entry.folder}/deck.html",
        "data": f"{entry.folder}/deck.json",
        "method": entry.method,
        "slides": entry.slides,
        "words": entry.words,
        "rouge": results[0]["rouge"] if results else None,
        "trained_on": bool(results and results[0]["trained_on"]),
        "compared": results[1:],
    }
