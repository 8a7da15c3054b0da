"""Whole deals between `random` bots, with any cards that come from a shuffle."""

import numpy as np

from bullheads.compiled.chance import Chance, seeded
from bullheads.compiled.compiling import kernel, part
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim import hand_lanes, lanes
from bullheads.games.rows.sim.state import DEAL, Array, Record, coded, ruleset
from bullheads.games.rows.sim.vectors import LANES, load, store


def random_deals(rules: RowsRules, sets: int, *seed: int) -> Array:
    """Scores by rotation, seat and set. A set is the same cards, played once for each rotation."""
    players, chance = rules.players, seeded(*seed)
    tables, shape = np.zeros(1, hand_lanes.TABLES)[0], (players, players, -(-sets // LANES), LANES)
    tables["block"]["cards"][:, : len(rules.deck.cards)] = coded(rules, rules.deck.cards)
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
    players, size, drawn, rows = rules["players"], rules["hand_size"], block["drawn"], rules["rows"]
    given = players if rules["jokers"] else 0  # a joker each, before the other cards
    each = size - given // players
    for index in range(scores.shape[2]):
        if given:
            _draw_rows_and_jokers(rules, block, chance)
        lanes.draw_cards(
            rules, block, rows + given if given else 0, rows + players * size, rules["deck"], chance
        )
        for seat in range(given):
            lanes.copy_card(drawn[rows + seat], block["hands"][seat, each])
        for card in range(players * each):
            lanes.copy_card(drawn[rows + given + card], block["hands"][card // each, card % each])
        for rotation in range(players):
            for row in range(rows):
                lanes.open_row(block, row, drawn[row])
            for seat in range(players if rotation or given else 0):  # as drawn, the order is random already
                lanes.shuffle_hand(block, seat, size, chance)
            lanes.reset_scores(rules, block)
            for turn in range(size):
                lanes.play_turn(rules, block, turn)
            for seat in range(players):
                store(scores[rotation, seat, index], load(block["score"][seat]))


@part
def _draw_rows_and_jokers(rules: Record, block: Record, chance: Chance) -> None:
    cards, rows, numbers = block["cards"], rules["rows"], rules["deck"] - rules["jokers"]
    for lane in range(LANES):
        for place in range(numbers):
            cards[lane, place] = rules["jokers"] + 1 + place
    lanes.draw_cards(rules, block, lanes.FROM_START, rows, numbers, chance)
    for lane in range(LANES):  # the jokers go in behind those
        for joker in range(rules["jokers"]):
            cards[lane, numbers + joker], cards[lane, rows + joker] = cards[lane, rows + joker], joker + 1
    lanes.draw_cards(rules, block, rows, rows + rules["players"], rows + rules["jokers"], chance)


@kernel
def _with_growing_hands(rules: Record, blank: Record, tables: Record, chance: Chance, scores: Array) -> None:
    players = rules["players"]
    for index in range(scores.shape[2]):
        lanes.draw_cards(
            rules,
            tables["block"],
            lanes.FROM_START,
            rules["rows"] + players * rules["hand_size"],
            rules["deck"],
            chance,
        )
        for rotation in range(players):
            hand_lanes.lay_out(rules, blank, tables)
            hand_lanes.play_out(rules, tables, chance)
            for seat in range(players):
                for lane in range(LANES):
                    scores[rotation, seat, index, lane] = tables["points"][seat, lane]
