"""A whole game: deals until the target or their number is reached."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from random import Random
from typing import NamedTuple, Self

from bullheads.engine import printing
from bullheads.engine.cards import Cards
from bullheads.engine.deal import Deal
from bullheads.engine.dealing import NOTHING, Dealt
from bullheads.engine.errors import IllegalMove, InvalidDeal, InvalidSetup, MalformedMove, OutOfTurn
from bullheads.engine.events import DealEnded, Event, GameEnded, Unheard
from bullheads.engine.immutable import replace
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.variants import variant_name
from bullheads.engine.view import ShownDeal, View
from bullheads.engine.whole_numbers import whole_number
from bullheads.text import Text


class Step(NamedTuple):
    game: "Game"
    events: tuple[Event, ...]


class LaidOut(NamedTuple):
    view: View
    events: tuple[Event, ...]


class PlayedDeal(NamedTuple):
    dealt: Dealt
    moves: tuple[Move, ...]


@dataclass(frozen=True, repr=False)
class Game:
    """An immutable state of a game. It holds every hand, so show players a `view` instead."""

    rules: Rules
    players: tuple[str, ...]
    totals: tuple[int, ...]  # of finished deals
    deal_scores: tuple[tuple[int, ...], ...] = ()
    finished: bool = False
    _deal: Deal | None = None  # the one in play, or else the last
    _earlier: tuple[ShownDeal, ...] = ()
    _earlier_dealt: tuple[Dealt, ...] = ()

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
        """Whether a deal is due whose cards come from a shuffle, and are not drafted or passed on."""
        return self.needs_deal and self.rules.needs_shuffle(self.deal_number + 1)

    @property
    def deal_number(self) -> int:
        """The deal in play, or else the last one, from 1. It is 0 before the first."""
        return len(self._earlier) + 1 if self._deal else 0

    @property
    def turn(self) -> int:
        """From 1. It is 0 until there are cards to play."""
        return self._deal.turn if self._deal else 0

    @property
    def moment(self) -> int:
        """Names this point of the deal, so that a table can refuse a move meant for an earlier one."""
        return self._deal.moment if self._deal else 0

    @property
    def rows(self) -> tuple[Cards, ...]:
        return self._deal.rows if self._deal else ()

    @property
    def pool(self) -> Cards:
        """The cards on offer in a draft."""
        return self._deal.pool if self._deal else ()

    @property
    def decision(self) -> str | None:
        """What is owed: in most games, a move of the kind with this name."""
        return self._deal.decision if self._deal else None

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return self._deal.waiting_for if self._deal else ()

    @property
    def in_secret(self) -> bool:
        """Whether the seats decide at once, and see each other's moves only when all have."""
        return self._deal is not None and self._deal.in_secret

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
        """The cards or rows that the seat's legal moves name."""
        kinds = self.rules.variant.moves
        return tuple(dict.fromkeys(move.value for move in self.legal_moves(seat) if kinds[move.kind].names))

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        return self._deal.legal_moves(seat) if self._deal else ()

    def forced_move(self) -> Move | None:
        """A move that a table makes for its player, as everyone can tell that there is no other."""
        return self._deal.forced_move() if self._deal else None

    def view(self, seat: int | None = None) -> View:
        """What a seat may know, or without one, what a watcher may."""
        if self._deal is None:
            raise InvalidDeal(Text("No cards have been dealt yet."))
        if seat is not None and seat not in range(self.rules.players):
            raise IndexError(f"There is no seat {seat!r} in a game of {self.rules.players}.")
        return self._deal.view(None if seat is None else int(seat), self._earlier)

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
        earlier = (*self._earlier, ShownDeal(last.start, last.moves))
        return replace(game, _earlier=earlier, _earlier_dealt=(*self._earlier_dealt, last.dealt))

    def skip_to(self, dealt: Dealt, scores: Sequence[tuple[int, ...]]) -> "Game":
        """A new game's later deal, after deals of which only the scores are known. No hands are passed on."""
        totals, count = tuple(map(sum, zip(self.totals, *scores, strict=True))), len(scores)
        cards = self.rules.checked(dealt) if self.rules.needs_shuffle(count + 1) else dealt
        return replace(
            self,
            totals=totals,
            deal_scores=tuple(scores),
            _deal=self.rules.start(cards, totals, count + 1, None),
            _earlier=(ShownDeal((), ()),) * count,
            _earlier_dealt=(NOTHING,) * count,
        )

    def play(self, move: Move) -> "Game":
        """The game after a move."""
        return self._after(move, Unheard())

    def step(self, move: Move) -> Step:
        """The game after a move, and the events that led there."""
        events: list[Event] = []
        return Step(self._after(move, events), tuple(events))

    def withdraw(self, seat: int) -> "Game":
        """Take back a seat's secret moves, if it has any, so that it can choose again."""
        if self._deal is None or seat not in range(self.rules.players):
            return self
        return replace(self, _deal=self._deal.withdraw(int(seat)))

    def reopened(self, seat: int) -> "Game":
        """The game in which the seat's next move is made: once its secret moves are complete, anew."""
        return self if seat in self.waiting_for else self.withdraw(seat)

    def lay_out(self, seat: int, moves: Sequence[Move]) -> LaidOut:
        """What the seat would see with these moves of one turn laid out, and not yet made.

        They are laid on a guess from its view, so neither the answer nor a refusal can tell of a hidden card.
        """
        game, events = self.reopened(seat), list[Event]()
        if seat not in game.waiting_for:
            raise OutOfTurn(Text("%(name)s owes no move just now.", name=self.players[seat]))
        game = replace(game, _deal=self.rules.guess(game.view(seat), Random(0)))
        for move in moves:
            if seat not in game.waiting_for:
                raise turn_over()
            game = replace(game, _deal=game.check(move).lay(move, events))
        return LaidOut(game.view(seat), tuple(events))

    def __repr__(self) -> str:
        """The table as a watcher sees it, so that a log or a traceback shows no hand."""
        if self._deal is None:
            names = ", ".join(printing.printable_names(self.rules.players, self))
            return f"{self.rules.variant.title} · {names}\n{Text('No cards have been dealt yet.')}"
        return printing.as_text(self.view(), self)

    def _repr_html_(self) -> str:
        return printing.as_html(self.view(), self) if self._deal else f"<pre>{escape(repr(self))}</pre>"

    def _next_deal(self, cards: Dealt | Random) -> Deal:
        if isinstance(cards, Random):
            dealt = self.rules.shuffle(cards) if self.needs_shuffle else NOTHING
        else:
            dealt = self.rules.checked(cards) if self.needs_shuffle else cards
        return self.rules.start(dealt, self.totals, self.deal_number + 1, self._deal)

    def _after(self, move: Move, events: list[Event]) -> "Game":
        deal = self.check(move).apply(move, events)
        if deal.decision:
            return replace(self, _deal=deal)
        totals = tuple(total + score for total, score in zip(self.totals, deal.scores, strict=True))
        game = replace(
            self,
            _deal=deal,
            totals=totals,
            deal_scores=(*self.deal_scores, deal.scores),
            finished=self.rules.is_over(totals, self.deal_number),
        )
        events.append(DealEnded(deal.scores, totals))
        if game.finished:
            events.append(GameEnded(game.winners))
        return game

    def check(self, move: Move) -> Deal:
        """The deal in play, if the move is legal in it."""
        if not isinstance(move, Move):
            raise MalformedMove(
                Text(
                    'A move looks like Move(0, "play", 55), with the seat first, not %(move).40r.', move=move
                )
            )
        deal, kind = self._deal, self.rules.variant.move_kind(move.kind)
        kind.check(move)
        if deal is None or kind.decision != deal.decision or move.seat not in deal.waiting_for:
            raise OutOfTurn(self._why_not_now(move))
        deal.check(move, self.players[move.seat])
        return deal

    def _why_not_now(self, move: Move) -> Text:
        if self.finished:
            return Text("The game is over.")
        if self.decision is None:
            return Text("No deal is in play.")
        if move.seat not in range(self.rules.players):
            return Text("There is no seat %(seat)s.", seat=move.seat)
        name, kind = self.players[move.seat], self.rules.variant.moves[move.kind]
        picked = self._deal and any(made.seat == move.seat for made in self._deal.picked)
        if picked and kind.decision == self.decision:
            return Text("%(name)s has already picked in this turn.", name=name)
        return Text(
            "%(name)s cannot %(tried)s now: the game is waiting for %(names)s to %(owed)s.",
            name=name,
            tried=kind.action,
            names=", ".join(self.players[seat] for seat in self.waiting_for),
            owed=self.rules.variant.owed(self.decision),
        )


def turn_over() -> IllegalMove:
    return IllegalMove(Text("Your turn would be over before the last of these moves."))


def _all_text(names: Sequence[object]) -> bool:
    return all(isinstance(name, str) for name in names)
