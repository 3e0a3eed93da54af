"""Cache keys: digests of all that a result depends on, and of nothing else, such as times or absolute paths."""

from __future__ import annotations

import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

from slidesite.build.cache import digest
from slidesite.config import OPTIONS, Options
from slidesite.errors import blame
from slidesite.installed import package_folder
from slidesite.theme import theme_folder

# These change how a build runs, never what it gives.
RUN_OPTIONS = ("jobs", "timeout", "cache_dir", "scheduler")
# Libraries whose versions can change a result, as their .dist-info folders spell them.
LIBRARIES = (
    *("beautifulsoup4", "bibtexparser", "cvxopt", "cvxpy", "highspy", "jinja2", "lxml", "markdown_it_py", "markupsafe"),
    *("nltk", "numpy", "pdfminer_six", "pillow", "py3langid", "pylatexenc", "pypdfium2", "pystemmer"),
    *("python_pptx", "pyyaml", "scikit_learn", "scipy", "sphinx", "sphinx_revealjs", "sudachidict_small", "sudachipy"),
    *("sumy", "textblob"),
)


def key_of(*parts: Any) -> str:
    """Each part is a plain value or a dataclass of them, with no set in it, so that its repr is stable."""
    return digest(ascii(parts).encode())


@cache
def program_key() -> str:
    """slidesite's own code and data, and its libraries' versions. A process keeps the code that it has loaded."""
    contents = {name: digest(data) for name, data in files_below(package_folder("slidesite")).items()}
    return key_of(contents, _library_versions(), sys.version_info[:2])


def options_key(options: Options) -> str:
    """The program, the theme and the options, with each file that an option names standing by its contents."""
    values = {name: getattr(options, name) for name in OPTIONS if name not in RUN_OPTIONS}
    values |= {
        name: {file: digest(data) for file, data in files.items()} for name, files in option_files(options).items()
    }
    theme = {name: digest(data) for name, data in files_below(theme_folder()).items()}
    return key_of(program_key(), theme, values)


def option_files(options: Options) -> dict[str, dict[str, bytes]]:
    """For each option that names a file or a folder, its contents by their paths from the folder above it."""
    contents = {}
    for name, path in option_paths(options).items():
        with blame(str(path)):
            below = files_below(path) if path.is_dir() else {"": path.read_bytes()}
        contents[name] = {f"{path.name}/{file}".rstrip("/"): data for file, data in below.items()}
    return contents


def option_paths(options: Options) -> dict[str, Path]:
    values = {name: getattr(options, name) for name in OPTIONS if name not in RUN_OPTIONS}
    return {name: value for name, value in values.items() if isinstance(value, Path)}


def files_below(folder: Path) -> dict[str, bytes]:
    """Without hidden files and compiled code, which come and go by themselves."""
    files = {}
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if name != "__pycache__" and not name.startswith(".")]
        for path in (Path(parent, name) for name in names if not name.startswith(".")):
            if path.is_file():
                files[path.relative_to(folder).as_posix()] = path.read_bytes()
    return dict(sorted(files.items()))


def _library_versions() -> list[str]:
    """From folder names, since importlib.metadata would take longer than the rest of a small warm build."""
    found = set()
    for folder in filter(os.path.isdir, sys.path):
        for info in Path(folder).glob("*.dist-info"):
            name, _, version = info.stem.lower().partition("-")
            if (name := name.replace(".", "_")) in LIBRARIES:
                found.add(f"{name} {version}")
    return sorted(found)
