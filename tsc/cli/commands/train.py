from typing import Any

import click

from tsc.cli import INTERRUPTED
from tsc.cli.flags import request_flags
from tsc.core.options import parse_assignments
from tsc.core.system import shell_command
from tsc.experiments.training.request import NO_BASELINE, TrainRequest
from tsc.storage.metrics import find_metric


class _Interrupted(click.ClickException):
    exit_code = INTERRUPTED


@click.command("train")
@click.argument("scenarios", nargs=-1, metavar="[SCENARIO]...")
@request_flags(TrainRequest)
def command(config: str | None, **flags: Any) -> None:
    """Train a learner, and keep the model that is best on validation seeds.

    Each SCENARIO is a .sumocfg file, a bundled name, resco/NAME, or varied/A-B for generated ones.
    SCENARIO+FILE.rou.xml runs it with that route file in place of its own.
    """
    from tsc.cli.terminal import print_notes, print_table, progress_bar
    from tsc.experiments.training.folder import RunState, resolve, training_folder
    from tsc.experiments.training.loop import train_into

    given = flags | {"scenarios": flags["scenarios"] or None, "set": parse_assignments(flags["set"])}
    named, request = resolve(given, config)
    metric = find_metric(request.metric)
    column = metric.column_for("validation")
    with training_folder(named, request) as folder, progress_bar(f"Training {request.controller}") as show:
        done = 0.0

        def on_round(progress: RunState, planned: int) -> None:
            nonlocal done
            kept = (row for row in progress.curve if row["episode"] == progress.best_episode and column in row)
            best = "".join(f", best {metric.show(row[column])}" for row in kept)
            show(done := progress.episodes / planned, f"episode {progress.episodes} of {planned}{best}")

        try:
            progress, notes = train_into(folder, request, on_round=on_round, on_obstacle=lambda why: show(done, why))
        except KeyboardInterrupt:
            cluster = ["--scheduler", request.scheduler] if request.scheduler else []
            again = shell_command(["tsc", "train", "--resume", "--out", str(folder), *cluster])
            raise _Interrupted(f"Interrupted. To go on, run: {again}") from None

    validated = [row for row in progress.curve if row.get(column) is not None]
    rows = [(row["episode"], f"{row['wall_s']:.0f}", f"{row[column]:.2f}") for row in validated]
    print_table(["Episode", "Time (s)", metric.with_unit(f"Validation: {metric.name}")], rows, text_columns=0)
    if progress.baseline is not None and request.baseline != NO_BASELINE:
        click.echo(f"On the same traffic, {request.baseline} gives {progress.baseline:.2f}.")
    print_notes(notes)
    click.echo(f"Kept the model of episode {progress.best_episode}. Run it with --model {folder}")
