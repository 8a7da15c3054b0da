"""Dealing Tanz der Hornochsen one tile at a time."""

from bullheads.engine.game import Game
from bullheads.formats.record import replay_latest_deal
from bullheads.games.dealer import Dealer, Outcomes
from bullheads.games.tanz.rules.events import Bought, Drew


class TanzDealer(Dealer):
    def seen(self, game: Game, seat: int) -> Outcomes:
        """The seat's hand after each draw. Where the others' tiles lay in the pile, it never learns."""
        hands = (
            step.after.view(seat).hand
            for step in replay_latest_deal(game)
            if any(isinstance(event, Bought | Drew) and event.seat == seat for event in step.events)
        )
        return [*game.view().start, *hands]
