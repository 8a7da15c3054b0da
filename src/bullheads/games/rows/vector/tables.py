"""Whole games in the simulator, each stopping whenever its learner owes a move."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from bullheads.compiled.chance import Chance, below, seeded
from bullheads.compiled.compiling import kernel, part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.encoding import ACTIONS, FIRST_JOKER, FIRST_ROW, RowsEncoding
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim import engine, state
from bullheads.games.rows.sim.draft import draft
from bullheads.games.rows.sim.lanes import MAX_TURNS
from bullheads.games.rows.sim.state import DRAFT, KEEP, OVER, PLAY, ROW, Array, Record, Records
from bullheads.games.rows.vector.observations import describe, fill_mask
from bullheads.games.simulator import NO_ACTION

_NEVER = 2**30  # a total that no game reaches
_TABLE = np.dtype(
    [
        ("running", "i8", MAX_PLAYERS),  # the totals with this deal, clockwise from the learner
        ("totals", "i8", MAX_PLAYERS),  # of earlier deals
        ("number", "i8"),  # of the deal
        ("ending", "i8"),  # the lowest total that ends the game after this deal
        ("race", "i8"),  # the total that ends it at once, or 0
        ("learner", "i8"),
        ("deal", state.DEAL),
        ("picks", "i1", MAX_PLAYERS),
        ("last_cards", "i1", MAX_PLAYERS),
        ("random", "i1", MAX_PLAYERS),  # which bots are `random`, clockwise from the learner
        ("deck", "i1", state.CARDS),
        ("first_rows", "i1", state.MAX_ROWS),
        ("first_hands", "i1", (MAX_PLAYERS, MAX_TURNS)),
        ("mask", "i1", ACTIONS),
        ("pass_hands", "?"),
        ("finished", "?"),
    ],
    align=True,
)


class RowsTables:
    def __init__(self, rules: RowsRules, count: int, random: Sequence[bool]) -> None:
        self.ruleset, self.records = state.ruleset(rules), np.zeros(count, _TABLE)
        tables, encoding = self.records, RowsEncoding(rules)
        tables["finished"], tables["random"][:, 1 : rules.players] = True, random
        tables["pass_hands"] = rules.variant.pass_hands
        tables["race"] = bisect_left(range(_NEVER), True, key=rules.wins_race) % _NEVER
        self.finished, self.masks = tables["finished"], tables["mask"]
        self.totals = tables["running"][:, : rules.players]
        self.endings = np.array([_ending(rules, deals) for deals in range((rules.deals or 0) + 1)])
        self._setup = np.concatenate(list(encoding.setup_numbers().values()), dtype=np.int16)
        self._shape, self._policy = (count, len(encoding.highs)), None
        if not all(random):
            from bullheads.games.rows.vector.policy import policy_for  # late, as only it needs the networks

            self._policy = policy_for(rules)

    def seed(self, seed: int) -> None:
        self._chance = seeded(seed)

    def play(self, actions: Array) -> Array:
        take_actions(self.ruleset, self.records, self.endings, actions, self._chance)
        while _play_random_seats(self.ruleset, self.records, self._chance):
            assert self._policy
            self._policy(self.ruleset, self.records, self._chance)
        return self.observations()

    def observations(self) -> Array:
        observations = np.empty(self._shape, np.int16)
        _describe_all(self.ruleset, self.records, observations)
        observations[:, -len(self._setup) :] = self._setup
        return observations


def _ending(rules: RowsRules, deals_played: int) -> int:
    """A kernel cannot ask the rules whether a game is over, so they are asked beforehand."""
    return bisect_left(range(_NEVER), True, key=lambda total: rules.is_over([total], deals_played))


@kernel
def take_actions(rules: Record, tables: Records, endings: Array, actions: Array, chance: Chance) -> None:
    """A finished game begins again instead, and a masked action becomes a random one."""
    for index in range(len(tables)):
        table, action = tables[index], actions[index]
        if action == NO_ACTION:
            continue
        if table["finished"]:
            _begin(rules, table, chance)
            continue
        table["ending"] = endings[min(table["number"], len(endings) - 1)]
        while not table["mask"][action]:
            action = below(chance, ACTIONS)
        card = action - FIRST_JOKER + 1 if action >= FIRST_JOKER else action + 1 + rules["jokers"]
        make_move(rules, table, table["learner"], action - FIRST_ROW if action >= FIRST_ROW else card, chance)


@kernel
def _play_random_seats(rules: Record, tables: Records, chance: Chance) -> bool:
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
def _describe_all(rules: Record, tables: Records, observations: Array) -> None:
    for index in range(len(tables)):
        table = tables[index]
        deal, learner = table["deal"], table["learner"]
        describe(rules, table, observations[index])
        fill_mask(rules, deal, learner, table["mask"])
        for step in range(rules["players"]):
            seat = (learner + step) % rules["players"]
            table["running"][step] = table["totals"][seat] + deal["score"][seat]


@part
def is_random(rules: Record, table: Record, seat: int) -> bool:
    return bool(table["random"][(seat - table["learner"] + rules["players"]) % rules["players"]])


@part
def bot_to_move(rules: Record, table: Record) -> int:
    """Its seat, or -1 if the game is over or waits for the learner, who picks first."""
    deal = table["deal"]
    if deal["decision"] != PLAY:
        return -1 if deal["decision"] == OVER or deal["actor"] == table["learner"] else int(deal["actor"])
    for seat in range(rules["players"] if table["picks"][table["learner"]] else 0):
        if not table["picks"][seat]:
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
    while deal["place"][card] != state.ON_OFFER:
        card = 1 + below(chance, rules["deck"])
    return card


@part
def make_move(rules: Record, table: Record, seat: int, choice: int, chance: Chance) -> None:
    deal, picks = table["deal"], table["picks"]
    if deal["decision"] == DRAFT:
        draft(rules, deal, choice)
    elif deal["decision"] != PLAY:
        engine.decide(rules, deal, choice)
    else:
        picks[seat] = choice
        for other in range(rules["players"]):
            if not picks[other]:
                return
        if table["pass_hands"] and table["number"] == deal["turn"] == 1:
            _note_hands(rules, table)
        for other in range(rules["players"]):
            engine.show(rules, deal, other, int(picks[other]))
            table["last_cards"][other], picks[other] = picks[other], 0
        engine.place_shown(rules, deal)
    if deal["decision"] == OVER:
        _end_deal(rules, table, chance)


@part
def _begin(rules: Record, table: Record, chance: Chance) -> None:
    table["learner"], table["number"], table["finished"] = below(chance, rules["players"]), 0, False
    for seat in range(rules["players"]):
        table["totals"][seat] = table["picks"][seat] = 0
    for index in range(rules["deck"]):
        table["deck"][index] = index + 1
    _next_deal(rules, table, chance)


@part
def _end_deal(rules: Record, table: Record, chance: Chance) -> None:
    for seat in range(rules["players"]):
        table["finished"] |= table["totals"][seat] + table["deal"]["score"][seat] >= table["ending"]
    if not table["finished"]:
        for seat in range(rules["players"]):
            table["totals"][seat] += table["deal"]["score"][seat]
        _next_deal(rules, table, chance)


@part
def _next_deal(rules: Record, table: Record, chance: Chance) -> None:
    deal, played = table["deal"], table["number"]
    if table["pass_hands"] and played:
        _pass_hands(rules, table, played)
    else:
        engine.deal_cards(rules, deal, chance, table["deck"])
        deal["actor"] = played % rules["players"]  # who drafts first
    for seat in range(rules["players"] if table["race"] else 0):
        deal["goal"][seat] = table["race"] - table["totals"][seat]
    for seat in range(rules["players"]):
        table["last_cards"][seat] = 0
    table["number"] += 1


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
        deal["place"][table["first_rows"][row]] = state.SHOWN
        engine.restart(rules, deal, row, table["first_rows"][row])
    for first in range(rules["players"]):
        seat = (first + steps) % rules["players"]
        for place in range(rules["hand_size"]):
            engine.pick_up(deal, seat, table["first_hands"][first, place])
            deal["place"][table["first_hands"][first, place]] = state.IN_HAND + seat
