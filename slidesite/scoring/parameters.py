"""The parameters of the thesis's scorers: its best settings (Du 2021, Table 4) and its sweeps (Tables 2 and 3)."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from slidesite.errors import SlidesiteError, suggestion

KERNELS = ("rbf",)
LARGEST_COUNT = 2000  # of trees, levels or units
SMALLEST_EPSILON = 1e-9  # the power method may never get closer


@dataclass(frozen=True)
class Parameter:
    best: Any
    sweep: tuple[Any, ...]
    read: Callable[[str], Any]  # raises ValueError
    expected: str


def _share(least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        if not least <= float(text) <= most:
            raise ValueError(text)
        return float(text)

    return read


def _count(text: str) -> int:
    if not 1 <= int(text) <= LARGEST_COUNT:
        raise ValueError(text)
    return int(text)


def _tenths(first: int, last: int) -> tuple[float, ...]:
    return tuple(step / 10 for step in range(first, last + 1))


def _kernel(text: str) -> str:
    return KERNELS[KERNELS.index(text)]


def _depth(text: str) -> int | None:
    return None if text.lower() == "none" else _count(text)


def _layers(text: str) -> tuple[int, ...]:
    return tuple(map(_count, text.split("x")))


_SHARE = (_share(0, 1), "a number from 0 to 1")
_EPSILON = (_share(SMALLEST_EPSILON, 1), f"a number from {SMALLEST_EPSILON} to 1")
_TREES = ((10, 50, 100, 200), _count, f"a whole number from 1 to {LARGEST_COUNT}")
_LAYERS = ((50,), (100,), (200,), (50, 50), (100, 100), (200, 200))

PARAMETERS: Mapping[str, Mapping[str, Parameter]] = {
    "lsa": {"smooth": Parameter(0.4, _tenths(0, 9), _share(0, 0.99), "a number from 0 to 0.99")},
    "lexrank": {
        "threshold": Parameter(0.4, _tenths(0, 10), *_SHARE),
        "epsilon": Parameter(0.6, _tenths(1, 10), *_EPSILON),
    },
    "textrank": {
        "epsilon": Parameter(5e-3, (1e-5, 5e-5, 1e-4, 5e-4, 1e-3, 5e-3), *_EPSILON),
        "damping": Parameter(0.95, _tenths(0, 10), *_SHARE),
    },
    "svr": {"kernel": Parameter("rbf", KERNELS, _kernel, "rbf")},
    "mlp": {"hidden_layer_sizes": Parameter((100, 100), _LAYERS, _layers, "units per layer, such as 50 or 100x100")},
    "gbr": {"n_estimators": Parameter(100, *_TREES)},
    "dtr": {"max_depth": Parameter(10, (None, 3, 5, 10, 100), _depth, f"none, or a depth from 1 to {LARGEST_COUNT}")},
    "rfr": {"n_estimators": Parameter(50, *_TREES)},
}


def best_parameters(method: str) -> dict[str, Any]:
    return {name: parameter.best for name, parameter in PARAMETERS.get(method, {}).items()}


def parameter(method: str, name: str) -> Parameter:
    if method not in PARAMETERS:
        raise SlidesiteError(f"'{method}' is not a method with parameters; {suggestion(method, PARAMETERS)}")
    if name not in PARAMETERS[method]:
        raise SlidesiteError(f"{method} has no parameter '{name}'; {suggestion(name, PARAMETERS[method])}")
    return PARAMETERS[method][name]


def read_value(method: str, name: str, text: str) -> Any:
    known = parameter(method, name)
    try:
        return known.read(text.strip())
    except ValueError:
        raise SlidesiteError(f"{method}.{name} cannot be '{text}'; give {known.expected}") from None


def write_value(value: Any) -> str:
    """As `read_value` reads it."""
    return "x".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()
