import pytest

from slidesite.errors import SlidesiteError
from slidesite.readers.paper import read_paper
from slidesite.readers.xml import read_xml

HEADER = """<teiHeader><fileDesc><titleStmt><title level="a" type="main">On <hi rend="italic">Tides</hi></title>
</titleStmt><sourceDesc><biblStruct><analytic><author><persName><forename>Sample</forename><forename>B</forename>
<surname>Author</surname></persName><email>a@example.org</email></author><author><affiliation>Nowhere</affiliation>
</author></analytic><idno type="DOI">10.1234/tides</idno></biblStruct></sourceDesc></fileDesc>
<profileDesc><abstract><div><p>The sea rises. It falls too.</p></div></abstract></profileDesc></teiHeader>"""


def tei(body, back="", prologue=""):
    text = f"<text><body>{body}</body><back>{back}</back></text>"
    return f'{prologue}<TEI xmlns="http://www.tei-c.org/ns/1.0">{HEADER}{text}</TEI>'.encode()


def divs(*headings):
    parts = (heading.rpartition("|") for heading in headings)
    return "".join(f'<div><head n="{n}">{text}</head><p>The tide is high.</p></div>' for n, _, text in parts)


def texts(paper):
    return [sentence.text for section in paper.sections for sentence in section.sentences]


def test_front_matter():
    paper = read_xml(tei(divs("1|Introduction")))
    assert (paper.title, paper.authors, paper.doi) == ("On Tides", ("Sample B Author",), "10.1234/tides")
    assert [sentence.text for sentence in paper.abstract] == ["The sea rises.", "It falls too."]


@pytest.mark.parametrize(
    ("headings", "expected"),
    [
        (["1.|Start", "2|Model", "Aside", "2.1|Part"], "1 Start, 2 Model, >Aside, >2.1 Part"),
        (["1|Start", "2.1|Part", "2.2|More"], "1 Start, 2, >2.1 Part, >2.2 More"),
        (["1|Start", "2|Model 2.1 Overview"], "1 Start, 2 Model, >2.1 Overview"),
        (["1|A", "2|B", "7|Item", "3|C", "4|D"], "1 A, 2 B, >Item, 3 C, 4 D"),
        (["Background", "Methods", "Mice", "Results", "Growth"], "Background, Methods, >Mice, Results, >Growth"),
        (["Methods", "Ethics statement", "Discussion", "Funding"], "Methods, >Ethics statement, Discussion"),
        (["Results", "Figure 3 continued on next page"], "Results"),
        (["1|Start", "2|Conclusion", "Acknowledgements", "A Proofs"], "1 Start, 2 Conclusion"),
    ],
)
def test_section_tree(headings, expected):
    sections = read_xml(tei(divs(*headings))).sections
    found = (">" * (s.level - 1) + f"{s.number or ''} {s.heading}".strip() for s in sections)
    assert ", ".join(found) == expected


def test_back_matter_is_set_apart():
    back = f'<div type="acknowledgement">{divs("Thanks")}</div><div type="annex">{divs("More")}</div>'
    paper = read_xml(tei(divs("1|Start", "2|Conclusion", "A Proofs") + '<note place="foot">A note.</note>', back))
    assert [section.heading for section in paper.appendices] == ["Proofs", "More"]
    assert texts(paper) == ["The tide is high."] * 2


def test_text_is_mended():
    body = """<div><p><s>It rose <ref type="bibr">1,2</ref> .</s><s>See Table <ref type="table">1</ref> .</s></p>
    <p>It holds 10<hi rend="superscript">6</hi> tonnes<ref type="foot">4</ref> of</p><p>water.Then it fell.</p></div>"""
    assert texts(read_xml(tei(body))) == [
        "It rose¹,².",
        "See Table 1.",
        "It holds 10⁶ tonnes of water.",
        "Then it fell.",
    ]


def test_sentences_that_a_formula_cuts_or_garbles_are_doubtful():
    body = """<div><p>It is simple. The height is</p><formula>h = a<label>(1)</label></formula><p>where a is fixed.
    It differs (t = 2.5, p = 0.01, n = 30). We set x i = y j + z k here.</p></div>"""
    paper = read_xml(tei(body))
    assert [sentence.doubtful for sentence in paper.sections[0].sentences] == [False, True, True, False, True]
    assert [(figure.kind, figure.label, figure.after) for figure in paper.figures] == [("equation", "1", 3)]


def test_figures():
    figures = """<figure><head>Figure 1 :</head><label>1</label><figDesc>Figure 1: A wave.</figDesc></figure>
    <figure><head>Fig. 2 X</head><figDesc>-rays of it.</figDesc></figure><figure><figDesc>Debris</figDesc></figure>
    <figure type="table"><label>3</label><figDesc>Heights.</figDesc><table><row><cell>9</cell></row></table></figure>"""
    found = [(f.kind, f.label, f.caption) for f in read_xml(tei(divs("Start") + figures)).figures]
    assert found == [("figure", "1", "A wave."), ("figure", "2", "X-rays of it."), ("table", "3", "Heights.")]


def test_figures_know_the_sentences_that_cite_them():
    body = "<p>It is high. See Fig. 1.</p><figure><head>Figure 1</head><figDesc>A wave.</figDesc></figure>"
    assert read_paper(None, tei(body)).figures[0].cited_by == (3,)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_the_declared_encoding_is_honoured(encoding):
    prologue = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>\r\n'
    data = tei("<p>The café is by the sea.</p>", prologue=prologue).decode().encode(encoding)
    assert texts(read_xml(data)) == ["The café is by the sea."]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not well-formed"),
        (tei(divs("Start"))[:-30], "not well-formed"),
        (b"<html><body><p>Text.</p></body></html>", "not one paper in TEI or JATS"),
        (tei(""), "no body text"),
        (tei("<div>" * 220 + "</div>" * 220), "nested more than"),
        (tei("<div>" * 5000 + "</div>" * 5000), "nested more than"),
    ],
    ids=["empty", "cut", "html", "no body", "deep", "very deep"],
)
def test_bad_files_are_refused(data, message):
    with pytest.raises(SlidesiteError, match=message):
        read_xml(data)


def test_nesting_within_the_limit_is_read():
    assert texts(read_xml(tei("<p>" + "<hi>" * 190 + "Deep." + "</hi>" * 190 + "</p>"))) == ["Deep."]


def test_an_entity_pulls_in_no_file(tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("private words")
    prologue = f'<!DOCTYPE TEI [<!ENTITY x SYSTEM "{private.as_uri()}">]>'
    with pytest.raises(SlidesiteError, match="&x;") as raised:
        read_xml(tei("<p>See &x;.</p>", prologue=prologue))
    assert "private words" not in str(raised.value)


def test_entities_do_not_multiply():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    with pytest.raises(SlidesiteError):
        read_xml(tei("<p>&e9;</p>", prologue=f'<!DOCTYPE TEI [<!ENTITY e0 "ha">{entities}]>'))


def test_real_files(corpus):
    files = [path for path in sorted(corpus.glob("xml/*")) if path.suffix != ".pdf" and "empty" not in path.name]
    for path in files + sorted(corpus.glob("sciduet/*.xml"))[::10]:
        paper = read_xml(path.read_bytes())
        assert paper.title and len(paper.sections) >= 3 and paper.language == "en", path.name
        assert sum(sentence.doubtful for sentence in paper.sentences) < 0.4 * len(paper.sentences), path.name
    assert files
