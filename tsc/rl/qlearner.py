"""The one Q-learner: replay, a target network, double and dueling Q, n-step returns, advantage learning."""

from collections.abc import Callable, Iterator

import numpy as np
import torch
from torch.nn import functional

from tsc.core.arrays import Arrays, Floats, Ints
from tsc.rl import returns
from tsc.rl.losses import masked_log_probabilities, of_action
from tsc.rl.networks import PerSignalPerceptrons, Scorer, Tensors, action_values, named, part
from tsc.rl.options import QOptions, TrainingProgress, ValueOptions
from tsc.rl.parameters import Parameters, open_device, tensors
from tsc.rl.replay import Replay
from tsc.rl.rollout import Rollout

NextPolicy = Callable[[Tensors], torch.Tensor]  # states -> [N, G] probabilities

_BATCHES_A_DRAW = 4  # drawn together and sorted by size, so that each is cropped to junctions of like size
_IMITATION_TEMPERATURE = 0.05  # compressed values this far apart count as a clear preference
_IMITATION_UPDATES = 800
_USUAL_VALUE = 2.0  # compressed; a row of this value has a weight of 1
_WIDEST_GAP = 1.0  # compressed; a choice that is worse by this needs no further push
_PLAIN = QOptions(double=False, imitation_weight=0)


