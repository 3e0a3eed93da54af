"""Read GROBID's TEI, and mend what GROBID commonly gets wrong.

Its sections are a flat list, so levels come from their numbers or, without numbers, from their names.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from bs4 import Tag

from slidesite.model.paper import Figure
from slidesite.readers.xml.blocks import NAME, Block, Document, Formula, Heading, Paragraph, named_figure, numbered
from slidesite.readers.xml.inline import plain_text, text_of
from slidesite.text.headings import part_of
from slidesite.text.scripts import superscript

BARE_CITATION = re.compile(r"[\d,–\- ]+")
RAISED_SHARE = 0.8  # of all citations; in a bracketed style only those in the middle of a list are bare
FUSED_SENTENCES = re.compile(r"(?<=[a-z)]{2}\.)(?=[A-Z][a-z]+\b(?![.(]))")
FUSED_HEADINGS = re.compile(r"(.+?) (\d+\.1)\.? ([A-Z].*)")  # "Model 2.1 Overview"
FALSE_HEADING = re.compile(r"[a-z]+ (?![A-Z])|(?i:.*continued on next page|article$)")
ARABIC = re.compile(r"[0-9]{1,3}(?:\.[0-9]{1,3})*")
STRAY_SHARE = 0.3
LETTERED = re.compile(r"([A-H](?:\.\d+)*)\.? (?=[A-Z])")
MAIN_HEADING = re.compile(
    r"(?:introduction|background|related works?|(?:materials?|patients|subjects) and methods|(?:online )?methods"
    r"|methodology|experiment(?:s|al(?: section| procedures)?)|evaluation|results(?: and discussion)?"
    r"|(?:general )?discussion|(?:summary and )?conclu(?:sions?|ding)\b.*)\W*",
    re.IGNORECASE,
)


def read_tei(root: Tag) -> Document:
    header, body, back = (root.find(name) for name in ("teiHeader", "body", "back"))
    source = header.find("sourceDesc") if header else None
    _raise_citations(root)
    floats = (_figure(tag) for tag in root.find_all("figure"))
    annexes = back.find_all("div", type=("annex", "appendix")) if back else []
    return Document(
        title=plain_text(header.find("title")) if header else "",
        authors=[_person(name) for name in source.select("author > persName")] if source else [],
        doi=plain_text(source.find("idno", type="DOI")) if source else "",
        abstract=_joined(_blocks(header.find("abstract") if header else None)),
        body=_levelled(_without_stray_numbers(_joined(_blocks(body)))),
        back=_joined(block for annex in annexes for block in _blocks(annex)),
        floats=[figure for figure in floats if figure],
    )


def _person(name: Tag) -> str:
    return " ".join(map(plain_text, name.find_all(("forename", "nameLink", "surname")))) or plain_text(name)


def _raise_citations(root: Tag) -> None:
    """GROBID writes a raised citation as bare digits, which would read as a quantity."""
    citations = root.find_all("ref", type="bibr")
    bare = [tag for tag in citations if BARE_CITATION.fullmatch(tag.get_text())]
    if len(bare) > RAISED_SHARE * len(citations):
        for tag in bare:
            tag.string = superscript(tag.get_text().strip())
            if isinstance(before := tag.previous_sibling, str):
                before.replace_with(before.rstrip())


def _blocks(parent: Tag | None, depth: int = 0) -> Iterator[Block]:
    for tag in parent.find_all(recursive=False) if parent else ():
        if tag.name == "head":
            yield from _headings(tag, max(1, depth))
        elif tag.name in ("p", "item", "quote") and (text := text_of(tag)):
            yield Paragraph(FUSED_SENTENCES.sub(" ", text), item=tag.name == "item")
        elif tag.name == "formula":
            yield Formula("".join(re.findall(r"\d+(?:\.\d+)*[a-z]?", text_of(tag.find("label")))[:1]))
        elif tag.name in ("div", "list") and tag.get("type") not in ("acknowledgement", "references"):
            yield from _blocks(tag, depth + 1)


def _headings(head: Tag, depth: int) -> Iterator[Heading]:
    text, number = numbered(plain_text(head), str(head.get("n", "")))
    fused = FUSED_HEADINGS.fullmatch(text[:200])
    if fused and fused[2] == f"{number}.1":
        yield from (Heading(fused[1], number), Heading(fused[3], fused[2], 2))
    elif number:
        yield Heading(text, number, max(depth, number.count(".") + 1))
    elif text and not FALSE_HEADING.match(text) and not NAME.match(text):
        yield Heading(text, None, depth)


def _joined(blocks: Iterator[Block]) -> list[Block]:
    """Join the halves of a paragraph that a figure or the end of a page has parted."""
    joined: list[Block] = []
    for block in blocks:
        last = joined[-1] if joined else None
        if isinstance(last, Paragraph) and isinstance(block, Paragraph) and _continues(last, block):
            joined[-1] = Paragraph(f"{last.text} {block.text}")
        else:
            joined.append(block)
    return joined


def _continues(first: Paragraph, second: Paragraph) -> bool:
    return not (first.item or second.item) and first.text[-1].isalpha() and second.text[0].islower()


def _without_stray_numbers(blocks: list[Block]) -> list[Block]:
    """GROBID takes some list items for numbered headings. The real numbers are the longest run that rises."""
    numbers = [
        (at, tuple(map(int, block.number.split("."))))
        for at, block in enumerate(blocks)
        if isinstance(block, Heading) and block.number and ARABIC.fullmatch(block.number)
    ]
    ends: list[tuple[int, ...]] = []  # the lowest number that ends a rising run of each length
    lengths = []
    for _, number in numbers:
        lengths.append(bisect_left(ends, number))
        ends[lengths[-1] : lengths[-1] + 1] = [number]
    stray, wanted = set(), len(ends) - 1
    for (at, _), length in zip(reversed(numbers), reversed(lengths), strict=True):
        if length == wanted:
            wanted -= 1
        else:
            stray.add(at)
    if len(stray) > STRAY_SHARE * len(numbers):  # the numbers start again, as in a thesis
        return blocks
    return [Heading(b.text) if at in stray and isinstance(b, Heading) else b for at, b in enumerate(blocks)]


def _levelled(blocks: list[Block]) -> list[Block]:
    """Put each unnumbered heading under the numbered or main heading before it, unless the file nests its own."""
    headings = {at: block for at, block in enumerate(blocks) if isinstance(block, Heading)}
    if any(heading.level > 1 and not heading.number for heading in headings.values()):
        return blocks
    has_numbers = 3 * sum(bool(heading.number) for heading in headings.values()) > len(headings)
    last_numbered = max((at for at, heading in headings.items() if heading.number), default=-1)
    levelled, parent, concluded = list(blocks), 0, False
    for at, heading in headings.items():
        part = part_of(heading.text)
        within = has_numbers and at < last_numbered
        if heading.number:
            parent = heading.level
        elif concluded and has_numbers and (lettered := LETTERED.match(heading.text)):
            levelled[at] = Heading(heading.text[lettered.end() :], lettered[1])
        elif not within and (MAIN_HEADING.fullmatch(heading.text) or _closes_body(heading, parent, concluded)):
            # Where no Results heading follows the introduction, the headings after it are main ones themselves.
            parent = 0 if part in ("introduction", "back") else 1
        else:
            levelled[at] = replace(heading, level=parent + 1)
        concluded = concluded or part in ("conclusion", "discussion")
    return levelled


def _closes_body(heading: Heading, parent: int, concluded: bool) -> bool:
    in_methods = parent and not concluded and heading.text.lower().startswith("ethics")
    return part_of(heading.text) in ("back", "references", "appendix") and not in_methods


def _figure(tag: Tag) -> Figure | None:
    head, caption = plain_text(tag.find("head")), FUSED_SENTENCES.sub(" ", plain_text(tag.find("figDesc")))
    name = NAME.match(head)
    if name and not NAME.match(caption) and not NAME.search(head, name.end()):
        # GROBID may take the caption's first words into the head.
        caption = head[name.end() :] + ("" if caption.startswith("-") else " ") + caption
    name_or_label = head or plain_text(tag.find("label"))
    return named_figure(name_or_label, caption.strip(), "table" if tag.get("type") == "table" else "figure")
