"""The event log, against the atspm package, SUMO's log of the lights, and plans whose outcome is known."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import tsc
from tests.bays import bay_scenario
from tests.helpers import DATA, episode_of, scenario_path
from tsc.sumo.simulation import EpisodeOptions

ATSPM = Path(sys.prefix, "atspm")
EVENTS = EpisodeOptions(details=True, events=True)
_ORACLE = """
import json, atspm
failing = dict(red_time=5, red_occupancy_threshold=0.8, green_occupancy_threshold=0.8, by_approach=True, by_cycle=True)
measures = dict(arrival_on_green=dict(latency_offset_seconds=0), terminations={}, split_failures=failing)
queries = dict(
    arrivals="SELECT Phase, sum(Total_Actuations) FROM arrival_on_green GROUP BY 1",
    arrivals_on_green="SELECT Phase, round(sum(Total_Actuations * Percent_AOG)) FROM arrival_on_green GROUP BY 1",
    split_failures="SELECT Phase, count(*) FROM split_failures WHERE Split_Failure = 1 GROUP BY 1",
    gap_outs="SELECT Phase, sum(Total) FROM terminations WHERE PerformanceMeasure = 'GapOut' GROUP BY 1",
    max_outs="SELECT Phase, sum(Total) FROM terminations WHERE PerformanceMeasure = 'MaxOut' GROUP BY 1",
)
aggregations = [dict(name=name, params=params) for name, params in measures.items()]
files = dict(raw_data="events.csv", detector_config="detectors.csv")
with atspm.SignalDataProcessor(**files, bin_size=60, aggregations=aggregations, verbose=0) as log:
    log.load()
    log.aggregate()
    print(json.dumps({name: log.conn.sql(query).fetchall() for name, query in queries.items()}))
"""


def phases_of(config, controller, **more):
    return {row["phase"]: row for row in episode_of(config, controller, 1, EVENTS, **more).tables["phases"]}


@pytest.mark.skipif(not ATSPM.is_dir(), reason="test.sh has not installed atspm")
def test_atspm_computes_our_measures_from_the_log(tmp_path):
    config = DATA / "cases/nema-free/run.sumocfg"
    phases = tsc.simulate(config, "existing", events=True, end=62100, demand_scale=1.5, out=tmp_path).phases.set_index(
        "phase"
    )
    command, environment = [sys.executable, "-c", _ORACLE], os.environ | {"PYTHONPATH": str(ATSPM)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert list(phases.index) == [1, 2, 3, 4, 5, 6, 7, 8]
    for name, theirs in json.loads(done.stdout).items():
        assert theirs, name
        assert dict(theirs) == {phase: count for phase, count in phases[name].dropna().items() if count}, name


def test_a_fixed_plan_logs_its_own_times_and_fails_the_turn_that_is_over_capacity(tmp_path):
    config = bay_scenario(tmp_path, left_veh_h=400, through_veh_h=1, end_s=600)
    tables = episode_of(config, "existing", 1, EVENTS).tables
    left = [
        (row["TimeStamp"], row["EventId"]) for row in tables["events"] if row["Parameter"] == 5 and row["EventId"] <= 10
    ]
    times = [f"2024-01-01 00:00:{second}.000" for second in (30, 40, 40, 40, 43)]
    assert left[:5] == list(zip(times, (1, 6, 7, 8, 10), strict=True))
    counts = [(row["phase"], row["movements"], row["force_offs"], row["split_failures"]) for row in tables["phases"]]
    assert counts == [(2, "EBT", 10, 0), (5, "EBL", 10, pytest.approx(9, abs=1)), (8, "NBT", 10, 0)]
    assert tables["phases"][2]["arrivals"] == pytest.approx(200 / 6, abs=1)


@pytest.mark.parametrize("controller", ["actuated", "gap-out"])
def test_a_saturated_phase_maxes_out_and_a_light_one_gaps_out(tmp_path, controller):
    config = bay_scenario(tmp_path, left_veh_h=60, through_veh_h=60, side_veh_h=2000, end_s=600)
    phases = phases_of(config, controller, options={"max_green_s": 20}, warmup=100)
    assert phases[8]["max_outs"] > 3
    assert phases[8]["max_outs"] + phases[8]["gap_outs"] == phases[8]["greens"]
    assert phases[5]["gap_outs"] == phases[5]["greens"] > 3


def test_coordinated_phases_are_forced_off():
    phases = phases_of(DATA / "cases/nema-coordinated/run.sumocfg", "existing", end=61800, demand_scale=0.5)
    assert all(phases[main]["force_offs"] == phases[main]["greens"] > 4 for main in (4, 8))
    assert all(phases[turn]["gap_outs"] and not phases[turn]["max_outs"] for turn in (1, 5))


@pytest.mark.parametrize("sensors", ["ideal", "loops"])
def test_logging_changes_no_trip_and_shows_walks(sensors):
    config, conditions = scenario_path("pedestrian-crossings"), {"end": 200, "sensors": sensors}
    plain = episode_of(config, "max-pressure", 1, EpisodeOptions(details=True), **conditions)
    logged = episode_of(config, "max-pressure", 1, EVENTS, **conditions)
    assert logged.tables["trips"] == plain.tables["trips"]
    codes = Counter(row["EventId"] for row in logged.tables["events"])
    assert codes[21] >= codes[22] > 0
    assert codes[82] >= codes[81] > 0
