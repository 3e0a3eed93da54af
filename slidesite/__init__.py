"""Turn a folder of scientific papers into a website of talk drafts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from slidesite.errors import Problem, SlidesiteError

if TYPE_CHECKING:
    from slidesite.api import build_site, make_deck, read_paper
    from slidesite.build.single import Talk

__version__ = "0.1.0"
__all__ = ["Problem", "SlidesiteError", "Talk", "build_site", "make_deck", "read_paper"]


def __getattr__(name: str) -> Any:
    """The API loads on first use, so that importing any one module stays quick."""
    if name not in __all__:
        raise AttributeError(f"module 'slidesite' has no attribute '{name}'")
    from slidesite import api

    return getattr(api, name)
