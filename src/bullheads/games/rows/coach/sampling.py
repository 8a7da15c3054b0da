"""Play by the Python rules, for those that the simulator does not know: any card, but the best row."""

from functools import partial
from random import Random

from bullheads.bots.search import random_play_outs
from bullheads.engine.deal import Deal
from bullheads.engine.events import Event
from bullheads.engine.moves import Move
from bullheads.games.rows.bots.random_bot import RandomCardBot
from bullheads.games.rows.rules.events import Took
from bullheads.games.rows.rules.view import RowsView

_GUESSES = 100


def _next_move(deal: Deal, rng: Random) -> Move:
    seat = deal.waiting_for[0]
    if deal.decision == "row":
        return RandomCardBot(rng).choose(deal.view(seat))
    return rng.choice(deal.legal_moves(seat))


play_outs = partial(random_play_outs, choose=_next_move)


def take_chances(view: RowsView, rng: Random) -> dict[Move, float]:
    """For each legal move, the share of guesses in which the seat takes a row in this turn."""
    takes = dict.fromkeys(view.legal_moves, 0)
    for _ in range(0 if view.pool else _GUESSES):
        guess = view.rules.guess(view, rng)
        for move in takes:
            events: list[Event] = []
            deal = guess.apply(move, events)
            while deal.decision and deal.turn == view.turn:
                deal = deal.apply(_next_move(deal, rng), events)
            takes[move] += any(isinstance(event, Took) and event.seat == move.seat for event in events)
    return {move: count / _GUESSES for move, count in takes.items()}
