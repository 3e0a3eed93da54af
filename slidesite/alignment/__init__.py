"""Find the section of the paper that each of the authors' slides presents."""

from __future__ import annotations

from slidesite.alignment.hayama import Hayama, hayama_sections
from slidesite.errors import SlidesiteError, suggestion
from slidesite.model.comparison import Aligned, AuthorSlide, AuthorSlides
from slidesite.model.paper import Paper

ADDITIONS = ("titles", "gap", "phrases", "reevaluation")
ALIGNERS = ("default", "hayama", "jing")
VARIANTS = (*ALIGNERS, *(f"hayama-{name}" for name in ADDITIONS), *(f"jing+{name}" for name in ADDITIONS))
"""Each aligner, then Hayama's without each addition, then Jing's with each alone."""


def align(paper: Paper, slides: AuthorSlides, aligner: str = "default") -> tuple[Aligned, ...]:
    """A row for every slide of the file. Covers, closing, reference and hidden slides present no section.

    `aligner` is "default", or "jing" or "hayama" with any additions switched on or off: "hayama-gap", "jing+titles".
    """
    settings = parse_aligner(aligner)
    found: dict[int, int | None] = {}
    for group in (slides.talk, tuple(slide for slide in slides.slides if slide.role == "backup")):
        if group and any(section.sentences for section in paper.sections):
            found.update(zip((slide.number for slide in group), _sections(paper, group, settings), strict=True))
    rows: list[Aligned] = []
    for slide in reversed(slides.slides):
        # A step, like an outline that returns, leads up to the slide after it.
        section = rows[-1].section if slide.role == "step" and rows else found.get(slide.number)
        rows.append(Aligned(slide.number, slide.title, section))
    return tuple(reversed(rows))


def parse_aligner(name: str) -> Hayama | None:
    """The settings of the HMM that a name stands for, or None for the default aligner."""
    base, *switches = name.strip().lower().replace("+", " +").replace("-", " -").split() or [""]
    if base not in ALIGNERS:
        raise SlidesiteError(f"there is no aligner '{base}'; {suggestion(base, ALIGNERS)}")
    if base == "default":
        if switches:
            raise SlidesiteError("the default aligner has no additions to switch; use 'hayama' or 'jing' with them")
        return None
    additions = dict.fromkeys(ADDITIONS, base == "hayama")
    for switch in switches:
        if switch[1:] not in additions:
            raise SlidesiteError(f"the HMM has no addition '{switch[1:]}'; {suggestion(switch[1:], ADDITIONS)}")
        additions[switch[1:]] = switch[0] == "+"
    return Hayama(**additions)


def _sections(paper: Paper, slides: tuple[AuthorSlide, ...], settings: Hayama | None) -> list[int | None]:
    if settings:
        return hayama_sections(paper, slides, settings)
    from slidesite.alignment.crf import crf_sections

    return crf_sections(paper, slides)
