"""Gymnasium and PettingZoo adapters. Importing this package registers the ids for `gymnasium.make`."""

import gymnasium

from tsc.sumo.scenario import named_scenarios

_KEYWORDS: dict[str, dict[str, str]] = {"scenario": {}}
_KEYWORDS |= {name.replace("/", "-"): {"scenario": name} for name in named_scenarios()}
for _name, _keywords in _KEYWORDS.items():
    gymnasium.register(
        f"tsc/{_name}-v0", "tsc.envs.gym:gym_env", vector_entry_point="tsc.envs.vector:vector_env", kwargs=_keywords
    )
