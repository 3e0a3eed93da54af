"""Make a Paper from a document's blocks: sentences, the section tree, and back matter set apart."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from slidesite.errors import SlidesiteError
from slidesite.model.paper import Figure, Paper, Section, Sentence
from slidesite.readers.xml.blocks import Block, Document, Formula, Heading, Paragraph
from slidesite.readers.xml.inline import GAP
from slidesite.text.headings import part_of
from slidesite.text.languages import detect_language
from slidesite.text.scripts import RAISED
from slidesite.text.sentences import sentence_spans

ENDED = re.compile(rf"[.!?。．][\"'”’)\] {RAISED},]*$")
PLAIN_OPENING = re.compile(r"[a-z]+\b(?!-)|[,;:=)]")  # "where x is", but not "mRNA" or "k-means"
# What remains of a formula that GROBID has flattened: lone letters and signs, and signs from a wrong code page.
# Statistics, such as p = 0.05, read well enough.
DEBRIS = re.compile(r"(?<!\S)(?:[^\W\daAI]|[=+−·×|{}^_∈∑√≤≥])[,.)]?(?!\S)(?! (?:[=<>] )?[-−]?[.\d]\d*[.\d])")
WRONG_SIGNS = re.compile(f"[ðÞ¼{GAP}\ufffd\ue000-\uf8ff]")
MOST_DEBRIS = 3
APPENDIX_NUMBER = re.compile(r"[A-H](?:\.\d+)*\b")


def assemble(document: Document) -> Paper:
    prose = " ".join(block.text for block in document.abstract + document.body if isinstance(block, Paragraph))
    if not any(isinstance(block, Paragraph) for block in document.body):
        raise SlidesiteError("the XML holds no body text; use a file with the full text, or the PDF alone")
    splitter = _Splitter(detect_language(prose))
    body, back = _set_apart(document.body)
    abstract = tuple(sentence for section in splitter.sections(document.abstract) for sentence in section.sentences)
    sections = splitter.sections(body)
    figures = [*splitter.figures, *(block for block in back + document.back if isinstance(block, Figure))]
    named: dict[tuple[str, str], Figure] = {}
    for figure in (*figures, *document.floats):
        named.setdefault((figure.kind, figure.label), figure)
    return Paper(
        title=document.title,
        authors=tuple(dict.fromkeys(filter(None, document.authors))),
        abstract=abstract,
        sections=tuple(_with_parents(sections)),
        figures=tuple(named.values()),
        appendices=tuple(s for s in splitter.sections(back + _without_back_matter(document.back)) if s.sentences),
        language=splitter.language,
        doi=document.doi or None,
    )


def _without_back_matter(blocks: list[Block]) -> list[Block]:
    """Drop acknowledgements and the like, with their subsections. An ethics statement within Methods stays."""
    kept: list[Block] = []
    dropping = False
    for block in blocks:
        if isinstance(block, Heading) and block.level == 1:
            dropping = part_of(block.text) in ("back", "references")
        if not dropping:
            kept.append(block)
    return kept


def _set_apart(blocks: list[Block]) -> tuple[list[Block], list[Block]]:
    """The body, and the appendices that were marked up as part of it."""
    blocks = _without_back_matter(blocks)
    concluded = False
    for at, block in enumerate(blocks):
        if isinstance(block, Heading):
            lettered = APPENDIX_NUMBER.fullmatch(block.number or "") and block.level == 1
            if at and ((block.level == 1 and part_of(block.text) == "appendix") or (concluded and lettered)):
                return blocks[:at], blocks[at:]
            concluded = concluded or part_of(block.text) == "conclusion"
    return blocks, []


def _with_parents(sections: list[Section]) -> Iterator[Section]:
    """Supply section 2, untitled, where 2.1 follows 1: converters drop a heading that has no text of its own."""
    top = None
    for section in sections:
        first, dot, _ = (section.number or "").partition(".")
        if dot and first != top:
            yield Section("", number=first)
        top = first or top
        yield section


class _Splitter:
    """Numbers sentences and paragraphs through a paper, and notes where each figure stands."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.figures: list[Figure] = []
        self._paragraphs = count()
        self._sentences = 0

    def sections(self, blocks: list[Block]) -> list[Section]:
        found: list[tuple[Heading, list[Sentence]]] = [(Heading(""), [])]
        for block in blocks:
            if isinstance(block, Heading):
                found.append((block, []))
            elif isinstance(block, Paragraph):
                found[-1][1].extend(self._split(block))
            elif isinstance(block, Figure) or block.label:
                figure = Figure("equation", block.label) if isinstance(block, Formula) else block
                self.figures.append(replace(figure, after=self._sentences - 1 if self._sentences else None))
        return [Section(h.text, tuple(sentences), h.number, h.level) for h, sentences in found if h.text or sentences]

    def _split(self, paragraph: Paragraph) -> list[Sentence]:
        number = next(self._paragraphs)
        texts = [paragraph.text[start:end] for start, end in sentence_spans(paragraph.text, self.language)]
        self._sentences += len(texts)
        return [
            Sentence(text.replace(GAP, "…"), paragraph=number, item=paragraph.item, doubtful=_doubtful(text, paragraph))
            for text in texts
        ]


def _doubtful(text: str, paragraph: Paragraph) -> bool:
    """A formula is missing from the sentence, garbled in it, or has cut it in two."""
    cut = not paragraph.item and (not ENDED.search(text[-40:]) or bool(PLAIN_OPENING.match(text)))
    return cut or bool(WRONG_SIGNS.search(text)) or len(DEBRIS.findall(text)) > MOST_DEBRIS
