"""Options that several commands share, and the merging of a config file with flags."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec

from tsc.core.options import OptionsT, about, convert, find_config, read_toml
from tsc.sumo.conditions import Conditions

_PATH_KEYS = (
    "scenario",
    "scenarios",
    "validation",
    "controller",
    "controllers",
    "model",
    "init",
    "name",
    "reward",
    "features",
)


class Request(Conditions):
    """Any command that runs episodes."""

    set: dict[str, Any] = msgspec.field(default_factory=dict)  # the controller's options
    out: Annotated[str, about("Folder for the results. Default: a new one under results/.")] | None = None
    overwrite: Annotated[bool, about("Replace the result that --out already holds.")] = False
    config_file: str | None = None  # where the options came from


def gather(kind: type[OptionsT], given: Mapping[str, Any], config: str | Path | None = None) -> OptionsT:
    """Build a request. What is given beats the config file, and None stands for not given."""
    values: dict[str, Any] = {}
    if config is not None:
        path = find_config(config)
        values = {key.replace("-", "_"): _beside(path.parent, key, value) for key, value in read_toml(path).items()}
        convert(values, kind, f"key in {path}:")
        values |= {"config_file": str(path)} if issubclass(kind, Request) else {}
    for key, value in given.items():
        if isinstance(value, Mapping) and isinstance(values.get(key), Mapping):
            values[key] = values[key] | dict(value)
        elif value is not None:
            values[key] = value
    return convert(values, kind)


def _beside(folder: Path, key: str, value: Any) -> Any:
    """A path in a config file means the file beside it, where there is one."""
    if isinstance(value, list):
        return [_beside(folder, key, item) for item in value]
    if isinstance(value, dict):
        return {name: _beside(folder, name, item) for name, item in value.items()}
    if key in _PATH_KEYS and isinstance(value, str) and value:
        file, colon, _ = value.rpartition(":")
        is_code = key in ("controller", "controllers", "name", "reward", "features")
        if (folder / file).is_file() if is_code and colon else not is_code and (folder / value).exists():
            return str(folder / value)
    return value
