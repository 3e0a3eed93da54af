"""A tiny paper and its talk, for tests of alignment and comparison."""

from slidesite.model.paper import Figure, Paper, Section, Sentence
from slidesite.readers.slides import read_slides

TEXTS = {
    ("1", "Introduction"): "Harbours flood without warning. Ships need a forecast of the water.",
    ("2", "Model"): "The model has two parts.",
    ("2.1", "Lunar forcing"): "The moon pulls a bulge around the globe. Gravity sets its period.",
    ("2.2", "Friction"): "A rough seabed slows the current in shallow bays.",
    ("3", "Experiments"): "Gauges recorded heights for nine years. The error fell by half.",
    ("4", "Conclusion"): "A simple forecast is enough.",
}
PAPER = Paper(
    "Forecasting Tides",
    sections=tuple(
        Section(heading, tuple(Sentence(s.rstrip(".") + ".") for s in text.split(". ")), number, number.count(".") + 1)
        for (number, heading), text in TEXTS.items()
    ),
    figures=(Figure("figure", "1", "Scatter of residual centimetres.", cited_by=(6,)),),
)
TALK = "\f".join(
    [
        "Forecasting Tides\nSample Author\nSample University",
        "Motivation\nHarbours flood",
        "The moon",
        "The moon\nIt pulls a bulge around the globe",
        "Shallow bays\nA rough seabed slows the current",
        "Residual scatter\ncentimetres",
        "Summary\nWe can tell sailors when to leave",
        "Thank you!",
        "More on gravity\nGravity sets its period",
    ]
)
SLIDES = read_slides("talk.txt", TALK.encode())
TEI = "<TEI><text><body>{}</body></text></TEI>".format(
    "".join(f'<div><head n="{n}">{heading}</head><p>{text}</p></div>' for (n, heading), text in TEXTS.items())
)
