"""A turn that is laid out and not yet confirmed, as its player sees it."""

from collections.abc import Sequence

from bullheads.engine.view import View
from bullheads.games.felt import Felt
from bullheads.language import Language
from bullheads.screens.board import game_shown
from bullheads.screens.happenings import happening
from bullheads.screens.messages import Layout
from bullheads.screens.own import play_shown
from bullheads.tables.state.command import Call
from bullheads.tables.state.play import NextMove


def layout(call: Call, moves: Sequence[NextMove], felt: Felt, say: Language) -> Layout:
    game, seat = call.in_play(), call.seat()
    view, events = game.lay_out(seat, [move.by(seat) for move in moves])
    return {
        "type": "ok",
        "of": "lay_out",
        "game": game_shown(call.table, view, felt, say),
        "play": play_shown(view, felt, say),
        "events": [happening(event, game, felt, say, worded=felt.needs_words(event)) for event in events],
        "complete": seat not in view.waiting_for,
    }


def view_to_advise(call: Call, laid: Sequence[NextMove]) -> View:
    game, seat = call.in_play(), call.seat()
    if laid:
        return game.lay_out(seat, [move.by(seat) for move in laid]).view
    return game.reopened(seat).view(seat)
