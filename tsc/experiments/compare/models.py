"""Several models of one controller are one row, in which each model is a training run."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from tsc.core.arrays import Row
from tsc.core.errors import ModelError
from tsc.core.files import joined_paths, matching
from tsc.core.options import spelt
from tsc.execution.fingerprints import digest
from tsc.experiments.controller_spec import ControllerSpec


def one_for_each_model(spec: ControllerSpec) -> list[ControllerSpec]:
    """`A+B` and `runs/*` name several. Each gets the same label, and a number from 1."""
    paths = [path for part in joined_paths(spec.model or "") for path in matching(part)] if spec.model else []
    if len(paths) < 2:
        return [replace(spec, model=next(iter(paths), None))]
    return [replace(spec, model=path, run=number) for number, path in enumerate(paths, start=1)]


def by_label(specs: Sequence[ControllerSpec]) -> dict[str, list[ControllerSpec]]:
    return {label: list(own) for label, own in groupby(specs, key=lambda spec: spec.label)}


def check_are_repeats(specs: Sequence[ControllerSpec]) -> None:
    """A row's models must be one setup, for the row to have a name, and must differ, to count as evidence."""
    first, seen = specs[0], dict[str, ControllerSpec]()
    for spec in specs[1:] and specs:
        if (twin := seen.setdefault(_checksum(spec), spec)) is not spec:
            raise ModelError(f"{spec.label}: '{twin.model}' and '{spec.model}' are the same model, not two runs")
        ours, theirs = (one.resolved | {"teacher": one.description.teacher} for one in (first, spec) if one.description)
        if name := next((name for name in ours if ours[name] != theirs.get(name)), None):
            raise ModelError(
                f"{spec.label}: '{first.model}' was trained with {name}={spelt(ours[name])}, but '{spec.model}' with "
                f"{name}={spelt(theirs.get(name))}. Give each setup a row of its own."
            )


def listed_models(specs: Sequence[ControllerSpec]) -> list[Row]:
    """For run.json."""
    return [{"training_seed": spec.run, "path": spec.model, "sha256": _checksum(spec)} for spec in specs if spec.model]


def _checksum(spec: ControllerSpec) -> str:
    """An outside model can be a folder."""
    own = [sha for path, sha in spec.inputs.files.items() if path.is_relative_to(Path(str(spec.model)))]
    return own[0] if len(own) == 1 else digest(own)
