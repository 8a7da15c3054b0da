"""The bots and the coach of Bullenparty, and the compiled copy of its rules."""

from random import Random

import numpy as np
import pytest
from support.bullenparty import table
from support.games import states

from bullheads import Game, Move, make_bot
from bullheads.bots.budget import Budget
from bullheads.coach.review import made_and_best
from bullheads.compiled.chance import seeded
from bullheads.engine.immutable import replace
from bullheads.games.bullenparty.bots import playouts
from bullheads.games.bullenparty.bots import table as kernel
from bullheads.games.bullenparty.bots.habits import habitual_move
from bullheads.games.bullenparty.bots.levels import play_outs
from bullheads.games.bullenparty.bots.prospects import prospects_for
from bullheads.games.bullenparty.bots.table import BID, DRAW, GAIN, HAND, RESHUFFLE, TRIAL
from bullheads.games.coaching import coach_of, review
from bullheads.games.levels import NamedBot


def whole_state(game):
    """As the kernel has it, with every hidden card. No seat may have moved in secret."""
    deal = game._deal
    state = kernel.packed(replace(game.view(), known=deal.hands, reshuffled=deal.draw[::-1]))
    state[RESHUFFLE, : len(deal.reshuffle) + 1] = len(deal.reshuffle), *deal.reshuffle[::-1]
    return state


def tidied(state):
    """Without what is left over beyond the end of each list."""
    return [line[1 : line[0] + 1].tolist() for line in state[:TRIAL]], state[TRIAL + 1 : GAIN].tolist()


def stacked_by(bot, game):
    while 0 in game.waiting_for:
        game = game.play(bot.choose(game.view(0)))
    return game.view(0)


@pytest.mark.slow
def test_the_kernel_follows_the_rules_move_for_move():
    rng, seen = Random(1), set()
    for number in range(80):
        game, waiting = Game.new("bullenparty", 2 + number % 4).deal(rng), rng.choice([0, 0.5, 0.95])
        state = whole_state(game)
        while not game.finished:
            assert game._deal.picked or tidied(state) == tidied(whole_state(game))
            view = game.view(seat := kernel.next_seat(state))
            move = view.legal_moves[0] if rng.random() < waiting else rng.choice(view.legal_moves)
            game, events = game.step(move)
            kernel.make_move(state, seat, *kernel.packed_move(view, move))
            if game.turn > view.turn:
                kernel.begin_round(state)
            seen.update(type(event).__name__ for event in events)
        scores = np.zeros(game.rules.players, np.int32)
        playouts.play_round(state, prospects_for(game.rules.players), seeded(1), scores)
        assert tuple(scores / 100) == game.totals
    assert {"ZeroWasted", "Reshuffled"} <= seen


@pytest.mark.slow
def test_the_kernels_players_make_legal_moves():
    chance, prospects = seeded(1), prospects_for(4)
    for game in states(("bullenparty", 4, ())):
        if game.decision in ("bid", "take", "add") and not game._deal.picked:
            view = game.view(game.waiting_for[0])
            allowed = {kernel.packed_move(view, move) for move in view.legal_moves}
            assert {
                habitual_move(whole_state(game), view.seat, prospects, chance) for _ in range(9)
            } <= allowed


@pytest.mark.slow
def test_the_kernel_deals_unseen_cards_once_and_evenly_around_those_that_are_known():
    game = next(game for game in states(("bullenparty", 3, ())) if game.turn == 2)
    view, chance, held = game.view(0), seeded(1), np.zeros(101)
    sizes, hidden = np.array([*view.hand_sizes, view.draw_size], np.int32), 5 - len(view.known[1])
    for _ in range(2000):
        playouts.deal_out(state := playouts.with_unseen(view), sizes, chance)
        lists = tidied(state)[0]
        assert [len(lists[line]) for line in (HAND, HAND + 1, HAND + 2, DRAW)] == [*sizes]
        dealt = [*lists[HAND + 1], *lists[HAND + 2], *lists[DRAW]]
        assert len(set(dealt)) == len(dealt) and set(dealt) - set(view.unseen) == {*sum(view.known[1:], ())}
        held[lists[HAND + 1]] += 1
    assert view.known[1] and set(held[list(view.known[1])]) == {2000} and set(state[BID, :3]) == {-1}
    assert held[list(view.unseen)] / 2000 == pytest.approx(hidden / len(view.unseen), abs=0.025)


def test_casual_bids_away_a_rich_card_that_no_longer_fits_and_takes_the_bull_card():
    rows = [[50, 51], [60, 62, 64, 65, 66]]
    game = table([[4, 13, 44, 53, 90], range(20, 25)], rows, stacks=(((40,),), ()), prizes=(0, 4))
    for bot in (make_bot("casual", 1), NamedBot("expert", Budget(), 1)):
        assert bot.choose(game.view(0)) == Move(0, "bid", 13)
        assert bot.choose(game.play(Move(0, "bid", 13)).play(Move(1, "bid", 20)).view(0)).value == 60


@pytest.mark.slow
def test_expert_keeps_its_richest_stack_low_and_its_rich_cards_for_later():
    game = table([[4, 23, 29, 63, 73, 83, 93, 97], range(40, 46)], stacks=(((3, 13, 17),), ()))
    view = stacked_by(make_bot("expert", 1), game)
    assert view.stacks_of(0)[0][:5] == (3, 13, 17, 23, 29) and {73, 83, 93, 97} <= set(view.hand)


@pytest.mark.slow
def test_experts_last_stacking_is_the_best_that_there_is():
    def best(deal):
        moves = [move for move in deal.legal_moves(0) if move.value == deal.view(0).hand[0]]
        return max((best(deal.lay(move, [])) for move in moves), default=deal.view(0).tally(0).score)

    rng = Random(2)
    for _ in range(25):
        cards = rng.sample(range(2, 101), 11)
        stacks = (tuple(tuple(sorted(cards[at : at + 2])) for at in (0, 2, 4)), ())
        game = table([cards[6:], [1]], stacks=stacks, last_round=True)
        score = stacked_by(make_bot("expert", 1), game).tally(0).score
        assert score == best(game._deal)
        assert score == max(each[0][0] for each in play_outs(game.view(0), game.legal_moves(0), 1, rng))


@pytest.mark.slow
def test_the_coach_gives_every_move_its_worth_and_stacks_as_expert_does():
    for game in states(("bullenparty", 4, ()))[1:-1:9]:
        view = game.view(game.waiting_for[0])
        hints = coach_of(game.rules).hints(view)
        assert {hint.choice.move for hint in hints if hint.estimate} == set(view.legal_moves)
        chosen = next(hint for hint in hints if hint.choice.move == make_bot("expert", 1).choose(view))
        assert hints[0].estimate.lead - chosen.estimate.lead < (1e-6 if view.decision == "stack" else 0.7)


@pytest.mark.slow
def test_a_review_blames_random_play():
    game, bots = Game.new("bullenparty", 2).deal(Random(1)), [make_bot("expert", 1), make_bot("random", 1)]
    while game.waiting_for:
        game = game.play(bots[game.waiting_for[0]].choose(game.view(game.waiting_for[0])))
    expert, random = review(game).as_data()["players"]
    assert len(expert["mistakes"]) <= 1 and len(random["mistakes"]) > 5
    assert all(made.move != best.move for made, best in made_and_best(game, 1, random["mistakes"]))
