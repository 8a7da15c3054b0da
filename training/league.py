"""Tables at which the learner plays opponents of every style, to make lessons for both networks."""

from random import Random
from typing import NamedTuple

import numpy as np
from setups import some_rules

from bullheads.compiled.chance import below, seeded, uniform
from bullheads.compiled.compiling import part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.features import (
    CARD_INPUTS,
    TABLE_INPUTS,
    describe_card,
    describe_table,
    survey,
)
from bullheads.games.rows.bots.expert.network import (
    CAREFUL,
    EXPERT,
    LAYERS,
    NO_HAND,
    RANDOM,
    STYLE_COUNT,
    merits,
    value,
)
from bullheads.games.rows.bots.expert.turns import gains, play_turn
from bullheads.games.rows.sim import hand_lanes, playouts
from bullheads.games.rows.sim.draft import finish_draft, order_pool
from bullheads.games.rows.sim.engine import deal_cards
from bullheads.games.rows.sim.state import (
    CARDS,
    DEAL,
    IN_HAND,
    MAX_HAND,
    OVER,
    RULESET,
    UNSEEN,
    Array,
    Record,
    Records,
    ruleset,
)

SETUPS = 1000  # drawn once, for the tables to choose from
ALIKE, MIXED = (0.06, 0.09, 0.11, 0.3), (0.6, 1.0, 1.2, 2.5)  # Dirichlet weights of the styles at a table

# Places among the inputs that `describe_card` fills.
HEIGHT, TOO_LOW, BULLS_IF_LOWEST, GAP = 0, 3, 5, 6
NO_PLACE_FREE, ONE_PLACE_FREE, TWO_PLACES_FREE, BULLS_IF_SIXTH = 9, 10, 11, 17
# A careful player dislikes each of these by a weight of their own, up to this one.
BULLS_FEARED = {
    TOO_LOW: 4.0,
    BULLS_IF_LOWEST: 4.0,
    NO_PLACE_FREE: 5.0,
    ONE_PLACE_FREE: 2.0,
    TWO_PLACES_FREE: 0.7,
    BULLS_IF_SIXTH: 5.0,
}

SEATING = np.dtype(
    [
        ("setup", "i8"),
        ("style", "i8", MAX_PLAYERS),
        ("belief", "f4", STYLE_COUNT),
        ("temperature", "f4", MAX_PLAYERS),  # in bulls, by which careful and expert seats vary their picks
        ("taste", "f4", (MAX_PLAYERS, CARD_INPUTS)),
    ],
    align=True,
)
SCRATCH = np.dtype(
    [
        ("layers", LAYERS),
        ("sums", "i8", (MAX_HAND, 4)),
        ("picks", "i8", MAX_PLAYERS),
        ("first", "i8", MAX_PLAYERS),
        ("no_dislike", "f8", CARDS),
        ("order", "i8", CARDS),
        ("deck", "i1", CARDS),
    ],
    align=True,
)


class Lessons(NamedTuple):
    """`tables` and `facts` have a line for each pick, `cards` and `targets` one for each card of its hand."""

    tables: Array
    facts: Array  # the number of cards, and the seat's style
    cards: Array
    targets: Array
    used: Array  # picks and cards

    @classmethod
    def blank(cls, picks: int) -> "Lessons":
        tables, facts = np.empty((picks, TABLE_INPUTS), "f4"), np.empty((picks, 2), "i8")
        cards, targets = (
            np.empty((picks * MAX_HAND, CARD_INPUTS), "f4"),
            np.empty((picks * MAX_HAND, 2), "f4"),
        )
        return cls(tables, facts, cards, targets, np.zeros(2, "i8"))

    def hand_in(self) -> list[Array]:
        (picks, cards), self.used[:] = self.used.tolist(), 0
        return [
            array[:count].copy() for array, count in zip(self, (picks, picks, cards, cards), strict=False)
        ]


