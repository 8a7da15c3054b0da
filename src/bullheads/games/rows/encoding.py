"""The row games as numbers: one numbering of moves, and one layout, for all editions and options."""

from bullheads.engine.cards import Card, Cards
from bullheads.engine.moves import Move
from bullheads.engine.rules import Rules
from bullheads.engine.variants import MAX_PLAYERS
from bullheads.engine.view import View
from bullheads.games.encoding import HIGHEST, Encoding, Numbers, Part, clockwise, layout_of
from bullheads.games.rows.rules.jokers import JOKERS, end_in_tenths
from bullheads.games.rows.rules.setup import RowsRules
from bullheads.games.rows.rules.view import RowsView

ROWS, ROW_LENGTH = 6, 7  # at most

# The actions: the 104 numbers, the ten jokers, six rows, and waiting.
FIRST_JOKER = 104
FIRST_ROW = FIRST_JOKER + len(JOKERS)
WAIT = FIRST_ROW + ROWS
ACTIONS = WAIT + 1
_CARDS: Cards = (*range(1, FIRST_JOKER + 1), *JOKERS.values())
_CARD_ACTIONS = {card: action for action, card in enumerate(_CARDS)}

# A part by seat begins with one's own. In a part that is not by card, a card is its action plus 1.
PARTS = {
    "hand": Part(FIRST_ROW, 1),
    "unseen": Part(FIRST_ROW, 1),
    "on_offer": Part(FIRST_ROW, 1),  # in a draft's pool, or just taken
    "holder": Part(FIRST_ROW, MAX_PLAYERS),  # where everyone knows it, from 1 for oneself
    "rows": Part(ROWS * ROW_LENGTH, FIRST_ROW),
    "row_free": Part(ROWS, ROW_LENGTH - 1),
    "row_bulls": Part(ROWS, 37),
    "row_end": Part(ROWS, 1040),  # in tenths
    "revealed": Part(MAX_PLAYERS, FIRST_ROW),
    "last_cards": Part(MAX_PLAYERS, FIRST_ROW),
    "scores": Part(MAX_PLAYERS, 370),
    "totals": Part(MAX_PLAYERS, HIGHEST),
    "hand_sizes": Part(MAX_PLAYERS, 96),
    "own_row_end": Part(MAX_PLAYERS, 100),
    "own_row_bulls": Part(MAX_PLAYERS, 185),
    "decision": Part(4, 1),
    "pick": Part(1, FIRST_ROW),
    "turn": Part(1, 500),
    "deal": Part(1, HIGHEST),
    "players": Part(1, MAX_PLAYERS),
    "target": Part(1, 10_000),
    "deals": Part(1, 1000),
    "switches": Part(6, 1),
}
LAYOUT = layout_of(PARTS)


class RowsEncoding(Encoding):
    rules: RowsRules
    actions, parts, cards = ACTIONS, PARTS, _CARDS

    def action_of(self, move: Move) -> int:
        if move.kind == "row" and move.value in range(ROWS):
            return FIRST_ROW + int(move.value)
        if move.kind in ("play", "keep", "draft") and move.on is None and move.value in _CARD_ACTIONS:
            return _CARD_ACTIONS[move.value]
        raise self.no_action(move)

    def action_name(self, action: int) -> str:
        return f"row {action - FIRST_ROW}" if action >= FIRST_ROW else f"card {_CARDS[action]}"

    def numbers(self, view: View, seat: int) -> Numbers:
        view, rules = RowsView.of(view), self.rules
        last = {move.seat: move.value for move in view.moves if move.kind == "play"}
        own_rows = clockwise(view.own_rows, seat)
        return {
            **self.common_numbers(view, seat),
            "on_offer": self.marking(view.pool + view.taken),
            "rows": [_number(card) for row in view.rows for card in row + (None,) * (ROW_LENGTH - len(row))],
            "row_free": [rules.free_places(index, row) for index, row in enumerate(view.rows)],
            "row_bulls": [rules.deck.bulls(row) for row in view.rows],
            "row_end": [min(end_in_tenths(row), 10 * rules.deck.size) for row in view.rows],
            "revealed": [_number(card) for card in clockwise(view.revealed, seat)],
            "last_cards": [_number(last.get(other)) for other in clockwise(range(rules.players), seat)],
            "own_row_end": [_number(row[-1] if row else None) for row in own_rows],
            "own_row_bulls": [rules.deck.bulls(row) for row in own_rows],
            "decision": [view.decision == kind for kind in ("play", "row", "keep", "draft")],
            "pick": [_number(view.pick)],
        }

    def setup_numbers(self) -> Numbers:
        rules, variant = self.rules, self.rules.variant
        return {
            "players": [rules.players],
            "target": [rules.target or 0],
            "deals": [rules.deals or 0],
            "switches": [
                variant.most_wins,
                rules.race,
                variant.takings.own_rows,
                variant.placing.both_ends,
                variant.draft,
                variant.pass_hands,
            ],
        }

    @property
    def most_moves(self) -> int:
        """A card is drafted, played, and given a row. Each take that returns cards retires one."""
        variant = self.rules.variant
        return self.rules.cards_dealt * (3 + variant.takings.own_rows * max(variant.row_lengths))

    @property
    def most_points(self) -> int:
        return self.rules.variant.takings.pile_weight * super().most_points


class MarkerEncoding(RowsEncoding):
    """The marker comes after all that other games have, which therefore keeps its place."""

    parts = PARTS | {"marker": Part(ROWS, 1)}

    def numbers(self, view: View, seat: int) -> Numbers:
        marker = RowsView.of(view).marker
        return {**super().numbers(view, seat), "marker": [row == marker for row in range(ROWS)]}


def encoding_for(rules: Rules) -> RowsEncoding:
    return MarkerEncoding(rules) if RowsRules.of(rules).variant.placing.has_marker else RowsEncoding(rules)


def _number(card: Card | None) -> int:
    return 0 if card is None else _CARD_ACTIONS[card] + 1
