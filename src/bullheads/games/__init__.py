"""The list of games."""

from bullheads.engine.options import OPTIONS
from bullheads.engine.rules import Rules
from bullheads.engine.variants import VARIANTS
from bullheads.games import bullenparty, eleven, hornochsen, rows, tanz
from bullheads.games.definition import GameDefinition

GAMES = (rows.GAME, eleven.GAME, hornochsen.GAME, bullenparty.GAME, tanz.GAME)

_BY_FAMILY = {game.variants[0].family: game for game in GAMES}
VARIANTS.update((variant.name, variant) for game in GAMES for variant in game.variants)
OPTIONS.update(option for game in GAMES for option in game.options.items())


def definition_of(rules: Rules) -> GameDefinition:
    return _BY_FAMILY[rules.variant.family]
