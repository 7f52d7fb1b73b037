"""Search a controller's options, recheck the best on other seeds, and write a config."""

import math
import os
import statistics
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import tomli_w

from tsc.controllers.learner import Learner
from tsc.core.arrays import Row
from tsc.core.errors import OptionError, TscError, missing_extra
from tsc.core.seeds import reserved_seed
from tsc.execution.fingerprints import digest, software
from tsc.execution.runners import open_runner
from tsc.experiments.compare import store
from tsc.experiments.compare.checks import Contender, check_entry, load_study_areas
from tsc.experiments.compare.controller_list import Entry
from tsc.experiments.compare.request import check_size
from tsc.experiments.compare.run import Analyse
from tsc.experiments.compare.schedule import Batch, OnProgress, Outcome, Progress, grid
from tsc.experiments.compare.summary import Summary
from tsc.experiments.simulate import input_files
from tsc.experiments.tune.request import TuneRequest
from tsc.storage import folders
from tsc.storage.batch_columns import COMPARISON_FILE, FAILED, SUMMARY_FILE
from tsc.storage.output import OutputFolder
from tsc.storage.tables import write_csv
from tsc.sumo.conditions import Conditions
from tsc.sumo.study_area import StudyArea
from tsc.sumo.tools import package_folder

if TYPE_CHECKING:
    from tsc.experiments.tune.search import Search

CONFIG_FILE, TRIALS_FILE = "tuned.toml", "trials.csv"
DEFAULTS = "defaults"
_RESULTS = (CONFIG_FILE, TRIALS_FILE, SUMMARY_FILE, COMPARISON_FILE)
_OF_THE_SEARCH_ALONE = ("end", "warmup", "demand_scale")


@dataclass
class Trial:
    number: int  # 0 is the defaults
    values: dict[str, Any]
    contender: Contender | None = None  # None if the controller refused the values
    delay_s: float = math.inf
    recheck_delay_s: float = math.inf
    error: str = ""

    @property
    def label(self) -> str:
        return f"trial {self.number}" if self.number else DEFAULTS


@dataclass(frozen=True)
class Tuned:
    folder: Path
    best: Trial
    trials: list[Trial]
    comparison: list[Row]  # of the recheck
    notes: list[str]


def run_tune(request: TuneRequest, analyse: Analyse, on_progress: OnProgress) -> Tuned:
    if not package_folder("optuna"):
        raise missing_extra("`tsc tune`", "tune")
    from tsc.experiments.tune.search import Search, search_space, shown

    if not request.controller:
        raise OptionError("Name the controller to tune with --controller")
    fixed = {name.replace("-", "_"): value for name, value in request.set.items()}
    entry = Entry(name=request.controller, label=DEFAULTS, set=fixed, episodes=request.episodes, init=request.init)
    space = search_space(entry.spec.kind, request.search, fixed)
    learns = issubclass(entry.spec.kind, Learner)
    if not learns and (request.episodes or request.init):
        raise OptionError(f"'{request.controller}' does not learn, so it takes neither --episodes nor --init")
    rechecks = (request.finalists + 1) * request.recheck_seeds * (request.recheck_trainings if learns else 1)
    total = check_size(request, request.trials * request.tuning_seeds + rechecks)

    conditions = request.training_conditions
    with open_runner(request, total) as (runner, pool):
        areas = load_study_areas(request.scenarios, conditions, pool)
        folder = store.batch_folder(request, "tune", areas[0].scenario.name, request.controller.rpartition(":")[2])
        stored = store.stored_jobs(folder, request)
        check = partial(check_entry, areas=areas, conditions=conditions, train=True, stored=stored)
        defaults = check(entry)
        inputs = {area.scenario.name: area.scenario.hashes for area in areas}
        run = {"plan": digest(store.asked(request), inputs, defaults.identity, software()), "search": shown(space)}
        run |= {"inputs": {"scenarios": inputs}, "timing": conditions.timing_in_force(), "code": software()["tsc"]}
        run["asked"] = store.asked(request)
        files = [*input_files(request, *(area.scenario for area in areas)), *defaults.inputs.files]

        with store.claimed(OutputFolder(folder, "tune", files), request, run, _RESULTS) as claim:
            tuning = _Tuning(
                request, entry, areas, partial(Batch, claim.folder, runner, conditions), check, on_progress
            )
            first = Trial(0, {name: defaults.resolved[name] for name in space}, defaults)
            trials = tuning.search(Search(space, request.seed), first)
            finalists = _finalists(trials, request.finalists)
            summary = Summary(claim.draft, areas, tuning.recheck(finalists))
            _write_trials(claim.draft / TRIALS_FILE, trials)
            best = min(finalists, key=lambda trial: trial.recheck_delay_s)
            if best.recheck_delay_s == math.inf:
                raise TscError(f"Every finalist failed the recheck. The first: {best.error}")
            comparison = analyse(claim.draft, DEFAULTS)
            _write_config(claim.draft / CONFIG_FILE, folder, best, conditions)
            notes = summary.notes + _failed_note(trials)
            folders.write_run(claim.draft, "tune", request.flat(), **run, best=best.label, notes=notes)
    return Tuned(folder, best, trials, comparison, notes + claim.notes)


