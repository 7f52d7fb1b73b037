"""A whole retiming: measure, search, decide, report."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from tsc.core.arrays import Row
from tsc.core.errors import ScenarioError
from tsc.core.seeds import reserved_seed
from tsc.execution.runners import open_runner
from tsc.experiments.workers import SumoWorker
from tsc.retiming import verdict
from tsc.retiming.corridors import Corridor, find_corridors
from tsc.retiming.existing import Cabinets, why_not_retimed
from tsc.retiming.flows import Flows, measure_flows
from tsc.retiming.plans import Phasing, Plan
from tsc.retiming.request import RetimeRequest
from tsc.retiming.search import PlanSearch, cycles_to_try
from tsc.retiming.trials import PlanTrial, Trials
from tsc.signals.cabinet import SignalTiming
from tsc.signals.signal import MIN_YELLOW_S
from tsc.storage.metrics import find_metric
from tsc.sumo.conditions import Conditions
from tsc.sumo.fixed_trips import fixed_trips_notes
from tsc.sumo.scenario import Scenario
from tsc.sumo.study_area import StudyArea, read_study_area

_LONGEST_NOTE = 400
_MOST_JOBS = 32  # no step of the search has more runs to share out
_USUAL_RUNS, _USUAL_CHECK_SEEDS = (12, 40), (4, 8)  # for a large scenario, and for a small one
_SMALL_VEHICLE_HOURS = 200.0


@dataclass(frozen=True)
class Retiming:
    cabinets: Cabinets
    plan: Plan | None  # None: keep the existing plan
    verdict: str
    before: list[PlanTrial]  # on seeds 1, 2, ...
    after: list[PlanTrial]
    corridors: list[Corridor]
    search_log: list[Row]
    notes: list[str]
    runs: int

    @property
    def area(self) -> StudyArea:
        return self.cabinets.area

    @property
    def current(self) -> list[SignalTiming]:
        return [phasing.existing for phasing in self.cabinets.phasings]

    @property
    def timings(self) -> list[SignalTiming]:
        """Those to run from now on."""
        return self.cabinets.timings(self.plan) if self.plan else self.current


def _retimable(scenario: Scenario, conditions: Conditions) -> tuple[StudyArea, Conditions, dict[str, str]]:
    """The study area and conditions of the signals that can be retimed, and why the others are left alone."""
    area = read_study_area(scenario, conditions)
    left_alone = area.left_alone | (obstacles := why_not_retimed(area))
    chosen = tuple(signal.id for signal in area.layout.signals if signal.id not in left_alone)
    if not chosen:
        reasons = ", ".join(dict.fromkeys(left_alone.values())) or "it has no signals"
        raise ScenarioError(f"'{scenario.name}' has no signal to retime ({reasons})")
    if obstacles:
        conditions = msgspec.structs.replace(conditions, signals=chosen)
    return read_study_area(scenario, conditions), conditions, left_alone


def _affordable(flows: Flows, least: int, most: int) -> int:
    """A run of a large scenario takes longer, and its mean varies less from seed to seed."""
    return max(least, round(most * _SMALL_VEHICLE_HOURS / max(flows.vehicle_hours, _SMALL_VEHICLE_HOURS)))


def retime(scenario: Scenario, request: RetimeRequest, on_progress: Callable[[float], None]) -> Retiming:
    metric = find_metric(request.metric)
    area, conditions, left_alone = _retimable(scenario, request.conditions)
    cabinets = Cabinets(area, conditions, (request.min_cycle, request.max_cycle))
    cycles_s = cycles_to_try(cabinets.phasings, request.common_cycle)

    with open_runner(SumoWorker, request.jobs, request.scheduler, _MOST_JOBS) as (runner, pool):
        flows = pool.submit(measure_flows, scenario, conditions, reserved_seed("tuning", request.seed, 0)).result()
        if not flows.veh_h.any():
            raise ScenarioError(f"No traffic reaches the signals of '{scenario.name}', so there is nothing to retime")
        runs = request.runs or _affordable(flows, *_USUAL_RUNS)
        check_seeds = request.check_seeds or _affordable(flows, *_USUAL_CHECK_SEEDS)
        all_runs = runs + 4 * check_seeds
        trials = Trials(runner, cabinets, conditions, metric, lambda done: on_progress(min(1.0, done / all_runs)))
        search = PlanSearch(trials, pool, flows, request.seed, cycles_s, request.common_cycle)
        found = search.best_plan(runs)

        # The seeds that decide would flatter a plan that passed, so the report has seeds of its own.
        deciding = [reserved_seed("validation", request.seed, index) for index in range(check_seeds)]
        objection = verdict.objection(*trials.run([None, found], deciding))
        reporting = range(1, check_seeds + 1)
        before, after = trials.run([None, None if objection else found], reporting, by_signal=True)

    if objection := objection or verdict.harm(before, after):
        plan, after, said = None, before, f"Keep the existing plan. On other seeds, the best plan found {objection}."
    else:
        plan, said = found, verdict.announcement(before, after)
    notes = _program_notes(cabinets, plan is not None, left_alone) + _traffic_notes(before, after)
    notes += fixed_trips_notes([scenario])
    corridors = find_corridors(area, flows, [at for at, one in enumerate(cabinets.phasings) if one.runs_free])
    return Retiming(cabinets, plan, said, before, after, corridors, search.log, notes, trials.runs)


def _lacks_yellow(phasing: Phasing) -> bool:
    signal = phasing.signal
    return any(
        red_s is not None and not walk_s and (yellow_s or 0) < MIN_YELLOW_S
        for red_s, walk_s, yellow_s in zip(signal.stages.red_s, signal.walk_s, signal.stages.yellow_s, strict=True)
    )


def _program_notes(cabinets: Cabinets, replaced: bool, left_alone: dict[str, str]) -> list[str]:
    def named(applies: Callable[[Phasing], bool]) -> list[str]:
        return [phasing.signal.id for phasing in cabinets.phasings if applies(phasing)]

    programs = cabinets.area.programs
    adaptive = named(lambda phasing: phasing.existing.control != phasing.basis.control)
    by_time_of_day = named(lambda phasing: replaced and programs[phasing.signal.id].by_time_of_day)
    outside = named(lambda one: not replaced and one.existing.control != "actuated" and not one.allows(one.existing))
    notes = {
        "Left to their own programs": [f"{signal} ({why})" for signal, why in left_alone.items()],
        "The existing program adapts to traffic. It was compared as it runs, and its nominal times are shown": adaptive,
        "The new plan replaces the time-of-day table for the whole scenario": by_time_of_day,
        f"The existing clearances are kept, and have a yellow under {MIN_YELLOW_S:g} s": named(_lacks_yellow),
        "The existing plan has a green or a cycle outside the limits": outside,
    }
    return [
        textwrap.shorten(f"{note}: {', '.join(signals)}.", _LONGEST_NOTE) for note, signals in notes.items() if signals
    ]


def _traffic_notes(before: list[PlanTrial], after: list[PlanTrial]) -> list[str]:
    notes = []
    for plan, trials in {"the existing plan": before, **({} if after is before else {"the new plan": after})}.items():
        if locked := sum(trial.summary["gridlock"] for trial in trials):
            notes.append(f"GRIDLOCK under {plan} on {locked} of {len(trials)} seeds.")
        if teleports := sum(trial.summary["teleports"] for trial in trials):
            notes.append(f"{teleports} teleports under {plan} moved vehicles out of jams, so its delay is understated.")
    return notes
