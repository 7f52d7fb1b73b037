"""Audit SUMO's own record of the lights on every awkward, city and RESCO scenario. Exits with 1 on any fault.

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

SAMPLE_S = 4  # between records of positions; a wait is seen up to twice this much too short


@click.command(help=__doc__)
@click.argument("scenarios", nargs=-1)
@click.option("--controllers", default="random,max-pressure,dqn", show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--seconds", type=float, help="Run only the first seconds of each scenario.")
@click.option("--timing", type=click.Choice(["site", "field"]))
@click.option("--sensors", type=click.Choice(["ideal", "loops", "probes"]))
@click.option(
    "--sample", default=SAMPLE_S, help="Seconds between records of positions. 1 adds the checks inside junctions."
)
def main(
    scenarios: tuple[str, ...], controllers: str, seed: int, seconds: float | None, sample: int, **given: str
) -> None:
    conditions = {name: value for name, value in given.items() if value}
    own = [
        *sorted(DATA.glob("awkward/*/*.sumocfg")),
        *sorted(DATA.glob("city/*/*.sumocfg")),
        *sorted(DATA.glob("cases/nema*/*.sumocfg")),
    ]
    benchmark = [name for name in named_scenarios() if name.startswith(BENCHMARK_PREFIX)]
    faults = 0
    click.echo("scenario,controller,signals,changes,waits,longest_wait_s,mean_delay_s,faults")
    for scenario in map(load_scenario, scenarios or [*own, *benchmark]):
        end = {"end": min(scenario.begin_s + seconds, scenario.end_s or float("inf"))} if seconds else {}
        for controller in controllers.split(","):
            with tempfile.TemporaryDirectory() as folder:
                found = audit(scenario.config, controller, Path(folder), seed, sample_s=sample, **end, **conditions)
            counts = len(found.logs), sum(map(len, found.logs.values())), sum(map(len, found.waits.values()))
            measures = found.longest_wait_s, found.summary.get("mean_delay_s", ""), len(found.faults)
            click.echo(",".join(map(str, (scenario.name, controller, *counts, *measures))))
            for signal, fault in found.faults[:5]:
                click.echo(f"  {signal} at {fault.time_s:g} s, {fault.rule}: {fault.detail}", err=True)
            faults += len(found.faults)
    sys.exit(bool(faults))


if __name__ == "__main__":
    try:
        main()
    except TscError as error:
        sys.exit(f"Error: {error}")
