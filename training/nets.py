"""The networks of `bullheads.games.rows.bots.expert.network` in PyTorch, with their losses."""

import torch
from torch import Tensor, nn

from bullheads.games.rows.bots.expert.dense import WIDTH
from bullheads.games.rows.bots.expert.network import PEAK_FLOOR, PLAYER, READER, SUM_SCALE
from bullheads.games.rows.sim.state import Array

_OUTPUTS = ("merit", "card_values", "hand_values", "styles")
_INPUTS = ("context", "table", "card", "hand_table")
_ALONE = ("context", "second", "fourth")  # the other blocks are summed with others


class Net(nn.Module):
    """One narrower than WIDTH is stored with zeros for the rest."""

    def __init__(self, layout: dict[str, int], width: int) -> None:
        super().__init__()
        self.layout = layout
        shapes = {name: (width if rows == WIDTH else rows, width) for name, rows in layout.items()}
        self.w = nn.ParameterDict({name: _initial(name, *shape) for name, shape in shapes.items()})

    def constrain(self) -> None:
        """After each step."""

    def matrix(self) -> Array:
        blocks = [(self.w[name].detach(), rows) for name, rows in self.layout.items()]
        padded = [nn.functional.pad(w, (0, WIDTH - w.shape[1], 0, rows - len(w))) for w, rows in blocks]
        return torch.cat(padded).numpy()

    def load_matrix(self, matrix: Array) -> None:
        blocks = zip(self.layout, torch.from_numpy(matrix).split(list(self.layout.values())), strict=True)
        self.w.load_state_dict({name: w[: len(self.w[name]), : self.w[name].shape[1]] for name, w in blocks})

    def trunk(self, tables: Tensor, cards: Tensor, owner: Tensor) -> tuple[Tensor, Tensor]:
        """The table's context, and each card's second layer."""
        w = self.w
        context = torch.addmm(w["bias0"], tables, w["context"]).relu_()
        shared = torch.addmm(w["bias1"], tables, w["table"]).addmm_(context, w["from_context"])
        first = shared.index_select(0, owner).addmm_(cards, w["card"]).relu_()
        return context, torch.addmm(w["bias2"], first, w["second"]).relu_()


def _initial(name: str, rows: int, columns: int) -> nn.Parameter:
    spread = 0.02 if name in _OUTPUTS else (1.4 if name in _ALONE else 0.8) / rows**0.5
    return nn.Parameter(torch.randn(rows, columns) * spread * (not name.startswith("bias")))


def _sums(values: Tensor, owner: Tensor, count: int) -> Tensor:
    return values.new_zeros(count, *values.shape[1:]).index_add_(0, owner, values)


def _softmax(values: Tensor, owner: Tensor, count: int) -> Tensor:
    top = values.new_zeros(count).scatter_reduce_(0, owner, values.detach(), "amax", include_self=False)
    odds = (values - top[owner]).exp()
    return odds / _sums(odds, owner, count)[owner]


class Player(Net):
    def __init__(self, width: int = WIDTH, blindness: float = 0) -> None:
        """It never sees a share `blindness` of the inputs, which gives it habits of its own."""
        super().__init__(PLAYER, width)
        self._seen = {name: torch.rand(len(self.w[name]), 1) >= blindness for name in _INPUTS}
        self.constrain()

    @torch.no_grad()
    def constrain(self) -> None:
        for name, seen in self._seen.items():
            self.w[name].mul_(seen)

    def forward(self, tables: Tensor, cards: Tensor, owner: Tensor) -> tuple[Tensor, Tensor]:
        """Each card's merit, and each hand's bulls, and its lead but for the merit of the card played."""
        w, count = self.w, len(tables)
        context, second = self.trunk(tables, cards, owner)
        square = second * second
        total = _sums(second, owner, count) * SUM_SCALE
        peak = (_sums(square * square, owner, count) + PEAK_FLOOR).sqrt().sqrt()
        hand = torch.addmm(w["bias_hand"], tables, w["hand_table"]).addmm_(context, w["hand_context"])
        hand = hand.addmm_(total, w["hand_sum"]).addmm_(peak, w["hand_peak"]).relu_()
        shared = torch.addmm(w["bias3"], hand, w["third_hand"])
        third = shared.index_select(0, owner).addmm_(second, w["third"]).relu_()
        fourth = torch.addmm(w["bias4"], third, w["fourth"]).relu_()
        outputs = fourth @ torch.cat([w["merit"], w["card_values"] * SUM_SCALE]).T
        return outputs[:, 0], _sums(outputs[:, 1:], owner, count) + hand @ w["hand_values"].T

    def loss(self, tables: Tensor, facts: Tensor, cards: Tensor, targets: Tensor) -> Tensor:
        count, owner = len(tables), torch.repeat_interleave(facts[:, 0], output_size=len(cards))
        merit, values = self(tables, cards, owner)
        # In bulls: how far behind the best a card may be and still count, for each of the three terms.
        odds = (merit.detach() / scale + targets[:, 2] for scale in (1.5, 0.5, 0.1))
        care, likely, played = (_softmax(each, owner, count) for each in odds)
        error = merit - targets[:, 0]
        # Differences between cards count most, as the luck that the cards share cancels in them.
        differences = error - _sums(care * error, owner, count)[owner]
        lead = values[:, 0] + _sums(likely * error, owner, count)
        bulls = values[:, 1] - _sums(played * targets[:, 1], owner, count)
        return (care * differences**2).sum() / count + 0.7 * (lead**2).mean() + 0.15 * (bulls**2).mean()


class Reader(Net):
    def __init__(self) -> None:
        super().__init__(READER, WIDTH)

    def forward(self, tables: Tensor, cards: Tensor, owner: Tensor) -> Tensor:
        return self.trunk(tables, cards, owner)[1] @ self.w["styles"].T

    def loss(self, tables: Tensor, facts: Tensor, cards: Tensor, targets: Tensor) -> Tensor:
        count, owner = len(tables), torch.repeat_interleave(facts[:, 0], output_size=len(cards))
        liking = self(tables, cards, owner).gather(1, facts[owner, 1:2])[:, 0]
        chances = _softmax(liking, owner, count)
        # The last term keeps likings near 0, as only their differences are taught.
        return -(targets[:, 0] * (chances + 1e-9).log()).sum() / count + 1e-4 * (liking**2).mean()
