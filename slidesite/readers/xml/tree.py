"""Parse XML strictly, within the stated limits, and without ever opening what the file points to."""

from __future__ import annotations

from lxml import etree

from slidesite import limits
from slidesite.errors import SlidesiteError

TOO_DEEP = "boolean(" + "/*" * (limits.XML_DEPTH + 1) + ")"


def parse_tree(data: bytes, way_out: str) -> etree._Element:
    """The root element. Entities stay in the tree unexpanded."""
    parser = etree.XMLParser(resolve_entities=False, load_dtd=False, remove_comments=True, remove_pis=True)
    too_deep = SlidesiteError(f"XML elements are nested more than {limits.XML_DEPTH} deep; {way_out}")
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        if "depth" in error.msg:
            raise too_deep from error
        raise SlidesiteError(f"the XML is not well-formed ({error.msg}); {way_out}") from error
    if root.xpath(TOO_DEEP):
        raise too_deep
    return root
