import numpy as np
import pytest

from tests import tiny_task
from tsc.rl import returns
from tsc.rl.rollout import Recorder, Rollout
from tsc.sensing.features import SEEN_BACKLOG

# Two signals of three rows each. Their rewards differ a hundredfold, so any leak between them shows.
REWARD = np.array([1.0, 2.0, 0.0, 100.0, 200.0, 0.0])
DISCOUNT = np.array([0.5, 0.25, 1.0, 0.5, 0.5, 1.0])
LAST = np.array([False, False, True, False, False, True])
VALUE = np.array([3.0, 4.0, 8.0, 0.0, 0.0, 40.0])


def test_lambda_zero_gives_td_errors_that_bootstrap_at_the_time_limit():
    errors = returns.advantages(REWARD, DISCOUNT, LAST, VALUE, 0.0)
    assert errors.tolist() == [1 + 0.5 * 4 - 3, 2 + 0.25 * 8 - 4, 0, 100, 220, 0]


def test_lambda_one_gives_the_return_less_the_value_and_nothing_flows_between_signals():
    advantage = returns.advantages(REWARD, DISCOUNT, LAST, VALUE, 1.0)
    assert (advantage + VALUE).tolist() == [1 + 0.5 * (2 + 0.25 * 8), 4, 8, 100 + 0.5 * 220, 220, 40]


def test_lambda_weighs_later_errors():
    assert returns.advantages(REWARD, DISCOUNT, LAST, VALUE, 0.5)[3] == 100 + 0.5 * 0.5 * 220


def test_n_step_spans_seconds_and_stops_at_the_end():
    durations_s = np.array([2.0, 4.0, 0.0, 10.0, 2.0, 0.0])
    reward, discount, end = returns.n_step(REWARD, DISCOUNT, LAST, durations_s, horizon_s=10)
    assert reward.tolist() == [1 + 0.5 * 2, 2, 0, 100, 200, 0]
    assert discount[~LAST].tolist() == [0.125, 0.25, 0.5, 0.5]
    assert end.tolist() == [2, 2, 2, 4, 5, 5]


def test_n_step_stops_before_an_explored_action():
    cut = np.array([False, True, False, False, False, False])
    reward, _, end = returns.n_step(REWARD, DISCOUNT, LAST, np.ones(6), 10, cut)
    assert (reward[0], end[0], end[3]) == (1, 1, 5)


def test_compression_can_be_undone():
    values = np.random.default_rng(0).normal(0, 500, 100)
    assert returns.expand(returns.compress(values)) == pytest.approx(values)
    assert returns.compress(np.array([-30.0, 80.0])).tolist() == [-1, 2]


def recorded():
    """Signal 0 chooses at 0, 4 and 6 s; signal 1 at 2 and 6 s."""
    layout, recorder = tiny_task.two_signals(), Recorder(discount_per_s=0.5)
    for time_s, reward, agents in [
        (0, [0, 0], [0]),
        (2, [-1.5, -10], [1]),
        (4, [-2, -20], [0]),
        (6, [-3, -30], [0, 1]),
    ]:
        paid = np.array(reward, dtype=float)
        paid.flags.writeable = False
        recorder.pay(tiny_task.observation(layout, time_s, [0, 0], [0, 0], paid))
        recorder.record(np.array(agents), {"allowed": np.ones((len(agents), 2), dtype=bool)}, np.array(agents))
    return recorder.rollout()


def test_a_transition_runs_from_choice_to_choice_and_is_discounted_by_the_second():
    rollout = recorded()
    assert rollout.agent.tolist() == [0, 0, 0, 1, 1]
    assert rollout.last.tolist() == [False, False, True, False, True]
    assert rollout.reward[~rollout.last] == pytest.approx([-1.5 - 0.25 * 2, -3, -20 - 0.25 * 30])
    assert rollout.discount[~rollout.last].tolist() == [0.5**4, 0.5**2, 0.5**4]
    assert rollout.undiscounted[~rollout.last].tolist() == [-3.5, -3, -50]


def test_joined_episodes_stay_apart():
    joined = Rollout.join([recorded(), None, recorded()])
    totals = returns.discounted_sum(joined.reward, joined.discount, joined.last)
    assert totals[:5].tolist() == totals[5:].tolist()


def test_a_backlog_beyond_sight_costs_once_as_it_grows():
    layout, recorder = tiny_task.two_signals(), Recorder(discount_per_s=0.98)

    def paid(time_s, unseen):
        seen = tiny_task.observation(layout, time_s, [0, 0], [-1, -1], np.array([-float(unseen), 0]))
        seen.traffic.backlog[0] = SEEN_BACKLOG + unseen
        return recorder.traffic_reward(seen)[0]

    paid(0, 100)
    assert paid(1, 100) == pytest.approx(0, abs=1.1)
    assert paid(2, 101) == pytest.approx(-50, abs=1.1)  # one more vehicle, for 1 / (1 - 0.98) seconds
