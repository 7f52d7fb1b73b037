"""Run a job on a machine that has none of its files, from copies laid out as the originals are."""

import gzip
import json
import os
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from tsc.core.errors import TscError
from tsc.core.plugins import ENTRY_POINTS_VARIABLE
from tsc.execution.fingerprints import software
from tsc.experiments.compare.jobs import BatchError, Files, Job
from tsc.sumo.scenario import Scenario, load_scenario
from tsc.sumo.xml import elements

_PATH_KEYS = ("value", "v", "href", "file", "dest", "output")


@dataclass(frozen=True)
class Parcel:
    """A job, and what the machine that runs it must have besides its files."""

    job: Job
    folders: frozenset[Path]
    software: dict[str, str]


def output_folders(scenario: Scenario) -> frozenset[Path]:
    """The folders that a scenario names. SUMO needs those of its outputs to exist, though they hold no input."""
    named = {value for top in scenario.read("additional-files") for one in top.iter() for value in one.attrib.values()}
    bases = {path.parent for path in scenario.files}
    parents = {
        base / Path(name).parent for name in named | {*scenario.options.values()} if "/" in name for base in bases
    }
    return frozenset(Path(os.path.normpath(folder)) for folder in parents if os.path.isdir(folder))  # noqa: PTH112


def portable(path: Path, content: bytes) -> bytes:
    """A scenario's file with its absolute paths made relative, so that they lead to the copies."""

    def relative(value: str) -> str:
        names = [name.strip() for name in value.split(",")]
        is_path = [os.path.isabs(name) and os.path.isdir(Path(unquote(name)).parent) for name in names]  # noqa: PTH112, PTH117
        moved = (
            os.path.relpath(unquote(name), path.parent) if is_so else name
            for name, is_so in zip(names, is_path, strict=True)
        )
        return ",".join(moved) if any(is_path) else value

    def paths_in(top: ElementTree.Element) -> list[tuple[ElementTree.Element, str]]:
        return [(one, key) for one in top.iter() for key in _PATH_KEYS if key in one.attrib and one.tag != "param"]

    # Streamed first, since a route file can be too large to hold as a tree.
    if all(relative(one.attrib[key]) == one.attrib[key] for top in elements(path) for one, key in paths_in(top)):
        return content
    is_gzipped = path.suffix == ".gz"
    root = ElementTree.fromstring(gzip.decompress(content) if is_gzipped else content)
    for one, key in paths_in(root):
        one.set(key, relative(one.attrib[key]))
    xml: bytes = ElementTree.tostring(root, "utf-8")
    return gzip.compress(xml) if is_gzipped else xml


def run_from_copies(parcel: Parcel, new_files: dict[Path, bytes]) -> Files:
    """Call this in a `Worker`, whose scratch folder keeps the copies for the jobs that follow."""
    if differing := [name for name, version in software().items() if parcel.software.get(name) != version]:
        name = differing[0]
        raise BatchError(
            f"A Dask worker has {name} {software()[name]}, and this machine {parcel.software.get(name)}. "
            "Install the same on both, and start the workers again."
        )
    root = Path(tempfile.gettempdir()).resolve() / "inputs"
    job = _unpack(parcel, new_files, root)
    os.environ[ENTRY_POINTS_VARIABLE] = json.dumps(job.contender.inputs.entry_points)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "result"
        try:
            job.run(folder)
        except TscError as error:
            raise TscError(str(error).replace(str(root), "")) from None
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _unpack(parcel: Parcel, new_files: dict[Path, bytes], root: Path) -> Job:
    def copy_of(path: Path | str) -> Path:
        return root.joinpath(*Path(os.path.normpath(path)).parts[1:])

    for folder in (*parcel.folders, *(path.parent for path in new_files)):
        copy_of(folder).mkdir(parents=True, exist_ok=True)
    for path, content in new_files.items():
        copy_of(path).write_bytes(content)

    job, contender, inputs = parcel.job, parcel.job.contender, parcel.job.contender.inputs
    named = {option: str(copy_of(value)) for option, value in inputs.named.items()}
    files = {copy_of(path): digest for path, digest in inputs.files.items()}
    contender = replace(
        contender,
        controller=named.pop("controller", contender.controller),
        options=contender.options | named,
        model=contender.model and copy_of(contender.model),
        inputs=replace(inputs, files=files, import_roots=list(map(copy_of, inputs.import_roots))),
    )
    scenario = replace(load_scenario(copy_of(job.scenario.config)), name=job.scenario.name)
    return replace(job, scenario=scenario, contender=contender)
