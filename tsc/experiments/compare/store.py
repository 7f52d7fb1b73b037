"""A batch's folder: one command at a time, and no finished table lost."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from tsc.execution.fingerprints import digest
from tsc.experiments.compare.request import BatchRequest
from tsc.storage import folders
from tsc.storage.batch_columns import SUMMARY_FILE
from tsc.storage.files import DRAFT_SUFFIX
from tsc.storage.moves import discard
from tsc.storage.output import JOB_FOLDERS, UNFINISHED, OutputFolder

NETWORKS = "networks"
_LONGEST_NAME = 60


@dataclass
class Claim:
    """Where a batch writes."""

    folder: Path  # for its jobs; when it has ended, where its result is
    draft: Path  # for its tables
    has_failures: bool = False  # the batch sets this
    notes: list[str] = field(default_factory=list)  # on what became of the folder's last result


def asked(request: BatchRequest) -> str:
    """A digest of what is asked, without where and how it is run."""
    return digest(
        msgspec.structs.replace(request, out=None, overwrite=False, jobs=None, scheduler=None, config_file=None)
    )


def batch_folder(request: BatchRequest, *words: str) -> Path:
    """`--out`, or a default that the same command finds again."""
    if request.out:
        return Path(request.out).expanduser()
    name = folders.name_from(*words)[:_LONGEST_NAME]
    return folders.DEFAULT_PARENT / f"{name}-{asked(request)[:6]}"


def stored_jobs(folder: Path, request: BatchRequest) -> Path | None:
    """Where the jobs lie that a request may reuse. An overwrite that was stopped goes on with its own."""
    unfinished = folder / UNFINISHED
    return None if request.overwrite else unfinished if _recorded(unfinished, "asked") == asked(request) else folder


@contextmanager
def claimed(output: OutputFolder, request: BatchRequest, run: dict[str, Any], tables: Sequence[str]) -> Iterator[Claim]:
    """Hold the folder for one run. Its last result stays until the new `tables` are whole.

    `run` goes into run.json. If its `plan` is not the folder's, the last tables are set aside. Stored jobs stay,
    unless the request overwrites: then it runs apart from them, and takes their place at its end.
    """
    keeping_jobs = replace(output, keeps=JOB_FOLDERS)
    holds_result = (output if request.overwrite else keeping_jobs).check(overwrite=True, names=tables)
    with output.held():
        has_tables = (output.path / SUMMARY_FILE).is_file()
        if holds_result and stored_jobs(output.path, request) != output.path:
            draft = output.start_unfinished() if request.overwrite else output.unfinished
            folders.write_run(draft, output.command, request.flat(), **run)
            yield (claim := Claim(draft, draft))
            if claim.has_failures and has_tables:
                claim.notes.append(f"Episodes failed, so the earlier result in {output.path} was not replaced.")
            else:
                output.publish(draft)
                claim.folder = output.path
                for killed in [path for kind in JOB_FOLDERS for path in output.path.glob(f"{kind}.*{DRAFT_SUFFIX}*")]:
                    discard(killed)
            return

        if not has_tables:
            with keeping_jobs.replacing() as draft:
                folders.write_run(draft, output.command, request.flat(), **run)
        if is_same := _recorded(output.path, "plan") == run["plan"]:
            keeping_jobs = replace(output, keeps=(*JOB_FOLDERS, *folders.REPORT_ENTRIES))
        with keeping_jobs.drafting() as draft:
            yield (claim := Claim(output.path, draft))
            earlier = keeping_jobs.publish(draft, set_aside=not is_same)
        if not is_same:
            claim.notes.append(f"The folder held the result of other inputs or options, now in {earlier}.")


def _recorded(folder: Path, key: str) -> str | None:
    return folders.read_run(folder).get(key) if (folder / folders.RUN_FILE).is_file() else None
