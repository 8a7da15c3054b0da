"""What a screen reader is told: once a turn, and in a draft once a round."""

from collections.abc import Iterator

from bullheads.engine.game import Game
from bullheads.games.rows.rules.events import Drafted, Kept, Placed, Took
from bullheads.games.rows.rules.jokers import Joker, end_text
from bullheads.language import Language
from bullheads.tables.state.table import Table, Turn
from bullheads.text import Text


def summary(table: Table, seat: int | None, say: Language, *, drafted: bool) -> str | None:
    """A few sentences, once a turn's last card is placed, or in a draft when this seat's pick comes."""
    game, turn = table.game, table.last_turn
    if game is None or game.decision in ("row", "keep"):
        return None
    parts = _round(game, seat) if drafted else _turn(game, turn, seat) if turn else ()
    return " ".join(map(say, parts)) or None


def _round(game: Game, seat: int | None) -> Iterator[Text]:
    if not game.pool:
        yield _ends(game)
    elif seat in game.waiting_for:
        for move in game.view().moves[1 - game.rules.players :]:
            yield Drafted(move.seat, move.value).sentence(game.rules, game.players, seat)


def _turn(game: Game, turn: Turn, seat: int | None) -> Iterator[Text]:
    for event in turn.events:
        if isinstance(event, Took | Kept) or (isinstance(event, Placed) and isinstance(event.card, Joker)):
            yield event.sentence(game.rules, game.players, seat)
        elif isinstance(event, Placed) and event.seat == seat:
            facts = {"card": event.card, "row": game.rules.variant.row_labels[event.row]}
            if event.card == event.cards[0]:
                yield Text("Your %(card)s went to the front of row %(row)s.", **facts)
            else:
                yield Text("Your %(card)s went to row %(row)s.", **facts)
    if not any(isinstance(event, Took) for event in turn.events):
        yield Text("Nobody took a row.")
    if game.decision:
        yield _ends(game)


def _ends(game: Game) -> Text:
    ends = ", ".join(map(end_text, game.rows))
    if game.rules.variant.placing.both_ends:
        fronts = ", ".join(str(cards[0]) for cards in game.rows)
        return Text("The rows begin with %(fronts)s and end in %(ends)s.", fronts=fronts, ends=ends)
    return Text("The rows end in %(ends)s.", ends=ends)
