"""Four eviction policies on synthetic request streams: steady, interrupted by scans, and with changing favourites."""

import random
from collections import Counter, OrderedDict
from heapq import heappop, heappush

import numpy as np
from matplotlib.figure import Figure

OBJECTS, REQUESTS, WARM_UP, SIZE = 10_000, 120_000, 20_000, 500
SIZES = (100, 200, 500, 1000, 2000)


def fifo(stream: list[int], size: int, refresh: bool = False) -> list[bool]:
    cache: OrderedDict[int, None] = OrderedDict()
    hits = []
    for key in stream:
        hits.append(key in cache)
        cache[key] = None
        if refresh:
            cache.move_to_end(key)
        if len(cache) > size:
            cache.popitem(last=False)
    return hits


def lru(stream: list[int], size: int) -> list[bool]:
    return fifo(stream, size, refresh=True)


def lfu(stream: list[int], size: int) -> list[bool]:
    counts: Counter[int] = Counter()
    cache, heap, hits = set(), [], []
    for time, key in enumerate(stream):
        hits.append(key in cache)
        counts[key] += 1
        cache.add(key)
        heappush(heap, (counts[key], time, key))
        while len(cache) > size:
            count, _, victim = heappop(heap)
            if count == counts[victim]:
                cache.discard(victim)
    return hits


def segmented(stream: list[int], size: int) -> list[bool]:
    probation: OrderedDict[int, None] = OrderedDict()
    protected: OrderedDict[int, None] = OrderedDict()
    hits = []
    for key in stream:
        hits.append(key in probation or key in protected)
        probation.pop(key, None)
        segment = protected if hits[-1] else probation
        segment[key] = None
        segment.move_to_end(key)
        if len(protected) > 0.8 * size:
            probation[protected.popitem(last=False)[0]] = None
        if len(probation) + len(protected) > size:
            probation.popitem(last=False)
    return hits


POLICIES = {"FIFO": fifo, "LRU": lru, "LFU": lfu, "SLRU": segmented}


def workloads(seed: int) -> dict[str, list[int]]:
    weights = [rank**-0.9 for rank in range(1, OBJECTS + 1)]
    steady = random.Random(seed).choices(range(OBJECTS), weights, k=REQUESTS)
    return {
        "steady": steady,
        "scans": [-time - 1 if time % 5000 >= 4000 else key for time, key in enumerate(steady)],
        "shifting": [key + OBJECTS * (time // 20_000) for time, key in enumerate(steady)],
    }


def run() -> tuple[dict, dict[str, Figure]]:
    def ratio(hits: list[bool]) -> float:
        return 100 * float(np.mean(hits[WARM_UP:]))

    streams = [workloads(seed) for seed in range(3)]
    runs = {(p, w): [ratio(POLICIES[p](s[w], SIZE)) for s in streams] for p in POLICIES for w in streams[0]}
    by_size = {name: [ratio(policy(streams[0]["steady"], size)) for size in SIZES] for name, policy in POLICIES.items()}
    numbers = {
        "hit": {p: {w: np.mean(runs[p, w]) for w in streams[0]} for p in POLICIES},
        "spread": max(np.ptp(values) for values in runs.values()),
        "size": {name: dict(zip(SIZES, values, strict=True)) for name, values in by_size.items()},
    }
    sizes, shifts = Figure((3.3, 2.3), layout="constrained"), Figure((3.3, 2.3), layout="constrained")
    for name, policy in POLICIES.items():
        sizes.gca().semilogx(SIZES, by_size[name], "o-", markersize=3, label=name)
        windows = 100 * np.reshape(policy(streams[0]["shifting"], SIZE), (-1, 2000)).mean(axis=1)
        shifts.gca().plot(np.arange(len(windows)) * 2 + 1, windows, label=name)
    sizes.gca().set(xlabel="Cache size (objects)", ylabel="Hit ratio (%)")
    sizes.gca().set_xticks(SIZES, map(str, SIZES))
    sizes.gca().minorticks_off()
    shifts.gca().set(xlabel="Requests (thousands)", ylabel="Hit ratio (%)")
    for figure in (sizes, shifts):
        figure.legend(loc="outside upper center", ncols=4, columnspacing=1, handlelength=1.2)
    return numbers, {"sizes": sizes, "shifts": shifts, "design": design()}


def design() -> Figure:
    figure = Figure((3.3, 1.4))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, 10), ylim=(0, 4))
    axes.axis("off")
    for x, label, colour in ((3.2, "Probation\n20%", "#fde3c8"), (8.3, "Protected\n80%", "#cfe3f3")):
        axes.text(x, 2.5, label, ha="center", va="center", size=9, bbox={"boxstyle": "round,pad=0.7", "fc": colour})
    arrows = {
        "miss": ((0.2, 2.5), (1.9, 2.5), (0.9, 2.7)),
        "hit": ((4.6, 2.9), (6.9, 2.9), (5.75, 3.1)),
        "overflow": ((6.9, 2.1), (4.6, 2.1), (5.75, 1.6)),
        "evict": ((3.2, 1.5), (3.2, 0.3), (3.9, 0.7)),
    }
    for label, (start, end, place) in arrows.items():
        axes.annotate("", end, start, arrowprops={"arrowstyle": "->"})
        axes.text(*place, label, ha="center")
    return figure
