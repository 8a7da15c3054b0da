"""A row as a screen is told of it."""

from typing import TYPE_CHECKING, cast

from bullheads.engine.cards import Cards
from bullheads.engine.rules import Rules
from bullheads.engine.scene import Zone
from bullheads.games.rows.rules.jokers import Joker, end_text
from bullheads.text import Plural, Text

if TYPE_CHECKING:
    from bullheads.games.rows.rules.setup import RowsRules


def row_zone(rules: Rules, row: int, cards: Cards) -> Zone:
    rules = cast("RowsRules", rules)
    name, free = rules.variant.row_labels[row], rules.free_places(row, cards)
    notes = (
        rules.worth(cards),
        Text("ends in %(end)s", end=end_text(cards)) if isinstance(cards[-1], Joker) else None,
        rules.variant.placing.row_rule(cards),
        Plural("%(num)s free", "%(num)s free", free) if free else Text("full"),
    )
    label = Text("Row %(row)s", row=name)
    told = tuple(filter(None, notes))
    return Zone("row", label, cards, free=free, notes=told, name=str(name), overflows=True)
