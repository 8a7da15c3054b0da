"""What a move would do, in words."""

from typing import TYPE_CHECKING

from bullheads.engine.cards import Card, Cards
from bullheads.games.hornochsen.rules.cards import SPECIALS, UNPLAYED, numbers
from bullheads.games.hornochsen.rules.events import gain, haul
from bullheads.games.hornochsen.rules.rows import ROW_LENGTH, landing
from bullheads.text import Text, joined

if TYPE_CHECKING:
    from bullheads.games.hornochsen.rules.view import HornochsenView


def of_number(view: "HornochsenView", seat: int, card: Card) -> Text:
    """If the seat played that card now."""
    index = landing(view.rows, card)
    row = view.rows[index]
    cards = (*view.row_specials[index], *row, card)
    if len(row) < ROW_LENGTH:
        return playing(card, row[-1], cards)
    takes, left = taking(view.taken[seat], cards), view.specials[seat]
    return joined(takes, leaving(left)) if left and len(view.rows) == 1 else takes


def playing(card: Card, end: Card, cards: Cards) -> Text:
    """`cards` are all that the row would then hold."""
    facts = {"card": card, "end": end, "haul": haul(cards)}
    if card in SPECIALS:
        return Text("Row %(end)s would hold %(haul)s.", **facts)
    if len(numbers(cards)) == ROW_LENGTH:
        return Text("%(card)s would follow %(end)s and fill the row, with %(haul)s.", **facts)
    return Text("%(card)s would follow %(end)s and bring the row to %(haul)s.", **facts)


def taking(earlier: Cards, cards: Cards) -> Text:
    return Text(
        "%(card)s would take row %(end)s for %(haul)s: you go from %(before)s to %(after)s.",
        card=cards[-1],
        end=cards[-2],
        **gain(earlier, cards),
    )


def leaving(specials: Cards) -> Text:
    return Text("Unplayed specials would then cost you %(loss)s.", loss=UNPLAYED * len(specials))
