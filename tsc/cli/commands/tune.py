from typing import Any

import click

from tsc.cli.flags import read_request, request_flags
from tsc.core.system import shell_command
from tsc.experiments.tune.request import TuneRequest
from tsc.storage.metrics import MEAN_DELAY


@click.command("tune")
@click.argument("scenarios", nargs=-1, metavar="[SCENARIO]...")
@click.option(
    "--search",
    multiple=True,
    metavar="OPTION[=RANGE]",
    help="Search only these, in LOW:HIGH, LOW:HIGH:log or A,B,C. Default: every option that has a range or choices.",
)
@request_flags(TuneRequest)
def command(search: tuple[str, ...], **flags: Any) -> None:
    """Search a controller's options for the least delay or another --metric, and write them as a config.

    It runs on seeds that no other command uses. A learner is trained in each trial. --set fixes an option.
    """
    from tsc.api.compare import write_comparison
    from tsc.cli.batch_progress import batch_progress
    from tsc.cli.comparison_table import cautions, print_comparison
    from tsc.cli.terminal import print_notes, print_table
    from tsc.experiments.tune.run import CONFIG_FILE, run_tune

    ranges = {name.strip(): text.strip() for name, _, text in (item.partition("=") for item in search)}
    request = read_request(TuneRequest, flags | {"search": ranges or None})
    with batch_progress() as show:
        tuned = run_tune(request, write_comparison, show)

    best, defaults = tuned.best, tuned.trials[0]
    click.echo(f"The best of {len(tuned.trials)} trials, rechecked on {request.recheck_seeds} other seeds\n")
    print_comparison(tuned.comparison, tuned.folder)
    if best is defaults:
        caveat = "No trial beat the defaults, so the config holds those."
    else:
        rows = [(name, defaults.values[name], value) for name, value in best.values.items()]
        print_table(["Option", "Default", f"Tuned ({best.label})"], rows)
        click.echo()
        caveat = "The recheck chose the winner, so it flatters it a little. Report what `tsc compare` measures."
    print_notes([*tuned.notes, *cautions(tuned.comparison), caveat])

    assert best.spec
    words = ["simulate", *request.scenarios[:1]]
    if episodes := best.spec.episodes:
        words = ["train", *request.scenarios, "--episodes", str(episodes)]
        words += ["--init", request.init] if request.init else []
        words += ["--metric", request.metric] if request.metric != MEAN_DELAY.column else []
    click.echo(f"Use it: {shell_command(['tsc', *words, '--config', str(tuned.folder / CONFIG_FILE)])}")
