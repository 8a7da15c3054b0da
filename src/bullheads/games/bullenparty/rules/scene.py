"""A view of Bullenparty as zones of cards and labelled moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bullheads.engine.cards import Cards, counted_cards
from bullheads.engine.moves import Move
from bullheads.engine.scene import Choice, Scene, Zone
from bullheads.engine.themes import Themed
from bullheads.games.bullenparty.rules.pieces import FULL_ROW, ZERO
from bullheads.games.bullenparty.rules.stacks import richest, stacked, tally
from bullheads.text import Plural, Text, joined, whole

if TYPE_CHECKING:
    from bullheads.games.bullenparty.rules.view import PartyView


def scene_of(view: "PartyView") -> Scene:
    moves = view.legal_moves if view.seat is None or view.pick is None else view.bid_moves(view.seat)
    zones = tuple(_zones(view))
    note = Text("This is the last round.") if view.last_round and view.decision else None
    return Scene(zones, tuple(_choice(view, move) for move in moves), _prompt(view), note)


def _zones(view: "PartyView") -> Iterator[Zone]:
    """The rows come first and then the viewer's stacks, so that a choice can work out its zone."""
    for row, prize in zip(view.rows, view.prizes, strict=True):
        number, notes = view.opening.index(row[0]) + 1, row_notes(view, row, prize)
        label = Text("Row %(row)s", row=number)
        yield Zone("row", label, row, free=FULL_ROW - len(row), notes=notes, name=str(number))
    if view.seat is not None:
        yield from _stacks(view, view.seat)
    if view.turned is not None:
        yield Zone("turned", Text("Turned up"), (view.turned,))
    last = (Text("last round"),) if view.last_round else ()
    yield Zone("draw", Text("Draw pile"), hidden=view.draw_size, notes=(counted_cards(view.draw_size), *last))
    for seat in view.order:
        if bid := view.bids[seat]:
            yield Zone("shown", Text("Bid"), (bid,), seat=seat)
    for seat in range(view.rules.players):
        if seat != view.seat:
            yield from _stacks_in_short(view, seat)
        yield _hand(view, seat)


def row_notes(view: "PartyView", row: Cards, prize: int) -> tuple[Text, ...]:
    return (view.rules.worth(row), *([Text("bull card +%(worth)s", worth=prize)] if prize else []))


def _stacks(view: "PartyView", seat: int) -> Iterator[Zone]:
    stacks = view.stacks_of(seat)
    for index, stack in enumerate(stacks):
        label = Text("Richest stack") if index == richest(stacks) else Text("Stack")
        yield Zone("stack", label, stack, seat=seat, notes=(view.rules.worth(stack),))


def _stacks_in_short(view: "PartyView", seat: int) -> Iterator[Zone]:
    """A player may have a dozen, so all but the richest show just their top cards."""
    stacks = view.stacks[seat]
    if (best := richest(stacks)) is None:
        return
    yield Zone(
        "stack", Text("Richest stack"), stacks[best], seat=seat, notes=(view.rules.worth(stacks[best]),)
    )
    if others := stacks[:best] + stacks[best + 1 :]:
        tops, cards = tuple(stack[-1] for stack in others), sum(others, ())
        notes = (Themed("%(num)s [bulls] in all", view.rules.variant.theme, view.rules.deck.bulls(cards)),)
        yield Zone("tops", Text("Other stacks"), tops, hidden=len(cards) - len(tops), seat=seat, notes=notes)


def _hand(view: "PartyView", seat: int) -> Zone:
    own, letter = seat == view.seat, view.zeros[seat]
    size = len(view.hand) if own else view.hand_sizes[seat]
    if view.bids[seat] == ZERO:
        notes = [counted_cards(size), Text("bids zero %(letter)s", letter=letter)]
    else:
        notes = [counted_cards(size), Text("zero %(letter)s", letter=letter)]
    if bull_cards := view.bull_cards[seat]:
        notes.append(Text("bull cards: +%(worth)s", worth=sum(bull_cards)))
    if own:
        return Zone("hand", Text("Your hand"), view.hand, seat=seat, notes=tuple(notes))
    return Zone("held", Text("Hand"), hidden=size, seat=seat, notes=tuple(notes))


