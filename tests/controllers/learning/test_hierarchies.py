"""The traps of hdqn, federated and comm-dqn."""

import numpy as np
import pytest

from tests import tiny_task
from tsc.controllers.learning.federated.learner import CommDqn, Federated
from tsc.controllers.learning.federated.pairs import CONSTRAINTS, FREE, Attempt, Pairs, agreement
from tsc.controllers.learning.hdqn.learner import Hdqn, HdqnOptions
from tsc.rl.options import TrainingProgress

LAYOUT = tiny_task.two_signals()
STEADY = {"teacher_episodes": 0, "epsilon": 0, "final_epsilon": 0, "discount": 0.5}
FORWARD, CROSS = CONSTRAINTS.index("forward"), CONSTRAINTS.index("cross")


def scripted(kind, scores, exploring=True, **options):
    """A learner whose networks are replaced by functions of their inputs."""
    learner = kind(**STEADY | options)
    learner.weights = learner.initial_weights(LAYOUT, np.random.default_rng(0))
    if exploring:
        learner.lesson = TrainingProgress(0, 10)
    learner.start(LAYOUT, 0)
    networks = {level: lambda _, states, score=score: (score(states), None) for level, score in scores.items()}
    if kind is not CommDqn:
        learner._networks |= networks
    if "signals" in networks:
        learner.negotiation.network = networks["signals"]
    return learner


def prefers(*scores):
    return lambda states: np.tile(np.array(scores, dtype=float), (len(states["allowed"]), 1))


def seen(time_s, green=(0, 0), queued=(1, 1), allowed=None):
    return tiny_task.observation(LAYOUT, time_s, green, queued, np.full(2, -1.0), allowed)


def test_an_option_is_discounted_inside_and_by_its_length_and_a_time_out_is_not_success():
    learner = scripted(
        Hdqn,
        {"meta": prefers(0, 1), "worker": prefers(1, 0)},
        timeout_s=3,
        traffic_share=0,
        step_cost=0,
        unserved_cost=0,
    )
    for time_s in range(4):
        learner.explore(seen(time_s))
    brought = learner.experience(None)
    assert brought.meta.reward[0] == -1 - 0.5 - 0.25
    assert brought.meta.discount[0] == 0.5**3
    assert brought.worker.reward[:3] == pytest.approx([0, 0, -HdqnOptions().timeout_penalty])
    assert brought.worker.discount[:3].tolist() == [0.5, 0.5, 0]
    assert (brought.counts["goals_timed_out"], brought.counts["goals_completed"]) == (2, 0)


def test_a_goal_is_met_only_with_its_green_and_no_queue():
    learner = scripted(
        Hdqn, {"meta": prefers(0, 1), "worker": prefers(0, 1)}, traffic_share=0, step_cost=0.25, unserved_cost=2
    )
    for time_s, green, queued in [(0, 0, 1), (1, 0, -1), (2, 1, 1), (3, 1, -1)]:
        learner.explore(seen(time_s, (green, green), (queued, queued)))
    assert learner.experience(None).worker.reward[:3] == pytest.approx([-2.25, -0.25, 0.75])


def test_the_meta_controller_pays_for_a_goal_already_met_and_for_a_detour():
    learner = scripted(
        Hdqn, {"meta": prefers(1, 0), "worker": prefers(0, 1)}, timeout_s=1, met_penalty=10, detour_penalty=100
    )
    learner.explore(seen(0))
    learner.explore(seen(1, green=(1, 1)))
    assert learner.experience(None).meta.reward[0] == -111


def test_evaluation_ends_goals_too():
    learner = scripted(Hdqn, {"meta": prefers(0, 1), "worker": prefers(1, 0)}, exploring=False, timeout_s=3)
    for time_s in range(7):
        learner.act(seen(time_s))
    assert (learner.counts["goals_chosen"], learner.counts["goals_timed_out"]) == (6, 4)


def test_pretraining_draws_uniform_goals_and_teaches_only_the_worker():
    learner = scripted(Hdqn, {"meta": prefers(0, 1), "worker": prefers(1, 0)}, timeout_s=1, pretrain_episodes=1)
    goals = [learner.explore(seen(time_s)) is not None and int(learner.goal[0]) for time_s in range(100)]
    assert 35 < sum(goals) < 65
    assert learner.experience(None).meta is None


def test_a_table_has_its_own_learning_rate():
    learner = tiny_task.started(Hdqn, LAYOUT, meta="tabular", meta_rate=1e-4)
    assert learner._trained["meta"]._learning_rate == 0.1


