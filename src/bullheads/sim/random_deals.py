"""Whole deals between `random` bots."""

import numpy as np

from bullheads.rules.setup import Rules
from bullheads.sim import hand_lanes, lanes
from bullheads.sim.chance import Chance, seeded
from bullheads.sim.compiling import kernel
from bullheads.sim.state import DEAL, Array, Record, ruleset
from bullheads.sim.vectors import LANES, every, load, store


def random_deals(rules: Rules, sets: int, *seed: int) -> Array:
    """Scores by rotation, seat and set. A set is the same cards, played once for each rotation."""
    players, chance = rules.players, seeded(*seed)
    tables, shape = np.zeros(1, hand_lanes.TABLES)[0], (players, players, -(-sets // LANES), LANES)
    tables["block"]["cards"][:, : rules.deck.size] = rules.deck.cards
    scores: Array = np.empty(shape, np.int16 if rules.variant.takings.own_rows else np.uint8)
    if rules.variant.takings.own_rows:
        blank = np.zeros(1, DEAL)[0]
        blank["length"], blank["hand_size"] = 1, rules.variant.hand_size
        _with_growing_hands(ruleset(rules), blank, tables, chance, scores)
    else:
        _side_by_side(ruleset(rules), tables["block"], chance, scores)
    return scores.reshape(players, players, -1)[..., :sets]


@kernel
def _side_by_side(rules: Record, block: Record, chance: Chance, scores: Array) -> None:
    players, size, drawn, rows = rules["players"], rules["hand_size"], block["drawn"], block["rows"]
    for index in range(scores.shape[2]):
        lanes.draw_cards(rules, block, rules["rows"] + players * size, rules["deck"], chance)
        for card in range(players * size):
            lanes.copy_card(drawn[rules["rows"] + card], block["hands"][card // size, card % size])
        for rotation in range(players):
            for row in range(rules["rows"]):
                store(rows[row, lanes.END], load(drawn[row, lanes.CARD]))
                store(rows[row, lanes.LENGTH], every(1))
                store(rows[row, lanes.ROW_BULLS], load(drawn[row, lanes.BULLS]))
            for seat in range(players if rotation else 0):  # as drawn, they are in a random order already
                lanes.shuffle_hand(block, seat, size, chance)
            lanes.reset_scores(rules, block)
            for turn in range(size):
                lanes.play_turn(rules, block, turn)
            for seat in range(players):
                store(scores[rotation, seat, index], load(block["score"][seat]))


@kernel
def _with_growing_hands(rules: Record, blank: Record, tables: Record, chance: Chance, scores: Array) -> None:
    players = rules["players"]
    for index in range(scores.shape[2]):
        lanes.draw_cards(
            rules, tables["block"], rules["rows"] + players * rules["hand_size"], rules["deck"], chance
        )
        for rotation in range(players):
            hand_lanes.lay_out(rules, blank, tables)
            hand_lanes.play_out(rules, tables, chance)
            for seat in range(players):
                for lane in range(LANES):
                    scores[rotation, seat, index, lane] = tables["points"][seat, lane]
