"""Imports point down, and commands that need no numerical library load none."""

import ast
from pathlib import Path

import pytest
from built import SLIDES, Lab, start, tei

PACKAGE = Path(__file__).parent.parent / "slidesite"
# From the top. Names in one layer never import each other.
LAYERS = (
    {"__main__", "__init__"},
    {"cli", "mkdocs_plugin", "sphinx_ext"},
    {"api"},
    {"build", "lab"},
    {"pipeline", "pages"},
    {"writers"},
    {"readers", "scoring", "selection", "alignment", "rouge"},
    {"overflow"},
    {"text", "room", "theme"},
    {"typeface", "themes"},
    {"model", "config"},
    {"errors", "limits", "installed", "__version__"},
)
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}
HEAVY = {"numpy", "scipy", "cvxpy", "sklearn", "nltk", "textblob", "bs4", "pptx", "pdfminer", "pypdfium2", "PIL"}


def imported(path):
    """The parts of slidesite that a file imports, also inside functions."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = ((prefix + alias.name).split(".") for alias in node.names)
            yield from (name[1] for name in names if name[0] == "slidesite" and len(name) > 1)


def test_imports_point_down():
    upward = [
        f"{path.relative_to(PACKAGE)} imports {name}"
        for path in sorted(PACKAGE.rglob("*.py"))
        for part in [path.relative_to(PACKAGE).parts[0].removesuffix(".py")]
        for name in sorted(set(imported(path)))
        if name != part and DEPTH[name] <= DEPTH[part]
    ]
    assert not upward


def test_each_package_is_shipped():
    listed = (PACKAGE.parent / "pyproject.toml").read_text()
    packages = (".".join(path.parent.relative_to(PACKAGE.parent).parts) for path in PACKAGE.rglob("__init__.py"))
    assert not [name for name in packages if f'"{name}"' not in listed]


@pytest.mark.parametrize("command", ["help", "rouge", "warm build"])
def test_quick_commands_load_no_heavy_library(tmp_path, examples, command):
    pdf = (examples / "caches.pdf").read_bytes()
    lab = Lab(tmp_path).add({"a.pdf": pdf, "a.slides.txt": SLIDES, "a.yml": "year: 2024", "b.tei.xml": tei()})
    arguments = {"help": ["--help"], "rouge": ["rouge", *[lab.papers / "a.slides.txt"] * 2]}.get(command)
    if not arguments:
        deck = "---\nslidesite: 1\n---\n\n# Edited\n\n## Slide\n\n- A point\n"
        arguments = lab.add({"papers.bib": "@misc{a, title={A}}", "b.deck.md": deck}).build().arguments("--strict")
    process = start(*arguments, before="import atexit, sys; atexit.register(lambda: print(*sys.modules))")
    loaded = set(process.communicate()[0].split())
    assert (process.returncode, "slidesite.cli" in loaded, loaded & HEAVY) == (0, True, set())


def test_workers_start_with_the_usual_modules_and_without_the_slow_ones():
    check = "from slidesite.build.preload import *; import sys; print(*OURS); print(*sys.modules); sys.exit()"
    wanted, loaded = (set(line.split()) for line in start(before=check).communicate()[0].splitlines())
    assert {f"slidesite.{name}" for name in wanted} <= loaded
    assert not loaded & {"sklearn", "nltk", "textblob", "bs4", "pptx", "pdfminer"}
