import pickle

import cloudpickle
import pytest

import tsc
from tests.helpers import episode_of
from tsc.sumo.simulation import EpisodeOptions


def test_keywords_become_typed_options():
    @tsc.per_intersection
    def mine(here, hold=10, cautious=False, label=None, count: int = 2):
        return 0

    options = mine(hold="2.5", cautious="true", count="3").options
    assert (options.hold, options.cautious, options.label, options.count) == (2.5, True, None, 3)
    assert list(range(mine(hold="3").options.hold)) == [0, 1, 2]
    with pytest.raises(tsc.TscError, match="Did you mean 'hold'"):
        mine(hol=1)
    with pytest.raises(tsc.TscError, match="count"):
        mine(count="2.5")


def test_a_controller_made_on_the_spot_can_go_to_a_worker():
    made = pickle.loads(cloudpickle.dumps(tsc.per_intersection(lambda here, hold=4.0: 0)))
    assert made(hold=5).options.hold == 5


@pytest.mark.parametrize(("function", "message"), [(lambda: 0, "first argument"), (lambda here, x: 0, "default")])
def test_a_wrong_signature_is_explained(function, message):
    with pytest.raises(tsc.TscError, match=message):
        tsc.per_intersection(function)


@pytest.mark.parametrize("answer", [None, 1.0, -1, 99])
def test_a_wrong_answer_names_the_function_and_the_signal(answer):
    with pytest.raises(tsc.TscError, match=rf"test_intersection.py, line \d+: <lambda> returned {answer} for signal"):
        episode_of("junction", tsc.per_intersection(lambda here: answer), end=30)


def test_each_signal_has_its_own_lanes_and_memory_and_gets_what_it_asks_for():
    seen = {}

    @tsc.per_intersection
    def last_green(here):
        assert here.memory.setdefault("id", here.id) == here.id
        assert here.serves.shape == (len(here.allowed), len(here.lanes)) == (len(here.allowed), len(here.queue))
        seen[here.id] = len(here.allowed) - 1, here.lanes
        return len(here.allowed) - 1

    log = episode_of("corridor", last_green, episode_options=EpisodeOptions(details=True), end=40).tables["signals"]
    assert {row["signal"]: row["green"] for row in log} == {signal: green for signal, (green, _) in seen.items()}
    lanes = [lane for _, own in seen.values() for lane in own]
    assert len(set(lanes)) == len(lanes) > len(seen) > 1
