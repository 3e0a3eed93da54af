"""False positives, power and bias when a two-arm trial is tested again and again as its data arrive."""

import numpy as np
from matplotlib.figure import Figure

TRIALS, BLOCKS, LOOKS = 200_000, 20, (1, 2, 4, 5, 10, 20)
PATIENTS, EFFECT = 400, 0.28  # in both arms together; in standard deviations


def statistics(seed: int, effect: float, looks: int) -> np.ndarray:
    """Each trial's z statistic at equally spaced looks."""
    blocks = np.random.RandomState(seed).normal(effect * np.sqrt(PATIENTS / 4 / BLOCKS), 1, (TRIALS, BLOCKS))
    z = blocks.cumsum(axis=1) / np.sqrt(np.arange(1, BLOCKS + 1))
    return z[:, BLOCKS // looks - 1 :: BLOCKS // looks]


def calibrated(shape: np.ndarray) -> np.ndarray:
    """The multiple of `shape` that 5% of null trials cross, from trials that are used for nothing else."""
    return shape * np.quantile((abs(statistics(1, 0, 5)) / shape).max(axis=1), 0.95)


def outcome(bounds: np.ndarray, null: np.ndarray, real: np.ndarray) -> dict[str, float]:
    crossed = abs(real) > bounds
    won = crossed.any(axis=1)
    stop = np.where(won, crossed.argmax(axis=1), 4)
    patients = (stop + 1) * PATIENTS / 5
    estimate = real[np.arange(TRIALS), stop] / np.sqrt(patients / 4)
    return {
        "false": 100 * (abs(null) > bounds).any(axis=1).mean(),
        "power": 100 * won.mean(),
        "patients": patients.mean(),
        "estimate": estimate.mean(),
        "first": estimate[stop == 0].mean() if (stop == 0).any() else np.nan,
        "stopped_first": 100 * (stop == 0).mean(),
    }


def run() -> tuple[dict, dict[str, Figure]]:
    false = {looks: 100 * (abs(statistics(2, 0, looks)) > 1.96).any(axis=1).mean() for looks in LOOKS}
    bounds = {
        "Single test": np.array([np.inf] * 4 + [1.96]),
        "Uncorrected": np.full(5, 1.96),
        "Pocock": calibrated(np.ones(5)),
        "O’Brien–Fleming": calibrated(np.sqrt(5 / np.arange(1, 6))),
    }
    null, real = statistics(2, 0, 5), statistics(3, EFFECT, 5)
    rules = {name: outcome(bound, null, real) for name, bound in bounds.items()}
    inflation, limits = Figure((4.2, 2.1), layout="constrained"), Figure((4.2, 2.1), layout="constrained")
    axes = inflation.gca()
    axes.bar_label(axes.bar(list(map(str, LOOKS)), false.values()), fmt="%.1f")
    axes.axhline(5, color="C1", linestyle="--")
    axes.set(xlabel="Number of looks", ylabel="False positives (%)", ylim=(0, 28))
    for name in list(bounds)[1:]:
        limits.gca().plot(range(80, 401, 80), bounds[name], "o-", label=name)
    limits.gca().set(xlabel="Patients enrolled", ylabel="Critical value of z", xticks=range(80, 401, 80))
    limits.gca().legend()
    return {"inflated": false, "rules": rules, "bounds": bounds}, {"inflation": inflation, "limits": limits}
