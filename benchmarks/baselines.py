"""Train and measure the literature's baselines, and rewrite the tables of docs/reference/baselines.md.

Run it from the checkout, as `python -m benchmarks.baselines --cityflow FOLDER`. The folder holds CityFlow's Jinan and
Hangzhou files, as for `benchmarks.cityflow`. Without it, only RESCO's maps are measured.
LABELS name the rows to measure; the others are kept.
"""

import csv
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import click

from benchmarks.cityflow import FLOWS, find
from benchmarks.published.tables import RESULTS, cell, fill, markdown, read, runs
from tsc.storage.tables import write_csv

APPROACH_TIME, DELAY = "approach_travel_time_s", "mean_delay_s"
MEASURES = (DELAY, APPROACH_TIME, "mean_travel_time_s", "gridlock")
COLUMNS = ("label", "map", "seed", *MEASURES, "trained_on", "training_episodes", "training_cpu_s")
TEST_SEEDS = (801, 802, 803, 804, 805)

CITIES = ("jinan", "hangzhou")  # a model is trained on one of these flows, and tested on all five
TRAINING = {"validations": 2, "validation_seeds": 1}
USUAL_TRAINING = {"validations": 4, "validation_seeds": 2}  # the defaults of `tsc train`
RESCO_MAPS = ("cologne1", "cologne8", "ingolstadt7")


@dataclass(frozen=True)
class Baseline:
    label: str
    controller: str
    places: tuple[str, ...]  # cities and RESCO's maps
    published: dict[str, float] = field(default_factory=dict)  # by flow or map
    options: dict[str, object] = field(default_factory=dict)
    training: dict[str, object] | None = field(default_factory=dict)  # flags of `tsc train`; None for a rule


# In the order of FLOWS, from Zhang et al. 2022. The figures on RESCO's maps are from Ault and Sharon 2021.
IN_CITYFLOW_S = {"mplight": (297.5, 270.1, 276.2, 314.6, 357.6), "colight": (272.1, 252.4, 249.6, 297.0, 347.3)}


def as_published(name, place, episodes=None, **more):
    training = episodes and {"episodes": episodes}
    return Baseline(f"{name}, paper", name, (place,), options={"variant": "paper"}, training=training, **more)


BASELINES = [
    Baseline("webster", "webster", ("cologne1",), training=None),
    as_published("webster", "cologne1"),
    Baseline("sotl", "sotl", ("cologne1",), training=None),
    as_published("sotl", "cologne1"),
    Baseline("dqn, bundled", "dqn", ("cologne1",), training=None),
    as_published("dqn", "cologne1", 40, published={"cologne1": 26.1}),
    Baseline("hdqn, bundled", "hdqn", ("cologne1",), training=None),
    as_published("hdqn", "cologne1", 20),
    Baseline("federated, bundled", "federated", ("cologne8",), training=None),
    as_published("federated", "cologne8", 20),
    Baseline("comm-dqn", "comm-dqn", ("cologne8",)),
    as_published("comm-dqn", "cologne8", 20),
    as_published("ppo", "cologne1", 20),
    as_published("reinforce", "cologne1", 32),
    as_published("actor-critic", "cologne1", 16),
    as_published("cem", "cologne1", 60),
    as_published("imitation", "cologne1", 8),
    Baseline("ippo", "ippo", ("cologne8",), {"cologne8": 21.6}, training=USUAL_TRAINING),
    Baseline("ippo, 20 episodes", "ippo", ("ingolstadt7",), {"ingolstadt7": 31.7}, training={"episodes": 20}),
    Baseline("mappo, 20 episodes", "mappo", ("cologne8",), training={"episodes": 20}),
    Baseline(
        "fma2c", "fma2c", ("cologne8", "ingolstadt7"), {"cologne8": 33.9, "ingolstadt7": 51.4}, training=USUAL_TRAINING
    ),
    Baseline("presslight", "presslight", ("cologne1",)),
    Baseline("mplight", "mplight", ("cologne8", "ingolstadt7"), {"cologne8": 60.4, "ingolstadt7": 48.2}),
    *(
        Baseline(f"{name}, trained on {city}", name, (city,), dict(zip(FLOWS, times_s, strict=True)))
        for name, times_s in IN_CITYFLOW_S.items()
        for city in CITIES
    ),
]


