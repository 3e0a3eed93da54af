"""A deck as a PDF with a page for each slide, printed by the Chromium that is installed."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from slidesite.config import Options
from slidesite.errors import SlidesiteError
from slidesite.model.deck import Deck

VARIABLE = "SLIDESITE_CHROMIUM"
COMMANDS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
)
MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge", "Brave Browser")
WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
WINDOWS_APPS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-first-run",
    "--use-mock-keychain",
    "--no-pdf-header-footer",
    "--generate-pdf-document-outline",
)
_DATE = re.compile(rb"/(?:CreationDate|ModDate) \(D:[^)]*\)")


def _candidates() -> Iterator[str]:
    yield from COMMANDS
    for folder in ("/Applications", os.path.expanduser("~/Applications")):  # noqa: PTH111 (Path's raises without a home)
        yield from (f"{folder}/{app}.app/Contents/MacOS/{app}" for app in MAC_APPS)
    for root in filter(None, map(os.environ.get, WINDOWS_FOLDERS)):
        yield from (str(Path(root, app)) for app in WINDOWS_APPS)


def find_chromium() -> str | None:
    """The program named by SLIDESITE_CHROMIUM, or else the first on PATH or in the usual places."""
    names = [os.environ[VARIABLE]] if os.environ.get(VARIABLE) else _candidates()
    return next(filter(None, map(shutil.which, names)), None)


def _print(program: str, folder: Path, seconds: float) -> bytes:
    target = folder / "talk.pdf"
    # Chromium refuses to start its sandbox as root, which is how containers run it.
    sandbox = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    places = [f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={target}", (folder / "talk.html").as_uri()]
    try:
        # A file, not a pipe: Chromium's helper processes would hold a pipe open after it has ended.
        with (folder / "log").open("wb") as log:
            command = [program, *FLAGS, *sandbox, *places]
            subprocess.run(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, timeout=seconds, check=False)
    except subprocess.TimeoutExpired as error:
        raise SlidesiteError(f"Chromium made no PDF in {seconds:g} seconds; raise `timeout`") from error
    if not target.exists():
        last = (folder / "log").read_text("utf-8", "replace").strip().rpartition("\n")[2][-200:]
        raise SlidesiteError(f"Chromium made no PDF ({last}); set {VARIABLE} to another, or print the HTML deck")
    return target.read_bytes()


def write(deck: Deck, images: Mapping[str, bytes], options: Options) -> bytes:
    from slidesite.writers import single_file

    program = find_chromium()
    if program is None:
        raise SlidesiteError(f"a PDF needs Chromium, Chrome or Edge; install one, or set {VARIABLE} to its path")
    with TemporaryDirectory(prefix="slidesite-", ignore_cleanup_errors=True) as folder:
        Path(folder, "talk.html").write_bytes(single_file.write(deck, images, options))
        # Half the paper's time, so that a hung browser costs the download and not the deck.
        printed = _print(program, Path(folder), options.timeout / 2)
    # Blanks of the same length keep the file's table of offsets right.
    return _DATE.sub(lambda date: b" " * len(date[0]), printed)
