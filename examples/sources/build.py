"""Rebuild examples/papers/: run each study, put its numbers and plots into its paper and slides, and typeset them.

pip install -e ".[test]" && python examples/sources/build.py
"""

import json
import runpy
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import matplotlib
import typst
from jinja2 import Environment, StrictUndefined
from pptx import Presentation
from pptx.util import Inches
from tei import tei

from slidesite.writers.archive import repack

SOURCES = Path(__file__).parent
PAPERS = SOURCES.parent / "papers"
SLIDE_FORMATS = {"orbits": "pdf", "caches": "pptx", "drift": "txt", "peeking": None}
PLOT_STYLE = {
    "font.size": 7.5,
    "svg.fonttype": "none",  # lettering stays text, as in most real papers
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    "lines.linewidth": 1.2,
    "lines.markersize": 4,
}


def fill(path: Path, numbers: dict) -> str:
    environment = Environment(undefined=StrictUndefined, trim_blocks=True)
    environment.filters["f"] = lambda value, places: f"{round(value, places):.{max(places, 0)}f}"
    return environment.from_string(path.read_text("utf-8")).render(numbers)


def typeset(source: str, work: Path, target: Path) -> None:
    (work / "main.typ").write_text(source, "utf-8")
    fonts = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
    typst.compile(str(work / "main.typ"), str(target), font_paths=[str(fonts)], ignore_system_fonts=True)


def parse_slides(text: str) -> list[dict]:
    slides: list[dict] = []
    for line in text.splitlines():
        if line.startswith("# "):
            slides.append({"title": line[2:], "lines": [], "plot": None})
        elif line.startswith("- "):
            slides[-1]["lines"].append(line[2:])
        elif line:
            slides[-1]["plot"] = line.removeprefix("![](").removesuffix(")")
    slides[0]["lines"].append("Sample slides, written for slidesite")
    return slides


def write_pptx(slides: list[dict], work: Path, target: Path) -> None:
    talk = Presentation()
    talk.core_properties.last_modified_by = ""
    for at, slide in enumerate(slides):
        page = talk.slides.add_slide(talk.slide_layouts[min(at, 1)])
        page.shapes.title.text, page.placeholders[1].text = slide["title"], "\n".join(slide["lines"])
        if slide["plot"]:
            page.shapes.add_picture(str(work / f"{slide['plot']}.png"), Inches(2.7), Inches(4.1), Inches(4.6))
    talk.save(work / "talk.pptx")
    target.write_bytes(repack((work / "talk.pptx").read_bytes()))


def write_slides(slides: list[dict], work: Path, target: Path) -> None:
    if target.suffix == ".pdf":
        (work / "slides.json").write_text(json.dumps(slides), "utf-8")
        typeset('#import "style.typ": talk\n#talk(json("slides.json"))', work, target)
    elif target.suffix == ".pptx":
        write_pptx(slides, work, target)
    else:
        pages = ("\n".join([slide["title"], *slide["lines"], ""]) for slide in slides)
        target.write_bytes("\f".join(pages).encode())


def build(name: str, work: Path) -> None:
    numbers, figures = runpy.run_path(str(SOURCES / name / "study.py"))["run"]()
    for label, figure in figures.items():
        figure.savefig(work / f"{label}.svg")
        figure.savefig(work / f"{label}.png", dpi=160)
    shutil.copy(SOURCES / "style.typ", work)
    paper = fill(SOURCES / name / "paper.typ", numbers)
    typeset(paper, work, PAPERS / f"{name}.pdf")
    if name == "drift":
        (PAPERS / f"{name}.tei.xml").write_bytes(tei(paper).encode())
    if suffix := SLIDE_FORMATS[name]:
        slides = parse_slides(fill(SOURCES / name / "slides.md", numbers))
        write_slides(slides, work, PAPERS / f"{name}.slides.{suffix}")


if __name__ == "__main__":
    matplotlib.rcParams.update(PLOT_STYLE)
    for sample in SLIDE_FORMATS:
        with TemporaryDirectory() as folder:
            build(sample, Path(folder))
