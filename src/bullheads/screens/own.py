"""The part of a table that only one person sees."""

from collections.abc import Set

from bullheads.games.rows.rules.view import RowsView
from bullheads.language import Language
from bullheads.screens import Json
from bullheads.screens.direction import isolated
from bullheads.tables.state import pace
from bullheads.tables.state.attendance import deserted
from bullheads.tables.state.seating import has_room_for
from bullheads.tables.state.table import Person, Table
from bullheads.text import Text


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


def _play(view: RowsView, seat: int, say: Language) -> Json:
    scene = view.scene()
    previews = {
        str(c.move.value): {"row": c.zone, "takes": c.takes, "text": say(c.preview)}
        | ({"first": True} if view.rules.landing(view.rows, c.move.value).first else {})
        for c in scene.choices
        if c.preview
    }
    return {
        "hand": view.hand,
        "pick": view.pick,
        "choices": [choice.move.value for choice in scene.choices],
        "prompt": scene.prompt and say(scene.prompt),
        "previews": previews,
        "offers": [{"name": say(c.label), "takes": c.takes} for c in scene.choices if c.move.kind == "row"],
    }
