"""Enter a policy that was trained in an environment as a controller, with the observations that it had there."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tsc.controllers.interface import Controller
from tsc.core.arrays import Ints
from tsc.core.errors import ModelError
from tsc.core.plugins import name_of
from tsc.envs.encoding import Encoding, Padded, View, view_of
from tsc.sensing.features import LaneFeatures, lane_features
from tsc.sensing.observation import Observation

Policy = Callable[..., Any]  # (observation, action mask) -> action; with `load`, the model comes third
OnReset = Callable[[], object]
Load = Callable[[Path], Any]


def gym_policy(
    policy: Policy | None = None,
    *,
    features: str | LaneFeatures = "basic",
    padded: Padded = False,
    on_reset: OnReset | None = None,
    load: Load | None = None,
) -> Any:
    """A controller from `policy(observation, mask) -> action`, all three as in `tsc.gym_env`.

    With `load`, it is run as `NAME=PATH`, and `policy` gets `load(path)` as a third argument.
    """

    def decide(policy: Policy, encoding: Encoding, view: View, *model: Any) -> Ints:
        return encoding.joint_request(policy(encoding.joint_state(view), encoding.joint_mask(view), *model), view)

    decorate = partial(_controller, decide, features, padded, on_reset, load)
    return decorate if policy is None else decorate(policy)


def parallel_policy(
    policy: Policy | None = None,
    *,
    features: str | LaneFeatures = "basic",
    padded: Padded = False,
    on_reset: OnReset | None = None,
    load: Load | None = None,
) -> Any:
    """As `gym_policy`, for `policy(observations, masks) -> actions`: three dicts by agent, as in `tsc.parallel_env`."""

    def decide(policy: Policy, encoding: Encoding, view: View, *model: Any) -> Ints:
        return encoding.request(policy(encoding.states(view), encoding.masks(view), *model), view)

    decorate = partial(_controller, decide, features, padded, on_reset, load)
    return decorate if policy is None else decorate(policy)


def _controller(
    decide: Callable[..., Ints],
    features: str | LaneFeatures,
    padded: Padded,
    on_reset: OnReset | None,
    load: Load | None,
    policy: Policy,
) -> type[Controller]:
    class OutsidePolicy(Controller):
        takes_model = load is not None

        def describe_features(self) -> str:
            name = features.rpartition(":")[2] if isinstance(features, str) else name_of(features)
            return f"the environment's observation, with {name} features"

        def reset(self) -> None:
            self._features = lane_features(features)
            self._encoding = Encoding(self.layout, self._features, padded)
            self._model = [_loaded(load, self.model_path)] if load else []
            if on_reset:
                on_reset()

        def act(self, observation: Observation) -> Ints:
            return decide(policy, self._encoding, view_of(observation, self._features), *self._model)

    OutsidePolicy.__name__ = OutsidePolicy.__qualname__ = name_of(policy)
    OutsidePolicy.__doc__ = policy.__doc__
    return OutsidePolicy


def _loaded(load: Load, path: Path) -> Any:
    try:
        return load(path)
    except Exception as error:  # a library's own loader has no line of the user's to blame, and can raise anything
        raise ModelError(f"Cannot load '{path}': {type(error).__name__}: {' '.join(str(error).split())}") from None
