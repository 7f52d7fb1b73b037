"""Figures worked by hand."""

from functools import partial

import numpy as np
import pytest

from tsc.signals.capacity import allocate_green, degree_of_saturation, lane_delay_s, saturation_cost, scale_to_fill


def test_splits_follow_the_flow_ratios_and_keep_minimum_greens():
    rates = np.diag(1 / np.array([0.4, 0.2, 0.01]))
    greens_s = allocate_green(np.array([6, 6, 6]), 1, 48, partial(saturation_cost, rates))
    assert greens_s.sum() == 66
    assert greens_s == pytest.approx([40, 20, 6], abs=1)
    assert degree_of_saturation(rates, np.array([40, 20, 6]), 80) == pytest.approx(0.8)


def test_a_signal_with_no_traffic_gets_equal_splits():
    assert allocate_green(np.array([6, 12]), 1, 22, partial(saturation_cost, np.zeros((0, 2)))).tolist() == [20, 20]


def test_delay_is_that_of_the_highway_capacity_manual():
    # Capacity 900 an hour: d1 = 0.5 * 90 * 0.25 / 0.6 = 18.75 and d2 = 225 * (-0.2 + sqrt(0.04 + 3.2 / 225)) = 7.39.
    assert lane_delay_s(np.array(0.8), np.array(0.5), np.array(720), 90) == pytest.approx(26.14, abs=0.01)


def test_what_a_limit_takes_from_one_green_goes_to_the_others():
    assert scale_to_fill(np.array([1, 2, 9]), np.full(3, 5), np.full(3, 30), 60) == pytest.approx(10)
