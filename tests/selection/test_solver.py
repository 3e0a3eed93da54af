from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slidesite.errors import SlidesiteError
from slidesite.selection import solver as layer
from slidesite.selection.solver import EXACT, Effort, NoSolution, Program

SOLVERS = ["highs", "glpk"]


@pytest.mark.parametrize("solver", SOLVERS)
@settings(max_examples=20)
@given(seed=st.integers(0, 10**6))
def test_budgeted_coverage_equals_brute_force(solver, seed):
    random = np.random.default_rng(seed)
    costs, worth, holds = random.integers(1, 9, 6), random.random(8) * 1e-6, random.random((8, 6)) < 0.3
    program = Program()
    things, items = program.binary(np.zeros(6)), program.continuous(worth)
    program.at_most(things, costs, 12)
    program.covered(items, (things[row] for row in holds))
    best = max(worth @ (holds @ x > 0) for x in map(np.array, product((0, 1), repeat=6)) if costs @ x <= 12)
    assert program.solve(solver, EXACT).gain == pytest.approx(best, rel=1e-5)


@pytest.mark.parametrize("solver", SOLVERS)
def test_implications_and_floors_bind(solver):
    program = Program()
    x = program.binary([3, -1, -5, -2])
    program.implies(x[0], x[1])
    program.at_most(x[2:], -1, -1)
    assert program.solve(solver).chosen(x) == [0, 1, 3]


@pytest.mark.parametrize("solver", SOLVERS)
def test_an_infeasible_program_is_a_clear_error(solver):
    program = Program()
    program.at_most(program.binary([1, 1]), -1, -3)
    with pytest.raises(NoSolution, match="no deck that fits"):
        program.solve(solver)


@pytest.mark.parametrize("solver", SOLVERS)
def test_programs_without_variables_rows_or_binaries(solver):
    assert Program().solve(solver).gain == 0
    program = Program()
    x = program.continuous([1, -1])
    program.covered([], [])
    assert program.solve(solver).chosen(x) == [0]


def test_a_solver_answer_that_breaks_a_row_is_refused(monkeypatch):
    program = Program()
    program.at_most(program.binary([1, 1]), [500, 101], 600)
    monkeypatch.setattr(layer, "_run", lambda *_: np.ones(2))
    with pytest.raises(NoSolution):
        program.solve()


def test_a_limit_reached_before_any_solution_is_no_solution():
    random = np.random.default_rng(0)
    program = Program()
    x = program.binary(random.random(40))
    for weights in random.integers(1, 1000, (5, 40)):
        program.at_most(x, weights, weights.sum() // 2)
        program.at_most(x, -weights, -(weights.sum() // 2))
    with pytest.raises(NoSolution):
        program.solve("highs", Effort(nodes=1))


def test_glpk_names_its_extra_where_it_is_missing(monkeypatch):
    monkeypatch.setattr(layer, "find_spec", lambda name: None)
    program = Program()
    program.binary([1])
    with pytest.raises(SlidesiteError, match=r"slidesite\[glpk\]"):
        program.solve("glpk")


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize(
    ("effort", "chosen"),
    [
        (Effort(rounding_gap=0.5), [0]),
        (Effort(rounding_gap=0.01), [2]),
        (Effort(rounding_gap=0.01, widest=2), [0]),
        (Effort(rounding_gap=0.01, widest=3), [2]),
    ],
)
def test_poor_rounding_is_followed_by_a_search_of_bounded_width(solver, effort, chosen):
    program = Program()
    x = program.binary([7, 6.5, 9])
    program.at_most(x, [6, 6, 10], 10)
    assert program.solve(solver, effort).chosen(x) == chosen
