"""Search a controller's options, recheck the best on other seeds, and write a config."""

import importlib.util
import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import tomli_w

from tsc.core.arrays import Row
from tsc.core.errors import OptionError, TscError, missing_extra
from tsc.core.seeds import reserved_seed
from tsc.core.system import relative_path
from tsc.execution.fingerprints import digest
from tsc.experiments.compare.batch import Analyse, Batch, BatchProgress, OnProgress, open_batch
from tsc.experiments.compare.request import check_size
from tsc.experiments.compare.summary import Summary
from tsc.experiments.controller_spec import ControllerSpec
from tsc.experiments.tune.request import TuneRequest
from tsc.storage import folders
from tsc.storage.batch_columns import COMPARISON_FILE, FAILED, SERVED_LESS, SUMMARY_FILE
from tsc.storage.metrics import METRICS, Metric
from tsc.storage.tables import write_csv
from tsc.sumo.conditions import Conditions

if TYPE_CHECKING:
    from tsc.experiments.tune.search import OptionSearch

CONFIG_FILE, TRIALS_FILE = "tuned.toml", "trials.csv"
DEFAULTS = "defaults"
_RESULTS = (CONFIG_FILE, TRIALS_FILE, SUMMARY_FILE, COMPARISON_FILE)
_OF_THE_SEARCH_ALONE = ("end", "warmup")
_LEAST_FACTOR = 0.01  # one mean of zero would make a geometric mean zero, whatever the others are


@dataclass
class OptionTrial:
    number: int  # 0 is the defaults
    values: dict[str, Any]
    spec: ControllerSpec | None = None  # None if the controller refused the values
    score: float = math.inf
    recheck_score: float = math.inf
    error: str = ""

    @property
    def label(self) -> str:
        return f"trial {self.number}" if self.number else DEFAULTS


@dataclass(frozen=True)
class Tuned:
    folder: Path
    best: OptionTrial
    trials: list[OptionTrial]
    comparison: list[Row]  # of the recheck
    notes: list[str]


def run_tune(request: TuneRequest, analyse: Analyse, on_progress: OnProgress) -> Tuned:
    if not importlib.util.find_spec("optuna"):
        raise missing_extra("`tsc tune`", "tune")
    from tsc.experiments.tune.search import OptionSearch, search_space, shown

    if not request.controller:
        raise OptionError("Name the controller to tune with --controller")
    fixed = {name.replace("-", "_"): value for name, value in request.set.items()}
    spec = ControllerSpec(request.controller, fixed, label=DEFAULTS, episodes=request.episodes, init=request.init)
    space = search_space(spec.kind, request.search, fixed)
    if not spec.lacks_model and (request.episodes or request.init):
        raise OptionError(f"'{request.controller}' does not learn, so it takes neither --episodes nor --init")
    rechecks = (request.finalists + 1) * request.recheck_seeds * (request.recheck_trainings if spec.lacks_model else 1)
    total = check_size(request, request.trials * request.tuning_seeds + rechecks)

    with open_batch(request, total, lambda names: ["tune", names[0], request.controller.rpartition(":")[2]]) as batch:
        defaults = batch.checked(spec, train=True)
        run: dict[str, Any] = {"search": shown(space)}
        with batch.claimed("tune", [defaults], run, _RESULTS) as claim:
            first = OptionTrial(0, {name: defaults.resolved[name] for name in space}, defaults)
            trials = _search(request, batch, spec, OptionSearch(space, request.seed), first, on_progress)
            finalists = _finalists(trials, request.finalists)
            summary = Summary(claim.draft, batch.areas, _recheck(request, batch, finalists, on_progress))
            _write_trials(claim.draft / TRIALS_FILE, trials, METRICS[request.metric])
            comparison = analyse(claim.draft, DEFAULTS, request.metric)
            flattered = {row["controller"] for row in comparison if row["verdict"] == SERVED_LESS}
            best = min((one for one in finalists if one.label not in flattered), key=lambda one: one.recheck_score)
            if best.recheck_score == math.inf:
                raise TscError(f"Every finalist failed the recheck. The first: {best.error}")
            _write_config(claim.draft / CONFIG_FILE, batch.folder, best, request.conditions)
            run["descriptions"] |= {trial.label: trial.spec.description for trial in finalists if trial.spec}
            notes = summary.notes + _failed_note(trials)
            folders.write_run(claim.draft, "tune", request.flat(), **run, best=best.label, notes=notes)
    return Tuned(claim.folder, best, trials, comparison, notes + claim.notes)


