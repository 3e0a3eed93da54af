"""Find the theme's files, or the user's replacements for them, and turn the branding options into files."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from traceback import extract_tb
from typing import TYPE_CHECKING, Any

from slidesite.config import Options
from slidesite.errors import SlidesiteError, blame

if TYPE_CHECKING:
    from jinja2 import Environment

ACCENT, DARK_ACCENT = "#0f5c8c", "#7cc4f0"
PAPER, DARK_PAPER = "#ffffff", "#14181d"
LEAST_CONTRAST = 5.2  # WCAG AA asks 4.5 of text; the rest allows for tinted panels
LOGO_TYPES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")
BRAND_CSS = "assets/brand.css"


def theme_folder() -> Path:
    from slidesite import themes

    return Path(themes.__file__).parent


def _folders(templates: Path | None) -> list[Path]:
    return [templates, theme_folder()] if templates else [theme_folder()]


def theme_file(name: str, options: Options) -> Path:
    """The file such as "deck/deck.css": from the `templates` folder if it is there."""
    return next(
        (path for folder in _folders(options.templates) if (path := folder / name).is_file()), theme_folder() / name
    )


def read_text(path: Path) -> str:
    with blame(str(path)):
        try:
            return path.read_text("utf-8-sig")
        except UnicodeDecodeError as error:
            raise SlidesiteError("is not UTF-8 text; save it as UTF-8") from error


def environment(templates: Path | None = None) -> Environment:
    """Autoescaping. A replacement reaches the file that it replaces as "default/NAME", to extend it."""
    # Jinja notices an edited template, but not a new replacement for one that it has already loaded.
    replacements = frozenset(templates.glob("*/*")) if templates else frozenset()
    return _environment(templates, replacements)


@lru_cache(maxsize=4)
def _environment(templates: Path | None, replacements: frozenset[Path]) -> Environment:
    from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

    defaults = PrefixLoader({"default": FileSystemLoader(theme_folder())})
    loader = ChoiceLoader([FileSystemLoader(_folders(templates), encoding="utf-8-sig"), defaults])
    return Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def render(name: str, options: Options, /, **context: Any) -> str:
    """Fill a template such as "deck/deck.html". Each one sees `options`."""
    try:
        return environment(options.templates).get_template(name).render(options=options, **context)
    except Exception as error:
        # A template can raise anything; it is the user's to mend only where they supplied templates.
        if options.templates is None:
            raise
        # Jinja puts the lines of templates into the traceback.
        frames = [f for f in extract_tb(error.__traceback__) if Path(f.filename).is_relative_to(options.templates)]
        source, line = (frames[-1].filename, f" on line {frames[-1].lineno}") if frames else (options.templates, "")
        raise SlidesiteError(f"the template fails{line} ({error}); mend it or remove it", str(source)) from error


def _luminance(channels: list[float]) -> float:
    red, green, blue = (c / 3294.6 if c <= 10.31 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _legible(colour: str, background: str, towards: int) -> str:
    """`colour`, moved towards black or white just as far as text on `background` needs."""
    ink, ground = ([float(c) for c in bytes.fromhex(value[1:])] for value in (colour, background))
    while True:
        darker, lighter = sorted((_luminance(ink), _luminance(ground)))
        if (lighter + 0.05) / (darker + 0.05) >= LEAST_CONTRAST:
            return "#" + bytes(round(c) for c in ink).hex()
        ink = [c + (towards - c) * 0.04 for c in ink]


def accents(options: Options) -> tuple[str, str]:
    """The accent in the light and the dark theme. The dark one follows `colour` unless it is set too."""
    light, dark = options.colour or ACCENT, options.dark_colour or options.colour or DARK_ACCENT
    return _legible(light, PAPER, 0), _legible(dark, DARK_PAPER, 255)


def brand_css(options: Options) -> str:
    """Sets --accent-light and --accent-dark, then adds the user's style sheet. Pages load it last."""
    light, dark = accents(options)
    return f":root {{ --accent-light: {light}; --accent-dark: {dark}; }}\n" + (
        read_text(options.css) if options.css else ""
    )


def logo_path(options: Options) -> str | None:
    """The logo's path in the site."""
    if options.logo is None:
        return None
    if options.logo.suffix.lower() not in LOGO_TYPES:
        raise SlidesiteError(f"cannot be shown as a logo; use one of {', '.join(LOGO_TYPES)}", str(options.logo))
    return f"assets/logo{options.logo.suffix.lower()}"


def brand_files(options: Options) -> dict[str, bytes | Path]:
    """BRAND_CSS and the logo, by their paths in the site."""
    files: dict[str, bytes | Path] = {BRAND_CSS: brand_css(options).encode()}
    if options.logo and (logo := logo_path(options)):
        files[logo] = options.logo
    return files
