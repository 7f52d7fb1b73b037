"""Give a command one flag for each option of its request, plus --config and --set."""

from collections.abc import Callable, Collection
from typing import Any

import click
from msgspec import inspect

from tsc.core.options import Described, Options, parse_assignments
from tsc.experiments.request import flat_options, gather
from tsc.sumo.conditions import Conditions

type Command = Callable[..., Any]
_METAVARS = {inspect.IntType: "N", inspect.FloatType: "NUMBER", inspect.VarTupleType: "A,B,..."}


def request_flags(kind: type[Options], without: Collection[str] = ()) -> Callable[[Command], Command]:
    """Options with no description get no flag: they are arguments, or tables of the config file."""
    shared = Conditions.__struct_fields__
    options = sorted(flat_options(kind), key=lambda one: (one.name in shared, one.name in ("out", "overwrite")))
    flags = [_flag(option) for option in options if option.description and option.name not in without]
    if "set" in kind.__struct_fields__ and "set" not in without:
        flags.append(click.option("--set", multiple=True, metavar="OPTION=VALUE", help="Set a controller's option."))
    flags.append(click.option("--config", metavar="FILE", help="A TOML file of any of these options. Flags win."))
    return _stacked(flags)


def option_flags(kind: type[Options]) -> Callable[[Command], Command]:
    """For a command that takes no config file."""
    return _stacked(list(map(_flag, flat_options(kind))))


def _stacked(flags: list[Callable[[Command], Command]]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for flag in reversed(flags):
            command = flag(command)
        return command

    return decorate


def _flag(option: Described) -> Callable[[Command], Command]:
    name = "--" + option.name.replace("_", "-")
    if isinstance(option.kind, inspect.BoolType):
        return click.option(name, is_flag=True, default=None, help=option.description)
    if isinstance(option.kind, inspect.VarTupleType) and isinstance(option.kind.item_type, inspect.StructType):
        return click.option(name, multiple=True, metavar="NAME=VALUE,...", help=f"{option.description} Repeatable.")
    metavar = "|".join(map(str, option.choices)) or _METAVARS.get(type(option.kind), "TEXT")
    metavar = {"metric": "COLUMN", "plan": "FILE", "write_plan": "FILE"}.get(option.name, metavar)
    default = f"  [default: {option.default}]" if option.default else ""
    return click.option(name, metavar=metavar, help=option.description + default)


def read_request[T: Options](kind: type[T], flags: dict[str, Any]) -> T:
    """The request that a command's flags and arguments spell out."""
    given = {name: value for name, value in flags.items() if value != ()}
    if "set" in given:
        given["set"] = parse_assignments(given["set"])
    return gather(kind, given, given.pop("config", None))
