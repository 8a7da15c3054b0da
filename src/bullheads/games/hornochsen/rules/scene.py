"""A view of Hornochsen! as zones of cards and labelled moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bullheads.engine.cards import Card, Cards, counted_cards
from bullheads.engine.moves import Move
from bullheads.engine.scene import Choice, Scene, Zone
from bullheads.games.hornochsen.rules.cards import SPECIALS, UNPLAYED, factor
from bullheads.games.hornochsen.rules.events import gain, haul
from bullheads.games.hornochsen.rules.rows import ROW_LENGTH, TURN_LENGTH, landing, row_of
from bullheads.text import Plural, Text, joined

if TYPE_CHECKING:
    from bullheads.games.hornochsen.rules.view import HornochsenView


def scene_of(view: "HornochsenView") -> Scene:
    choices = tuple(_choice(view, move) for move in view.legal_moves)
    return Scene(tuple(_zones(view)), choices, _prompt(view) if choices else None)


def row_notes(row: Cards, specials: Cards) -> tuple[Text, Text]:
    free = ROW_LENGTH - len(row)
    room = Plural("%(num)s free", "%(num)s free", free) if free > 0 else Text("full")
    return haul(specials + row), room


def _zones(view: "HornochsenView") -> Iterator[Zone]:
    """The rows come first, so that a row's index is its zone's. Each has its end last."""
    for row, lying in zip(view.rows, view.row_specials, strict=True):
        notes = row_notes(row, lying)
        yield Zone("row", Text("Row"), lying + row, free=ROW_LENGTH - len(row), notes=notes)
    for seat, (size, specials) in enumerate(zip(view.hand_sizes, view.specials, strict=True)):
        times = factor(view.taken[seat])
        counts = (Text("points count %(times)s times", times=times),) if times > 1 else ()
        if seat == view.seat:
            yield Zone("hand", Text("Your hand"), specials + view.hand, seat=seat, notes=counts)
        else:
            hidden = (counted_cards(size), *counts)
            yield Zone("held", Text("Hand"), specials, hidden=size, seat=seat, notes=hidden)


def _choice(view: "HornochsenView", move: Move) -> Choice:
    if move.kind == "done":
        return Choice(move, Text("End your turn"))
    index, card = row_of(view.rows, move), move.value
    row = view.rows[index]
    if card not in SPECIALS:
        label = Text("Play %(card)s", card=card)
        return Choice(move, label, preview(view, move.seat, card), index, len(row) == ROW_LENGTH, card)
    cards = (*view.row_specials[index], *row, card)
    after = Text("The row would hold %(haul)s.", haul=haul(cards))
    return Choice(move, Text("Play %(card)s on %(top)s", card=card, top=row[-1]), after, index, card=card)


def preview(view: "HornochsenView", seat: int, card: Card) -> Text:
    """What the seat's number card would do if it were played now."""
    index = landing(view.rows, card)
    row, lying = view.rows[index], view.row_specials[index]
    cards = (*lying, *row, card)
    facts = {"end": row[-1], **gain(view.taken[seat], cards)}
    if len(row) < ROW_LENGTH - 1:
        return Text("Would follow %(end)s, and bring the row to %(haul)s.", **facts)
    if len(row) < ROW_LENGTH:
        return Text("Would follow %(end)s, and fill the row with %(haul)s.", **facts)
    takes = Text("Would take %(haul)s, so you go from %(before)s to %(after)s.", **facts)
    if len(view.rows) == 1 and (left := len(view.specials[seat])):
        return joined(takes, Text("Unplayed specials would then cost you %(loss)s.", loss=UNPLAYED * left))
    return takes


def _prompt(view: "HornochsenView") -> Text:
    if not view.played:
        return Text("Play one to three cards.")
    if view.played == TURN_LENGTH - 1:
        return Text("Play one more card, or end your turn.")
    return Text("Play another card, or end your turn.")
