"""A game's finished turns, which are what a review goes through."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bullheads.bots.memory import remembered
from bullheads.engine.cards import Cards
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.formats.record import replay
from bullheads.games.rows.rules.events import Took
from bullheads.games.rows.rules.view import RowsView


@dataclass(frozen=True, slots=True)
class OpenTable:
    """A game between two turns with every hand laid open, as a review sees it afterwards."""

    view: RowsView  # a watcher's
    hands: tuple[Cards, ...]


class Played(NamedTuple):
    before: Game
    move: Move


@dataclass(slots=True)
class Turn:
    before: Game
    after: Game
    draft: list[Played]  # that led to a deal's first turn
    moves: list[Played] = field(default_factory=list)
    takers: set[int] = field(default_factory=set)  # the seats that took a row

    @property
    def picks(self) -> Cards:
        by_seat = {move.seat: move.value for _, move in self.moves if move.kind == "play"}
        return tuple(by_seat[seat] for seat in sorted(by_seat))

    @property
    def scored(self) -> list[int]:
        scores = zip(self.before.view().scores, self.after.view().scores, strict=True)
        return [after - before for before, after in scores]


def finished_turns(game: Game) -> Iterator[Turn]:
    turn: Turn | None = None
    draft: list[Played] = []
    for before, move, after, events in replay(game):
        if move is None:
            continue
        if move.kind == "draft":
            draft.append(Played(before, move))
            continue
        turn = turn or Turn(before, after, draft)
        turn.moves.append(Played(before, move))
        turn.takers.update(event.seat for event in events if isinstance(event, Took))
        if events and after.decision in ("play", None):
            turn.after = after
            yield turn
            turn, draft = None, []


def laid_open(game: Game) -> OpenTable:
    hands = tuple(game.view(seat).hand for seat in range(game.rules.players))
    return OpenTable(remembered(game.view()), hands)
