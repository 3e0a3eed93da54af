"""Made-up papers and pairs for the tests of the thesis's methods."""

import random
from xml.sax.saxutils import escape

from slidesite.model.paper import Paper, Section, Sentence

THINGS = [
    f"{kind} {thing}"
    for kind in ("thermal", "optical", "acoustic", "magnetic", "digital", "seismic")
    for thing in ("sensor", "filter", "signal", "circuit", "detector", "network")
]
VERBS = ["improves", "replaces", "stabilises", "predicts", "disturbs", "calibrates"]
ENDINGS = ["in winter", "at night", "under water", "after a long storm", "with little delay", "in all of the trials"]
HEADINGS = ["Introduction", "Method", "Experiments", "Results", "Conclusion"]


def paper_of(*sections, title="A Sample Paper", **fields):
    """Each section is a heading followed by its sentences."""
    body = tuple(Section(own[0], tuple(map(Sentence, own[1:])), str(at)) for at, own in enumerate(sections, 1))
    return Paper(title, sections=body, **fields)


def prose(seed, count):
    """A few things are named far more often than the rest, as in a real paper."""
    draw = random.Random(seed)
    subjects = draw.choices(THINGS, [1 / rank**2 for rank in range(1, len(THINGS) + 1)], k=count)
    return [f"The {own} {draw.choice(VERBS)} the {draw.choice(THINGS)} {draw.choice(ENDINGS)}." for own in subjects]


def sample_paper(seed=0, per_section=12, **fields):
    sections = [(heading, *prose(f"{seed} {heading}", per_section)) for heading in HEADINGS]
    return paper_of(*sections, title=f"Sample Paper {seed}", abstract=tuple(map(Sentence, prose(seed, 3))), **fields)


def write_pair(folder, name, seed, author="Sample Author"):
    """A TEI paper, and slides that copy the first two sentences of each section."""
    paper = sample_paper(seed)
    given, surname = author.split()
    body = "".join(
        f'<div><head n="{s.number}">{s.heading}</head><p>{escape(" ".join(x.text for x in s.sentences))}</p></div>'
        for s in paper.sections
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.tei.xml").write_text(
        f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>{paper.title}</title>'
        f"</titleStmt><sourceDesc><biblStruct><analytic><author><persName><forename>{given}</forename>"
        f"<surname>{surname}</surname></persName></author></analytic></biblStruct></sourceDesc></fileDesc></teiHeader>"
        f"<text><body>{body}</body></text></TEI>",
        "utf-8",
    )
    slides = ["\n".join([s.heading, *(x.text for x in s.sentences[:2])]) for s in paper.sections]
    (folder / f"{name}.slides.txt").write_text("\f".join(slides), "utf-8")
