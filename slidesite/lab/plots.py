"""Plot an evaluation: a column for each ROUGE measure, and a row for the methods and for each sweep."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from slidesite.errors import SlidesiteError, suggestion
from slidesite.lab.settings import Values
from slidesite.lab.summary import MEASURES, Estimate, Row
from slidesite.scoring.parameters import write_value

# Without dates and versions, the same results give the same bytes.
METADATA: dict[str, dict[str, None]] = {
    "svg": {"Date": None, "Creator": None},
    "png": {"Software": None},
    "pdf": {"CreationDate": None, "Creator": None, "Producer": None},
}
STYLE: Any = {"svg.hashsalt": "slidesite", "font.size": 9, "axes.spines.top": False, "axes.spines.right": False}
PANEL = (3.0, 2.7)  # inches
UPRIGHT_LABELS = 24  # characters along a panel, beyond which they are turned


def plot_format(suffix: str) -> str:
    """Raises if no such plot can be drawn, so call it before the work."""
    format = suffix.lower().lstrip(".")
    if format not in METADATA:
        raise SlidesiteError(f"a plot cannot be written as '{suffix}'; {suggestion(format, METADATA)}")
    if not find_spec("matplotlib"):
        raise SlidesiteError("plots need matplotlib; install slidesite[plots]")
    return format


def plot(rows: Sequence[Row], values: Values, format: str) -> bytes:
    """`rows` come best first."""
    import matplotlib
    from matplotlib.figure import Figure

    best = [row for at, row in enumerate(rows) if all(row.setting.method != r.setting.method for r in rows[:at])]
    swept = [method for method, grid in values.items() if any(len(own) > 1 for own in grid.values())]
    panels: list[str | None] = [*([None] if len(best) > 1 or not swept else []), *swept]
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(PANEL[0] * len(MEASURES), PANEL[1] * len(panels)), layout="constrained")
        for method, line in zip(panels, figure.subplots(len(panels), len(MEASURES), squeeze=False), strict=True):
            for measure, axes in zip(MEASURES, line, strict=True):
                axes.set_title(f"{measure.upper()} F")
                if method is None:
                    _methods(axes, best, measure)
                else:
                    _sweep(axes, rows, method, values, measure)
        figure.savefig(picture := io.BytesIO(), format=format, metadata=METADATA[format], dpi=130)
    return picture.getvalue()


def _points(scores: Sequence[Estimate]) -> list[list[float]]:
    return [[100 * getattr(score, name) for score in scores] for name in ("mean", "low", "high")]


def _methods(axes: Any, rows: Sequence[Row], measure: str) -> None:
    names = [row.setting.method for row in rows]
    means, lows, highs = _points([row.scores[measure, "f"] for row in rows])
    axes.hlines(names, lows, highs, alpha=0.4, linewidth=3)
    axes.plot(means, names, "o")
    axes.invert_yaxis()


def _sweep(axes: Any, rows: Sequence[Row], method: str, values: Values, measure: str) -> None:
    """The parameter with most values runs along the axis, and another gives a line for each of its values."""
    along, *others = sorted(values[method], key=lambda name: -len(values[method][name]))
    lines: dict[str, dict[Any, Estimate]] = defaultdict(dict)
    for row in sorted((row for row in rows if row.setting.method == method), key=lambda row: str(row.setting)):
        own = dict(row.setting.parameters)
        lines[" ".join(f"{name}={write_value(own[name])}" for name in others)][own[along]] = row.scores[measure, "f"]
    ticks = [write_value(value) for value in values[method][along]]
    for label, scores in lines.items():
        means, lows, highs = _points([scores[value] for value in values[method][along]])
        axes.plot(ticks, means, "o-", markersize=4, label=label)
        if len(lines) == 1:
            axes.fill_between(ticks, lows, highs, alpha=0.15)
    axes.set_xlabel(f"{method} {along}")
    axes.tick_params("x", labelrotation=90 if len("".join(ticks)) > UPRIGHT_LABELS else 0)
    if len(lines) > 1 and measure == MEASURES[-1]:
        axes.legend(fontsize="x-small", loc="center left", bbox_to_anchor=(1, 0.5))
