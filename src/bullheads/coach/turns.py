"""A game's finished turns, which are what a review goes through."""

from collections.abc import Iterator
from dataclasses import dataclass

from bullheads.engine.events import Event
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.formats.record import replay


@dataclass(frozen=True, slots=True)
class Played:
    before: Game
    move: Move
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Turn:
    """Everyone's moves up to a seat's next turn. Where players take turns, that is once round the table."""

    draft: list[Played]  # that led to a deal's first turn
    moves: list[Played]
    after: Game

    @property
    def before(self) -> Game:
        return self.moves[0].before

    @property
    def events(self) -> list[Event]:
        return [event for played in self.moves for event in played.events]

    @property
    def number(self) -> int:
        """The last of the game's own turns that it covers."""
        return self.after.turn - bool(self.after.decision)

    @property
    def scored(self) -> list[int]:
        scores = zip(self.before.view().scores, self.after.view().scores, strict=True)
        return [after - before for before, after in scores]


def finished_turns(game: Game) -> Iterator[Turn]:
    draft: list[Played] = []
    moves: list[Played] = []
    for before, move, after, events in replay(game):
        if move:
            (moves if before.turn else draft).append(Played(before, move, events))
        again = after.turn != before.turn and any(each.move.seat in after.waiting_for for each in moves)
        if moves and (again or not after.decision):
            yield Turn(draft, moves, after)
            draft, moves = [], []
