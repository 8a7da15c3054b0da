"""Whole games in the simulator, each stopping whenever its learner owes a move."""

from collections.abc import Sequence

import numpy as np

from bullheads.compiled.chance import Chance, below
from bullheads.compiled.compiling import kernel, part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.envs.actions import ACTIONS, FIRST_JOKER, FIRST_ROW, WAIT
from bullheads.envs.observations import GAME, action_for, describe, game_of
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim import engine
from bullheads.games.rows.sim.draft import draft
from bullheads.games.rows.sim.lanes import MAX_TURNS
from bullheads.games.rows.sim.state import (
    CARDS,
    DEAL,
    DRAFT,
    IN_HAND,
    KEEP,
    MAX_ROWS,
    ON_OFFER,
    OVER,
    PLAY,
    ROW,
    SHOWN,
    Array,
    Record,
    Records,
)

NO_ACTION = -1  # leaves a table as it is
TABLE = np.dtype(
    [
        ("running", "i8", MAX_PLAYERS),  # the totals with this deal, clockwise from the learner
        ("learner", "i8"),
        ("game", GAME),
        ("deal", DEAL),
        ("random", "i1", MAX_PLAYERS),  # which bots are `random`, clockwise from the learner
        ("deck", "i1", CARDS),
        ("first_rows", "i1", MAX_ROWS),
        ("first_hands", "i1", (MAX_PLAYERS, MAX_TURNS)),
        ("mask", "i1", ACTIONS),
        ("finished", "?"),
    ],
    align=True,
)


def blank_tables(count: int, rules: RowsRules, random: Sequence[bool]) -> Records:
    """Each begins a game with its next action."""
    tables = np.zeros(count, TABLE)
    tables["game"], tables["finished"], tables["random"][:, 1 : rules.players] = game_of(rules), True, random
    return tables


@kernel
def take_actions(rules: Record, tables: Records, actions: Array, chance: Chance) -> None:
    """A finished game begins again instead, and a masked action becomes a random one."""
    for index in range(len(tables)):
        table, action = tables[index], actions[index]
        if action == NO_ACTION:
            continue
        if table["finished"]:
            _begin(rules, table, chance)
            continue
        while not table["mask"][action]:
            action = below(chance, ACTIONS)
        card = action - FIRST_JOKER + 1 if action >= FIRST_JOKER else action + 1 + rules["jokers"]
        make_move(rules, table, table["learner"], action - FIRST_ROW if action >= FIRST_ROW else card, chance)


@kernel
def play_random_seats(rules: Record, tables: Records, chance: Chance) -> bool:
    """Returns whether a game has stopped at another bot's move."""
    stopped = False
    for index in range(len(tables)):
        table = tables[index]
        seat = bot_to_move(rules, table)
        while seat >= 0 and is_random(rules, table, seat):
            make_move(rules, table, seat, random_choice(rules, table, seat, chance), chance)
            seat = bot_to_move(rules, table)
        stopped |= seat >= 0
    return stopped


@kernel
def describe_all(rules: Record, tables: Records, observations: Array) -> None:
    for index in range(len(tables)):
        table = tables[index]
        deal, learner = table["deal"], table["learner"]
        describe(rules, deal, learner, table["game"], observations[index])
        _fill_mask(rules, deal, learner, table["mask"])
        for step in range(rules["players"]):
            seat = (learner + step) % rules["players"]
            table["running"][step] = table["game"]["totals"][seat] + deal["score"][seat]


@part
def is_random(rules: Record, table: Record, seat: int) -> bool:
    return bool(table["random"][(seat - table["learner"] + rules["players"]) % rules["players"]])


@part
def bot_to_move(rules: Record, table: Record) -> int:
    """Its seat, or -1 if the game is over or waits for the learner, who picks first."""
    deal = table["deal"]
    if deal["decision"] != PLAY:
        return -1 if deal["decision"] == OVER or deal["actor"] == table["learner"] else int(deal["actor"])
    for seat in range(rules["players"] if table["game"]["picks"][table["learner"]] else 0):
        if not table["game"]["picks"][seat]:
            return seat
    return -1


@part
def random_choice(rules: Record, table: Record, seat: int, chance: Chance) -> int:
    deal = table["deal"]
    if deal["decision"] == PLAY:
        return int(deal["hand"][seat, below(chance, int(deal["hand_size"][seat]))])
    if deal["decision"] == ROW:
        return engine.usual_row(rules, deal)
    if deal["decision"] == KEEP:
        first = engine.first_keepable(deal)
        return int(deal["taken"][first + below(chance, deal["taken_count"] - first)])
    card = 0
    while deal["place"][card] != ON_OFFER:
        card = 1 + below(chance, rules["deck"])
    return card


