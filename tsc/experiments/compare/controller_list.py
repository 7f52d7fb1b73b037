"""Read the list of controllers: their options, their models, and the labels that tell them apart."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tsc.controllers.interface import Controller
from tsc.core.errors import OptionError, unknown
from tsc.core.files import joined_paths
from tsc.core.options import convert
from tsc.experiments.controller_spec import OWN_CONDITIONS, ControllerSpec

_SPELLING = re.compile(r"(?P<name>[^\[\]=]+)(?:\[(?P<options>.*?)\])?(?:=(?P<model>.+))?")
_OWN_KEYS = ("label", "model", "episodes", "init")
_TERMS = (*OWN_CONDITIONS, "plan")  # in brackets, a controller's own option of the same name comes first
# The keys of an item of `controllers`, and the fields that they fill.
_FIELDS = {"name": "controller", "set": "options"} | {key: key for key in (*_OWN_KEYS, *_TERMS)}


def read_controller_list(items: Sequence[Any], settings: Mapping[str, Any]) -> list[ControllerSpec]:
    """The controllers, each with a label of its own and its share of `--set`."""
    return _with_settings(_labelled([_read_item(item) for item in _rejoined(items)]), settings)


def as_written(spec: ControllerSpec) -> dict[str, Any]:
    """As an item of `controllers`, for run.json."""
    return {key: getattr(spec, name) for key, name in _FIELDS.items()} | {"name": spec.name}


def _rejoined(items: Sequence[Any]) -> list[Any]:
    """A list given as text was split at every comma, those between brackets too."""
    whole: list[Any] = []
    for item in items:
        if whole and isinstance(item, str) and isinstance(last := whole[-1], str) and last.count("[") > last.count("]"):
            whole[-1] += f",{item}"
        else:
            whole.append(item)
    return whole


def _read_item(item: Any) -> ControllerSpec:
    fields = _spelt(item) if isinstance(item, str) else item if isinstance(item, Mapping) else {"name": item}
    for key in fields.keys() - _FIELDS.keys():
        raise unknown("key of a controller:", key, _FIELDS)
    if "name" not in fields:
        raise OptionError(f"The controller {dict(fields)} has no name")
    if isinstance(models := fields.get("model"), list | tuple):
        fields = {**fields, "model": "+".join(map(str, models))}
    spec = convert({_FIELDS[key]: value for key, value in fields.items()}, ControllerSpec, "key of a controller:")
    if isinstance(spec.controller, Controller):
        raise OptionError("Each episode makes its own controller, so pass the class: {'name': Class, 'set': {...}}")
    return replace(spec, options={name.replace("-", "_"): value for name, value in spec.options.items()})


def _spelt(text: str) -> dict[str, Any]:
    match = _SPELLING.fullmatch(text.strip())
    # A comma with no `=` after it belongs to a list in the value.
    pairs = [pair.partition("=") for pair in re.split(r",(?=[^,]*=)", match["options"] or "") if pair] if match else []
    if not match or not all(equals for _, equals, _ in pairs):
        raise OptionError(f"Write a controller as NAME, NAME=MODEL or NAME[OPTION=VALUE,...], not as '{text}'")
    options = {name.strip().replace("-", "_"): value.strip() for name, _, value in pairs}
    name = match["name"].strip()
    terms = set(_TERMS) - set(ControllerSpec(name).kind.option_names())
    own = {key: options.pop(key) for key in (*_OWN_KEYS, *terms) if key in options}
    return {"name": name, "model": match["model"], "set": options} | own


def _labelled(specs: list[ControllerSpec]) -> list[ControllerSpec]:
    """The shortest labels that differ: the name, then with its options and model, then with a number."""
    # Terms of its own always show, or a retimed plan could pass for the existing one.
    labels = [
        spec.label or (_spelling(spec, 1) if any(getattr(spec, term) for term in _TERMS) else spec.short_name)
        for spec in specs
    ]
    for depth in (1, 2):
        uses = Counter(labels)
        labels = [
            _spelling(spec, depth) if uses[label] > 1 and not spec.label else label
            for spec, label in zip(specs, labels, strict=True)
        ]
    seen = Counter(spec.label for spec in specs if spec.label)
    if twice := [label for label, count in seen.items() if count > 1]:
        raise OptionError(f"Two controllers have the label '{twice[0]}'")
    labelled = []
    for spec, label in zip(specs, labels, strict=True):
        if not spec.label:
            seen[label] += 1
            label = label if seen[label] == 1 else f"{label}#{seen[label]}"
        labelled.append(replace(spec, label=label))
    return labelled


def _spelling(spec: ControllerSpec, depth: int) -> str:
    def tail(path: str) -> str:
        return "+".join("/".join(Path(part).parts[-depth:]) for part in joined_paths(path))

    given = spec.options | {"episodes": spec.episodes, "init": spec.init and tail(spec.init)}
    given |= {name: getattr(spec, name) for name in OWN_CONDITIONS} | {"plan": spec.plan and tail(spec.plan)}
    options = ",".join(f"{name}={value}" for name, value in given.items() if value is not None)
    return spec.short_name + (f"[{options}]" if options else "") + (f"={tail(spec.model)}" if spec.model else "")


def _with_settings(specs: list[ControllerSpec], settings: Mapping[str, Any]) -> list[ControllerSpec]:
    """`OPTION` goes to each controller that has it and was not given its own. `LABEL.OPTION` goes to that one."""
    options = [dict(spec.options) for spec in specs]
    known = [spec.kind.option_names() for spec in specs]
    names = {name for spec in specs for name in (spec.label, spec.short_name)}
    for owner, option, value in _flattened(settings, names):
        if owner and owner not in names:
            raise unknown("controller in --set:", owner, names)
        if not owner and not any(option in fields for fields in known):
            raise unknown("option", option, {name for fields in known for name in fields})
        by_label = any(spec.label == owner for spec in specs)
        for spec, own, fields in zip(specs, options, known, strict=True):
            if owner == (spec.label if by_label else spec.short_name):
                own[option] = value
            elif not owner and option in fields:
                own.setdefault(option, value)
    return [replace(spec, options=own) for spec, own in zip(specs, options, strict=True)]


def _flattened(settings: Mapping[str, Any], names: set[str]) -> Iterator[tuple[str, str, Any]]:
    for key, value in settings.items():
        if key in names and isinstance(value, Mapping):  # TOML reads `uniform.green_s` as a table
            yield from ((key, option.replace("-", "_"), item) for option, item in value.items())
        else:
            owner, _, option = key.rpartition(".")
            yield owner, option.replace("-", "_"), value
