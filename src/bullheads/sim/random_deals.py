"""Whole deals between `random` bots."""

import numpy as np

from bullheads.rules.setup import Rules
from bullheads.sim import lanes
from bullheads.sim.chance import Chance, seeded
from bullheads.sim.compiling import kernel
from bullheads.sim.engine import deal_cards
from bullheads.sim.random_play import play_out
from bullheads.sim.state import DEAL, Array, Record, Records, ruleset
from bullheads.sim.vectors import LANES, every, load, store


def random_deals(rules: Rules, sets: int, *seed: int) -> Array:
    """Scores by rotation, seat and set. A set is the same cards, played once for each rotation."""
    players, chance = rules.players, seeded(*seed)
    if rules.variant.takings.own_rows:
        scores = np.empty((players, players, sets), np.int16)
        deck = np.array(rules.deck.cards, np.int8)
        _one_by_one(ruleset(rules), np.zeros(2, DEAL), deck, chance, scores)
        return scores
    blocks = np.zeros(1, lanes.BLOCK)
    blocks["cards"][..., : rules.deck.size] = rules.deck.cards
    scores = np.empty((players, players, -(-sets // LANES), LANES), np.uint8)
    _side_by_side(ruleset(rules), blocks[0], chance, scores)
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
def _one_by_one(rules: Record, deals: Records, deck: Array, chance: Chance, scores: Array) -> None:
    for index in range(scores.shape[2]):
        deal_cards(rules, deals[0], chance, deck)
        for rotation in range(rules["players"]):
            deals[1] = deals[0]
            play_out(rules, deals[1], chance)
            for seat in range(rules["players"]):
                scores[rotation, seat, index] = deals[1]["score"][seat]
