import pytest

from tests.tiny_task import with_vehicles
from tsc.controllers.classical.lookahead import Lookahead
from tsc.sensing.forecast import Forecast, ForecastOptions


def wanted(observation):
    controller = Lookahead()
    controller.start(observation.layout, 0)
    return int(controller.act(observation)[0])


WAITING = (1, 1.0, 0.0, 10.0)
PLATOON = [(0, distance_m, 10.0, 0.0) for distance_m in (20, 35, 50)]


def test_the_flows_against_worked_numbers():
    options = ForecastOptions(headway_s=2, lost_weight=1, hold_lost_s=2, patience_s=10, moving_weight=0, full_weight=0)
    forecast = Forecast(with_vehicles(WAITING, *PLATOON), options)
    # The one waiting counts double and crosses by 6 s, and the change is charged 3 s more.
    assert forecast.started[0].tolist() == pytest.approx([0, 2 / (6 + 3)])
    # The platoon crosses at 2, 3.5 and 5 s.
    assert forecast.stopped[0].tolist() == pytest.approx([0, 3 / (6 + 2)])


def test_it_lets_a_platoon_through_and_then_serves_who_waits():
    assert wanted(with_vehicles(WAITING, *PLATOON)) == 0
    assert wanted(with_vehicles(WAITING)) == 1
    assert wanted(with_vehicles()) == 0


def test_it_gives_no_green_to_a_road_that_is_blocked():
    assert wanted(with_vehicles(WAITING, *PLATOON, room_m=(0.0, 200, 200, 200))) == 1
    standing_under_green = [(0, 1 + 7.5 * place, 0.0, 20.0) for place in range(10)]
    assert wanted(with_vehicles(WAITING, *standing_under_green)) == 1
