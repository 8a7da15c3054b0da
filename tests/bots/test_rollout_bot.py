import pytest
from support.deals import position

from bullheads import UnknownBot, from_record, make_bot
from bullheads.bots import budget
from bullheads.games.rows.bots import rollout


def too_low(variant):
    """Red's 3 must take a row, and Blue's 90 is still to come."""
    moves = [{"seat": 0, "play": 3}, {"seat": 1, "play": 90}]
    return from_record(position([55, 21, 66, 44], [[3], [90]], variant, moves)).view(0)


@pytest.mark.parametrize(("variant", "row"), [("classic", 1), ("bull-collector", 0)])
def test_it_takes_the_row_that_suits_the_game(variant, row):
    assert make_bot("rollout:3000", 1).choose(too_low(variant)).value == row


def test_a_time_budget_is_used_and_not_passed(monkeypatch):
    now, play_outs = [0.0], rollout.play_outs

    def at_a_steady_pace(view, guesses, chance):
        now[0] += guesses * 1e-5
        return play_outs(view, guesses, chance)

    monkeypatch.setattr(rollout, "play_outs", at_a_steady_pace)
    monkeypatch.setattr(budget.time, "perf_counter", lambda: now[0])
    make_bot("rollout:10ms", 1).choose(too_low("classic"))
    assert 0.008 < now[0] <= 0.010


@pytest.mark.parametrize("name", ["rollout:", "rollout:0", "rollout:5s", "rollout:1000001", "casual:200"])
def test_a_bad_budget_is_refused(name):
    with pytest.raises(UnknownBot):
        make_bot(name)
