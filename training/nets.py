"""The networks of `bullheads.games.rows.bots.expert.network` in PyTorch, with their losses."""

import torch
from torch import Tensor, nn
from torch.nn.functional import relu

from bullheads.games.rows.bots.expert.network import PEAK_FLOOR, PLAYER, READER, SUM_SCALE
from bullheads.games.rows.sim.dense import WIDTH
from bullheads.games.rows.sim.state import Array

_TEMPERATURE = 0.1  # in bulls: a hand is worth the mean of the cards that are about as good as its best
_OUTPUTS = ("merit", "card_values", "hand_values", "styles")
_SHARED = (
    "table",
    "card",
    "hand_table",
    "hand_sum",
    "hand_peak",
    "third_hand",
    "third",
)  # summed with others


class Net(nn.Module):
    def __init__(self, layout: dict[str, int]) -> None:
        super().__init__()
        self.order = list(layout)
        self.w = nn.ParameterDict({name: _initial(name, rows) for name, rows in layout.items()})

    def matrix(self) -> Array:
        return torch.cat([self.w[name].detach() for name in self.order]).numpy()

    def load_matrix(self, matrix: Array) -> None:
        blocks = torch.from_numpy(matrix).split([len(self.w[name]) for name in self.order])
        self.w.load_state_dict(dict(zip(self.order, blocks, strict=True)))

    def trunk(self, tables: Tensor, cards: Tensor, owner: Tensor) -> Tensor:
        w = self.w
        shared = torch.addmm(w["bias1"], tables, w["table"]).index_select(0, owner)
        first = torch.addmm(shared, cards, w["card"]).relu_()
        return torch.addmm(w["bias2"], first, w["second"]).relu_()


def _initial(name: str, rows: int) -> nn.Parameter:
    spread = (
        0
        if name.startswith("bias")
        else 0.02
        if name in _OUTPUTS
        else (1 if name in _SHARED else 1.4) / rows**0.5
    )
    return nn.Parameter(torch.randn(rows, WIDTH) * spread)


def _sums(values: Tensor, owner: Tensor, count: int) -> Tensor:
    return values.new_zeros(count, *values.shape[1:]).index_add_(0, owner, values)


def _softmax(values: Tensor, owner: Tensor, count: int) -> Tensor:
    top = values.new_zeros(count).scatter_reduce_(0, owner, values.detach(), "amax", include_self=False)
    odds = (values - top[owner]).exp()
    return odds / _sums(odds, owner, count)[owner]


class Player(Net):
    def __init__(self) -> None:
        super().__init__(PLAYER)

    def forward(self, tables: Tensor, cards: Tensor, owner: Tensor) -> tuple[Tensor, Tensor]:
        """Each card's merit, and each hand's lead and bulls."""
        w, count = self.w, len(tables)
        second = self.trunk(tables, cards, owner)
        square = second * second
        total = _sums(second, owner, count) * SUM_SCALE
        peak = (_sums(square * square, owner, count) + PEAK_FLOOR).sqrt().sqrt()
        hand = relu(w["bias_hand"] + tables @ w["hand_table"] + total @ w["hand_sum"] + peak @ w["hand_peak"])
        shared = torch.addmm(w["bias3"], hand, w["third_hand"]).index_select(0, owner)
        third = torch.addmm(shared, second, w["third"]).relu_()
        fourth = torch.addmm(w["bias4"], third, w["fourth"]).relu_()
        outputs = fourth @ torch.cat([w["merit"], w["card_values"] * SUM_SCALE]).T
        return outputs[:, 0], _sums(outputs[:, 1:], owner, count) + hand @ w["hand_values"].T

    def loss(self, tables: Tensor, facts: Tensor, cards: Tensor, targets: Tensor) -> Tensor:
        count, owner = len(tables), torch.repeat_interleave(facts[:, 0], output_size=len(cards))
        merit, values = self(tables, cards, owner)
        policy = _softmax(merit.detach() / _TEMPERATURE, owner, count)
        missed = values - _sums(policy[:, None] * targets, owner, count)
        # Only differences between cards count, so the luck that they share cancels. Good cards count most.
        care = _softmax(merit.detach() / 1.5, owner, count)
        error = merit - targets[:, 0]
        error = error - _sums(care * error, owner, count)[owner]
        return (
            (care * error**2).sum() / count
            + 0.4 * (missed[:, 0] ** 2).mean()
            + 0.15 * (missed[:, 1] ** 2).mean()
        )


class Reader(Net):
    def __init__(self) -> None:
        super().__init__(READER)

    def forward(self, tables: Tensor, cards: Tensor, owner: Tensor) -> Tensor:
        return self.trunk(tables, cards, owner) @ self.w["styles"].T

    def loss(self, tables: Tensor, facts: Tensor, cards: Tensor, targets: Tensor) -> Tensor:
        count, owner = len(tables), torch.repeat_interleave(facts[:, 0], output_size=len(cards))
        liking = self(tables, cards, owner).gather(1, facts[owner, 1:2])[:, 0]
        chances = _softmax(liking, owner, count)
        # The last term keeps likings near 0, as only their differences are taught.
        return -(targets[:, 0] * (chances + 1e-9).log()).sum() / count + 1e-4 * (liking**2).mean()
