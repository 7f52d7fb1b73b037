"""Several `compare` folders as one comparison, tested by any metric against any of its controllers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import pandas as pd

from tsc.analysis.load import Result
from tsc.analysis.statistics import compare_controllers
from tsc.core.errors import OptionError, TscError
from tsc.execution.fingerprints import digest
from tsc.storage.batch_columns import OK
from tsc.storage.metrics import MEAN_DELAY, Metric, find_metric
from tsc.sumo.conditions import Conditions

_CASE = ["scenario", "demand_scale"]
_RUN = ["controller", "training_seed"]
_BY_LABEL = ("controller_options", "detection", "intervals", "descriptions", "training", "models")
_FREE_CONDITIONS = ("demand_scale", "emissions")  # one makes a case of its own, and the other changes no trip
_OF_TRAINING = ("train_on", "validation", "validations", "validation_seeds", "metric", "demand_scale")


def metric_of(result: Result) -> Metric:
    return find_metric(str(result.run["options"].get("metric", MEAN_DELAY.column)))


def conditions_of(result: Result) -> dict[str, Any]:
    """Those that were set. A folder of an earlier release lacks the later ones."""
    usual, options = msgspec.json.decode(msgspec.json.encode(Conditions())), result.run["options"]
    return {name: options[name] for name in usual if options.get(name, usual[name]) not in (usual[name], [])}


def compared_by(summary: pd.DataFrame, baseline: str, metric: Metric) -> pd.DataFrame:
    """As `compare_controllers`, for a metric that the batch may not have measured."""
    done = summary[summary.status == OK]
    if metric.needs_emissions and done[metric.column].isna().any():
        raise OptionError(f"These episodes have no {metric.column}. Run `tsc compare` again with --emissions.")
    if metric.traveller == MEAN_DELAY.traveller and done.vehicles.any() and done[metric.column].isna().all():
        raise OptionError(f"These episodes did not measure {metric.column}")
    return compare_controllers(summary, baseline, metric.column)


class Combined(Result):
    """Its tests are one Holm family. A path in it starts with the number of the folder that holds the file."""

    def __init__(self, results: Sequence[Result], metric: Metric | None = None, baseline: str | None = None) -> None:
        self._results = results
        _check_alike(results)
        labels = _labels(results)
        summary, self.cautions = _on_shared_seeds(
            pd.concat(
                (
                    one.summary.assign(
                        controller=one.summary.controller.map(own), episode=f"{at}/" + one.summary.episode
                    )
                    for at, (one, own) in enumerate(zip(results, labels, strict=True))
                ),
                ignore_index=True,
            )
        )
        metric, baseline = metric or metric_of(results[0]), baseline or labels[0][results[0].run["baseline"]]
        comparison = compared_by(summary, baseline, metric)
        for scenario, rows in summary.groupby(_CASE, sort=False):
            if baseline not in set(rows.controller):
                raise OptionError(f"The baseline, {baseline}, did not run on {scenario[0]}. Name another --baseline.")
        run: dict[str, Any] = _merged_runs(results, labels) | {"baseline": baseline}
        run["options"]["metric"] = metric.column
        if len({digest(result.run.get("code"), result.run["versions"]) for result in results}) > 1:
            self.cautions.append("These folders were made by different versions of tsc or its libraries.")
        self._open(run, Path(str(results[0].folder)))
        self._frames = {"summary": summary, "comparison": comparison}

    def locate(self, *parts: str) -> Path:
        number, _, rest = parts[0].partition("/")
        return self._results[int(number)].locate(rest, *parts[1:])


def _check_alike(results: Sequence[Result]) -> None:
    first, scenarios = results[0], dict[str, tuple[Result, Any]]()
    for result in results:
        ours, theirs = conditions_of(first), conditions_of(result)
        for name in sorted((ours | theirs).keys() - set(_FREE_CONDITIONS)):
            if (one := ours.get(name, "the default")) != (other := theirs.get(name, "the default")):
                raise TscError(
                    f"Not one comparison: {name} is {one} in '{first.folder}' but {other} in '{result.folder}'"
                )
        for name, hashes in result.run["inputs"]["scenarios"].items():
            earlier, known = scenarios.setdefault(name, (result, hashes))
            if known != hashes:
                raise TscError(f"'{name}' has other files in '{result.folder}' than in '{earlier.folder}'")


def _identity(result: Result, label: str) -> str:
    run, options = result.run, result.run["options"]
    listing = next(one for one in options["controllers"] if one["label"] == label)
    terms = [listing.get(name) for name in ("episodes", "sensors", "probe_share")]
    is_trained = any(training["controller"] == label for training in run["trainings"])
    training = [options.get(name) for name in _OF_TRAINING if is_trained]
    files = run["inputs"]["controllers"][label], [model["sha256"] for model in run.get("models", {}).get(label, ())]
    return digest(Path(listing["name"]).name, run["controller_options"][label], files, terms, training)


def _labels(results: Sequence[Result]) -> list[dict[str, str]]:
    """For each folder, its controllers' labels here. One label on different controllers gains the folder's name."""
    found = [{label: _identity(result, label) for label in result.run["controllers"]} for result in results]
    names = [Path(str(result.folder)).name for result in results]
    places: dict[str, dict[str, str]] = {}  # by label and identity: the first folder that has it
    for number, (name, own) in enumerate(zip(names, found, strict=True), start=1):
        for label, identity in own.items():
            places.setdefault(label, {}).setdefault(identity, name if names.count(name) == 1 else f"{name} {number}")
    return [
        {label: f"{label} ({places[label][one]})" if len(places[label]) > 1 else label for label, one in own.items()}
        for own in found
    ]


def _on_shared_seeds(summary: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """Each episode once, and in each case only the seeds that every controller met, so that all are paired."""
    by_status = summary.sort_values("status", key=lambda status: status != OK, kind="stable")
    kept, notes = [], []
    for (scenario, _), rows in (
        by_status.drop_duplicates([*_CASE, *_RUN, "seed"]).sort_index().groupby(_CASE, sort=False)
    ):
        is_shared = rows.groupby("seed").seed.transform("size") == len(rows.drop_duplicates(_RUN))
        if not is_shared.any():
            raise TscError(f"On {scenario}, these folders' controllers share no seed, so they cannot be paired")
        if lost := rows.seed[~is_shared].nunique():
            notes.append(
                f"{scenario}: {lost} of {rows.seed.nunique()} seeds are left out, since not every controller ran them."
            )
        kept.append(rows[is_shared])
    return pd.concat(kept, ignore_index=True), notes


def _merged_runs(results: Sequence[Result], labels: Sequence[dict[str, str]]) -> dict[str, Any]:
    """Where folders speak of the same thing, the first is heard."""
    merged: dict[str, Any] = results[0].run | {section: {} for section in (*_BY_LABEL, "networks")}
    listings, trainings = dict[str, Any](), dict[tuple[Any, ...], Any]()
    for at, (result, own) in enumerate(zip(results, labels, strict=True)):
        run = result.run
        for section in _BY_LABEL:
            for label, value in run.get(section, {}).items():
                merged[section].setdefault(own[label], value)
        for scenario, place in run["networks"].items():
            merged["networks"].setdefault(scenario, f"{at}/{place}")
        for listing in run["options"]["controllers"]:
            listings.setdefault(label := own[listing["label"]], listing | {"label": label})
        for entry in run["trainings"]:
            entry = entry | {"controller": own[entry["controller"]], "folder": f"{at}/{entry['folder']}"}
            trainings.setdefault(tuple(entry[key] for key in ("scenario", *_RUN)), entry)
    return merged | {
        "options": merged["options"] | {"controllers": list(listings.values())},
        "controllers": list(listings),
        "trainings": list(trainings.values()),
        "notes": list(dict.fromkeys(note for result in results for note in result.notes)),
    }
