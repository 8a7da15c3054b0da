"""One deal in progress. Each game fills this in."""

from abc import ABC, abstractmethod
from typing import Self

from bullheads.engine.cards import Cards
from bullheads.engine.dealing import Dealt
from bullheads.engine.errors import IllegalMove
from bullheads.engine.events import Event
from bullheads.engine.immutable import immutable
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.view import ShownDeal, View
from bullheads.text import Text


@immutable
class Deal(ABC):
    """It holds every hidden card. Tuples of hands and scores are by seat."""

    rules: Rules
    dealt: Dealt
    totals: tuple[int, ...]  # from earlier deals
    decision: str | None  # what is owed, until the deal is over
    waiting_for: tuple[int, ...]
    start: Cards  # the cards that opened the table
    rows: tuple[Cards, ...]  # or piles
    hands: tuple[Cards, ...]
    known: tuple[Cards, ...]  # the part of each hand that everyone has seen
    scores: tuple[int, ...]  # as far as everyone can count them, and in full once the deal is over
    pool: Cards = ()  # face up, and on offer to all
    moves: tuple[Move, ...] = ()  # those that everyone has seen
    turn: int = 1  # 0 before play begins

    @property
    def over(self) -> bool:
        return self.decision is None

    @property
    @abstractmethod
    def places(self) -> tuple[Cards, ...]:
        """Wherever cards lie. Each card in play is in exactly one of these."""

    @abstractmethod
    def legal_moves(self, seat: int) -> tuple[Move, ...]: ...

    @abstractmethod
    def check(self, move: Move, name: str) -> None:
        """Raise an `IllegalMove` that says why not. The seat, so named, owes a move of this kind."""

    @abstractmethod
    def apply(self, move: Move, events: list[Event]) -> Self:
        """The deal after a legal move and all that follows from it, which is added to `events`."""

    @abstractmethod
    def view(self, seat: int | None, earlier: tuple[ShownDeal, ...] = ()) -> View:
        """Built from what the seat may know, never by deleting from the whole."""

    def lay(self, move: Move, events: list[Event]) -> Self:
        """The deal with a legal move laid out, before any card is shown or drawn and before the turn passes.

        Once its turn is complete, the seat is no longer waited for. Only moves that can be laid out may be
        sent together with further ones.
        """
        raise IllegalMove(Text("That move must be made by itself."))

    @property
    def moment(self) -> int:
        """Names this point of the deal, so that a table can refuse a move meant for an earlier one.

        It must stay the same while several seats decide at once.
        """
        return len(self.moves) + 1

    @property
    def in_secret(self) -> bool:
        """Whether the seats decide at once, and their `secret` moves stay hidden until all are made."""
        kind = self.rules.variant.moves.get(self.decision or "")
        return kind is not None and kind.secret

    @property
    def picked(self) -> tuple[Move, ...]:
        """The secret moves that are yet to be shown."""
        return ()

    def withdraw(self, seat: int) -> Self:
        """The deal without the seat's secret moves."""
        return self

    def forced_move(self) -> Move | None:
        """A move that a table makes for its player. Everyone must be able to tell that it is forced."""
        return None
