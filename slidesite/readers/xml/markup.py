"""Turn a TEI or JATS file into a soup that holds only what is read."""

from __future__ import annotations

from html.entities import html5

from bs4 import BeautifulSoup, Tag
from lxml import etree

from slidesite.errors import SlidesiteError
from slidesite.readers.xml.tree import parse_tree

# Never read, and often most of a file: dropping them first makes the soup three times as quick.
UNREAD = ("listBibl", "ref-list", "table", "sub-article", "response", "facsimile", "annotation", "annotation-xml")
WRAPPERS = ("pmc-articleset", "teiCorpus")  # PubMed Central wraps even a single article


def parse(data: bytes) -> Tag:
    """The paper's root element, with namespaces removed.

    lxml reads the bytes first, since BeautifulSoup recovers from errors and would take half a file for a paper.
    """
    root = parse_tree(data, "export it again, or use the PDF")
    etree.strip_elements(root, *(f"{{*}}{name}" for name in UNREAD), with_tail=False)
    _spell_entities(root)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    etree.cleanup_namespaces(root)
    papers = [child for child in root if child.tag in ("article", "TEI")]
    if root.tag in WRAPPERS and len(papers) == 1:
        root = papers[0]
    return BeautifulSoup(etree.tostring(root), "xml").find_all(recursive=False)[0]


def _spell_entities(root: etree._Element) -> None:
    """JATS's DTD, which is never fetched, names the same characters as HTML. Any other entity is refused."""
    for entity in root.iter(etree.Entity):
        character = html5.get(f"{entity.name};")
        if character is None:
            raise SlidesiteError(
                f"the entity &{entity.name[:40]}; on line {entity.sourceline} is not expanded, for safety; "
                "write its text in its place"
            )
        entity.tail = character + (entity.tail or "")
    etree.strip_elements(root, etree.Entity, with_tail=False)
