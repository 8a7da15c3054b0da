"""Bayes' rule over the opponents' moves: each seat's style, how it takes rows, and the cards it holds."""

import numpy as np

from bullheads.compiled.compiling import number, part, spliced
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.games.rows.bots.expert.dense import dot
from bullheads.games.rows.bots.expert.picks import chance_of, read_likings, time_hand, unknown_cards
from bullheads.games.rows.bots.expert.styles import ALIKE, PRIOR, SHREWD, SLOTS, STYLE_COUNT
from bullheads.games.rows.sim import jokers
from bullheads.games.rows.sim.engine import usual_row
from bullheads.games.rows.sim.state import CARDS, UNSEEN, Array, Record

FADING = 0.7  # of the evidence, with each deal
LEAST_ODDS = np.float32(1e-4)
TRUST = 0.75  # nobody follows a style exactly, so evidence counts for less than it claims
_ROWS = STYLE_COUNT  # the column of the evidence for being shrewd
# The log-odds for being shrewd from taking a dear row, the first of the cheapest, or another of those.
_DEAR_ROW, _USUAL_ROW, _EQUAL_ROW = 2.5, -0.2, 0.5
_NEIGHBOURS = 0.6  # how much the other seats' rows count

READING = np.dtype(
    [
        ("hold", "f4", (MAX_PLAYERS, STYLE_COUNT, SLOTS)),  # the odds of each card, from the seat's own picks
        ("room", "f4", SLOTS),  # a factor on them all, so that each card is in just one place
        ("held", "f4", (MAX_PLAYERS, SLOTS)),  # the chance that the seat holds each unseen card
        ("undealt", "f4", SLOTS),  # that nobody does
        ("joker_odds", "f8", MAX_PLAYERS),  # the factor in `hold` for having been dealt a joker
        ("evidence", "f8", (MAX_PLAYERS, STYLE_COUNT + 1)),  # the log-likelihood of the moves so far
        ("styles", "f8", (MAX_PLAYERS, STYLE_COUNT)),
        ("alike", "f8", STYLE_COUNT),
    ],
    align=True,
)


@part
def begin_deal(rules: Record, reading: Record) -> None:
    """Forget the last deal's hands. The evidence stays."""
    for card in range(SLOTS):
        reading["room"][card] = 0 < card <= rules["deck"]
    for seat in range(rules["players"]):
        reading["joker_odds"][seat] = 1
        for style in range(STYLE_COUNT):
            for card in range(SLOTS):
                reading["hold"][seat, style, card] = 1


@spliced
def ready_seat(rules: Record, deal: Record, viewer: int, seat: int, reader: Array, picks: Record) -> None:
    """For seats that come in order. Without known cards, all hands look alike."""
    if rules["known_cards"] or seat == int(viewer == 0):
        read_likings(rules, deal, seat, reader, picks)


@part
def ready_style(rules: Record, deal: Record, seat: int, style: int, reading: Record, picks: Record) -> None:
    scale = np.float32(1 / max(dot(reading["room"], reading["hold"][seat, style]), 1e-20))
    for card in range(SLOTS):
        picks["share"][card] = scale * reading["room"][card] * reading["hold"][seat, style, card]
    time_hand(rules, deal, seat, style, picks)


@spliced
def see_picks(
    rules: Record, deal: Record, viewer: int, cards: Array, reader: Array, reading: Record, picks: Record
) -> None:
    """Learn from a turn's picks, before they are shown in `deal`."""
    for seat in range(rules["players"]):
        if seat == viewer:
            continue
        ready_seat(rules, deal, viewer, seat, reader, picks)
        known = deal["place"][cards[seat]] != UNSEEN
        for style in range(STYLE_COUNT):
            ready_style(rules, deal, seat, style, reading, picks)
            reading["evidence"][seat, style] += np.log(
                chance_of(deal, seat, style, number(cards[seat]), picks)
            )
            for card in range(SLOTS if picks["unknown"] > (not known) else 0):
                possible = np.float32(reading["room"][card] > 0)  # the others could grow without limit
                reading["hold"][seat, style, card] *= possible * picks["hinted"][card]


@part
def see_row(rules: Record, deal: Record, row: int, reading: Record) -> None:
    """Learn from the row that is about to be taken."""
    if rules["own_rows"]:  # where the cheapest row is not plain to see
        return
    usual = usual_row(rules, deal)
    other = _EQUAL_ROW if deal["row_bulls"][row] == deal["row_bulls"][usual] else _DEAR_ROW
    reading["evidence"][deal["actor"], _ROWS] += _USUAL_ROW if row == usual else other


