"""11 nimmt! in compiled code, for searches. Tests hold it to the rules move for move."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bullheads.bots.search import Scores
from bullheads.compiled.arrays import copy
from bullheads.compiled.chance import Chance, below, seeded
from bullheads.compiled.compiling import kernel, part
from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.eleven.bots.casual import FIRST_BULL_CARD, PER_CARD
from bullheads.games.eleven.rules.piles import BULL_CARDS, EARNS_BULL_CARD, REACH
from bullheads.games.eleven.rules.view import ElevenView
from bullheads.games.prime_deck import DECK, HIGHEST

Numbers: TypeAlias = NDArray[np.int16]

# A state is an array of these lines: two by card, four by pile, three by seat, the draw pile, and counts.
HOLDER, UNDER, TOP, SIZE, BULLS, LEFT, HELD, SCORE, BULL_CARD, DRAW, COUNT = range(11)
PLAYERS, SEAT, PILES, TO_DRAW, PLAYED_ON = range(5)
NOBODY = -1
DONE = -1  # as the pile of a move. A take is a move with card 0.

_BULLS = np.array([0, *map(DECK.bulls, DECK.cards)], np.int16)


def play_outs(
    view: View, moves: Sequence[Move], guesses: int, rng: Random, *, at_random: bool
) -> Sequence[Sequence[Scores]]:
    """Everyone plays on at random, or else much as `casual` would."""
    view = ElevenView.of(view)
    known, unseen = packed(view), np.array(view.unseen, np.int16)
    tried = np.array([packed_move(view, move) for move in moves], np.int64)
    scores = np.zeros((len(moves), guesses, view.rules.players), np.int16)
    _play_outs(
        known, unseen, tried, at_random, seeded(rng.getrandbits(64)), known.copy(), known.copy(), scores
    )
    return scores.tolist()


def packed(view: ElevenView) -> Numbers:
    """The state, without the cards that the view does not show."""
    state = np.zeros((COUNT + 1, HIGHEST + 1), np.int16)
    state[HOLDER] = NOBODY
    for seat, size in enumerate(view.hand_sizes):
        cards = view.hand if seat == view.seat else view.known[seat]
        state[HOLDER, np.array(cards, np.int16)] = seat
        state[HELD : BULL_CARD + 1, seat] = size, DECK.bulls(cards), view.bull_cards[seat]
    for index, (pile, reach) in enumerate(zip(view.rows, view.reach, strict=True)):
        state[UNDER, np.array(pile, np.int16)] = (0, *pile[:-1])
        state[TOP : LEFT + 1, index] = pile[-1], len(pile), DECK.bulls(pile), reach
    counts = (view.rules.players, view.waiting_for[0], len(view.rows), view.draw_size, len(view.played_on))
    state[COUNT, : len(counts)] = counts
    return state


def packed_move(view: View, move: Move) -> tuple[int, int]:
    """Its card and its pile."""
    tops = [pile[-1] for pile in view.rows]
    if move.on is not None:
        return int(move.value), tops.index(move.on)
    return 0, tops.index(move.value) if move.kind == "take" else DONE


@kernel
def _play_outs(
    known: Numbers,
    unseen: Numbers,
    moves: NDArray[np.int64],
    at_random: bool,
    chance: Chance,
    guessed: Numbers,
    state: Numbers,
    scores: Numbers,
) -> None:
    for guess in range(scores.shape[1]):
        copy(known, guessed)
        _deal_out(guessed, unseen, chance)
        for index in range(len(moves)):
            copy(guessed, state)
            card, pile = moves[index, 0], moves[index, 1]
            while not make_move(state, card, pile):
                card, pile = _random_move(state, chance) if at_random else _habitual_move(state)
            for seat in range(scores.shape[2]):
                scores[index, guess, seat] = state[SCORE, seat]


@part
def _deal_out(state: Numbers, unseen: Numbers, chance: Chance) -> None:
    """Shuffle the unseen cards into the hands that lack some, and the rest into the draw pile."""
    for place in range(len(unseen)):
        other = below(chance, place + 1)
        unseen[place], unseen[other] = unseen[other], unseen[place]
        state[DRAW, place], state[DRAW, other] = unseen[place], unseen[other]
    left = len(unseen)
    for seat in range(state[COUNT, PLAYERS]):
        missing = state[HELD, seat]
        for card in range(1, HIGHEST + 1):
            missing -= state[HOLDER, card] == seat
        for _ in range(missing):
            left -= 1
            state[HOLDER, unseen[left]] = seat
            state[SCORE, seat] += _BULLS[unseen[left]]


@part
def make_move(state: Numbers, card: int, pile: int) -> bool:
    """Says whether the deal is over."""
    seat = state[COUNT, SEAT]
    if card:
        _play(state, seat, card, pile)
    elif pile != DONE:
        _take(state, seat, pile)
    if not (card and state[BULL_CARD, seat]):
        state[COUNT, SEAT] = (seat + 1) % state[COUNT, PLAYERS]
        state[COUNT, PLAYED_ON] = 0
        for each in range(state[COUNT, PILES]):
            state[LEFT, each] = REACH
    return not (state[HELD, seat] and state[COUNT, PILES])


@part
def _play(state: Numbers, seat: int, card: int, pile: int) -> None:
    state[HOLDER, card] = NOBODY
    state[HELD, seat] -= 1
    state[SCORE, seat] -= _BULLS[card]
    state[COUNT, PLAYED_ON] += state[LEFT, pile] == REACH
    state[LEFT, pile] -= (card - state[TOP, pile]) % HIGHEST
    state[UNDER, card], state[TOP, pile] = state[TOP, pile], card
    state[SIZE, pile] += 1
    state[BULLS, pile] += _BULLS[card]
    if state[COUNT, PLAYED_ON] == state[BULL_CARD, seat]:
        for other in range(state[COUNT, PILES]):
            if state[LEFT, other] == REACH:
                state[LEFT, other] = 0


@part
def _take(state: Numbers, seat: int, pile: int) -> None:
    card = state[TOP, pile]
    while card:
        state[HOLDER, card] = seat
        card = state[UNDER, card]
    state[HELD, seat] += state[SIZE, pile]
    state[SCORE, seat] += state[BULLS, pile]
    if state[SIZE, pile] >= EARNS_BULL_CARD:
        _earn_bull_card(state, seat)
    if not state[COUNT, TO_DRAW]:
        state[COUNT, PILES] -= 1
        for later in range(pile, state[COUNT, PILES]):
            for line in range(TOP, LEFT):
                state[line, later] = state[line, later + 1]
        return
    _open_pile(state, pile)
    if state[COUNT, TO_DRAW]:
        _open_pile(state, state[COUNT, PILES])
        state[COUNT, PILES] += 1


@part
def _open_pile(state: Numbers, pile: int) -> None:
    state[COUNT, TO_DRAW] -= 1
    card = state[DRAW, state[COUNT, TO_DRAW]]
    state[UNDER, card], state[TOP, pile], state[SIZE, pile], state[BULLS, pile] = 0, card, 1, _BULLS[card]


@part
def _earn_bull_card(state: Numbers, seat: int) -> None:
    players, richest, given_out = state[COUNT, PLAYERS], -1, state[BULL_CARD, seat]
    for step in range(1, players):
        other = (seat + step) % players
        given_out += state[BULL_CARD, other]
        if richest < 0 or state[BULL_CARD, other] > state[BULL_CARD, richest]:
            richest = other
    if state[BULL_CARD, seat] < BULL_CARDS:
        state[BULL_CARD, richest] -= given_out == BULL_CARDS
        state[BULL_CARD, seat] += 1


@part
def _random_move(state: Numbers, chance: Chance) -> tuple[int, int]:
    """Any card that fits, or else any pile. With takes among the choices, no hand would ever empty."""
    count, chosen = 0, 0
    chosen_pile = DONE if state[COUNT, PLAYED_ON] else below(chance, state[COUNT, PILES])
    for pile in range(state[COUNT, PILES]):
        for steps in range(1, state[LEFT, pile] + 1):
            card = _above(state[TOP, pile], steps)
            if state[HOLDER, card] == state[COUNT, SEAT]:
                count += 1
                if not below(chance, count):
                    chosen, chosen_pile = card, pile
    return chosen, chosen_pile


@part
def _above(top: int, steps: int) -> int:
    return top + steps - HIGHEST * (top + steps > HIGHEST)


@part
def _habitual_move(state: Numbers) -> tuple[int, int]:
    """The play that sheds most, or else the cheapest take. It looks at no other seat's cards."""
    seat = state[COUNT, SEAT]
    bull_cards, most, best_card, best_pile = state[BULL_CARD, seat], 0, 0, DONE
    for pile in range(state[COUNT, PILES]):
        shed = 0
        for steps in range(state[LEFT, pile], 0, -1):
            card = _above(state[TOP, pile], steps)
            if state[HOLDER, card] == seat:
                shed = _BULLS[card] + PER_CARD + shed * (bull_cards > 0)
                if shed >= most:
                    most, best_card, best_pile = shed, card, pile
    if most or state[COUNT, PLAYED_ON]:
        return best_card, best_pile
    for pile in range(state[COUNT, PILES]):
        gain = (FIRST_BULL_CARD >> bull_cards) * (state[SIZE, pile] >= EARNS_BULL_CARD)
        cost = state[BULLS, pile] + PER_CARD * state[SIZE, pile] - gain
        if best_pile == DONE or cost < most:
            most, best_pile = cost, pile
    return 0, best_pile
