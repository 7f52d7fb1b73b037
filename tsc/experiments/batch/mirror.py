"""Run a job on a machine that has none of its files, from copies laid out as the originals are."""

import os
import re
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from tsc.core.errors import TscError
from tsc.experiments.batch.inputs import software
from tsc.experiments.batch.jobs import Job
from tsc.experiments.batch.runners import BatchError, Files
from tsc.sumo.scenario import Scenario, load_scenario

_ABSOLUTE_PATH = re.compile(rb"""(?<=["'>,])(\s*)(/[^"'<>,]+)""")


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


def run_from_copies(parcel: Parcel, new_files: dict[Path, bytes]) -> Files:
    """Call this in a `Worker`, whose scratch folder keeps the copies for the jobs that follow."""
    if differing := [name for name, version in software().items() if parcel.software.get(name) != version]:
        name = differing[0]
        raise BatchError(
            f"A Dask worker has {name} {software()[name]}, and this machine {parcel.software.get(name)}. "
            "Install the same on both, and start the workers again."
        )
    mirror = _Mirror(Path(tempfile.gettempdir()).resolve() / "inputs")
    job = mirror.unpack(parcel, new_files)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "result"
        try:
            job.run(folder)
        except TscError as error:
            raise TscError(str(error).replace(str(mirror.root), "")) from None
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@dataclass(frozen=True)
class _Mirror:
    root: Path

    def of(self, path: Path | str) -> Path:
        return self.root / os.path.normpath(path).lstrip("/")

    def unpack(self, parcel: Parcel, new_files: dict[Path, bytes]) -> Job:
        job, contender = parcel.job, parcel.job.contender
        for folder in (*parcel.folders, *(path.parent for path in new_files)):
            self.of(folder).mkdir(parents=True, exist_ok=True)
        for path, content in new_files.items():
            is_xml = path in job.scenario.files and path.suffix != ".gz"
            self.of(path).write_bytes(self._repointed(content, job.scenario, parcel.folders) if is_xml else content)

        inputs = contender.inputs
        named = {option: str(self.of(value)) for option, value in inputs.named.items()}
        copied = replace(
            inputs,
            files={self.of(path): digest for path, digest in inputs.files.items()},
            import_roots=[*map(self.of, inputs.import_roots), *self._offer(inputs.entry_points, contender.identity)],
        )
        contender = replace(
            contender,
            controller=named.pop("controller", contender.controller),
            options=contender.options | named,
            model=contender.model and self.of(contender.model),
            inputs=copied,
        )
        scenario = replace(load_scenario(self.of(job.scenario.config)), name=job.scenario.name)
        return replace(job, scenario=scenario, contender=contender)

    def _repointed(self, xml: bytes, scenario: Scenario, folders: frozenset[Path]) -> bytes:
        """Relative paths hold as they are. Absolute ones must lead to the copies."""

        def repoint(match: re.Match[bytes]) -> bytes:
            path = Path(os.path.normpath(os.fsdecode(match[2]).strip().replace("%20", " ")))
            return (
                match[1] + bytes(self.root) + match[2] if path in scenario.files or path.parent in folders else match[0]
            )

        return _ABSOLUTE_PATH.sub(repoint, xml)

    def _offer(self, entry_points: dict[str, dict[str, str]], name: str) -> list[Path]:
        """A folder that, on `sys.path`, offers the entry points as their installed package would."""
        if not entry_points:
            return []
        info = self.root.with_name("entry-points") / name / "tsc_sent-0.dist-info"
        info.mkdir(parents=True, exist_ok=True)
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: tsc-sent\nVersion: 0\n")
        lines = [
            line
            for group, points in entry_points.items()
            for line in (f"[tsc.{group}]", *(f"{point} = {target}" for point, target in points.items()))
        ]
        (info / "entry_points.txt").write_text("\n".join(lines), encoding="utf-8")
        return [info.parent]