@part
def take_stock(rules: Record, deal: Record, viewer: int, reading: Record, picks: Record) -> None:
    """Bring `styles`, `room` and `held` up to date."""
    _weigh_styles(rules, viewer, reading)
    room, total, undealt = reading["room"], picks["share"], 0
    for card in range(CARDS):
        room[card] *= deal["place"][card] == UNSEEN
        undealt += room[card] > 0
    for seat in range(rules["players"]):
        undealt -= unknown_cards(rules, deal, seat) * (seat != viewer)
        if rules["jokers"]:
            _weigh_jokers(rules, deal, seat, reading)
    for _ in range(3):  # scale the hands to their sizes and the cards to 1, in turns
        for card in range(SLOTS):
            total[card] = 1
        scale = np.float32(max(undealt, 0) / max(dot(room, total), 1e-20))
        for card in range(SLOTS):
            total[card] = reading["undealt"][card] = scale * room[card]
        for seat in range(rules["players"]):
            _fill_hand(seat, unknown_cards(rules, deal, seat) * (seat != viewer), reading)
            for card in range(SLOTS):
                total[card] += reading["held"][seat, card]
        for card in range(SLOTS):
            room[card] /= max(total[card], np.float32(0.01))


@part
def _weigh_jokers(rules: Record, deal: Record, seat: int, reading: Record) -> None:
    odds = max(jokers.odds_in_hand(rules, deal, seat), 1e-3)
    for style in range(STYLE_COUNT):
        for joker in range(1, rules["jokers"] + 1):
            reading["hold"][seat, style, joker] *= odds / reading["joker_odds"][seat]
    reading["joker_odds"][seat] = odds


@part
def _fill_hand(seat: int, unknown: int, reading: Record) -> None:
    for card in range(SLOTS):
        reading["held"][seat, card] = 0
    for style in range(STYLE_COUNT if unknown else 0):
        odds = max(dot(reading["room"], reading["hold"][seat, style]), 1e-20)
        scale = np.float32(unknown * reading["styles"][seat, style] / odds)
        for card in range(SLOTS):
            reading["held"][seat, card] += scale * reading["room"][card] * reading["hold"][seat, style, card]


@part
def _weigh_styles(rules: Record, viewer: int, reading: Record) -> None:
    """For a table that either shares one style or has one drawn for each seat."""
    styles, alike, evidence, whole = reading["styles"], reading["alike"], reading["evidence"], 1 - ALIKE
    for style in range(STYLE_COUNT):
        alike[style] = ALIKE * PRIOR[style]
    for seat in range(rules["players"]):
        top, total, rows = -1e300, 0.0, _row_odds(TRUST * evidence[seat, _ROWS])
        for style in range(STYLE_COUNT):
            top = max(top, evidence[seat, style])
        for style in range(STYLE_COUNT):
            by_picks = np.exp(TRUST * (evidence[seat, style] - top)) + 1e-9
            by_rows = SHREWD[style] * rows + 1 - SHREWD[style]
            styles[seat, style] = PRIOR[style] * (1.0 if seat == viewer else by_picks * by_rows)
            total += styles[seat, style]
        for style in range(STYLE_COUNT):
            styles[seat, style] /= total
            alike[style] *= styles[seat, style] / PRIOR[style]
    for style in range(STYLE_COUNT):
        whole += alike[style]
    for seat in range(rules["players"]):
        for style in range(STYLE_COUNT):
            styles[seat, style] = (alike[style] + (1 - ALIKE) * styles[seat, style]) / whole


@part
def shrewdness(rules: Record, viewer: int, seat: int, reading: Record) -> float:
    """The chance that a seat thinks about which row it takes."""
    chance, evidence = 0.0, reading["evidence"][seat, _ROWS]
    for other in range(rules["players"]):
        evidence += _NEIGHBOURS * reading["evidence"][other, _ROWS] * (other != seat and other != viewer)
    odds = _row_odds(evidence)
    for style in range(STYLE_COUNT):
        chance += reading["styles"][seat, style] * SHREWD[style] * odds / (SHREWD[style] * (odds - 1) + 1)
    return chance


@part
def _row_odds(evidence: float) -> float:
    odds: float = np.exp(min(evidence, 20))
    return odds


@part
def form_hunch(rules: Record, viewer: int, reading: Record, hunch: Record) -> None:
    """What a seat knows of the others. The reading may be a watcher's, who has read that seat too."""
    _weigh_styles(rules, viewer, reading)
    others = rules["players"] - 1
    hunch["read"], hunch["shrewd"] = True, 0
    for style in range(STYLE_COUNT):
        hunch["styles"][style] = 0
    for card in range(SLOTS):
        hunch["odds"][card] = 0
    for seat in range(rules["players"]):
        if seat != viewer:
            hunch["shrewd"] += shrewdness(rules, viewer, seat, reading) / others
            for style in range(STYLE_COUNT):
                hunch["styles"][style] += reading["styles"][seat, style] / others
            for card in range(SLOTS):
                hunch["odds"][card] += reading["held"][seat, card]
    share_with_stock(reading["undealt"], hunch["odds"])


@part
def share_with_stock(undealt: Array, odds: Array) -> None:
    """Turn the sum of the hands' odds into a chance: a card is in one of those hands, or was not dealt."""
    for card in range(SLOTS):
        odds[card] = LEAST_ODDS + odds[card] / (odds[card] + undealt[card] + np.float32(1e-20))
