"""Clean the slides' lines, and tell the talk from its cover, closing, reference and backup slides."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from dataclasses import replace

from slidesite import limits
from slidesite.errors import SlidesiteError
from slidesite.model.comparison import AuthorSlide, AuthorSlides, Role
from slidesite.model.deck import DRAFT_NOTICE
from slidesite.readers.slides.steps import collapse_steps
from slidesite.text.headings import part_of

FOOTER_SHARE, FEWEST_FOOTERS = 0.5, 4  # of the slides, animation steps apart
COVER_WORDS = 150  # a cover with many authors and their addresses
THANKS_WORDS = 8  # in the line that gives thanks
CLOSING_WORDS = 35  # with more, the slide sums up as well
SHORTEST_TALK = 0.3  # the share of the slides before which none can end the talk

UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ufffd-\uffff\ue000-\uf8ff]")
BULLET = re.compile(r"^(?:[\^_]?[•·・‣⁃∙⋆★■-◿✓-➿\ue000-\uf8ff]\s*|[-–—*|>»§]\s+)+")
DIGITS = re.compile(r"\d+")
PAGE_NUMBER = re.compile(r"(?:(?:slide|page) )?(\d+)(?: ?(?:/|of) ?\d+)?", re.IGNORECASE)
AFFILIATION = re.compile(r"(?i)\w@\w|universi|institut|department|laborator|college|school of|joint work|大学|研究所")
NAMES = re.compile(r"(?>(?:[A-Z][\w.'’-]++ ){1,2}[A-Z][\w'’-]++[*†]?(?:,? and |, | & |$)){2,}")
THANKS = re.compile(
    r"(?i)\W*(?:(?:many )?thank(?:s| ?you)(?: (?:all|very much|a lot))?(?:\W*$|\s*[!.]|\W+(?:any )?(?:questions|q ?&)"
    r"| for (?:your|the|listening|watching|coming))|(?:any )?questions ?(?:\?|$|(?:and|or|&) (?:answers|comments))"
    r"|q ?& ?a\W*$|the end\W*$|merci\b|vielen dank|danke\b|ご[清静]聴|ありがとう)"
)
BACKUP = re.compile(
    r"(?i)\W*(?:(?:back.?ups?|appendix|supplementary|bonus|extras?)(?: slides?| material)?\W*\d*$|appendix\b"
    r"|(?:back.?up|additional|extra|spare|reserve) (?:slides?|material)|annexes?$|anhang"
    r"|付録|予備(?:$|スライド)|補足(?:資料|スライド))"
)


def check_count(slides: int) -> None:
    if slides > limits.PAGES:
        raise SlidesiteError(f"{slides:,} slides are over the limit of {limits.PAGES:,}; keep only the talk's slides")


def check_not_draft(text: str) -> None:
    """Given all the text of a slide, footers too. Our own export would score 100 against its deck."""
    if DRAFT_NOTICE in " ".join(text.split()):
        raise SlidesiteError("this is a draft by slidesite, not the authors' slides; move it out of the papers folder")


def with_roles(slides: list[AuthorSlide], *, expect_cover: bool = True) -> AuthorSlides:
    slides = collapse_steps(_without_footers([_cleaned(slide) for slide in slides]))
    shown = [slide for slide in slides if slide.role == "content"]
    roles: dict[int, Role] = {}
    ended, earliest_end = False, _earliest_end(shown)
    for at, slide in enumerate(shown):
        late = at >= earliest_end
        thanks = late and _gives_thanks(slide)
        ended = ended or (late and bool(BACKUP.match(slide.title)))
        if at == 0 and len(shown) > 1 and _is_cover(slide, expect_cover):
            roles[slide.number] = "cover"
        elif part_of(slide.title) == "references":
            roles[slide.number] = "references"
        elif ended:
            roles[slide.number] = "backup"
        elif (thanks and _only_thanks(slide)) or slide.title.lower().startswith(("acknowledg", "謝辞")):
            roles[slide.number] = "closing"
        ended = ended or thanks or (late and _stops_after(shown[at - 1], slide))
    return AuthorSlides(tuple(replace(slide, role=roles.get(slide.number, slide.role)) for slide in slides))


def _earliest_end(slides: list[AuthorSlide]) -> float:
    """Before the conclusions, "Thank you" is an example sentence and "Backup" a subject."""
    concluding = (at for at, slide in enumerate(slides) if part_of(slide.title) == "conclusion")
    return max(1, SHORTEST_TALK * len(slides), next(concluding, 0))


def _clean_line(line: str) -> str:
    return BULLET.sub("", " ".join(UNREADABLE.sub("", unicodedata.normalize("NFC", line)).split()))


def _cleaned(slide: AuthorSlide) -> AuthorSlide:
    lines = [line for line in map(_clean_line, slide.lines) if any(map(str.isalnum, line))]
    own_number = [line for line in lines[-1:] if (n := PAGE_NUMBER.fullmatch(line)) and n[1] == str(slide.number)]
    return replace(slide, title=_clean_line(slide.title), lines=tuple(lines[: -1 if own_number else None]))


def _without_footers(slides: list[AuthorSlide]) -> list[AuthorSlide]:
    """Drop lines that most slides repeat, but for their numbers. Counting by title keeps long animations out of it."""
    by_title: dict[str | int, set[str]] = {}
    for slide in (slide for slide in slides if slide.lines):
        by_title.setdefault(slide.title or slide.number, set()).update(map(_pattern, slide.lines))
    counts = Counter(pattern for patterns in by_title.values() for pattern in patterns)
    least = max(FEWEST_FOOTERS, FOOTER_SHARE * len(by_title))
    return [replace(s, lines=tuple(line for line in s.lines if counts[_pattern(line)] < least)) for s in slides]


def _pattern(line: str) -> str:
    """A bare number keeps its digits, since the numbers of a table are no footer."""
    return line if line.isdigit() else DIGITS.sub("0", line)


def _word_count(slide: AuthorSlide) -> int:
    return sum(len(line.split()) for line in (slide.title, *slide.lines))


def _is_cover(slide: AuthorSlide, expected: bool) -> bool:
    announces_part = part_of(slide.title) and len(slide.title.split()) <= 3
    if announces_part or _word_count(slide) > COVER_WORDS:
        return False
    short = _word_count(slide) <= 2 * CLOSING_WORDS
    return expected or (short and any(AFFILIATION.search(line) or NAMES.fullmatch(line) for line in slide.lines[:4]))


def _gives_thanks(slide: AuthorSlide) -> bool:
    """A bare "Questions" over a list heads the research questions; only on an otherwise empty slide does it end."""
    for line in (slide.title, *slide.lines):
        if THANKS.match(line) and len(line.split()) <= THANKS_WORDS:
            asks = line.lower().startswith("question") and "?" not in line
            if not asks or _word_count(slide) <= THANKS_WORDS:
                return True
    return False


def _stops_after(before: AuthorSlide, slide: AuthorSlide) -> bool:
    """Without thanks, a blank slide or the references mark the end, if they follow the conclusions."""
    marks_end = not (slide.title or slide.lines) or part_of(slide.title) == "references"
    return marks_end and part_of(before.title) in ("conclusion", "future")


def _only_thanks(slide: AuthorSlide) -> bool:
    titled = slide.title and not THANKS.match(slide.title) and part_of(slide.title)
    return not titled and _word_count(slide) <= CLOSING_WORDS
