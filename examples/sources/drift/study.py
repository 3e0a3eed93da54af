"""The fate of one new mutation in a haploid Wright-Fisher population, beside the diffusion formula."""

import numpy as np
from matplotlib.figure import Figure

SIZES, ADVANTAGES, REPLICATES = (100, 1000), (0, 0.001, 0.003, 0.01, 0.03, 0.1), 200_000


def generation(copies: np.ndarray, size: int, s: float, random: np.random.RandomState) -> np.ndarray:
    return random.binomial(size, copies * (1 + s) / (size + copies * s))


def fates(size: int, s: float, random: np.random.RandomState) -> dict[str, float]:
    copies, fixed, lost = np.ones(REPLICATES, int), [], []
    while copies.size:
        copies = generation(copies, size, s, random)
        fixed.append((copies == size).sum())
        lost.append((copies == 0).sum())
        copies = copies[(copies > 0) & (copies < size)]
    return {
        "fixed": 100 * sum(fixed) / REPLICATES,
        "theory": 100 * (np.expm1(-2 * s) / np.expm1(-2 * size * s) if s else 1 / size),
        "time": np.average(np.arange(1, len(fixed) + 1), weights=fixed),
        "first": 100 * lost[0] / REPLICATES,
        "early": 100 * sum(lost[:10]) / REPLICATES,
    }


def run() -> tuple[dict, dict[str, Figure]]:
    random = np.random.RandomState(1)  # the generator whose stream NumPy keeps fixed
    results = {size: {s: fates(size, s, random) for s in ADVANTAGES} for size in SIZES}
    history = [np.ones(400, int)]
    for _ in range(900):
        history.append(generation(history[-1], 1000, 0.01, random))
    paths = Figure((5.2, 2.1), layout="constrained")
    for copies in np.array(history).T:
        won = copies[-1] > 0
        paths.gca().plot(np.trim_zeros(copies) / 1000, color="C0" if won else "C1", linewidth=0.7)
    paths.gca().set(xlabel="Generation", ylabel="Frequency of the mutation", yscale="log")
    fate = Figure((5.8, 2.3), layout="constrained")
    chance, time = fate.subplots(1, 2)
    for at, size in enumerate(SIZES):
        rows = [results[size][s] for s in ADVANTAGES[1:]]
        chance.loglog(ADVANTAGES[1:], [row["theory"] for row in rows], color=f"C{at}")
        chance.loglog(ADVANTAGES[1:], [row["fixed"] for row in rows], "o", color=f"C{at}", label=f"N = {size}")
        time.semilogx(ADVANTAGES[1:], [row["time"] for row in rows], "o-", color=f"C{at}")
    chance.set(title="(a) Chance of fixation", xlabel="Selective advantage", ylabel="Fixed (%)")
    time.set(title="(b) Time to fixation", xlabel="Selective advantage", ylabel="Generations")
    chance.legend()
    gap = max(abs(row["fixed"] / row["theory"] - 1) for rows in results.values() for row in rows.values())
    return {"small": results[100], "large": results[1000], "gap": 100 * gap}, {"paths": paths, "fate": fate}
