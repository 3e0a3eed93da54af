"""Imported by the fork server alone: load once what every paper needs, so that each worker starts with it."""

import gc
from contextlib import suppress
from importlib import import_module

MODULES = ("slidesite.build.workers", "slidesite.pipeline.paper", "numpy", "pypdfium2", "cvxpy")

gc.disable()
# Whatever fails here fails again in the worker that needs it, which can report it.
for module in MODULES:
    with suppress(Exception):
        import_module(module)
gc.freeze()  # the collector would otherwise visit these objects again and again, and unshare their memory
gc.enable()
