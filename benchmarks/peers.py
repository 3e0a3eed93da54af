"""Whole builds, beside pdfminer.six's text extraction and the thesis's own recipe."""

from __future__ import annotations

import sys

from benchmarks.bench import Bench, copy_pair, spread, table, timed

PDFMINER = "import sys\nfrom pdfminer.high_level import extract_text\nfor path in sys.argv[1:]: extract_text(path)"


def measure(bench: Bench) -> None:
    pdfs = [pair.paper.path for pair in bench.pairs]
    peer = timed(sys.executable, "-c", PDFMINER, *pdfs, one_core=True)
    cold = timed(*bench.build(), "--jobs", 1, one_core=True)
    build = [*bench.build(), "--jobs", 2]
    runs = {
        "pdfminer.six, text alone, one core": peer,
        "Cold build, one core": cold,
        "Cold build, two cores": timed(*build),
    }
    runs["Warm build"] = min((timed(*build) for _ in range(3)), key=lambda run: run.seconds)
    with pdfs[0].open("ab") as changed:
        changed.write(b"\n% changed\n")
    runs["One paper changed"] = timed(*build)
    table(
        "Builds",
        ("", "Seconds", "A paper", "% of pdfminer.six", "Main process, MB", "Largest worker, MB"),
        (
            (name, run.seconds, run.seconds / len(pdfs), 100 * run.seconds / peer.seconds, run.main_mb, run.worker_mb)
            for name, run in runs.items()
        ),
    )
    _beside_the_recipe(bench)


def _beside_the_recipe(bench: Bench) -> None:
    pairs, papers = spread(bench.pairs, bench.recipe_papers), bench.folder()
    for pair in pairs:
        copy_pair(pair, papers)
    ours = timed(*bench.build(papers), "--jobs", 1, one_core=True)
    theirs = timed(sys.executable, "-m", "benchmarks.recipe", *(pair.paper.path for pair in pairs), one_core=True)
    table(
        f"Beside the thesis's recipe, {len(pairs)} papers on one core",
        ("", "Seconds", "A paper", "Times slidesite's", "Largest process, MB"),
        (
            (name, run.seconds, run.seconds / len(pairs), run.seconds / ours.seconds, max(run.main_mb, run.worker_mb))
            for name, run in (("slidesite", ours), ("The recipe", theirs))
        ),
    )
