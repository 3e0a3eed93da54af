"""Sites made by hand, for testing pages without reading any paper."""

from slidesite.model.comparison import Comparison, Result, Score, Share
from slidesite.model.site import Entry, Metadata, Site


def result(method, f, *, words=500, trained_on=False):
    scale = {"rouge-1": 1, "rouge-2": 0.3, "rouge-l": 0.9, "rouge-su4": 0.4}
    rouge = {measure: Score(f * k + 0.02, f * k - 0.01, f * k) for measure, k in scale.items()}
    return Result(method, words, rouge, trained_on)


def comparison(ours=0.4, lead=0.3, *, trained_on=False, others=(), text="Shared words"):
    shares = (
        Share("1", "Introduction", 2, ((2, "Why it matters"), (3, text))),
        Share("2", text, 5, ((4, "Our idea"), (5, "An example"), (8, "The idea again"))),
        Share("3", "Results", 3, ((6, "Accuracy"), (7, "Speed"), (9, "Summary"))),
        Share("4", "Related work", 0, ()),
    )
    slides = (((("A title", False),), ((text, True), (" and the rest", False))),)
    results = (result("talk", ours, trained_on=trained_on), result("lead", lead), *others)
    return Comparison(results, 640, shares, slides, slides)


def entry(slug, title=None, *, comparison=None, uncompared="no slides", **metadata):
    paper = Metadata(title or slug.capitalize(), **{"authors": ("Sample Author",), **metadata})
    return Entry(f"{slug}.pdf", slug, paper, 12, 500, "talk", comparison=comparison, uncompared=uncompared)


def site_of(*entries):
    deck = b"<!doctype html><html lang='en'><title>Deck</title><main><h1>Deck</h1></main></html>"
    return Site(entries, {f"{each.folder}/deck.html": deck for each in entries})
