"""Which files of a folder tsc wrote. Each folder has a list of them, by command, with their SHA-256."""

import re
import tomllib
from pathlib import Path

import msgspec

from tsc.storage.files import whole_file

LIST_FILE = ".tsc-files.json"
REPORT, EPISODE = "report", "episode"
# In place of a digest:
ANY_CONTENT = "any"  # it is still being written, or it is known by its name
MAYBE_OURS = "maybe"  # a user's file could have this name too

Digests = dict[str, str]  # by the path from the folder

# Folders of tsc 0.1.0 have no list, and a copy can lose it. These are the names that it wrote, so they never change.
_TABLES = r"(summary|trips|classes|timeseries|approaches|signals|replay)\.csv"
_LATER_TABLES = r"(movements|crossings|events|detectors|phases)\.csv"  # in a folder of 0.1.0 these would be a user's
_BATCH = r"run\.json|(summary|comparison)\.csv|networks/[0-9a-f]{12}/network\.json"
_NAMES = {
    "simulate": rf"(run|network)\.json|{_TABLES}",
    EPISODE: rf"episode\.json|{_TABLES}",
    "train": r"run\.json|curve\.csv|(model|checkpoint)\.safetensors|tensorboard/events\.out\.tfevents\.[^/]+",
    "compare": _BATCH,
    "tune": rf"{_BATCH}|tuned\.toml|trials\.csv",
    "retime": r"run\.json|plan\.add\.xml|timing\.toml|UTDF\.csv|time-space\.svg|timing-sheet\.html"
    r"|(summary|before-after|by-approach|search|timing-sheet)\.csv",
}
_EXPORTS = (
    r"exports/(tables\.xlsx"
    r"|figures/(\d+-[\w-]*-)?(delay-distribution|queues|map|timeline|learning-curves?|diagnostics|ranking|demand)"
    r"\.(png|pdf)"
    r"|tables/(\d+-[\w-]*-)?(level-of-service|(worse-)?approaches|validation|ranking|measures|overview(-grid)?)"
    r"\.(md|tex))"
)
_OUR_PAGE = b'<meta name="generator" content="tsc report">'


def read_list(folder: Path) -> dict[str, Digests]:
    try:
        return msgspec.json.decode((folder / LIST_FILE).read_bytes(), type=dict[str, Digests])
    except FileNotFoundError, NotADirectoryError, msgspec.DecodeError:
        return _known_by_name(folder)


def write_list(path: Path, listed: dict[str, Digests]) -> None:
    with whole_file(path) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(listed, order="sorted")) + b"\n")


def present(folder: Path, digests: Digests) -> Digests:
    """The listed files that exist. A list that someone else made must not reach outside its folder."""
    return {name: digest for name, digest in digests.items() if (folder / name).is_file() and is_inside(folder, name)}


def is_inside(folder: Path, name: str) -> bool:
    return ".." not in Path(name).parts and (folder / name).parent.resolve().is_relative_to(folder.resolve())


def names_in(folder: Path, pattern: str = "**/*") -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.glob(pattern) if path.is_file())


def _known_by_name(folder: Path) -> dict[str, Digests]:
    def matching(names: str, *places: str) -> Digests:
        found = (name for place in places for name in names_in(folder, place))
        return {name: ANY_CONTENT for name in found if re.fullmatch(names, name)}

    listed: dict[str, Digests] = {}
    if command := _command_of(folder):
        listed[command] = matching(_NAMES[command], "*", "tensorboard/*", "networks/*/*")
        listed[command] |= dict.fromkeys(names_in(folder, "sumo/*"), MAYBE_OURS)
        if command in ("simulate", EPISODE):
            listed[command] |= dict.fromkeys(matching(_LATER_TABLES, "*"), MAYBE_OURS)
    elif scenario := _scenario_files(folder):
        listed["scenario"] = dict.fromkeys(scenario, MAYBE_OURS)
    if (page := folder / "report.html").is_file() and _OUR_PAGE in page.read_bytes()[:1000]:
        listed[REPORT] = {page.name: ANY_CONTENT}
    if (folder / "exports/tables.xlsx").is_file() and (listed.get(REPORT) or (folder / "exports/figures").is_dir()):
        listed[REPORT] = listed.get(REPORT, {}) | matching(_EXPORTS, "exports/*", "exports/*/*")
    return listed


class _RunRecord(msgspec.Struct):
    """What tells our `run.json` from another program's."""

    format_version: int
    command: str
    versions: dict[str, str]


def _command_of(folder: Path) -> str | None:
    if folder.parent.name == "episodes" and re.fullmatch("[0-9a-f]{20}", folder.name):
        return EPISODE
    try:
        run = msgspec.json.decode((folder / "run.json").read_bytes(), type=_RunRecord)
    except OSError, msgspec.DecodeError:
        return None
    return run.command if "tsc" in run.versions and run.command in _NAMES else None


def _scenario_files(folder: Path) -> list[str]:
    try:
        options = tomllib.loads((folder / "scenario.toml").read_text(encoding="utf-8"))
    except OSError, ValueError:
        return []
    trios = [[path.stem + end for end in (".sumocfg", ".net.xml", ".rou.xml")] for path in folder.glob("*.sumocfg")]
    names = [name for trio in trios if all((folder / name).is_file() for name in trio) for name in trio]
    return [*names, "scenario.toml", "geh.csv"] if names and "seed" in options else []
