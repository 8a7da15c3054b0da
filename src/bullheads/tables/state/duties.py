"""What a table does by itself, and when: bots' moves, time-outs and finding a new host.

Every server that has the table open may attempt a duty. Each is checked again against the
newest state before it is written, so it is done once.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.games.levels import quickest_level
from bullheads.tables.state import pace
from bullheads.tables.state.attendance import Attendance, runs_unattended
from bullheads.tables.state.command import Call
from bullheads.tables.state.entries import ClockRestarted, Entry, HostChanged, Moved, RanOut, StoodIn
from bullheads.tables.state.table import Moment, Table


@dataclass(frozen=True)
class OwedMove:
    """One seat's one decision."""

    moment: Moment
    seat: int
    kind: str

    def still(self, table: Table) -> bool:
        game = table.game
        if game is None or table.paused or table.moment != self.moment:
            return False
        return game.decision == self.kind and self.seat in game.waiting_for


@dataclass(frozen=True)
class Think:
    owed: OwedMove
    level: str


@dataclass(frozen=True)
class BotMove:
    owed: OwedMove
    move: Move

    def decide(self, call: Call) -> Sequence[Entry]:
        if not self.owed.still(call.table):
            return []
        person = call.table.sitting(self.owed.seat)
        if not (person.bot or person.stand_in or person.overdue == call.table.turn):
            return []
        # While it thought, another seat's open move may have ruled this one out. It then thinks again.
        if self.move not in call.in_play().legal_moves(self.owed.seat):
            return []
        return [Moved(self.move.seat, self.move.kind, self.move.value, "bot", on=self.move.on)]


@dataclass(frozen=True)
class TimeOut:
    """Send in a stand-in, unless the wait that began at `ready_at` has since been restarted."""

    owed: OwedMove
    ready_at: float
    away: bool

    def decide(self, call: Call) -> Sequence[Entry]:
        table = call.table
        if not self.owed.still(table) or table.ready_at != self.ready_at:
            return []
        person = table.sitting(self.owed.seat)
        if not table.sends_stand_in_for(person):
            return []
        if person.stand_in or (self.away and person.key in call.present):
            return []
        return [StoodIn(person.id, "away" if self.away else "clock")]


@dataclass(frozen=True)
class RunOut:
    """Where no stand-ins come: give the rest of this turn to a bot, for all who still owe a move.

    For all at once, since the first bot's move may restart the clock.
    """

    ready_at: float

    def decide(self, call: Call) -> Sequence[Entry]:
        table = call.table
        return [RanOut(person.id) for person in table.awaited] if table.ready_at == self.ready_at else []


@dataclass(frozen=True)
class ReplaceHost:
    """Replace an absent host with the first player who is here."""

    host: int

    def decide(self, call: Call) -> Sequence[Entry]:
        table = call.table
        if table.host != self.host or table.people[self.host].key in call.present:
            return []
        return [HostChanged(person.id) for person in table.humans if person.key in call.present][:1]


@dataclass(frozen=True)
class RestartClock:
    """Nobody could move while the database was failing, so that time must not count against them."""

    def decide(self, call: Call) -> Sequence[Entry]:
        table = call.table
        short = table.settings.clock and not table.settings.slow
        return [ClockRestarted()] if short and table.playing and not table.paused else []


Duty: TypeAlias = Think | TimeOut | RunOut | ReplaceHost | RestartClock


def deadline(table: Table, attendance: Attendance) -> float | None:
    """When the clock runs out for those who owe a move."""
    clock = table.settings.clock
    if not clock or not table.playing or table.paused:
        return None
    if runs_unattended(table):
        return table.ready_at + clock
    if attendance.player_here_since is None or attendance.write_failed:
        return None
    return max(table.ready_at + clock, attendance.player_here_since + min(clock, pace.GRACE))


def _keeps_others_waiting(table: Table, game: Game, attendance: Attendance) -> bool:
    """Whether everyone who plays for themselves has moved. Until then a stand-in leaves time to come back."""
    people = enumerate(table.people[id] for id in table.seats)
    playing = {seat for seat, p in people if p.key in attendance.present and not (p.stand_in or p.guest)}
    return bool(playing) and playing.isdisjoint(game.waiting_for)


def duties(table: Table, attendance: Attendance) -> Iterator[tuple[float, Duty]]:
    """Each duty with the time at which it falls due. With no player connected, a live game waits."""
    if attendance.write_failed and attendance.player_here_since is not None:
        yield 0.0, RestartClock()
    host = None if table.host is None else table.people[table.host]
    if host and (since := attendance.away_since(host, attendance.anyone_here_since)) is not None:
        # At a slow table everyone is away most of the time, so only a long standstill tells anything.
        not_before = table.ready_at + pace.SLOW_CLOCKS[-1] if table.settings.slow else 0.0
        yield max(since + pace.AWAY, not_before), ReplaceHost(host.id)
    game, moment = table.game, table.moment
    if not (game and moment and (kind := game.decision)) or table.paused:
        return
    ends, sends_stand_ins = deadline(table, attendance), table.settings.sends_stand_ins
    if ends is not None and not sends_stand_ins and table.awaited:
        yield ends, RunOut(table.ready_at)
    for seat in game.waiting_for:
        person = table.sitting(seat)
        may_think = ends is None and not (person.stand_in or person.overdue or person.guest)
        if may_think and person.key in attendance.present:
            continue  # the usual case
        owed = OwedMove(moment, seat, kind)
        if person.bot:
            yield 0.0, Think(owed, person.bot)
        elif person.overdue and person.overdue == table.turn:
            yield 0.0, Think(owed, quickest_level(game.rules))
        elif attendance.player_here_since is None:
            if person.stand_in and runs_unattended(table):
                yield 0.0, Think(owed, quickest_level(game.rules))
        elif person.stand_in:
            due = 0.0 if _keeps_others_waiting(table, game, attendance) else table.ready_at + pace.STAND_IN
            yield due, Think(owed, quickest_level(game.rules))
        elif table.sends_stand_in_for(person):
            if ends is not None and sends_stand_ins:
                yield ends, TimeOut(owed, table.ready_at, away=False)
            if person.guest:
                due = max(table.ready_at, attendance.player_here_since) + pace.GUEST
                yield due, TimeOut(owed, table.ready_at, away=person.key not in attendance.present)
            elif (since := attendance.away_since(person, attendance.player_here_since)) is not None:
                yield max(since, table.ready_at) + pace.AWAY, TimeOut(owed, table.ready_at, away=True)


def unattended_due(table: Table) -> float | None:
    """When a slow game next has something to do, if nobody connects."""
    dues = (due for due, _ in duties(table, Attendance()))
    return min(dues, default=None) if runs_unattended(table) else None
