"""The bots and the coach of Tanz der Hornochsen, and the compiled copy of its rules."""

from random import Random
from statistics import fmean

import numpy as np
import pytest
from support.games import states
from support.tanz import table

from bullheads import Game, Move, make_bot
from bullheads.bots.budget import Budget
from bullheads.compiled.chance import seeded
from bullheads.engine.immutable import replace
from bullheads.games.coaching import coach_of, review
from bullheads.games.levels import NamedBot
from bullheads.games.tanz.bots import playouts
from bullheads.games.tanz.bots import state as kernel
from bullheads.games.tanz.bots.state import COUNT, HAND, HELD, ROW, SCORE

ROWS = {1: [10, 11, 12], 2: [30], 3: [50], 4: [70]}


def whole_state(game):
    """As the kernel has it, with every hidden tile and the picks of the first seat that owes a move."""
    return kernel.packed(replace(game.view(game.waiting_for[0]), known=game._deal.hands))


def facts(state):
    """Without what is left over from tiles that have gone."""
    counts, seats = state[COUNT], range(state[COUNT, kernel.PLAYERS])
    return (
        state[kernel.NUMBER : kernel.OWED + 1].tolist(),
        [state[ROW + row, : state[kernel.SIZE, row]].tolist() for row in range(4)],
        [sorted(state[HAND + seat, : state[HELD, seat]]) for seat in seats],
        state[kernel.SHOWN : kernel.OWNER + 1, : counts[kernel.TO_PLACE]].tolist(),
        counts[[*range(kernel.OPENED_LAST + 1), kernel.TO_KEEP]].tolist(),
        counts[kernel.TO_KEEP] and sorted(state[kernel.CLEARED, : counts[kernel.ON_OFFER]]),
    )


@pytest.mark.slow
def test_the_kernel_follows_the_rules_move_for_move():
    rng, endings = Random(1), set()
    for number in range(70):
        game, casual = Game.new("tanz", 2 + number % 7).deal(rng), make_bot("casual", number)
        state, draw = whole_state(game), np.array(game._deal.draw[::-1], np.int16)
        while not game.finished:
            view = game.view(game.waiting_for[0])
            if len(game._deal.picked) == len(view.picks):
                assert facts(state) == facts(whole_state(game))
            move = rng.choice(view.legal_moves) if rng.random() < 0.4 else casual.choose(view)
            game = game.play(move)
            kernel.make_move(state, draw, move.seat, *kernel.packed_move(move))
            assert state[COUNT, kernel.OVER] == game.finished
        assert tuple(state[SCORE, : game.rules.players]) == game.totals
        endings.add(max(game.totals) >= 60)
    assert endings == {True, False}


@pytest.mark.slow
def test_the_kernel_deals_every_unseen_tile_once_and_leaves_kept_ones_where_they_are():
    game = next(game for game in states(("tanz", 4, ())) if game.in_secret and game.view().known[3])
    view = game.view(0)
    unseen, chance, held = np.array(view.unseen, np.int16), seeded(1), np.zeros(100)
    for _ in range(2000):
        playouts._deal_out(state := kernel.packed(view), unseen, chance)
        hands = [state[HAND + seat, : state[HELD, seat]].tolist() for seat in (1, 2, 3)]
        assert set(view.known[3]) <= set(hands[2])
        everywhere = [*hands[0], *hands[1], *hands[2], *unseen[: view.draw_size]]
        assert sorted(everywhere) == sorted(sum(view.known[1:], view.unseen))
        held[hands[0]] += 1
    hidden = view.hand_sizes[1] - len(view.known[1])
    assert held[unseen] / 2000 == pytest.approx(hidden / len(unseen), abs=0.035)


@pytest.mark.slow
def test_the_kernels_players_make_legal_moves():
    whims, kinds = np.random.default_rng(1).random(256), set()
    for game in filter(lambda game: game.decision, states(("tanz", 2, ())) + states(("tanz", 8, ()))):
        seat, risks = game.waiting_for[0], playouts._risks(game.rules.players)
        kind, value = playouts._habitual_move(whole_state(game), seat, risks, whims, False)
        assert Move(seat, kernel.KINDS[kind], value) in game.legal_moves(seat)
        kinds.add(kernel.KINDS[kind])
    assert kinds == {"play", "buy", "keep"}


def test_casual_plays_the_closest_of_its_cheapest_tiles_and_buys_when_all_are_dear():
    view = table(ROWS, [[13, 39, 52, 71], [1]]).view(0)
    assert make_bot("casual", 1).choose(view) == Move(0, "play", 52)
    assert NamedBot("expert", Budget(), 1).choose(view) == Move(0, "play", 52)
    assert make_bot("casual", 1).choose(table(ROWS, [[13, 14], [1]]).view(0)) == Move(0, "buy", 2)


def test_casual_goes_for_a_number_while_a_cow_shows():
    view = table({1: [10, 11, 12], 2: [30], 3: [50], 10: [70]}, [[13, 31], [1]], scores=(9, 0)).view(0)
    assert make_bot("casual", 1).choose(view) == Move(0, "play", 13)


@pytest.mark.slow
def test_expert_and_coach_see_that_a_known_tile_must_come_between():
    rows = {2: [30], 3: [50], 4: [70], 11: [10, 11]}
    game = table(rows, [[13, 72], [12]], draw=())
    view = replace(game.view(0), known=((), (12,)), gone=tuple(set(game.view(0).unseen) - {12}))
    assert make_bot("casual", 1).choose(view) == Move(0, "play", 13)
    assert make_bot("expert", 1).choose(view) == Move(0, "play", 72)
    # Ben's last tile ends the deal, so the figures are exact.
    worths = [(hint.choice.move.value, hint.estimate.bulls) for hint in coach_of(game.rules).hints(view)]
    assert worths == [(72, 1), (13, 9)]


@pytest.mark.slow
def test_the_coachs_points_to_come_are_those_of_the_whole_deal():
    view = Game.new("tanz", 3).deal(Random(1)).view(0)
    hints = coach_of(view.rules).hints(view)
    assert {hint.choice.move for hint in hints} == set(view.legal_moves)
    for hint in (hints[0], hints[-1]):
        whole = playouts.scores_after(playouts.TO_THE_END, view, [hint.choice.move], 4000, 7)[0, :, 0]
        assert hint.estimate.bulls == pytest.approx(fmean(whole), abs=2.5)


@pytest.mark.slow
def test_a_review_blames_random_play():
    game, bots = Game.new("tanz", 2).deal(Random(1)), [make_bot("expert", 1), make_bot("random", 1)]
    while game.waiting_for:
        game = game.play(bots[game.waiting_for[0]].choose(game.view(game.waiting_for[0])))
    expert, random = review(game).as_data()["players"]
    assert random["decisions"] > expert["decisions"] + 10
    assert len(random["mistakes"]) > 4 * len(expert["mistakes"])
