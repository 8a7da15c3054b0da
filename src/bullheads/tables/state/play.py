"""Making moves, and who makes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from bullheads.engine.cards import Card
from bullheads.engine.game import turn_over
from bullheads.engine.moves import Move
from bullheads.tables.errors import LateMove, Refused
from bullheads.tables.solo import lesson
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import Entry, Moved, Paused, StoodIn, TookBack
from bullheads.tables.state.table import Moment
from bullheads.text import Text

# A wild counter would leave the seat's other devices no number to go on with.
MAX_COUNTER_JUMP = 1_000_000


@dataclass(frozen=True)
class NextMove:
    kind: str
    value: int | str = 0
    on: int | str | None = None

    def by(self, seat: int) -> Move:
        # `Move` refuses a text that names no card.
        return Move(seat, self.kind, cast(Card, self.value), cast(Card, self.on))


@dataclass(frozen=True)
class MakeMove:
    """A player's own move. One whose counter is not above their latest is a resend, and does nothing."""

    seat: int
    game: int
    deal: int
    turn: int
    kind: str
    counter: int
    value: int | str = 0
    on: int | str | None = None
    then: Sequence[NextMove] = ()  # more of the same turn, made with it or not at all

    def decide(self, call: Call) -> Sequence[Entry]:
        table, person = call.table, call.person()
        if self.counter in range(1, person.counter + 1):
            return []
        game = call.in_play()
        if self.seat != call.seat():
            raise Refused(Text("That is not your seat."))
        if not 0 < self.counter - person.counter <= MAX_COUNTER_JUMP:
            raise Refused(Text("The counter of your next move is %(counter)s.", counter=person.counter + 1))
        if Moment(self.game, self.deal, self.turn) != table.moment:
            raise LateMove(Text("That move was meant for another turn."))
        if table.paused:
            raise Refused(Text("The game is paused."))
        moves = [asked.by(self.seat) for asked in (NextMove(self.kind, self.value, self.on), *self.then)]
        if table.is_lesson:
            lesson.check(game, moves)
        # No move may be made blind, after cards have been shown or drawn.
        if self.then and self.seat not in game.lay_out(self.seat, moves[:-1]).view.waiting_for:
            raise turn_over()
        moved = [Moved(m.seat, m.kind, m.value, "player", self.counter, m.on) for m in moves]
        return [TookBack(person.id), *moved] if person.stand_in else moved


@dataclass(frozen=True)
class StandIn:
    """Let a bot play for someone, or take your own seat back."""

    person: int
    on: bool

    def decide(self, call: Call) -> Sequence[Entry]:
        call.in_company()
        person = call.self_or_hosted(self.person, or_guest=True)
        call.in_play()
        if call.table.seat_of(person) is None:
            raise Refused(Text("%(name)s is only watching.", name=person.name))
        if person.stand_in == self.on:
            return []
        return [StoodIn(person.id, "asked") if self.on else TookBack(person.id)]


@dataclass(frozen=True)
class Pause:
    """Any player may pause or resume, since the host may be the one at the door."""

    on: bool

    def decide(self, call: Call) -> Sequence[Entry]:
        person = call.person()
        if person.id != call.table.host:
            call.seat()
        call.in_play()
        return [] if call.table.paused == self.on else [Paused(person.id, self.on)]
