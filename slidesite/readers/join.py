"""Give a paper read from XML the pages and pictures of the PDF beside it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from slidesite.errors import SlidesiteError
from slidesite.model.paper import Figure, Paper, Section, Sentence
from slidesite.readers.labels import arabic
from slidesite.readers.pdf.page import letters

PROBE = 24  # letters that place a sentence
LEAST_PLACED = 0.2  # of the sentences; with fewer, the two files hold different papers


def join(text: Paper, printed: Paper) -> Paper:
    """`text` was read from the XML, and `printed` from the PDF."""
    places = _Places([*printed.sentences, *(s for section in printed.appendices for s in section.sentences)])
    abstract = places.place(text.abstract)
    sections, appendices = places.place_sections(text.sections), places.place_sections(text.appendices)
    if places.found < LEAST_PLACED * min(places.sought, len(printed.sentences)):
        raise SlidesiteError("the XML file holds another paper than the PDF beside it; rename or remove one of them")
    return replace(
        text,
        title=text.title or printed.title,
        authors=text.authors or printed.authors,
        doi=text.doi or printed.doi,
        abstract=abstract,
        sections=sections,
        appendices=appendices,
        figures=tuple(_figures(text.figures, printed.figures)),
    )


class _Places:
    """Finds sentences among the PDF's by their letters, or their first or last few, in order."""

    def __init__(self, printed: Sequence[Sentence]) -> None:
        self.printed = printed
        self.index: dict[str, list[int]] = defaultdict(list)
        for number, sentence in enumerate(printed):
            for probe in _probes(sentence.text):
                self.index[probe].append(number)
        self.last = self.found = self.sought = 0

    def place_sections(self, sections: Sequence[Section]) -> tuple[Section, ...]:
        return tuple(replace(section, sentences=self.place(section.sentences)) for section in sections)

    def place(self, sentences: Sequence[Sentence]) -> tuple[Sentence, ...]:
        return tuple(map(self._place, sentences))

    def _place(self, sentence: Sentence) -> Sentence:
        """A sentence that is not found gets the page of the one before it, and no box."""
        self.sought += 1
        matches = next(filter(None, map(self.index.get, _probes(sentence.text))), None)
        if not matches:
            return replace(sentence, page=self.printed[self.last].page, box=None)
        self.found += 1
        self.last = min(matches, key=lambda number: (number < self.last, abs(number - self.last)))
        return replace(sentence, page=self.printed[self.last].page, box=self.printed[self.last].box)


def _probes(text: str) -> list[str]:
    bare = letters(text)
    return [bare, bare[:PROBE], bare[-PROBE:]] if bare else []


def _figures(stated: Sequence[Figure], printed: Sequence[Figure]) -> Iterator[Figure]:
    """The PDF's figures under the XML's captions, then those that only the XML has."""
    unseen = {(figure.kind, arabic(figure.label)): figure for figure in stated}
    for figure in printed:
        twin = unseen.pop((figure.kind, arabic(figure.label)), None)
        caption = twin.caption if twin and twin.caption and figure.kind != "equation" else figure.caption
        yield replace(figure, caption=caption, after=None, cited_by=())
    yield from (replace(figure, page=None, box=None) for figure in unseen.values())
