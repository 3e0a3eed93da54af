"""Read a paper from GROBID's TEI or a publisher's JATS."""

from __future__ import annotations

from slidesite.errors import SlidesiteError
from slidesite.model.paper import Paper


def read_xml(data: bytes) -> Paper:
    """The format is told by the root element. The result has no pages or boxes; `read_paper` adds citations."""
    from slidesite.readers.xml.assemble import assemble
    from slidesite.readers.xml.jats import read_jats
    from slidesite.readers.xml.markup import parse
    from slidesite.readers.xml.tei import read_tei

    root = parse(data)
    if root.name == "TEI":
        return assemble(read_tei(root))
    if root.name == "article":
        return assemble(read_jats(root))
    raise SlidesiteError(
        f"the root element is <{root.name[:40]}>, so this is not one paper in TEI or JATS; "
        "use GROBID's full-text TEI, the publisher's JATS or the PDF"
    )
