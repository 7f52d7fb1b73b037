"""Read the list of controllers: their options, their models, and the labels that tell them apart."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from tsc.controllers.interface import Controller, checked_class
from tsc.core.errors import OptionError, unknown
from tsc.core.options import Count, Options, convert
from tsc.core.plugins import name_of, source_file
from tsc.experiments.controller_spec import ControllerSpec

_SPELLING = re.compile(r"(?P<name>[^\[\]=]+)(?:\[(?P<options>.*)\])?(?:=(?P<model>.+))?")
_OWN_KEYS = ("label", "model", "episodes", "init")


class Entry(Options):
    """One item of `controllers`."""

    name: Any  # as --controller takes it, or a class
    label: str = ""
    model: str | None = None
    set: dict[str, Any] = msgspec.field(default_factory=dict)
    episodes: Count | None = None
    init: str | None = None

    @property
    def spec(self) -> ControllerSpec:
        return ControllerSpec(self.name, self.set, self.model)

    @property
    def short_name(self) -> str:
        """The name without the folders of a user's file."""
        return Path(self.name).name if source_file(self.name) else self.spec.name


def read_controller_list(items: Sequence[Any], settings: Mapping[str, Any]) -> list[Entry]:
    """The entries, each with a label of its own and its share of `--set`."""
    return _with_settings(_labelled([_entry(item) for item in _rejoined(items)]), settings)


def _rejoined(items: Sequence[Any]) -> list[Any]:
    """A list given as text was split at every comma, those between brackets too."""
    whole: list[Any] = []
    for item in items:
        if whole and isinstance(item, str) and isinstance(last := whole[-1], str) and last.count("[") > last.count("]"):
            whole[-1] += f",{item}"
        else:
            whole.append(item)
    return whole


def _entry(item: Any) -> Entry:
    fields = _spelt(item) if isinstance(item, str) else item if isinstance(item, Mapping) else {"name": item}
    entry = convert(fields, Entry, "key of a controller:")
    if isinstance(entry.name, Controller):
        raise OptionError("Each episode makes its own controller, so pass the class: {'name': Class, 'set': {...}}")
    if not isinstance(entry.name, str):
        checked_class(entry.name, name_of(entry.name))
    return replace(entry, set={name.replace("-", "_"): value for name, value in entry.set.items()})


def _spelt(text: str) -> dict[str, Any]:
    match = _SPELLING.fullmatch(text.strip())
    # A comma with no `=` after it belongs to a list in the value.
    pairs = [pair.partition("=") for pair in re.split(r",(?=[^,]*=)", match["options"] or "") if pair] if match else []
    if not match or not all(equals for _, equals, _ in pairs):
        raise OptionError(f"Write a controller as NAME, NAME=MODEL or NAME[OPTION=VALUE,...], not as '{text}'")
    options = {name.strip(): value.strip() for name, _, value in pairs}
    own = {key: options.pop(key) for key in _OWN_KEYS if key in options}
    return {"name": match["name"].strip(), "model": match["model"], "set": options} | own


def _labelled(entries: list[Entry]) -> list[Entry]:
    """The shortest labels that differ: the name, then with its options and model, then with a number."""
    labels = [entry.label or entry.short_name for entry in entries]
    for depth in (1, 2):
        uses = Counter(labels)
        labels = [
            _spelling(entry, depth) if uses[label] > 1 and not entry.label else label
            for entry, label in zip(entries, labels, strict=True)
        ]
    seen = Counter(entry.label for entry in entries if entry.label)
    if twice := [label for label, count in seen.items() if count > 1]:
        raise OptionError(f"Two controllers have the label '{twice[0]}'")
    labelled = []
    for entry, label in zip(entries, labels, strict=True):
        if not entry.label:
            seen[label] += 1
            label = label if seen[label] == 1 else f"{label}#{seen[label]}"
        labelled.append(replace(entry, label=label))
    return labelled


def _spelling(entry: Entry, depth: int) -> str:
    def tail(path: str) -> str:
        return "/".join(Path(path).parts[-depth:])

    given = entry.set | {"episodes": entry.episodes, "init": entry.init and tail(entry.init)}
    options = ",".join(f"{name}={value}" for name, value in given.items() if value is not None)
    return entry.short_name + (f"[{options}]" if options else "") + (f"={tail(entry.model)}" if entry.model else "")


def _with_settings(entries: list[Entry], settings: Mapping[str, Any]) -> list[Entry]:
    """`OPTION` goes to each controller that has it and was not given its own. `LABEL.OPTION` goes to that one."""
    options = [dict(entry.set) for entry in entries]
    known = [entry.spec.kind.Options.__struct_fields__ for entry in entries]
    names = {name for entry in entries for name in (entry.label, entry.short_name)}
    for owner, option, value in _flattened(settings, names):
        if owner and owner not in names:
            raise unknown("controller in --set:", owner, names)
        if not owner and not any(option in fields for fields in known):
            raise unknown("option", option, {name for fields in known for name in fields})
        by_label = any(entry.label == owner for entry in entries)
        for entry, own, fields in zip(entries, options, known, strict=True):
            if owner == (entry.label if by_label else entry.short_name):
                own[option] = value
            elif not owner and option in fields:
                own.setdefault(option, value)
    return [replace(entry, set=own) for entry, own in zip(entries, options, strict=True)]


def _flattened(settings: Mapping[str, Any], names: set[str]) -> Iterator[tuple[str, str, Any]]:
    for key, value in settings.items():
        if key in names and isinstance(value, Mapping):  # TOML reads `uniform.green_s` as a table
            yield from ((key, option.replace("-", "_"), item) for option, item in value.items())
        else:
            owner, _, option = key.rpartition(".")
            yield owner, option.replace("-", "_"), value
