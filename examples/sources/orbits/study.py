"""Four integrators on the Kepler problem, each given the same number of force evaluations."""

import numpy as np
from matplotlib.figure import Figure

ECCENTRICITY, ORBITS, BUDGET = 0.5, 1000, 400
BUDGETS = (200, 400, 800, 1600, 3200)


def force(q: complex) -> complex:
    return -q / abs(q) ** 3


def euler(q: complex, v: complex, h: float) -> tuple[complex, complex]:
    return q + h * v, v + h * force(q)


def midpoint(q: complex, v: complex, h: float) -> tuple[complex, complex]:
    return q + h * (v + h / 2 * force(q)), v + h * force(q + h / 2 * v)


def runge_kutta(q: complex, v: complex, h: float) -> tuple[complex, complex]:
    a, b = force(q), force(q + h / 2 * v)
    c, d = force(q + h / 2 * v + h * h / 4 * a), force(q + h * v + h * h / 2 * b)
    return q + h * v + h * h / 6 * (a + b + c), v + h / 6 * (a + 2 * b + 2 * c + d)


def leapfrog(q: complex, v: complex, h: float) -> tuple[complex, complex]:
    half = q + h / 2 * v
    v += h * force(half)
    return half + h / 2 * v, v


# Each with its force evaluations per step.
METHODS = {"Euler": (euler, 1), "Midpoint": (midpoint, 2), "RK4": (runge_kutta, 4), "Leapfrog": (leapfrog, 1)}


def path(method: str, orbits: int, budget: int = BUDGET, eccentricity: float = ECCENTRICITY) -> np.ndarray:
    """Positions and velocities as complex numbers, from the far point of the orbit."""
    step, cost = METHODS[method]
    state = (complex(1 + eccentricity), 1j * np.sqrt((1 - eccentricity) / (1 + eccentricity)).item())
    states, h = [state], 2 * np.pi * cost / budget
    for _ in range(orbits * budget // cost):
        states.append(state := step(*state, h))
    return np.array(states).T


def energy_error(q: np.ndarray, v: np.ndarray) -> np.ndarray:
    """The largest so far, in per cent of the true energy, -1/2."""
    return np.maximum.accumulate(abs(abs(v) ** 2 - 2 / abs(q) + 1)) * 100


def run() -> tuple[dict, dict[str, Figure]]:
    paths = {name: path(name, ORBITS) for name in METHODS}
    errors = {name: energy_error(*paths[name])[:: BUDGET // METHODS[name][1]] for name in METHODS}
    short = {name: [energy_error(*path(name, 1, budget))[-1] for budget in BUDGETS] for name in METHODS}
    q, v = paths["Leapfrog"]
    momentum = (q.conj() * v).imag
    axis = np.unwrap(np.angle(-1j * momentum * v - q / abs(q)))  # of the Laplace-Runge-Lenz vector
    numbers = {
        "error": errors,
        "crossing": int(np.argmax(errors["RK4"] > errors["Leapfrog"])),
        "fine": {name: energy_error(*path(name, ORBITS, 1600))[-1] for name in ("RK4", "Leapfrog")},
        "order": {name: np.log2(short[name][-2] / short[name][-1]) for name in METHODS},
        "momentum": abs(momentum / momentum[0] - 1).max(),
        "precession": abs(np.degrees(axis[-1] - axis[0])) / ORBITS,
        "eccentric": energy_error(*path("Leapfrog", 100, eccentricity=0.8))[-1],
    }
    shapes = Figure((6.8, 1.9), layout="constrained")
    for at, (axes, name) in enumerate(zip(shapes.subplots(1, 4), METHODS, strict=True)):
        q = paths[name][0][: 30 * BUDGET // METHODS[name][1] + 1]
        axes.plot(q.real, q.imag, color=f"C{at}", linewidth=0.4)
        axes.plot(0, 0, "k.")
        axes.set(title=f"({'abcd'[at]}) {name}", xlabel="x", ylabel="y")
        axes.set_aspect("equal", "datalim")
    growth, cost = Figure((3.3, 2.3), layout="constrained"), Figure((3.3, 2.2), layout="constrained")
    for name in METHODS:
        growth.gca().loglog(range(1, ORBITS + 1), errors[name][1:], label=name)
        cost.gca().loglog(BUDGETS, short[name], "o-", markersize=3, label=name)
    growth.gca().set(xlabel="Orbits", ylabel="Largest energy error (%)")
    cost.gca().set(xlabel="Force evaluations per orbit", ylabel="Energy error in one orbit (%)")
    cost.gca().set_xticks(BUDGETS, map(str, BUDGETS))
    cost.gca().minorticks_off()
    for figure in (growth, cost):
        figure.legend(loc="outside upper center", ncols=4, columnspacing=1, handlelength=1.2)
    return numbers, {"shapes": shapes, "growth": growth, "cost": cost}
