"""Tables that play a turn at a time, to make lessons for both networks.

Every seat makes a lesson for the player, whoever sits there: each card of its hand is tried against the same
picks of the others, so the luck that the cards share cancels.
"""

from collections.abc import Callable, Sequence

import numpy as np
from drafts import TASTE, draft_by_taste
from lessons import Lessons, write_down
from players import choose, watch_hand
from seating import LEARNER, SEATING

from bullheads.compiled.chance import below, seeded, uniform
from bullheads.compiled.compiling import number, part, spliced
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.network import value
from bullheads.games.rows.bots.expert.picks import PICKS
from bullheads.games.rows.bots.expert.reading import (
    FADING,
    READING,
    begin_deal,
    form_hunch,
    see_picks,
    see_row,
    take_stock,
)
from bullheads.games.rows.bots.expert.selfplay import row_or_keep
from bullheads.games.rows.bots.expert.styles import AMONG_STRANGERS, HUNCH, SLOTS, STYLE_COUNT
from bullheads.games.rows.bots.expert.trials import BULLS, LEAD, OUTCOME, blank_trial, try_choice
from bullheads.games.rows.bots.expert.turns import NOBODY, gains, sensible_choice, show_picks
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.sim import hand_lanes
from bullheads.games.rows.sim.engine import deal_cards, decide
from bullheads.games.rows.sim.state import (
    CARDS,
    DEAL,
    IN_HAND,
    KEEP,
    MAX_HAND,
    OVER,
    ROW,
    RULESET,
    Array,
    Record,
    Records,
    ruleset,
)

_STAYING = 0.35  # the chance that the same players have another deal
_WORTH_TRYING = 1.3  # bulls behind the best card, for each factor of e in rarity
_SCRATCH = np.dtype(
    [
        ("timing", PICKS),
        ("no_hunch", HUNCH),
        ("merit", "f4", MAX_HAND),
        ("sums", "i8", (MAX_HAND, 4)),
        ("picks", "i8", MAX_PLAYERS),
        ("first", "i8", MAX_PLAYERS),
        ("deck", "i1", CARDS),
    ],
    align=True,
)

Seater = Callable[[int, np.random.Generator], Records]


class Tables:
    def __init__(self, games: Sequence[RowsRules], seater: Seater, count: int, seed: int) -> None:
        self._rng, self._seater = np.random.default_rng(seed), seater
        self._games = np.array([ruleset(rules) for rules in games], RULESET)
        self.rules, self.deals = np.zeros(count, RULESET), np.zeros(count, DEAL)
        self.seatings, self._readings = np.zeros(count, SEATING), np.zeros(count, READING)
        scratch, (trial, spare) = np.zeros(1, _SCRATCH)[0], blank_trial(AMONG_STRANGERS)
        scratch["no_hunch"]["odds"], self._before = 1, np.zeros(1, DEAL)
        self._tastes = np.zeros(MAX_PLAYERS, TASTE)
        self._working = (scratch, trial, np.zeros(1, hand_lanes.TABLES)[0], spare, seeded(seed))
        self.deals["decision"] = OVER
        self.deals["turn"] = -self._rng.integers(0, 10, count)  # so that the tables are at different turns
        self._lessons = Lessons.blank(count * MAX_PLAYERS), Lessons.blank(count)

    def turn(self, nets: Array, reader: Array, *, teach: bool = True) -> list[list[Array]]:
        """Play a turn at every table, and return the player's lessons and the reader's.

        The player's targets are the lead and bulls that each card would have brought, and the logarithm of
        its weight. The reader's say which card was played.
        """
        over = np.flatnonzero(self.deals["decision"] == OVER)
        staying = (self._rng.random(len(over)) < _STAYING) & (self.deals["turn"][over] > 0)
        self._readings["evidence"][over] *= FADING * staying[:, None, None]
        new = over[~staying]
        self.seatings[new] = self._seater(len(new), self._rng)
        self.rules[new] = self._rng.choice(self._games, len(new))
        tables = (self.rules, self.deals, self.seatings, self._readings)
        _turn(*tables, nets, reader, self._before, self._tastes, self._working, *self._lessons, teach)
        return [lessons.hand_in() for lessons in self._lessons]


