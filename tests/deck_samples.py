"""Small decks and pictures for the tests of writers and edited decks."""

import io

from PIL import Image, ImageDraw

from slidesite import overflow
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


AWKWARD_TEXT = (
    "Halving the step cuts the error by a factor of four ",
    "WWW MMM DNA-BINDING 1,234,567 ",
    "日本語の文章は、空白なしで「続きます」。",
    "한국어 문장과 中文句子，",
    "Averylongunbrokenwordthatgoesonandon",
    "αβγ ΩΨΦ ∀x∈ℝ ⊗⟶ 10⁻⁶ Широкие шрифты ",
    "a https://example.org/a/very/long/path?with=parameters&and=more ",
)


def awkward_deck():
    """Every layout filled to the brim with each kind of text."""
    slides = [title_slide("A long title " * 14, tuple(f"Sample Author Number {n}" for n in range(30)))]
    slides.append(title_slide(AWKWARD_TEXT[2] * 40, tuple(f"Author {n}" for n in range(900))))
    tall = Figure("figure", "9", "", 1, (0, 0, 120, 600))
    for at, text in enumerate(AWKWARD_TEXT):
        bullets = tuple(Bullet((text * (1 + n % 3)).strip(), n % 3 % 2) for n in range(7))
        title = (text * (1 + at % 4)).strip()
        slides.append(Slide(title, bullets, kind="closing" if at % 2 else "content"))
        slides.append(Slide(text[:40].strip(), bullets[:4], kind="content" if at % 2 else "closing"))
        slides += [Slide(title, bullets[:4], (Visual.of(f, text * 2),)) for f in (PLOT, TABLE, FORMULA, tall)]
    many = tuple(Visual.of(figure, "Some caption") for figure in (PLOT, TABLE, FORMULA, tall, PLOT))
    slides.append(Slide("Many visuals", (Bullet("One point"),), many))
    slides.append(Slide(AWKWARD_TEXT[0] * 20, (Bullet(AWKWARD_TEXT[0] * 50),), (Visual.of(PLOT, "Words " * 400),)))
    return Deck(tuple(part for slide in slides for part in overflow.split(slide)))
