"""Tanz der Hornochsen as numbers. A row goes by its number on the board, whether it is in play or not."""

from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.encoding import HIGHEST as HIGHEST_COUNT
from bullheads.games.encoding import Encoding, Numbers, Part, clockwise
from bullheads.games.tanz.rules.board import COW, SPACES
from bullheads.games.tanz.rules.setup import DECK, TANZ
from bullheads.games.tanz.rules.turn import END, HIGHEST, MARKS, MOST_BOUGHT, MOST_HELD, MOST_KEPT
from bullheads.games.tanz.rules.view import TanzView

# The actions: playing each tile, keeping each, buying 1 to 3, keeping no more, and waiting.
_ACTIONS = (
    *(("play", tile) for tile in DECK.cards),
    *(("keep", tile) for tile in DECK.cards),
    *(("buy", count) for count in range(1, MOST_BOUGHT + 1)),
    ("done", 0),
)
_NUMBERS = {action: number for number, action in enumerate(_ACTIONS)}

_SEATS, _ROWS, _LONGEST = TANZ.most_players, len(SPACES), max(map(len, SPACES.values()))
_DEAREST = max(space for spaces in SPACES.values() for space in spaces if isinstance(space, int))
_MOST_POINTS = END - 1 + MOST_BOUGHT + 2 * _DEAREST
# Clearing a row takes a tile out of the game, and gives at most two back to be played again.
_MOST_PLAYS = HIGHEST * (1 + MOST_KEPT)

# A part by seat begins with one's own.
_PARTS = {
    "hand": Part(HIGHEST, 1),
    "unseen": Part(HIGHEST, 1),
    "holder": Part(HIGHEST, _SEATS),  # where everyone knows it, from 1 for oneself
    "picked": Part(HIGHEST, 1),  # by oneself, in secret
    "shown": Part(HIGHEST, _SEATS),  # whose it is, from 1 for oneself
    "cleared": Part(HIGHEST, 1),  # to keep from
    "row": Part(HIGHEST, _ROWS),  # the number of the row in which it lies
    "row_end": Part(_ROWS, HIGHEST),  # this and the next are 0 for a row that is not in play
    "row_size": Part(_ROWS, _LONGEST),
    "opened_last": Part(1, _ROWS),
    "cow": Part(1, 1),
    "double": Part(1, 1),  # as the turn began
    "open_order": Part(_SEATS, _SEATS),  # from 1 for who goes first, in an open turn
    "marks": Part(1, len(MARKS)),
    "may_buy": Part(1, MOST_BOUGHT),
    "kept": Part(1, MOST_KEPT),  # from the row just cleared
    "bought": Part(_SEATS, MOST_BOUGHT),  # in this turn
    "hand_sizes": Part(_SEATS, MOST_HELD),
    "scores": Part(_SEATS, _MOST_POINTS),
    "totals": Part(_SEATS, HIGHEST_COUNT),
    "draw_size": Part(1, HIGHEST),
    "turn": Part(1, _MOST_PLAYS),
    "deal": Part(1, 1000),
    "players": Part(1, _SEATS),
    "deals": Part(1, 1000),
}


class TanzEncoding(Encoding):
    actions, parts, cards = len(_ACTIONS) + 1, _PARTS, DECK.cards

    def action_of(self, move: Move) -> int:
        if move.on is not None or (move.kind, move.value) not in _NUMBERS:
            raise self.no_action(move)
        return _NUMBERS[move.kind, move.value]

    def action_name(self, action: int) -> str:
        kind, value = _ACTIONS[action]
        return f"{kind} {value}" if value else kind

    def numbers(self, view: View, seat: int) -> Numbers:
        view = TanzView.of(view)
        turn, seats = view.this_turn, clockwise(range(view.rules.players), seat)
        rows = dict(zip(view.board.numbers, view.rows, strict=True))
        return {
            **self.common_numbers(view, seat),
            "picked": self.marking(view.picks),
            "shown": self.by_card({tile: seats.index(owner) + 1 for tile, owner in turn.shown}),
            "cleared": self.marking(turn.cleared),
            "row": self.by_card({tile: number for number, tiles in rows.items() for tile in tiles}),
            "row_end": [int(rows[number][-1]) if number in rows else 0 for number in SPACES],
            "row_size": [len(rows.get(number, ())) for number in SPACES],
            "opened_last": [view.board.opened_last],
            "cow": [view.board.shows(COW)],
            "double": [turn.double],
            "open_order": [turn.order.index(other) + 1 for other in seats if turn.order],
            "marks": [view.marks],
            "may_buy": [view.may_buy],
            "kept": [len(turn.kept)],
            "bought": clockwise(turn.bought, seat),
            "draw_size": [view.draw_size],
        }

    @property
    def most_moves(self) -> int:
        """Each tile may be bought by itself, and each cleared row takes two moves."""
        return _MOST_PLAYS + 3 * HIGHEST

    @property
    def most_points(self) -> int:
        return _MOST_POINTS
