from typing import TYPE_CHECKING

import click

from tsc.core.errors import TscError
from tsc.core.options import Described, describe, spelt

if TYPE_CHECKING:
    from tsc.controllers.interface import Controller
    from tsc.experiments.description import Description

_SHOWN = ("form", "teacher", "features", "reward", "sensors")


@click.command("controllers")
@click.argument("name", required=False)
def command(name: str | None) -> None:
    """List the controllers, or the variants and options of one.

    NAME is a controller's name, or file.py:name for your own.
    """
    from tsc.cli.terminal import print_table
    from tsc.controllers.interface import PAPER, summary_of
    from tsc.controllers.registry import controller_class, controller_names

    if name is None:
        _list(controller_names())
        return
    controller = controller_class(name)
    click.echo(f"{name} ({_kind(name, controller)}): {summary_of(controller)}\n")
    page = click.get_current_context().make_formatter()
    for heading, described in _forms(name, controller).items():
        with page.section(heading):
            page.write_dl([(field, getattr(described, field)) for field in _SHOWN])
    click.echo(page.getvalue())
    options = [option for option in describe(controller.Options) if option.name in controller.option_names()]
    if not options:
        click.echo("It has no options.")
        return
    columns = {"Default": {option.name: option.default for option in options}}
    if controller.paper_options:
        columns = {"Default": controller().options_in_force(), "Paper": controller(variant=PAPER).options_in_force()}
    rows = [
        (option.name, *(spelt(values[option.name]) or None for values in columns.values()), _meaning(option))
        for option in options
    ]
    print_table(["Option", *columns, "Meaning"], rows, text_columns=len(columns) + 2)


def _list(names: list[str]) -> None:
    by_kind: dict[str, list[tuple[str, str]]] = {}
    for name in names:
        kind, mark, text = _entry(name)
        by_kind.setdefault(kind, []).append((name + mark, text))
    page = click.get_current_context().make_formatter()
    for kind, entries in by_kind.items():
        with page.section(kind[0].upper() + kind[1:]):
            page.write_dl(entries)
    click.echo(f"{page.getvalue()}\n`tsc controllers NAME` explains the options. Set them with --set OPTION=VALUE.")
    click.echo("* Differs from the published form, which --set variant=paper gives.")


def _entry(name: str) -> tuple[str, str, str]:
    """Its kind, a mark if it has another published form, and what it is."""
    from tsc.controllers.interface import NONE, summary_of
    from tsc.controllers.registry import controller_class

    try:
        controller = controller_class(name)
    except (TscError, ImportError) as error:  # one broken package must not hide the others
        return "cannot be loaded", "", str(error)
    if not (described := next(iter(_forms(name, controller).values()), None)):
        return _kind(name, controller), "", summary_of(controller)
    parts = {"Teacher": described.teacher, "Features": described.features, "Sensors": described.sensors}
    said = [described.form, *(f"{part}: {text}" for part, text in parts.items() if text != NONE)]
    return _kind(name, controller), " *" * bool(controller.paper_options), ". ".join(said) + "."


def _forms(name: str, kind: type[Controller]) -> dict[str, Description]:
    """By heading. The first is what runs when only the name is given."""
    from tsc.controllers.interface import PAPER
    from tsc.experiments.controller_spec import ControllerSpec, create, detection
    from tsc.experiments.description import description_of
    from tsc.storage.models import bundled_model, load_model
    from tsc.sumo.conditions import Conditions

    try:
        default = create(ControllerSpec(kind))
    except TscError:  # it needs options, without which there is nothing to describe
        return {}
    conditions, detected, forms = Conditions(), detection(default), {}
    if bundled := bundled_model(name):
        forms["With its bundled weights"] = description_of(
            default, conditions, detected, model=load_model(bundled).card
        )
    forms["Trained with the defaults" if bundled else "By default"] = description_of(default, conditions, detected)
    if kind.paper_options:
        forms["With --set variant=paper"] = description_of(kind(variant=PAPER), conditions, detected)
    return forms


def _kind(name: str, controller: type[Controller]) -> str:
    from tsc.controllers.interface import SumoController
    from tsc.controllers.learner import Learner
    from tsc.storage.models import bundled_model

    if issubclass(controller, Learner):
        return "learner with bundled weights" if bundled_model(name) else "learner to train first"
    return "run by SUMO" if issubclass(controller, SumoController) else "rule"


def _meaning(option: Described) -> str:
    choices = f" [{' | '.join(map(str, option.choices))}]" if option.choices else ""
    return option.description + choices
