"""What a review finds. All figures are in bulls, whichever way the game wants them."""

from dataclasses import asdict, dataclass, field
from itertools import pairwise
from typing import Any

from bullheads.rules.cards import Card

_TURNING_POINTS = 3
_LEAST_SWING = 0.1
_APART = 0.07  # of the game, so that one episode does not supply them all


@dataclass(frozen=True, slots=True)
class Mistake:
    deal: int
    turn: int
    decision: str
    move: Card
    best: Card
    bulls: float  # more than the best would have brought
    loss: float  # of lead, which also counts what the others take
    error: float  # of `loss`
    card: Card | None = None  # for which a row was chosen


@dataclass(frozen=True, slots=True)
class TurnSplit:
    bulls: int
    luck: float
    decisions: float


@dataclass(slots=True)
class DealSplit:
    expected: float
    dealt: float  # the luck of the hand and the opening rows
    drafted: float = 0.0  # the decisions of a draft
    turns: list[TurnSplit] = field(default_factory=list)


@dataclass(slots=True)
class PlayerReview:
    name: str
    mistakes: list[Mistake] = field(default_factory=list)
    deals: list[DealSplit] = field(default_factory=list)

    def as_data(self) -> dict[str, Any]:
        turns = [turn for deal in self.deals for turn in deal.turns]
        return {
            "name": self.name,
            "actual": sum(turn.bulls for turn in turns),
            "expected": round(sum(deal.expected for deal in self.deals), 3),
            "luck": round(sum(deal.dealt for deal in self.deals) + sum(turn.luck for turn in turns), 3),
            "decisions": round(sum(d.drafted for d in self.deals) + sum(turn.decisions for turn in turns), 3),
            "mistakes": [asdict(mistake) for mistake in sorted(self.mistakes, key=lambda each: -each.loss)],
            "deals": list(map(asdict, self.deals)),
        }


@dataclass(frozen=True, slots=True)
class Chances:
    """Of winning the game, by seat, after a turn. Turn 0 is the deal as dealt."""

    deal: int
    turn: int
    chances: list[float]


@dataclass(frozen=True, slots=True)
class Review:
    most_wins: bool
    players: list[PlayerReview]
    chances: list[Chances]

    def as_data(self) -> dict[str, Any]:
        """As `bullheads review --json` prints it."""
        return {
            "most_wins": self.most_wins,
            "players": [player.as_data() for player in self.players],
            "chances": list(map(asdict, self.chances)),
            "turning_points": self._turning_points(),
        }

    def _turning_points(self) -> list[dict[str, Any]]:
        """The turns in which someone's chance changed most, in the order of play."""
        points: dict[int, dict[str, Any]] = {}
        for index, (before, after) in enumerate(pairwise(self.chances)):
            swings = [abs(new - old) for old, new in zip(before.chances, after.chances, strict=True)]
            if max(swings) >= _LEAST_SWING:
                seat = swings.index(max(swings))
                change = {"seat": seat, "before": before.chances[seat], "after": after.chances[seat]}
                points[index] = {"deal": after.deal, "turn": after.turn, **change}
        chosen: list[int] = []
        for index in sorted(points, key=lambda index: -abs(points[index]["after"] - points[index]["before"])):
            if all(abs(index - other) > _APART * len(self.chances) for other in chosen):
                chosen.append(index)
        return [points[index] for index in sorted(chosen[:_TURNING_POINTS])]
