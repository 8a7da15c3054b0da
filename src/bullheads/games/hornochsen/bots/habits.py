"""How everyone plays in `expert`'s play-outs. It looks at no other seat's cards.

Each legal move falls in a situation, and has a few facts. Its appeal is their sum under that situation's
weights, which `training/hornochsen_habits.py` learns by self-play.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullheads.compiled.chance import Chance, below
from bullheads.compiled.compiling import inlined, part
from bullheads.games.hornochsen.bots import state as s
from bullheads.games.hornochsen.bots.state import Numbers
from bullheads.games.hornochsen.rules.cards import HIGHEST
from bullheads.games.hornochsen.rules.rows import ROW_LENGTH, TURN_LENGTH

Floats: TypeAlias = NDArray[np.float32]


class Rivals(NamedTuple):
    """The other seats, on average."""

    score: float
    factor: float
    density: float  # of their cards among the numbers
    surplus: float  # of the mover's hand over theirs


WEIGHTS_FILE = Path(__file__).with_name("habits.npz")

# An option is a line of its facts, then its situation, card and row.
FACTS = 16
SITUATION, CARD, ROW = range(FACTS, FACTS + 3)
# After the options come lines by row: the mover's cards for it, those gone through, and their two best.
MOST_OPTIONS, _MINE, _LATER, _BEST, _SECOND = range(47, 52)
# By the row's size, the cards played in this turn, and the seat's further cards for that row: 0, 1 or more.
_EACH = ROW_LENGTH * TURN_LENGTH * 3
ENDING = 3 * _EACH  # after those for numbers, for the +5 and for the x2
SITUATIONS = ENDING + 1

_SCALE = 0.1  # brings points near to the size of the other facts
_LARGEST = 40.0  # points: doubling makes a few gains so large that they would drown the rest
_SPREAD = 40.0  # a hand of this many would put about one rival card on each number
_NOISE = -np.log(-np.log((np.arange(1024) + 0.5) / 1024)).astype(np.float32)  # Gumbel's distribution


@cache
def learnt(players: int) -> Floats:
    with np.load(WEIGHTS_FILE) as file:
        return np.asarray(file[str(players)], np.float32)


def no_habits() -> Floats:
    """With these weights, every legal move is as likely as any other."""
    return np.zeros((SITUATIONS, FACTS), np.float32)


def new_options() -> Floats:
    return np.zeros((_SECOND + 1, ROW + 1), np.float32)


@part
def choose(options: Floats, count: int, weights: Floats, chance: Chance) -> int:
    """One of the options, by the softmax of their appeal."""
    best, most = 0, np.float32(-np.inf)
    for option in range(count):
        noisy = appeal(options, option, weights) + _NOISE[below(chance, len(_NOISE))]
        if noisy > most:
            best, most = option, noisy
    return best


@inlined
def appeal(options: Floats, option: int, weights: Floats) -> np.float32:
    situation, total = int(options[option, SITUATION]), np.float32(0)
    for fact in range(FACTS):
        total += options[option, fact] * weights[situation, fact]
    return total


@part
def list_options(state: Numbers, options: Floats) -> int:
    """Write down the legal moves with their facts, and say how many there are."""
    seat, players = state[s.COUNT, s.SEAT], state[s.COUNT, s.PLAYERS]
    first, held, others_hold = seat * s.HAND_ROOM, state[s.HELD, seat], 0
    score, factor = 0.0, 0.0
    for other in range(players):
        if other != seat:
            others_hold += state[s.HELD, other]
            score += state[s.POINTS, other] * state[s.FACTOR, other] / (players - 1)
            factor += state[s.FACTOR, other] / (players - 1)
    hand = others_hold / (players - 1)
    rivals = Rivals(score, factor, hand / _SPREAD, (held - hand) / 4)
    for row in range(state[s.COUNT, s.ROWS]):
        options[_MINE, row] = options[_LATER, row] = 0
        options[_BEST, row] = options[_SECOND, row] = -_LARGEST
    below_all = 0
    for place in range(first, first + held):
        card = state[s.HANDS, place]
        options[_MINE, state[s.LANDING, card]] += 1
        below_all += card < state[s.END, state[s.LANDING, card]]
    # Down the ring, so that the cards which could follow one on its row come before it.
    for count in range(held):
        place = below_all - 1 - count
        _number(state, options, count, state[s.HANDS, first + place + held * (place < 0)], rivals)
    count = int(held)
    for special in range(s.FIVE, s.TWICE + 1):
        for row in range(state[s.COUNT, s.ROWS] if state[s.OWN, seat] & special else 0):
            if state[s.SIZE, row] and not state[s.LYING, row] & special:
                _special(state, options, count, special, row, rivals)
                count += 1
    if state[s.COUNT, s.PLAYED]:
        for fact in range(FACTS):
            options[count, fact] = 0
        options[count, SITUATION], options[count, CARD], options[count, ROW] = ENDING, s.DONE, 0
        count += 1
    return count


@inlined
def _number(state: Numbers, options: Floats, option: int, card: int, rivals: Rivals) -> None:
    seat, row, points = state[s.COUNT, s.SEAT], state[s.LANDING, card], s.CARD_POINTS[card]
    lower, later, doubles = state[s.LOWER, row], options[_LATER, row], state[s.LYING, row] >> 1
    worth, next_end = state[s.WORTH, row] + points, state[s.END, state[s.HIGHER, row]]
    more, _ = _finish(state, options, row, ROW_LENGTH - state[s.SIZE, row])
    own, theirs = _own_gain(state, worth + more, doubles), _their_gain(rivals, worth, doubles)
    passed = options[_MINE, row] - later - 1  # own cards that would no longer fit this row
    open_before = _openness(rivals, state[s.END, row], next_end, options[_MINE, row])
    open_after = _openness(rivals, card, next_end, later)
    # What the row no longer accepts goes to the row below.
    lower_worth, lower_doubles = state[s.WORTH, lower], state[s.LYING, lower] >> 1
    ripe = (state[s.SIZE, lower] / ROW_LENGTH) ** 2 * (lower != row)
    takes = state[s.SIZE, row] == ROW_LENGTH
    handed_down = open_before if takes else open_before - open_after
    usable = state[s.OWN, seat] & ~state[s.LYING, row]
    facts = options[option]
    facts[0], facts[1], facts[2], facts[3], facts[4] = 1, points / 3, own, max(own, 0), doubles
    facts[5], facts[6] = theirs, theirs * open_after
    facts[7] = _their_gain(rivals, state[s.WORTH, row], doubles) * open_before
    facts[8] = ripe * _their_gain(rivals, lower_worth, lower_doubles) * handed_down
    facts[9] = ripe * _own_gain(state, lower_worth, lower_doubles) * min(passed + later * takes, 1)
    facts[10], facts[11] = 1 / state[s.COUNT, s.ROWS_LEFT], rivals.surplus
    facts[12], facts[13], facts[14], facts[15] = usable & s.FIVE, usable >> 1, open_after, min(passed, 2)
    facts[SITUATION], facts[CARD], facts[ROW] = _situation(state, row, later), card, row
    options[_LATER, row] += 1
    options[_SECOND, row] = max(options[_SECOND, row], min(options[_BEST, row], np.float32(points)))
    options[_BEST, row] = max(options[_BEST, row], np.float32(points))


@inlined
def _special(state: Numbers, options: Floats, option: int, special: int, row: int, rivals: Rivals) -> None:
    seat, before, doubled = state[s.COUNT, s.SEAT], state[s.WORTH, row], state[s.LYING, row] >> 1
    worth, doubles = before + s.FIVE_POINTS * (special == s.FIVE), doubled | special >> 1
    more, finishes = _finish(state, options, row, ROW_LENGTH + 1 - state[s.SIZE, row])
    own, theirs = _own_gain(state, worth + more, doubles), _their_gain(rivals, worth, doubles)
    added = theirs - _their_gain(rivals, before, doubled)
    openness = _openness(rivals, state[s.END, row], state[s.END, state[s.HIGHER, row]], options[_MINE, row])
    facts = options[option]
    facts[0], facts[1], facts[2], facts[3] = 1, before * _SCALE, own, max(own, 0)
    facts[4], facts[5], facts[6] = own - _own_gain(state, before + more, doubled), added, added * openness
    facts[7], facts[8], facts[9] = theirs * openness, openness, finishes
    facts[10], facts[11] = 1 / state[s.COUNT, s.ROWS_LEFT], rivals.surplus
    facts[12], facts[13] = 1 / (state[s.HELD, seat] + 1), state[s.LYING, row] != 0
    facts[14], facts[15] = state[s.OWN, seat] != special, min(state[s.COUNT, s.ROWS_LEFT], 8) / 8
    facts[SITUATION] = special * _EACH + _situation(state, row, options[_MINE, row])
    facts[CARD], facts[ROW] = -special, row


@inlined
def _situation(state: Numbers, row: int, cards: float) -> float:
    return float(((state[s.SIZE, row] - 1) * TURN_LENGTH + state[s.COUNT, s.PLAYED]) * 3 + min(cards, 2))


@inlined
def _finish(state: Numbers, options: Floats, row: int, lacking: int) -> tuple[float, bool]:
    """The most points that so many further cards add to the row, if this turn can hold them."""
    if lacking > min(options[_LATER, row], TURN_LENGTH - 1 - state[s.COUNT, s.PLAYED]):
        return 0.0, False
    return float(options[_BEST, row] * (lacking > 0) + options[_SECOND, row] * (lacking > 1)), True


@inlined
def _own_gain(state: Numbers, worth: float, doubles: int) -> float:
    seat = state[s.COUNT, s.SEAT]
    return _gain(state[s.POINTS, seat] * state[s.FACTOR, seat], state[s.FACTOR, seat], worth, doubles)


@inlined
def _their_gain(rivals: Rivals, worth: float, doubles: int) -> float:
    return _gain(rivals.score, rivals.factor, worth, doubles)


@inlined
def _gain(score: float, factor: float, worth: float, doubles: int) -> float:
    gain = factor * worth + doubles * (score + factor * worth)
    return _SCALE * max(-_LARGEST, min(gain, _LARGEST))


@inlined
def _openness(rivals: Rivals, end: int, next_end: int, own: float) -> float:
    """Roughly the chance that another hand has a card between two ends."""
    width = next_end - end + HIGHEST * (next_end <= end)
    cards = max(width - 1 - own, 0) * rivals.density
    return cards / (cards + 1)
