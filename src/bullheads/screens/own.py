"""The part of a table that only one person sees."""

from collections.abc import Set
from typing import NamedTuple

from bullheads.games.rows.rules.cards import Card
from bullheads.games.rows.rules.jokers import Joker
from bullheads.games.rows.rules.placing import end_text
from bullheads.games.rows.rules.view import View
from bullheads.language import Language
from bullheads.screens import Json
from bullheads.screens.direction import isolated
from bullheads.tables.state import pace
from bullheads.tables.state.attendance import deserted
from bullheads.tables.state.seating import has_room_for
from bullheads.tables.state.table import Person, Table
from bullheads.text import Text, joined


class _Landing(NamedTuple):
    row: int | None  # None where the player would choose
    takes: bool
    first: bool = False  # before the row's first card
    joker: bool = False


def own(table: Table, key: str | None, present: Set[str], say: Language) -> Json | None:
    person = table.person_with(key)
    if person is None:
        return None
    seat = table.seat_of(person)
    you: Json = {"id": person.id, "seat": seat, "counter": person.counter, "play": None}
    you["watching"] = say(_watching(table, person, present)) if seat is None else None
    if table.game and seat is not None:
        you["play"] = _play(table.game.view(seat), seat, say)
    return you


def _watching(table: Table, watcher: Person, present: Set[str]) -> Text:
    """What a watcher can expect."""
    if deserted(table, present):
        host = None if table.host is None else table.people[table.host]
        if host is watcher:
            return Text("No player is here, so the game waits. You can end it.")
        if host and host.key in present:
            return Text(
                "No player is here, so the game waits. %(name)s can end it.", name=isolated(host.name)
            )
        return Text(
            "No player is here. If none is back within %(seconds)s seconds, a watcher can end the game.",
            seconds=round(pace.AWAY),
        )
    if not has_room_for(table, watcher):
        return Text("You are watching. Every seat is spoken for.")
    if table.game:
        return Text("You are watching, and get a seat at the rematch.")
    return Text("You get a bot's seat when the game starts.")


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
        "offers": [_offer(view, int(row), say) for row in view.choices] if view.decision == "row" else [],
    }


def _prompt(view: View, seat: int) -> Text:
    if view.decision == "row":
        return _row_prompt(view)
    if view.decision == "draft":
        return Text("It is your pick. Choose a card for your hand.")
    if view.decision != "keep":
        if held := view.rules.variant.takings.hand_weight * view.rules.deck.bulls(view.hand):
            return Text("Pick a card. You hold %(bulls)s.", bulls=view.rules.variant.theme.counted(held))
        return Text("Pick a card.")
    own_row = view.own_rows[seat]
    if own_row and view.choices[0] < own_row[-1]:
        return Text("Nothing fits your #-row, so it goes to your #-pile. Choose a card to start anew.")
    return Text("Keep one card for your #-row. The rest go into your hand.")


def _row_prompt(view: View) -> Text:
    card = view.next_card
    if isinstance(card, Joker):
        return Text("Choose a row for your joker %(card)s.", card=card)
    assert card is not None
    return joined(view.rules.variant.placing.fits_nowhere(card), Text("Choose a row to take."))


def _offer(view: View, row: int, say: Language) -> Json:
    """The button that chooses a row."""
    takes = view.would_take(row)
    facts = {"row": view.rules.variant.row_labels[row], "bulls": view.rules.worth(view.rows[row])}
    if not isinstance(view.next_card, Joker):
        name = Text("Take row %(row)s, %(bulls)s", **facts)
    elif takes:
        name = Text("Add to row %(row)s and take it, %(bulls)s", **facts)
    else:
        name = Text("Add to row %(row)s", **facts)
    return {"name": say(name), "takes": takes}


def _previews(view: View, say: Language) -> Json:
    """Where each card would land if no other came first."""
    landings = {card: _landing(view, card) for card in view.hand}
    previews = {landing: _preview(view, landing, say) for landing in set(landings.values())}
    return {str(card): previews[landing] for card, landing in landings.items()}


def _landing(view: View, card: Card) -> _Landing:
    row = view.rules.row_for(view.rows, card)
    if isinstance(card, Joker):
        return _Landing(None, takes=not view.rules.has_room(view.rows), joker=True)
    if row is None:
        return _Landing(None, takes=True)
    if not view.rules.free_places(row, view.rows[row]):
        return _Landing(row, takes=True)
    return _Landing(row, takes=False, first=view.rules.variant.placing.goes_first(view.rows[row], card))


def _preview(view: View, landing: _Landing, say: Language) -> Json:
    preview = {"row": landing.row, "takes": landing.takes, "text": say(_foretold(view, landing))}
    return preview | {"first": True} if landing.first else preview


def _foretold(view: View, landing: _Landing) -> Text:
    rules = view.rules
    if landing.joker and landing.takes:
        return Text("Every row is full, so this joker would take one.")
    if landing.joker:
        return Text("A joker goes first, to a row that you would choose.")
    if landing.row is None:
        return rules.variant.placing.misfit_ahead
    cards, label = view.rows[landing.row], rules.variant.row_labels[landing.row]
    if landing.takes:
        return Text("Would take row %(row)s: %(bulls)s.", row=label, bulls=rules.worth(cards))
    if landing.first:
        return Text("Would go before %(front)s in row %(row)s.", front=cards[0], row=label)
    return Text("Would follow %(end)s in row %(row)s.", end=end_text(cards), row=label)
