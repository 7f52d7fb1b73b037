from typing import TYPE_CHECKING, Any

import click

from tsc.core.errors import TscError
from tsc.core.options import Described, describe
from tsc.core.wording import some

if TYPE_CHECKING:
    from tsc.controllers.interface import Controller

_OPTIONS_NAMED = 6


@click.command("controllers")
@click.argument("name", required=False)
def command(name: str | None) -> None:
    """List the controllers, or the options of one.

    NAME is a controller's name, or file.py:name for your own.
    """
    from tsc.cli.terminal import print_table
    from tsc.controllers.registry import controller_class, controller_names

    if name is None:
        _list(controller_names())
        return
    controller = controller_class(name)
    click.echo(f"{name} ({_kind(name, controller)}): {_summary(controller)}\n")
    if options := describe(controller.Options):
        rows = [(option.name, _shown(option.default), _meaning(option)) for option in options]
        print_table(["Option", "Default", "Meaning"], rows, text_columns=3)
    else:
        click.echo("It has no options.")


def _list(names: list[str]) -> None:
    by_kind: dict[str, list[tuple[str, str]]] = {}
    for name in names:
        kind, text = _entry(name)
        by_kind.setdefault(kind, []).append((name, text))
    page = click.get_current_context().make_formatter()
    for kind, entries in by_kind.items():
        with page.section(kind[0].upper() + kind[1:]):
            page.write_dl(entries)
    click.echo(f"{page.getvalue()}\n`tsc controllers NAME` explains the options. Set them with --set OPTION=VALUE.")


def _entry(name: str) -> tuple[str, str]:
    from tsc.controllers.registry import controller_class

    try:
        controller = controller_class(name)
    except (TscError, ImportError) as error:  # one broken package must not hide the others
        return "cannot be loaded", str(error)
    options = controller.Options.__struct_fields__
    named = f" Options: {some(options, _OPTIONS_NAMED)}." if options else ""
    return _kind(name, controller), _summary(controller) + named


def _kind(name: str, controller: type[Controller]) -> str:
    from tsc.controllers.interface import SumoController
    from tsc.controllers.learner import Learner
    from tsc.storage.models import bundled_model

    if issubclass(controller, Learner):
        return "learner with bundled weights" if bundled_model(name) else "learner to train first"
    return "run by SUMO" if issubclass(controller, SumoController) else "rule"


def _summary(controller: type) -> str:
    return " ".join((controller.__doc__ or "").partition("\n\n")[0].split())


def _meaning(option: Described) -> str:
    choices = f" [{' | '.join(map(str, option.choices))}]" if option.choices else ""
    return option.description + choices


def _shown(value: Any) -> str | None:
    """As `--set` takes it."""
    if isinstance(value, tuple | list):
        return ",".join(map(str, value)) or None
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else None if value is None else str(value)
