"""What one seat, or a watcher, may know. Browsers and bots get nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from bullheads.engine import printing
from bullheads.engine.cards import Card, Cards
from bullheads.engine.immutable import immutable
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules, other_game
from bullheads.engine.scene import Scene
from bullheads.text import Text


@dataclass(frozen=True, slots=True)
class ShownDeal:
    """The public side of a deal: its opening cards and the moves that everyone saw."""

    start: Cards
    moves: tuple[Move, ...]


class Term(NamedTuple):
    """One step of a score's sum."""

    heading: Text | str  # a word or two, such as "Cards"
    figure: str  # with its sign or operator, such as "−10"


@immutable
class View(ABC):
    """The part that all games have. Each adds its own."""

    rules: Rules
    seat: int | None
    # Known to this seat alone. A watcher has no hand.
    hand: Cards
    pick: Card | None = None
    # Known to all. The tuples from `totals` to `known` are by seat.
    turn: int
    decision: str | None
    waiting_for: tuple[int, ...]
    rows: tuple[Cards, ...]
    totals: tuple[int, ...]
    scores: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    known: tuple[Cards, ...]
    start: Cards
    moves: tuple[Move, ...]
    earlier: tuple[ShownDeal, ...]

    @classmethod
    def of(cls, view: "View") -> Self:
        """The same view, for code that knows only this game."""
        if not isinstance(view, cls):
            raise other_game(view.rules)
        return view

    @property
    @abstractmethod
    def legal_moves(self) -> tuple[Move, ...]: ...

    @property
    @abstractmethod
    def unseen(self) -> Cards:
        """The cards that this seat has not seen in this deal: in other hands, or not dealt."""

    @property
    def to_be_drawn(self) -> Cards:
        """The cards that everyone knows to be in the draw pile, sorted."""
        return ()

    @abstractmethod
    def scene(self) -> Scene: ...

    def hands_filled_from(self, cards: list[Card]) -> tuple[Cards, ...]:
        """Every seat's hand, with what is hidden in it taken off the end of these cards."""
        hands = []
        for seat, size in enumerate(self.hand_sizes):
            certain = self.hand if seat == self.seat else self.known[seat]
            hands.append(tuple(sorted([*certain, *(cards.pop() for _ in range(size - len(certain)))])))
        return tuple(hands)

    @property
    def deal_number(self) -> int:
        return len(self.earlier) + 1

    @property
    def running_totals(self) -> tuple[int, ...]:
        """By seat, with the open scores of this deal."""
        return tuple(total + score for total, score in zip(self.totals, self.scores, strict=True))

    @property
    def progress(self) -> Text:
        variant, deal, deals = self.rules.variant, self.deal_number, self.rules.deals
        if deals in (None, 1):
            return variant.turn_name(self.turn, None if deals else deal)
        if variant.in_rounds:
            return Text(
                "Deal %(deal)s of %(deals)s, round %(round)s", deal=deal, deals=deals, round=self.turn
            )
        return Text("Deal %(deal)s of %(deals)s, turn %(turn)s", deal=deal, deals=deals, turn=self.turn)

    def score_sum(self, seat: int) -> tuple[Term, ...]:
        """How a seat's score in this deal comes about, read from left to right, if that needs saying.

        Every seat has the same headings.
        """
        return ()

    def status(self, name: str) -> Text | None:
        """What the one player who owes a move is doing, if there is more to say than that all wait."""
        return None

    def ending(self, names: Sequence[str]) -> Text | None:
        """Why the deal is over, if it is, and the rules have more than one way to end it."""
        return None

    def __repr__(self) -> str:
        return printing.as_text(self)

    def _repr_html_(self) -> str:
        return printing.as_html(self)
