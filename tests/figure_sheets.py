"""Draw two-column pages with figures at known places. Coordinates are points from the top left."""

import io
from contextlib import contextmanager
from itertools import cycle

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from slidesite.readers.pdf.figures import find_figures
from slidesite.readers.pdf.layout.body import body_of
from slidesite.readers.pdf.pdfium import read_document

WIDTH, HEIGHT = 612, 792
LEFT, RIGHT, MEASURE = 54, 318, 240
WORDS = "The samples were dried and weighed before each trial so that their water content could be compared."


class Sheet:
    """Starts with a page of plain text, so that the drawing goes on page 2."""

    def __init__(self, **options):
        self.file = io.BytesIO()
        self.canvas = Canvas(self.file, (WIDTH, HEIGHT), invariant=True, **options)
        self.words = cycle(WORDS.split())
        self.text(LEFT, 70, "Drying Samples Before Weighing Them", 18, "Times-Bold")
        self.prose(LEFT, 100, 720)
        self.prose(RIGHT, 100, 720)
        self.canvas.showPage()

    def text(self, x, baseline, text, size=10, font="Times-Roman"):
        self.canvas.setFont(font, size)
        self.canvas.drawString(x, HEIGHT - baseline, text)

    def prose(self, x, top, bottom, width=MEASURE, size=10, opening=""):
        for baseline in range(top + size, bottom, size + 2):
            line, opening = opening or next(self.words), ""
            while stringWidth(line, "Times-Roman", size) < width - 3.6 * size:
                line += " " + next(self.words)
            self.canvas.setFont("Times-Roman", size)
            spare = (width - stringWidth(line, "Times-Roman", size)) / line.count(" ")
            self.canvas.drawString(x, HEIGHT - baseline, line, wordSpace=spare)

    def caption(self, x, baseline, *lines):
        for row, line in enumerate(lines):
            self.text(x, baseline + 10 * row, line, 8.5)

    def rule(self, x0, x1, y):
        self.canvas.line(x0, HEIGHT - y, x1, HEIGHT - y)

    @contextmanager
    def turned(self, x, y, degrees=90):
        """Draw as usual, with the page's top left moved to (x, y) and turned anticlockwise."""
        self.canvas.saveState()
        self.canvas.translate(x, HEIGHT - y)
        self.canvas.rotate(degrees)
        self.canvas.translate(0, -HEIGHT)
        yield
        self.canvas.restoreState()

    def plot(self, x0, y0, x1, y1, key="Control"):
        """A line plot whose axis titles, ticks and key reach the edges of the box."""
        self.canvas.rect(x0 + 24, HEIGHT - y1 + 22, x1 - x0 - 56, y1 - y0 - 22)
        self.canvas.line(x0 + 24, HEIGHT - y1 + 22, x1 - 32, HEIGHT - y0)
        self.text(x0 + 22, y1 - 13, "0", 7, "Helvetica")
        self.text((x0 + x1) / 2 - 20, y1 - 2, "Time in days", 7, "Helvetica")
        self.text(x1 - stringWidth("Control", "Helvetica", 7), y0 + 20, key, 7, "Helvetica")
        with self.turned(x0 + 5, (y0 + y1) / 2):
            self.text(0, 0, "Mass", 7, "Helvetica")

    def photo(self, x0, y0, x1, y1, image=None):
        image = image or Image.new("RGB", (8, 8), "red")
        self.canvas.drawImage(ImageReader(image), x0, HEIGHT - y1, x1 - x0, y1 - y0, mask="auto")

    def table(self, x0, y0, x1, y1):
        for y in (y0, y0 + 14, y1):
            self.rule(x0, x1, y)
        for row, baseline in enumerate(range(y0 + 10, y1 - 2, 14)):
            for column in range(4):
                self.text(x0 + 4 + column * (x1 - x0) / 4, baseline, f"{row}.{column}7" if row else "Site", 8)

    def pdf(self):
        return self.canvas.getpdfdata()


def found_in(pdf):
    pages = read_document(pdf).pages
    return find_figures(pages, body_of(pages))


def figures_in(pdf):
    return {f"{figure.kind} {figure.label}": figure for figure in found_in(pdf).figures}
