from dataclasses import replace

import numpy as np
import pytest

from tests.tiny_task import with_vehicles
from tsc.controllers.classical.lookahead import Lookahead
from tsc.sensing.forecast import Forecast, ForecastOptions
from tsc.sensing.rewards import REWARDS


def test_rewards_against_worked_numbers():
    observation = with_vehicles((0, 50, 5.0, 0), (1, 1, 0, 30), (2, 1, 0, 0), backlog=(0, 2.0, 0, 0))
    assert REWARDS["delay"](observation).tolist() == [-3.5, -1]
    assert REWARDS["queue"](observation).tolist() == [-3, -1]
    assert REWARDS["wait"](observation).tolist() == [-4, -1]
    assert REWARDS["pressure"](observation).tolist() == [-4, -1]
    # The first signal sent the vehicle that stands at the second, whose lane is 3.75% full.
    # Its backlog of two counts twice.
    assert REWARDS["network"](observation).tolist() == pytest.approx([-3.5 - 2 - 0.3, -1 - 1.5 * 0.0375**2])


def test_the_back_of_a_long_line_counts_twice():
    def reward(vehicles, backlog=0.0):
        line = [(1, 7.5 * place, 0, 0) for place in range(vehicles)]
        return REWARDS["network"](with_vehicles(*line, backlog=(0, backlog, 0, 0)))[0]

    assert reward(6) == -6
    assert reward(12) - reward(11) == pytest.approx(-1.5)
    assert reward(20) - reward(19) == pytest.approx(-2)
    assert reward(0, backlog=3.0) == -6


def test_a_bus_counts_by_its_people_in_rewards_and_lookahead_but_not_for_a_released_model():
    cars = with_vehicles((0, 1, 0, 0), (0, 8, 0, 0), (1, 1, 0, 0))
    bus = replace(cars, traffic=replace(cars.traffic, weight=np.array([1, 1, 6.0])))
    for name in ("delay", "queue", "wait", "network"):
        assert (REWARDS[name](cars)[0], REWARDS[name](bus)[0]) == (-3, -8)
    assert [Lookahead().act(seen)[0] for seen in (cars, bus)] == [0, 1]
    assert np.array_equal(*(Forecast(seen, ForecastOptions()).started for seen in (cars, bus)))
