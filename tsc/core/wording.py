"""Counts and lists, as they read in a sentence."""

from collections.abc import Iterable

_MOST_LISTED = 8


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 'es' if thing.endswith('ch') else 's'}"


def listed(items: Iterable[str]) -> str:
    names = list(items)
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED - 1 :] = [f"{len(names) - _MOST_LISTED + 1} more"]
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def some(items: Iterable[str], most: int = _MOST_LISTED) -> str:
    """The first few with commas between, and how many more there are."""
    names = list(items)
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
