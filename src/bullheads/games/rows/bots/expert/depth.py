"""Playing a trial on beyond its turn, on guessed hands, to check what the network made of it."""

import numpy as np

from bullheads.compiled.chance import Chance, bits, uniform
from bullheads.compiled.compiling import number, part, spliced
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.network import liking, read_card, read_table
from bullheads.games.rows.bots.expert.reading import LEAST_ODDS
from bullheads.games.rows.bots.expert.turns import gumbel, show_picks
from bullheads.games.rows.sim.state import CARDS, MAX_HAND, UNSEEN, Array, Record

HANDS = np.dtype(
    [
        ("unknown", "i1", (MAX_PLAYERS, MAX_HAND)),  # what is left of them after this turn's picks
        ("style", "i8", MAX_PLAYERS),
        ("picks", "i8", MAX_PLAYERS),
        ("free", "f4", CARDS),
        ("odds", "f4", CARDS),
    ],
    align=True,
)


@part
def guess_hands(
    rules: Record, deal: Record, seat: int, forecast: Record, picks: Array, hands: Record, chance: Chance
) -> None:
    """Draw each opponent's style and other cards, given their pick."""
    for card in range(CARDS):
        hands["free"][card] = deal["place"][card] == UNSEEN
    for index in range(deal["hand_size"][seat]):
        hands["free"][deal["hand"][seat, index]] = 0
    for other in range(rules["players"]):
        hands["free"][picks[other]] = 0
    for other in range(rules["players"]):
        if other == seat:
            continue
        pick, unknown = picks[other], 0
        hands["style"][other] = _draw(forecast["styles"][other, pick], chance)
        for index in range(deal["hand_size"][other]):
            unknown += deal["hand"][other, index] == 0
        for card in range(CARDS):
            hands["odds"][card] = hands["free"][card] * (forecast["held"][other, pick, card] + LEAST_ODDS)
        for index in range(unknown - (deal["place"][pick] == UNSEEN)):
            card = _draw(hands["odds"], chance)
            hands["unknown"][other, index], hands["odds"][card], hands["free"][card] = card, 0, 0


@part
def _draw(odds: Array, chance: Chance) -> int:
    total, drawn = 0.0, 0
    for index in range(len(odds)):
        total += odds[index]
    spot = total * uniform(chance)
    for index in range(len(odds)):
        drawn, spot = index if odds[index] else drawn, spot - odds[index]
        if spot < 0:
            break
    return drawn


@part
def fill_hands(rules: Record, deal: Record, hands: Record) -> None:
    for seat in range(rules["players"]):
        for index in range(deal["hand_size"][seat]):
            if deal["hand"][seat, index] == 0:  # unknown cards come first
                deal["hand"][seat, index] = hands["unknown"][seat, index]


@part
def next_picks(
    rules: Record, deal: Record, seat: int, reader: Array, hands: Record, trial: Record, chance: Chance
) -> None:
    """Show the picks of another turn. The seat follows its policy, which does not see the guessed hands."""
    picks, layers, luck = hands["picks"], trial["layers"], bits(chance)
    for other in range(rules["players"]):
        if other != seat:
            if rules["known_cards"] or other == int(seat == 0):
                read_table(rules, deal, other, reader, layers)
            picks[other] = _pick(rules, deal, other, hands["style"][other], reader, layers, luck, chance)
    picks[seat], chance[0] = trial["next_pick"], luck
    show_picks(rules, deal, picks)


@spliced
def _pick(
    rules: Record,
    deal: Record,
    seat: int,
    style: int,
    reader: Array,
    layers: Record,
    luck: np.uint64,
    chance: Chance,
) -> int:
    """The noise goes by the card, so that it is the same after every choice, though hands may differ."""
    best, most = number(deal["hand"][seat, 0]), -np.inf
    for index in range(deal["hand_size"][seat] if deal["hand_size"][seat] > 1 else 0):
        card = number(deal["hand"][seat, index])
        read_card(rules, deal, seat, card, reader, layers)
        chance[0] = luck + np.uint64(card)
        liked = liking(style, reader, layers) + gumbel(chance)
        if liked > most:
            best, most = card, liked
    return best
