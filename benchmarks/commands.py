"""Each other command and export, on the folder's shortest and longest pair."""

from __future__ import annotations

from collections.abc import Iterator

from benchmarks.bench import SLIDESITE, Bench, copy_pair, table, timed
from benchmarks.stages import page_count
from slidesite.build.scan import Pair
from slidesite.build.single import read_pair
from slidesite.config import Options
from slidesite.readers.slides import read_slides
from slidesite.writers import FORMATS
from slidesite.writers.chromium import find_chromium


def measure(bench: Bench) -> None:
    paired = sorted((pair for pair in bench.pairs if pair.slides), key=page_count)
    ends = paired[0], paired[-1]
    small, large = ({name: timed(*SLIDESITE, *command).seconds for name, command in _commands(bench, p)} for p in ends)
    header = "Command", *(f"{page_count(pair)} pages" for pair in ends)
    table("Seconds a command, start-up included", header, ((f"`{name}`", small[name], large[name]) for name in small))


def _commands(bench: Bench, pair: Pair) -> Iterator[tuple[str, list[object]]]:
    assert pair.slides
    work, alone, paper = bench.folder(), bench.folder(), pair.paper.path
    copy_pair(pair, alone)
    sentences = read_pair(pair, Options())[0].sentences
    (work / "paper.txt").write_text("\n".join(sentence.text for sentence in sentences), "utf-8")
    (work / "slides.txt").write_text("\n".join(read_slides(pair.slides.name, pair.slides.read()).lines), "utf-8")

    yield "--help", ["--help"]
    yield "init", ["init", bench.folder()]
    yield "rouge", ["rouge", work / "paper.txt", work / "slides.txt"]
    yield "read", ["read", paper]
    yield "read --show", ["read", paper, "--show", work / "found.pdf"]
    yield "align", ["align", paper, pair.slides.path]
    for ending in FORMATS:
        if ending != "pdf" or find_chromium():
            yield f"deck -o talk.{ending}", ["deck", paper, "-o", work / f"talk.{ending}", "--cache-dir", work]
    yield "train", ["train", alone, "-o", work / "model.npz"]
