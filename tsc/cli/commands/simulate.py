from typing import Any

import click

from tsc.cli.flags import read_request, request_flags
from tsc.experiments.request import SimulateRequest
from tsc.storage.metrics import METRICS

_SHOWN = {name: metric.label for name, metric in METRICS.items()} | {
    "vehicles": "Vehicles due",
    "arrived": "  arrived",
    "unfinished": "  unfinished",
    "undeparted": "  never inserted",
    "walkers": "Pedestrians",
    "max_red_overrides": "Maximum-red overrides",
    "guard_overrides": "Guard overrides",
    "emergency_brakings": "Emergency brakings",
    "collisions": "Collisions on lanes",
    "junction_collisions": "Overlaps inside junctions",
    "teleports": "Teleports",
}
_WHERE_PRESENT = ("walkers", "walker_delay_s", "bus_delay_s", "co2_kg", "fuel_kg")


@click.command("simulate")
@click.argument("scenario", required=False)
@request_flags(SimulateRequest)
def command(**flags: Any) -> None:
    """Run one episode and write its results as CSV.

    SCENARIO is a .sumocfg file, a bundled name (junction, corridor, grid) or resco/NAME.
    """
    from tsc.experiments.workers import SumoWorker

    request = read_request(SimulateRequest, flags)
    with SumoWorker() as worker:  # it starts up while the rest is imported here
        from tsc.cli.terminal import print_notes, print_table, progress_bar
        from tsc.experiments.simulate import input_files, simulate_into
        from tsc.scenarios.planned import load_planned
        from tsc.storage.result_folder import result_folder

        scenario = load_planned(request.scenario, request.conditions)
        words = scenario.name, request.controller.rpartition(":")[2]
        output = result_folder(request.out, request.overwrite, *words, inputs=input_files(request, scenario))
        with output as (folder, draft), progress_bar(scenario.name) as show:
            simulated = worker.call(simulate_into, draft, scenario, request, on_progress=show)

    summary = simulated.summary
    shown = [name for name in _SHOWN if summary.get(name) or name not in _WHERE_PRESENT]
    rows = [
        (_SHOWN[name], f"{value:.2f}" if isinstance(value := summary.get(name), float) else value) for name in shown
    ]
    print_table([f"{scenario.name}, seed {request.seed}", summary["controller"]], rows)
    print_notes(simulated.notes)
    click.echo(f"Results: {folder}")
