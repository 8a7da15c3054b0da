"""Where cards are placed in a way that the simulator does not know, what is called certain still happens."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

import pytest

from bullheads import Game, InvalidSetup, Took, advise, from_position
from bullheads.games.coaching import coach_of
from bullheads.games.rows.coach.hints import first_impressions
from bullheads.games.rows.coach.real_table import typed_position
from bullheads.games.rows.rules.placing import Placing
from bullheads.games.rows.sim.known import knows

POSITIONS, TRIES = 2000, 10


@dataclass(frozen=True)
class ShortReach(Placing):
    """A row accepts no card that lies more than 15 above its end."""

    misfit = "no_end"

    def row_for(self, rows, card):
        row = super().row_for(rows, card)
        return row if row is not None and card - rows[row][-1] <= 15 else None


def even_odd(variant="classic", players=4, **options):
    return Game.new(variant, players, even_odd=True, **options)


def short_reach(variant="classic", players=4, **options):
    game = Game.new(variant, players, **options)
    return replace(game, rules=replace(game.rules, variant=replace(game.rules.variant, placing=ShortReach())))


each_placing = pytest.mark.parametrize("new_game", [even_odd, short_reach])


def positions(new_game, rng):
    """Seat 0's views before a pick, in games that are played at random."""
    while True:
        options = {"tight_deck": rng.random() < 0.5, "draft": False, "row_length": rng.choice((3, 5))}
        options |= rng.choice([{}, {}, {"tight_deck": True, "draft": True}])
        variant, players = rng.choice(["classic", "bull-collector"]), rng.choice((2, 2, 2, 3, 3, 4, 6))
        game = new_game(variant, players, target=20, **options).deal(rng)
        while game.decision:
            if game.decision == "play" and len(game.waiting_for) == players:
                yield game.view(0)
            game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))


def turn_after(view, move, rng):
    """Each card's placing or take, in one way that the turn can go. The others favour lower cards."""
    events, deal = [], view.rules.guess(view, rng)
    deal = deal.apply(move, events)
    while deal.decision and deal.turn == view.turn:
        moves = deal.legal_moves(deal.waiting_for[0])
        lower = [each for each in moves if each.value < move.value and rng.random() < 0.8]
        deal = deal.apply(rng.choice(lower or moves), events)
    return [event for event in events if hasattr(event, "row") and hasattr(event, "seat")]


@each_placing
@pytest.mark.slow
def test_nothing_that_is_called_certain_is_ever_wrong(new_game):
    rng, verdicts, previews = Random(1), Counter(), Counter()
    for view, _ in zip(positions(new_game, rng), range(POSITIONS), strict=False):
        (hint,) = first_impressions(view, [rng.choice(view.hand)])
        verdicts[hint.take_chance] += 1
        assert ("for certain" in str(hint.reason)) == (hint.take_chance == 1)
        assert ("you take nothing" in str(hint.reason)) == (hint.take_chance == 0)
        for _ in range(1 if hint.take_chance is None else TRIES):
            placed = turn_after(view, hint.choice.move, rng)
            took = any(isinstance(event, Took) and event.seat == 0 for event in placed)
            assert hint.take_chance in (None, took), (view, hint.reason)
            if placed[0].seat == 0:  # a preview says what happens if no other card comes first
                assert hint.choice.takes == took and hint.choice.zone in (None, placed[0].row)
                previews[took] += 1
    assert verdicts[0] > 200 and verdicts[1] > 100 and min(previews[True], previews[False]) > 300


@each_placing
def test_the_simulator_refuses_them_and_the_coach_does_without_it(new_game):
    from bullheads.games.rows.sim.state import ruleset  # late, as it loads NumPy

    view = new_game(players=2, hand_size=3).deal(Random(1)).view(0)
    assert not knows(view.rules) and knows(Game.new().rules)
    with pytest.raises(InvalidSetup, match="simulator does not know"):
        ruleset(view.rules)
    assert sorted(hint.choice.card for hint in coach_of(view.rules).hints(view)) == list(view.hand)


def test_a_hint_says_when_the_marked_row_refuses_a_card():
    rows = [[1, 2, 3, 4, 10], [20], [70], [90]]
    fields = {"variant": "classic", "options": {"even_odd": True}, "players": 2, "marker": 1}
    view = from_position(fields | {"hand": [21, 22], "rows": rows})
    odd, even = first_impressions(view, view.hand)
    assert str(odd.reason).startswith("Row 2 (only even) does not accept your 21. Your 21 would follow 10.")
    assert str(even.reason).startswith("Your 22 would follow 20.")
    chances = {each.move: each.take_chance for each in advise(view, seed=1)}
    assert chances[22] < 0.1 and 0.7 < chances[21] < 1


def test_a_row_that_wins_the_race_is_the_best():
    fields = {"variant": "bull-collector", "options": {"even_odd": True}, "players": 2, "marker": 1}
    fields |= {"totals": [60, 60], "revealed": [3, 90], "hand": list(range(70, 79))}
    view = from_position(fields | {"rows": [[55], [21], [41], [61]]})
    assert advise(view, "rollout:30", 1)[0].move == 0


def test_what_cannot_be_typed_or_advised_on_is_refused():
    with pytest.raises(InvalidSetup, match="needs a position in a file"):
        typed_position("classic", 2, "5", "1 / 2 / 3 / 4", options={"even_odd": True})
    with pytest.raises(InvalidSetup, match="not available for 11 nimmt!"):
        typed_position("eleven", 2, "5", "1")
    with pytest.raises(InvalidSetup, match="not available for 11 nimmt!"):
        advise(Game.new("eleven").deal(Random(1)).view(0))
