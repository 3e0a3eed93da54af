"""Fit the default aligner's weights to labelled talks, and print them for slidesite/alignment/crf.py.

    python benchmarks/fit_aligner.py PAPERS LABELS.json... [--hold-out LABELS.json]

Of a file given to --hold-out, every second paper in order of name is fitted; the others are only scored.
"""

from __future__ import annotations

from pathlib import Path

import click
import numpy as np
from scipy.optimize import minimize

from slidesite.alignment.accuracy import Labels, is_right, read_labels
from slidesite.alignment.crf import WEIGHTS, posteriors
from slidesite.alignment.evidence import Evidence
from slidesite.alignment.wording import Matrix
from slidesite.build.scan import Pair, scan
from slidesite.readers.paper import read_paper
from slidesite.readers.slides import read_slides

PENALTY = 0.2  # on the squared weights
Talk = tuple[Evidence, Matrix]  # with 1 for each slide's right top-level sections


def labelled_talk(pair: Pair, labels: Labels) -> Talk:
    assert pair.slides
    paper = read_paper(*(part.read() if part else None for part in (pair.pdf, pair.xml)))
    slides = read_slides(pair.slides.name, pair.slides.read()).talk
    evidence = Evidence(paper, slides)
    tops = sorted({paper.top_of[section] for section in evidence.sections})
    right = [[is_right(paper, top, labels.get(slide.number, ())) for top in tops] for slide in slides]
    return evidence, np.array(right, float)


def loss(values: Matrix, talks: list[Talk]) -> float:
    """Minus the log of the chance of any path that agrees with the labels, plus the penalty."""
    weights = dict(zip(WEIGHTS, values, strict=True))
    total = PENALTY * float(values @ values)
    for evidence, right in talks:
        allowed = np.where(right.any(axis=1, keepdims=True), right, 1)
        total += posteriors(evidence, weights)[0] - posteriors(evidence, weights, allowed)[0]
    return total


def score(talks: list[Talk], weights: dict[str, float]) -> str:
    hits = sum(right[range(len(right)), posteriors(e, weights)[1].argmax(axis=1)].sum() for e, right in talks)
    return f"{hits:.0f} of {sum(right.any(axis=1).sum() for _, right in talks)} slides in {len(talks)} talks"


@click.command(help=__doc__)
@click.argument("papers", type=click.Path(exists=True, path_type=Path))
@click.argument("label_files", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--hold-out", type=click.Path(exists=True, path_type=Path))
def main(papers: Path, label_files: tuple[Path, ...], hold_out: Path | None) -> None:
    pairs = {pair.slug: pair for pair in scan(papers).pairs}
    halved = sorted(read_labels(hold_out.read_bytes()).items()) if hold_out else []
    whole = [item for file in label_files for item in read_labels(file.read_bytes()).items()]
    fitted, held = (
        [labelled_talk(pairs[n], labels) for n, labels in part] for part in (whole + halved[::2], halved[1::2])
    )
    values = minimize(loss, np.zeros(len(WEIGHTS)), (fitted,), method="L-BFGS-B").x
    weights = dict(zip(WEIGHTS, values.round(1).tolist(), strict=True))
    click.echo(f"{weights}\nFitted: {score(fitted, weights)}\nHeld out: {score(held, weights)}")


if __name__ == "__main__":
    main()
