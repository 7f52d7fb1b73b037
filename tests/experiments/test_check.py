import numpy as np
import pytest

import tsc
from tests.helpers import scenario_path


def check(controller, **more):
    return tsc.check_controller(controller, "junction", end=60, **more)


class Cycler(tsc.Controller):
    def reset(self):
        self.calls = 0

    def act(self, observation):
        self.calls += 1
        return observation.best(np.roll(observation.is_current, self.calls, axis=1).astype(float))


class Forgetless(Cycler):
    calls = 0

    def reset(self):
        self.calls += 1


class Unseeded(tsc.Controller):
    def act(self, observation):
        return observation.best(np.random.default_rng().random(observation.allowed.shape))


class OutOfRange(tsc.Controller):
    def act(self, observation):
        return observation.green + 99


class Scribbler(tsc.Controller):
    def act(self, observation):
        observation.traffic.speed_m_s[:] = 0
        return observation.green


class NoAct(tsc.Controller):
    pass


class NoSuper(Cycler):
    def __init__(self):
        pass


class Momentum(tsc.Learner):
    def initial_weights(self, layout, rng):
        return {"w": rng.random(3)}

    def act(self, observation):
        return observation.green

    def explore(self, observation):
        return observation.best(self.rng.random(observation.allowed.shape))

    def experience(self, last):
        return last.reward

    def begin_training(self, rng, device):
        self.rng, self.speed = rng, np.zeros(3)

    def learn(self, experiences):
        self.speed = self.speed + self.rng.random(3)
        self.weights = {"w": self.weights["w"] + self.speed}
        return {"loss": 1.0}

    def state(self):
        return {"speed": self.speed}

    def restore(self, state):
        self.speed = state["speed"]


def spoilt(**methods):
    return type("Spoilt", (Momentum,), methods)


def add_in_place(self, given):
    self.weights["w"] += 1
    return getattr(given, "green", {})


@pytest.mark.parametrize(
    ("controller", "message"),
    [
        (Forgetless, "Set up all of an episode's state in reset"),
        (Unseeded, r"two runs of one seed differ at \d+ s.*self.rng"),
        (OutOfRange, r"test_check.py, line \d+: act asked for green 99"),
        (Scribbler, "wrote into traffic.speed_m_s"),
        (NoAct, "must define act"),
        (NoSuper, r"super\(\).__init__"),
        (len, "len is not a controller"),
        (spoilt(act=add_in_place), "act changed the weights 'w'"),
        (spoilt(restore=lambda self, state: None), "a resumed run learns other weights"),
        (spoilt(initial_weights=lambda self, layout, rng: {"w": [1.0]}), "dict of NumPy arrays"),
        (spoilt(state=lambda self: {"s": np.array([{}])}), "arrays of numbers"),
        (spoilt(experience=lambda self, last: (step for step in ())), "another process"),
        (spoilt(learn=lambda self, _: setattr(self, "weights", {"w": np.full(3, np.nan)})), "NaN"),
        (spoilt(learn=lambda self, _: 1 / 0), r"test_check.py, line \d+.*ZeroDivisionError"),
    ],
)
def test_a_fault_is_named(controller, message):
    with pytest.raises(tsc.TscError, match=message):
        check(controller)


@pytest.mark.parametrize("controller", [Cycler, Momentum, "random", "existing"])
def test_a_sound_controller_passes_without_notes(controller):
    report = check(controller)
    assert "reset forgets the last episode" in report.passed
    assert not report.notes


def test_greens_that_are_not_allowed_are_noted():
    class Hasty(tsc.Controller):
        def act(self, observation):
            return (observation.green + 1) % self.layout.green_count

    assert "not allowed" in check(Hasty).notes[0]


def test_a_network_without_signals_proves_nothing():
    with pytest.raises(tsc.TscError, match="no signal"):
        tsc.check_controller(Cycler, scenario_path("no-signals"))
