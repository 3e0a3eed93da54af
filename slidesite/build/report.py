"""The report of a build, for scripts: each paper's files and scores, and the problems."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from slidesite.build.output import write_file
from slidesite.config import Options
from slidesite.errors import Problem
from slidesite.model.site import Entry


def write_report(path: Path, entries: Iterable[Entry], problems: Iterable[Problem], options: Options) -> None:
    report = {"papers": [_paper(entry) for entry in entries], "problems": [asdict(problem) for problem in problems]}
    write_file(path, json.dumps(report, indent=1).encode() + b"\n", _is_report(path), options)


def _is_report(path: Path) -> bool:
    try:
        return path.is_file() and set(json.loads(path.read_bytes())) == {"papers", "problems"}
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
