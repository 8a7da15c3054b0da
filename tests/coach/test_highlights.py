"""The race and the awards say what really happened."""

import pytest
from support.clubs import random_game
from support.situations import NEARLY_OVER, after

from bullheads import Move, from_record
from bullheads.coach.highlights import _front_runner
from bullheads.engine.variants import VARIANTS
from bullheads.web.highlights_page import highlights
from bullheads.web.plot import race_plot


def played(*turns):
    return from_record({"format": 1, **after(*turns, deals=1)})


def told(game):
    return [
        (str(award.title), game.players[award.seat], str(award.reason), str(award.when or ""), award.cards)
        for award in highlights(game)[1]
    ]


def test_the_awards_of_a_known_deal():
    assert told(played(*NEARLY_OVER, (103, 104), (3, 5)).play(Move(0, "row", 0))) == [
        ("Biggest take", "Ann", "Took 11 bulls with the 25.", "Turn 3", (20, 21, 22, 23, 24)),
        ("Narrowest escape", "Ben", "The 25 took 11 bulls just before the 26 came.", "Turn 3", (25, 26)),
        ("Untouchable", "Ben", "Took no row for 10 turns on end.", "", ()),
        ("Front runner", "Ben", "Led alone for 80% of the game.", "", ()),
    ]


def test_getting_the_last_place_is_an_escape_too():
    game = played((21, 22), (23, 42), (25, 26))
    while not game.finished:
        game = game.play(game.legal_moves(game.waiting_for[0])[-1])
    escape = ("Narrowest escape", "Ann", "The 25 just fitted in. Then the 26 took 12 bulls.", "Turn 3")
    assert told(game)[1][:4] == escape


def test_a_lead_that_was_once_shared_is_not_rounded_up_to_the_whole_game():
    (award,) = _front_runner([[0, 0], *[[0, -1]] * 299])
    assert str(award.reason) == "Led alone for 99% of the game."


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_has_a_race_that_ends_at_its_totals_with_the_winner_on_top(variant):
    game = random_game(["Ann", "Ben", "Cy"], variant, deals=2)
    standings, awards = highlights(game)
    assert standings[-1].totals == game.totals
    assert [each.totals for each in standings if each.deal == 1][-1] == game.deal_scores[0]
    assert 1 <= len(awards) <= 4
    plot = race_plot(game.players, standings, game.rules.variant.most_wins, None)
    ends = [line.points[-1][1] for line in plot.lines]
    assert tuple(seat for seat, height in enumerate(ends) if height == min(ends)) == game.winners
    assert all(0 <= value <= 100 for line in plot.lines for point in line.points for value in point)


def test_a_comeback_is_the_winners_from_their_worst_moment():
    found = 0
    for seed in range(12):
        game = random_game(["Ann", "Ben", "Cy"], "tanz", seed)
        standings, awards = highlights(game)
        for award in (award for award in awards if str(award.title) == "Comeback"):
            behind = max(each.totals[award.seat] - min(each.totals) for each in standings)
            assert award.seat in game.winners
            assert str(award.reason) == f"Won from {behind} points behind."
            found += 1
    assert found
