"""The thesis's layout: a section's heading as the title, key phrases as points, and whole sentences beneath them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from slidesite import overflow, room
from slidesite.model.deck import Bullet, Slide, Source
from slidesite.model.paper import Paper
from slidesite.text.phrases import Key

Selected = Mapping[int, Mapping[Key, str]]
"""The chosen sentences, each with the chosen key phrases that it holds."""

UNTITLED = {
    "en": ("Abstract", "Introduction"),
    "de": ("Zusammenfassung", "Einleitung"),
    "es": ("Resumen", "Introducción"),
    "fr": ("Résumé", "Introduction"),
    "it": ("Sommario", "Introduzione"),
    "ja": ("概要", "はじめに"),
    "pt": ("Resumo", "Introdução"),
}


def slide_title(paper: Paper, section: int | None) -> str:
    """A section with no heading goes on under the last one before it."""
    abstract, opening = UNTITLED.get(paper.language, UNTITLED["en"])
    if section is None:
        return abstract
    return next(filter(None, (paper.sections[at].heading for at in range(section, -1, -1))), opening)


def lay_out(paper: Paper, selected: Selected) -> list[Slide]:
    """In the paper's order. Each sentence shows once."""
    by_section: dict[int | None, dict[int, Mapping[Key, str]]] = defaultdict(dict)
    for at in sorted(selected):
        by_section[paper.section_of[at]][at] = selected[at]
    return [
        part
        for section, own in by_section.items()
        for slide in _pack(Slide(slide_title(paper, section), section=section), _points(paper, own))
        for part in overflow.split(replace(slide, notes=_notes(slide)))
    ]


def _groups(selected: Selected) -> list[list[int]]:
    """Sentences gather under the phrase that most of them hold, then under the next; one with none stands alone."""
    left, groups = dict(selected), []
    while counts := Counter(key for phrases in left.values() for key in phrases):
        commonest = max(counts, key=lambda key: (counts[key], len(key)))
        groups.append([at for at, phrases in left.items() if commonest in phrases])
        left = {at: phrases for at, phrases in left.items() if commonest not in phrases}
    return sorted([*groups, *([at] for at in left)])


def _points(paper: Paper, selected: Selected) -> Iterator[tuple[Bullet | None, list[Bullet]]]:
    """Each key phrase with the sentences beneath it. Phrases that all of them hold share one line."""
    shown: set[Key] = set()
    for group in _groups(selected):
        first = selected[group[0]]
        shared = [key for key in first if all(key in selected[at] for at in group)]
        keys = _telling([key for key in shared if key not in shown] or shared[:1])
        shown.update(keys)
        line = ", ".join(first[key] for key in keys)
        point = (
            Bullet(line if paper.language == "ja" else _capitalised(line), 0, Source.of(paper, group[0]))
            if keys
            else None
        )
        yield point, [Bullet(paper.sentences[at].text, int(bool(keys)), Source.of(paper, at)) for at in group]


def _telling(keys: Sequence[Key]) -> list[Key]:
    """Without those that are part of another: "valence" adds nothing to "negative valence"."""
    return [key for key in keys if not any(set(key) < set(other) for other in keys)]


def _capitalised(line: str) -> str:
    """Names such as mRNA, word2vec and α-helix keep their case."""
    first = line.split()[0].rstrip(",").replace("-", "")
    return line[0].upper() + line[1:] if first.islower() and first.isalpha() and line[1:2].isalpha() else line


def _pack(empty: Slide, points: Iterable[tuple[Bullet | None, Sequence[Bullet]]]) -> Iterator[Slide]:
    """Fill slide after slide. Sentences that move on take their key phrase with them."""
    bullets: tuple[Bullet, ...] = ()
    for point, sentences in points:
        head = (point,) if point else ()
        for at, sentence in enumerate(sentences):
            longer = (*bullets, *(() if at else head), sentence)
            if bullets and not room.fits(replace(empty, bullets=longer)):
                yield replace(empty, bullets=bullets)
                longer = (*head, sentence)
            bullets = longer
    yield replace(empty, bullets=bullets)


def _notes(slide: Slide) -> str:
    return "\n".join(dict.fromkeys(bullet.source.text for bullet in slide.bullets if bullet.source))
