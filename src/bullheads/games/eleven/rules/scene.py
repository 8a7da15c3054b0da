"""A view of 11 nimmt! as zones of cards and labelled moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bullheads.engine.cards import counted_cards
from bullheads.engine.moves import Move
from bullheads.engine.scene import Choice, Scene, Zone
from bullheads.games.eleven.rules.piles import BULL_CARDS, EARNS_BULL_CARD, fitting
from bullheads.text import Plural, Text

if TYPE_CHECKING:
    from bullheads.games.eleven.rules.view import ElevenView


def scene_of(view: "ElevenView") -> Scene:
    choices = tuple(_choice(view, move) for move in view.legal_moves)
    return Scene(tuple(_zones(view)), choices, _prompt(view) if choices else None)


def _zones(view: "ElevenView") -> Iterator[Zone]:
    """The piles come first, so that a pile's index is its zone's."""
    for pile, reach in zip(view.rows, view.reach, strict=True):
        fits = fitting(pile[-1], reach)
        if len(fits) > 1:
            accepts = Text("accepts %(low)s to %(high)s", low=fits[0], high=fits[-1])
        else:
            accepts = Text("accepts %(card)s", card=fits[0]) if fits else Text("closed")
        yield Zone(
            "pile", Text("Pile"), pile[-1:], hidden=len(pile) - 1, notes=(accepts, counted_cards(len(pile)))
        )
    yield Zone("draw", Text("Draw pile"), hidden=view.draw_size, notes=(counted_cards(view.draw_size),))
    for seat, (size, count) in enumerate(zip(view.hand_sizes, view.bull_cards, strict=True)):
        notes: tuple[Text, ...] = (counted_cards(size),)
        if count:
            notes += (Plural("%(num)s bull card", "%(num)s bull cards", count),)
        if seat == view.seat:
            yield Zone("hand", Text("Your hand"), view.hand, seat=seat, notes=notes)
        else:
            yield Zone("held", Text("Hand"), hidden=size, seat=seat, notes=notes)


def _choice(view: "ElevenView", move: Move) -> Choice:
    tops = [pile[-1] for pile in view.rows]
    if move.on is not None:
        label = Text("Play %(card)s on %(top)s", card=move.value, top=move.on)
        return Choice(move, label, zone=tops.index(move.on), card=move.value)
    if move.kind == "done":
        return Choice(move, Text("End your turn"))
    zone = tops.index(move.value)
    size = len(view.rows[zone])
    # Only someone who holds them all can get no other.
    earns = size >= EARNS_BULL_CARD and view.bull_cards[move.seat] < BULL_CARDS
    label = Text("Take pile %(top)s, %(cards)s", top=move.value, cards=counted_cards(size))
    return Choice(move, label, Text("You would get a bull card.") if earns else None, zone, takes=True)


def _prompt(view: "ElevenView") -> Text:
    can_play = view.legal_moves[0].kind == "play"
    if view.played_on:
        return (
            Text("Play another card, or end your turn.")
            if can_play
            else Text("Nothing more fits. End your turn.")
        )
    if not can_play:
        return Text("None of your cards fits. Take a pile.")
    if count := view.bull_cards[view.waiting_for[0]]:
        return Plural(
            "Play cards on %(num)s pile, or take a pile.",
            "Play cards on up to %(num)s piles, or take a pile.",
            count,
        )
    return Text("Play a card, or take a pile.")
