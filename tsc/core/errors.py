"""Errors that are the user's to fix. The CLI prints them as one line, with no traceback."""

import difflib
from collections.abc import Iterable

from tsc.core.wording import some


class TscError(Exception):
    """A failure whose message names the cause."""


class ScenarioError(TscError):
    """A scenario cannot be read, or SUMO refused it."""


class OptionError(TscError):
    """A name, option or config key is unknown, or a value is out of range."""


class ModelError(TscError):
    """A model is missing or damaged, or does not fit the run."""


class ControllerError(TscError):
    """A controller raised an error or broke the interface."""


class CrashError(TscError):
    """The process that ran SUMO died."""


class DiskFullError(TscError):
    """A file cannot be written for lack of room."""


def unknown(kind: str, name: str, known: Iterable[str]) -> OptionError:
    """The error for a mistyped name: it suggests the nearest known one, or else lists them."""
    choices = sorted(known)
    by_lower_case = {choice.lower(): choice for choice in choices}
    nearest = difflib.get_close_matches(name.lower(), by_lower_case, n=1)
    if nearest:
        return OptionError(f"Unknown {kind} '{name}'. Did you mean '{by_lower_case[nearest[0]]}'?")
    return OptionError(
        f"Unknown {kind} '{name}'. " + (f"Choose from: {some(choices, 30)}." if choices else "There are none.")
    )


def missing_extra(need: str, extra: str) -> TscError:
    """The error for a feature whose optional packages are not installed."""
    return TscError(f"{need} needs the '{extra}' extra. In the tsc checkout, run: pip install '.[{extra}]'")
