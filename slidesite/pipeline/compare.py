"""Set a paper's decks beside its authors' slides: ROUGE, the share of each section, and the wording in common."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby, pairwise

from slidesite.alignment import align
from slidesite.config import Options
from slidesite.model.comparison import AuthorSlide, AuthorSlides, Comparison, Marked, Result, Share
from slidesite.model.deck import Deck
from slidesite.model.paper import Paper
from slidesite.rouge import rouge
from slidesite.selection.length import words_on
from slidesite.text.japanese import morphemes
from slidesite.text.words import count_words, terms

FEWEST_TERMS = 3  # a deck of pictures may still carry a stray label or two
PIECE = re.compile(r"\s+|\S+")


def compare(
    paper: Paper, slides: AuthorSlides, decks: Sequence[Deck], options: Options, trained_on: Collection[str] = ()
) -> Comparison | None:
    """`decks[0]` is the published deck; `trained_on` names the methods whose model saw this pair.

    None where the slides have no text to compare.
    """
    language, reference = paper.language, slides.lines
    if not has_text(slides, language):
        return None
    results = tuple(_result(deck, reference, language, options, trained_on) for deck in decks)
    words, shares = sum(count_words(line, language) for line in reference), _shares(paper, slides, decks[0])
    if not options.publish_sources:
        return Comparison(results, words, shares)
    ours = [slide.lines for slide in decks[0].slides if slide.kind != "title"]
    theirs = [[slide.title, *slide.lines] for slide in slides.talk]
    marked = _marked(ours, reference, language), _marked(theirs, decks[0].lines, language)
    return Comparison(results, words, shares, *marked)


def has_text(slides: AuthorSlides, language: str) -> bool:
    return sum(not term.isdigit() for line in slides.lines for term in terms(line, language)) >= FEWEST_TERMS


def _result(deck: Deck, reference: list[str], language: str, options: Options, trained_on: Collection[str]) -> Result:
    method = "edited" if deck.edited else deck.method
    scores = rouge(
        deck.lines, reference, language, stemming=options.stemming, remove_stop_words=options.remove_stop_words
    )
    return Result(method, words_on(deck.slides, language), scores, deck.method in trained_on)


def _shares(paper: Paper, slides: AuthorSlides, deck: Deck) -> tuple[Share, ...]:
    talk = AuthorSlides(slides.talk)
    theirs: dict[int, list[tuple[int, str]]] = {top: [] for top in paper.top_of}
    for row in align(paper, talk):
        if row.section is not None:
            theirs[paper.top_of[row.section]].append((row.slide, row.title))
    ours = Counter(paper.top_of[section] for section in _sections(paper, deck) if section is not None)
    return tuple(
        Share(paper.sections[top].number, _heading(paper, top), ours[top], tuple(rows)) for top, rows in theirs.items()
    )


def _sections(paper: Paper, deck: Deck) -> list[int | None]:
    """The section of each slide of a deck. A slide that does not know its own, as in an edited deck, is aligned."""
    content = [slide for slide in deck.slides if slide.kind in ("content", "closing")]
    if not deck.edited:
        return [slide.section for slide in content]
    typed = tuple(AuthorSlide(at, slide.title, tuple(slide.lines[1:])) for at, slide in enumerate(content))
    rows = align(paper, AuthorSlides(typed))
    return [row.section if slide.section is None else slide.section for slide, row in zip(content, rows, strict=True)]


def _heading(paper: Paper, top: int) -> str:
    """An untitled section goes by its first subsection's heading."""
    headings = (section.heading for section, own in zip(paper.sections, paper.top_of, strict=True) if own == top)
    return next(filter(None, headings), "Opening" if top == 0 else "")


def _marked(slides: Iterable[Sequence[str]], other: Sequence[str], language: str) -> Marked:
    pairs = {pair for line in other for pair in pairwise(terms(line, language))}
    return tuple(tuple(_runs(line, pairs, language) for line in lines if line) for lines in slides)


def _runs(line: str, pairs: set[tuple[str, str]], language: str) -> tuple[tuple[str, bool], ...]:
    """A line in runs. Shared wording is two terms in a row that the other deck has too: what ROUGE-2 counts."""
    pieces = PIECE.findall(line)
    if language == "ja":
        pieces = [part for piece in pieces for part in morphemes(piece) or (piece,)]
    placed = [(at, term) for at, piece in enumerate(pieces) for term in terms(piece, language)]
    shared = {at for (start, a), (end, b) in pairwise(placed) if (a, b) in pairs for at in range(start, end + 1)}
    runs = groupby(enumerate(pieces), key=lambda item: item[0] in shared)
    return tuple(("".join(piece for _, piece in run), marked) for marked, run in runs)
