"""Build a folder of papers in each host through its real command, serve the result, and check its links."""

import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import lxml.html
import yaml

MARKUP = (
    'Quokka </script><img src=x onerror=alert(1)> {{ 7*7 }} *a* `b` |c| [d](javascript:e) "f" & O\'Hara -- :ref:`g`'
)
"""Text that means something in HTML, Jinja, Markdown or reStructuredText."""


def run(module, *arguments, cwd, check=True):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=300)
    done.output = done.stdout + done.stderr
    assert "Traceback" not in done.output, done.output
    assert not (check and done.returncode), done.output
    return done


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def mkdocs_project(folder, pages=None, *, options=None, **config):
    theme = {"name": "mkdocs", "highlightjs": False}
    config = {"site_name": "Lab", "theme": theme, "plugins": ["search", {"slidesite": options or {}}], **config}
    write(folder, {"mkdocs.yml": yaml.safe_dump(config), "docs/index.md": "# Home\n", **(pages or {})})


def sphinx_project(folder, pages=None, *, options=None, conf=""):
    settings = "".join(f"slidesite_{name} = {value!r}\n" for name, value in (options or {}).items())
    conf = f"project = 'Lab'\nextensions = ['slidesite.sphinx_ext']\n{settings}{conf}"
    write(folder, {"conf.py": conf, "index.rst": "Home\n====\n", **(pages or {})})


def holding(folder, text):
    """The files below `folder` whose name or contents hold `text`."""
    files = (path for path in folder.rglob("*") if path.is_file())
    found = (
        path for path in files if text in path.relative_to(folder).as_posix() or text.encode() in path.read_bytes()
    )
    return sorted(path.relative_to(folder).as_posix() for path in found)


def broken_links(site, *, from_disk=False):
    """Links that are absolute, leave the site, or lead to no file or anchor."""
    pages = {path: lxml.html.fromstring(path.read_bytes()) for path in site.rglob("*.html") if path.name != "404.html"}
    anchors = {path: set(page.xpath("//@id")) for path, page in pages.items()}
    assert pages
    broken = []
    for path, page in pages.items():
        for link in page.xpath("//@href | //@src"):
            url = urlsplit(link)
            if url.scheme in ("https", "data") or link.startswith("http://127.0.0.1"):
                continue
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            target = target / "index.html" if target.is_dir() and not from_disk else target
            anchored = url.fragment in ("", *anchors.get(target, ())) or target.name != "index.html"
            if not (target.is_file() and target.is_relative_to(site) and anchored):
                broken.append((path.relative_to(site).as_posix(), link))
    return broken


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def watched_page(browser, base, **settings):
    """A tab that fails the test on a script error, a dialog, a missing file or a request outside `base`."""
    context, faults = browser.new_context(**settings), []
    context.set_default_timeout(30_000)

    def refuse(route):
        faults.append(f"outside: {route.request.url}")
        route.abort()

    context.route(lambda url: not url.startswith((base, "data:", "blob:", "about:")), refuse)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("dialog", lambda dialog: (faults.append(f"dialog: {dialog.message}"), dialog.dismiss()))
    context.on("response", lambda reply: reply.status >= 400 and faults.append(f"missing: {reply.url}"))
    try:
        yield context.new_page()
    finally:
        context.close()
    assert faults == []
