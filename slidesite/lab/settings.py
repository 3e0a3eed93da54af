"""A method with its parameters, and the sweeps that name several of those."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from slidesite.config import METHODS
from slidesite.errors import SlidesiteError, suggestion
from slidesite.scoring.parameters import PARAMETERS, best_parameters, parameter, read_value, write_value

Values = dict[str, dict[str, Sequence[Any]]]
"""For a method, the values to try for each parameter."""


@dataclass(frozen=True)
class Setting:
    method: str
    parameters: tuple[tuple[str, Any], ...] = ()

    @property
    def described(self) -> str:
        return " ".join(f"{name}={write_value(value)}" for name, value in self.parameters)

    def __str__(self) -> str:
        return f"{self.method} {self.described}".strip()


def read_methods(typed: Iterable[str], known: Sequence[str] = METHODS) -> list[str]:
    """Names from a repeated option, each of which may hold several between commas."""
    names = [name for text in typed for name in text.lower().replace(",", " ").split()]
    for name in names:
        if name != "all" and name not in known:
            raise SlidesiteError(f"'{name}' is not one of the methods to choose from; {suggestion(name, known)}")
    return list(dict.fromkeys(method for name in names for method in (known if name == "all" else [name])))


def read_sweeps(sweeps: Iterable[str]) -> Values:
    """Each is `all`, METHOD or METHOD.PARAMETER for the thesis's values, or METHOD.PARAMETER=A,B for one's own."""
    values: Values = {}
    for sweep in sweeps:
        target, equals, listed = sweep.lower().partition("=")
        method, _, name = target.strip().partition(".")
        if equals:
            own = [read_value(method, name, text) for text in listed.split(",")]
            values.setdefault(method, {})[name] = list(dict.fromkeys(own))
            continue
        for swept in PARAMETERS if method == "all" and not name else [method]:
            for each in [name] if name else PARAMETERS.get(swept, [""]):
                values.setdefault(swept, {})[each] = parameter(swept, each).sweep
    return values


def settings_of(methods: Iterable[str], values: Values) -> list[Setting]:
    """Every combination of each method's values. A parameter that is not swept has the thesis's best value."""
    settings = []
    for method in dict.fromkeys([*methods, *values]):
        grid = {name: [best] for name, best in best_parameters(method).items()} | values.get(method, {})
        settings += [Setting(method, tuple(zip(grid, row, strict=True))) for row in product(*grid.values())]
    return settings