@part
def _turn(
    rulesets: Records,
    deals: Records,
    seatings: Records,
    readings: Records,
    nets: Array,
    reader: Array,
    before: Records,
    tastes: Records,
    working: tuple,
    playing: Lessons,
    watching: Lessons,
    teach: bool,
) -> None:
    scratch, trial, _, _, chance = working
    for index in range(len(deals)):
        rules, deal, seating, reading = rulesets[index], deals[index], seatings[index], readings[index]
        if deal["turn"] < 0:
            deal["turn"] += 1
            continue
        if deal["decision"] == OVER:
            _deal(rules, deal, scratch, tastes, chance)
            begin_deal(rules, reading)
            take_stock(rules, deal, NOBODY, reading, scratch["timing"])
        for seat in range(rules["players"]):
            size, style = number(deal["hand_size"][seat]), seating["style"][seat]
            _sit_down(rules, seat, seating, reading, trial)
            value(rules, deal, seat, trial["hunch"], nets[LEARNER], trial["layers"])
            if teach:
                scratch["first"][seat] = first = write_down(playing, trial["layers"], size, style)
                _pick_out_cards(size, trial["layers"], playing.targets[first:], chance)
            choice = choose(rules, deal, seat, seating, nets, working)
            scratch["picks"][seat] = deal["hand"][seat, choice]
            if teach and seat == 1 and size > 1:  # one seat is enough for the reader
                watch_hand(rules, deal, seat, trial["layers"])
                first = write_down(watching, trial["layers"], size, style)
                for card in range(size):
                    watching.targets[first + card, 0] = card == choice
        if seating["read"]:
            see_picks(rules, deal, NOBODY, scratch["picks"], reader, reading, scratch["timing"])
        before[0] = deal
        show_picks(rules, deal, scratch["picks"])
        if seating["read"]:
            take_stock(rules, deal, NOBODY, reading, scratch["timing"])
        for seat in range(rules["players"] if teach else 0):
            _sit_down(rules, seat, seating, reading, trial)
            targets = playing.targets[scratch["first"][seat] :]
            _try_each_card(rules, before[0], seat, seating, nets[LEARNER], working, targets)
        _finish_turn(rules, deal, seating, reading, nets[LEARNER], working)


@part
def _deal(rules: Record, deal: Record, scratch: Record, tastes: Records, chance: Array) -> None:
    """Passed hands are known, in all deals but a game's first."""
    deck = scratch["deck"]
    for index in range(rules["deck"]):
        deck[index] = index + 1
    deal_cards(rules, deal, chance, deck)
    if rules["draft"]:
        draft_by_taste(rules, deal, tastes, chance)
    elif rules["known_cards"] and not rules["own_rows"] and below(chance, rules["players"]):
        for seat in range(rules["players"]):
            for index in range(rules["hand_size"]):
                deal["place"][deal["hand"][seat, index]] = IN_HAND + seat


@part
def _sit_down(rules: Record, seat: int, seating: Record, reading: Record, trial: Record) -> None:
    """Ready the trial for the learner in this seat."""
    hunch = trial["hunch"]
    for other in range(rules["players"]):
        trial["shrewd"][other] = seating["learner_shrewd"] if other == seat else seating["shrewd"][other]
    if seating["read"]:
        form_hunch(rules, seat, reading, hunch)
        return
    hunch["read"] = False
    for card in range(SLOTS):
        hunch["odds"][card] = 1
    for style in range(STYLE_COUNT):
        hunch["styles"][style] = seating["told"][style]


@part
def _pick_out_cards(size: int, layers: Record, targets: Array, chance: Array) -> None:
    """A bad card is tried only now and then, and counts for more when it is."""
    for index in range(size):
        behind = layers["merit"][layers["favourite"]] - layers["merit"][index]
        rarity = min(max(behind / _WORTH_TRYING - 0.7, 0), 3)
        targets[index, 0] = targets[index, 1] = 0
        targets[index, 2] = rarity if uniform(chance) < np.exp(-rarity) else -np.inf


@spliced
def _try_each_card(
    rules: Record, deal: Record, seat: int, seating: Record, net: Array, working: tuple, targets: Array
) -> None:
    scratch, trial, _, spare, _ = working
    for other in range(rules["players"]):
        trial["picks"][other] = scratch["picks"][other]
    for index in range(deal["hand_size"][seat]):
        if targets[index, 2] < 0:
            continue
        try_choice(rules, deal, seat, number(deal["hand"][seat, index]), net, trial, spare)
        lead, own = gains(rules, deal, spare[OUTCOME], seat)
        from_others = lead - own if rules["most_wins"] else lead + own
        targets[index, 0] = trial["result"][LEAD] - (1 - seating["spite"]) * from_others
        targets[index, 1] = trial["result"][BULLS]


@spliced
def _finish_turn(
    rules: Record, deal: Record, seating: Record, reading: Record, net: Array, working: tuple
) -> None:
    _, trial, _, spare, chance = working
    while deal["decision"] == ROW or deal["decision"] == KEEP:
        seat, choice = number(deal["actor"]), sensible_choice(rules, deal)
        if seating["shrewd"][seat]:
            _sit_down(rules, seat, seating, reading, trial)
            choice = row_or_keep(rules, deal, net, 0.05, trial, spare, chance)
        if seating["read"] and deal["decision"] == ROW:
            see_row(rules, deal, choice, reading)
        decide(rules, deal, choice)
