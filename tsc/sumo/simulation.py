"""One episode: SUMO, its sensors and the signal machine, stepped from decision to decision."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints, Row
from tsc.core.errors import ScenarioError
from tsc.core.files import scratch_folder
from tsc.sensing.ideal import IdealSensors
from tsc.sensing.loops import LoopSensors
from tsc.sensing.model import Faults, SensorModel
from tsc.sensing.observation import Observation
from tsc.sensing.rewards import DIFF_WAITING_TIME, AnyReward
from tsc.signals.machine import SignalMachine
from tsc.signals.signal import TOLERANCE_S, round_up
from tsc.signals.traffic import Traffic
from tsc.sumo import outputs
from tsc.sumo.adaptive import UNSWITCHABLE
from tsc.sumo.approach_measures import ApproachMeasures
from tsc.sumo.approach_time import approach_travel_time
from tsc.sumo.conditions import Conditions
from tsc.sumo.crossing_measures import CrossingMeasures
from tsc.sumo.detectors import Detectors
from tsc.sumo.engine import Engine
from tsc.sumo.event_log import EVENT_TABLES, EventLog
from tsc.sumo.geometry import Scene, snapshot
from tsc.sumo.gridlock import GridlockWatch
from tsc.sumo.incidents import Obstacles, draw_blockages
from tsc.sumo.lane_totals import SUMO_OPTIONS, LaneTotals
from tsc.sumo.launch import Launch
from tsc.sumo.light_counts import LightCounts
from tsc.sumo.period import Period
from tsc.sumo.programs import OFF, read_program
from tsc.sumo.study_area import StudyArea
from tsc.sumo.traffic_reader import TrafficReader
from tsc.sumo.xml import element

TICK_S = 2.0  # how often queues are sampled and maximum red can act, whatever the decision interval
_IDLE_TICK_S = 22.0  # when only the gridlock watch needs to look


@dataclass(frozen=True)
class EpisodeOptions:
    """What a run does besides moving traffic. None of it changes the trips."""

    details: bool = False  # the tables besides the summary, and junction collisions
    record: bool = False  # the replay table
    events: bool = False  # with `details`: the events, detectors and phases tables
    reward: AnyReward | None = None
    lane_totals: bool = False  # keep `Simulation.lane_totals`
    sumo_outputs: Path | None = None  # keep the files that the scenario asks SUMO for
    program: str | None = None  # "sumo" or "sumo-gui": run through TraCI


@dataclass
class Outcome:
    summary: Row
    tables: dict[str, list[Row]] = field(default_factory=dict)


class Simulation(AbstractContextManager["Simulation"]):
    """Use as a context manager: `observe` and `step` until `done`, then `finish`."""

    def __init__(
        self,
        area: StudyArea,
        conditions: Conditions,
        seed: int,
        episode_options: EpisodeOptions | None = None,
        sumo_programs: Sequence[Element] | None = None,
    ) -> None:
        """With `sumo_programs`, SUMO runs the lights itself, after loading these `tlLogic` elements."""
        self.layout = layout = area.layout
        self._options = episode_options = episode_options or EpisodeOptions()
        scenario = area.scenario
        self._what_ran = {"scenario": scenario.name, "seed": seed, "demand_scale": conditions.demand_scale}
        self._conditions, self._network = conditions, area.network
        self._period = period = Period(scenario, conditions)
        self.begin_s = self.time_s = period.begin_s
        self.end_s = period.end_s

        in_control = sumo_programs is None and bool(layout.signals)
        busy = in_control or episode_options.details or episode_options.record
        self._tick_s = round_up(TICK_S if busy else _IDLE_TICK_S, layout.step_s)
        self._interval_s = layout.interval_s if in_control else self._tick_s
        self._next_tick_s = self.begin_s + self._tick_s
        detectors = Detectors(area, conditions, self.begin_s) if in_control and conditions.sensors != "ideal" else None
        self._ticks_only_watch = self.end_s is not None and not (
            detectors or episode_options.details or episode_options.record or callable(episode_options.reward)
        )
        measured = episode_options.details and layout.signals
        self._measures = (
            ApproachMeasures(area, self.begin_s, self._period.counted_from_s, self._tick_s) if measured else None
        )

        self._events, placed = None, detectors
        if measured and episode_options.events:
            placed = detectors or Detectors(area, conditions, self.begin_s)
            loaded = {program.signal: program for program in map(read_program, sumo_programs or ())}
            self._events = EventLog(area, placed, {} if in_control else area.programs | loaded, self.begin_s)

        self._blockages = draw_blockages(area.network, period, conditions, seed)
        self._obstacles = Obstacles(self._blockages, area.network, layout.step_s)
        self._lights, self._crossings = LightCounts(area), CrossingMeasures(layout, period.counted_from_s)
        self._scratch = scratch_folder()
        self._launch = Launch(scenario, Path(self._scratch.name))
        extra = [
            *(sumo_programs or ()),
            *self._logs(),
            *(placed.elements() if placed else ()),
            *self._obstacles.elements(),
        ]
        totals = episode_options.lane_totals or episode_options.reward == DIFF_WAITING_TIME
        more = SUMO_OPTIONS if totals else None
        arguments = self._launch.arguments(conditions, seed, episode_options.details, extra, more=more)
        self._engine = Engine(arguments, self._launch.log, episode_options.program)
        self._api = api = self._engine.api
        self._truth = TrafficReader(api, area, self.begin_s, bool(measured), conditions.occupancy)
        faults = Faults(layout, seed, conditions.sensor_range, conditions.sensor_noise, conditions.dead_sensors)
        self._sensors: SensorModel
        if detectors:
            detectors.connect(api)
            reporting = conditions.probes, 1 / conditions.occupancy.car
            self._sensors = LoopSensors(self._truth, layout, detectors, faults, self.begin_s, *reporting)
        else:
            self._sensors = IdealSensors(self._truth, layout, faults)
        self._gridlock = GridlockWatch(api, self.begin_s)
        self.lane_totals = LaneTotals(api, layout) if totals else None
        self._replay: list[Row] = []
        self._reward: Floats = np.zeros(len(layout.signals))
        self._rewarded_s = self.begin_s
        self._allowed: Flags | None = None
        guard = conditions.guard == "on"
        self._machine = SignalMachine(layout, self.begin_s, self._tick_s, self._sensors, guard) if in_control else None
        # SUMO's adaptive logics, too, take a signal over only when its time-of-day table switches it on.
        adapted = {program.get("id") for program in sumo_programs or ()}
        late = (signal for signal in layout.signals if signal.id in adapted and signal.starts_s > self.begin_s)
        self._switched_off = sorted((signal.starts_s, signal.id) for signal in late)
        for _, name in self._switched_off:
            api.trafficlight.setProgram(name, OFF)
        self._block_lanes()
        self.done = self._period.is_over(self.time_s, self._api, self._gridlock)

    def _logs(self) -> list[Element]:
        if not self._measures:
            return []
        return [
            element("timedEvent", type="SaveTLSSwitchStates", dest=Launch.name_for("signals")),
            *self._lights.detectors(Launch.name_for("entries")),
            self._measures.movements.lane_data(Launch.name_for("lanes")),
        ]

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._engine.abandon()
        self._scratch.cleanup()

    @property
    def in_control(self) -> bool:
        """Whether the signal machine runs the lights, as against SUMO's own programs."""
        return self._machine is not None

    @property
    def has_choice(self) -> bool:
        """Whether asking the controller could change anything."""
        if self._machine is None:
            return False
        allowed = self._allowed_now(self._machine)
        return bool(
            np.count_nonzero(allowed) > len(allowed) or not allowed[self.layout.rows, self._machine.green].all()
        )

    @property
    def step_reward(self) -> float:
        """Of the last step, over all signals."""
        return float(self._reward.sum())

    def observe(self, sense: bool = True) -> Observation:
        """What the controller sees now. Without `sense` the roads look empty."""
        if sense and self._events:
            self._events.is_pretimed = False
        traffic = self._sensors.traffic() if sense else Traffic.empty(self.layout)
        return self._observation(traffic, self._reward.copy() if self._options.reward else None)

    def true_traffic(self) -> Traffic:
        """For judging a sensor model. No controller gets it."""
        return self._truth.traffic()

    def scene(self) -> Scene:
        lights = [self._api.trafficlight.getRedYellowGreenState(signal.id) for signal in self.layout.signals]
        return Scene(snapshot(self._api, self.time_s), lights)

    def step(self, wanted: Ints | None = None, extended: Flags | None = None) -> None:
        """Pass on the wanted greens, if any, and run to the next decision. `extended` is as in `Controller`."""
        if self._events and extended is not None:
            self._events.note_extended(extended)
        machine = self._machine
        if machine and wanted is not None:
            machine.request(self.time_s, wanted, self._allowed_now(machine))
        self._reward[:] = 0
        decision_s = min(self.time_s + self._interval_s, self._period.last_s)
        while self.time_s < decision_s - TOLERANCE_S and not self.done:
            stop_s = decision_s
            if machine:
                for signal, state in machine.lights_due(self.time_s):
                    self._api.trafficlight.setRedYellowGreenState(self.layout.signals[signal].id, state)
                    self._sensors.note_lights(signal, state)
                stop_s = min(stop_s, machine.next_event_s)
                if self._ticks_only_watch:  # leave out those at which neither watch would look
                    needed_s = min(stop_s, machine.quiet_until_s, self._gridlock.next_check_s)
                    while self._next_tick_s < needed_s - TOLERANCE_S:
                        self._next_tick_s = round(self._next_tick_s + self._tick_s, 6)
            while self._switched_off and self._switched_off[0][0] <= self.time_s + TOLERANCE_S:
                self._api.trafficlight.setProgram(self._switched_off.pop(0)[1], UNSWITCHABLE)
            stop_s = min(stop_s, self._next_tick_s, self._switched_off[0][0] if self._switched_off else stop_s)
            self.time_s = round(min(stop_s, self._obstacles.next_event_s), 6)
            if self._events:
                self._events.run_until(self.time_s, self._engine.run_until, self._api)
            else:
                self._engine.run_until(self.time_s)
            self._block_lanes()
            self._allowed = None
            self._truth.advance(self.time_s)
            self._sensors.advance(self.time_s)
            self._attend(at_decision=self.time_s >= decision_s - TOLERANCE_S)

    def _block_lanes(self) -> None:
        if self.time_s >= self._obstacles.next_event_s - TOLERANCE_S:
            self._engine.guarded(self._obstacles.attend, self._api, self.time_s)

    def _attend(self, at_decision: bool) -> None:
        """Take the measurements due at this stop, and let the signal machine enforce its rules."""
        at_tick = self.time_s >= self._next_tick_s - TOLERANCE_S
        if at_tick:
            self._next_tick_s = round(self._next_tick_s + self._tick_s, 6)
            self._gridlock.check(self.time_s)
            if self._measures:
                self._measures.sample(self.time_s, self._truth.approaching())
                self._crossings.sample(self.time_s, self._api)
            if self._options.record:
                self._replay += snapshot(self._api, self.time_s)
        self.done = self._period.is_over(self.time_s, self._api, self._gridlock)
        if self._machine:
            self._machine.enforce(self.time_s)
            if self.lane_totals and self._options.reward == DIFF_WAITING_TIME and (at_decision or self.done):
                self._reward += self.lane_totals.fall_in_waiting(self.time_s)
            elif callable(self._options.reward) and (at_tick or at_decision):
                # Sensors limit what a controller knows, never what it is judged by.
                rate = self._options.reward(self._observation(self._truth.traffic(), None))
                self._reward += rate * (self.time_s - self._rewarded_s)
                self._rewarded_s = self.time_s

    def _allowed_now(self, machine: SignalMachine) -> Flags:
        if self._allowed is None:
            self._allowed = machine.allowed(self.time_s)
            self._allowed.flags.writeable = False  # the controller gets it, and must not widen it
        return self._allowed

    def _observation(self, traffic: Traffic, reward: Floats | None) -> Observation:
        if (machine := self._machine) is None:
            raise ScenarioError("There is no signal to control")
        allowed, now_s = self._allowed_now(machine), self.time_s
        lights = machine.green.copy(), now_s - machine.green_from_s
        return Observation(
            self.layout, now_s, *lights, allowed, traffic, reward, machine.leads_to, machine.group_age_s(now_s)
        )

    def finish(self) -> Outcome:
        """End the run, and read SUMO's records of it."""
        self._gridlock.check(self.time_s, at_end=True)
        classes, pending = outputs.vehicle_classes(self._api), set(self._api.simulation.getPendingVehicles())
        self._engine.close()
        launch, gridlock = self._launch, self._gridlock.gridlock
        records, measures = outputs.read_records(
            launch, self._engine.log(), self._period, self.time_s, classes, pending, self._conditions
        )
        if self._conditions.timing == "cityflow":
            counted = {trip["id"] for trip in records["trips"] if trip["kind"] == "vehicle"}
            measures |= approach_travel_time(launch.output("vehroute-output"), self._network, counted, self.time_s)
        summary = {
            **self._what_ran,
            **measures,
            "max_red_overrides": self._machine.max_red_overrides if self._machine else 0,
            "guard_overrides": self._machine.guard_overrides if self._machine else 0,
            "gridlock": gridlock is not None,
            "gridlock_at_s": gridlock and gridlock.since_s,
            "gridlock_where": gridlock and gridlock.where,
            "signals_run_by": "tsc" if self._machine else "sumo",
            "incidents": "; ".join(str(one) for one in self._blockages if one.start_s < self.time_s) or None,
            "begin_s": self.begin_s,
            "end_s": self.time_s,
        }
        tables: dict[str, list[Row]] = {}
        if self._options.details:
            tables = {**records, "timeseries": [], "approaches": [], "movements": [], "signals": []}
            tables["crossings"] = self._crossings.table()
            tables |= {name: [] for name in EVENT_TABLES if self._options.events}
        if self._measures and self.time_s > self.begin_s:
            tables["signals"] = outputs.read_signal_log(launch.output("signals"), self.layout, self.time_s)
            tables |= self._measures.tables(launch.output("lanes"), tables["signals"], self.time_s)
            if self._events:
                tables |= self._events.tables(tables["signals"], self._period.counted_from_s)
            summary["max_red_wait_s"] = self._measures.red_waits.longest_s(tables["signals"])
            summary |= self._lights.measures(launch.output("entries"), tables["signals"], self._period.counted_from_s)
        if self._options.record:
            tables["replay"] = self._replay
        if self._options.sumo_outputs:
            launch.keep_scenario_outputs(self._options.sumo_outputs)
        return Outcome(summary, tables)
