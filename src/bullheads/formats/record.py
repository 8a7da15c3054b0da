"""Games as plain data: the cards as dealt, and the moves. `docs/records.md` describes the format."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bullheads.engine.cards import Card
from bullheads.engine.dealing import Dealt
from bullheads.engine.errors import InvalidRecord
from bullheads.engine.events import Event
from bullheads.engine.game import Game, PlayedDeal
from bullheads.engine.moves import Move
from bullheads.engine.variants import Variant
from bullheads.text import BullheadsError, Text

FORMAT = 1


class ReplayStep(NamedTuple):
    """One move of a game, with the states on either side of it. `move` is None where cards were dealt."""

    before: Game
    move: Move | None
    after: Game
    events: tuple[Event, ...]


def replay(game: Game) -> Iterator[ReplayStep]:
    """Every step that led to this game, from its first deal on."""
    before = Game(game.rules, game.players, (0,) * game.rules.players)
    for dealt, moves in game.history:
        for move in (None, *moves):
            after, events = before.step(move) if move else (before.deal(dealt), ())
            yield ReplayStep(before, move, after, events)
            before = after


def replay_latest_deal(game: Game) -> Iterator[ReplayStep]:
    return (step for step in replay(game) if step.after.deal_number == game.deal_number)


def to_record(game: Game, *, finished_deals_only: bool = False) -> dict[str, Any]:
    """The game as JSON data. A deal in play shows every hand and secret pick, unless it is left out."""
    deals = game.history[: len(game.deal_scores)] if finished_deals_only else game.history
    return {**record_heading(game), "deals": [deal_data(deal, game.rules.variant) for deal in deals]}


def record_heading(game: Game) -> dict[str, Any]:
    """All of a record but its deals."""
    return {
        "format": FORMAT,
        "variant": game.rules.variant.name,
        "options": game.rules.options,
        "players": list(game.players),
    }


def deal_data(deal: PlayedDeal, variant: Variant) -> dict[str, Any]:
    return {**dealt_data(deal.dealt, variant), "moves": moves_data(deal.moves, variant)}


def dealt_data(dealt: Dealt, variant: Variant) -> dict[str, Any]:
    parts = {name: _listed(getattr(dealt, name)) for name in variant.dealt_fields}
    return parts if any(parts.values()) else {}  # none in a draft


def _listed(part: Iterable[Any]) -> list[Any]:
    return [list(each) if isinstance(each, tuple | list) else each for each in part]


def moves_data(moves: Iterable[Move], variant: Variant) -> list[dict[str, Card | None]]:
    return [
        {
            "seat": move.seat,
            move.kind: move.value if variant.moves[move.kind].names else True,
            **({"on": move.on} if move.on is not None or variant.moves[move.kind].on == "nullable" else {}),
            **({"stand_in": True} if move.stand_in else {}),
        }
        for move in moves
    ]


def from_record(record: object) -> Game:
    """The game after all the record's moves. Any fault is an `InvalidRecord` that says where it is."""
    from bullheads.formats.record_fields import as_deal, as_game, as_move  # late, as Pydantic is slow to load

    deal_number = move_number = 0
    try:
        game, deals = as_game(record)
        for deal in deals:
            deal_number, move_number = deal_number + 1, 0
            dealt, moves = as_deal(deal, game)
            game = game.deal(dealt)
            for move in moves:
                move_number += 1
                game = game.play(as_move(move, game.rules.variant))
    except BullheadsError as error:
        raise InvalidRecord(_placed(error.text, deal_number, move_number)) from error
    return game


def _placed(cause: Text, deal: int, move: int) -> Text:
    if move:
        return Text("Deal %(deal)s, move %(move)s: %(cause)s", deal=deal, move=move, cause=cause)
    return Text("Deal %(deal)s: %(cause)s", deal=deal, cause=cause) if deal else cause
