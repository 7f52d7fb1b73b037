import math

import numpy as np
import pytest

from tsc.rl import action_selection


def test_no_way_of_choosing_picks_a_disallowed_green():
    rng = np.random.default_rng(0)
    allowed = np.tile([False, True, True, False], (4000, 1))
    scores = np.tile([99.0, math.log(3), 0.0, 99.0], (4000, 1))
    best = action_selection.greedy(scores, allowed)
    explored, changed = action_selection.with_random(best, allowed, 0.5, rng)
    sampled = action_selection.sample(scores, allowed, rng)
    assert set(best) == {1}
    assert set(explored) == set(sampled) == {1, 2}
    assert (changed == (explored == 2)).all()
    assert changed.mean() == pytest.approx(0.25, abs=0.03)
    assert (sampled == 1).mean() == pytest.approx(0.75, abs=0.03)


def test_near_misses_put_changes_off_and_try_the_runner_up_but_never_a_disallowed_green():
    rng, rows = np.random.default_rng(0), 8000
    scores, best = np.tile([0.0, 5, 2, 1, 99], (rows, 1)), np.ones(rows, dtype=int)

    def shares(current, allowed):
        chosen = action_selection.with_near_misses(
            best, scores, np.tile(allowed, (rows, 1)), best * current, 0.4, 0.1, rng
        )
        return np.bincount(chosen, minlength=5) / rows

    assert shares(1, [True] * 4 + [False]) == pytest.approx([0, 0.9, 0.1, 0, 0], abs=0.02)
    assert shares(0, [True] * 4 + [False]) == pytest.approx([0.4, 0.6 * 0.7, 0.6 * 0.3, 0, 0], abs=0.02)
    assert shares(0, [False, True, False, False, False]).tolist() == [0, 1, 0, 0, 0]
