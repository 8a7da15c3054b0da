"""The games on which each set of weights is trained."""

from random import Random

from bullheads.engine.errors import InvalidSetup
from bullheads.engine.options import OPTIONS
from bullheads.games.rows.bots.expert.network import name_of
from bullheads.games.rows.rules.setup import RowsRules

GAMES = ("classic", "bull-collector", "take-a-number", "jokers")
KINDS = ("options", "draft", "both-ends")
NETWORKS = (
    *GAMES,
    "classic-two",
    "classic-many",
    *(f"{game}-{kind}" for game in GAMES[:2] for kind in KINDS),
)
SIZES = {2: 8, 3: 8, 4: 44, 5: 7, 6: 5, 7: 5, 8: 3, 9: 2, 10: 4}  # how often each table size is played
CHANCES = {
    **{"tight_deck": 0.3, "draft": 0.25, "pass_hands": 0.2},
    **{"row_count": 0.3, "row_length": 0.3, "hand_size": 0.25},
}
_BESIDE_A_DRAFT = 0.4  # of those chances
_OWN_OPTION = {"draft": "draft", "both-ends": "both_ends"}


def some_rules(network: str, rng: Random) -> RowsRules:
    """A game that uses these weights."""
    game = next(game for game in GAMES if network.startswith(game))
    kind = network.removeprefix(f"{game}-")
    while True:
        players = rng.choices(list(SIZES), list(SIZES.values()))[0]
        options: dict[str, object] = {_OWN_OPTION[kind]: True} if kind in _OWN_OPTION else {}
        for name, chance in CHANCES.items() if kind in KINDS else ():
            if rng.random() < chance * (_BESIDE_A_DRAFT if kind == "draft" else 1):
                options[name] = rng.choice(OPTIONS[name].span or [True])
        try:
            rules = RowsRules.new(game, players, options)
        except InvalidSetup:
            continue
        if name_of(rules) == network:
            return rules