class _Tuning:
    def __init__(
        self,
        request: TuneRequest,
        entry: Entry,
        areas: Sequence[StudyArea],
        batch: Callable[..., Batch],
        check: Callable[[Entry], Contender],
        on_progress: OnProgress,
    ) -> None:
        self._request, self._entry, self._sites, self._check = request, entry, areas, check
        self._searching, self._rechecking = batch(details=False), batch(details=True)  # details tell who lost
        self._on_progress = on_progress
        count = request.tuning_seeds + request.recheck_seeds
        self._seeds = [reserved_seed("tuning", request.seed, index) for index in range(count)]

    def search(self, search: "Search", defaults: Trial) -> list[Trial]:
        """In rounds whose size is an option, so that neither --jobs nor a restart changes what is tried."""
        request, trials = self._request, list[Trial]()
        search.start_with(defaults.values)
        while len(trials) < request.trials:
            failed = sum(bool(trial.error) for trial in trials)
            show = partial(self._show, Progress("Trials", len(trials), request.trials, failed))
            numbers = range(len(trials), min(request.trials, len(trials) + request.round_trials))
            proposed = [(number, search.ask()) for number in numbers]
            round_ = [self._trial(number, values) if number else defaults for number, values in proposed]
            outcomes = self._run(self._searching, round_, [request.seed], self._seeds[: request.tuning_seeds], show)
            for trial in round_:
                if trial.contender:
                    trial.delay_s, trial.error = _score(trial, outcomes)
                search.tell(trial.delay_s)
            trials += round_
            if defaults.error:
                raise TscError(f"The defaults failed, so there is nothing to tune against: {defaults.error}")
        return trials

    def _show(self, trials: Progress, jobs: Progress) -> None:
        self._on_progress(trials._replace(obstacle=jobs.obstacle))

    def _trial(self, number: int, values: dict[str, Any]) -> Trial:
        trial = Trial(number, values)
        entry = msgspec.structs.replace(self._entry, label=trial.label, set=self._entry.set | values)
        try:
            return replace(trial, contender=self._check(entry))
        except TscError as error:
            return replace(trial, error=str(error))

    def recheck(self, finalists: Sequence[Trial]) -> list[Outcome]:
        request = self._request
        training_seeds = range(request.seed + 1, request.seed + 1 + request.recheck_trainings)
        seeds = self._seeds[request.tuning_seeds :]
        outcomes = self._run(self._rechecking, finalists, training_seeds, seeds, self._on_progress)
        for trial in finalists:
            trial.recheck_delay_s, trial.error = _score(trial, outcomes)
        return outcomes

    def _run(
        self,
        batch: Batch,
        trials: Sequence[Trial],
        training_seeds: Sequence[int],
        seeds: Sequence[int],
        on_progress: OnProgress,
    ) -> list[Outcome]:
        contenders = [trial.contender for trial in trials if trial.contender]
        return list(batch.run(grid(self._request, self._sites, contenders, training_seeds, seeds), on_progress))


def _score(trial: Trial, outcomes: Iterable[Outcome]) -> tuple[float, str]:
    """The delay, and the error if there is none. Over several settings it is the geometric mean of their means."""
    delays: dict[tuple[str, float], list[float]] = {}
    for row in (outcome.row for outcome in outcomes if outcome.row["controller"] == trial.label):
        if row["status"] == FAILED:
            return math.inf, row["error"]
        if row["vehicles"]:
            delays.setdefault((row["scenario"], row["demand_scale"]), []).append(row["mean_delay_s"])
    if not delays:
        return math.inf, "no vehicle was due"
    return math.prod(statistics.fmean(own) ** (1 / len(delays)) for own in delays.values()), ""


def _finalists(trials: Sequence[Trial], count: int) -> list[Trial]:
    """The defaults, which win a tie, and the best of the other values."""
    distinct = {digest(trial.values): trial for trial in reversed(trials) if not trial.error}
    others = sorted((trial for trial in distinct.values() if trial.number), key=lambda one: (one.delay_s, one.number))
    return [trials[0], *others[:count]]


def _failed_note(trials: Sequence[Trial]) -> list[str]:
    failed = [trial for trial in trials if trial.error]
    return [f"{len(failed)} of {len(trials)} trials failed. The first: {failed[0].error}"] if failed else []


def _write_trials(path: Path, trials: Sequence[Trial]) -> None:
    rows = []
    for trial in trials:
        delays = {"delay_s": trial.delay_s, "recheck_delay_s": trial.recheck_delay_s}
        rows.append(
            {"trial": trial.number}
            | {name: delay_s if delay_s < math.inf else None for name, delay_s in delays.items()}
            | {f"set.{name}": value for name, value in trial.values.items()}
            | {"error": trial.error}
        )
    write_csv(path, rows[0], rows)


def _write_config(path: Path, folder: Path, best: Trial, conditions: Conditions) -> None:
    """Only keys that both `tsc simulate` and `tsc train` take. The user's files are named from the config's folder."""
    contender, usual = best.contender, msgspec.to_builtins(Conditions())
    assert contender
    named = {option: os.path.relpath(value, folder.resolve()) for option, value in contender.inputs.named.items()}
    config = {"controller": named.pop("controller", contender.controller)} | {
        name: value
        for name, value in msgspec.to_builtins(conditions).items()
        if value != usual[name] and name not in _OF_THE_SEARCH_ALONE
    }
    chosen = {name: contender.resolved[name] for name in (*contender.options, *best.values)}
    # A config resolves only code beside itself, so other files keep their whole path.
    chosen |= {name: named[name] if name in ("reward", "features") else contender.inputs.named[name] for name in named}
    path.write_text(tomli_w.dumps(_without_none(config | {"set": chosen})), encoding="utf-8")


def _without_none(table: dict[str, Any]) -> dict[str, Any]:
    """TOML has no word for None."""
    return {key: _without_none(one) if isinstance(one, dict) else one for key, one in table.items() if one is not None}
