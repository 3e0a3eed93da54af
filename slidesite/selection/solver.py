"""The solving layer under both ILPs: build a 0-1 program in blocks, hand cvxpy one sparse matrix, check the answer.

Every variable lies in [0, 1], every row reads `sum(coefficient * variable) <= bound`, and the gain is maximised.
Variables are named by their index. cvxpy compiles one matrix in about 3 ms, however many rows it has.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from slidesite.errors import SlidesiteError

Indices = NDArray[np.intp]
Vector = NDArray[np.float64]

TOLERANCE = 1e-4  # of a row's size: the solvers take 1 - 1e-5 for 1
HIGHS_FEASIBLE = 2  # primal_solution_status; at a limit HiGHS may return an x that is no solution
HIGHS_OPTIONS = {"threads": 1}  # papers run in parallel already


class NoSolution(SlidesiteError):
    """The program is infeasible, or the solver reached a limit before it found any solution."""


@dataclass(frozen=True)
class Effort:
    """When a solver may stop. Gap and nodes give the same answer under any load; `seconds` does not."""

    gap: float = 0.005  # of the gain, relative to its upper bound
    nodes: int | None = 200  # GLPK has no such limit
    seconds: float | None = None
    highs: Mapping[str, Any] = field(default_factory=dict)  # further HiGHS options
    # Keep what the linear relaxation sets to 0 or 1 and solve only the rest, if that comes within this gap of it.
    # Otherwise search again more widely, as far as the same gap.
    rounding_gap: float | None = None
    # Binary variables in that second search. Nodes do not bound it: on 1,000 of them, the first node can take minutes.
    widest: int | None = None


EXACT = Effort(gap=0.0, nodes=None)


@dataclass(frozen=True)
class Solution:
    values: Vector  # binary variables are exactly 0 or 1
    gain: float

    def chosen(self, variables: ArrayLike) -> list[int]:
        """The positions in `variables` of those that are set."""
        return [int(at) for at in np.flatnonzero(self.values[np.asarray(variables, dtype=np.intp)] > 0.5)]


class Program:
    """A program under construction. Scalars broadcast wherever coefficients or bounds are asked for."""

    def __init__(self) -> None:
        self._gains: list[Vector] = [np.empty(0)]
        self._binary: list[Indices] = [_indices(())]
        self._entries: list[tuple[Indices, Indices, Vector]] = [(_indices(()), _indices(()), np.empty(0))]
        self._bounds: list[Vector] = [np.empty(0)]
        self.size = 0
        self.height = 0

    def continuous(self, gains: ArrayLike) -> Indices:
        """Add a variable in [0, 1] for each gain. Cheaper than `binary`, where the optimum is whole anyway."""
        self._gains.append(np.asarray(gains, dtype=float).ravel())
        start, self.size = self.size, self.size + len(self._gains[-1])
        return np.arange(start, self.size)

    def binary(self, gains: ArrayLike) -> Indices:
        """Add a variable in {0, 1} for each gain."""
        self._binary.append(self.continuous(gains))
        return self._binary[-1]

    def rows(self, bounds: ArrayLike, *entries: tuple[ArrayLike, ArrayLike, ArrayLike]) -> None:
        """Add a row per bound. Each entry is (rows, variables, coefficients), with rows counted from 0; repeats add."""
        for row, variable, coefficient in entries:
            at, column, value = np.broadcast_arrays(_indices(row), _indices(variable), np.asarray(coefficient, float))
            self._entries.append((at.ravel() + self.height, column.ravel(), value.ravel()))
        self._bounds.append(np.asarray(bounds, dtype=float).ravel())
        self.height += len(self._bounds[-1])

    def at_most(self, variables: ArrayLike, costs: ArrayLike, budget: float) -> None:
        """One row, such as the length budget."""
        self.rows([budget], (0, variables, costs))

    def implies(self, first: ArrayLike, second: ArrayLike) -> None:
        """Pair by pair, `first` is set only if `second` is."""
        left, right = (side.ravel() for side in np.broadcast_arrays(_indices(first), _indices(second)))
        at = np.arange(len(left))
        self.rows(np.zeros(len(left)), (at, left, 1), (at, right, -1))

    def covered(self, items: ArrayLike, holders: Iterable[Iterable[int]]) -> None:
        """Each of `items` is set only if one of its holders is: item <= sum(holders)."""
        pairs = _indices([(at, holder) for at, group in enumerate(holders) for holder in group]).reshape(-1, 2)
        count = len(_indices(items))
        self.rows(np.zeros(count), (np.arange(count), items, 1), (pairs[:, 0], pairs[:, 1], -1))

    def matrices(self) -> Matrices:
        at, column, value = (np.concatenate(part) for part in zip(*self._entries, strict=True))
        matrix = sparse.csc_array((value, (at, column)), shape=(self.height, self.size))
        gains, bounds, binary = np.concatenate(self._gains), np.concatenate(self._bounds), np.concatenate(self._binary)
        return Matrices(gains, matrix, bounds, binary, np.zeros(self.size), np.ones(self.size))

    def solve(self, solver: str = "highs", effort: Effort | None = None) -> Solution:
        """The best solution found within `effort`, checked against every row. Raises NoSolution."""
        return self.matrices().solve(solver, effort or Effort())


@dataclass(frozen=True)
class Matrices:
    """Maximise gains @ x, where matrix @ x <= bounds, lower <= x <= upper and x[binary] is whole."""

    gains: Vector
    matrix: sparse.csc_array
    bounds: Vector
    binary: Indices
    lower: Vector
    upper: Vector

    def holds(self, values: Vector) -> bool:
        slack = TOLERANCE * (1 + abs(self.matrix) @ np.abs(values))
        in_range = np.all((values >= self.lower - TOLERANCE) & (values <= self.upper + TOLERANCE))
        whole = np.all(np.isin(values[self.binary], (0, 1)))
        return bool(in_range and whole and np.all(self.matrix @ values <= self.bounds + slack))

    def solve(self, solver: str, effort: Effort) -> Solution:
        if effort.rounding_gap is None:
            return self._search(solver, effort)
        relaxed = self.relaxed(solver)
        whole = self.binary[np.abs(relaxed.values[self.binary] - 0.5) > 0.5 - TOLERANCE]
        with suppress(NoSolution):
            rounded = self.fixed(whole, relaxed.values[whole].round())._search(solver, effort)
            if relaxed.gain - rounded.gain <= effort.rounding_gap * abs(relaxed.gain):
                return rounded
        looser = replace(effort, gap=max(effort.gap, effort.rounding_gap))
        return self._narrowed(relaxed, effort.widest)._search(solver, looser)

    def _narrowed(self, relaxed: Solution, widest: int | None) -> Matrices:
        """Leave free the binary variables that the relaxation uses, then those of highest gain, up to `widest`."""
        if widest is None:
            return self
        rest = self.binary[np.lexsort((-self.gains[self.binary], -relaxed.values[self.binary]))[widest:]]
        unused = rest[relaxed.values[rest] < TOLERANCE]
        return self.fixed(unused, np.zeros(len(unused)))

    def relaxed(self, solver: str) -> Solution:
        """The optimum with no variable held to be whole: an upper bound on the gain."""
        return replace(self, binary=_indices(()))._search(solver, Effort(highs={"presolve": "off"}))

    def fixed(self, variables: Indices, values: Vector) -> Matrices:
        lower, upper = self.lower.copy(), self.upper.copy()
        lower[variables] = upper[variables] = values
        return replace(self, lower=lower, upper=upper)

    def _search(self, solver: str, effort: Effort) -> Solution:
        values = _run(self, solver, effort) if len(self.gains) else np.empty(0)
        if values is not None:
            values[self.binary] = np.round(values[self.binary])
        if values is None or not self.holds(values):
            raise NoSolution(f"the solver {solver} found no deck that fits; ask for another length or solver")
        return Solution(np.clip(values, 0, 1), float(self.gains @ values))


def _indices(values: ArrayLike) -> Indices:
    return np.asarray(values, dtype=np.intp)


def _run(program: Matrices, solver: str, effort: Effort) -> Vector | None:
    import cvxpy

    name, options = _settings(solver, effort)
    boolean = (program.binary,) if len(program.binary) else False
    # GLPK gets bounds as rows, which binary variables do not need.
    implied = len(program.binary) == len(program.gains) and (program.lower < program.upper).all()
    x = cvxpy.Variable(len(program.gains), boolean=boolean, bounds=None if implied else [program.lower, program.upper])
    # The solvers' tolerances are absolute, so tiny gains would count as none.
    costs = -program.gains / (np.abs(program.gains).max() or 1)
    rows = [program.matrix @ x <= program.bounds] if len(program.bounds) else []
    problem = cvxpy.Problem(cvxpy.Minimize(costs @ x), rows)
    # Problem.solve would warn at each limit reached, and raise where GLPK has no solution yet.
    data, chain, inverse = problem.get_problem_data(name)
    found = chain.invert(chain.solve_via_data(problem, data, solver_opts=options), inverse)
    if found.status not in cvxpy.settings.SOLUTION_PRESENT:
        return None
    if solver == "highs" and found.attr[cvxpy.settings.EXTRA_STATS].primal_solution_status != HIGHS_FEASIBLE:
        return None
    return np.array(found.primal_vars[x.id], dtype=float).ravel()


def _settings(solver: str, effort: Effort) -> tuple[str, dict[str, Any]]:
    """cvxpy's name for the solver, and its options."""
    if solver == "glpk":
        if not find_spec("cvxopt"):
            raise SlidesiteError("the solver glpk needs cvxopt; install slidesite[glpk], or use the solver highs")
        milliseconds = {"tm_lim": int(1000 * effort.seconds)} if effort.seconds else {}
        return "GLPK_MI", {"mip_gap": float(effort.gap), **milliseconds}
    limits = {"mip_rel_gap": float(effort.gap), "mip_max_nodes": effort.nodes, "time_limit": effort.seconds}
    return "HIGHS", HIGHS_OPTIONS | {k: v for k, v in limits.items() if v is not None} | dict(effort.highs)
