"""Which rules the simulator plays, and so which ones the networks that were trained on it understand."""

from bullheads.engine.errors import InvalidSetup
from bullheads.engine.rules import Rules
from bullheads.games.rows.rules.placing import BothEnds, Placing
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.takings import OwnRowTakings, Takings
from bullheads.text import Text

# Exact classes: a subclass changes something, and is unknown until a kernel plays it and it is listed here.
_KNOWN = {(Placing, Takings), (BothEnds, Takings), (Placing, OwnRowTakings)}
_ENDINGS, _HOUSE_RULES = {"target", "deals", "race"}, {"row_count", "row_length", "hand_size"}
_OPTIONS = _ENDINGS | _HOUSE_RULES | {"tight_deck", "draft", "pass_hands", "both_ends"}


def knows(rules: Rules) -> bool:
    if type(rules) is not RowsRules or not _OPTIONS.issuperset(rules.options):
        return False
    return (type(rules.variant.placing), type(rules.variant.takings)) in _KNOWN


def check_known(rules: Rules) -> None:
    if not knows(rules):
        raise InvalidSetup(
            Text("The simulator does not know these rules of %(game)s.", game=rules.variant.title)
        )
