"""The progress of a batch: a bar on a terminal, and a line now and then in a log."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from tsc.experiments.compare.batch import BatchProgress, OnProgress

_LOG_EVERY_S = 30.0


@contextmanager
def batch_progress() -> Iterator[OnProgress]:
    """The time left comes from the whole stage so far: rich's own estimate forgets jobs that ended 30 s ago."""
    console = Console(stderr=True)
    columns = BarColumn(), TextColumn("{task.description}", markup=False)
    last, left = BatchProgress("", 0, 0, 0), ""
    started = logged = time.monotonic()

    def show(progress: BatchProgress) -> None:
        nonlocal last, left, started, logged
        now = time.monotonic()
        if progress.stage != last.stage:
            started, left = now, ""
        elif progress.done > last.done:
            left = f"{timedelta(seconds=round((now - started) * (progress.total / progress.done - 1)))} left"
        failed = f"{progress.failed} failed" if progress.failed else ""
        parts = f"{progress.stage}: {progress.done} of {progress.total}", failed, progress.obstacle or left
        text = ", ".join(filter(None, parts))
        bars.update(task, description=text, completed=progress.done, total=progress.total)
        if not console.is_terminal and (now >= logged + _LOG_EVERY_S or progress.obstacle != last.obstacle):
            logged = now
            click.echo(text)
        last = progress

    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bars:
        task = bars.add_task("Checking", total=None)
        yield show
