"""IPPO and MAPPO. Each is `ppo` with other defaults, and nothing more."""

from tsc.controllers.learning.ppo import Ppo, PpoOptions
from tsc.core.options import with_defaults
from tsc.rl.options import PLAIN_POLICY

_OURS = {
    "features": "resco",
    "reward": "delay",
    "teacher_episodes": 0,
    "discount": 0.98,
    "gae_lambda": 0.6,
    "actor_rate": 1.5e-3,
    "minibatch_size": 128,
}
_PUBLISHED = PLAIN_POLICY | {
    "features": "resco",
    "reward": "total-wait",
    "discount": 0.999,  # both sources have 0.99 a step, and RESCO's step is 10 s
    "gae_lambda": 0.95,
    "first_critic_fits": 0,
}


class Ippo(Ppo):
    """Independent PPO: an actor and a critic for each signal, on RESCO's state of each lane."""

    Options = with_defaults(PpoOptions, "IppoOptions", network="independent", **_OURS)
    default_episodes = 40
    paper_options = _PUBLISHED | {  # RESCO's, which updates after 1,024 steps
        "trunk": "shared",
        "value_weight": 2.0,  # its weight is 1, on an error that it does not halve
        "clip": 0.1,
        "actor_rate": 2.5e-4,
        "minibatch_size": 256,
        "entropy_weight": 0.001,
        "round_episodes": 3,
    }


class Mappo(Ppo):
    """Multi-agent PPO (Yu 2022): one actor for all signals, a shared reward, and a critic on their joint state."""

    Options = with_defaults(PpoOptions, "MappoOptions", central_critic=True, **_OURS)
    default_episodes = 40
    paper_options = _PUBLISHED | {  # the defaults of its authors' code
        "network": "indexed",
        "actor_rate": 5e-4,
        "critic_rate": 5e-4,
        "epochs": 15,
        "minibatch_size": 1_000_000,
        "entropy_weight": 0.01,
        "value_clip": 0.2,
    }
