"""The rest of a turn after a row is chosen, where the cards on the table settle it."""

from bullheads.engine.events import Unheard
from bullheads.engine.moves import Move
from bullheads.games.rows.rules.deal import RowsDeal
from bullheads.games.rows.rules.view import RowsView


def after_row(view: RowsView, row: int) -> RowsDeal | None:
    """Its rows and scores are true. It is None if another choice is owed, or cards go into a hand."""
    assert view.seat is not None
    if view.rules.variant.takings.own_rows:
        return None
    deal = RowsDeal.behind(view, (view.hand,) * view.rules.players)  # no hand is looked at in mid-turn
    deal = deal.apply(Move(view.seat, "row", row), Unheard())
    return None if deal.decision == "row" else deal
