"""A view of Hornochsen! as zones of cards and labelled moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bullheads.engine.cards import Cards, counted_cards
from bullheads.engine.moves import Move
from bullheads.engine.scene import Choice, Scene, Zone
from bullheads.games.hornochsen.rules import previews
from bullheads.games.hornochsen.rules.cards import SPECIALS, factor
from bullheads.games.hornochsen.rules.events import haul
from bullheads.games.hornochsen.rules.rows import ROW_LENGTH, TURN_LENGTH, row_of
from bullheads.text import Plural, Text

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
        yield Zone("row", Text("Row"), lying + row, free=ROW_LENGTH - len(row), notes=notes, overflows=True)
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
        preview = previews.of_number(view, move.seat, card)
        return Choice(move, Text("Play %(card)s", card=card), preview, index, len(row) == ROW_LENGTH, card)
    preview = previews.playing(card, row[-1], (*view.row_specials[index], *row, card))
    return Choice(move, Text("Play %(card)s on %(top)s", card=card, top=row[-1]), preview, index, card=card)


def _prompt(view: "HornochsenView") -> Text:
    if not view.played:
        return Text("Play one to three cards.")
    if view.played == TURN_LENGTH - 1:
        return Text("Play one more card, or end your turn.")
    return Text("Play another card, or end your turn.")
