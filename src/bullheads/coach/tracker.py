"""Where each card of the deck is, as far as one seat can know."""

from typing import Literal, TypeAlias

from bullheads.engine.cards import Card
from bullheads.engine.view import View

# `held` is a card that an opponent is known to hold. One that is `out` may be in a hand, or not dealt.
Whereabouts: TypeAlias = Literal["out", "held", "hand", "table", "draw", "gone"]


def whereabouts(view: View) -> dict[Card, Whereabouts]:
    places: dict[Card, Whereabouts] = dict.fromkeys(view.rules.deck.cards, "gone")
    lying = (*view.rows, *(zone.cards for zone in view.scene().zones))
    places.update(dict.fromkeys(view.unseen, "out"))
    places.update(dict.fromkeys(view.to_be_drawn, "draw"))
    places.update({card: "table" for cards in lying for card in cards})
    places.update({card: "held" for cards in view.known for card in cards})
    places.update(dict.fromkeys(view.hand, "hand"))
    return {card: places[card] for card in view.rules.deck.cards}
