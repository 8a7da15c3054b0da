"""SOAP (Vyas and others, 2024): Adam along the principal axes of each matrix's gradients.

For networks this small it costs little more than Adam, and needs far fewer lessons.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM, _MEMORY, _DECAY = 0.95, 0.99, 0.003
_STEPS_BETWEEN_AXES = 20


class Soap(torch.optim.Optimizer):
    def __init__(self, weights: Iterable[Tensor], rate: float) -> None:
        super().__init__(weights, {"lr": rate})
        self._steps = 0

    @torch.no_grad()
    def step(self) -> None:
        self._steps += 1
        rate = self.param_groups[0]["lr"]
        unbiased = (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for weight in self.param_groups[0]["params"]:
            gradient, state = weight.grad, self.state[weight]
            if not state:
                state["mean"], state["square"] = torch.zeros_like(weight), torch.zeros_like(weight)
                state["spreads"] = [torch.zeros(size, size) for size in weight.shape]
            for spread, side in zip(state["spreads"], (gradient, gradient.T), strict=True):
                spread.addmm_(side, side.T, beta=_MEMORY)
            if self._steps < _STEPS_BETWEEN_AXES or not self._steps % _STEPS_BETWEEN_AXES:
                state["axes"] = [torch.linalg.eigh(spread.double())[1].float() for spread in state["spreads"]]
            left, right = state["axes"]
            state["mean"].lerp_(gradient, 1 - _MOMENTUM)
            state["square"].lerp_((left.T @ gradient @ right).square_(), 1 - _MEMORY)
            move = (left.T @ state["mean"] @ right).div_(state["square"].sqrt().add_(1e-7))
            weight.addmm_(left @ move.clamp_(-3, 3), right.T, beta=1 - rate * _DECAY, alpha=-rate * unbiased)
