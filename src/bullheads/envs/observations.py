"""What a seat knows, as numbers. Any change to their meaning, or to the rewards, needs a new VERSION."""

from collections.abc import Mapping
from itertools import accumulate
from types import MappingProxyType

import numpy as np

from bullheads.compiled.compiling import kernel, part
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.envs.actions import FIRST_JOKER, FIRST_ROW
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView
from bullheads.games.rows.sim.state import (
    DRAFT,
    IN_HAND,
    KEEP,
    MAX_HAND,
    MAX_LENGTH,
    MAX_ROWS,
    ON_OFFER,
    OVER,
    UNSEEN,
    Array,
    Record,
    coded,
    from_view,
    ruleset,
)

VERSION = 1
HIGHEST = 20_000  # a larger total counts as this

# By name: how many numbers, and the highest that each can be.
_PARTS = {
    **dict.fromkeys(("hand", "unseen", "on_offer"), (FIRST_ROW, 1)),
    "holder": (FIRST_ROW, MAX_PLAYERS),
    "rows": (MAX_ROWS * MAX_LENGTH, FIRST_ROW),
    "row_free": (MAX_ROWS, MAX_LENGTH - 1),
    "row_bulls": (MAX_ROWS, 37),
    "row_end": (MAX_ROWS, 1040),
    "revealed": (MAX_PLAYERS, FIRST_ROW),
    "last_cards": (MAX_PLAYERS, FIRST_ROW),
    "scores": (MAX_PLAYERS, 370),
    "totals": (MAX_PLAYERS, HIGHEST),
    "hand_sizes": (MAX_PLAYERS, MAX_HAND),
    "own_row_end": (MAX_PLAYERS, 100),
    "own_row_bulls": (MAX_PLAYERS, 185),
    "decision": (4, 1),
    "pick": (1, FIRST_ROW),
    "turn": (1, 500),
    "deal": (1, HIGHEST),
    "players": (1, MAX_PLAYERS),
    "target": (1, 10_000),
    "deals": (1, 1000),
    "switches": (6, 1),
}
(
    _HAND, _UNSEEN, _ON_OFFER, _HOLDER, _ROWS, _ROW_FREE, _ROW_BULLS, _ROW_END, _REVEALED, _LAST_CARDS,
    _SCORES, _TOTALS, _HAND_SIZES, _OWN_END, _OWN_BULLS, _DECISION, _PICK, _TURN, _DEAL, _PLAYERS, _TARGET,
    _DEALS, _SWITCHES, SIZE,
) = _STARTS = tuple(accumulate((size for size, _ in _PARTS.values()), initial=0))  # fmt: skip
LAYOUT: Mapping[str, slice] = MappingProxyType(
    dict(zip(_PARTS, map(slice, _STARTS, _STARTS[1:]), strict=False))
)
HIGHS = np.concatenate([np.full(size, high, np.int16) for size, high in _PARTS.values()])

# What the simulator's deal lacks to be a game.
GAME = np.dtype(
    [
        ("totals", "i8", MAX_PLAYERS),  # of earlier deals
        ("number", "i8"),  # of the deal
        ("target", "i8"),  # 0 where `deals` ends the game
        ("deals", "i8"),
        ("picks", "i1", MAX_PLAYERS),
        ("last_cards", "i1", MAX_PLAYERS),
        ("race", "?"),
        ("pass_hands", "?"),
    ],
    align=True,
)


def game_of(rules: RowsRules) -> Record:
    game = np.zeros(1, GAME)[0]
    game["target"], game["deals"] = rules.target or 0, rules.deals or 0
    game["race"], game["pass_hands"] = rules.race, rules.variant.pass_hands
    return game


