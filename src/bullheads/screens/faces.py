"""What is printed on the cards."""

from functools import lru_cache

from bullheads.engine.cards import Card, Deck, NamedCard
from bullheads.engine.themes import Theme
from bullheads.language import Language
from bullheads.screens.messages import Face
from bullheads.text import Text


def card_label(deck: Deck, card: Card, theme: Theme | None = None) -> Text | str:
    if isinstance(card, NamedCard) and card in deck.extras:
        return card.label
    return (theme or Theme()).card(card.label if isinstance(card, NamedCard) else card, deck.bulls(card))


@lru_cache(maxsize=64)
def faces(deck: Deck, theme: Theme, say: Language) -> dict[str, Face]:
    return {
        str(card): {
            "bulls": deck.bulls(card),
            "colour": deck.colour(card),
            "label": say(card_label(deck, card, theme)),
        }
        for card in (*deck.extras, *deck.cards)
    }
