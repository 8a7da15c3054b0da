"""The part of a table that only one person sees."""

from collections.abc import Set

from bullheads.engine.view import View
from bullheads.games.felt import Felt
from bullheads.language import Language
from bullheads.screens.direction import isolated
from bullheads.screens.messages import Play, You, extended
from bullheads.tables.state import pace
from bullheads.tables.state.attendance import deserted
from bullheads.tables.state.news import News
from bullheads.tables.state.seating import has_room_for
from bullheads.tables.state.table import Person, Table
from bullheads.text import Text


def own(news: News, person: Person, view: View | None, felt: Felt, say: Language) -> You:
    """`view` is this person's, or None in the lobby."""
    seat = news.table.seat_of(person)
    play = play_shown(view, felt, say) if view and seat is not None else None
    if play and news.table.game and (forced := news.table.game.forced_move()) and forced.seat == seat:
        play["prompt"] = None  # the table makes that move, so an answer would be taken for the next
    you: You = {
        "id": person.id,
        "seat": seat,
        "counter": person.counter,
        "play": play,
        "watching": say(_watching(news.table, person, news.present)) if seat is None else None,
    }
    if news.table.barred and person.id == news.table.host:
        you["barred"] = [{"id": each.id, "name": each.name} for each in news.table.barred]
    return you


def play_shown(view: View, felt: Felt, say: Language) -> Play:
    scene = felt.scene(view)
    play = Play(hand=view.hand, pick=view.pick, prompt=say(scene.prompt) if scene.prompt else None)
    return extended(play, felt.play(view, scene, say))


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
