"""Imported by the fork server alone: load once what a usual paper needs, so that each worker starts with it."""

import gc
import signal
from contextlib import suppress
from importlib import import_module

signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the main process's to handle

OURS = (
    *("build.workers", "build.task", "pipeline.paper", "readers.pdf.read", "readers.pdf.pdfium"),
    *("readers.pdf.figures.render", "readers.slides.pdf", "scoring.talk.predict", "selection.talk.plan"),
    *("alignment.crf", "writers.data"),
)
LIBRARIES = ("cvxpy", "highspy", "jinja2", "PIL.WebPImagePlugin")

gc.disable()
for module in (*(f"slidesite.{name}" for name in OURS), *LIBRARIES):
    with suppress(Exception):  # it fails again in the worker that needs it, which can report it
        import_module(module)
gc.freeze()  # the collector would otherwise visit these objects again and again, and unshare their memory
gc.enable()
