"""Imperfect sensors, against the true traffic."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from tests import tiny_task
from tests.helpers import study_area_of
from tsc.controllers.classical.webster import Webster
from tsc.experiments.episode import run_episode
from tsc.sensing.ideal import IdealSensors
from tsc.sensing.model import Faults
from tsc.signals.traffic import Exits
from tsc.sumo.conditions import Conditions
from tsc.sumo.simulation import EpisodeOptions

COUNTS = [name for name in Exits._fields if not name.endswith("_m")]


def readings(count, **conditions):
    """Ten vehicles in every count, and 50 m of room."""
    traffic = tiny_task.with_vehicles(backlog=(10.0,) * 4).traffic
    exits = traffic.exits._replace(room_m=np.full(4, 50.0), **dict.fromkeys(COUNTS, np.full(4, 10.0)))
    truth = SimpleNamespace(traffic=lambda: replace(traffic, exits=exits))
    asked = Conditions(**conditions)
    faults = Faults(traffic.layout, 1, asked.sensor_range, asked.sensor_noise, asked.dead_sensors)
    sensors = IdealSensors(truth, traffic.layout, faults)
    return [sensors.read() for _ in range(count)]


def test_noise_reaches_every_count_beyond_the_junction_and_the_backlog():
    seen = readings(500, sensor_noise=0.2)
    for counts in ([one.backlog for one in seen], *([getattr(one.exits, name) for one in seen] for name in COUNTS)):
        assert (np.mean(counts), np.var(counts)) == pytest.approx((10 * 0.8, 10 * 0.8 * 0.2), abs=0.15)  # binomial
    room_m = [one.exits.room_m for one in seen]
    assert (np.mean(room_m), np.std(room_m)) == pytest.approx((50, 10), abs=0.6)


def test_a_dead_sensor_reports_nothing_beyond_the_junction():
    (seen,) = readings(1, dead_sensors=1)
    assert not np.any([getattr(seen.exits, name) for name in COUNTS])
    assert seen.exits.room_m.tolist() == [200] * 4


def test_errors_do_not_depend_on_which_readings_were_looked_at():
    all_read = [one.exits.queue.tolist() for one in readings(5, sensor_noise=0.3)]
    assert readings(5, sensor_noise=0.3)[-1].exits.queue.tolist() == all_read[-1]


@pytest.mark.parametrize("noise", [0, 0.1, 0.3])
def test_webster_counts_each_departure_once(noise):
    """Against SUMO's own count of those who left each approach. A queue that is missed at the very end is extra."""
    conditions, webster = {"end": 600, "sensor_noise": noise}, Webster(memory_s=1e12)
    episode = run_episode(
        study_area_of("junction", **conditions), webster, Conditions(**conditions), 1, EpisodeOptions(details=True)
    )
    departed = sum(row["volume_veh"] for row in episode.tables["approaches"])
    assert webster._counter.departed.sum() == pytest.approx(departed, rel=0.05)
