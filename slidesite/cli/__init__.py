"""The `slidesite` command. Each subcommand is the `command` of the module of its name, loaded only when it runs."""

from __future__ import annotations

import errno
from importlib import import_module
from typing import Any

import click

from slidesite import __version__
from slidesite.cli.console import tolerate_any_console
from slidesite.errors import SlidesiteError

COMMANDS = {
    "build": "Turn a folder of papers into a website.",
    "serve": "Build, serve on this machine and reload on change.",
    "init": "Start a project that publishes to GitHub Pages.",
    "deck": "Write one paper's deck as HTML, PPTX, PDF, Markdown or JSON.",
    "read": "Show what was understood of a paper or of slides.",
    "align": "Find the section that each author slide presents.",
    "rouge": "Score one text against another.",
    "train": "Learn a model from papers and their slides.",
    "evaluate": "Cross-validate and compare methods.",
}
INTERRUPTED = 130  # what a shell reports for Ctrl-C


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"slidesite.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def main(self, *args: Any, **kwargs: Any) -> Any:
        tolerate_any_console()
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SlidesiteError as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):  # can strike any write, temporary files too
                raise click.ClickException("the disk is full; free some space and run this again") from error
            raise
        except KeyboardInterrupt:
            click.echo("Stopped.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="slidesite")
def main() -> None:
    """Turn scientific papers into talk drafts, and a folder of them into a website."""
