"""Events as screens show them."""

from itertools import chain

from bullheads.engine.events import DealEnded, Event, GameEnded
from bullheads.engine.game import Game
from bullheads.games.felt import Felt
from bullheads.language import Language
from bullheads.screens.direction import all_isolated
from bullheads.screens.messages import Happening, LastTurn, ToldTurn, extended
from bullheads.tables.state.table import Table

_ENDINGS: dict[type[Event], str] = {DealEnded: "deal_end", GameEnded: "game_end"}


def happening(event: Event, game: Game, felt: Felt, say: Language, *, worded: bool) -> Happening:
    shown = Happening(kind=_ENDINGS.get(type(event), ""), seconds=event.seconds)
    if not shown["kind"]:
        shown = extended(shown, felt.event(event, game.rules, say))
    if points := felt.haul(event, game.rules):
        shown["haul"] = {
            "text": say(game.rules.variant.theme.counted(points)),
            "weight": round(min(abs(points) / felt.huge_haul, 1), 2),
            "good": (points > 0) == game.rules.variant.most_wins,
        }
    if worded and (text := event.sentence(game.rules, names := all_isolated(game.players))):
        shown["text"] = say(text)
        if "seat" in shown:
            shown["own_text"] = say(event.sentence(game.rules, names, shown["seat"]) or text)
    return shown


def last_turn(table: Table, felt: Felt, say: Language) -> LastTurn | None:
    game, turn = table.game, table.last_turn
    if game is None or turn is None:
        return None
    # Nothing moves in a look back, so every event needs its sentence.
    events, earlier = (
        [happening(event, game, felt, say, worded=True) for event in each]
        for each in (turn.events, chain(*turn.earlier))
    )
    return extended(LastTurn(events=events, earlier=earlier), felt.before_turn(turn.before, say))


def latest_turns(table: Table, felt: Felt, say: Language) -> list[ToldTurn]:
    """Those of the deal in play, as a screen that was there would have been sent them."""
    game, turn = table.game, table.last_turn
    if game is None or turn is None or turn.before.deal_number != game.deal_number:
        return []
    return [
        {
            "title": say(before.progress),
            "events": [happening(event, game, felt, say, worded=felt.needs_words(event)) for event in events],
        }
        for before, events in (*turn.past, (turn.before, turn.events))
    ]
