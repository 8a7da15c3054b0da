"""A game as text."""

from bullheads.engine import printing
from bullheads.engine.game import Game


def picture(game: Game) -> str:
    """The whole table with every hand, for people to look at."""
    view, names = game.view(), agents(game)
    table = printing.zone_lines(printing.open_zones(game), names)
    return "\n".join((printing.heading(view), *table, printing.totals(view, names)))


def agents(game: Game) -> list[str]:
    return [f"player_{seat}" for seat in range(game.rules.players)]
