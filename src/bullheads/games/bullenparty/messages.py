"""The fields that Bullenparty adds to a table's messages, as `docs/protocol.md` describes them."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from bullheads.games.felt import Card, Choice


class Row(TypedDict):
    cards: Sequence[Card]  # none once it is taken
    bulls: int
    bull_card: int  # the worth of the one that lies on it, or 0
    taker: int | None
    label: str


class LastTurn(TypedDict):
    rows: list[Row]  # by place


class Game(LastTurn):
    draw: int
    turned: Card | None
    bull_cards: Sequence[int]  # in the middle, from the top
    last_round: bool
    warning: str | None  # that this round is the last, or that the next will be at the latest


class Stack(TypedDict):
    cards: Sequence[Card]
    bulls: int
    richest: bool


class Holding(TypedDict):
    hand: int
    known: Sequence[Card]  # the part of the hand that everyone saw being taken
    zero: str
    bid: Card | None  # once it is shown, with 0 for the zero
    in_round: bool
    bull_cards: int  # their worth
    stacks: list[Stack]


class Seat(TypedDict):
    holding: Holding


class StackMove(TypedDict):
    kind: str
    value: Card
    on: Card | None


class Offer(TypedDict):
    stack: int | None  # an index of the seat's stacks, or None for a new one
    change: str  # in the score, such as "+3"
    moves: list[StackMove]  # all that would then be laid


class Stacking(TypedDict):
    """What each tap would make of the cards that a seat has laid."""

    laid: list[StackMove]
    offers: dict[str, list[Offer]]  # by card, the best for the score first
    back: dict[str, list[StackMove]]  # by laid card: the moves without it
    rest: list[StackMove] | None  # in the last round: the moves with the best for all other cards
    preview: str | None


class Term(TypedDict):
    heading: str
    figure: str


class Play(TypedDict):
    moves: list[Choice]  # bids, takes or adds
    stacks: list[Stack]  # with the cards laid in secret
    terms: list[Term]
    score: int
    stacking: Stacking | None


class BidsEvent(TypedDict):
    kind: Literal["bids"]
    bids: Sequence[Sequence[Card]]  # each a seat and its card or 0, in the order in which they are served


class TakeEvent(TypedDict):
    kind: Literal["take"]
    seat: int
    place: int
    cards: Sequence[Card]
    bull_card: int


class TurnEvent(TypedDict):
    kind: Literal["turn"]
    seat: int
    card: Card


class AddEvent(TypedDict):
    kind: Literal["add"]
    seat: int
    place: int
    cards: Sequence[Card]  # the one that is added
    bull_card: int


class StackEvent(TypedDict):
    kind: Literal["stack"]
    seat: int
    cards: Sequence[Card]


class RoundEvent(TypedDict):
    kind: Literal["round"]


class WastedEvent(TypedDict):
    kind: Literal["wasted"]
    seat: int


class DrawPileEvent(TypedDict):
    kind: Literal["emptied", "reshuffled"]


Happening: TypeAlias = (
    BidsEvent | TakeEvent | TurnEvent | AddEvent | StackEvent | RoundEvent | WastedEvent | DrawPileEvent
)
