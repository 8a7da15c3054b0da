"""A game as text."""

from bullheads.envs import rewards
from bullheads.rules.game import Game


def picture(game: Game) -> str:
    """The whole table with every hand, for people to look at."""
    view, labels = game.view(), game.rules.variant.row_labels
    lines = [f"deal {game.deal_number}, turn {game.turn}: {game.decision or 'over'}"]
    lines += [_line(f"row {label}", row) for label, row in zip(labels, game.rows, strict=False)]
    lines += [_line("pool", game.pool)] * bool(game.pool)
    for seat, total in enumerate(rewards.running_totals(game)):
        shown = f", shows {view.revealed[seat]}" if view.revealed[seat] else ""
        lines.append(_line(f"player_{seat} ({total}{shown})", game.view(seat).hand))
    return "\n".join(lines)


def _line(label: str, cards: tuple[object, ...]) -> str:
    return " ".join((f"{label}:", *map(str, cards)))
