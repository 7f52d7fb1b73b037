"""Traffic-signal control on SUMO. Each name is imported on first use, so `import tsc` costs nothing."""

import importlib
from typing import Any

_HOMES = {
    "simulate": "tsc.api.simulate",
    "train": "tsc.api.train",
    "compare": "tsc.api.compare",
    "report": "tsc.api.report",
    "load": "tsc.analysis.load",
    "Result": "tsc.analysis.load",
    "check_controller": "tsc.experiments.check",
    "gym_env": "tsc.envs.gym",
    "parallel_env": "tsc.envs.parallel",
    "vector_env": "tsc.envs.vector",
    "sb3_env": "tsc.api.sb3",
    "gym_policy": "tsc.envs.policies",
    "parallel_policy": "tsc.envs.policies",
    "retime": "tsc.api.retime",
    "Controller": "tsc.controllers.interface",
    "Learner": "tsc.controllers.learner",
    "LearnerOptions": "tsc.rl.options",
    "TorchDqn": "tsc.controllers.learning.torch_module",
    "TorchPpo": "tsc.controllers.learning.torch_module",
    "Options": "tsc.core.options",
    "Observation": "tsc.sensing.observation",
    "Layout": "tsc.signals.layout",
    "Intersection": "tsc.controllers.intersection",
    "per_intersection": "tsc.controllers.intersection",
    "TscError": "tsc.core.errors",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tsc' has no attribute '{name}'")
    return getattr(importlib.import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