def test_goals_their_check_the_meta_state_the_pairing_and_the_critic_can_be_replaced(tmp_path):
    own = tmp_path / "own.py"
    own.write_text(
        "import numpy as np\n"
        "def everything(layout): return np.ones((len(layout.movements), 1), dtype=bool)\n"
        "def always(observation, goals): return goals.exists\n"
        "def queues(observation): return observation.traffic.queue[:, None]\n"
        "def reverse(layout): return [(1, 0)]\n"
        "def never(attempt): return np.zeros(len(attempt.action), dtype=bool)\n"
    )
    learner = scripted(Hdqn, {}, goals=f"{own}:everything", goal_check=f"{own}:always", meta_features=f"{own}:queues")
    for time_s in range(3):
        learner.explore(seen(time_s))
    brought = learner.experience(None)
    assert brought.counts["goals_completed"] == 4
    assert brought.meta.states["lanes"][0].tolist() == [[0], [3]]

    learner = scripted(CommDqn, {}, pairing=f"{own}:reverse", critic=f"{own}:never")
    learner.explore(seen(0))
    assert learner.negotiation.pairs.members.tolist() == [[1, 0]]
    assert (learner.negotiation.attempts, learner.negotiation.successes) == (1, 0)


def test_constraints_are_masks_over_greens():
    masks = Pairs(LAYOUT, "nearest").masks
    assert masks[:, FORWARD].tolist() == [[True, False], [True, False]]
    assert masks[1, CROSS].tolist() == [False, True]
    assert masks[0, CONSTRAINTS.index("hold")].tolist() == [False, True]
    assert masks[:, FREE].all()


@pytest.mark.parametrize("turns", [0, 1, 3])
def test_k_turns_and_one_more_that_acts_all_under_the_mask(turns):
    calls = []

    def signals(states):
        calls.append(len(states["allowed"]))
        return prefers(0, 1)(states)

    learner = scripted(Federated, {"meta": prefers(1, 0, 0, 0, 0), "signals": signals}, turns=turns)
    assert learner.explore(seen(0)).tolist() == [0, 0]
    assert calls == [2] * (turns + 1)


def test_messages_of_one_turn_are_exchanged_at_once():
    heard = []

    def signals(states):
        heard.append(states["choices"][..., -8:].copy())
        return prefers(0, 1)(states)

    scripted(CommDqn, {"signals": signals}, turns=2).explore(seen(0))
    assert not heard[0].any()
    assert heard[1][:, 0, 3].tolist() == [1, 1]  # each hears that the other means to change
    assert not heard[1][..., 4:].any()
    assert heard[2][:, 1, 4].tolist() == [1, 1]  # and remembers what it said itself


def test_a_failed_constraint_is_not_tried_again_and_each_meta_step_has_its_own_reward():
    """The critic fails any constraint that rules out green 1 at the second signal, as `forward` does."""
    options = {"agreement_reward": 7, "constraint_cost": 0}
    learner = scripted(Federated, {"meta": prefers(5, 0, 4, 0, 0), "signals": prefers(1, 0)}, **options)
    learner.negotiation._critic = lambda attempt: attempt.mask[:, 1, 1]
    for time_s in range(3):
        learner.explore(seen(time_s))
    meta = learner.experience(None).meta
    assert meta.action.tolist() == [FORWARD, CROSS] * 3
    assert meta.states["allowed"][:2, FORWARD].tolist() == [True, False]
    assert meta.reward[:4].tolist() == [-7, -2, -7, -2]
    assert meta.discount[:2].tolist() == [1, 0.5]


def test_success_is_a_flag_even_when_it_is_worth_nothing():
    learner = scripted(Federated, {"meta": prefers(1, 0, 0, 0, 0), "signals": prefers(1, 0)}, agreement_reward=0)
    learner.explore(seen(0))
    assert (learner.negotiation.attempts, learner.negotiation.successes) == (1, 1)


def test_the_meta_controller_sees_the_traffic_of_both_signals():
    inputs = []
    learner = scripted(Federated, {"meta": lambda states: inputs.append(states) or prefers(0, 0, 0, 0, 1)(states)})
    learner.act(seen(0, queued=(0, 1)))
    assert (inputs[0]["lanes"][0, :, 1] > 0).tolist() == [True, False, False, True]


def test_the_critic_wants_the_constraint_met_and_each_word_kept():
    mask, choice = np.tile([True, False], (3, 2, 1)), np.ones((3, 2), dtype=bool)
    proposals, action = np.array([[[0], [0]], [[0], [1]], [[1], [0]]]), np.array([[0, 0], [0, 1], [0, 0]])
    assert agreement(Attempt(mask, proposals, action, choice)).tolist() == [True, False, False]


def test_a_signal_with_no_partner_acts_alone(tmp_path):
    (tmp_path / "own.py").write_text("def nobody(layout): return []\n")
    learner = scripted(Federated, {"signals": prefers(0, 1)}, pairing=f"{tmp_path / 'own.py'}:nobody")
    assert learner.explore(seen(0)).tolist() == [1, 1]
    assert learner.negotiation.attempts == 0
