"""A whole retiming: measure, search, decide, report."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from tsc.core.arrays import Row
from tsc.core.errors import ScenarioError
from tsc.core.seeds import reserved_seed
from tsc.core.system import available_cores
from tsc.execution.workers import Pool
from tsc.experiments.workers import SumoWorker
from tsc.retiming import verdict
from tsc.retiming.corridors import Corridor, find_corridors
from tsc.retiming.flows import measure_flows
from tsc.retiming.plans import Phasing, Plan, phasing_of, read_existing
from tsc.retiming.request import RetimeRequest
from tsc.retiming.search import PlanSearch
from tsc.retiming.starts import linked_groups, one_group
from tsc.retiming.trials import PlanTrial, Trials
from tsc.signals.signal import MIN_YELLOW_S
from tsc.storage.metrics import find_metric
from tsc.sumo.conditions import Conditions
from tsc.sumo.fixed_trips import fixed_trips_notes
from tsc.sumo.scenario import Scenario
from tsc.sumo.study_area import StudyArea, read_study_area

_LONGEST_NOTE = 400
_MOST_JOBS = 32  # no step of the search has more runs to share out


@dataclass(frozen=True)
class Retiming:
    area: StudyArea
    phasings: tuple[Phasing, ...]
    plan: Plan | None  # None: keep the existing plan
    verdict: str
    before: list[PlanTrial]  # on seeds 1, 2, ...
    after: list[PlanTrial]
    corridors: list[Corridor]
    search_log: list[Row]
    notes: list[str]
    runs: int

    @property
    def current(self) -> Plan:
        return tuple(phasing.current for phasing in self.phasings)


def _retimable(scenario: Scenario, conditions: Conditions) -> tuple[StudyArea, Conditions, dict[str, str]]:
    """The study area and conditions of the signals that can take a fixed plan, and why the others are left alone."""
    area = read_study_area(scenario, conditions)
    jumping = [signal for signal, existing in read_existing(area).items() if not existing.runs_in_order]
    off = [signal.id for signal in area.layout.signals if signal.starts_s > scenario.begin_s]
    left_alone = area.left_alone | dict.fromkeys(jumping, "its phases jump with 'next'")
    left_alone |= dict.fromkeys(off, "switched off at the begin")
    chosen = tuple(signal.id for signal in area.layout.signals if signal.id not in left_alone)
    if not chosen:
        reasons = ", ".join(dict.fromkeys(left_alone.values())) or "it has no signals"
        raise ScenarioError(f"'{scenario.name}' has no signal to retime ({reasons})")
    if jumping or off:
        conditions = msgspec.structs.replace(conditions, signals=chosen)
    return read_study_area(scenario, conditions), conditions, left_alone


def retime(scenario: Scenario, request: RetimeRequest, on_progress: Callable[[float], None]) -> Retiming:
    metric = find_metric(request.metric)
    area, conditions, left_alone = _retimable(scenario, request.conditions)
    layout, existing = area.layout, read_existing(area)
    phasings = tuple(phasing_of(one, existing[one.id], request.min_cycle, request.max_cycle) for one in layout.signals)
    common = one_group(phasings) if request.common_cycle else None
    all_runs = request.runs + 4 * request.check_seeds

    with Pool(min(request.jobs or available_cores(), _MOST_JOBS), SumoWorker) as pool:
        flows = pool.submit(measure_flows, scenario, conditions, reserved_seed("tuning", request.seed, 0)).result()
        if not flows.veh_h.any():
            raise ScenarioError(f"No traffic reaches the signals of '{scenario.name}', so there is nothing to retime")
        trials = Trials(pool, area, conditions, metric, phasings, lambda runs: on_progress(min(1.0, runs / all_runs)))
        search = PlanSearch(trials, flows, request.seed)
        found = search.best_plan(common or linked_groups(layout, flows, phasings), request.runs, may_split=not common)

        # The seeds that decide would flatter a plan that passed, so the report has seeds of its own.
        deciding = [reserved_seed("validation", request.seed, index) for index in range(request.check_seeds)]
        objection = verdict.objection(*trials.run([None, found], deciding))
        reporting = range(1, request.check_seeds + 1)
        before, after = trials.run([None, None if objection else found], reporting, by_signal=True)

    if objection := objection or verdict.harm(before, after):
        plan, after, said = None, before, f"Keep the existing plan. On other seeds, the best plan found {objection}."
    else:
        plan, said = found, verdict.announcement(before, after)
    notes = _program_notes(phasings, plan is not None, left_alone) + _traffic_notes(before, after)
    notes += fixed_trips_notes([scenario])
    corridors = find_corridors(layout, flows)
    return Retiming(area, phasings, plan, said, before, after, corridors, search.log, notes, trials.runs)


def _lacks_yellow(phasing: Phasing) -> bool:
    signal = phasing.signal
    return any(
        red_s is not None and not walk_s and (yellow_s or 0) < MIN_YELLOW_S
        for red_s, walk_s, yellow_s in zip(signal.stages.red_s, signal.walk_s, signal.stages.yellow_s, strict=True)
    )


def _program_notes(phasings: tuple[Phasing, ...], replaced: bool, left_alone: dict[str, str]) -> list[str]:
    def named(applies: Callable[[Phasing], bool]) -> list[str]:
        return [phasing.signal.id for phasing in phasings if applies(phasing)]

    adaptive = named(lambda phasing: phasing.existing.program.kind != "static")
    by_time_of_day = named(lambda phasing: replaced and phasing.existing.program.by_time_of_day)
    outside = named(lambda one: not replaced and one.signal.id not in adaptive and not one.allows(one.current))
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
