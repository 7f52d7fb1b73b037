"""The `tsc` command. Each module of `tsc.cli.commands` adds one subcommand, named after it."""

import importlib
import pkgutil
import sys
from typing import Any

import click

from tsc.cli import commands
from tsc.core import system
from tsc.core.errors import TscError, unknown

INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.list_commands(ctx):
            raise unknown("command", cmd_name, self.list_commands(ctx))
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            raise click.Abort from None  # left to click, it would print an empty line first


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="tsc")
def cli() -> None:
    """Control the traffic signals of any SUMO network, and compare controllers fairly."""


def main() -> None:
    """Run the CLI, turning each failure that a user can fix into one line."""
    system.interrupt_on_termination()
    system.use_utf8_output()
    try:
        sys.exit(cli(prog_name="tsc", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except click.Abort, KeyboardInterrupt:
        _fail("Interrupted.", INTERRUPTED)
    except TscError as error:
        _fail(str(error), 1)
    except OSError as error:
        _fail(f"{error.strerror}: '{error.filename}'" if error.filename else str(error), 1)


def _fail(message: str, status: int) -> None:
    click.echo(f"Error: {message}", err=True)
    sys.exit(status)
