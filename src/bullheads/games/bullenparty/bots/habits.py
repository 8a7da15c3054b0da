"""How the players of a play-out move. None looks at another's hand or bid, or into the draw pile."""

from bullheads.compiled.chance import Chance, uniform
from bullheads.compiled.compiling import part
from bullheads.games.bullenparty.bots.prospects import BULL, STAGES, Prospects
from bullheads.games.bullenparty.bots.table import (
    ADDING,
    BIDDING,
    BULLS,
    COUNT,
    DECISION,
    DRAW,
    GAIN,
    HAND,
    LAST_ROUND,
    MAIN,
    NONE,
    PLAYERS,
    PRIZE,
    RICHES,
    ROLE,
    ROW,
    SPARE,
    TOPS,
    TRIAL,
    TURNED,
    WON,
    Numbers,
    number_at,
    sort_in,
    stack,
    zero_works,
)
from bullheads.games.bullenparty.rules.pieces import FULL_ROW, HAND_SIZE, ZERO
from bullheads.games.prime_deck import HIGHEST

_WORST = -(10**6)
_OUT_OF_REACH = 8  # bulls behind the richest stack, from which another is given up until the last round
_WAITING = 0.4  # how often a zero is bid while others are in the round and no bull card is on offer


@part
def stage(state: Numbers) -> int:
    return min(state[DRAW, 0] // state[COUNT, PLAYERS], STAGES - 1)


@part
def plan(state: Numbers, seat: int, line: int, prospects: Prospects) -> tuple[int, int, int]:
    """The best way to stack a line's cards: the final score to expect, the main stack and its new top."""
    most, laid = 0, 0
    for place in range(1, state[TOPS + seat, 0] + 1):
        most, laid = max(most, state[RICHES + seat, place]), laid + state[RICHES + seat, place]
    best, main, summit = _WORST, NONE, 0
    for place in range(1, state[TOPS + seat, 0] + 2):
        new = place > state[TOPS + seat, 0]
        top, riches = (0, 0) if new else (state[TOPS + seat, place], state[RICHES + seat, place])
        if riches + _OUT_OF_REACH < most and not state[COUNT, LAST_ROUND]:
            continue
        for at in range(state[line, 0] + 1):
            if at and state[line, at] < top:
                continue
            reached = number_at(state, line, at) if at else top
            worth = 2 * BULL * riches + _worth_of_rising(state, line, top, reached, prospects)
            if worth > best:
                best, main, summit = worth, NONE if new else place, reached
    return best + BULL * (state[WON, seat] - laid), main, summit


@part
def _worth_of_rising(state: Numbers, line: int, top: int, summit: int, prospects: Prospects) -> int:
    """With the main stack raised from one card to another. It marks the cards to keep in the line ROLE."""
    worth: int = 0
    size, now = state[line, 0], stage(state)
    for at in range(1, size + 1):
        card = state[line, at]
        laid = _laid(card, top, summit)
        worth += laid
        state[GAIN, at], state[ROLE, at] = (
            _WORST if card == summit else prospects[now, summit, card] - laid,
            0,
        )
    if state[COUNT, LAST_ROUND]:
        return worth
    for rank in range(1, HAND_SIZE + 1):
        chosen = 0
        for at in range(1, size + 1):
            if not state[ROLE, at] and (not chosen or state[GAIN, at] > state[GAIN, chosen]):
                chosen = at
        state[ROLE, chosen] = rank
        worth += state[GAIN, chosen]
    # One card is kept only to be bid. If it is none of these five, it takes the place of the fifth.
    fifth, to_bid, most = chosen, chosen, _WORST
    for at in range(1, size + 1):
        change = -_laid(state[line, at], top, summit) - state[GAIN, at if state[ROLE, at] else fifth]
        if change > most and state[line, at] != summit:
            to_bid, most = at, change
    if state[GAIN, fifth] == _WORST:
        return _WORST
    if not state[ROLE, to_bid]:
        state[ROLE, fifth], state[ROLE, to_bid] = 0, HAND_SIZE
    room: int = prospects[now, summit, 0]
    return worth + most + room


@part
def _laid(card: int, top: int, summit: int) -> int:
    worth: int = BULL * BULLS[card]
    return worth if top < card <= summit else -worth


@part
def stack_by_plan(state: Numbers, seat: int, prospects: Prospects) -> int:
    """All that the seat has yet to lay. It gives the final score to expect."""
    expected, main, summit = plan(state, seat, HAND + seat, prospects)
    top = 0 if main == NONE else number_at(state, TOPS + seat, main)
    _worth_of_rising(state, HAND + seat, top, summit, prospects)
    _try_hand(state, seat)
    for at in range(1, state[TRIAL, 0] + 1):
        card = number_at(state, TRIAL, at)
        if state[ROLE, at]:
            continue
        if top < card <= summit:
            stack(state, seat, card, main)
            main = state[TOPS + seat, 0] if main == NONE else main
        else:
            stack(state, seat, card, _first_fit(state, seat, card, main))
    state[MAIN, seat] = max(main, 0)
    return expected


@part
def _first_fit(state: Numbers, seat: int, card: int, main: int) -> int:
    for place in range(1, state[TOPS + seat, 0] + 1):
        if place != main and state[TOPS + seat, place] < card:
            return place
    return NONE


@part
def _try_hand(state: Numbers, seat: int) -> None:
    for at in range(state[HAND + seat, 0] + 1):
        state[TRIAL, at] = state[HAND + seat, at]


@part
def habitual_move(state: Numbers, seat: int, prospects: Prospects, chance: Chance) -> tuple[int, int]:
    """A bid, a take or an add."""
    if state[COUNT, DECISION] == BIDDING:
        return _bid(state, seat, prospects, chance), NONE
    adding, top = state[COUNT, DECISION] == ADDING, _main_top(state, seat)
    spoiling = adding and state[COUNT, TURNED] < top
    best, chosen = _WORST, NONE
    for place in range(state[COUNT, PLAYERS]):
        size = state[ROW + place, 0]
        if not size or (adding and size == FULL_ROW):
            continue
        if adding:
            worth = 0
            for at in range(1, size + 1):
                worth += _laid(state[ROW + place, at], top, HIGHEST)
        else:
            _try_hand(state, seat)
            for at in range(1, size + 1):
                sort_in(state, TRIAL, number_at(state, ROW + place, at))
            worth = plan(state, seat, TRIAL, prospects)[0] + BULL * state[PRIZE, place]
        worth = -worth if spoiling else worth
        if worth > best:
            best, chosen = worth, place
    return 0, chosen


@part
def _main_top(state: Numbers, seat: int) -> int:
    top, most = 0, 0
    for place in range(1, state[TOPS + seat, 0] + 1):
        # A stack that has grown high by little is seldom the one that its player means to go on with.
        promise = 8 * state[RICHES + seat, place] - state[TOPS + seat, place] * stage(state) // STAGES
        if promise > most:
            top, most = number_at(state, TOPS + seat, place), promise
    return top


@part
def _bid(state: Numbers, seat: int, prospects: Prospects, chance: Chance) -> int:
    rows, prizes = 0, 0
    for place in range(state[COUNT, PLAYERS]):
        rows, prizes = rows + (state[ROW + place, 0] > 0), prizes + state[PRIZE, place]
    wish = 0.0 if prizes or not state[SPARE, 0] else 1.0 if rows == 1 else _WAITING
    if uniform(chance) < wish and zero_works(state):
        return ZERO
    top, least, bid = _main_top(state, seat), -_WORST, 0
    for at in range(1, state[HAND + seat, 0] + 1):
        card = number_at(state, HAND + seat, at)
        worth = _laid(card, top, HIGHEST) if state[COUNT, LAST_ROUND] else prospects[stage(state), top, card]
        if worth < least:
            least, bid = worth, card
    return bid
