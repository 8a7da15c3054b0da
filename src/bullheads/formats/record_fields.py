"""Reading the parts of a record. Each game's deals and moves have models of their own."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, get_type_hints

from pydantic import AfterValidator, BaseModel, ConfigDict, StrictBool, StrictStr, create_model

from bullheads.engine.cards import Card
from bullheads.engine.dealing import Dealt
from bullheads.engine.game import Game
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.variants import Variant
from bullheads.formats import fields
from bullheads.formats.fields import CARDS, WHOLE, AnyCard, Many, Number, Setup, read
from bullheads.formats.record import FORMAT
from bullheads.text import BullheadsError, Text


def _true(flag: bool) -> bool:
    """A `Literal[True]` would also take 1."""
    if not flag:
        raise ValueError
    return flag


_CLOSED = ConfigDict(extra="forbid")
_VALUES = {
    "card": AnyCard,
    "number": Number,
    None: Annotated[StrictBool, AfterValidator(_true), Text("true")],
}
_DEALT = {
    Sequence[Card]: Annotated[Many[AnyCard], CARDS],
    Sequence[Sequence[Card]]: Annotated[Many[Many[AnyCard]], Text("a list of card numbers for each seat")],
    Sequence[str]: Annotated[Many[StrictStr], Text("a list of texts")],
}


def _known(version: int) -> int:
    """This fault is raised at once, as a newer format may have changed any other field."""
    if version > FORMAT:
        facts = {"got": version, "known": FORMAT}
        raise BullheadsError(
            Text(
                "This record has format %(got)s, and this Bullheads reads format %(known)s. Please upgrade.",
                **facts,
            )
        )
    if version != FORMAT:
        raise fields.wrong_type("format", FORMAT, version)
    return version


class _Record(Setup):
    format: Annotated[Number, AfterValidator(_known), WHOLE]
    players: Annotated[Many[StrictStr], Text("a list of names")]
    deals: Many[Any]


def as_game(data: Any) -> tuple[Game, tuple[object, ...]]:
    """The game before its first deal, and the data of its deals."""
    record = read(_Record, data, Text("A game record"))
    if not record.options:  # passing over "option" would score the game by the wrong rules
        fields.refuse_typos(data, ["options"])
    fields.refuse_stray_options(data, but="deals")
    # Checking the options first keeps one called "players" from reaching `Game.new` as a keyword.
    rules = Rules.new(record.variant, len(record.players), record.options or {})
    return Game.new(record.variant, record.players, **rules.options), record.deals


def as_deal(data: object, game: Game) -> tuple[Dealt, tuple[object, ...]]:
    """The cards of the game's next deal, and the data of its moves."""
    no_cards = not game.needs_shuffle and isinstance(data, dict) and data.keys() <= {"moves"}
    variant = game.rules.variant
    deal = dict(read(_deal_model(type(variant), not no_cards), data, Text("A deal")))
    moves = deal.pop("moves")
    return variant.dealt_class(**deal), moves


def as_move(data: object, variant: Variant) -> Move:
    model = read(_move_model(type(variant)), data, Text("A move"))
    move = vars(model)
    kinds = [kind for kind in variant.moves if move[kind] is not None]
    if len(kinds) != 1:
        raise BullheadsError(Text("A move has exactly one of: %(kinds)s.", kinds=", ".join(variant.moves)))
    if variant.moves[kinds[0]].on == "nullable" and "on" not in model.model_fields_set:
        raise BullheadsError(Text("“%(kind)s” needs “on”: the card that it goes on, or null.", kind=kinds[0]))
    value = move[kinds[0]] if variant.moves[kinds[0]].names else 0
    return Move(move["seat"], kinds[0], value, move.get("on"), stand_in=move["stand_in"])


@cache
def _deal_model(variant: type[Variant], with_cards: bool) -> type[BaseModel]:
    types = get_type_hints(variant.dealt_class)
    cards: dict[str, Any] = {name: (_DEALT[types[name]], ...) for name in variant.dealt_fields if with_cards}
    return create_model("Deal", __config__=_CLOSED, **cards, moves=(Many[Any], ()))


@cache
def _move_model(variant: type[Variant]) -> type[BaseModel]:
    parts: dict[str, Any] = {name: (_VALUES[kind.names], None) for name, kind in variant.moves.items()}
    if any(kind.on for kind in variant.moves.values()):
        parts["on"] = (Annotated[AnyCard | None, WHOLE], None)
    parts["stand_in"] = (Annotated[StrictBool, Text("true or false")], False)
    return create_model("Move", __config__=_CLOSED, seat=(Number, ...), **parts)
