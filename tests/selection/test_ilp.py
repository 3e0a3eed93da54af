import random
from dataclasses import replace
from itertools import chain, combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from thesis_papers import sample_paper

from slidesite.selection import ilp
from slidesite.selection.instance import Choice, Instance
from slidesite.selection.solver import EXACT
from slidesite.selection.thesis import instance_of


def small_instance(seed):
    draw = random.Random(seed)
    size = draw.randint(1, 6)
    weights = draw.choice([(0.3, 0.4, 0.3), (1, 0, 0), (0, 0, 1), (draw.random(), draw.random(), draw.random())])
    return Instance(
        scores=[draw.random() for _ in range(size)],
        lengths=[draw.randint(1, 9) for _ in range(size)],
        bigrams=[draw.choices("uvwxyz", k=draw.randint(0, 4)) for _ in range(size)],
        phrases=[[(at // 3, name) for name in draw.sample("abc", draw.randint(0, 2))] for at in range(size)],
        limit=draw.randint(5, 35),
        weights=weights,
        barred=frozenset(at for at in range(size) if draw.random() < 0.1),
    )


def subsets(items):
    items = sorted(items)
    return map(set, chain.from_iterable(combinations(items, size) for size in range(len(items) + 1)))


def brute_force(case):
    """Every set of sentences with every set of local phrases, scored straight from the thesis's formulas."""
    w, n, all_bigrams = case.scores, len(case.scores), list(chain(*case.bigrams))
    best = 0
    for x in subsets(set(range(n)) - case.barred):
        for lp in subsets({local for i in x for local in case.phrases[i]}):
            too_long = sum(case.lengths[i] for i in x) > case.limit
            if too_long or not all(lp & set(case.phrases[i]) for i in x) or 2 * len({p for _, p in lp}) > len(x):
                continue
            terms = (
                sum(case.lengths[i] * w[i] for i in x) / case.limit,
                sum(any(bigram in case.bigrams[i] for i in x) for bigram in all_bigrams) / max(len(all_bigrams), 1),
                sum(w[k] for k in range(n) if lp & set(case.phrases[k])) / n,
            )
            best = max(best, sum(weight * term for weight, term in zip(case.weights, terms, strict=True)))
    return best


@pytest.mark.parametrize("solver", ["highs", "glpk"])
@pytest.mark.parametrize("solve", [ilp.solve, ilp.solve_as_printed])
@settings(max_examples=40)
@given(seed=st.integers(0, 10**6))
def test_the_optimum_equals_brute_force(solve, solver, seed):
    case = small_instance(seed)
    assert case.objective(solve(case, solver, EXACT)) == pytest.approx(brute_force(case), abs=1e-6)


def test_the_random_cases_are_not_all_trivial():
    assert sum(brute_force(small_instance(seed)) > 0 for seed in range(40)) >= 15


@pytest.mark.parametrize("solver", ["highs", "glpk"])
@pytest.mark.parametrize("seed", range(3))
def test_the_default_effort_comes_within_its_gap(solver, seed):
    paper = sample_paper(seed, per_section=5)
    draw = random.Random(seed)
    case = instance_of(paper, [draw.random() for _ in paper.sentences], 90)
    best = case.objective(ilp.solve(case, "highs", EXACT))
    assert best > 0
    assert case.objective(ilp.solve(case, solver)) >= (1 - ilp.EFFORT.rounding_gap) * best


A, B, C = ("s", "a"), ("s", "b"), ("t", "a")
CASE = Instance([1] * 5, [2, 2, 9, 1, 1], [["u"], ["v"], [], [], ["w"]], [[A], [A, B], [A], [], [C]], limit=5)
GOOD = Choice(*map(frozenset, ({0, 1}, {A}, {0, 1, 2}, "uv", "a")))


@pytest.mark.parametrize(
    ("change", "broken"),
    [
        ({}, []),
        ({"sentences": {0, 1, 2}}, [2]),
        ({"sentences": {0, 1, 3}}, [3]),
        ({"locals": {A, C}}, [4]),
        ({"covered": {4}}, [5]),
        ({"bigrams": {"u"}}, [6]),
        ({"bigrams": {"u", "v", "w"}}, [7]),
        ({"globals": {"b"}}, [8, 9]),
        ({"globals": set()}, [9]),
        ({"locals": {A, B}, "globals": {"a", "b"}}, [10]),
    ],
)
def test_the_check_names_each_broken_constraint(change, broken):
    assert CASE.broken(replace(GOOD, **change)) == broken