class League:
    def __init__(self, network: str, tables: int, seed: int) -> None:
        self._rng, self._chance = np.random.default_rng(seed), seeded(seed)
        rng = Random(seed)
        self._rules = np.array([ruleset(some_rules(network, rng)) for _ in range(SETUPS)], RULESET)
        self._deals, self._seatings = np.zeros(tables, DEAL), np.zeros(tables, SEATING)
        self._scratch, self._lanes = np.zeros(1, SCRATCH)[0], np.zeros(1, hand_lanes.TABLES)[0]
        self._spare = np.zeros(2, DEAL)
        self._deals["decision"] = OVER
        self._deals["turn"] = -self._rng.integers(0, 10, tables)  # so that the tables are at different turns
        self._playing, self._reading = Lessons.blank(tables * MAX_PLAYERS), Lessons.blank(tables)

    def turn(self, net: Array) -> tuple[list[Array], list[Array]]:
        """Play a turn at every table, and return the player's lessons and the reader's.

        The player's targets are the lead and bulls that each card would have brought against the same
        picks of the others. The reader's say which card was played.
        """
        self._seat_new_tables()
        working = (self._scratch, self._lanes, self._spare, self._chance)
        _turn(self._rules, self._deals, self._seatings, net, working, self._playing, self._reading)
        return self._playing.hand_in(), self._reading.hand_in()

    def _seat_new_tables(self) -> None:
        """The learner is told a belief, from which all seats but the first are drawn."""
        over, rng = np.flatnonzero(self._deals["decision"] == OVER), self._rng
        count, most_wins = len(over), self._rules[0]["most_wins"]
        new, seats = np.zeros(count, SEATING), (count, MAX_PLAYERS)
        new["setup"] = rng.integers(0, SETUPS, count)
        alike = rng.random((count, 1)) < 0.6
        new["belief"] = np.where(alike, rng.dirichlet(ALIKE, count), rng.dirichlet(MIXED, count))
        new["style"] = (rng.random((*seats, 1)) > new["belief"].cumsum(1)[:, None, :-1]).sum(2)
        new["style"][:, 0] = EXPERT
        new["temperature"] = np.exp(rng.uniform(np.log(0.06), np.log(0.6), seats))
        fear = np.array(list(BULLS_FEARED.values())) * (1 if most_wins else -1)
        new["taste"][..., list(BULLS_FEARED)] = fear * rng.random((*seats, len(fear)))
        new["taste"][..., GAP] = rng.uniform(-1.5, 0.5 if most_wins else 0, seats)
        new["taste"][..., HEIGHT] = rng.normal(0, 0.5, seats)
        self._seatings[over] = new


@part
def _turn(
    rulesets: Records,
    deals: Records,
    seatings: Records,
    net: Array,
    working: tuple,
    playing: Lessons,
    reading: Lessons,
) -> None:
    scratch, _, spare, chance = working
    for index in range(len(deals)):
        deal, seating, layers, picks = deals[index], seatings[index], scratch["layers"], scratch["picks"]
        rules = rulesets[seating["setup"]]
        if deal["turn"] < 0:
            deal["turn"] += 1
            continue
        if deal["decision"] == OVER:
            _deal(rules, deal, scratch, chance)
        for seat in range(rules["players"]):
            size, style = deal["hand_size"][seat], seating["style"][seat]
            choice = _choose(rules, deal, seat, seating, net, working)
            picks[seat] = deal["hand"][seat, choice]
            if style == EXPERT:
                scratch["first"][seat] = _write_down(playing, layers, size, style)
            if seat == 1 and size > 1:  # whose style, unlike seat 0's, is drawn
                _watch(rules, deal, seat, layers)
                first = _write_down(reading, layers, size, style)
                for card in range(size):
                    reading.targets[first + card, 0] = card == choice
        for seat in range(rules["players"]):
            if seating["style"][seat] == EXPERT:
                _try_each_card(
                    rules, deal, seat, seating, net, working, playing.targets[scratch["first"][seat] :]
                )
        play_turn(rules, deal, picks, seating["style"], spare)


@part
def _deal(rules: Record, deal: Record, scratch: Record, chance: Array) -> None:
    """A draft is random. Passed hands are known, in all deals but a game's first."""
    deck = scratch["deck"]
    for index in range(rules["deck"]):
        deck[index] = index + 1
    deal_cards(rules, deal, chance, deck)
    if rules["draft"]:
        order_pool(rules, deal, scratch["no_dislike"], scratch["order"], chance)
        finish_draft(rules, deal, scratch["order"][0], scratch["order"])
    elif rules["known_cards"] and not rules["own_rows"] and below(chance, rules["players"]):
        for seat in range(rules["players"]):
            for index in range(rules["hand_size"]):
                deal["place"][deal["hand"][seat, index]] = IN_HAND + seat


