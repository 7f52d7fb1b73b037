"""Result folders: their names, their `run.json`, and an episode's files."""

import importlib.metadata
import platform
import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from tsc.core.arrays import Row
from tsc.core.errors import TscError
from tsc.signals import timing_file
from tsc.storage.files import whole_file
from tsc.storage.moves import recover
from tsc.storage.tables import COLUMNS, write_csv

FORMAT_VERSION = 1
RUN_FILE = "run.json"
NETWORK_FILE = "network.json"
PLAN_FILE = timing_file.PLAN_FILE
PAGE_FILE, EXPORTS_FOLDER = "report.html", "exports"
REPORT_ENTRIES = (PAGE_FILE, EXPORTS_FOLDER)  # what `tsc report` adds, which goes stale with the result
SUMO_OUTPUTS = "sumo"
DEFAULT_PARENT = Path("results")
_PACKAGES = ("tsc", "libsumo", "eclipse-sumo", "numpy", "torch")


def name_from(*words: str) -> str:
    return re.sub(r"[^\w.-]+", "-", "-".join(words))


def numbered_folders(*words: str) -> Iterable[Path]:
    """results/NAME, results/NAME-2, and so on."""
    name = name_from(*words)
    return (DEFAULT_PARENT / (name if number == 1 else f"{name}-{number}") for number in count(1))


def new_folder(*words: str) -> Path:
    """Claim the first free default folder, so that runs started together do not pick the same one."""
    for folder in numbered_folders(*words):
        try:
            folder.mkdir(parents=True)
        except OSError as error:
            if not folder.exists():
                raise TscError(f"Cannot write to '{folder}': {error.strerror}. Choose an --out.") from None
        else:
            return folder
    raise AssertionError("the numbers do not end")


def write_json(path: Path, content: Any, indent: int = 2) -> None:
    with whole_file(path) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(content), indent=indent) + b"\n")


def package_versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {name: importlib.metadata.version(name) for name in _PACKAGES}


def write_run(folder: Path, command: str, options: Any, **more: Any) -> None:
    """`options` is the request. `more` adds the hashes of the inputs and whatever else the command resolved."""
    run = {"format_version": FORMAT_VERSION, "command": command, "options": options, "versions": package_versions()}
    write_json(folder / RUN_FILE, run | more)


def read_run(folder: Path) -> dict[str, Any]:
    recover(folder)
    path = folder / RUN_FILE
    if not path.is_file():
        raise TscError(
            f"'{folder}' is not a result folder: "
            + (f"it has no {RUN_FILE}" if folder.exists() else "it does not exist")
        )
    try:
        run = msgspec.json.decode(path.read_bytes(), type=dict[str, Any])
        if run["format_version"] > FORMAT_VERSION:
            raise TscError(f"'{folder}' has format {run['format_version']}, which needs a newer tsc")
    except (msgspec.DecodeError, KeyError, TypeError) as error:
        raise TscError(f"'{path}' is damaged ({error})") from None
    return run


def write_tables(folder: Path, tables: dict[str, list[Row]]) -> None:
    for name, rows in tables.items():
        write_csv(folder / f"{name}.csv", COLUMNS[name], rows)
