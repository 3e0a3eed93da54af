"""An evaluation's results as Markdown tables, in points, and as CSV, from 0 to 1."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import astuple

from slidesite.lab.aligners import AlignerRow
from slidesite.lab.evaluation import Trials
from slidesite.lab.settings import Setting
from slidesite.lab.summary import MEASURES, PARTS, Estimate, Row

Record = dict[str, str | float]
FORMULA_STARTS = ("=", "+", "-", "@")
DECIMALS = 5


def method_tables(rows: Sequence[Row]) -> str:
    names = [name.upper() for name in MEASURES]
    first = [["Method", "Words", "Length", *(f"{name} F" for name in names), "ROUGE-1 F less the best"]]
    second = [["Method", *(f"{name} P / R" for name in names)]]
    for row in rows:
        scores = [_interval(row.scores[name, "f"]) for name in MEASURES]
        gap = "" if row is rows[0] else _interval(row.gaps["rouge-1"])
        first.append([str(row.setting), f"{row.words:.0f}", f"{row.share:.1%}", *scores, gap])
        halves = (" / ".join(_points(row.scores[name, part].mean) for part in "pr") for name in MEASURES)
        second.append([str(row.setting), *halves])
    return f"{_markdown(first)}\n\n{_markdown(second)}"


def aligner_table(rows: Sequence[AlignerRow]) -> str:
    body = ([row.aligner, str(row.talks), str(row.slides), _interval(row.accuracy)] for row in rows)
    return _markdown([["Aligner", "Talks", "Slides", "Right section"], *body])


def _points(value: float) -> str:
    return f"{100 * value:z.1f}"


def _interval(value: Estimate) -> str:
    return f"{_points(value.mean)} ({_points(value.low)} to {_points(value.high)})"


def _markdown(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    ruled = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in ruled)


def summary_csv(rows: Sequence[Row], aligners: Sequence[AlignerRow]) -> bytes:
    return _csv([*map(_method_record, rows), *map(_aligner_record, aligners)])


def pairs_csv(trials: Trials, settings: Sequence[Setting]) -> bytes:
    return _csv(
        {"paper": name, **_setting_record(setting), "words": trial.words, "length": trial.share}
        | {f"{measure}-{part}": getattr(trial.rouge[measure], part) for measure in MEASURES for part in PARTS}
        for name, own in trials.items()
        for setting, trial in zip(settings, own, strict=True)
    )


def _setting_record(setting: Setting) -> Record:
    return {"method": setting.method, "parameters": setting.described}


def _method_record(row: Row) -> Record:
    record = _setting_record(row.setting) | {"pairs": row.pairs, "words": row.words, "length": row.share}
    for (measure, part), score in row.scores.items():
        record |= _estimate_record(f"{measure}-{part}", score)
    for measure, gap in row.gaps.items():
        record |= _estimate_record(f"{measure}-gap", gap)
    return record


def _aligner_record(row: AlignerRow) -> Record:
    record: Record = {"aligner": row.aligner, "pairs": row.talks, "slides": row.slides}
    return record | _estimate_record("accuracy", row.accuracy)


def _estimate_record(name: str, value: Estimate) -> Record:
    return dict(zip((name, f"{name}-low", f"{name}-high"), astuple(value), strict=True))


def _csv(records: Iterable[Record]) -> bytes:
    rows = [{name: _cell(value) for name, value in record.items()} for record in records]
    writer = csv.DictWriter(text := io.StringIO(), list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode(errors="replace")


def _cell(value: str | float) -> str | float:
    """A spreadsheet would run a file's name that looks like a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(FORMULA_STARTS) else value
    return round(value, DECIMALS)
