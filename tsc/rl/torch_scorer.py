"""A user's `torch.nn.Module` as a `Scorer`. The module gives the forward pass, and the weights stay ours."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.func import functional_call

from tsc.core.arrays import Arrays
from tsc.core.errors import ControllerError
from tsc.core.plugins import place_of
from tsc.rl.networks import Tensor, Tensors
from tsc.rl.parameters import UNTRAINED, open_device, tensors


class TorchScorer:
    """The module is in training mode only in a pass that is differentiated. Acting and targets see no dropout."""

    def __init__(self, make: Callable[[], nn.Module], example: Arrays, needs_value: str) -> None:
        """`example` is a batch of states. `needs_value` names what reads the module's value, if anything does."""
        self._make, self._example, self._needs_value = make, example, needs_value
        self._loaded: Tensors | None = None

    def _new_module(self, seed: int) -> nn.Module:
        example = tensors(self._example, open_device("cpu"))
        with torch.random.fork_rng([]), torch.no_grad():
            torch.default_generator.manual_seed(seed)
            module = self._make().to("cpu", torch.float32).eval()
            self._checked(module, module(example), example)  # which also gives lazy layers their shapes
        return module

    # What is not stored, such as a constant made at random, is the same in every process.
    @cached_property
    def _acting(self) -> nn.Module:
        return self._new_module(0)

    @cached_property
    def _learning(self) -> nn.Module:
        return self._new_module(0)

    def initial(self, rng: np.random.Generator) -> Arrays:
        module = self._new_module(int(rng.integers(2**62)))
        if not any(parameter.requires_grad for parameter in module.parameters()):
            raise ControllerError(f"{type(module).__name__} has no parameter to train")
        return {name: tensor.detach().numpy().copy() for name, tensor in _stored(module).items()}

    def __call__(self, weights: Tensors, states: Tensors) -> tuple[Tensor, Tensor]:
        if isinstance(states["allowed"], np.ndarray):
            return self._act(weights, dict(states))
        # A batch for a policy gradient also holds the actions and advantages, which a policy must not see.
        inputs = {name: states[name] for name in self._example}
        module = self._learning.to(inputs["allowed"].device).train(torch.is_grad_enabled())
        own = {name.removeprefix(UNTRAINED): tensor for name, tensor in weights.items()}
        return self._checked(module, functional_call(module, own, (inputs,)), inputs)

    @torch.no_grad()
    def _act(self, weights: Tensors, states: Arrays) -> tuple[Tensor, Tensor]:
        module, inputs = self._acting, tensors(states, torch.device("cpu"))
        if weights is not self._loaded:
            for name, tensor in _stored(module).items():
                tensor.copy_(torch.tensor(weights[name]))
            self._loaded = weights
        scores, value = (output.numpy() for output in self._checked(module, module(inputs), inputs))
        if not np.isfinite(scores).all():
            raise ControllerError(
                f"{place_of(module.forward)} gave a score that is not finite for an allowed stage. "
                "A mean or a softmax over padding alone does that, as at a signal with no neighbour"
            )
        return scores, value

    def _checked(self, module: nn.Module, output: Any, inputs: Tensors) -> tuple[Tensor, Tensor]:
        def refusal(wanted: str, given: Any) -> ControllerError:
            found = f"shape {list(given.shape)}" if torch.is_tensor(given) else type(given).__name__
            return ControllerError(f"{place_of(module.forward)} must return {wanted}, but gave {found}")

        allowed = inputs["allowed"]
        scores, value = output if isinstance(output, tuple) and len(output) == 2 else (output, None)
        if not torch.is_tensor(scores) or scores.shape != allowed.shape:
            raise refusal(f"scores of shape [signals, stages], here {list(allowed.shape)}", scores)
        if value is None and self._needs_value:
            raise ControllerError(f"{place_of(module.forward)} must return (scores, value), for {self._needs_value}")
        value = scores.new_zeros(len(scores)) if value is None else value
        if not torch.is_tensor(value) or value.shape not in ((len(scores),), (len(scores), 1)):
            raise refusal(f"a value of shape [signals], here [{len(scores)}]", value)
        # The learner applies the mask. A module's own, by -inf, would make its sums over the stages undefined.
        return torch.where(allowed | scores.isfinite(), scores, 0), value.reshape(-1)


def _stored(module: nn.Module) -> dict[str, torch.Tensor]:
    """What a model file holds, each tensor once. Buffers and frozen parameters are marked as untrained."""
    persistent = module.state_dict().keys()
    own = (*module.named_parameters(), *module.named_buffers())
    return {UNTRAINED * (not tensor.requires_grad) + name: tensor for name, tensor in own if name in persistent}
