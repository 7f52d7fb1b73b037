"""Audit SUMO's own record of the lights on every awkward, city and RESCO scenario. Exits with 1 on any fault.

A release is a green that begins across a vehicle left inside the junction. More of them than under the network's own
plan is a fault. Overlaps are SUMO's count of vehicles that touch inside junctions, for any reason.

Run it from the checkout, as `python -m benchmarks.audit`: the audit itself is in tests/audit.
"""

import sys
import tempfile
from pathlib import Path

import click

from tests.audit.run import audit
from tests.helpers import DATA
from tsc.core.errors import TscError
from tsc.sumo.scenario import BENCHMARK_PREFIX, load_scenario, named_scenarios


@click.command(help=__doc__)
@click.argument("scenarios", nargs=-1)
@click.option("--controllers", default="random,max-pressure,dqn", show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--seconds", type=float, help="Run only the first seconds of each scenario.")
@click.option("--timing", type=click.Choice(["site", "field"]))
@click.option("--sensors", type=click.Choice(["ideal", "loops", "probes"]))
def main(scenarios: tuple[str, ...], controllers: str, seed: int, seconds: float | None, **given: str) -> None:
    conditions = {name: value for name, value in given.items() if value}
    own = [
        *sorted(DATA.glob("awkward/*/*.sumocfg")),
        *sorted(DATA.glob("city/*/*.sumocfg")),
        *sorted(DATA.glob("cases/nema*/*.sumocfg")),
    ]
    benchmark = [name for name in named_scenarios() if name.startswith(BENCHMARK_PREFIX)]
    failed = False
    click.echo("scenario,controller,signals,changes,waits,longest_wait_s,mean_delay_s,overlaps,releases,faults")
    for name in scenarios or [*own, *benchmark]:
        scenario = load_scenario(name)
        end = {"end": min(scenario.begin_s + seconds, scenario.end_s or float("inf"))} if seconds else {}
        for controller in ("existing", *controllers.split(",")):
            with tempfile.TemporaryDirectory() as folder:
                watched = {"sample_s": scenario.step_s, "details": True}
                found = audit(scenario.config, controller, Path(folder), seed, **watched, **end, **conditions)
            faults = [f"{signal} at {one.time_s:g} s, {one.rule}: {one.detail}" for signal, one in found.faults]
            if controller == "existing":
                own_releases = len(found.releases)
            elif len(found.releases) > own_releases:
                faults.append(f"more releases than under the network's own plan: {sorted(found.releases)[:5]}")
            counts = len(found.logs), sum(map(len, found.logs.values())), sum(map(len, found.waits.values()))
            measures = (found.summary.get(column, "") for column in ("mean_delay_s", "junction_collisions"))
            row = name, controller, *counts, found.longest_wait_s, *measures, len(found.releases), len(faults)
            click.echo(",".join(map(str, row)))
            for fault in faults[-5:]:
                click.echo(f"  {fault}", err=True)
            failed |= bool(faults)
    sys.exit(failed)


if __name__ == "__main__":
    try:
        main()
    except TscError as error:
        sys.exit(f"Error: {error}")
