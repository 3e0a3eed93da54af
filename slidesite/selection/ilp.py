"""Solve the thesis's ILP: as printed, or as a smaller program with the same optimum."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

import numpy as np

from slidesite.selection.instance import Choice, Instance, Local
from slidesite.selection.solver import EXACT, Effort, Indices, Program

T = TypeVar("T", bound=Hashable)

# The relaxation is nearly whole: rounding it ends about 1% below its bound, in a twentieth of a full search's time.
EFFORT = Effort(
    nodes=50,
    rounding_gap=0.025,
    widest=150,
    # On programs this small, these cost more time than they save.
    highs={
        "mip_allow_restart": False,
        "mip_detect_symmetry": False,
        "mip_heuristic_run_feasibility_jump": False,
        "mip_heuristic_run_root_reduced_cost": False,
        "mip_pscost_minreliable": 0,
    },
)


def solve_as_printed(instance: Instance, solver: str = "glpk", effort: Effort = EXACT) -> Choice:
    """Objective (1) and constraints (2) to (10), with every variable binary."""
    everyone = range(len(instance.scores))
    with_local, with_bigram = _holders(instance.phrases, everyone), _holders(instance.bigrams, everyone)
    locals_of = _grouped((local[1], local) for local in with_local)
    program = Program()
    x, y = program.binary(instance.sentence_gains), program.binary(instance.coverage_gains)
    b = _named(with_bigram, program.binary([instance.bigram_gains[bigram] for bigram in with_bigram]))
    lp = _named(with_local, program.binary(np.zeros(len(with_local))))
    gp = _named(locals_of, program.binary(np.zeros(len(locals_of))))
    own_locals = [[lp[local] for local in phrases] for phrases in instance.phrases]

    program.at_most(x, instance.lengths, instance.limit)  # (2)
    program.covered(x, own_locals)  # (3)
    program.covered([*lp.values()], (x[holders] for holders in with_local.values()))  # (4)
    program.covered(y, own_locals)  # (5)
    for i in everyone:
        own = [b[bigram] for bigram in dict.fromkeys(instance.bigrams[i])]
        program.rows([0], (0, x[i], len(own)), (0, own, -1))  # (6)
    program.covered([*b.values()], (x[holders] for holders in with_bigram.values()))  # (7)
    program.covered([*gp.values()], ([lp[local] for local in group] for group in locals_of.values()))  # (8)
    program.implies([*lp.values()], [gp[phrase] for _, phrase in lp])  # (9)
    program.rows([0], (0, [*gp.values()], 2), (0, x, -1))  # (10)
    program.at_most(x[sorted(instance.barred)], 1, 0)

    solution = program.solve(solver, effort)
    sentences, covered = (frozenset(solution.chosen(block)) for block in (x, y))
    on = solution.values > 0.5
    return _checked(instance, Choice(sentences, _set(lp, on), covered, _set(b, on), _set(gp, on)))


def solve(instance: Instance, solver: str = "highs", effort: Effort = EFFORT) -> Choice:
    """The same optimum from a program in which only sentences and global phrases are binary.

    No gain is negative, so once those two are fixed, every other variable is best at the largest value that (4), (5),
    (7) and (9) allow, which is 0 or 1. That satisfies (6), and (8) holds once unused global phrases are dropped.
    """
    able = [i for i, phrases in enumerate(instance.phrases) if phrases and i not in instance.barred]
    with_local = _holders(instance.phrases, able)
    phrases = dict.fromkeys(phrase for _, phrase in with_local)
    bigram_gains = _merged(
        (holders, instance.bigram_gains[bigram]) for bigram, holders in _holders(instance.bigrams, able).items()
    )
    program = Program()
    # What only one sentence holds is that sentence's own gain.
    x = _named(able, program.binary([instance.sentence_gains[i] + bigram_gains.pop((i,), 0) for i in able]))
    gp = _named(phrases, program.binary(np.zeros(len(phrases))))
    program.at_most([*x.values()], [instance.lengths[i] for i in able], instance.limit)  # (2)
    program.covered([*x.values()], ([gp[phrase] for _, phrase in instance.phrases[i]] for i in able))  # (3)
    program.rows([0], (0, [*gp.values()], 2), (0, [*x.values()], -1))  # (10)
    program.covered(program.continuous([*bigram_gains.values()]), ([x[i] for i in key] for key in bigram_gains))  # (7)

    coverage_gains = _merged(
        ([local for local in own if local in with_local], gain)
        for own, gain in zip(instance.phrases, instance.coverage_gains, strict=True)
    )
    lp = _named(with_local, program.continuous([coverage_gains.pop((local,), 0) for local in with_local]))
    program.covered([*lp.values()], ([x[i] for i in holders] for holders in with_local.values()))  # (4)
    program.implies([*lp.values()], [gp[phrase] for _, phrase in lp])  # (9)
    y = program.continuous([*coverage_gains.values()])
    program.covered(y, ([lp[local] for local in key] for key in coverage_gains))  # (5)

    on = program.solve(solver, effort).values > 0.5
    return _checked(instance, completed(instance, _set(x, on), _set(gp, on)))


def completed(instance: Instance, sentences: frozenset[int], phrases: frozenset[Hashable]) -> Choice:
    """The best values of all other variables, given the sentences and the global phrases that may be used."""
    chosen: frozenset[Local] = frozenset(
        local for i in sentences for local in instance.phrases[i] if local[1] in phrases
    )
    covered = frozenset(k for k, own in enumerate(instance.phrases) if not chosen.isdisjoint(own))
    bigrams = frozenset(bigram for i in sentences for bigram in instance.bigrams[i])
    return Choice(sentences, chosen, covered, bigrams, frozenset(phrase for _, phrase in chosen))


def _checked(instance: Instance, choice: Choice) -> Choice:
    if broken := instance.broken(choice):
        raise AssertionError(f"the solution breaks constraints {broken}")
    return choice


def _grouped(pairs: Iterable[tuple[Hashable, T]]) -> dict[Hashable, list[T]]:
    groups = defaultdict(list)
    for key, member in pairs:
        groups[key].append(member)
    return groups


def _holders(items: Sequence[Sequence[T]], sentences: Iterable[int]) -> dict[T, list[int]]:
    """For each item, those of `sentences` that hold it."""
    holders = defaultdict(list)
    for i in sentences:
        for item in dict.fromkeys(items[i]):
            holders[item].append(i)
    return holders


def _merged(gains: Iterable[tuple[Sequence[T], float]]) -> dict[tuple[T, ...], float]:
    """Items with the same holders are won together, and so need one variable."""
    merged: dict[tuple[T, ...], float] = defaultdict(float)
    for holders, gain in gains:
        if holders and gain:
            merged[tuple(holders)] += gain
    return merged


def _named(names: Iterable[T], variables: Indices) -> dict[T, int]:
    return dict(zip(names, variables.tolist(), strict=True))


def _set(variables: Mapping[T, int], on: Sequence[bool] | np.ndarray) -> frozenset[T]:
    return frozenset(name for name, variable in variables.items() if on[variable])
