"""Read a publisher's JATS (or NLM) article."""

from __future__ import annotations

from collections.abc import Iterator

from bs4 import Tag

from slidesite.model.paper import Figure
from slidesite.readers.xml.blocks import Block, Document, Formula, Heading, Paragraph, named_figure, numbered
from slidesite.readers.xml.inline import plain_text, raw_text, text_of, tidy

FLOATS = ("fig", "table-wrap")
# Their children are read in place. Side boxes, code and supplementary files are no part of the running text.
CONTAINERS = frozenset(
    {"list", "list-item", "disp-quote", "statement", "app-group", "fig-group", "table-wrap-group", "disp-formula-group"}
)
INTERRUPTIONS = frozenset({"list", "disp-formula", "disp-formula-group", "disp-quote", "statement"})
ASIDES = frozenset({"boxed-text", "code", "preformat", "def-list", "media"})
BACK_TYPES = frozenset({"supplementary-material", "data-availability", "COI-statement", "additional-information"})


def read_jats(root: Tag) -> Document:
    front = root.find("article-meta") or root
    floats = (_figure(tag) for tag in root.find_all(FLOATS))
    contributors = front.select("article-meta > contrib-group > contrib")
    back = root.find("back")
    return Document(
        title=": ".join(filter(None, map(plain_text, front.select("title-group > :is(article-title, subtitle)")))),
        authors=[_person(tag) for tag in contributors if tag.get("contrib-type", "author") == "author"],
        doi=plain_text(front.find("article-id", attrs={"pub-id-type": "doi"})),
        abstract=list(_blocks(_abstract(front))),
        body=list(_blocks(root.find("body"))),
        back=[block for tag in back.select("app") for block in _section(tag, 1)] if back else [],
        floats=[figure for figure in floats if figure],
    )


def _abstract(front: Tag) -> Tag | None:
    """The main abstract has no type; digests, teasers and graphical abstracts have one."""
    return min(front.find_all("abstract"), key=lambda tag: tag.has_attr("abstract-type"), default=None)


def _person(contributor: Tag) -> str:
    name = contributor.find(("collab", "name", "string-name"))
    if name is None:
        return ""
    parts = [plain_text(name.find(part, recursive=False)) for part in ("given-names", "surname", "suffix")]
    if name.get("name-style") == "eastern":
        parts[:2] = parts[1::-1]
    # A consortium lists its members within its own name.
    whole = "".join(raw_text(node) for node in name.children if getattr(node, "name", "") != "contrib-group")
    return " ".join(filter(None, parts)) or tidy(whole)


def _blocks(parent: Tag | None, level: int = 0, item: bool = False) -> Iterator[Block]:
    for tag in parent.find_all(recursive=False) if parent else ():
        yield from _block(tag, level, item)


def _block(tag: Tag, level: int, item: bool) -> Iterator[Block]:
    if tag.name == "sec" and tag.get("sec-type") not in BACK_TYPES:
        yield from _section(tag, level + 1)
    elif tag.name == "p":
        yield from _paragraph(tag, level, item)
    elif tag.name == "disp-formula":
        yield Formula(text_of(tag.find("label")).strip("()[]. "))
    elif tag.name in FLOATS and (figure := _figure(tag)):
        yield figure
    elif tag.name in CONTAINERS:
        yield from _blocks(tag, level, item or tag.name == "list")


def _section(tag: Tag, level: int) -> Iterator[Block]:
    title, label = (plain_text(tag.find(name, recursive=False)) for name in ("title", "label"))
    if title or label:
        yield Heading(*numbered(title, label), level)
    yield from _blocks(tag, level)


def _paragraph(tag: Tag, level: int, item: bool) -> Iterator[Block]:
    """JATS allows lists and display formulas within a paragraph, which part it, and floats, which do not."""
    run: list[str] = []
    for node in (*tag.children, None):
        name = getattr(node, "name", None)
        if node is None or name in INTERRUPTIONS:
            if text := tidy("".join(run)):
                yield Paragraph(text, item)
            run = []
            if isinstance(node, Tag):
                yield from _block(node, level, item)
        elif name not in ASIDES:
            run.append(raw_text(node))
    yield from filter(None, map(_figure, tag.find_all(FLOATS, recursive=False)))


def _figure(tag: Tag) -> Figure | None:
    label, caption = (plain_text(tag.find(name, recursive=False)) for name in ("label", "caption"))
    return named_figure(label, caption, "figure" if tag.name == "fig" else "table")
