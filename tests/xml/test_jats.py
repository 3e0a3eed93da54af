import pytest

from slidesite.readers.xml import read_xml

FRONT = """<front><article-meta><article-id pub-id-type="doi">10.1234/frogs</article-id><title-group>
<article-title>Frogs and CO<sub>2</sub><xref ref-type="fn">*</xref></article-title><subtitle>a survey</subtitle>
</title-group><contrib-group><contrib contrib-type="author"><name><surname>Author</surname>
<given-names>Sample</given-names></name><xref ref-type="aff">1</xref></contrib><contrib><collab>The Sample Group
<contrib-group><contrib><name><surname>Member</surname></name></contrib></contrib-group></collab></contrib>
<contrib contrib-type="editor"><name><surname>Editor</surname></name></contrib></contrib-group>
<abstract abstract-type="teaser"><p>Read this!</p></abstract>
<abstract><title>Abstract</title><sec><title>Aims</title><p>We count the frogs.</p></sec></abstract>
</article-meta></front>"""
DOCTYPE = '<!DOCTYPE article PUBLIC "-//NLM//DTD JATS//EN" "JATS-archivearticle1.dtd">'


def read(body, rest="", wrap="{}"):
    article = f'<article xmlns:m="http://www.w3.org/1998/Math/MathML">{FRONT}<body>{body}</body>{rest}</article>'
    return read_xml((DOCTYPE + wrap.format(article)).encode())


def sentences(body):
    return [(s.text, s.doubtful) for section in read(body).sections for s in section.sentences]


@pytest.mark.parametrize("wrap", ["{}", "<pmc-articleset>{}</pmc-articleset>"])
def test_front_matter(wrap):
    paper = read("<p>Frogs sing.</p>", wrap=wrap)
    assert (paper.title, paper.doi) == ("Frogs and CO₂: a survey", "10.1234/frogs")
    assert paper.authors == ("Sample Author", "The Sample Group")
    assert [sentence.text for sentence in paper.abstract] == ["We count the frogs."]


def test_sections_and_back_matter():
    body = """<p>Frogs sing.</p><sec><label>2.</label><title>Methods</title><sec><title>2.1 Ponds</title><p>We wade.</p>
    </sec></sec><sec sec-type="supplementary-material"><title>Files</title><p>A file.</p></sec>"""
    rest = """<back><ack><p>Thanks.</p></ack><app-group><app><title>Maps</title><p>A map.</p></app></app-group></back>
    <sub-article><body><p>A review.</p></body></sub-article>"""
    paper = read(body, rest)
    assert [(s.number, s.heading, s.level) for s in paper.sections] == [
        (None, "", 1),
        ("2", "Methods", 1),
        ("2.1", "Ponds", 2),
    ]
    assert [sentence.text for sentence in paper.sentences[1:]] == ["Frogs sing.", "We wade."]
    assert [section.heading for section in paper.appendices] == ["Maps"]


def test_floats_and_notes_stay_out_of_sentences():
    body = """<p>Frogs <fig><label>Fig. 1</label><caption><title>A frog.</title><p>It sits.</p></caption></fig>sing<fn>
    <p>Loudly.</p></fn> at&nbsp;20&deg;C.<boxed-text><p>A box.</p></boxed-text></p>"""
    rest = """<floats-group><table-wrap><label>Table II</label><caption><p>Counts.</p></caption></table-wrap>
    <fig><label>Figure 1—figure supplement 1.</label></fig></floats-group>"""
    paper = read(body, rest)
    assert [sentence.text for sentence in paper.sentences[1:]] == ["Frogs sing at 20°C."]
    found = [(f.kind, f.label, f.caption, f.after) for f in paper.figures]
    assert found == [("figure", "1", "A frog. It sits.", 1), ("table", "II", "Counts.", None)]


def test_list_items():
    body = "<p>They eat:<list><list-item><p>flies</p></list-item><list-item><p>moths</p></list-item></list></p>"
    found = read(body).sections[0].sentences
    assert [(s.text, s.item) for s in found] == [("They eat:", False), ("flies", True), ("moths", True)]
    assert len({sentence.paragraph for sentence in found}) == 3


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        ("<m:math><m:msup><m:mi>x</m:mi><m:mn>2</m:mn></m:msup><m:mo>=</m:mo><m:mn>4</m:mn></m:math>", "x² = 4"),
        (r"<alternatives><tex-math>\alpha</tex-math><m:math><m:mi>α</m:mi></m:math></alternatives>", "α"),
        (r"<tex-math>\documentclass{minimal}\begin{document}$$n$$\end{document}</tex-math>", "n"),
        ("<m:math><m:mfrac><m:mn>1</m:mn><m:mn>2</m:mn></m:mfrac></m:math>", "…"),
        (r"<tex-math>\frac{1}{2}</tex-math>", "…"),
        ("<inline-graphic/>", "…"),
    ],
)
def test_a_formula_is_shown_truly_or_makes_its_sentence_doubtful(formula, text):
    assert sentences(f"<p>We take <inline-formula>{formula}</inline-formula> here.</p>") == [
        (f"We take {text} here.", text == "…")
    ]


def test_a_display_formula_parts_its_paragraph():
    body = "<p>The count is<disp-formula><label>(2)</label>n</disp-formula>where n is large. It grows.</p>"
    assert sentences(body) == [("The count is", True), ("where n is large.", True), ("It grows.", False)]