def tsc(*words, **flags):
    """Run a command. Gives its CPU time, with that of its workers."""
    named = [word for name, value in flags.items() for word in (f"--{name.replace('_', '-')}", value)]
    before = os.times()
    subprocess.run([sys.executable, "-m", "tsc", *map(str, [*words, *named])], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return round(after.children_user + after.children_system - before.children_user - before.children_system)


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def ported(flow, cityflow, work):
    tsc("scenario", "from-cityflow", *(find(cityflow, name) for name in FLOWS[flow]), "--overwrite", out=work / flow)
    return work / flow


def measure(baseline, place, cityflow, work):
    if place in CITIES:  # their drivers have no random term, so one seed gives what all do
        scenarios = {flow: ported(flow, cityflow, work) for flow in FLOWS}
        timing, seeds, training = "cityflow", TEST_SEEDS[:1], TRAINING | {"metric": APPROACH_TIME}
    else:
        scenarios, timing, seeds, training = {place: f"resco/{place}"}, "resco", TEST_SEEDS, TRAINING
    settings = [word for name, value in baseline.options.items() for word in ("--set", f"{name}={value}")]
    common, trained = ["--controller", baseline.controller, "--timing", timing, "--overwrite", *settings], {}
    if baseline.training is not None:
        model = work / "model"
        cpu_s = tsc("train", scenarios[place], *common, out=model, **training | baseline.training)
        episodes = rows_of(model / "curve.csv")[-1]["episode"]
        trained = {"trained_on": place, "training_episodes": episodes, "training_cpu_s": cpu_s}
        common += ["--model", model]
    for name, scenario in scenarios.items():
        for seed in seeds:
            tsc("simulate", scenario, *common, seed=seed, out=work / "test")
            (summary,) = rows_of(work / "test" / "summary.csv")
            yield {"label": baseline.label, "map": name, "seed": seed, **trained} | {
                column: summary.get(column) for column in MEASURES
            }


def store(rows):
    path, measured = RESULTS / "baselines.csv", {(row["label"], row["map"]) for row in rows}
    others = [row for row in rows_of(path) if (row["label"], row["map"]) not in measured] if path.exists() else []
    write_csv(path, COLUMNS, sorted(others + rows, key=lambda row: (row["label"], row["map"], int(row["seed"]))))


def table(episodes, places, shown):
    """A row for each baseline that ran in some of these places, with the published figure after ours."""

    def entry(baseline, place):
        if runs(episodes, baseline.label, place).empty:
            return ""
        published = baseline.published.get(place)
        return shown(episodes, baseline.label, place) + (f" ({published})" if published else "")

    rows = [[baseline.label, *(entry(baseline, place) for place in places)] for baseline in BASELINES]
    return markdown(["", *places], [row for row in rows if any(row[1:])])


def travel_time(column):
    def shown(episodes, label, place):
        found = runs(episodes, label, place)
        return f"{found[column].mean():.1f}" + ", locked" * bool(found["gridlock"].any())

    return shown


def training_table(episodes):
    places = [*CITIES, *RESCO_MAPS]
    costs = {
        (row.label, row.trained_on): f"{row.training_episodes:.0f}"
        + f", {row.training_cpu_s / 60:.1f} min" * (row.training_cpu_s > 0)  # a row may lack its time
        for row in episodes.dropna(subset="trained_on").itertuples()
    }
    rows = [[baseline.label, *(costs.get((baseline.label, place), "") for place in places)] for baseline in BASELINES]
    return markdown(["", *places], [row for row in rows if any(row[1:])])


def publish():
    episodes = read("baselines")
    fill(
        {
            "baselines-cityflow": table(episodes, FLOWS, travel_time(APPROACH_TIME)),
            "baselines-resco": table(episodes, RESCO_MAPS, cell),
            "baselines-training": training_table(episodes),
        }
    )


@click.command(help=__doc__)
@click.argument("labels", nargs=-1, type=click.Choice([baseline.label for baseline in BASELINES]))
@click.option("--cityflow", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--place", "places", multiple=True, type=click.Choice([*CITIES, *RESCO_MAPS]), help="Only here.")
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help="Keep the models in this folder.")
@click.option("--tables-only", is_flag=True, help="Measure nothing, and rewrite the tables from the stored episodes.")
def main(labels, cityflow, places, keep, tables_only):
    for baseline in [] if tables_only else BASELINES:
        for place in baseline.places if baseline.label in (labels or [baseline.label]) else ():
            if place in (places or [place]) and (cityflow or place not in CITIES):
                with tempfile.TemporaryDirectory() as scratch:
                    work = keep / f"{baseline.label} {place}".replace(",", "") if keep else Path(scratch)
                    store(list(measure(baseline, place, cityflow, work)))
                click.echo(f"Measured {baseline.label} on {place}")
    publish()


if __name__ == "__main__":
    main()
