"""Events as pages animate them and as screen readers speak them."""

from bullheads.rules.events import DealEnded, Event, GameEnded, Kept, Placed, Revealed, Took
from bullheads.rules.game import Game
from bullheads.rules.story import explain
from bullheads.tables import pace
from bullheads.tables.table import Table
from bullheads.text import Text
from bullheads.web.language import Language
from bullheads.web.screens import Json
from bullheads.web.screens.board import row


def happening(event: Event, game: Game, say: Language) -> Json:
    return {"seconds": pace.animation(event), **_facts(event, game, say)}


def _facts(event: Event, game: Game, say: Language) -> Json:
    match event:
        case Revealed(cards):
            return {"kind": "reveal", "cards": cards}
        case Placed(seat, card, index, cards):
            after = row(game.rules, index, cards, say)
            return {"kind": "place", "seat": seat, "card": card, "row": index, "after": after}
        case Took(seat, card, index, cards):
            after = row(game.rules, index, (card,), say)
            facts = {"kind": "take", "seat": seat, "card": card, "row": index, "cards": cards, "after": after}
            return facts | _sentences(event, game, say)
        case Kept(seat, card):
            return {"kind": "keep", "seat": seat, "card": card} | _sentences(event, game, say)
        case DealEnded():
            return {"kind": "deal_end"}
        case GameEnded():
            return {"kind": "game_end"}


def _sentences(event: Took | Kept, game: Game, say: Language) -> Json:
    return {
        "text": say(explain(event, game.rules, game.players)),
        "own_text": say(explain(event, game.rules, game.players, reader=event.seat)),
    }


def last_turn(table: Table, say: Language) -> Json | None:
    game, turn = table.game, table.last_turn
    if game is None or turn is None:
        return None
    return {
        "rows": [row(game.rules, index, cards, say) for index, cards in enumerate(turn.rows)],
        "events": [happening(event, game, say) for event in turn.events],
    }


def summary(table: Table, seat: int | None, say: Language) -> str | None:
    """The whole of a turn in a few sentences, once its last card is placed."""
    game, turn = table.game, table.last_turn
    if game is None or turn is None or game.decision in ("row", "keep"):
        return None
    labels, parts = game.rules.variant.row_labels, []
    for event in turn.events:
        if isinstance(event, Placed) and event.seat == seat:
            parts.append(Text("Your %(card)s went to row %(row)s.", card=event.card, row=labels[event.row]))
        elif isinstance(event, Took | Kept):
            parts.append(explain(event, game.rules, game.players, seat))
    if not any(isinstance(event, Took) for event in turn.events):
        parts.append(Text("Nobody took a row."))
    if game.decision:
        parts.append(Text("The rows end in %(ends)s.", ends=", ".join(str(cards[-1]) for cards in game.rows)))
    return " ".join(map(say, parts))
