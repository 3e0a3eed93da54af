"""Convert .ppt and .odp slides to PPTX with LibreOffice, where it is installed."""

from __future__ import annotations

import io
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from zipfile import ZipFile

from slidesite.errors import SlidesiteError

SECONDS = 120
GRACE_SECONDS = 5
# Naming the filter keeps LibreOffice from taking a mislabelled file for a format that can include other files.
FILTERS = {".ppt": "MS PowerPoint 97", ".odp": "impress8"}
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
ODP_TYPE = "application/vnd.oasis.opendocument.presentation"
ODP_MANIFEST = f"""<m:manifest xmlns:m="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" m:version="1.2">
<m:file-entry m:full-path="/" m:media-type="{ODP_TYPE}"/>
<m:file-entry m:full-path="content.xml" m:media-type="text/xml"/>
<m:file-entry m:full-path="styles.xml" m:media-type="text/xml"/>
</m:manifest>"""


def find_libreoffice() -> str | None:
    """The program's path. Its installers for macOS and Windows leave it off the PATH."""
    windows = Path(os.environ.get("PROGRAMFILES", "C:/Program Files"), "LibreOffice", "program", "soffice.exe")
    places = ("soffice", "libreoffice", "/Applications/LibreOffice.app/Contents/MacOS/soffice", str(windows))
    return next(filter(None, map(shutil.which, places)), None)


def to_pptx(data: bytes, suffix: str) -> bytes:
    program = find_libreoffice()
    if program is None:
        raise SlidesiteError(f"{suffix} slides need LibreOffice; install it, or save them as .pptx or .pdf")
    data = _unlinked_odp(data) if suffix == ".odp" else _unlinked_ppt(data)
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


def _unlinked_odp(data: bytes) -> bytes:
    """The slides and their styles alone, with no links: LibreOffice fetches linked pictures whatever its settings."""
    from lxml import etree

    from slidesite.readers.slides.archive import Archive

    archive, file = Archive(data, "ODP"), io.BytesIO()
    with ZipFile(file, "w") as copy:
        copy.writestr("mimetype", ODP_TYPE)
        copy.writestr("META-INF/manifest.xml", ODP_MANIFEST)
        for name in ("content.xml", "styles.xml") if "styles.xml" in archive else ("content.xml",):
            root = archive.xml(name)
            etree.strip_attributes(root, "{*}href")
            etree.strip_elements(root, etree.Entity, "{*}scripts", "{*}notes", with_tail=False)
            copy.writestr(name, etree.tostring(root))
    return file.getvalue()


def _unlinked_ppt(data: bytes) -> bytes:
    """A wide colon spoils each address in place, and so moves nothing in this binary format."""
    if not data.startswith(OLE_SIGNATURE):
        raise SlidesiteError("this is not a PowerPoint 97-2003 file; correct its extension, or save it as .pptx")
    return data.replace("://".encode("utf-16-le"), "：//".encode("utf-16-le"))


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
