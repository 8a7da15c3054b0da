"""The part of a table that only one person sees."""

from bullheads.rules.view import View
from bullheads.tables.table import Table
from bullheads.text import Text
from bullheads.web.language import Language
from bullheads.web.screens import Json


def own(table: Table, key: str | None, say: Language) -> Json | None:
    person = table.person_with(key)
    if person is None:
        return None
    seat = table.seat_of(person)
    you: Json = {"id": person.id, "seat": seat, "counter": person.counter, "play": None}
    if table.game and seat is not None:
        you["play"] = _play(table.game.view(seat), seat, say)
    return you


def _play(view: View, seat: int, say: Language) -> Json:
    picking = view.decision == "play"
    return {
        "hand": view.hand,
        "pick": view.pick,
        # A pick can be changed, so a card stays a choice after one is made.
        "choices": view.hand if picking else view.choices,
        # A last card plays itself, and asking for it would flash "Your move".
        "prompt": say(_prompt(view, seat)) if len(view.choices) > 1 else None,
        "previews": _previews(view, say) if picking else {},
    }


def _prompt(view: View, seat: int) -> Text:
    if view.decision == "row":
        return Text("Your %(card)s is too low for every row. Choose a row to take.", card=view.revealed[seat])
    if view.decision != "keep":
        if held := view.rules.variant.takings.hand_weight * view.rules.deck.bulls(view.hand):
            return Text("Pick a card. You hold %(bulls)s.", bulls=view.rules.variant.theme.counted(held))
        return Text("Pick a card.")
    own_row = view.own_rows[seat]
    if own_row and view.choices[0] < own_row[-1]:
        return Text("Nothing fits your #-row, so it goes to your #-pile. Choose a card to start anew.")
    return Text("Keep one card for your #-row. The rest go into your hand.")


def _previews(view: View, say: Language) -> Json:
    """Where each card would land if no other came first."""
    rows = {card: view.rules.row_for(view.rows, card) for card in view.hand}
    landings = {row: _landing(view, row, say) for row in set(rows.values())}
    return {str(card): landings[row] for card, row in rows.items()}


def _landing(view: View, row: int | None, say: Language) -> Json:
    if row is None:
        text = Text("Too low for every row: you would choose one to take.")
        return {"row": None, "takes": True, "text": say(text)}
    rules, cards = view.rules, view.rows[row]
    label, takes = rules.variant.row_labels[row], not rules.free_places(row, cards)
    if takes:
        text = Text("Would take row %(row)s: %(bulls)s.", row=label, bulls=rules.worth(cards))
    else:
        text = Text("Would follow %(end)s in row %(row)s.", end=cards[-1], row=label)
    return {"row": row, "takes": takes, "text": say(text)}
