"""Port Jinan and Hangzhou, run them under the papers' protocol, and set the travel times beside CityFlow's.

Run it from the checkout, as `python -m benchmarks.cityflow FOLDER`. FOLDER holds the two roadnets and five flows of
github.com/LiangZhang1996/DynamicLight, at any depth, plain or gzipped. Exits with 1 unless the fixed and efficient
max-pressure rows are within 3% of CityFlow's, by both measures, on four of the five flows.
"""

import sys
import tempfile
import time
from pathlib import Path

import click

from tests.helpers import episode_of
from tsc.scenarios.importers.cityflow.options import CityFlowImport
from tsc.scenarios.importers.cityflow.scenario import from_cityflow

FLOWS = {
    "jinan": ("roadnet_3_4", "anon_3_4_jinan_real"),
    "jinan-2000": ("roadnet_3_4", "anon_3_4_jinan_real_2000"),
    "jinan-2500": ("roadnet_3_4", "anon_3_4_jinan_real_2500"),
    "hangzhou": ("roadnet_4_4", "anon_4_4_hangzhou_real"),
    "hangzhou-5816": ("roadnet_4_4", "anon_4_4_hangzhou_real_5816"),
}
ROWS = {
    "fixed": ("existing", {}),
    "efficient": ("max-pressure", {"variant": "paper", "form": "efficient"}),
    "advanced": ("max-pressure", {"variant": "paper", "form": "advanced"}),
    "dqn": ("dqn", {}),
}
MEASURES = ("mean_travel_time_s", "approach_travel_time_s")
# By flow. The first measure is from runs of CityFlow's engine, and the second from Zhang et al. (2022).
IN_CITYFLOW_S = {
    ("fixed", "mean_travel_time_s"): (499.8, 412.7, 445.5, 567.2, 558.5),
    ("efficient", "mean_travel_time_s"): (316.2, 288.0, 287.4, 330.3, 427.6),
    ("fixed", "approach_travel_time_s"): (428.1, 368.8, 383.0, 495.6, 406.7),
    ("efficient", "approach_travel_time_s"): (269.9, 239.8, 240.0, 284.4, 327.6),
}
TOLERANCE = 0.03


def find(folder: Path, name: str) -> Path:
    for path in (path for ending in (".json", ".json.gz") for path in folder.rglob(name + ending)):
        return path
    raise click.ClickException(f"There is no {name}.json under {folder}")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
@click.option("--seed", default=801, show_default=True, help="The ported traffic has no random term.")
def main(folder: Path, rows: tuple[str, ...], seed: int) -> None:
    click.echo("flow,row,measure,here_s,cityflow_s,difference_percent,undeparted,guard_overrides,collisions,cpu_s")
    missed = set()
    for at, (flow, names) in enumerate(FLOWS.items()):
        with tempfile.TemporaryDirectory() as scratch:
            config = Path(scratch, f"{flow}.sumocfg")
            from_cityflow(find(folder, names[0]), find(folder, names[1]), CityFlowImport(), config)
            for row in rows or ROWS:
                (controller, options), started_s = ROWS[row], time.process_time()
                summary = episode_of(config, controller, seed, options=options, timing="cityflow").summary
                counts = ",".join(str(summary[name]) for name in ("undeparted", "guard_overrides", "collisions"))
                cpu_s = time.process_time() - started_s
                for measure in MEASURES:
                    against = ","
                    if theirs_s := IN_CITYFLOW_S.get((row, measure)):
                        difference = summary[measure] / theirs_s[at] - 1
                        against = f"{theirs_s[at]},{100 * difference:+.2f}"
                        if abs(difference) > TOLERANCE:
                            missed.add(flow)
                    click.echo(f"{flow},{row},{measure},{summary[measure]:.1f},{against},{counts},{cpu_s:.1f}")
    sys.exit(len(missed) > 1)


if __name__ == "__main__":
    main()
