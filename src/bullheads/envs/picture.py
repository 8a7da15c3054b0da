"""A game as text."""

from bullheads.engine.cards import Cards
from bullheads.engine.game import Game
from bullheads.envs import rewards

Line = tuple[str, Cards]  # a label, and the cards beside it


def picture(game: Game) -> str:
    """The whole table with every hand, for people to look at."""
    lines = (
        " ".join((f"{label}:", *map(str, cards))) for label, cards in table_lines(game) + seat_lines(game)
    )
    return "\n".join((heading(game), *lines))


def heading(game: Game) -> str:
    return f"deal {game.deal_number}, turn {game.turn}: {game.decision or 'over'}"


def table_lines(game: Game) -> list[Line]:
    rows = [
        (f"row {label}", row) for label, row in zip(game.rules.variant.row_labels, game.rows, strict=False)
    ]
    return rows + [("pool", game.pool)] * bool(game.pool)


def seat_lines(game: Game) -> list[Line]:
    shown = [f", shows {card}" if card else "" for card in game.view().revealed]
    return [
        (f"player_{seat} ({total}{shown[seat]})", game.view(seat).hand)
        for seat, total in enumerate(rewards.running_totals(game))
    ]
