"""Controllers by name. Each is imported only when asked for."""

from tsc.controllers.interface import Controller, checked_class
from tsc.core import plugins

_CLASSICAL = "tsc.controllers.classical"
_LEARNING = "tsc.controllers.learning"
BUILT_IN = {
    "existing": f"{_CLASSICAL}.sumo_programs:Existing",
    "uniform": f"{_CLASSICAL}.uniform:Uniform",
    "webster": f"{_CLASSICAL}.webster:Webster",
    "actuated": f"{_CLASSICAL}.sumo_programs:Actuated",
    "delay-based": f"{_CLASSICAL}.sumo_programs:DelayBased",
    "gap-out": f"{_CLASSICAL}.gap_out.controller:GapOut",
    "sotl": f"{_CLASSICAL}.sotl:Sotl",
    "max-pressure": f"{_CLASSICAL}.max_pressure:MaxPressure",
    "lookahead": f"{_CLASSICAL}.lookahead:Lookahead",
    "random": f"{_CLASSICAL}.random_green:RandomGreen",
    "dqn": f"{_LEARNING}.dqn:Dqn",
    "ppo": f"{_LEARNING}.ppo:Ppo",
    "ippo": f"{_LEARNING}.multi_agent_ppo:Ippo",
    "mappo": f"{_LEARNING}.multi_agent_ppo:Mappo",
    "fma2c": f"{_LEARNING}.fma2c.learner:Fma2c",
    "reinforce": f"{_LEARNING}.reinforce:Reinforce",
    "cem": f"{_LEARNING}.cem:Cem",
    "imitation": f"{_LEARNING}.imitation:Imitation",
    "actor-critic": f"{_LEARNING}.actor_critic:ActorCritic",
    "hdqn": f"{_LEARNING}.hdqn.learner:Hdqn",
    "federated": f"{_LEARNING}.federated.learner:Federated",
    "comm-dqn": f"{_LEARNING}.federated.learner:CommDqn",
    "presslight": f"{_LEARNING}.q_baselines:PressLight",
    "mplight": f"{_LEARNING}.q_baselines:MpLight",
    "colight": f"{_LEARNING}.q_baselines:CoLight",
}


def controller_names() -> list[str]:
    """The built-in controllers, then those of installed packages."""
    return list(BUILT_IN | plugins.installed("controllers"))


def built_in_name(kind: type) -> str | None:
    path = f"{kind.__module__}:{kind.__name__}"
    return next((name for name, known in BUILT_IN.items() if known == path), None)


def controller_class(name: str) -> type[Controller]:
    """A controller by its name, by `file.py:name` or by `module:name`."""
    return checked_class(plugins.find("controller", "controllers", name, BUILT_IN), f"'{name}'")
