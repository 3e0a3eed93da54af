"""The length rule: all words on all slides but the title slide count, titles and key phrases too."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from slidesite.config import WORDS_PER_MINUTE, Options
from slidesite.model.deck import Slide
from slidesite.model.paper import Paper
from slidesite.selection.layout import Selected, lay_out, slide_title
from slidesite.text.words import count_words, paper_words

SHORTEST, LONGEST = 5, 90  # words; a sentence outside them is mostly a fragment, or several that were misread as one
MISSES = 8  # sentences too long for what is left, before the search for one that fits ends
_FULL_STOP = re.compile(r"[.!?。．！？][\s\"'”’»«“)）」]*$")


def word_budget(paper: Paper, options: Options) -> int:
    return max(1, round(options.length * paper_words(paper) if options.length else options.minutes * WORDS_PER_MINUTE))


def words_on(slides: Iterable[Slide], language: str) -> int:
    return sum(count_words(line, language) for slide in slides if slide.kind != "title" for line in slide.lines)


def _is_whole(text: str) -> bool:
    """Unlike an item that carries on a sentence, or the words that lead up to a list."""
    return not text[:1].islower() and bool(_FULL_STOP.search(text))


def showable(paper: Paper) -> list[int]:
    """The sentences that are fit to show whole, each wording once; or all, where none is."""
    first: dict[str, int] = {}
    for at, sentence in enumerate(paper.sentences):
        # English keeps the pieces of lists, as in the thesis. In other languages these decks are the only draft.
        sound = not sentence.doubtful and (paper.language == "en" or _is_whole(sentence.text))
        if sound and SHORTEST <= count_words(sentence.text, paper.language) <= LONGEST:
            first.setdefault(sentence.text, at)
    return list(first.values()) or list(range(len(paper.sentences)))


def fill(paper: Paper, selected: Selected, ranked: Sequence[int], budget: int) -> list[Slide]:
    """The slides of `selected`, and of as many of `ranked` as the budget allows. Never blank, however small that is."""
    base = lay_out(paper, selected)
    spare = budget - words_on(base, paper.language)
    while True:
        added, cost = _first_fit(paper, selected, ranked, spare)
        if not added:
            return base or lay_out(paper, {at: {} for at in ranked[:1]})
        slides = lay_out(paper, {**selected, **{at: {} for at in added}})
        # Only the layout tells how often a title is repeated.
        excess = words_on(slides, paper.language) - budget
        if excess <= 0:
            return slides
        spare = cost - excess


def _first_fit(paper: Paper, selected: Selected, ranked: Sequence[int], spare: int) -> tuple[list[int], int]:
    titled = {paper.section_of[at] for at in selected}
    added: list[int] = []
    spent = misses = 0
    for at in (at for at in ranked if at not in selected):
        section = paper.section_of[at]
        title = "" if section in titled else slide_title(paper, section)
        cost = count_words(f"{title} {paper.sentences[at].text}", paper.language)
        if spent + cost <= spare:
            added.append(at)
            titled.add(section)
            spent += cost
        elif added and (misses := misses + 1) == MISSES:
            break
    return added, spent
