"""Each option, declared once. The command line, both hosts, the Python API and the docs derive from it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

UNSUPERVISED = ("lsa", "lexrank", "textrank")
SUPERVISED = ("svr", "mlp", "gbr", "dtr", "rfr")
BASELINES = ("lead", "random")
METHODS = ("talk", *UNSUPERVISED, *SUPERVISED, *BASELINES)
WORDS_PER_MINUTE = 40


def option(default: Any, help: str, **checks: Any) -> Any:
    return field(default=default, metadata={"help": help, **checks})


@dataclass(frozen=True)
class Options:
    minutes: float = option(15, "Length of the talk, at about a slide a minute.", between=(1, 180))
    length: float | None = option(
        None, "Length as a share of the paper's words, in place of minutes.", between=(0.01, 1)
    )
    method: str = option("talk", "How the content is chosen.", choices=METHODS)
    model: Path | None = option(None, "A file from `slidesite train`, in place of the shipped model.")
    compare: tuple[str, ...] = option((), "Other methods to build and score at the same length.", choices=METHODS)
    solver: str = option("highs", "The ILP solver.", choices=("highs", "glpk"))
    weights: tuple[float, float, float] = option((0.3, 0.4, 0.3), "Weights of the thesis's three objective terms.")
    pdf_backend: str = option("pdfium", "The library that reads PDF text.", choices=("pdfium", "pdfminer"))
    stemming: bool = option(True, "Stem words for ROUGE.")
    remove_stop_words: bool = option(True, "Leave stop words out of ROUGE.")

    publish_sources: bool = option(False, "Publish each paper's PDF and its authors' slides.")
    downloads: tuple[str, ...] = option((), "Exports to offer for each deck.", choices=("pptx", "html", "pdf", "md"))
    title: str = option("Talks", "The site's title.")
    site_url: str = option("", "The site's public address, for link previews.")
    logo: Path | None = option(None, "A picture for the site's header and each deck.")
    colour: str = option("", "The accent colour, as #rrggbb.")
    dark_colour: str = option("", "The accent colour in the dark theme, as #rrggbb.")
    footer: str = option("", "A line of text at the foot of pages and slides.")
    css: Path | None = option(None, "A style sheet to add to pages and decks.")
    templates: Path | None = option(None, "A folder whose files replace the theme's files of the same name.")
    pptx_template: Path | None = option(None, "A .pptx or .potx file whose layouts PPTX exports use.")

    jobs: int | None = option(None, "Worker processes; one per core by default.", between=(1, 1024))
    timeout: float = option(300, "Seconds after which a paper is given up.", between=(1, 86400))
    cache_dir: Path | None = option(None, "Where results are kept between builds.")
    scheduler: str = option("", "Address of a Dask scheduler to run the papers on.")