@part
def make_move(rules: Record, table: Record, seat: int, choice: int, chance: Chance) -> None:
    deal, picks = table["deal"], table["game"]["picks"]
    if deal["decision"] == DRAFT:
        draft(rules, deal, choice)
    elif deal["decision"] != PLAY:
        engine.decide(rules, deal, choice)
    else:
        picks[seat] = choice
        for other in range(rules["players"]):
            if not picks[other]:
                return
        if table["game"]["pass_hands"] and table["game"]["number"] == deal["turn"] == 1:
            _note_hands(rules, table)
        for other in range(rules["players"]):
            engine.show(rules, deal, other, int(picks[other]))
            table["game"]["last_cards"][other], picks[other] = picks[other], 0
        engine.place_shown(rules, deal)
    if deal["decision"] == OVER:
        _end_deal(rules, table, chance)


@part
def _begin(rules: Record, table: Record, chance: Chance) -> None:
    table["learner"], table["game"]["number"], table["finished"] = below(chance, rules["players"]), 0, False
    for seat in range(rules["players"]):
        table["game"]["totals"][seat] = table["game"]["picks"][seat] = 0
    for index in range(rules["deck"]):
        table["deck"][index] = index + 1
    _next_deal(rules, table, chance)


@part
def _end_deal(rules: Record, table: Record, chance: Chance) -> None:
    highest = 0
    for seat in range(rules["players"]):
        highest = max(highest, table["game"]["totals"][seat] + table["deal"]["score"][seat])
    table["finished"] = (
        highest >= table["game"]["target"]
        if table["game"]["target"]
        else table["game"]["number"] == table["game"]["deals"]
    )
    if not table["finished"]:
        for seat in range(rules["players"]):
            table["game"]["totals"][seat] += table["deal"]["score"][seat]
        _next_deal(rules, table, chance)


@part
def _next_deal(rules: Record, table: Record, chance: Chance) -> None:
    deal, played = table["deal"], table["game"]["number"]
    if table["game"]["pass_hands"] and played:
        _pass_hands(rules, table, played)
    else:
        engine.deal_cards(rules, deal, chance, table["deck"])
        deal["actor"] = played % rules["players"]  # who drafts first
    for seat in range(rules["players"] if table["game"]["race"] else 0):
        deal["goal"][seat] = table["game"]["target"] - table["game"]["totals"][seat]
    for seat in range(rules["players"]):
        table["game"]["last_cards"][seat] = 0
    table["game"]["number"] += 1


@part
def _note_hands(rules: Record, table: Record) -> None:
    for row in range(rules["rows"]):
        table["first_rows"][row] = table["deal"]["row"][row, 0]
    for seat in range(rules["players"]):
        for place in range(rules["hand_size"]):
            table["first_hands"][seat, place] = table["deal"]["hand"][seat, place]


@part
def _pass_hands(rules: Record, table: Record, steps: int) -> None:
    deal = table["deal"]
    engine.clear(rules, deal)
    for row in range(rules["rows"]):
        deal["place"][table["first_rows"][row]] = SHOWN
        engine.restart(rules, deal, row, table["first_rows"][row])
    for first in range(rules["players"]):
        seat = (first + steps) % rules["players"]
        for place in range(rules["hand_size"]):
            engine.pick_up(deal, seat, table["first_hands"][first, place])
            deal["place"][table["first_hands"][first, place]] = IN_HAND + seat


@part
def _fill_mask(rules: Record, deal: Record, seat: int, mask: Array) -> None:
    for action in range(ACTIONS):
        mask[action] = 0
    decision = deal["decision"]
    mask[WAIT] = decision == OVER
    for place in range(deal["hand_size"][seat] if decision == PLAY else 0):
        mask[action_for(rules, int(deal["hand"][seat, place]))] = 1
    for row in range(rules["rows"] if decision == ROW else 0):
        mask[FIRST_ROW + row] = 1
    for place in range(engine.first_keepable(deal), deal["taken_count"] if decision == KEEP else 0):
        mask[action_for(rules, int(deal["taken"][place]))] = 1
    for card in range(1, rules["deck"] + 1 if decision == DRAFT else 0):
        mask[action_for(rules, card)] = deal["place"][card] == ON_OFFER