def _search(
    request: TuneRequest,
    batch: Batch,
    spec: ControllerSpec,
    search: OptionSearch,
    defaults: OptionTrial,
    on_progress: OnProgress,
) -> list[OptionTrial]:
    """In rounds whose size is an option, so that neither --jobs nor a restart changes what is tried."""
    metric, trials = METRICS[request.metric], list[OptionTrial]()
    seeds = [reserved_seed("tuning", request.seed, index) for index in range(request.tuning_seeds)]

    def show(jobs: BatchProgress) -> None:
        failed = sum(bool(trial.error) for trial in trials)
        on_progress(BatchProgress("Trials", len(trials), request.trials, failed, jobs.obstacle))

    search.start_with(defaults.values)
    while len(trials) < request.trials:
        numbers = range(len(trials), min(request.trials, len(trials) + request.round_trials))
        proposed = [OptionTrial(number, search.ask()) for number in numbers]
        round_ = [_checked(trial, spec, batch) if trial.number else defaults for trial in proposed]
        specs = [trial.spec for trial in round_ if trial.spec]
        rows = list(batch.run(specs, [request.seed], seeds, show, details=metric.needs_details))
        for trial in round_:
            if trial.spec:
                trial.score, trial.error = _score(trial, rows, metric)
            search.tell(trial.score)
        trials += round_
        if defaults.error:
            raise TscError(f"The defaults failed, so there is nothing to tune against: {defaults.error}")
    return trials


def _checked(trial: OptionTrial, spec: ControllerSpec, batch: Batch) -> OptionTrial:
    spec = msgspec.structs.replace(spec, label=trial.label, options=spec.options | trial.values)
    try:
        return replace(trial, spec=batch.checked(spec, train=True))
    except TscError as error:
        return replace(trial, error=str(error))


def _recheck(
    request: TuneRequest, batch: Batch, finalists: Sequence[OptionTrial], on_progress: OnProgress
) -> list[Row]:
    training_seeds = range(request.seed + 1, request.seed + 1 + request.recheck_trainings)
    seeds = [reserved_seed("tuning", request.seed, request.tuning_seeds + at) for at in range(request.recheck_seeds)]
    rows = list(batch.run([trial.spec for trial in finalists if trial.spec], training_seeds, seeds, on_progress))
    for trial in finalists:
        trial.recheck_score, trial.error = _score(trial, rows, METRICS[request.metric])
    return rows


def _score(trial: OptionTrial, rows: Iterable[Row], metric: Metric) -> tuple[float, str]:
    """The score, or else the error. Over several scenarios or demands it is the geometric mean of their means."""
    scores: dict[tuple[str, float], list[float]] = {}
    for row in (row for row in rows if row["controller"] == trial.label):
        if row["status"] == FAILED:
            return math.inf, row["error"]
        if (score := metric.score(row)) is not None:
            scores.setdefault((row["scenario"], row["demand_scale"]), []).append(score)
    if not scores:
        return math.inf, f"no episode had anyone to measure {metric.column} on"
    least = _LEAST_FACTOR if len(scores) > 1 else 0.0
    return math.prod(max(least, statistics.fmean(own)) ** (1 / len(scores)) for own in scores.values()), ""


def _finalists(trials: Sequence[OptionTrial], count: int) -> list[OptionTrial]:
    """The defaults, which win a tie, and the best of the other values."""
    distinct = {digest(trial.values): trial for trial in reversed(trials) if not trial.error}
    others = sorted((trial for trial in distinct.values() if trial.number), key=lambda one: (one.score, one.number))
    return [trials[0], *others[:count]]


def _failed_note(trials: Sequence[OptionTrial]) -> list[str]:
    failed = [trial for trial in trials if trial.error]
    return [f"{len(failed)} of {len(trials)} trials failed. The first: {failed[0].error}"] if failed else []


def _write_trials(path: Path, trials: Sequence[OptionTrial], metric: Metric) -> None:
    rows = []
    for trial in trials:
        scores = {metric.column_for(""): trial.score, metric.column_for("recheck"): trial.recheck_score}
        rows.append(
            {"trial": trial.number}
            | {name: score if score < math.inf else None for name, score in scores.items()}
            | {f"set.{name}": value for name, value in trial.values.items()}
            | {"error": trial.error}
        )
    write_csv(path, rows[0], rows)


def _write_config(path: Path, folder: Path, best: OptionTrial, conditions: Conditions) -> None:
    """Only keys that both `tsc simulate` and `tsc train` take. The user's files are named from the config's folder."""
    spec, usual = best.spec, msgspec.to_builtins(Conditions())
    assert spec
    named = {option: relative_path(Path(value), folder.resolve()) for option, value in spec.inputs.named.items()}
    config = {"controller": named.pop("controller", spec.controller)} | {
        name: value
        for name, value in msgspec.to_builtins(conditions).items()
        if value != usual[name] and name not in _OF_THE_SEARCH_ALONE
    }
    if conditions.plan:
        config["plan"] = relative_path(Path(conditions.plan).expanduser().absolute(), folder.resolve())
    chosen = {name: spec.resolved[name] for name in (*spec.options, *best.values)}
    # A config resolves only code beside itself, so other files keep their whole path.
    chosen |= {name: named[name] if name in ("reward", "features") else spec.inputs.named[name] for name in named}
    path.write_text(tomli_w.dumps(_without_none(config | {"set": chosen})), encoding="utf-8")


def _without_none(table: dict[str, Any]) -> dict[str, Any]:
    """TOML has no word for None."""
    return {key: _without_none(one) if isinstance(one, dict) else one for key, one in table.items() if one is not None}
