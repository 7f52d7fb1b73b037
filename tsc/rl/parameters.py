"""A network's weights while it learns."""

import numpy as np
import torch

from tsc.core.arrays import Arrays
from tsc.core.errors import OptionError, TscError

UNTRAINED = "untrained."  # marks a buffer or a frozen parameter, which is stored but never stepped or averaged
_BETAS = (0.9, 0.999)
_EPSILON = 1e-6


def open_device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise OptionError("--device cuda was asked for, but torch finds no CUDA device")
    torch.set_num_threads(1)  # the networks are small, the other cores run SUMO, and sums stay in one order
    return torch.device(name)


def tensors(arrays: Arrays, device: torch.device) -> dict[str, torch.Tensor]:
    """Floats become float32; whole numbers and flags stay."""
    moved = {name: torch.from_numpy(np.ascontiguousarray(array)).to(device) for name, array in arrays.items()}
    return {name: tensor.float() if tensor.is_floating_point() else tensor for name, tensor in moved.items()}


class Parameters:
    """Weights with Adam (Kingma and Ba 2015) and a slowly following average of them.

    All lie in one flat vector, so a step is a few operations however many layers there are. That, and not
    importing `torch.optim`, which costs a second, is why Adam is spelt out.
    """

    def __init__(self, weights: Arrays, device: torch.device, max_gradient_norm: float = 10.0) -> None:
        self.device = device
        self._max_gradient_norm = max_gradient_norm
        self._shapes = {name: weights[name].shape for name in sorted(weights) if not name.startswith(UNTRAINED)}
        self._flat = torch.tensor(np.concatenate([weights[name].ravel() for name in self._shapes]), device=device)
        self._average = self._flat.clone()
        self._momentum, self._variance = torch.zeros_like(self._flat), torch.zeros_like(self._flat)
        self._steps = 0
        untrained = {name: torch.tensor(weights[name], device=device) for name in weights if name not in self._shapes}
        self._trained = {name: view.requires_grad_() for name, view in self._views(self._flat).items()}
        self.live = self._trained | untrained
        self.averaged = self._views(self._average) | untrained

    def _views(self, flat: torch.Tensor) -> dict[str, torch.Tensor]:
        pieces = torch.split(flat, [int(np.prod(shape)) for shape in self._shapes.values()])
        return {
            name: piece.view(shape).detach() for (name, shape), piece in zip(self._shapes.items(), pieces, strict=True)
        }

    def step(self, loss: torch.Tensor, learning_rate: float) -> torch.Tensor:
        """One step down the loss. Gives the gradient as one vector."""
        return self.apply(self.gradient(loss), learning_rate)

    def gradient(self, loss: torch.Tensor) -> torch.Tensor:
        parts = torch.autograd.grad(loss, list(self._trained.values()), allow_unused=True, materialize_grads=True)
        return torch.cat([part.reshape(-1) for part in parts])

    def apply(self, gradient: torch.Tensor, learning_rate: float) -> torch.Tensor:
        norm = float(gradient.norm())
        if not np.isfinite(norm):
            raise TscError("Training diverged: the loss is no longer finite. Lower the learning rate.")
        if norm > self._max_gradient_norm:
            gradient = gradient * (self._max_gradient_norm / norm)
        self._steps += 1
        self._momentum.lerp_(gradient, 1 - _BETAS[0])
        self._variance.lerp_(gradient * gradient, 1 - _BETAS[1])
        spread = (self._variance / (1 - _BETAS[1] ** self._steps)).sqrt_().add_(_EPSILON)
        self._flat.addcdiv_(self._momentum, spread, value=-learning_rate / (1 - _BETAS[0] ** self._steps))
        return gradient

    def follow(self, rate: float) -> None:
        """Move the average this share of the way to the weights."""
        self._average.lerp_(self._flat, rate)

    @property
    def weights(self) -> Arrays:
        return self.arrays()

    def arrays(self, averaged: bool = False) -> Arrays:
        views = self.averaged if averaged else self.live
        return {name: view.detach().cpu().numpy().copy() for name, view in views.items()}

    def _vectors(self) -> dict[str, torch.Tensor]:
        return {"flat": self._flat, "average": self._average, "momentum": self._momentum, "variance": self._variance}

    def state(self) -> Arrays:
        vectors = {name: vector.cpu().numpy().copy() for name, vector in self._vectors().items()}
        return vectors | {"steps": np.array([self._steps])}

    def restore(self, state: Arrays) -> None:
        for name, vector in self._vectors().items():
            vector.copy_(torch.tensor(state[name]))
        self._steps = int(state["steps"][0])
