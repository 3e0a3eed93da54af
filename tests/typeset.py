"""A small typesetter, so that tests can make the PDFs that trouble readers of papers."""

import io

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 612, 792
TOP, BOTTOM, MARGIN, GUTTER = 80, 710, 60, 22
ROMAN, BOLD, ITALIC = "Times-Roman", "Times-Bold", "Times-Italic"
TITLE = "Counting Pebbles on a Sample Beach"
ABSTRACT = (
    "We count the pebbles on a sample beach with a wooden frame and a patient eye. "
    "The count falls with distance from the water, and the frame makes it repeatable."
)
THINGS = ("pebble", "frame", "wave", "shell", "tide", "dune", "stone")
DEEDS = ("moves along the shore", "rests near the water", "was counted twice", "changes with the season", "is small")


def sentences(count, start=0):
    """Distinct English sentences."""
    return [
        f"On day {n + 1} we saw that each {THINGS[n % 7]} in the survey {DEEDS[n % 5]} more often than we had thought."
        for n in range(start, start + count)
    ]


class Sheets:
    """Text flows through the columns and onto new pages. Places are in points from the top left."""

    def __init__(self, columns=1, decorate=None, pitch=12, **options):
        self.file = io.BytesIO()
        self.canvas = Canvas(self.file, pagesize=(WIDTH, HEIGHT), invariant=True, **options)
        self.columns, self.decorate, self.pitch = columns, decorate, pitch
        self.width = (WIDTH - 2 * MARGIN - GUTTER * (columns - 1)) / columns
        self.page, self.column, self.top, self.bottom, self.y = 1, 0, TOP, BOTTOM, TOP
        self.rows = []  # of this page: x and y

    @property
    def x(self):
        return MARGIN + self.column * (self.width + GUTTER)

    def put(self, x, y, text, font=ROMAN, size=10, angle=0):
        """Returns where the text ends."""
        self.canvas.saveState()
        self.canvas.translate(x, HEIGHT - y)
        self.canvas.rotate(angle)
        self.canvas.setFont(font, size)
        self.canvas.drawString(0, 0, text)
        self.canvas.restoreState()
        return x + stringWidth(text, font, size)

    def centre(self, text, font=ROMAN, size=10):
        self.put((WIDTH - stringWidth(text, font, size)) / 2, self.y, text, font, size)
        self.top = self.y = self.y + 1.5 * size
        return self

    def row(self, *pieces, indent=0):
        """A piece is a text, or (text, font, size, rise) with defaults for the last."""
        if self.y > self.bottom:
            self.next_column()
        x = self.x + indent
        for piece in pieces:
            given = (piece,) if isinstance(piece, str) else piece
            text, font, size, rise = (*given, *(None, ROMAN, 10, 0)[len(given) :])
            x = self.put(x, self.y - rise, text, font, size)
        self.rows.append((self.x, self.y))
        self.y += self.pitch
        return self

    def paragraph(self, text, font=ROMAN, size=10, *, indent=12, lead=None, hang=0):
        """`lead` is a piece that opens the first row."""
        words = (text if isinstance(text, str) else " ".join(text)).split()
        while words:
            room = self.width - indent - (stringWidth(lead[0], lead[1], 10) if lead else 0)
            count = max(n for n in range(1, 30) if n == 1 or stringWidth(" ".join(words[:n]), font, size) <= room)
            self.row(*([lead] if lead else []), (" ".join(words[:count]), font, size), indent=indent)
            words, indent, lead = words[count:], hang, None
        return self

    def heading(self, text, font=BOLD, size=12):
        if self.y > self.bottom - 60:
            self.next_column()
        return self.skip(10).row((text, font, size)).skip(4)

    def section(self, heading, text, font=BOLD, size=12):
        return self.heading(heading, font, size).paragraph(text)

    def opening(self, authors="Sample Author and Second Writer"):
        self.centre(TITLE, BOLD, 17).centre(authors, size=11).centre("Sample University, Sample Town", ITALIC, 9)
        self.top = self.y = self.y + 14
        return self.section("Abstract", ABSTRACT)

    def skip(self, points):
        self.y += points
        return self

    def next_column(self):
        self.column += 1
        if self.column == self.columns:
            self.next_page()
        self.y = self.top
        return self

    def next_page(self):
        if self.decorate:
            self.decorate(self)
        self.canvas.showPage()
        self.page, self.column, self.top, self.bottom, self.y, self.rows = self.page + 1, 0, TOP, BOTTOM, TOP, []
        return self

    def pdf(self):
        self.next_page()
        self.canvas.save()
        return self.file.getvalue()


def plain_paper(**options):
    """Three numbered sections of 40 sentences each."""
    sheets = Sheets(**options).opening()
    for index, heading in enumerate(("1 Introduction", "2 Counting", "3 Conclusion")):
        sheets.heading(heading)
        for start in range(40 * index, 40 * index + 40, 8):
            sheets.paragraph(sentences(8, start))
    return sheets


def body_text(paper):
    return [sentence.text for section in paper.sections for sentence in section.sentences]


def outline(paper):
    return [(section.number, section.heading, section.level) for section in paper.sections]
