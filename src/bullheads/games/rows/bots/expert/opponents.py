"""What the cards that opponents have shown say about their styles, their hands and their next picks.

A hand's unknown cards are taken to be independent draws from the odds in `hold`. Each card of a hand
gets a random waiting time, shorter the more it is liked, and the first to come up is played. So a card
that would have been liked, and was not played, is probably not there.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from bullheads.bots.memory import DEALS_REMEMBERED
from bullheads.compiled.compiling import kernel, number, part
from bullheads.engine.cards import Cards
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.engine.view import ShownDeal
from bullheads.games.rows.bots.expert.network import LAYERS, STYLE_COUNT, liking, weights
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim import jokers
from bullheads.games.rows.sim.engine import clear, decide, pick_up, place_shown, restart, show
from bullheads.games.rows.sim.state import (
    CARDS,
    DEAL,
    DECISIONS,
    IN_HAND,
    PLAY,
    SHOWN,
    UNSEEN,
    Array,
    Record,
    coded,
    ruleset,
)

PRIOR = np.array([0.1, 0.22, 0.2, 0.48])  # by style, before any card is shown
_ALIKE = 0.6  # the chance that all opponents share one style
_TRUST = 0.85  # nobody follows a style exactly, so evidence counts for less than it claims
_HINT = 0.9  # the same for what a pick says about the rest of a hand
_MOST_HINTED = 100.0  # times likelier after one pick
_SLIP = 0.03  # how often anyone plays a card at random
_FADING = 0.7  # of the evidence, with each deal
_LEAST_LIKING, _TIMES = 1e-4, 14  # waiting times are summed on a grid, each four times the last
_NO_CARD = number(0)

READING = np.dtype(
    [
        ("hold", "f8", (MAX_PLAYERS, STYLE_COUNT, CARDS)),
        ("picks", "f8", (MAX_PLAYERS, STYLE_COUNT, CARDS)),  # the chance of each card in this turn
        ("evidence", "f8", (MAX_PLAYERS, STYLE_COUNT)),  # the log-likelihood of the picks so far
        ("likings", "f8", (STYLE_COUNT, CARDS)),
        ("share", "f8", CARDS),
        ("rate", "f8", CARDS),
        ("waiting", "f8", CARDS),
        ("outwaited", "f8", CARDS),
        ("layers", LAYERS),
    ],
    align=True,
)


def read_opponents(view: RowsView, deal: Record) -> tuple[Array, Array]:
    """By seat, the chance of each style, and the chance of each card being its next pick."""
    assert view.seat is not None
    rules, players = view.rules, view.rules.players
    known = view.known if rules.variant.open_hands and any(view.known) else None
    reading = _read_deal(rules, view.seat, ShownDeal(view.start, view.moves), view.hand, known)
    evidence = reading["evidence"][:players].copy()
    for age, shown in enumerate(reversed(view.earlier[-DEALS_REMEMBERED:]), start=1):
        evidence += _FADING**age * _evidence_of(rules, view.seat, shown)
    styles = _styles(_TRUST * evidence, view.seat)
    if view.decision == "play":
        _foresee(ruleset(rules), deal, view.seat, weights(rules)[1], reading)
    return styles, np.einsum("ps,psc->pc", styles, reading["picks"][:players])


def _styles(evidence: Array, seat: int) -> Array:
    """Bayes' rule, for a table that either shares one style or has one drawn for each seat."""
    likelihood = np.exp(evidence - evidence.max(axis=1, keepdims=True)) + 1e-12
    likelihood[seat] = 1
    alone = likelihood * PRIOR
    alike = _ALIKE * PRIOR * likelihood.prod(axis=0)
    styles: Array = alike + (1 - _ALIKE) * alone.sum(axis=1).prod() * alone / alone.sum(axis=1, keepdims=True)
    styles /= styles.sum(axis=1, keepdims=True)
    return styles


@lru_cache(maxsize=1024)
def _evidence_of(rules: RowsRules, seat: int, shown: ShownDeal) -> Array:
    played = sum(move.kind == "play" for move in shown.moves)
    finished = played == rules.players * rules.variant.hand_size
    known = ((),) * rules.players if rules.variant.open_hands and finished else None
    evidence: Array = _read_deal(rules, seat, shown, (), known)["evidence"][: rules.players].copy()
    return evidence


def _read_deal(
    rules: RowsRules, seat: int, shown: ShownDeal, hand: Cards, known: Sequence[Cards] | None
) -> Record:
    """`known` is what is left of the hands, if everyone knew them from the start."""
    plays = [move for move in shown.moves if move.kind == "play"]
    first_played = {move.value: move.seat for move in reversed(plays)}
    dealt = [card for card in (*first_played, *hand) if first_played.get(card, seat) == seat]
    reading = np.zeros(1, READING)[0]
    reading["hold"] = 1
    reading["hold"][..., coded(rules, dealt)] = 0
    if not shown.start:
        return reading
    hands = np.zeros((rules.players, rules.variant.hand_size), np.int64)
    for other, cards in enumerate(known or ()):
        hands[other] = sorted(coded(rules, (*cards, *(move.value for move in plays if move.seat == other))))
    moves = [
        (move.seat, DECISIONS[move.kind], move.value if move.kind == "row" else coded(rules, [move.value])[0])
        for move in shown.moves
        if move.kind != "draft"
    ]
    story = (np.array(coded(rules, shown.start)), hands, np.array(moves, np.int64).reshape(-1, 3))
    _replay(ruleset(rules), np.zeros(1, DEAL)[0], seat, *story, weights(rules)[1], reading)
    return reading