def observe(view: RowsView) -> Array:
    """A seat's observation."""
    if view.seat is None:
        raise ValueError("A watcher has no observation.")
    rules, game, observation = view.rules, game_of(view.rules), np.empty(SIZE, np.int16)
    game["totals"][: rules.players], game["number"] = view.totals, len(view.earlier) + 1
    game["picks"][view.seat] = coded(rules, [view.pick])[0] if view.pick else 0
    last = {move.seat: move.value for move in view.moves if move.kind == "play"}
    game["last_cards"][list(last)] = coded(rules, last.values())
    _observe(ruleset(rules), from_view(view)[0], view.seat, game, observation)
    return observation


@kernel
def _observe(rules: Record, deal: Record, seat: int, game: Record, out: Array) -> None:
    describe(rules, deal, seat, game, out)


@part
def _card_number(rules: Record, card: int) -> int:
    return 1 + action_for(rules, card) if card else 0


@part
def action_for(rules: Record, card: int) -> int:
    """From a card as the simulator numbers it."""
    jokers: int = rules["jokers"]
    return FIRST_JOKER + card - 1 if card <= jokers else card - jokers - 1


@part
def describe(rules: Record, deal: Record, seat: int, game: Record, out: Array) -> None:
    """Of the other hands it reads only the sizes, and of the picks only the seat's own."""
    for index in range(SIZE):
        out[index] = 0
    players = rules["players"]
    for card in range(1, rules["deck"] + 1):
        place, index = deal["place"][card], action_for(rules, card)
        out[_UNSEEN + index], out[_ON_OFFER + index] = place == UNSEEN, place == ON_OFFER
        if place >= IN_HAND:
            out[_HOLDER + index] = 1 + (place - IN_HAND - seat + players) % players
    for held in range(deal["hand_size"][seat]):
        index = action_for(rules, int(deal["hand"][seat, held]))
        out[_HAND + index], out[_UNSEEN + index] = 1, 0
    for taken in range(deal["taken_count"] if deal["decision"] == KEEP else 0):
        out[_ON_OFFER + action_for(rules, int(deal["taken"][taken]))] = 1
    for row in range(rules["rows"] if deal["decision"] != DRAFT else 0):
        for lying in range(deal["length"][row]):
            out[_ROWS + MAX_LENGTH * row + lying] = _card_number(rules, int(deal["row"][row, lying]))
        out[_ROW_FREE + row] = rules["row_length"][row] - deal["length"][row]
        out[_ROW_BULLS + row] = deal["row_bulls"][row]
        beyond = deal["end"][row] == rules["deck"]  # where the simulator stops counting
        out[_ROW_END + row] = 10 * (deal["end"][row] - rules["jokers"]) + (
            0 if beyond else deal["tenths"][row]
        )
    for step in range(players):
        other = (seat + step) % players
        out[_REVEALED + step] = _card_number(rules, int(deal["shown"][other]))
        out[_LAST_CARDS + step] = _card_number(rules, int(game["last_cards"][other]))
        out[_SCORES + step], out[_TOTALS + step] = deal["score"][other], min(game["totals"][other], HIGHEST)
        out[_HAND_SIZES + step] = deal["hand_size"][other]
        out[_OWN_END + step], out[_OWN_BULLS + step] = deal["own_end"][other], deal["own_bulls"][other]
    if deal["decision"] != OVER:
        out[_DECISION + (3 if deal["decision"] == DRAFT else deal["decision"])] = 1
    out[_TURN], out[_DEAL], out[_PLAYERS] = deal["turn"], min(game["number"], HIGHEST), players
    out[_PICK] = _card_number(rules, int(game["picks"][seat]))
    out[_TARGET], out[_DEALS] = game["target"], game["deals"]
    out[_SWITCHES], out[_SWITCHES + 1], out[_SWITCHES + 2] = (
        rules["most_wins"],
        game["race"],
        rules["own_rows"],
    )
    out[_SWITCHES + 3], out[_SWITCHES + 4] = rules["both_ends"], rules["draft"]
    out[_SWITCHES + 5] = game["pass_hands"]
