"""`slidesite init`: start a project that publishes to GitHub Pages."""

from __future__ import annotations

import json
import os
import re
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit

import click

from slidesite.errors import SlidesiteError, blame
from slidesite.theme import theme_folder

WORKFLOW = ".github/workflows/pages.yml"
STARTERS = {
    "mkdocs.yml": "mkdocs.yml",
    "docs/index.md": "index.md",
    "papers/README.md": "papers.md",
    WORKFLOW: "pages.yml",
    ".gitignore": "gitignore",
}


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False), default=".")
@click.option(
    "--source",
    metavar="URL",
    help="Where the workflow installs slidesite from: a git URL or a path in FOLDER.  [default: this copy's origin]",
)
def command(folder: Path, source: str | None) -> None:
    """Write mkdocs.yml, papers/ and a GitHub Pages workflow into FOLDER. Nothing is overwritten."""
    source = _requirement(source, folder) if source else _origin(folder)
    has_mkdocs = any(os.path.lexists(folder / name) for name in ("mkdocs.yml", "mkdocs.yaml"))
    written = []
    for path, starter in STARTERS.items():
        if has_mkdocs and path in ("mkdocs.yml", "docs/index.md"):
            continue
        text = (theme_folder() / "init" / starter).read_text("utf-8").replace("@SOURCE@", json.dumps(source))
        if _write_new(folder / path, text):
            written.append(path)
        click.echo(f"Wrote {path}" if path in written else f"Kept {path}, which was there")
    if has_mkdocs:
        click.echo("Kept your MkDocs project. Its `plugins` must list slidesite.")
    if WORKFLOW in written and not source:
        click.echo(f"GitHub cannot reach this copy of slidesite: set SLIDESITE_SOURCE in {WORKFLOW} to its git URL.")
    click.echo("Next, put PDFs into papers/ and run `mkdocs serve`.")


def _write_new(path: Path, text: str) -> bool:
    if os.path.lexists(path):
        return False
    with blame(str(path)):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(text.encode())
    return True


def _requirement(source: str, folder: Path) -> str:
    """`source` as pip takes it on another machine. A bare name would make pip ask a package index."""
    if scp := re.fullmatch(r"(\w+@[\w.-]+):(.+)", source):
        source = f"ssh://{scp[1]}/{scp[2]}"
    if "://" not in source:
        if path := _in_project(folder / source, folder):
            return path
        raise SlidesiteError(
            "--source is neither a git URL nor a path in the project; GitHub could not reach it", source
        )
    if re.match(r"(git\+)?https?://[^/]*@", source):
        raise SlidesiteError("--source holds a login, which the workflow would publish; give the URL without it")
    is_archive = source.endswith((".whl", ".zip", ".tar.gz"))
    return source if is_archive or source.startswith("git+") else f"git+{source}"


def _in_project(path: Path, folder: Path) -> str:
    path, folder = path.resolve(), folder.resolve()
    return f"./{path.relative_to(folder).as_posix()}" if path.exists() and path.is_relative_to(folder) else ""


def _origin(folder: Path) -> str:
    """Where this copy was installed from (PEP 610), or "" if another machine could not reach that."""
    from urllib.request import url2pathname

    try:
        origin = json.loads(distribution("slidesite").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return ""
    url = urlsplit(origin.get("url", "file:"))
    if url.scheme == "file":
        return _in_project(Path(url2pathname(url.path)), folder) if url.path and "vcs_info" not in origin else ""
    if url.scheme.startswith("http"):
        url = url._replace(netloc=url.netloc.rpartition("@")[2])
    vcs = origin.get("vcs_info")
    return f"{vcs['vcs']}+{url.geturl()}@{vcs['commit_id']}" if vcs else url.geturl()
