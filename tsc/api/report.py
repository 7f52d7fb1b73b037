"""`tsc.report`"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tsc.analysis.load import Result, load
from tsc.analysis.report.request import ReportView
from tsc.core.errors import OptionError
from tsc.core.options import convert

if TYPE_CHECKING:
    from tsc.analysis.report.build import Report

Folder = str | os.PathLike[str]


def report(
    *results: Result | Folder, out: Folder | None = None, exports: bool = True, all_figures: bool = False, **view: Any
) -> Report:
    """As `tsc report`, with its flags as keywords. It returns the paths `page` and `exports`, and the `answer`."""
    asked = convert({name: value for name, value in view.items() if value is not None}, ReportView)
    loaded = [one if isinstance(one, Result) else load(one) for one in results]
    folder = _destination(loaded, out)

    from tsc.analysis.report.build import write_report  # slow, so wrong input is refused first

    return write_report(loaded, folder, exports, all_figures, asked)


def _destination(results: Sequence[Result], out: Folder | None) -> Path:
    if not results or not all(result.folder for result in results):
        raise OptionError("A report needs results that are in folders. Give the run an `out`.")
    if out is None and len(results) > 1:
        raise OptionError("With several folders, name the report's own folder with --out")
    return Path(out or str(results[0].folder)).expanduser()
