"""The thesis's recipe, for timing: pdfminer.six, stock sumy, and the ILP as printed, solved to optimality by GLPK.

It stops at the choice of sentences, with no figures, comparison or pages, which favours it.
"""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path

from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.summarizers.text_rank import TextRankSummarizer

from slidesite.config import Options
from slidesite.errors import SlidesiteError
from slidesite.model.paper import Paper
from slidesite.readers.paper import read_paper
from slidesite.selection.ilp import solve_as_printed
from slidesite.selection.length import word_budget
from slidesite.selection.solver import Effort, NoSolution
from slidesite.selection.thesis import instance_of
from slidesite.text.words import stem, stop_words, words

TO_OPTIMALITY = Effort(gap=0, nodes=None, seconds=60)


class Tokenizer:
    to_words = staticmethod(words)


def text_rank(paper: Paper) -> list[float]:
    sentences = [Sentence(sentence.text, Tokenizer()) for sentence in paper.sentences]
    summarizer = TextRankSummarizer(stem)
    summarizer.stop_words = stop_words()
    ratings = summarizer.rate_sentences(ObjectDocumentModel([Paragraph(sentences)]))
    highest = max(ratings.values()) or 1
    return [float(ratings[sentence] / highest) for sentence in sentences]


if __name__ == "__main__":
    for path in sys.argv[1:]:
        with suppress(NoSolution, SlidesiteError):  # its time counts all the same
            paper = read_paper(Path(path).read_bytes(), backend="pdfminer")
            solve_as_printed(instance_of(paper, text_rank(paper), word_budget(paper, Options())), "glpk", TO_OPTIMALITY)
