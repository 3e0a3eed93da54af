"""Small decks and pictures for the tests of writers and edited decks."""

import io

from PIL import Image, ImageDraw

from slidesite.model.deck import Bullet, Deck, Slide, Source, Visual, title_slide
from slidesite.model.paper import Figure, Panel, Paper, Section, Sentence

PLOT = Figure(
    "figure", "1", "Error against step size.", 2, (50, 50, 290, 230), panels=(Panel("a", (50, 50, 170, 230)),)
)
TABLE = Figure("table", "II", "Error of each method.", 3, (50, 50, 530, 170))
FORMULA = Figure("equation", "3", "", 2, (80, 300, 260, 330))
PAPER = Paper(
    "Halving the step of a simple integrator",
    ("First Sample Author", "Second Sample Author"),
    sections=(Section("Introduction", (Sentence("Steps matter.", 1),), "1"), Section("Results", number="2")),
    figures=(PLOT, TABLE, FORMULA),
)
HOSTILE = "</script><img src=x onerror=alert(1)> {{ 7*7 }} {% x %} [a](javascript:alert(1)) <!-- =1+1 \"'&amp; *b* `c`"


def point(text, level=0, page=2):
    return Bullet(text, level, Source(f"We find that {text[0].lower()}{text[1:]} in every run.", page, "2 Results"))


def sample_deck():
    points = (
        point("Halving the step cuts the error by a factor of four"),
        point("Rounding takes over below steps of 10⁻⁶"),
        point("The cost doubles"),
    )
    notes = "\n".join(bullet.source.text for bullet in points)
    nested = (point("Step size"), *(Bullet(b.text, 1, b.source) for b in points), point("Cost"), point("Time", 1))
    slides = (
        title_slide(PAPER.title, PAPER.authors),
        Slide("Smaller steps give smaller errors", points, notes=notes, seconds=65, section=0),
        Slide(
            "Error falls with the square of the step", points, (Visual.of(PLOT, "Error by step"),), notes, seconds=40
        ),
        Slide("Every method gains", points[:2], (Visual.of(TABLE, "Error of each method"),), notes, section=1),
        Slide("One panel", (), (Visual.of(PLOT, "", PLOT.panels[0]),)),
        Slide("The update rule", points, (Visual.of(FORMULA, ""),), notes),
        Slide("Key phrases", nested),
        Slide("Conclusions", points, notes=notes, kind="closing", seconds=30),
    )
    return Deck(slides)


def hostile_deck():
    bullet = Bullet(HOSTILE, source=Source(HOSTILE, 1, HOSTILE))
    slide = Slide(HOSTILE, (bullet,), (Visual.of(PLOT, HOSTILE),), HOSTILE)
    return Deck((title_slide(HOSTILE, (HOSTILE,)), slide))


def picture(width=200, height=150, format="WEBP", colour="red"):
    image = Image.new("RGB", (max(1, int(width)), max(1, int(height))), "white")
    ImageDraw.Draw(image).ellipse((0, 0, width, height), fill=colour)
    stream = io.BytesIO()
    image.save(stream, format)
    return stream.getvalue()


def images_of(deck):
    return {v.image: picture(v.width, v.height) for slide in deck.slides for v in slide.figures}
