"""What a paper's overrides ask of its generated deck."""

from __future__ import annotations

from dataclasses import dataclass

from slidesite.model.paper import FigureKind


@dataclass(frozen=True)
class Wishes:
    include: tuple[tuple[FigureKind, str], ...] = ()  # kind and label, such as ("figure", "3") or ("figure", "3a")
    exclude: tuple[tuple[FigureKind, str], ...] = ()
    skip_sections: tuple[str, ...] = ()  # numbers or headings; their subsections go too
