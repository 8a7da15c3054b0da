"""Trying choices for one turn against guesses at the others' picks, with the network judging the rest."""

import numpy as np

from bullheads.compiled.chance import Chance, uniform
from bullheads.compiled.compiling import kernel, part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.network import EXPERT, LAYERS, RANDOM, STYLE_COUNT, merits, value
from bullheads.games.rows.bots.expert.stakes import STAKES, price_a_bull, worth
from bullheads.games.rows.bots.expert.turns import finish_turn, gains, play_turn
from bullheads.games.rows.sim.draft import finish_draft, order_pool
from bullheads.games.rows.sim.engine import decide
from bullheads.games.rows.sim.state import CARDS, DRAFT, KEEP, OVER, PLAY, Array, Record, Records

WORTH, LEAD, BULLS, TAKES = range(4)  # what a trial measures

# Each seat walks through its likely cards in strides of its own, which covers them more evenly than chance.
_STRIDES = np.sqrt([2, 3, 5, 7, 11, 13, 17, 19, 23, 29]) % 1

TRIAL = np.dtype(
    [
        ("up_to", "f8", (MAX_PLAYERS, CARDS)),  # the chance that a seat picks this card or a lower one
        ("shrewd", "f8", MAX_PLAYERS),  # the chance that it chooses a row with care
        ("walk", "f8", MAX_PLAYERS),
        ("picks", "i8", MAX_PLAYERS),
        ("styles", "i8", MAX_PLAYERS),
        ("dislike", "f8", CARDS),  # of each card in a draft
        ("order", "i8", CARDS),  # in which the rest of it goes
        ("bull_scale", "f8"),
        ("belief", "f4", STYLE_COUNT),
        ("stakes", STAKES),
        ("layers", LAYERS),
    ],
    align=True,
)


@kernel
def first_look(rules: Record, deal: Record, seat: int, net: Array, trial: Record) -> None:
    """Price a bull, and leave the policy's merits of the cards in `trial["layers"]`."""
    lead = own = 0.0
    if deal["decision"] == DRAFT:
        own = trial["stakes"]["usual"]
    elif deal["hand_size"][seat]:
        lead, own = value(rules, deal, seat, trial["belief"], net, trial["layers"])
        merits(deal["hand_size"][seat], net, trial["layers"])
    price_a_bull(rules, trial["stakes"], deal, seat, lead, own)


@kernel
def try_choices(
    rules: Record,
    deal: Record,
    seat: int,
    choices: Array,
    net: Array,
    trial: Record,
    spare: Records,
    chance: Chance,
    results: Array,
) -> None:
    """Fill `results[guess, choice]`. Every choice meets the same guesses."""
    after, styles = spare[1], trial["styles"]
    for guess in range(len(results)):
        if deal["decision"] == PLAY:
            _guess_picks(rules, seat, trial, chance)
        elif deal["decision"] == DRAFT:
            order_pool(rules, deal, trial["dislike"], trial["order"], chance)
        styles[seat] = EXPERT
        for index in range(len(choices)):
            spare[1], trial["picks"][seat] = deal, choices[index]
            if deal["decision"] == PLAY:
                play_turn(rules, after, trial["picks"], styles, spare)
            elif deal["decision"] == DRAFT:
                finish_draft(rules, after, choices[index], trial["order"])
            else:
                decide(rules, after, choices[index])
                finish_turn(rules, after, styles, spare)
            lead_now, own_now = gains(rules, deal, after, seat)
            lead = own = 0.0
            if after["decision"] != OVER:
                lead, own = value(rules, after, seat, trial["belief"], net, trial["layers"])
            result = results[guess, index]
            result[WORTH] = worth(rules, trial["stakes"], deal, after, seat, lead_now, lead, own)
            result[LEAD] = lead_now + trial["bull_scale"] * lead
            result[BULLS] = own_now + trial["bull_scale"] * max(own, 0)
            result[TAKES] = after["takes"][seat] or deal["decision"] == KEEP


@part
def _guess_picks(rules: Record, seat: int, trial: Record, chance: Chance) -> None:
    picks, walk = trial["picks"], trial["walk"]
    picks[seat] = 0
    for other in range(rules["players"]):
        if other == seat:
            continue
        trial["styles"][other] = EXPERT if uniform(chance) < trial["shrewd"][other] else RANDOM
        walk[other] = (walk[other] + _STRIDES[other]) % 1
        picks[other] = _card_at(trial["up_to"][other], walk[other])
        if _is_picked(picks, other, picks[other]):
            picks[other] = _another_card(trial["up_to"][other], picks, other, chance)


@part
def _is_picked(picks: Array, seats: int, card: int) -> bool:
    picked = False
    for seat in range(seats):
        picked |= picks[seat] == card
    return picked


@part
def _another_card(up_to: Array, picks: Array, seats: int, chance: Chance) -> int:
    """Drawn from those that the first `seats` have not picked."""
    drawn, total = 0, 0.0
    for card in range(1, CARDS):
        odds = up_to[card] - up_to[card - 1]
        if odds > 0 and not _is_picked(picks, seats, card):
            total += odds
            drawn = card if uniform(chance) * total < odds else drawn
    return drawn


@part
def _card_at(up_to: Array, spot: float) -> int:
    low, high, share = 1, CARDS - 1, spot * up_to[CARDS - 1]
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if up_to[middle] > share else (middle + 1, high)
    return low
