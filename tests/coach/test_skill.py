"""What many games say of a player, and how a second try at a mistake is weighed."""

from random import Random

import pytest

from bullheads import Game
from bullheads.bots.advice import Estimate
from bullheads.coach.comparing import compared, taking
from bullheads.coach.hints import Hint, choices
from bullheads.coach.puzzles import Outcome, Puzzle
from bullheads.coach.skill import Form
from bullheads.engine.themes import Points, Theme


@pytest.mark.parametrize(
    ("costs", "headline", "trend"),
    [
        ([4.4], "last game, mistakes and slips cost you about 4 bulls a deal", "Play 7 more games"),
        (
            [9, 9, 1, 1, 1, 1, 1],
            "last 5 games, mistakes and slips cost you about 1 bull a",
            "Play 1 more game,",
        ),
        ([-0.8, -0.6], "cost you next to nothing", "Play 6 more"),
        (
            [6, 7, 5, 3, 2, 4, 3, 3],
            "about 3 bulls",
            "getting better: that is down from 6 in the 3 games before",
        ),
        ([3, 2, 4, 6, 7, 5, 6, 6], "about 6 bulls", "That is up from 3 in the 3 games before"),
        ([1, 14, 3, 3, 2, 4, 3, 3], "about 3 bulls", "no clear change"),  # one bad game makes no trend
        ([3.3] * 5 + [3.1] * 5, "about 3 bulls", "no clear change"),
    ],
)
def test_form_in_words(costs, headline, trend):
    form = Form.of(costs)
    assert headline in str(form.headline(Theme())) and trend in str(form.trend)
    assert "bull" not in str(form.headline(Points()))


def test_a_player_who_does_not_change_is_seldom_told_of_a_trend():
    rng = Random(0)
    told = [Form.of([rng.expovariate(1 / 5) for _ in range(10)]).change for _ in range(1000)]
    assert 0 < sum(map(abs, told)) <= 60


def test_a_try_is_right_only_if_the_search_cannot_tell_it_from_the_best():
    view = Game.new("classic", 2).deal(Random(0)).view(0)
    above, best, near, far, made, below, *_ = moves = view.legal_moves
    puzzle = Puzzle(view, ("Red", "Blue"), made, best, loss=3)

    def outcomes(error, leads):
        ranked = zip(moves, leads, strict=False)
        hints = [
            Hint(choices(view)[move], None, Estimate(move.value, 0, error, lead, 0)) for move, lead in ranked
        ]
        return [puzzle.outcome(move, hints).right for move in (above, best, near, far, made, below)]

    assert outcomes(0.1, [0.5, 0, -0.25, -1, -3, -4]) == [True, True, True, False, False, False]
    assert outcomes(9, [0.5, 0, -1.4, -1.6, -3, -4]) == [True, True, True, False, False, False]
    assert outcomes(9, [0, 0, 0, 0, 0, 0]) == [True, True, True, True, False, False]
    assert puzzle.outcome(near, [Hint(choices(view)[near], None)]) is Outcome.UNWEIGHED
    assert puzzle.outcome(None, []) is Outcome.GIVEN_UP


def test_a_puzzles_reasons_never_contradict_its_answer():
    view = Game.new("classic", 2).deal(Random(0)).view(0)
    best, made, other, *_ = view.legal_moves
    puzzle = Puzzle(view, ("Red", "Blue"), made, best, loss=3)

    def said(leads):
        estimates = {move: Estimate(move.value, -lead, 0, lead, 0) for move, lead in leads.items()}
        hints = compared(view, [Hint(choices(view)[m], None, each) for m, each in estimates.items()], taking)
        return [" ".join(map(str, puzzle.reasons(move, hints))) for move in (best, made)]

    of_best, of_made = said({best: 0, made: -2, other: -4})
    assert (
        of_best.startswith(f"It beats “Play {made.value}” by about 2.0")
        and "About 2.0 bulls worse" in of_made
    )
    by_the_review = ["", "It is 3.0 bulls worse than the best, counting what the others score."]
    assert said({best: 0, made: -0.1, other: -4}) == said({other: 1, best: 0, made: -2}) == by_the_review