@part
def _try_each_card(
    rules: Record, deal: Record, seat: int, seating: Record, net: Array, working: tuple, targets: Array
) -> None:
    scratch, _, spare, _ = working
    picks, after = scratch["picks"], spare[1]
    picked = picks[seat]
    for card in range(deal["hand_size"][seat]):
        spare[1], picks[seat] = deal, deal["hand"][seat, card]
        play_turn(rules, after, picks, seating["style"], spare)
        targets[card, 0], targets[card, 1] = gains(rules, deal, after, seat)
        if after["decision"] != OVER:
            lead, own = value(rules, after, seat, seating["belief"], net, scratch["layers"])
            targets[card, 0] += lead
            targets[card, 1] += own
    picks[seat] = picked


@part
def _write_down(lessons: Lessons, layers: Record, size: int, style: int) -> int:
    """Add the inputs that were last described, and return the line of their first card."""
    pick, first = lessons.used[0], lessons.used[1]
    for index in range(TABLE_INPUTS):
        lessons.tables[pick, index] = layers["table"][index]
    for card in range(size):
        for index in range(CARD_INPUTS):
            lessons.cards[first + card, index] = layers["cards"][card, index]
    lessons.facts[pick, 0], lessons.facts[pick, 1] = size, style
    lessons.used[0], lessons.used[1] = pick + 1, first + size
    return first


@part
def _watch(rules: Record, deal: Record, seat: int, layers: Record) -> None:
    """Describe a seat's cards as the reader would, without knowing that it holds them."""
    survey(rules, deal, seat, NO_HAND, layers["surveyed"])
    describe_table(rules, deal, seat, NO_HAND, layers["no_belief"], layers["surveyed"], layers["table"])
    for index in range(deal["hand_size"][seat]):
        describe_card(
            rules, deal, seat, deal["hand"][seat, index], layers["surveyed"], layers["cards"][index]
        )


@part
def _choose(rules: Record, deal: Record, seat: int, seating: Record, net: Array, working: tuple) -> int:
    """The place in the hand of the card that a seat picks."""
    scratch, tables, spare, chance = working
    size, style = deal["hand_size"][seat], seating["style"][seat]
    layers, sums = scratch["layers"], scratch["sums"]
    merit, temperature = layers["merit"], seating["temperature"][seat]
    if style == RANDOM:
        return below(chance, size)
    if style == EXPERT:
        value(rules, deal, seat, seating["belief"], net, layers)
        merits(size, net, layers)
    elif style == CAREFUL:
        _watch(rules, deal, seat, layers)
        for index in range(size):
            merit[index] = 0
            for feature in range(CARD_INPUTS):
                merit[index] += seating["taste"][seat, feature] * layers["cards"][index, feature]
    else:
        for index in range(size):
            sums[index, playouts.OWN] = sums[index, playouts.OTHERS] = 0
        hand = deal["hand"][seat, :size]
        if rules["own_rows"]:  # play-outs are dearer here
            spare[1] = deal
            _hide_other_hands(rules, spare[1], seat)
            playouts.with_growing_hands(rules, spare[1], seat, hand, 64, tables, spare, chance, sums)
        else:
            playouts.side_by_side(rules, deal, seat, hand, 192, tables["block"], spare, chance, sums)
        for index in range(size):
            lead = sums[index, playouts.OTHERS] / (rules["players"] - 1) - sums[index, playouts.OWN]
            merit[index] = -lead if rules["most_wins"] else lead
    best, most = 0, -1e30
    for index in range(size):
        noisy = merit[index] - temperature * np.log(-np.log(uniform(chance) + 1e-18))
        if noisy > most:
            best, most = index, noisy
    return best


@part
def _hide_other_hands(rules: Record, deal: Record, seat: int) -> None:
    for other in range(rules["players"]):
        for index in range(deal["hand_size"][other] if other != seat else 0):
            if deal["place"][deal["hand"][other, index]] == UNSEEN:
                deal["hand"][other, index] = 0
