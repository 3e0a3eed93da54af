"""A sample paper's text as TEI, in the shape that GROBID writes. Knows only the Typst that the samples use."""

import re
from html import escape

TEI = """<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample for slidesite, made from the paper's source and not by GROBID. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader xml:lang="en">
<fileDesc>
<titleStmt><title level="a" type="main">{title}</title></titleStmt>
<publicationStmt><publisher/></publicationStmt>
<sourceDesc><biblStruct><analytic>
{authors}
</analytic><monogr><imprint/></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><div><p>{abstract}</p></div></abstract></profileDesc>
</teiHeader>
<text xml:lang="en"><body>
{body}
</body></text>
</TEI>
"""


def _paragraph(text: str) -> str:
    text = escape(text.replace("_", ""), quote=False)
    text = re.sub(r"Figure (\d)(\w?)", r'Figure <ref type="figure" target="#figure_\1">\1\2</ref>', text)
    text = re.sub(r"Table (\d)", r'Table <ref type="table" target="#table_\1">\1</ref>', text)
    return re.sub(r"\(\w+, \d{4}\)", r'<ref type="bibr">\g<0></ref>', text)


def _floats(body: str) -> list[str]:
    found = {"figure": re.findall(r"#plot\(.*?\[(.*?)\]", body), "table": re.findall(r"#results\(\[(.*?)\]", body)}
    return [
        f'<figure type="{kind}" xml:id="{kind}_{label}"><head>{kind.title()} {label}:</head>'
        f"<label>{label}</label><figDesc>{escape(caption)}</figDesc></figure>"
        for kind, captions in found.items()
        for label, caption in enumerate(captions, 1)
    ]


def _division(section: str) -> str:
    heading, *lines = section.splitlines()
    parts = [
        f"<formula>{escape(line.strip('$ '))}</formula>" if line[0] == "$" else f"<p>{_paragraph(line)}</p>"
        for line in lines
        if re.match(r"[\w$]", line)
    ]
    return "\n".join([f"<div><head>{escape(heading)}</head>", *parts, "</div>"])


def tei(source: str) -> str:
    front, *sections = re.split(r"^=+ ", source, flags=re.MULTILINE)
    title, *names = re.findall(r'"(.*?)"', front.partition("title:")[2])
    person = "<author><persName><forename>{}</forename><surname>{}</surname></persName></author>"
    return TEI.format(
        title=escape(title),
        authors="\n".join(person.format(*name.rsplit(" ", 1)) for name in names),
        abstract=_paragraph(re.findall(r"abstract: \[(.*)\]", front)[0]),
        body="\n".join([*map(_division, sections), *_floats(source)]),
    )
