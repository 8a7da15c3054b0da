"""Guesses at the others' picks in this turn, each with what those picks would say about their hands."""

import numpy as np

from bullheads.compiled.chance import Chance, uniform
from bullheads.compiled.compiling import kernel, part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.dense import dot
from bullheads.games.rows.bots.expert.picks import PICKS, chance_of
from bullheads.games.rows.bots.expert.reading import (
    TRUST,
    form_hunch,
    ready_seat,
    ready_style,
    share_with_stock,
    shrewdness,
    take_stock,
)
from bullheads.games.rows.bots.expert.styles import SLOTS, STYLE_COUNT
from bullheads.games.rows.sim import jokers
from bullheads.games.rows.sim.engine import show
from bullheads.games.rows.sim.state import CARDS, IN_HAND, PLAY, UNSEEN, Array, Record, Records

# Each seat walks through its likely cards in strides of its own, which covers them more evenly than chance.
_STRIDES = np.sqrt([2, 3, 5, 7, 11, 13, 17, 19, 23, 29]) % 1
_UNLIKELY = 0.002  # a style that is left out

FORECAST = np.dtype(
    [
        ("chance", "f8", (MAX_PLAYERS, CARDS)),  # that a seat picks this card
        ("up_to", "f8", (MAX_PLAYERS, CARDS)),  # or a lower one
        ("shrewd", "f8", MAX_PLAYERS),
        ("walk", "f8", MAX_PLAYERS),
        ("joker_odds", "f4", CARDS),  # by one seat's pick, how its odds of holding a joker change
        ("undealt", "f4", SLOTS),
        # By seat and pick: the chance of each style, and of each card being among the seat's others.
        # Once the picks are shown, the pick is 0.
        ("styles", "f4", (MAX_PLAYERS, CARDS, STYLE_COUNT)),
        ("held", "f4", (MAX_PLAYERS, CARDS, SLOTS)),
        ("picks", PICKS),
    ],
    align=True,
)


@kernel
def foresee(
    rules: Record,
    deal: Record,
    seat: int,
    reader: Array,
    reading: Record,
    forecast: Record,
    hunch: Record,
    spare: Records,
) -> None:
    """Fill a blank forecast, and the hunch as it stands."""
    take_stock(rules, deal, seat, reading, forecast["picks"])
    form_hunch(rules, seat, reading, hunch)
    for card in range(SLOTS):
        forecast["undealt"][card] = reading["undealt"][card]
    for other in range(rules["players"]):
        forecast["shrewd"][other] = shrewdness(rules, seat, other, reading)
        if deal["decision"] != PLAY:
            for style in range(STYLE_COUNT):
                forecast["styles"][other, 0, style] = reading["styles"][other, style]
            for card in range(SLOTS):
                forecast["held"][other, 0, card] = reading["held"][other, card]
        elif other != seat:
            ready_seat(rules, deal, seat, other, reader, forecast["picks"])
            if rules["jokers"]:
                _foresee_jokers(rules, deal, other, reading, forecast, spare)
            for style in range(STYLE_COUNT):
                if reading["styles"][other, style] > _UNLIKELY:
                    ready_style(rules, deal, other, style, reading, forecast["picks"])
                    _add_style(rules, deal, other, style, reading["styles"][other, style], forecast)
            _add_up(other, forecast)


@part
def _foresee_jokers(
    rules: Record, deal: Record, seat: int, reading: Record, forecast: Record, spare: Records
) -> None:
    for played in range(CARDS):
        if deal["place"][played] == UNSEEN:
            spare[0] = deal
            show(rules, spare[0], seat, played)
            odds = jokers.odds_in_hand(rules, spare[0], seat)
            forecast["joker_odds"][played] = odds / reading["joker_odds"][seat]


@part
def _add_style(rules: Record, deal: Record, seat: int, style: int, weight: float, forecast: Record) -> None:
    picks = forecast["picks"]
    for played in range(CARDS):
        known = deal["place"][played] == IN_HAND + seat
        if known or (picks["unknown"] and picks["share"][played]):
            likelihood = chance_of(deal, seat, style, played, picks)
            chance = weight * likelihood
            forecast["chance"][seat, played] += chance
            forecast["styles"][seat, played, style], picks["hinted"][played] = weight * likelihood**TRUST, 0
            for joker in range(1, rules["jokers"] + 1):
                picks["hinted"][joker] *= forecast["joker_odds"][played]
            left = picks["unknown"] - (not known)
            scale = np.float32(chance * left / max(dot(picks["share"], picks["hinted"]), 1e-20))
            for card in range(SLOTS):
                forecast["held"][seat, played, card] += scale * picks["share"][card] * picks["hinted"][card]


@part
def _add_up(seat: int, forecast: Record) -> None:
    for played in range(1, CARDS):
        chance = forecast["chance"][seat, played]
        forecast["up_to"][seat, played] = forecast["up_to"][seat, played - 1] + chance
        if chance:
            scale, styles, total = np.float32(1 / chance), forecast["styles"][seat, played], 0.0
            for style in range(STYLE_COUNT):
                total += styles[style]
            for style in range(STYLE_COUNT):
                styles[style] /= total
            for card in range(SLOTS):
                forecast["held"][seat, played, card] *= scale


@part
def guess_picks(rules: Record, seat: int, forecast: Record, trial: Record, chance: Chance) -> None:
    """Put the others' picks in a trial, with the hunch that they would leave."""
    picks, walk, hunch, share = trial["picks"], forecast["walk"], trial["hunch"], 1 / (rules["players"] - 1)
    picks[seat] = 0
    for style in range(STYLE_COUNT):
        hunch["styles"][style] = 0
    for card in range(SLOTS):
        hunch["odds"][card] = 0
    for other in range(rules["players"]):
        if other == seat:
            continue
        trial["shrewd"][other] = uniform(chance) < forecast["shrewd"][other]
        walk[other] = (walk[other] + _STRIDES[other]) % 1
        pick = _card_at(forecast["up_to"][other], walk[other])
        if _is_picked(picks, other, pick):
            pick = _another_card(forecast["chance"][other], picks, other, chance)
        picks[other] = pick
        for style in range(STYLE_COUNT):
            hunch["styles"][style] += share * forecast["styles"][other, pick, style]
        for card in range(SLOTS):
            hunch["odds"][card] += forecast["held"][other, pick, card]
    share_with_stock(forecast["undealt"], hunch["odds"])


@part
def _is_picked(picks: Array, seats: int, card: int) -> bool:
    picked = False
    for seat in range(seats):
        picked |= picks[seat] == card
    return picked


@part
def _another_card(odds: Array, picks: Array, seats: int, chance: Chance) -> int:
    """Drawn from those that the first `seats` have not picked."""
    drawn, total = 0, 0.0
    for card in range(1, CARDS):
        if odds[card] > 0 and not _is_picked(picks, seats, card):
            total += odds[card]
            drawn = card if uniform(chance) * total < odds[card] else drawn
    return drawn


@part
def _card_at(up_to: Array, spot: float) -> int:
    low, high, share = 1, CARDS - 1, spot * up_to[CARDS - 1]
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if up_to[middle] > share else (middle + 1, high)
    return low
