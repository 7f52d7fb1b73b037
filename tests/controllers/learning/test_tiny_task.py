"""Every learner and every variant, with no teacher, finds a policy that depends on the state."""

import numpy as np
import pytest

from tests import tiny_task
from tsc.controllers.learner import Learner
from tsc.controllers.registry import BUILT_IN, controller_class

PASS_MARK = 0.9
SMALL = {"lane_units": 8, "choice_units": 16, "discount": 0.8, "teacher_episodes": 0, "final_rate_share": 1}
Q = SMALL | {"epsilon": 0.6, "final_epsilon": 0.3, "learning_rate": 0.01, "batch_size": 32, "most_updates": 20}
HDQN = Q | {"meta_rate": 0.01, "worker_updates": 20, "timeout_s": 10, "traffic_share": 0}
FEDERATED = Q | {"meta_rate": 0.01, "meta_updates": 10}
WIDE_GAPS = {"widen_gap": 0.8, "even_noise": True, "linger": 0.35}
PPO = SMALL | {"actor_rate": 0.02, "critic_rate": 0.01, "minibatch_size": 64, "gae_lambda": 0.3}
REINFORCE = SMALL | {"learning_rate": 0.08, "critic_rate": 0.01, "critic_updates": 6, "horizon_s": 10}
FMA2C = {"memory_units": 8, "discount": 0.8, "learning_rate": 0.03, "final_rate_share": 1, "batch_steps": 10}
FMA2C |= {"entropy_weight": 0.01, "evaluation": "greedy"}
ACTOR_CRITIC = SMALL | {"actor_rate": 0.03, "learning_rate": 0.01, "batch_size": 32, "most_updates": 15}

# controller, options, rounds, decisions in an episode
VARIANTS = {
    "dqn": ("dqn", Q, 3, 30),
    "dqn plain": ("dqn", Q | {"double": False, "dueling": False, "horizon_s": 0}, 3, 30),
    "dqn basic": ("dqn", Q | {"features": "basic", "most_updates": 40}, 4, 30),
    "dqn independent": ("dqn", Q | {"network": "independent", "most_updates": 60}, 4, 40),
    "dqn paper": ("dqn", Q | {"variant": "paper", "target_period": 5, "most_updates": 60}, 4, 40),
    "presslight": ("presslight", Q | {"most_updates": 40}, 3, 30),
    "mplight": ("mplight", Q, 3, 30),
    "colight": ("colight", Q | {"heads": 2, "most_updates": 40}, 4, 30),
    "ppo clip": ("ppo", PPO, 5, 30),
    "ppo kl": ("ppo", PPO | {"objective": "kl", "kl_target": 0.1}, 5, 30),
    "ppo plain": ("ppo", PPO | {"objective": "plain"}, 5, 30),
    "ppo shared trunk": ("ppo", PPO | {"trunk": "shared", "value_clip": 1, "standardise": False}, 6, 30),
    "ppo sampled": ("ppo", PPO | {"evaluation": "sampled"}, 8, 30),
    "ippo": ("ippo", PPO | {"hidden": (16,)}, 5, 30),
    "mappo": ("mappo", PPO | {"hidden": (16,)}, 6, 30),
    "fma2c": ("fma2c", FMA2C, 6, 30),
    "reinforce sum": ("reinforce", REINFORCE | {"weighting": "sum", "round_episodes": 30}, 14, 2),
    **{
        f"reinforce {weighting}": ("reinforce", REINFORCE | {"weighting": weighting}, 12, 30)
        for weighting in ("discounted", "normalised", "baseline", "n-step", "exponentiated")
    },
    "reinforce q td": ("reinforce", REINFORCE | {"critic": "q", "critic_target": "td"}, 12, 30),
    "reinforce by episode": (
        "reinforce",
        REINFORCE | {"critic_target": "monte-carlo", "critic_data": "episode"},
        12,
        30,
    ),
    "cem": ("cem", {"round_episodes": 10}, 3, 15),
    "imitation teacher": ("imitation", SMALL | {"teacher_episodes": 2, "cloning_updates": 150}, 2, 30),
    "imitation best": ("imitation", SMALL | {"source": "best-episodes", "stretch_s": 10, "round_episodes": 8}, 14, 20),
    "actor-critic": ("actor-critic", ACTOR_CRITIC, 6, 30),
    "actor-critic mean": ("actor-critic", ACTOR_CRITIC | {"baseline": "mean"}, 6, 30),
    "hdqn": ("hdqn", HDQN, 4, 30),
    "hdqn paper": ("hdqn", HDQN | {"variant": "paper", "target_period": 5, "most_updates": 40}, 4, 30),
    "hdqn tabular": ("hdqn", HDQN | {"meta": "tabular", "pretrain_episodes": 2}, 4, 30),
    "hdqn lstm": ("hdqn", HDQN | {"meta": "lstm", "met_penalty": 1, "met_bit": False}, 4, 30),
    "hdqn approach branch": ("hdqn", HDQN | {"goals": "approach", "goal_input": "branch"}, 4, 30),
    "federated": ("federated", FEDERATED, 4, 30),
    "federated no turns": ("federated", FEDERATED | {"turns": 0}, 4, 30),
    "hdqn wide gaps": ("hdqn", HDQN | WIDE_GAPS, 4, 30),
    "comm-dqn wide gaps": ("comm-dqn", Q | WIDE_GAPS, 4, 30),
    "comm-dqn": ("comm-dqn", Q | {"turns": 2}, 4, 30),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_solves_the_tiny_task(variant):
    name, options, rounds, steps = VARIANTS[variant]
    layout = tiny_task.two_signals()
    learner = tiny_task.started(controller_class(name), layout, **options)
    assert tiny_task.score_after(learner, layout, rounds, steps) >= PASS_MARK


@pytest.mark.parametrize("variant", VARIANTS)
def test_fails_it_untrained(variant):
    """Some seeds give weights that serve the queue by luck, as 0 does for `hdqn` with the LSTM."""
    name, options, _, steps = VARIANTS[variant]
    layout = tiny_task.two_signals()
    learner = controller_class(name)(**options)
    learner.layout = layout
    for seed in range(4):
        learner.weights = learner.initial_weights(layout, np.random.default_rng(seed))
        assert tiny_task.score_after(learner, layout, 0, steps) <= tiny_task.LUCKY < PASS_MARK


def test_every_learner_takes_it():
    learners = {name for name in BUILT_IN if issubclass(controller_class(name), Learner)}
    assert {name for name, *_ in VARIANTS.values()} == learners
