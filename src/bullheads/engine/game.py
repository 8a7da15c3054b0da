"""A whole game: deals until the target or their number is reached."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple, Self

from bullheads.engine.errors import (
    CannotKeep,
    CardNotInHand,
    InvalidDeal,
    InvalidSetup,
    MalformedMove,
    NoSuchRow,
    NotOnOffer,
    OutOfTurn,
)
from bullheads.engine.moves import OWED, Decision, Move
from bullheads.engine.whole_numbers import whole_number
from bullheads.games.rows.rules import dealing
from bullheads.games.rows.rules.cards import Cards
from bullheads.games.rows.rules.deal import Deal
from bullheads.games.rows.rules.dealing import NOTHING, Dealt
from bullheads.games.rows.rules.events import DealEnded, Event, GameEnded
from bullheads.games.rows.rules.setup import Rules
from bullheads.games.rows.rules.variants import variant_name
from bullheads.games.rows.rules.view import ShownDeal, View
from bullheads.text import Text


class Step(NamedTuple):
    game: "Game"
    events: tuple[Event, ...]


class PlayedDeal(NamedTuple):
    dealt: Dealt
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable state of a game. It holds every hand, so show players a `view` instead."""

    rules: Rules
    players: tuple[str, ...]
    totals: tuple[int, ...]  # of finished deals
    deal_scores: tuple[tuple[int, ...], ...] = ()
    finished: bool = False
    _deal: Deal | None = field(default=None, repr=False)  # the one in play, or else the last
    _earlier: tuple[ShownDeal, ...] = field(default=(), repr=False)
    _earlier_dealt: tuple[Dealt, ...] = field(default=(), repr=False)

    @classmethod
    def new(cls, variant: str = "classic", players: int | Sequence[str] = 4, **options: object) -> Self:
        """A game before its first deal. `players` is their number, or their names by seat."""
        variant = variant_name(variant) if isinstance(variant, str) else variant
        if (count := whole_number(players)) is not None:
            rules = Rules.new(variant, count, options)
            names = tuple(f"P{seat + 1}" for seat in range(count))
        elif isinstance(players, Sequence) and not isinstance(players, str) and _all_text(players):
            rules, names = Rules.new(variant, len(players), options), tuple(players)
        else:
            raise InvalidSetup(Text("The players are a number, or a list of names."))
        for seat, name in enumerate(names):
            # JSON can spell half of a surrogate pair, which no file or terminal accepts.
            if any("\ud800" <= char <= "\udfff" for char in name):
                raise InvalidSetup(Text("The name of seat %(seat)s is not valid Unicode.", seat=seat))
        return cls(rules, names, (0,) * rules.players)

    @property
    def needs_deal(self) -> bool:
        return not self.finished and (self._deal is None or self._deal.over)

    @property
    def needs_shuffle(self) -> bool:
        """Whether a deal is due whose cards are neither drafted nor passed on."""
        return self.needs_deal and not self.rules.variant.draft and not self._passed_on()

    @property
    def deal_number(self) -> int:
        """The deal in play, or else the last one, from 1. It is 0 before the first."""
        return len(self._earlier) + 1 if self._deal else 0

    @property
    def turn(self) -> int:
        """From 1. It is 0 until there are cards to play."""
        return self._deal.turn if self._deal else 0

    @property
    def rows(self) -> tuple[Cards, ...]:
        return self._deal.rows if self._deal else ()

    @property
    def pool(self) -> Cards:
        """The cards on offer in a draft."""
        return self._deal.pool if self._deal else ()

    @property
    def decision(self) -> Decision | None:
        """The kind of move that is owed."""
        return self._deal.decision if self._deal else None

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return self._deal.waiting_for if self._deal else ()

    @property
    def winners(self) -> tuple[int, ...]:
        places = self.rules.places(self.totals) if self.finished else ()
        return tuple(seat for seat, place in enumerate(places) if place == 1)

    @property
    def history(self) -> tuple[PlayedDeal, ...]:
        """Every deal so far with its moves, secret picks included."""
        if self._deal is None:
            return ()
        earlier = (PlayedDeal(d, s.moves) for d, s in zip(self._earlier_dealt, self._earlier, strict=True))
        return (*earlier, PlayedDeal(self._deal.dealt, self._deal.moves + self._deal.picked))

    def choices(self, seat: int) -> Cards:
        """The cards or rows from which the seat must choose; none if it owes no move."""
        return self._deal.choices(seat) if self._deal else ()

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        kind = self.decision
        return tuple(Move(seat, kind, value) for value in self.choices(seat)) if kind else ()

    def view(self, seat: int | None = None) -> View:
        """What a seat may know, or without one, what a watcher may."""
        if self._deal is None:
            raise InvalidDeal(Text("No cards have been dealt yet."))
        if seat is not None and seat not in range(self.rules.players):
            raise IndexError(f"There is no seat {seat!r} in a game of {self.rules.players}.")
        return View._of(self._deal, None if seat is None else int(seat), self._earlier)

    def deal(self, cards: Dealt | Random = NOTHING) -> "Game":
        """Start the next deal with these cards, or with cards shuffled by this generator.

        A deal whose hands are drafted or passed on needs neither, and leaves a generator unused.
        """
        if not self.needs_deal:
            over = Text("The game is over.")
            raise InvalidDeal(over if self.finished else Text("The deal before this one is not finished."))
        if not isinstance(cards, Dealt | Random):
            raise TypeError(f"Deal with a Dealt or a random.Random, not {type(cards).__name__}.")
        game = replace(self, _deal=self._next_deal(cards))
        if (last := self._deal) is None:
            return game
        earlier = (*self._earlier, ShownDeal(last.opening, last.moves))
        return replace(game, _earlier=earlier, _earlier_dealt=(*self._earlier_dealt, last.dealt))

    def play(self, move: Move) -> "Game":
        """The game after a move."""
        return self.step(move).game

    def step(self, move: Move) -> Step:
        """The game after a move, and the events that led there."""
        events: list[Event] = []
        deal = self._check(move).apply(move, events)
        game = replace(self, _deal=deal)
        if deal.over:
            game = game._scored(deal.final_scores())
            events.append(DealEnded(game.deal_scores[-1], game.totals))
            if game.finished:
                events.append(GameEnded(game.winners))
        return Step(game, tuple(events))

    def withdraw(self, seat: int) -> "Game":
        """Take back a seat's secret pick, if it has one, so that it can pick again."""
        if self._deal is None or seat not in range(self.rules.players):
            return self
        return replace(self, _deal=self._deal.with_pick(seat, None))

    def _passed_on(self) -> Dealt | None:
        last = self._deal if self.rules.variant.pass_hands else None
        return dealing.passed_on(self.rules, last.opening, last.moves) if last else None

    def _next_deal(self, cards: Dealt | Random) -> Deal:
        rules = self.rules
        if self.needs_shuffle:
            dealt = (
                dealing.shuffle(rules, cards) if isinstance(cards, Random) else dealing.checked(rules, cards)
            )
            return Deal.start(rules, dealt, self.totals)
        given = cards if isinstance(cards, Dealt) and (len(cards.rows) or len(cards.hands)) else None
        if passed := self._passed_on():
            if given and dealing.checked(rules, given) != passed:
                raise InvalidDeal(
                    Text("The rows must be those of the deal before, and each hand must move one seat on.")
                )
            return Deal.start(rules, passed, self.totals, known=True)
        if given:
            raise InvalidDeal(Text("This deal is drafted, so it is given no “rows” or “hands”."))
        return Deal.start_draft(rules, self.deal_number % rules.players, self.totals)

    def _scored(self, scores: tuple[int, ...]) -> "Game":
        totals = tuple(total + score for total, score in zip(self.totals, scores, strict=True))
        finished = self.rules.is_over(totals, self.deal_number)
        return replace(self, totals=totals, deal_scores=(*self.deal_scores, scores), finished=finished)

    def _check(self, move: Move) -> Deal:
        """The deal in play, if the move is legal in it."""
        deal = self._deal
        if not isinstance(move, Move):
            raise MalformedMove(
                Text(
                    'A move looks like Move(0, "play", 55), with the seat first, not %(move).40r.', move=move
                )
            )
        if self.finished:
            raise OutOfTurn(Text("The game is over."))
        if deal is None or deal.decision is None:
            raise OutOfTurn(Text("No deal is in play."))
        if move.seat not in range(self.rules.players):
            raise OutOfTurn(Text("There is no seat %(seat)s.", seat=move.seat))
        name = self.players[move.seat]
        if move.kind == deal.decision == "play" and move.seat not in deal.waiting_for:
            raise OutOfTurn(Text("%(name)s has already picked a card in this turn.", name=name))
        if move.kind != deal.decision or move.seat not in deal.waiting_for:
            raise OutOfTurn(
                Text(
                    "%(name)s cannot %(tried)s now: the game is waiting for %(names)s to %(owed)s.",
                    name=name,
                    tried=OWED[move.kind],
                    names=", ".join(self.players[seat] for seat in deal.waiting_for),
                    owed=OWED[deal.decision],
                )
            )
        choices = deal.choices(move.seat)
        if move.value in choices:
            return deal
        if move.kind == "play":
            raise CardNotInHand(Text("%(name)s does not hold card %(card)s.", name=name, card=move.value))
        if move.kind == "row":
            raise NoSuchRow(
                Text(
                    "There is no row %(row)s: they count from 0 to %(last)s.",
                    row=move.value,
                    last=choices[-1],
                )
            )
        if move.kind == "draft":
            raise NotOnOffer(Text("Card %(card)s is not on offer.", card=move.value))
        cards = ", ".join(map(str, choices))
        raise CannotKeep(
            Text(
                "%(name)s must keep one of %(cards)s, not %(card)s.", name=name, cards=cards, card=move.value
            )
        )


def _all_text(names: Sequence[object]) -> bool:
    return all(isinstance(name, str) for name in names)
