"""Measure `gap-out` on loops: against SUMO's NEMA logic, on RESCO's maps, and with and without transit priority.

Run it from the checkout, as `python -m benchmarks.gap_out`. Exits with 1 if a target is missed.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean

import click

from tests.controllers.classical.test_gap_out import nema_run
from tests.helpers import episode_of

# The lower of SUMO's `actuated` at the best of three settings, and a plain gap-out rule on 20 or 35 m zones.
RESCO_TARGETS_S = {
    "cologne1": 19.8,
    "cologne3": 17.5,
    "cologne8": 17.9,
    "ingolstadt1": 20.8,
    "ingolstadt7": 32.8,
    "grid4x4": 27.5,
}
Measure = tuple[str, float, float, bool]  # what, gap-out's figure, the one to match, and whether it does


def nema(seeds: Sequence[int]) -> Iterator[Measure]:
    for name in ("nema-free", "nema-coordinated"):
        delay_s, green_s = {}, defaultdict(lambda: defaultdict(list))
        for controller in ("gap-out", "existing"):
            runs = [nema_run(name, controller, seed) for seed in seeds]
            delay_s[controller] = mean(summary["mean_delay_s"] for summary, _ in runs)
            for _, greens in runs:
                for phase, spans in greens.items():
                    green_s[phase][controller] += [end_s - start_s for start_s, end_s in spans]
        ours_s, theirs_s = delay_s.values()
        yield f"{name} delay", ours_s, theirs_s, ours_s <= 1.05 * theirs_s
        for phase, times_s in sorted(green_s.items()):
            ours_s, theirs_s = map(mean, times_s.values())
            yield f"{name} green of phase {phase}", ours_s, theirs_s, abs(ours_s / theirs_s - 1) <= 0.15


def resco(seeds: Sequence[int]) -> Iterator[Measure]:
    for name, target_s in RESCO_TARGETS_S.items():
        runs = [episode_of(f"resco/{name}", "gap-out", seed, sensors="loops") for seed in seeds]
        delay_s = mean(run.summary["mean_delay_s"] for run in runs)
        yield f"{name} delay", delay_s, target_s, delay_s <= target_s


def priority(seeds: Sequence[int]) -> Iterator[Measure]:
    runs = [
        [episode_of("corridor", "gap-out", seed, options={"transit_priority": on}, sensors="loops") for seed in seeds]
        for on in (True, False)
    ]
    for column, most in (("bus_delay_s", 0.75), ("person_delay_s", 1.0)):
        with_s, without_s = (mean(run.summary[column] for run in side) for side in runs)
        yield f"corridor {column} with priority", with_s, without_s, with_s <= most * without_s


PARTS = {part.__name__: part for part in (nema, resco, priority)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--first-seed", default=801, show_default=True)
@click.option("--seeds", default=5, show_default=True, help="How many.")
def main(parts: tuple[str, ...], first_seed: int, seeds: int) -> None:
    click.echo("measure,gap_out_s,against_s,met")
    all_met = True
    for part in parts or PARTS:
        for what, ours_s, against_s, met in PARTS[part](range(first_seed, first_seed + seeds)):
            click.echo(f"{what},{ours_s:.2f},{against_s:.2f},{met}")
            all_met &= met
    sys.exit(not all_met)


if __name__ == "__main__":
    main()
