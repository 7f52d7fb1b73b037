"""Advantage actor-critic (Mnih 2016) for the recurrent agents of one level. Shapes are as in `rl.recurrent`."""

from dataclasses import replace

import numpy as np
from torch import Tensor

from tsc.controllers.learning.fma2c.options import Fma2cOptions
from tsc.core.arrays import Arrays, Floats
from tsc.rl import losses, returns
from tsc.rl.networks import part
from tsc.rl.parameters import Parameters, open_device, tensors
from tsc.rl.recurrent import Memory, RecurrentAgents
from tsc.rl.rollout import Rollout
from tsc.rl.states import concatenate

_MAX_GRADIENT_NORM = 40.0


def sequences(rollouts: list[Rollout], agents: int) -> Arrays:
    """Rollouts with a row for every agent at every step, as [A, T, E, ...]. Padding, like a last row, is not `live`."""
    episodes = [
        rollout.states
        | {name: getattr(rollout, name) for name in ("action", "reward", "discount")}
        | {"live": ~rollout.last}
        for rollout in rollouts
    ]
    joined = concatenate(
        [
            {name: rows.reshape(1, agents, len(rows) // agents, *rows.shape[1:]) for name, rows in one.items()}
            for one in episodes
        ]
    )
    return {name: np.moveaxis(array, 0, 2) for name, array in joined.items()}


def batch_advantages(batch: Arrays, value: Floats, trace: float) -> Floats:
    """[A, T, E]. The last step only lends its value."""
    last = ~batch["live"]
    last[:, -1] = True
    reward, discount, flat_value = (
        array.swapaxes(1, 2).ravel() for array in (batch["reward"], batch["discount"], value)
    )
    advantage = returns.advantages(reward, discount, last.swapaxes(1, 2).ravel(), flat_value, trace)
    return advantage.reshape(value.swapaxes(1, 2).shape).swapaxes(1, 2)


class RecurrentA2c:
    """Weights are named `actor.*` and `critic.*`. It learns from the steps of a round in order, a batch at a time."""

    def __init__(self, actor: RecurrentAgents, weights: Arrays, options: Fma2cOptions, device: str) -> None:
        self._networks = {"actor": actor, "critic": replace(actor, outputs=1)}
        self._options, self._scale = options, returns.ValueScale(options.compress_values, options.value_unit)
        self.parameters = Parameters(weights, open_device(device), _MAX_GRADIENT_NORM)

    def learn(self, rollouts: list[Rollout], rate: float) -> dict[str, float]:
        steps, size = sequences(rollouts, self._networks["actor"].agents), self._options.batch_steps
        memories: dict[str, Memory] = {}
        measured = [
            self._update({name: array[:, start : start + size + 1] for name, array in steps.items()}, memories, rate)
            for start in range(0, steps["live"].shape[1] - 1, size)
        ]
        return dict(zip(("entropy", "value_loss"), np.mean(measured, axis=0).tolist(), strict=True))

    def _outputs(self, role: str, states: dict[str, Tensor], memories: dict[str, Memory]) -> Tensor:
        """The next batch begins with this one's last step, from the memory before it. No gradient flows there."""
        weights = part(role, self.parameters.live)  # type: ignore[arg-type]
        outputs, after = self._networks[role](weights, states, memories.get(role))
        memories[role] = after[-2][0].detach(), after[-2][1].detach()
        found: Tensor = outputs
        return found

    def _update(self, batch: Arrays, memories: dict[str, Memory], rate: float) -> tuple[float, float]:
        options, device = self._options, self.parameters.device
        states = tensors(batch, device)
        logits, learnt = self._outputs("actor", states, memories), self._outputs("critic", states, memories)[..., 0]
        value = self._scale.returns(learnt.detach().cpu().numpy())
        advantage = batch_advantages(batch, value, options.gae_lambda)
        is_judged = batch["live"].copy()
        is_judged[:, -1] = False
        chooses = is_judged & (batch["allowed"].sum(axis=-1) > 1)
        weight = self._scale.advantage(advantage, value)[chooses]
        if options.standardise:
            weight = returns.standardise(weight, np.nonzero(chooses)[0])
        target = self._scale.learnt(value + advantage)[is_judged]
        rows = tensors({"weight": weight, "target": target, "chooses": chooses, "is_judged": is_judged}, device)

        chosen = rows["chooses"]
        policy = losses.masked_log_probabilities(logits[chosen], states["allowed"][chosen])
        gain = (losses.of_action(policy, states["action"][chosen]) * rows["weight"]).sum() / max(1, len(weight))
        entropy = losses.entropy(policy).sum() / max(1, len(weight))
        value_loss = losses.value_loss(learnt[rows["is_judged"]], rows["target"])
        loss = options.value_weight * value_loss - gain - options.entropy_weight * entropy
        self.parameters.step(loss, rate)
        return float(entropy.detach()), float(value_loss.detach())