class QLearner:
    """Values are learnt on a `returns.ValueScale`, compressed by default, in multiples of `unit`."""

    def __init__(
        self,
        network: Scorer,
        weights: Arrays,
        options: ValueOptions,
        device: str,
        *,
        unit: float = returns.VALUE_UNIT,
        next_policy: NextPolicy | None = None,
    ) -> None:
        """With `next_policy` the target is the mean under that policy (expected SARSA), not the maximum."""
        self._network = network
        self._options = options
        self._scale = returns.ValueScale(options.compress_values, unit)
        self._extensions = options if isinstance(options, QOptions) else _PLAIN
        self._next_policy = next_policy
        self._parameters = Parameters(weights, open_device(device))
        self.replay = Replay(options.replay_size)
        self._updates = 0

    @property
    def weights(self) -> Arrays:
        """The target network's where that is an average, since it is a steadier policy than the one being stepped."""
        return self._parameters.arrays(averaged=not self._extensions.target_period)

    def remember(self, rollout: Rollout) -> None:
        """Notes that count: `explored` cuts the returns that reach a row, `taught` marks a teacher's episode.

        `pull` is a lasting pull towards the choice `label`.
        """
        unmarked = np.zeros(len(rollout), dtype=bool)
        explored, taught = rollout.notes.get("explored", unmarked), rollout.notes.get("taught", unmarked)
        reward, discount, end = returns.n_step(
            rollout.reward, rollout.discount, rollout.last, rollout.duration_s, self._options.horizon_s, explored
        )
        columns = {"action": rollout.action, "agent": rollout.agent, "taught": taught & ~explored}
        columns |= {"label": rollout.notes.get("label", rollout.action), "pull": rollout.notes.get("pull", 0 * reward)}
        self.replay.add(rollout.states, end, reward=reward, discount=discount, **columns)

    def learn(
        self, rollouts: list[Rollout | None], training: TrainingProgress, rng: np.random.Generator
    ) -> dict[str, float]:
        """Remember a round's episodes, and update in proportion to what they brought."""
        options, updates = self._options, 0
        for rollout in filter(None, rollouts):
            self.remember(rollout)
            updates += min(options.most_updates, round(len(rollout) * options.replay_ratio / options.batch_size) + 1)
        rate = options.annealed(options.learning_rate, training)
        measured = [self.update(rows, rate) for rows in self.batches(updates, rng)]
        return dict(zip(("loss", "mean_q"), np.mean(measured, axis=0).tolist(), strict=True)) if measured else {}

    def batches(self, count: int, rng: np.random.Generator) -> Iterator[Ints]:
        usable, size = self.replay.usable(), self._options.batch_size
        if not len(usable):
            return
        if isinstance(self._network, PerSignalPerceptrons):
            yield from self._batches_by_signal(usable, self._network.signals, count, rng)
            return
        for start in range(0, count, _BATCHES_A_DRAW):
            drawn = rng.choice(usable, min(_BATCHES_A_DRAW, count - start) * size)
            by_size = drawn[np.argsort(self.replay.columns["extent"][drawn, 0], kind="stable")]
            yield from rng.permutation(by_size.reshape(-1, size))

    def _batches_by_signal(self, usable: Ints, signals: int, count: int, rng: np.random.Generator) -> Iterator[Ints]:
        agent = self.replay.columns["agent"][usable]
        usable, sizes = usable[np.argsort(agent, kind="stable")], np.bincount(agent, minlength=signals)[:, None]
        if sizes.all():  # else a network would have to learn from another signal's rows
            starts, each = sizes.cumsum(axis=0) - sizes, max(32, self._options.batch_size // signals)
            for _ in range(count):
                yield usable[(starts + rng.integers(sizes, size=(signals, each))).ravel()]

    def values(self, states: Tensors, target: bool = False) -> torch.Tensor:
        """[N, G], compressed."""
        weights = self._parameters.averaged if target else self._parameters.live
        values: torch.Tensor = action_values(self._network, weights, states, self._options.dueling)
        return values

    @torch.no_grad()
    def next_value(self, after: Tensors) -> Floats:
        """[N], in the reward's own units, and over the allowed choices only."""
        target = self.values(after, target=True)
        if self._next_policy:
            shares = self._next_policy(after).cpu().numpy()
            mean: Floats = (self._scale.returns(target.cpu().numpy()) * shares).sum(axis=1)
            return mean
        judge = self.values(after) if self._extensions.double else target
        best = judge.masked_fill(~after["allowed"], -torch.inf).argmax(dim=1, keepdim=True)
        return self._scale.returns(target.gather(1, best)[:, 0].cpu().numpy())

    @torch.no_grad()
    def shortfall(self, before: Tensors, action: torch.Tensor) -> torch.Tensor:
        """[N], compressed: how far each action's value lies below the best allowed one."""
        values = self.values(before, target=True)
        best = values.masked_fill(~before["allowed"], -torch.inf).amax(dim=1)
        return (best - of_action(values, action)).clamp(max=_WIDEST_GAP)

    def update(self, rows: Ints, learning_rate: float) -> tuple[float, float]:
        device, columns, extensions = self._parameters.device, self.replay.columns, self._extensions
        before, after = (tensors(states, device) for states in self.replay.states(rows))
        earned = columns["reward"][rows] + columns["discount"][rows] * self.next_value(after)
        # Until values tell good choices from bad, a pull towards the teacher's keeps the policy sane (Hester 2018).
        early = extensions.imitation_weight * max(0.0, 1 - self._updates / _IMITATION_UPDATES) * columns["taught"][rows]
        stored = {name: columns[name][rows] for name in ("action", "label", "pull")}
        batch = tensors(stored | {"target": self._scale.learnt(earned), "early": early}, device)
        target, action = batch["target"], batch["action"]
        if extensions.widen_gap:
            # Putting a change off by one decision costs so little that errors would outweigh it (Bellemare 2016).
            target = target - extensions.widen_gap * self.shortfall(before, action)
        values = self.values(before)
        chosen = of_action(values, action)
        errors = functional.huber_loss(chosen, target, reduction="none")
        # Targets are noisier the fuller the junction, so each row is weighed by about the inverse of its variance.
        weight = ((1 + _USUAL_VALUE) / (1 + chosen.detach().abs())) ** 2 if extensions.even_noise else 1.0
        loss = (errors * weight).mean()
        if (pull := batch["early"] * weight + batch["pull"]).any():
            agreement = masked_log_probabilities(values / _IMITATION_TEMPERATURE, before["allowed"])
            loss = loss - _IMITATION_TEMPERATURE * (of_action(agreement, batch["label"]) * pull).mean()
        self._parameters.step(loss, learning_rate)
        self._updates += 1
        if extensions.target_period:
            self._parameters.follow(float(self._updates % extensions.target_period == 0))
        else:  # early on the target follows quickly, since it holds nothing worth keeping
            self._parameters.follow(max(self._options.target_rate, min(0.1, 10 / self._updates)))
        return float(errors.detach().mean()), float(chosen.detach().mean())

    def state(self) -> Arrays:
        stored = named("parameters", self._parameters.state()) | named("replay", self.replay.state())
        return stored | {"updates": np.array([self._updates])}

    def restore(self, state: Arrays) -> None:
        self._parameters.restore(part("parameters", state))
        self.replay.restore(part("replay", state))
        self._updates = int(state["updates"][0])
