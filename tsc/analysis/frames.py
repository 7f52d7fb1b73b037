"""Read the files of a result folder: typed tables, and paths that stay inside it."""

import warnings
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from tsc.core.errors import TscError
from tsc.storage.tables import LATER_COLUMNS, unescape

# Whole numbers and flags can be missing, as in the row of a failed episode.
DTYPES: dict[type, str] = {str: "str", int: "Int64", float: "float64", bool: "boolean"}


def inside(folder: Path, *parts: str) -> Path:
    """A path that a result names. A result from someone else must not make us read other files."""
    if any("\0" in part for part in parts):
        raise TscError(f"'{folder}' is damaged (it names the path {parts[0]!r})")
    path = folder.joinpath(*parts).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise TscError(f"'{folder}' names a path outside itself: '{Path(*parts)}'")
    return path


def read_frame(path: Path, types: Mapping[str, type], only: bool = False, rows: int | None = None) -> pd.DataFrame:
    """The first `rows` of a CSV file with the columns of `types`. Its other columns are kept, unless `only` is set."""
    try:
        with warnings.catch_warnings(action="error", category=pd.errors.ParserWarning):
            frame = pd.read_csv(
                path,
                dtype={name: DTYPES[kind] for name, kind in types.items()},
                usecols=types.__contains__ if only else None,
                nrows=rows,
                index_col=False,
                keep_default_na=False,  # NA and null are good names for a road
                na_values=[""],
            )
    except FileNotFoundError:
        raise TscError(f"'{path}' is missing") from None
    except (ValueError, TypeError, pd.errors.ParserWarning) as error:
        raise TscError(f"'{path}' is damaged ({' '.join(str(error).split())})") from None
    for name in [name for name in types if name not in frame.columns]:
        if name not in LATER_COLUMNS:
            raise TscError(f"'{path}' is damaged (it has no column {name})")
        frame[name] = pd.Series(index=frame.index, dtype=DTYPES[types[name]])
    for name in (name for name, kind in types.items() if kind is str):
        frame[name] = frame[name].map(unescape, na_action="ignore").astype("str")
    frame.columns = pd.Index([unescape(name) for name in frame.columns])
    return frame
