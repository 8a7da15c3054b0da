"""A seat's whole `View`, for a program that plays it."""

from dataclasses import replace

from bullheads.formats.views import shown_deal_data
from bullheads.games import definition_of
from bullheads.screens.messages import ViewAnswer
from bullheads.tables.errors import Refused
from bullheads.tables.state.command import Call
from bullheads.text import Text

DEALS_AT_ONCE = 5  # so that no answer grows with the game


def whole_view(call: Call, known: int) -> ViewAnswer:
    """The asker has the first `known` of the game's earlier deals already."""
    view, moment = call.in_play().view(call.seat()), call.table.moment
    assert moment
    if known < 0:
        raise Refused(Text("The number of deals cannot be negative."))
    return {
        "type": "ok",
        "of": "view",
        "game": moment.game,
        "deal": moment.deal,
        "turn": moment.turn,
        "view": definition_of(view.rules).view_data(replace(view, earlier=())),
        "earlier": [shown_deal_data(deal, view) for deal in view.earlier[known : known + DEALS_AT_ONCE]],
    }
