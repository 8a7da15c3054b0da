"""Events as pages animate them."""

from bullheads.engine.events import DealEnded, Event, GameEnded
from bullheads.engine.game import Game
from bullheads.games.rows.rules.events import Drafted, Kept, Placed, Revealed, Took
from bullheads.games.rows.rules.jokers import Joker
from bullheads.language import Language
from bullheads.screens import Json
from bullheads.screens.board import row
from bullheads.screens.direction import all_isolated
from bullheads.tables.state.table import Table


def happening(event: Event, game: Game, say: Language) -> Json:
    return {"seconds": event.seconds, **_facts(event, game, say)}


def _facts(event: Event, game: Game, say: Language) -> Json:
    match event:
        case Drafted(seat, card):
            return {"kind": "draft", "seat": seat, "card": card} | _sentences(event, game, say)
        case Revealed(cards):
            return {"kind": "reveal", "cards": cards}
        case Placed(seat, card, index, cards):
            after = row(game.rules, index, cards, say)
            facts = {"kind": "place", "seat": seat, "card": card, "row": index, "after": after}
            return facts | _sentences(event, game, say) if isinstance(card, Joker) else facts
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
    return {"kind": "other"}


def _sentences(event: Drafted | Placed | Took | Kept, game: Game, say: Language) -> Json:
    names = all_isolated(game.players)
    return {
        "text": say(event.sentence(game.rules, names, None)),
        "own_text": say(event.sentence(game.rules, names, event.seat)),
    }


def last_turn(table: Table, say: Language) -> Json | None:
    game, turn = table.game, table.last_turn
    if game is None or turn is None:
        return None
    return {
        "rows": [row(game.rules, index, cards, say) for index, cards in enumerate(turn.before.rows)],
        # Nothing moves in a look back, so even a plain landing needs its sentence.
        "events": [
            happening(event, game, say) | (_sentences(event, game, say) if isinstance(event, Placed) else {})
            for event in turn.events
        ],
    }
