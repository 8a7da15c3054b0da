"""The bots of Hornochsen!, and the compiled copy of its rules."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from support.games import states
from support.hornochsen import table

from bullheads import Game, Move, make_bot
from bullheads.compiled.chance import seeded
from bullheads.games.coaching import coach_of, review
from bullheads.games.hornochsen.bots import habits
from bullheads.games.hornochsen.bots import state as s


def whole_state(game):
    """As the kernel has it, with every hidden card."""
    state = s.packed(replace(game.view(game.waiting_for[0]), known=game._deal.hands))
    s.deal_out(state, np.zeros(0, np.int16), seeded(0))
    return state


def options_of(state):
    options = habits.new_options()
    return options[: habits.list_options(state, options)]


def turn_of(level, game):
    bot, played = make_bot(level, 1), []
    while game.turn == 1 and game.waiting_for:
        game = game.play(move := bot.choose(game.view(0)))
        played.append(move.value)
    return played


@pytest.mark.slow
def test_the_kernel_offers_the_legal_moves_and_follows_the_rules():
    rng, unplayed = Random(1), 0
    for number in range(60):
        game = Game.new("hornochsen", 2 + number % 5).deal(rng)
        state, hoarding = whole_state(game), number % 2
        while not game.finished:
            view = game.view(game.waiting_for[0])
            places = [view.start.index(row[0]) for row in view.rows]  # the kernel's rows do not close up
            packed = {move: s.packed_move(view, move) for move in view.legal_moves}
            legal = {move: (card, places[row] if card else 0) for move, (card, row) in packed.items()}
            options, afresh = options_of(state), options_of(whole_state(game))
            assert state[s.COUNT, s.SEAT] == view.seat
            assert sorted(map(tuple, options[:, habits.CARD :])) == sorted(legal.values())
            assert options[:, : habits.ROW].tolist() == afresh[:, : habits.ROW].tolist()
            move = rng.choice([move for move in legal if not (hoarding and move.on)] or list(legal))
            game = game.play(move)
            assert s.make_move(state, *legal[move]) == game.finished
        assert tuple(s.final_score(state, seat) for seat in range(game.rules.players)) == game.totals
        unplayed += any(game.view().specials)
    assert unplayed


@pytest.mark.slow
def test_unseen_cards_are_dealt_evenly_and_habits_do_not_look_at_them():
    view = next(game for game in states(("hornochsen", 4, ()))[20:] if game.waiting_for == (0,)).view(0)
    unseen, chance, held, facts = np.array(view.unseen, np.int16), seeded(1), np.zeros(99), set()
    for _ in range(2000):
        s.deal_out(state := s.packed(view), unseen, chance)
        hands = [np.flatnonzero(state[s.HOLDER] == seat) for seat in range(4)]
        assert tuple(map(len, hands)) == view.hand_sizes and tuple(hands[0]) == view.hand
        held[hands[3]] += 1
        facts.add(options_of(state).tobytes())
    assert held[unseen] / 2000 == pytest.approx(view.hand_sizes[3] / len(unseen), abs=0.035)
    assert len(facts) == 1


def test_casual_sweetens_a_good_row_before_taking_it():
    game = table([[12, 13, 14, 16], [50]], [[17, 51], [52, 53, 54]], specials=[["+5", "x2"], []])
    assert turn_of("casual", game) in (["+5", "x2", 17], ["x2", "+5", 17])


def test_casual_leaves_a_bad_row_alone_and_plays_one_card():
    game = table([[11, 13, 14, 16], [50]], [[17, 51, 52], [53, 54]])
    assert turn_of("casual", game) in ([51, 0], [52, 0])


@pytest.mark.slow
def test_expert_and_the_coach_find_three_cards_that_take_a_row():
    game = table([["+5", "x2", 12, 13], [55]], [[14, 16, 17, 60], [18, 56, 57]])
    assert turn_of("expert", game) == [14, 16, 17]
    hints = coach_of(game.rules).hints(game.view(0))
    assert hints[0].choice.move == Move(0, "play", 14)
    assert len(hints) == 4 and all(hint.estimate for hint in hints)


@pytest.mark.slow
def test_a_review_blames_random_play_more_than_experts():
    game, bots = Game.new("hornochsen", 2).deal(Random(1)), [make_bot("expert", 1), make_bot("random", 1)]
    while game.waiting_for:
        game = game.play(bots[game.waiting_for[0]].choose(game.view(game.waiting_for[0])))
    expert, random = review(game).as_data()["players"]
    assert game.winners == (0,) and len(random["mistakes"]) > len(expert["mistakes"]) + 2
