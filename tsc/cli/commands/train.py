import shlex
from typing import Any

import click

from tsc.cli import INTERRUPTED
from tsc.cli.flags import request_flags
from tsc.core.options import parse_assignments
from tsc.experiments.training.request import TrainRequest


class _Interrupted(click.ClickException):
    exit_code = INTERRUPTED


@click.command("train")
@click.argument("scenarios", nargs=-1, metavar="[SCENARIO]...")
@request_flags(TrainRequest)
def command(config: str | None, **flags: Any) -> None:
    """Train a learner, and keep the model that is best on validation seeds.

    Each SCENARIO is a .sumocfg file, a bundled name, resco/NAME, or varied/A-B for generated ones.
    """
    from tsc.cli.terminal import print_notes, print_table, progress_bar
    from tsc.experiments.training import train_into
    from tsc.experiments.training.folder import Progress, resolve, training_folder

    given = flags | {"scenarios": flags["scenarios"] or None, "set": parse_assignments(flags["set"])}
    named, request = resolve(given, config)
    with training_folder(named, request) as folder, progress_bar(f"Training {request.controller}") as show:

        def on_round(progress: Progress, planned: int) -> None:
            best = "" if progress.best_delay_s is None else f", best delay {progress.best_delay_s:.2f} s"
            show(progress.episodes / planned, f"episode {progress.episodes} of {planned}{best}")

        try:
            trained = train_into(folder, request, on_round=on_round)
        except KeyboardInterrupt:
            again = shlex.join(["tsc", "train", "--resume", "--out", str(folder)])
            raise _Interrupted(f"Interrupted. To go on, run: {again}") from None

    validated = [row for row in trained.progress.curve if row.get("validation_delay_s") is not None]
    rows = [(row["episode"], f"{row['wall_s']:.0f}", f"{row['validation_delay_s']:.2f}") for row in validated]
    print_table(["Episode", "Time (s)", "Validation delay (s)"], rows, text_columns=0)
    print_notes(trained.notes)
    click.echo(f"Kept the model of episode {trained.progress.best_episode}. Run it with --model {folder}")
