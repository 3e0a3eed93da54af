"""Convert .ppt and .odp slides to PPTX with LibreOffice, where it is installed."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from slidesite.errors import SlidesiteError

SECONDS = 120
GRACE_SECONDS = 5
# Naming the filter keeps LibreOffice from taking a mislabelled file for a format that can include other files.
FILTERS = {".ppt": "MS PowerPoint 97", ".odp": "impress8"}
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def find_libreoffice() -> str | None:
    """The program's path. Its installers for macOS and Windows leave it off the PATH."""
    windows = Path(os.environ.get("PROGRAMFILES", "C:/Program Files"), "LibreOffice", "program", "soffice.exe")
    places = ("soffice", "libreoffice", "/Applications/LibreOffice.app/Contents/MacOS/soffice", str(windows))
    return next(filter(None, map(shutil.which, places)), None)


def to_pptx(data: bytes, suffix: str) -> bytes:
    program = find_libreoffice()
    if program is None:
        raise SlidesiteError(f"{suffix} slides need LibreOffice; install it, or save them as .pptx or .pdf")
    _check(data, suffix)
    with tempfile.TemporaryDirectory(prefix="slidesite-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / f"slides{suffix}").write_bytes(data)
        # With a profile of its own it neither waits for nor disturbs a LibreOffice that is already running.
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        options = ["--headless", "--norestore", f"--infilter={FILTERS[suffix]}", "--convert-to", "pptx"]
        _run([program, profile, *options, f"slides{suffix}"], folder)
        if not (folder / "slides.pptx").exists():
            raise SlidesiteError("LibreOffice could not read the slides; save them as .pptx or .pdf, with no password")
        return (folder / "slides.pptx").read_bytes()


def _check(data: bytes, suffix: str) -> None:
    if suffix == ".odp":
        from slidesite.readers.slides.archive import Archive

        Archive(data, "ODP").xml("content.xml")
    elif not data.startswith(OLE_SIGNATURE):
        raise SlidesiteError("this is not a PowerPoint 97-2003 file; correct its extension, or save it as .pptx")


def _run(command: list[str], folder: Path) -> None:
    silent = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdin=silent, stdout=silent, stderr=silent) as process:
        try:
            process.wait(SECONDS)
        except subprocess.TimeoutExpired:
            raise SlidesiteError(f"LibreOffice took over {SECONDS} s; save the slides as .pptx or .pdf") from None
        finally:
            _stop(process)


def _stop(process: subprocess.Popen[bytes]) -> None:
    """Ask first: the launcher passes that signal on to the real program, which a kill would leave running."""
    process.terminate()
    try:
        process.wait(GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
