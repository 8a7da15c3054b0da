"""What must hold in every row game, beside what holds in any game."""

from dataclasses import replace

import pytest
from support.games import row_setups, some_in_play, states
from support.setups import label, mostly_slow

from bullheads import CannotKeep, CardNotInHand, Joker, Move, NoSuchRow, NotOnOffer, OutOfTurn, to_record
from bullheads.games.rows.rules.placing import misplaced

pytestmark = pytest.mark.parametrize("setup", mostly_slow(row_setups()), ids=label)


def test_rows_rise_and_never_overflow(setup):
    for game in states(setup)[1:]:
        view = game.view()
        for row, length in zip(view.rows, game.rules.variant.row_lengths, strict=not view.pool):
            assert 1 <= len(row) <= length
        numbers = [[card for card in row if type(card) is int] for row in (*view.rows, *view.own_rows)]
        assert all(row == sorted(row) for row in numbers) and not any(map(misplaced, view.rows))


def test_an_illegal_move_raises_its_own_error_and_changes_nothing(setup):
    errors = {"play": CardNotInHand, "row": NoSuchRow, "keep": CannotKeep, "draft": NotOnOffer}
    for game in (states(setup)[0], *some_in_play(setup), states(setup)[-1]):
        before = to_record(game)
        for seat in range(-1, game.rules.players + 1):
            wrong = next(value for value in range(1, 200) if value not in game.choices(seat))
            for kind, error in errors.items():
                owed = seat in game.waiting_for and kind == game.decision
                with pytest.raises(error if owed else OutOfTurn):
                    game.play(Move(seat, kind, wrong))
                if not owed:
                    for move in game.legal_moves(next(iter(game.waiting_for), 0))[:1]:
                        value = 0 if kind == "row" and isinstance(move.value, Joker) else move.value
                        with pytest.raises(OutOfTurn):
                            game.play(replace(move, seat=seat, kind=kind, value=value))
        assert to_record(game) == before
