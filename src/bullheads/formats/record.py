"""Games as plain data: the cards as dealt, and the moves. `docs/records.md` describes the format."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bullheads.engine.dealing import NOTHING, Dealt
from bullheads.engine.errors import InvalidRecord
from bullheads.engine.events import Event
from bullheads.engine.game import Game, PlayedDeal
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.variants import Variant
from bullheads.formats.fields import (
    as_cards,
    as_move,
    as_number,
    as_object,
    list_in,
    moves_data,
    options_in,
    refuse_typos,
    required,
    variant_in,
    wrong_type,
)
from bullheads.text import BullheadsError, Text

FORMAT = 1
_FIELDS = ("format", "variant", "options", "players", "deals")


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
    cards = {"rows": list(deal.dealt.rows), "hands": [list(hand) for hand in deal.dealt.hands]}
    if "draw" in variant.dealt_fields:
        cards["draw"] = list(deal.dealt.draw)
    return {**(cards if deal.dealt.rows else {}), "moves": moves_data(deal.moves, variant)}


def from_record(record: object) -> Game:
    """The game after all the record's moves. Any fault is an `InvalidRecord` that says where it is."""
    deal_number = move_number = 0
    try:
        fields = as_object(record, Text("A game record"))
        game = _new_game(fields)
        variant = game.rules.variant
        for data in list_in(fields, "deals"):
            deal_number, move_number = deal_number + 1, 0
            deal = as_object(data, Text("A deal"), (*variant.dealt_fields, "moves"))
            game = game.deal(
                _dealt(deal, variant) if game.needs_shuffle or deal.keys() - {"moves"} else NOTHING
            )
            for move in list_in(deal, "moves") if "moves" in deal else ():
                move_number += 1
                game = game.play(as_move(move, variant))
    except BullheadsError as error:
        raise InvalidRecord(_placed(error.text, deal_number, move_number)) from error
    return game


def _placed(cause: Text, deal: int, move: int) -> Text:
    if move:
        return Text("Deal %(deal)s, move %(move)s: %(cause)s", deal=deal, move=move, cause=cause)
    return Text("Deal %(deal)s: %(cause)s", deal=deal, cause=cause) if deal else cause


def _new_game(record: dict[str, object]) -> Game:
    # The format comes first, as a newer one may have changed any other field.
    version = as_number(required(record, "format"), "format")
    if version > FORMAT:
        raise InvalidRecord(
            Text(
                "This record has format %(got)s, and this Bullheads reads format %(known)s. Please upgrade.",
                got=version,
                known=FORMAT,
            )
        )
    if version != FORMAT:
        raise wrong_type("format", FORMAT, version)
    variant = variant_in(record)
    names = []
    for name in list_in(record, "players"):
        if not isinstance(name, str):
            raise wrong_type("players", Text("a list of names"), name, within=True)
        names.append(name)
    # Checking the options first keeps one called "players" from reaching `Game.new` as a keyword.
    rules = Rules.new(variant, len(names), _options(record))
    return Game.new(variant, names, **rules.options)


def _options(record: dict[str, object]) -> dict[str, object]:
    if not record.get("options"):
        # Extra fields are welcome, but passing over "option" would score the game by the wrong rules.
        refuse_typos(record, ["options"])
    return options_in(record, _FIELDS)


def _dealt(deal: dict[str, object], variant: Variant) -> Dealt:
    rows = as_cards(list_in(deal, "rows"), "rows", Text("a list of card numbers"))
    wanted = Text("a list of card numbers for each seat")
    hands = [as_cards(hand, "hands", wanted) for hand in list_in(deal, "hands")]
    if "draw" not in variant.dealt_fields:
        return Dealt(rows, hands)
    return Dealt(rows, hands, as_cards(list_in(deal, "draw"), "draw", Text("a list of card numbers")))
