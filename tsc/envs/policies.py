"""Enter a policy that was trained in an environment as a controller, with the observations that it had there."""

from collections.abc import Callable
from typing import Any

from tsc.controllers.interface import Controller
from tsc.core.arrays import Ints
from tsc.core.plugins import name_of
from tsc.envs.encoding import Encoding, View, view_of
from tsc.sensing.features import LaneFeatures, lane_features
from tsc.sensing.observation import Observation

Policy = Callable[[Any, Any], Any]  # (observation, action mask) -> action
OnReset = Callable[[], object]


def gym_policy(
    policy: Policy, *, features: str | LaneFeatures = "basic", padded: bool = False, on_reset: OnReset | None = None
) -> type[Controller]:
    """A controller from `policy(observation, mask) -> action`, all three as in `tsc.gym_env`."""

    def decide(encoding: Encoding, view: View) -> Ints:
        return encoding.joint_request(policy(encoding.joint_state(view), encoding.joint_mask(view)), view)

    return _controller(policy, decide, features, padded, on_reset)


def parallel_policy(
    policy: Policy, *, features: str | LaneFeatures = "basic", padded: bool = False, on_reset: OnReset | None = None
) -> type[Controller]:
    """A controller from `policy(observations, masks) -> actions`, three dicts by agent as in `tsc.parallel_env`."""

    def decide(encoding: Encoding, view: View) -> Ints:
        return encoding.request(policy(encoding.states(view), encoding.masks(view)), view)

    return _controller(policy, decide, features, padded, on_reset)


def _controller(
    policy: Policy,
    decide: Callable[[Encoding, View], Ints],
    features: str | LaneFeatures,
    padded: bool,
    on_reset: OnReset | None,
) -> type[Controller]:
    class OutsidePolicy(Controller):
        def reset(self) -> None:
            self._features = lane_features(features)
            self._encoding = Encoding(self.layout, self._features, padded)
            if on_reset:
                on_reset()

        def act(self, observation: Observation) -> Ints:
            return decide(self._encoding, view_of(observation, self._features))

    OutsidePolicy.__name__ = OutsidePolicy.__qualname__ = name_of(policy)
    OutsidePolicy.__doc__ = policy.__doc__
    return OutsidePolicy
