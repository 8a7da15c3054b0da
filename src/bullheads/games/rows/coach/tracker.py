"""Where each card of the deck is, as far as one seat can know."""

from typing import Literal, TypeAlias

from bullheads.engine.cards import Card
from bullheads.games.rows.rules.view import RowsView

# `held` is a card that an opponent is known to hold. One that is `out` may be in a hand, or not dealt.
Whereabouts: TypeAlias = Literal["out", "held", "hand", "table", "gone"]


def whereabouts(view: RowsView) -> dict[Card, Whereabouts]:
    places: dict[Card, Whereabouts] = dict.fromkeys(view.rules.deck.cards, "gone")
    shown = [card for card in view.revealed if card is not None]
    lying = (*view.rows, *view.own_rows, view.taken, view.pool, shown)
    places.update(dict.fromkeys(view.unseen, "out"))
    places.update({card: "table" for cards in lying for card in cards})
    places.update({card: "held" for cards in view.known for card in cards})
    places.update(dict.fromkeys(view.hand, "hand"))
    return places
