"""Requests, which hold a command's options, and the merging of a config file with flags."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec

from tsc.core.errors import OptionError, unknown
from tsc.core.files import paths_of
from tsc.core.options import Described, Options, Seed, about, convert, describe, find_config, read_toml
from tsc.storage.metrics import METRICS
from tsc.sumo.conditions import DETECTOR_RULES, Conditions
from tsc.sumo.scenario import reference_parts

_PATH_KEYS = ("scenario", "scenarios", "train_on", "validation", "model", "init", "plan")
_CODE_KEYS = ("controller", "controllers", "name", "reward", "features")


class Request(Options):
    """Any command that runs episodes. To users, the fields of `conditions` are options like the others."""

    conditions: Conditions = Conditions()
    set: dict[str, Any] = msgspec.field(default_factory=dict)  # the controller's options
    out: Annotated[str, about("Folder for the results. Default: a new one under results/.")] | None = None
    overwrite: Annotated[bool, about("Replace the result that --out already holds.")] = False
    config_file: str | None = None  # where the options came from

    def flat(self) -> dict[str, Any]:
        """The options as users give them, and as run.json keeps them."""
        own = msgspec.structs.asdict(self)
        return msgspec.structs.asdict(own.pop("conditions")) | own


class SimulateRequest(Request):
    scenario: str | None = None
    controller: Annotated[str, about("A name from `tsc controllers`, or file.py:name.")] = "dqn"
    model: Annotated[str, about("A model file or a training folder. Default: the bundled weights.")] | None = None
    seed: Annotated[Seed, about("SUMO's seed.")] = 1
    record: Annotated[bool, about("Keep every position, for the replay in `tsc report`.")] = False
    events: Annotated[bool, about("Write a controller's event log, and measures from it.")] = False
    gui: Annotated[bool, about("Watch the run in sumo-gui.")] = False

    def __post_init__(self) -> None:
        conditions = self.conditions
        if conditions.probe_share is not None and conditions.sensors != "probes":
            raise OptionError("probe_share needs --sensors probes")
        for name in DETECTOR_RULES if conditions.sensors == "ideal" else ():
            if getattr(conditions, name) is not None:
                raise OptionError(f"{name} needs --sensors loops or probes")


class InspectRequest(SimulateRequest):
    """It takes the config file of a run, to show what that run would meet."""

    draw: Annotated[str, about("Draw the network and each green into this .png, .svg or .pdf file.")] | None = None
    write_plan: Annotated[str, about("Write the signals' timing to this .toml file, as --plan reads it.")] | None = None
    overwrite: Annotated[bool, about("Replace the drawing or the timing file if it exists.")] = False


def flat_options(kind: type[Options]) -> list[Described]:
    """What users can set: a request's own options, then its conditions. An own option hides a condition of its name."""
    own = [option for option in describe(kind) if option.name != "conditions"]
    shared = describe(Conditions) if issubclass(kind, Request) else []
    return own + [option for option in shared if option.name not in kind.__struct_fields__]


def gather[T: Options](kind: type[T], given: Mapping[str, Any], config: str | Path | None = None) -> T:
    """Build a request. What is given beats the config file, and None stands for not given."""
    values: dict[str, Any] = {}
    if config is not None:
        path = find_config(config)
        values = {key.replace("-", "_"): _beside(path.parent, key, value) for key, value in read_toml(path).items()}
        _build(values, kind, f"key in {path}:")
        values |= {"config_file": str(path)} if issubclass(kind, Request) else {}
    for key, value in given.items():
        if isinstance(value, Mapping) and isinstance(values.get(key), Mapping):
            values[key] = values[key] | dict(value)
        elif value is not None:
            values[key] = value
    request, metric = _build(values, kind, "option"), METRICS.get(str(values.get("metric")))
    if metric and metric.needs_timing and values.get("timing") != metric.needs_timing:
        raise OptionError(f"{metric.column} is measured only under --timing {metric.needs_timing}")
    return request


def _build[T: Options](values: Mapping[str, Any], kind: type[T], what: str) -> T:
    names = [option.name for option in flat_options(kind)]
    own, shared = dict[str, Any](), dict[str, Any]()
    for key, value in values.items():
        if (name := key.replace("-", "_")) not in names:
            raise unknown(what, key, names)
        (own if name in kind.__struct_fields__ else shared)[name] = value
    if (metric := METRICS.get(str(own.get("metric")))) and metric.needs_emissions:
        shared["emissions"] = True
    return convert(own | ({"conditions": convert(shared, Conditions, what)} if shared else {}), kind, what)


def _beside(folder: Path, key: str, value: Any) -> Any:
    """A path in a config file means the file beside it, where there is one."""
    if isinstance(value, list):
        return [_beside(folder, key, item) for item in value]
    if isinstance(value, dict):
        return {name: _beside(folder, name, item) for name, item in value.items()}
    if isinstance(value, str) and value:
        if key.replace("-", "_") in _PATH_KEYS:
            parts = reference_parts(value, folder)
            return "+".join(str(folder / part) if paths_of(part, folder) and part[0] != "~" else part for part in parts)
        if key in _CODE_KEYS and (folder / value.rpartition(":")[0]).is_file():
            return str(folder / value)
    return value
