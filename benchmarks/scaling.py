"""How time and memory grow with a paper's pages, and with the number of papers."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from xml.sax.saxutils import escape

from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate

from benchmarks.bench import Bench, copy_pair, table, timed
from benchmarks.stages import time_paper
from slidesite.build.scan import scan
from slidesite.build.single import read_pair
from slidesite.config import Options

PAGES = 15, 50, 150
WORDS_A_PARAGRAPH, PARAGRAPHS_A_PAGE, PAGES_A_SECTION = 90, 5, 2


def measure(bench: Bench) -> None:
    table("One paper of growing length", ("Pages", "Seconds", "Milliseconds a page"), _by_pages(bench))
    header = "Papers", "Cold, seconds", "A paper", "Warm, seconds", "Main process, MB", "Largest worker, MB"
    table("A growing folder", header, (_by_papers(bench, count) for count in (bench.most // 10, bench.most)))


def _by_pages(bench: Bench) -> Iterator[tuple[object, ...]]:
    papers = (read_pair(pair, Options())[0] for pair in cycle(bench.pairs))
    sentences = (sentence.text for paper in papers for sentence in paper.sentences if sentence.text.isascii())
    for turn, pages in enumerate((PAGES[0], *PAGES)):
        folder = bench.folder()
        _set_paper(folder / "long.pdf", pages, sentences)
        timing = time_paper(scan(folder).pairs[0])
        assert timing
        if turn:  # the first pays for the imports
            yield timing.pages, timing.seconds, 1000 * timing.seconds / timing.pages


def _set_paper(path: Path, pages: int, sentences: Iterator[str]) -> None:
    """A paper with no figures, set from the sentences of real ones."""
    styles = getSampleStyleSheet()
    story = [Paragraph("A Paper of Many Pages", styles["Title"])]
    for page in range(pages):
        if page % PAGES_A_SECTION == 0:
            story.append(
                Paragraph(f"{page // PAGES_A_SECTION + 1} {'Findings' if page else 'Introduction'}", styles["h2"])
            )
        for _ in range(PARAGRAPHS_A_PAGE):
            text = ""
            while len(text.split()) < WORDS_A_PARAGRAPH:
                text += f" {next(sentences)}"
            story.append(Paragraph(escape(text), styles["BodyText"]))
        story.append(PageBreak())
    SimpleDocTemplate(str(path)).build(story)


def _by_papers(bench: Bench, count: int) -> tuple[object, ...]:
    """The folder's pairs over and over. Each copy differs in its bytes and its path, so none is found in the cache."""
    papers = bench.folder()
    for number, pair in enumerate(islice(cycle(bench.pairs), count)):
        copy_pair(pair, papers / str(number))
        with (papers / str(number) / pair.source).open("ab") as pdf:
            pdf.write(b"\n%% copy %d\n" % number)
    build = bench.build(papers)
    cold, warm = timed(*build), timed(*build)
    return count, cold.seconds, cold.seconds / count, warm.seconds, max(cold.main_mb, warm.main_mb), cold.worker_mb
