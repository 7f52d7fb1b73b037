from typing import Any

import click

from tsc.cli.flags import read_request, request_flags
from tsc.core.errors import TscError
from tsc.experiments.compare.request import CompareRequest


@click.command("compare")
@click.argument("scenarios", nargs=-1, metavar="[SCENARIO]...")
@request_flags(CompareRequest)
def command(**flags: Any) -> None:
    """Run controllers on the same traffic, and say which differences are real.

    Each episode is stored as it ends, so the same command runs only what is missing. --set OPTION=VALUE goes to
    every controller that has the option, and --set LABEL.OPTION=VALUE to one.

    SCENARIO+FILE.rou.xml runs a scenario with that route file in place of its own, here and in --train-on.
    """
    from tsc.api.compare import write_comparison
    from tsc.cli.batch_progress import batch_progress
    from tsc.cli.comparison_table import cautions, print_comparison
    from tsc.cli.terminal import print_notes
    from tsc.experiments.compare.run import run_compare

    request = read_request(CompareRequest, flags)
    with batch_progress() as show:
        compared = run_compare(request, write_comparison, show)

    print_comparison(compared.comparison, compared.folder)
    print_notes(compared.notes + cautions(compared.comparison))
    click.echo(f"Results: {compared.folder} ({compared.summary.episodes} episodes, {compared.ran} run now)")
    if compared.summary.failure:
        raise TscError(compared.summary.failure)
