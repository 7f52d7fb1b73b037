"""Model files: weights as safetensors, with what they were trained for as metadata. Loading runs no code."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import safetensors
import safetensors.numpy

from tsc.core.arrays import Arrays
from tsc.core.errors import ModelError
from tsc.core.resources import WEIGHTS
from tsc.storage.files import whole_file
from tsc.storage.moves import recover

FORMAT_VERSION = 1
MODEL_FILE = "model.safetensors"
PRETRAINED = "pretrained"
_METADATA_KEY = "tsc"
Timing = dict[str, float | str | None]


class ModelCard(msgspec.Struct, frozen=True, kw_only=True):
    controller: str
    options: dict[str, Any]
    timing: Timing
    other_timings: tuple[Timing, ...] = ()  # those of its `variations`
    tied_to: dict[str, str] = {}
    scenarios: tuple[str, ...] = ()
    episodes: int = 0
    teacher: str = ""  # of this training and of those that it started from; earlier releases stored none
    validation_delay_s: float | None = None


@dataclass(frozen=True)
class Model:
    path: Path
    card: ModelCard
    weights: Arrays

    def is_for(self, controller: str) -> bool:
        """A user's learner is known by its name alone, wherever its file is."""
        return self.card.controller.rpartition(":")[2] == controller.rpartition(":")[2]


def write_arrays(path: Path, arrays: Arrays, metadata: Any) -> None:
    stored = msgspec.json.encode({"format_version": FORMAT_VERSION, "content": metadata}).decode()
    packed = {name: np.require(array, requirements="C") for name, array in arrays.items()}
    with whole_file(path) as draft:
        draft.write_bytes(safetensors.numpy.save(packed, {_METADATA_KEY: stored}))


def read_arrays(path: Path) -> tuple[Arrays, Any]:
    try:
        with safetensors.safe_open(path, framework="numpy") as file:
            stored = msgspec.json.decode((file.metadata() or {})[_METADATA_KEY])
            if stored["format_version"] > FORMAT_VERSION:
                raise ModelError(f"'{path}' has format {stored['format_version']}, which needs a newer tsc")
            return {name: file.get_tensor(name) for name in sorted(file.keys())}, stored["content"]
    except (safetensors.SafetensorError, msgspec.DecodeError, KeyError, TypeError) as error:
        raise ModelError(f"'{path}' is damaged, or was not written by tsc ({error})") from None


def _checksum(weights: Arrays) -> str:
    return hashlib.sha256(b"".join(weights[name].tobytes() for name in sorted(weights))).hexdigest()


def save_model(path: Path, weights: Arrays, card: ModelCard) -> None:
    write_arrays(path, weights, {"card": card, "sha256": _checksum(weights)})


def bundled_model(controller: str) -> Path | None:
    path = WEIGHTS / f"{Path(controller).name}.safetensors"
    return path if path.is_file() else None


def model_path(reference: str | Path, controller: str) -> Path:
    """A model file, a training folder, or `pretrained`."""
    if reference == PRETRAINED:
        if path := bundled_model(controller):
            return path
        raise ModelError(f"'{controller}' has no bundled weights")
    path = Path(reference).expanduser()
    path = path / MODEL_FILE if path.is_dir() else path
    recover(path.parent)
    if not path.is_file():
        raise ModelError(f"Model '{path}' does not exist")
    return path


def load_model(path: Path) -> Model:
    weights, stored = read_arrays(path)
    if not isinstance(stored, dict) or "card" not in stored:
        raise ModelError(f"'{path}' is not a model. A training folder's model is {MODEL_FILE}.")
    try:
        card = msgspec.convert(stored["card"], ModelCard)
    except msgspec.ValidationError as error:
        raise ModelError(f"'{path}' is damaged ({error})") from None
    if stored.get("sha256") != _checksum(weights):
        raise ModelError(f"'{path}' is damaged: its weights do not match their checksum")
    for array in weights.values():
        array.flags.writeable = False
    return Model(path, card, weights)
