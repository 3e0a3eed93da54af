import json

from slidesite.readers.paper import read_paper
from slidesite.readers.pdf.figures.boxes import area, shared


def overlap(one, other):
    both = max(0, shared(one, other, 0)) * max(0, shared(one, other, 1))
    return both / (area(one) + area(other) - both)


def test_labels_and_boxes_match_the_annotations(corpus):
    right = named = placed = boxed = 0
    for path in sorted(corpus.glob("structure/*/truth.json")):
        truth = json.loads(path.read_text("utf-8"))
        if not truth.get("figures"):
            continue
        pages = truth.get("pages_annotated")
        figures = read_paper(path.with_name("paper.pdf").read_bytes()).figures
        figures = [f for f in figures if f.kind in ("figure", "table") and (not pages or f.page in pages)]
        found = {(figure.kind, figure.label.lower()): figure.box for figure in figures}
        true = {(figure["kind"], str(figure["label"]).lower()): figure.get("bbox") for figure in truth["figures"]}
        right, named = right + 2 * len(found.keys() & true.keys()), named + len(found) + len(true)
        boxed += sum(map(bool, true.values()))
        placed += sum(overlap(box, found[name]) >= 0.8 for name, box in true.items() if box and found.get(name))
    assert right / named >= 0.97
    assert placed / boxed >= 0.93
