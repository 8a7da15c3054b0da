"""`expert`'s network as an opponent in the simulator, with no search."""

import numpy as np

from bullheads.compiled.chance import Chance
from bullheads.compiled.compiling import kernel
from bullheads.envs.tables import bot_to_move, is_random, make_move, random_choice
from bullheads.games.rows.bots.expert.network import MIND, merits, value, weights
from bullheads.games.rows.bots.expert.opponents import PRIOR
from bullheads.games.rows.bots.expert.turns import sensible_choice
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim.state import DRAFT, PLAY, Array, Record, Records


class Policy:
    def __init__(self, rules: RowsRules) -> None:
        self._mind = (PRIOR.astype(np.float32), weights(rules)[0], np.zeros(1, MIND)[0])

    def move(self, rules: Record, tables: Records, chance: Chance) -> None:
        """At each table, for as long as it is to move."""
        _move(rules, tables, *self._mind, chance)


@kernel
def _move(rules: Record, tables: Records, belief: Array, net: Array, mind: Record, chance: Chance) -> None:
    for index in range(len(tables)):
        table = tables[index]
        deal, seat = table["deal"], bot_to_move(rules, table)
        while seat >= 0 and not is_random(rules, table, seat):
            if deal["decision"] == PLAY:
                size = deal["hand_size"][seat]
                value(rules, deal, seat, belief, net, mind)
                merits(size, net, mind)
                choice = int(deal["hand"][seat, mind["merit"][:size].argmax()])
            elif deal["decision"] == DRAFT:
                choice = random_choice(rules, table, seat, chance)
            else:
                choice = sensible_choice(rules, deal)
            make_move(rules, table, seat, choice, chance)
            seat = bot_to_move(rules, table)
