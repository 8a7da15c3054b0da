"""What a review finds. All figures are in bulls, whichever way the game wants them."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from bullheads.engine.cards import Card
from bullheads.engine.game import Game
from bullheads.engine.moves import Move

_FEWEST_OWN_DEALS = 0.5  # for figures that say something about the player


@dataclass(frozen=True, slots=True)
class Verdict:
    """A move that was made, beside the best one."""

    best: Move
    bulls: float  # more than the best would have brought
    others: float  # the same for each of the others
    loss: float  # of lead
    error: float  # of `loss`


@dataclass(frozen=True, slots=True)
class Mistake:
    deal: int
    turn: int
    decision: str  # the kind of the move made
    move: Card
    on: Card | None
    best_kind: str
    best: Card
    best_on: Card | None
    bulls: float  # more than the best would have brought
    loss: float  # of lead, which also counts what the others take
    error: float  # of `loss`
    card: Card | None  # for which a row was chosen
    number: int  # of the move in its deal's record, from 1

    @classmethod
    def of(cls, before: Game, made: Move, verdict: Verdict, card: Card | None) -> Self:
        best = verdict.best
        moves = made.kind, made.value, made.on, best.kind, best.value, best.on
        bulls, loss, error = (round(each, 3) for each in (verdict.bulls, verdict.loss, verdict.error))
        return cls(
            before.deal_number, before.turn, *moves, bulls, loss, error, card, next_move_number(before)
        )


def next_move_number(game: Game) -> int:
    return len(game.history[-1].moves) + 1


@dataclass(frozen=True, slots=True)
class TurnSplit:
    turn: int  # in which the player moved
    bulls: int
    luck: float
    decisions: float
    stand_in: bool  # whether one moved for the player, which counts as luck


@dataclass(frozen=True, slots=True)
class DealSplit:
    expected: float
    dealt: float  # the luck of the hand and the opening rows
    drafted: float  # the decisions of a draft
    stand_in: bool  # whether one drafted for the player
    turns: list[TurnSplit]


@dataclass(frozen=True, slots=True)
class StandIn:
    """What stand-ins did in one seat."""

    moves: int
    share: float  # of the moves that had a choice
    bulls: float  # that their decisions added, which is a part of the player's luck


@dataclass(frozen=True, slots=True)
class PlayerReview:
    name: str
    mistakes: list[Mistake]
    deals: list[DealSplit]
    stand_in: StandIn

    def as_data(self) -> dict[str, Any]:
        turns = [turn for deal in self.deals for turn in deal.turns]
        luck = sum(deal.dealt for deal in self.deals) + sum(turn.luck for turn in turns)
        decisions = sum(deal.drafted for deal in self.deals) + sum(turn.decisions for turn in turns)
        return {
            "name": self.name,
            "actual": sum(turn.bulls for turn in turns),
            "expected": round(sum(deal.expected for deal in self.deals), 3),
            "luck": round(luck, 3),
            "decisions": round(decisions, 3),
            "stand_in": asdict(self.stand_in) if self.stand_in.moves else None,
            "per_deal": self._per_deal(luck, decisions),
            "mistakes": [asdict(mistake) for mistake in sorted(self.mistakes, key=lambda each: -each.loss)],
            "deals": list(map(asdict, self.deals)),
        }

    def _per_deal(self, luck: float, decisions: float) -> dict[str, float] | None:
        """The player's own figures, for comparing games of any length."""
        own_deals = len(self.deals) * (1 - self.stand_in.share)
        if own_deals < _FEWEST_OWN_DEALS:
            return None
        return {
            "luck": round((luck - self.stand_in.bulls) / len(self.deals), 3),
            "decisions": round(decisions / own_deals, 3),
        }


@dataclass(frozen=True, slots=True)
class Forecast:
    """How a game may go on from between two turns."""

    chances: list[float]  # of winning, by seat
    heading: list[float]  # the bulls in this deal that each seat is heading for
    last_deal: float  # the chance that the game ends with this deal


@dataclass(frozen=True, slots=True)
class Chances:
    """Of winning the game, by seat, after a turn. Turn 0 is the deal as dealt."""

    deal: int
    turn: int
    chances: list[float]


@dataclass(frozen=True, slots=True)
class Change:
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Jump:
    """A turn in which a seat's chance of winning changed much, and what else changed in it."""

    deal: int
    since: int  # the first turn, where it took one of each player's
    turn: int
    seat: int
    before: float
    after: float
    takers: list[int]  # the seats that took a row in this turn
    scored: list[int]  # in this turn, by seat
    heading: list[Change]  # the bulls in this deal that each seat was heading for, given all the hands
    last_deal: Change  # the chance that the game ends with this deal
    ended: bool  # whether the deal did, in this turn
    rival: int  # whose chance went furthest the other way


@dataclass(frozen=True, slots=True)
class Review:
    most_wins: bool
    players: list[PlayerReview]
    chances: list[Chances]
    jumps: list[Jump]
    turning_points: list[Jump]

    def as_data(self) -> dict[str, Any]:
        """As `bullheads review --json` prints it."""
        return {
            "most_wins": self.most_wins,
            "players": [player.as_data() for player in self.players],
            "chances": list(map(asdict, self.chances)),
            "jumps": list(map(asdict, self.jumps)),
            "turning_points": list(map(asdict, self.turning_points)),
        }
