"""`expert`'s network as an opponent in the simulator, with no search."""

from collections.abc import Callable
from functools import partial

import numpy as np

from bullheads.compiled.chance import Chance
from bullheads.compiled.compiling import kernel
from bullheads.games.rows.bots.expert.network import LAYERS, value, weights
from bullheads.games.rows.bots.expert.styles import AMONG_STRANGERS
from bullheads.games.rows.bots.expert.turns import sensible_choice
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim.state import DRAFT, PLAY, Array, Record, Records
from bullheads.games.rows.vector.tables import bot_to_move, is_random, make_move, random_choice


def policy_for(rules: RowsRules) -> Callable[[Record, Records, Chance], None]:
    """It moves at each table for as long as it is to move."""
    return partial(_move, AMONG_STRANGERS, weights(rules)[0], np.zeros(1, LAYERS)[0])


@kernel
def _move(hunch: Record, net: Array, layers: Record, rules: Record, tables: Records, chance: Chance) -> None:
    for index in range(len(tables)):
        table = tables[index]
        deal, seat = table["deal"], bot_to_move(rules, table)
        while seat >= 0 and not is_random(rules, table, seat):
            if deal["decision"] == PLAY:
                value(rules, deal, seat, hunch, net, layers)
                choice = int(deal["hand"][seat, layers["favourite"]])
            elif deal["decision"] == DRAFT:
                choice = random_choice(rules, table, seat, chance)
            else:
                choice = sensible_choice(rules, deal)
            make_move(rules, table, seat, choice, chance)
            seat = bot_to_move(rules, table)