def _choice(view: "PartyView", move: Move) -> Choice:
    if move.kind == "bid":
        return _bid(view, move)
    if move.kind == "stack":
        return _stack(view, move)
    zone = [row[0] for row in view.rows].index(move.value)
    row, prize, number = view.rows[zone], view.prizes[zone], view.opening.index(move.value) + 1
    if move.kind == "take":
        return Choice(move, Text("Take row %(row)s", row=number), _haul(view, row, prize), zone, takes=True)
    if len(row) + 1 < FULL_ROW:
        preview: Text = Plural("It then has %(num)s card.", "It then has %(num)s cards.", len(row) + 1)
    elif view.spare_bull_cards:
        preview = Text("It closes, and gets a bull card worth %(worth)s.", worth=view.spare_bull_cards[0])
    else:
        preview = Text("It closes, but no bull card is left.")
    return Choice(move, Text("Add %(card)s to row %(row)s", card=view.turned, row=number), preview, zone)


def _haul(view: "PartyView", row: Cards, prize: int) -> Text:
    facts = {"size": view.rules.worth(row), "worth": prize}
    if not prize:
        return Plural(
            "You get %(num)s card (%(size)s).", "You get %(num)s cards (%(size)s).", len(row), **facts
        )
    return Plural(
        "You get %(num)s card (%(size)s), and a bull card worth %(worth)s.",
        "You get %(num)s cards (%(size)s), and a bull card worth %(worth)s.",
        len(row),
        **facts,
    )


def _bid(view: "PartyView", move: Move) -> Choice:
    alone = len(view.in_round) == 1
    if move.value == ZERO:
        if alone:
            return Choice(move, Text("Bid your zero"), Text("You add a card to the row, and bid again."))
        return Choice(move, Text("Bid your zero"), Text("You stay in, to add a card to a row and bid again."))
    if alone:
        preview = Text("Discard %(card)s to take the last row.", card=move.value)
    else:
        preview = Text("Discard %(card)s to take a row. The lowest bid goes first.", card=move.value)
    return Choice(move, Text("Bid %(card)s", card=move.value), preview, card=move.value)


def _stack(view: "PartyView", move: Move) -> Choice:
    stacks = view.stacks_of(move.seat)
    score = tally(stacked(stacks, [move]), view.bull_cards[move.seat]).score
    change = whole(score - view.tally(move.seat).score, signed=True)
    preview = Text("Your score would be %(score)s (%(change)s).", score=whole(score), change=change)
    if move.on is None:
        return Choice(move, Text("Open a stack with %(card)s", card=move.value), preview, card=move.value)
    label = Text("Stack %(card)s on %(top)s", card=move.value, top=move.on)
    return Choice(move, label, preview, [stack[-1] for stack in stacks].index(move.on), card=move.value)


def _prompt(view: "PartyView") -> Text | None:
    if view.seat not in view.waiting_for:
        return None
    if view.decision == "take":
        return Text("Take a row.")
    if view.decision == "add":
        return Text("Add %(card)s to an open row.", card=view.turned)
    if view.decision == "stack":
        if view.last_round:
            return Text("Last round: stack your whole hand.")
        if view.laid:
            return Plural("Stack %(num)s more card.", "Stack %(num)s more cards.", view.to_stack)
        return Plural(
            "Stack %(num)s card, and keep five.", "Stack %(num)s cards, and keep five.", view.to_stack
        )
    if cause := view.zero_obstacle:
        return joined(Text("Bid a card."), Text("The zero cannot be bid: %(cause)s.", cause=cause))
    return Text("Bid a card to take a row, or your zero to wait.")