@kernel
def _replay(
    rules: Record,
    deal: Record,
    seat: int,
    start: Array,
    hands: Array,
    moves: Array,
    reader: Array,
    reading: Record,
) -> None:
    """Follow a deal as a watcher did. A hidden card is 0. A turn's picks are in the seats' order."""
    clear(rules, deal)
    for row in range(rules["rows"]):
        deal["place"][start[row]] = SHOWN
        restart(rules, deal, row, start[row])
    for other in range(rules["players"]):
        for card in hands[other]:
            pick_up(deal, other, card)
            deal["place"][card] = IN_HAND + other if card else SHOWN
    for index in range(len(moves)):
        if moves[index, 1] != PLAY:
            decide(rules, deal, moves[index, 2])
        elif moves[index, 0] == 0:
            picks = moves[index : index + rules["players"], 2]
            for other in range(rules["players"]):
                if other != seat:
                    _weigh_hand(rules, deal, seat, other, picks[other], reader, reading)
            for other in range(rules["players"]):
                show(rules, deal, other, picks[other])
            place_shown(rules, deal)


@kernel
def _foresee(rules: Record, deal: Record, seat: int, reader: Array, reading: Record) -> None:
    for other in range(rules["players"]):
        if other != seat:
            _weigh_hand(rules, deal, seat, other, _NO_CARD, reader, reading)


@part
def _weigh_hand(
    rules: Record, deal: Record, seat: int, other: int, played: int, reader: Array, reading: Record
) -> None:
    """Work out the chances of an opponent's pick in each style, and learn from it if it is given."""
    if rules["known_cards"] or other == int(seat == 0):  # without known cards, all hands look alike
        liking(rules, deal, other, reader, reading["layers"], reading["likings"])
    for style in range(STYLE_COUNT):
        hold, picks = reading["hold"][other, style], reading["picks"][other, style]
        _pick_odds(rules, deal, other, played, reading["likings"][style], hold, picks, reading)
        if played:
            reading["evidence"][other, style] += np.log(picks[played] + 1e-30)
            for card in range(CARDS):
                if deal["place"][card] == UNSEEN:
                    hold[card] *= reading["outwaited"][card]


@part
def _pick_odds(
    rules: Record,
    deal: Record,
    seat: int,
    played: int,
    likings: Array,
    hold: Array,
    picks: Array,
    reading: Record,
) -> None:
    """Fill `picks`, and `outwaited` with how much likelier each card is to be held, given the one played."""
    share, rate, waiting, outwaited = (
        reading["share"],
        reading["rate"],
        reading["waiting"],
        reading["outwaited"],
    )
    size, place, known = int(deal["hand_size"][seat]), deal["place"], IN_HAND + seat
    unknown, odds, top, time = size, 1e-300, 1e-300, 0.01 / size
    joker_odds = jokers.odds_in_hand(rules, deal, seat) if rules["jokers"] else 1.0
    for card in range(CARDS):
        unknown -= place[card] == known
        share[card] = hold[card] * (place[card] == UNSEEN) * (joker_odds if card <= rules["jokers"] else 1.0)
        odds += share[card]
        top = max(top, likings[card])
    for card in range(CARDS):
        share[card] /= odds
        rate[card] = max(likings[card] / top, _LEAST_LIKING)
        waiting[card], picks[card], outwaited[card] = np.exp(-rate[card] * time), 0, 0
    for _ in range(_TIMES):
        stranger, whole_hand = 1e-100, 1.0  # the chances of still waiting
        for card in range(CARDS):
            stranger += share[card] * waiting[card]
            if place[card] == known:
                whole_hand *= waiting[card]
        whole_hand *= stranger**unknown
        step = time * whole_hand
        seen = (
            step
            * rate[played]
            * (1 if place[played] == known else unknown * share[played] * waiting[played] / stranger)
        )
        for card in range(CARDS):
            tilt = waiting[card] / stranger
            picks[card] += step * rate[card] * ((place[card] == known) + unknown * share[card] * tilt)
            outwaited[card] += seen * tilt
            square = waiting[card] * waiting[card]
            waiting[card] = square * square if square > 1e-30 else 0
        time *= 4
    total = 0.0
    for card in range(CARDS):
        total += picks[card]
    slipped = _SLIP * ((place[played] == known) + unknown * share[played]) / size
    for card in range(CARDS):
        held = (place[card] == known) + unknown * share[card]
        picks[card] = (1 - _SLIP) * picks[card] / total + _SLIP * held / size
        outwaited[card] = (1 - _SLIP) * outwaited[card] / total + slipped
    for card in range(CARDS):
        ratio = outwaited[card] / (picks[played] + 1e-30) if unknown else 1.0
        outwaited[card] = 1 - _HINT + _HINT * min(ratio, _MOST_HINTED)
