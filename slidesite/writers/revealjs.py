"""A deck as a reveal.js page, and the files that all decks share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from slidesite import room, theme
from slidesite.config import Options
from slidesite.model.deck import Bullet, Deck
from slidesite.typeface import font_folder, reveal_folder
from slidesite.writers import wording
from slidesite.writers.cover import cover

FONTS_CSS = "assets/deck/fonts.css"
# File name, weight and style.
FACES = (
    ("regular", 400, "normal"),
    ("semibold", 600, "normal"),
    ("italic", 400, "italic"),
    ("semibolditalic", 600, "italic"),
)

Outline = list[tuple[Bullet, "Outline"]]


def fonts_css(options: Options, url: Callable[[str], str], faces: Sequence[tuple[str, int, str]] = FACES) -> str:
    named = [(url(_font_path(name)), weight, style) for name, weight, style in faces]
    return theme.render("deck/fonts.css", options, faces=named)


def _font_path(face: str) -> str:
    return f"assets/fonts/source-sans-pro-{face}.woff"


def deck_assets(options: Options) -> dict[str, bytes | Path]:
    """Everything under assets/ that a deck's page loads, with the licences of reveal.js and the typeface."""
    reveal = {"reveal.js": "dist", "reveal.css": "dist", "notes.js": "plugin/notes", "LICENSE": ""}
    fonts = [_font_path(name) for name, _, _ in FACES]
    return {
        **{f"assets/reveal/{name}": reveal_folder() / folder / name for name, folder in reveal.items()},
        **{path: font_folder() / Path(path).name for path in [*fonts, "assets/fonts/LICENSE"]},
        **{f"assets/{name}": theme.theme_file(name, options) for name in ("deck/deck.css", "deck/deck.js")},
        FONTS_CSS: fonts_css(options, lambda path: "../" + path.removeprefix("assets/")).encode(),
        **theme.brand_files(options),
    }


def _outline(bullets: Sequence[Bullet]) -> Outline:
    """Each bullet with those beneath it."""
    top: Outline = []
    for bullet in bullets:
        siblings, level = top, min(bullet.level, room.DEEPEST_LEVEL)
        while siblings and siblings[-1][0].level < level:
            siblings = siblings[-1][1]
        siblings.append((replace(bullet, level=level), []))
    return top


def page(
    deck: Deck,
    options: Options,
    url: Callable[[str], str],
    *,
    home: str | None = None,
    pdf: str | None = None,
    licences: str = "",
    edited: str = "",
) -> str:
    """`url` turns the path of an asset, or the name of a picture, into its address. `edited` marks an edited deck."""
    logo = theme.logo_path(options)
    return theme.render(
        "deck/deck.html",
        options,
        deck=deck,
        url=url,
        home=home,
        pdf=pdf,
        logo=logo and url(logo),
        licences=licences,
        room=room,
        cover=cover,
        outline=_outline,
        emphasis=wording.emphasis,
        is_numbered=wording.is_numbered,
        runs=wording.runs,
        timings=wording.timings(deck),
        status=wording.status(deck, edited),
        notice=wording.notice(deck, edited),
    )


def deck_html(deck: Deck, options: Options, *, assets: str, home: str | None = None, pdf: str | None = None) -> str:
    """The page, with its pictures beside it. Each argument is a relative URL; `assets` is that of assets/."""

    def url(path: str) -> str:
        return assets.rstrip("/") + path.removeprefix("assets") if path.startswith("assets/") else quote(path)

    return page(deck, options, url, home=home, pdf=pdf, edited="Edited")
