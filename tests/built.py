"""Make small folders of papers, and run the real commands on them."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import escape

from click.testing import CliRunner

from slidesite.cli import main

SECTIONS = {
    "Introduction": (
        "Sorting large arrays of {0} remains slow on small computers.",
        "Existing methods copy every record of {0} several times.",
        "We propose a merge procedure that moves each record once.",
    ),
    "Method": (
        "The merge procedure splits the array into sorted runs.",
        "A small buffer holds the heads of the sorted runs.",
        "Each record moves directly to its final position in the array.",
    ),
    "Results": (
        "The merge procedure sorts {0} 40% faster than the baseline.",
        "Memory use falls from 12 megabytes to 3 megabytes.",
        "The gain grows with the size of each record.",
    ),
    "Conclusion": ("Moving each record once makes sorting practical on small computers.",),
}
SLIDES = "Sorting\nLarge arrays are slow\n\fMerge procedure\nSorted runs and a small buffer\n\fResults\n40% faster\n"


def tei(subject="numbers", title=None, doi=None, extra=""):
    """A short paper as GROBID writes them."""
    body = "".join(
        f'<div><head n="{number}">{heading}</head><p>{" ".join(sentences).format(escape(subject))} {extra}</p></div>'
        for number, (heading, sentences) in enumerate(SECTIONS.items(), 1)
    )
    idno = f'<idno type="DOI">{doi}</idno>' if doi else ""
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title level="a" type="main">{escape(title or f"Sorting {subject}")}</title></titleStmt>
<sourceDesc><biblStruct><analytic><author><persName><forename>Sample</forename><surname>Author</surname></persName>
</author></analytic>{idno}</biblStruct></sourceDesc></fileDesc>
<profileDesc><abstract><p>We study how to sort {escape(subject)} with little memory.</p></abstract></profileDesc>
</teiHeader><text><body>{body}</body></text></TEI>"""


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def tree(folder):
    """Every file below a folder, hidden ones too."""
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def run(*arguments):
    """In this process, where the fork server is already warm. A traceback fails the test."""
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert "a bug in slidesite" not in result.output, result.output
    return result


def start(*arguments, before="", env=(), **options):
    """As a process of its own, which first runs the Python code `before`."""
    code = f"{before}\nfrom slidesite.cli import main\nmain()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | dict(env), **pipes | options)


class Lab:
    """A papers folder with a site, a cache and a report beside it."""

    def __init__(self, root: Path):
        self.root = root
        self.papers, self.site, self.cache = root / "papers", root / "site", root / "cache"
        self.papers.mkdir(parents=True)

    def add(self, files):
        write(self.papers, files)
        return self

    def arguments(self, *options):
        places = "-o", self.site, "--cache-dir", self.cache, "--report", self.root / "report.json"
        return ["build", self.papers, *places, "--jobs", 1, *options]

    def build(self, *options, status=0):
        self.result = run(*self.arguments(*options))
        assert self.result.exit_code == status, self.result.output
        return self

    def cold(self, *options):
        """The site that a first build of the same papers gives."""
        fresh = self.root / f"fresh-{len(list(self.root.iterdir()))}"
        run("build", self.papers, "-o", fresh / "site", "--cache-dir", fresh / "cache", "--jobs", 1, *options)
        return tree(fresh / "site")

    @property
    def report(self):
        return json.loads((self.root / "report.json").read_text())

    @property
    def built(self):
        return [paper["source"] for paper in self.report["papers"]]

    @property
    def problems(self):
        return {problem["source"]: problem["message"] for problem in self.report["problems"]}

    @property
    def worked_on(self):
        """The papers that the last build did not find in its cache."""
        return sorted(line.split("] ", 1)[1] for line in self.result.stderr.splitlines() if line.startswith("["))

    def deck(self, slug):
        return json.loads((self.site / "decks" / slug / "deck.json").read_bytes())["slides"]

    def publishes(self, text):
        """The site's files that hold a text, in name or content."""
        return [name for name, data in tree(self.site).items() if text.encode() in data or text in name]
