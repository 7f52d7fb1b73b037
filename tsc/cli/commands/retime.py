import math
from typing import Any

import click

from tsc.cli.flags import read_request, request_flags
from tsc.retiming.request import NOT_FOR_PLANS, RetimeRequest
from tsc.storage.metrics import METRICS


@click.command("retime")
@click.argument("scenario", required=False)
@request_flags(RetimeRequest, without=NOT_FOR_PLANS)
def command(**flags: Any) -> None:
    """Find a better timing plan: cycles, splits, offsets, and lead or lag.

    Clearances, minimum greens and crossing times are kept, and ring-and-barrier plans stay actuated. If no plan beats
    the existing one on other seeds, the existing one is kept. Cycles range from 30 to 120 s and include the existing
    ones, unless you set limits.

    SCENARIO is a .sumocfg file, a bundled name (junction, corridor, grid) or resco/NAME.
    """
    request = read_request(RetimeRequest, flags)

    from tsc.analysis.retiming.sheet import SHEET_FILE
    from tsc.api.retime import run_request
    from tsc.cli.terminal import print_notes, print_table, progress_bar

    with progress_bar("Retiming") as show:
        retimed = run_request(request, show)

    if retimed.improved:
        rows = [
            (
                METRICS[row["measure"]].label,
                *(f"{row[name]:.2f}" for name in ("before", "after")),
                f"{row['change']:+.2f}",
                None if math.isnan(row["change_low"]) else f"{row['change_low']:+.2f} to {row['change_high']:+.2f}",
            )
            for row in retimed.changes
        ]
        print_table(
            [f"Mean of seeds 1-{retimed.changes[0]['seeds']}", "Existing", "New plan", "Change", "95% interval"], rows
        )
    click.echo(retimed.verdict)
    print_notes(retimed.notes)
    click.echo(f"Run it: {retimed.sumo_command}")
    click.echo(f"Timing sheet: {retimed.folder / SHEET_FILE}")
