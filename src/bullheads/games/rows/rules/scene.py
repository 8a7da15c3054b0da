"""A view of a row game as zones of cards and labelled moves."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from bullheads.engine.cards import Card, counted_cards
from bullheads.engine.moves import Move, move_maker
from bullheads.engine.scene import Choice, Scene, Zone
from bullheads.engine.themes import Themed
from bullheads.games.rows.rules.jokers import Joker, end_text
from bullheads.games.rows.rules.placing import Landing
from bullheads.games.rows.rules.zones import row_zone
from bullheads.text import Text, joined

if TYPE_CHECKING:
    from bullheads.games.rows.rules.view import RowsView


def scene_of(view: "RowsView") -> Scene:
    offered = choices_of(view)
    return Scene(tuple(_zones(view)), offered.choices, offered.prompt, note_of(view))


def choices_of(view: "RowsView") -> Scene:
    """The scene's choices and prompt alone."""
    choices = (
        _cards_to_play(view) if view.decision == "play" else (_choice(view, m) for m in view.legal_moves)
    )
    return Scene((), tuple(choices), prompt_of(view))


def prompt_of(view: "RowsView") -> Text | None:
    # A last card plays itself, and asking for it would flash "Your move".
    return _prompt(view) if len(view.choices) > 1 else None


def _zones(view: "RowsView") -> Iterator[Zone]:
    """The rows come first, so that a row's index is its zone's."""
    rules = view.rules
    for row, cards in enumerate(view.rows):
        yield row_zone(rules, row, cards)
    if view.pool:
        yield Zone("pool", Text("Cards on offer"), view.pool)
    for card, seat in sorted((card, seat) for seat, card in enumerate(view.revealed) if card is not None):
        yield Zone("shown", Text("To be placed"), (card,), seat=seat)
    if view.taken:
        yield Zone("taken", Text("Taken"), view.taken, seat=view.waiting_for[0])
    own_rows = rules.variant.takings.own_rows
    for seat, size in enumerate(view.hand_sizes):
        if own_rows:
            bulls = rules.deck.bulls(view.piles[seat])
            pile = Themed("%(num)s [bulls] in the #-pile", rules.variant.theme, bulls)
            yield Zone("own_row", Text("#-row"), view.own_rows[seat], seat=seat, notes=(pile,))
        if seat != view.seat and own_rows:
            yield Zone("held", Text("Hand"), hidden=size, seat=seat, notes=(counted_cards(size),))
        elif seat != view.seat and view.pool:
            yield Zone("held", Text("Hand"), view.known[seat], seat=seat)
    if view.seat is not None:
        notes = (counted_cards(len(view.hand)), rules.worth(view.hand)) if own_rows else ()
        yield Zone("hand", Text("Your hand"), view.hand, seat=view.seat, notes=notes)


def _choice(view: "RowsView", move: Move) -> Choice:
    if move.kind == "row":
        return _row_choice(view, move)
    if move.kind == "draft":
        return Choice(move, Text("Draft %(card)s", card=move.value), card=move.value)
    return Choice(move, Text("Keep %(card)s", card=move.value), card=move.value)


def _cards_to_play(view: "RowsView") -> Iterator[Choice]:
    """A pick can be changed, so a card stays a choice after one is made."""
    play, last, preview = move_maker(view.seat, "play"), None, None
    for card in view.hand:
        landing = view.rules.landing(view.rows, card)
        if (fate := (landing, type(card))) != last:  # neighbours in a hand mostly land alike
            last, preview = fate, preview_of(view, card, landing)
        yield Choice(play(card), _play_label(card), preview, landing.row, landing.takes, card)


@cache
def _play_label(card: Card) -> Text:
    return Text("Play %(card)s", card=card)


def _row_choice(view: "RowsView", move: Move) -> Choice:
    row = int(move.value)
    takes = view.would_take(row)
    theme, bulls = view.rules.variant.theme, view.rules.deck.bulls(view.rows[row])
    facts = {"row": view.rules.variant.row_labels[row]}
    label: Text
    if not isinstance(view.next_card, Joker):
        label = Themed("Take row %(row)s, %(num)s [bulls]", theme, bulls, **facts)
    elif takes:
        label = Themed("Add to row %(row)s and take it, %(num)s [bulls]", theme, bulls, **facts)
    else:
        label = Text("Add to row %(row)s", **facts)
    return Choice(move, label, zone=row, takes=takes)


def preview_of(view: "RowsView", card: Card, landing: Landing) -> Text:
    """Where the card would land if no other came first."""
    rules = view.rules
    if isinstance(card, Joker) and landing.takes:
        return Text("Every row is full, so this joker would take one.")
    if isinstance(card, Joker):
        return Text("A joker goes first, to a row that you would choose.")
    if landing.row is None:
        return rules.variant.placing.misfit_ahead
    cards, label = view.rows[landing.row], rules.variant.row_labels[landing.row]
    if landing.takes:
        bulls = rules.deck.bulls(cards)
        return Themed("Would take row %(row)s: %(num)s [bulls].", rules.variant.theme, bulls, row=label)
    if landing.first:
        return Text("Would go before %(front)s in row %(row)s.", front=cards[0], row=label)
    return Text("Would follow %(end)s in row %(row)s.", end=end_text(cards), row=label)


def _prompt(view: "RowsView") -> Text:
    variant, card = view.rules.variant, view.next_card
    if view.decision == "row" and card is not None:
        if isinstance(card, Joker):
            return Text("Choose a row for your joker %(card)s.", card=card)
        return joined(variant.placing.fits_nowhere(card), Text("Choose a row to take."))
    if view.decision == "draft":
        return Text("It is your pick. Choose a card for your hand.")
    if view.decision == "play":
        if held := variant.takings.hand_weight * view.rules.deck.bulls(view.hand):
            return Themed("Pick a card. You hold %(num)s [bulls].", variant.theme, held)
        return Text("Pick a card.")
    own_row = view.own_rows[view.waiting_for[0]]
    if own_row and view.choices[0] < own_row[-1]:
        return Text("Nothing fits your #-row, so it goes to your #-pile. Choose a card to start anew.")
    return Text("Keep one card for your #-row. The rest go into your hand.")


def note_of(view: "RowsView") -> Text | None:
    variant = view.rules.variant
    if view.pool:
        return Text("Take turns drafting a card. The cards left over open the rows.")
    if (view.turn, view.decision) != (1, "play"):
        return None
    if variant.pass_hands and view.earlier:
        return Text("The same hands have moved one seat on, and the rows open as before.")
    if variant.draft:
        return Text("The draft is over. The cards left over open the rows.")
    return next((summary for _, summary in reversed(view.rules.changes) if summary), None)
