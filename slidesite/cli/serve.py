"""`slidesite serve`: preview the stand-alone site, drafts included, and rebuild it on change."""

from __future__ import annotations

import socket
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from slidesite.cli.console import print_problems, show_progress
from slidesite.cli.options import with_options
from slidesite.config import Options
from slidesite.errors import SlidesiteError

LOOPBACK = "127.0.0.1"


@click.command()
@click.argument("papers", type=click.Path(path_type=Path), default="papers")
@click.option("-p", "--port", type=click.IntRange(1, 65535), default=8000, show_default=True, help="The port to use.")
@click.option("--open", "open_browser", is_flag=True, help="Open the site in a browser.")
@with_options()
def command(papers: Path, port: int, open_browser: bool, options: Options) -> None:
    """Serve the site of the folder PAPERS on this machine, with its drafts, and reload it when a file changes."""
    from mkdocs.livereload import LiveReloadServer

    from slidesite.build.watching import check_cache_outside, watched_paths

    _check_port(port)
    watched = watched_paths(papers, options)
    check_cache_outside(watched, options)
    with TemporaryDirectory(prefix="slidesite-") as folder:
        server = LiveReloadServer(lambda: _rebuild(papers, options, Path(folder)), LOOPBACK, port, folder)
        for path in watched:
            server.watch(str(path))
        try:
            _build(papers, options, Path(folder))
            click.echo(f"Serving at {server.url} until Ctrl-C")
            with suppress(KeyboardInterrupt):
                server.serve(open_in_browser=open_browser)
        finally:
            server.shutdown()


def _check_port(port: int) -> None:
    """Before the first build, which may be long."""
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        raise SlidesiteError(f"port {port} is in use or reserved; choose another with --port") from error


def _build(papers: Path, options: Options, target: Path) -> None:
    from slidesite.build.output import write_site
    from slidesite.build.site import build_site
    from slidesite.pages.standalone import standalone_files

    with show_progress() as progress:
        site = build_site(papers, options, drafts=True, progress=progress)
    print_problems(site.problems)
    write_site(standalone_files(site, options), target)
    click.echo(f"Decks built: {len(site.entries)}")


def _rebuild(papers: Path, options: Options, target: Path) -> None:
    """Keeps the last site on a failure: after an exception, the server would answer no request."""
    try:
        _build(papers, options, target)
    except SlidesiteError as error:
        print_problems([error.problem])
