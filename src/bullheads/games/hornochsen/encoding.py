"""Hornochsen! as numbers. A row goes by its end, so no number depends on the order in which rows lie."""

from bullheads.engine.moves import Move
from bullheads.engine.view import View
from bullheads.games.encoding import HIGHEST as HIGHEST_COUNT
from bullheads.games.encoding import Encoding, Numbers, Part, clockwise
from bullheads.games.hornochsen.rules.cards import DECK, DOUBLE, HIGHEST, PLUS_FIVE, SPECIALS, UNPLAYED, score
from bullheads.games.hornochsen.rules.rows import ROW_LENGTH, TURN_LENGTH
from bullheads.games.hornochsen.rules.setup import HAND_SIZES, HORNOCHSEN
from bullheads.games.hornochsen.rules.view import HornochsenView

# The actions: playing each number, +5 on each end, x2 on each end, ending a turn, and waiting.
_DONE = HIGHEST * (1 + len(SPECIALS))

_SEATS = HORNOCHSEN.most_players
_GREEN = tuple(card for card in DECK.cards if DECK.bulls(card) > 0)
_RED = tuple(card for card in DECK.cards if DECK.bulls(card) < 0)


def _best(players: int) -> int:
    return score(_GREEN + SPECIALS * players)


def _worst(players: int) -> int:
    return score(_RED + (DOUBLE,) * players) - UNPLAYED * len(SPECIALS)


def _most_cards(players: int) -> int:
    return players * (HAND_SIZES[players] + len(SPECIALS))


_POINTS = DECK.bulls(_GREEN + (PLUS_FIVE,) * _SEATS), DECK.bulls(_RED)

# A part by seat begins with one's own.
_PARTS = {
    "hand": Part(HIGHEST, 1),
    "unseen": Part(HIGHEST, 1),
    "row": Part(HIGHEST, HIGHEST),  # the end of the row in which the card lies
    "row_size": Part(HIGHEST, ROW_LENGTH),  # this and the next three by end
    "row_points": Part(HIGHEST, *_POINTS),  # with any +5
    "row_plus_five": Part(HIGHEST, 1),
    "row_double": Part(HIGHEST, 1),
    "to_move": Part(_SEATS, 1),
    "hand_sizes": Part(_SEATS, max(HAND_SIZES.values())),
    "holds_plus_five": Part(_SEATS, 1),
    "holds_double": Part(_SEATS, 1),
    "points": Part(_SEATS, *_POINTS),  # taken, before doubling
    "doubles": Part(_SEATS, _SEATS),  # taken
    "scores": Part(_SEATS, _best(_SEATS), _worst(_SEATS)),
    "totals": Part(_SEATS, HIGHEST_COUNT, -HIGHEST_COUNT),
    "played": Part(1, TURN_LENGTH),  # cards, in this turn
    "turn": Part(1, max(map(_most_cards, HAND_SIZES))),
    "deal": Part(1, 1000),
    "players": Part(1, _SEATS),
    "deals": Part(1, 1000),
}


class HornochsenEncoding(Encoding):
    actions, parts, cards = _DONE + 2, _PARTS, DECK.cards

    def action_of(self, move: Move) -> int:
        if move.kind == "play" and move.value in DECK and move.on is None:
            return int(move.value) - 1
        if move.kind == "play" and move.value in SPECIALS and move.on is not None and move.on in DECK:
            return HIGHEST * (1 + SPECIALS.index(move.value)) + int(move.on) - 1
        if move.kind == "done":
            return _DONE
        raise self.no_action(move)

    def action_name(self, action: int) -> str:
        if action == _DONE:
            return "done"
        group, card = action // HIGHEST, action % HIGHEST + 1
        return f"play {SPECIALS[group - 1]} on {card}" if group else f"play {card}"

    def numbers(self, view: View, seat: int) -> Numbers:
        view = HornochsenView.of(view)
        rows = {row[-1]: lying + row for row, lying in zip(view.rows, view.row_specials, strict=True)}
        held, taken = clockwise(view.specials, seat), clockwise(view.taken, seat)
        return {
            **{name: part for name, part in self.common_numbers(view, seat).items() if name in _PARTS},
            "row": self.by_card({card: int(row[-1]) for row in view.rows for card in row}),
            "row_size": self.by_card({row[-1]: len(row) for row in view.rows}),
            "row_points": self.by_card({end: DECK.bulls(cards) for end, cards in rows.items()}),
            "row_plus_five": self.marking(end for end, cards in rows.items() if PLUS_FIVE in cards),
            "row_double": self.marking(end for end, cards in rows.items() if DOUBLE in cards),
            "to_move": [other in view.waiting_for for other in clockwise(range(view.rules.players), seat)],
            "holds_plus_five": [PLUS_FIVE in cards for cards in held],
            "holds_double": [DOUBLE in cards for cards in held],
            "points": [DECK.bulls(cards) for cards in taken],
            "doubles": [cards.count(DOUBLE) for cards in taken],
            "played": [view.played],
        }

    @property
    def most_moves(self) -> int:
        """Each play may be followed by the end of its turn."""
        return 2 * _most_cards(self.rules.players)

    @property
    def most_points(self) -> int:
        return _best(self.rules.players) - _worst(self.rules.players)
