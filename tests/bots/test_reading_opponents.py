"""What `expert` makes of the cards that the others have shown."""

from random import Random

import numpy as np
import pytest

from bullheads import Game, make_bot
from bullheads.games.rows.bots.expert import opponents
from bullheads.games.rows.bots.expert.network import EXPERT, RANDOM, ROLLOUT
from bullheads.games.rows.rules.variants import EDITIONS
from bullheads.games.rows.sim.state import CARDS, DEAL, IN_HAND, SHOWN, UNSEEN, coded, from_view, ruleset


def played(names, turns, seed, variant="classic"):
    """The game when that many turns are over, counted through its deals."""
    rng, game, bots = Random(seed), Game.new(variant, len(names), deals=9), [make_bot(n, seed) for n in names]
    for _ in range(turns):
        game = game.deal(rng) if game.needs_deal else game
        turn = game.turn
        while game.turn == turn and game.waiting_for:
            game = game.play(bots[game.waiting_for[0]].choose(game.view(game.waiting_for[0])))
    return game.deal(rng) if game.needs_deal else game


def read(game):
    view = game.view(0)
    return opponents.read_opponents(view, from_view(view)[0])


def test_before_any_card_it_has_only_its_prior():
    assert read(played(["random"] * 4, 0, 1))[0][1] == pytest.approx(opponents.PRIOR)


def test_each_seat_gets_its_own_style_and_earlier_deals_count():
    names = ["casual", "random", "expert:8", "random"]
    styles = np.mean([read(played(names, 20, seed))[0] for seed in range(8)], axis=0)
    assert min(styles[1, RANDOM], styles[3, RANDOM]) > 0.7
    # The best play against such a table is much like `rollout`'s.
    assert styles[2, ROLLOUT] + styles[2, EXPERT] > 0.9


@pytest.mark.parametrize("variant", EDITIONS)
def test_picks_are_foreseen_only_among_cards_that_a_seat_may_hold(variant):
    game = played(["casual"] * 5, 5, 2, variant)
    view, picks = game.view(0), read(game)[1]
    for seat in range(1, 5):
        assert picks[seat].sum() == pytest.approx(1)
        held, possible = game.view(seat).hand, (*view.unseen, *view.known[seat])
        assert (
            {*coded(view.rules, held)} <= set(np.flatnonzero(picks[seat])) <= {*coded(view.rules, possible)}
        )


@pytest.mark.parametrize("options", [{"draft": True}, {"pass_hands": True}], ids=str)
def test_hands_that_everyone_knows_are_known_to_it(options):
    rng, game = Random(1), Game.new("classic", 3, **options)
    while not (game.deal_number == 2 and game.turn == 4 and game.decision == "play"):
        game = game.deal(rng) if game.needs_deal else game
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    picks = read(game)[1]
    assert [tuple(np.flatnonzero(picks[seat])) for seat in (1, 2)] == [game.view(1).hand, game.view(2).hand]


def test_the_sums_agree_with_hands_that_are_really_drawn():
    """One known card and three unknown ones, drawn from six."""
    rng, deal, reading = np.random.default_rng(1), np.zeros(1, DEAL)[0], np.zeros(1, opponents.READING)[0]
    deal["place"], deal["hand_size"][1] = SHOWN, 4
    deal["place"][1:7], deal["place"][7] = UNSEEN, IN_HAND + 1
    likings, hold, picks = np.zeros(CARDS), np.ones(CARDS), np.zeros(CARDS)
    likings[1:8], hold[1:7] = [30, 5, 1, 1, 0.2, 0.05, 2], [1, 2, 1, 3, 1, 2]
    opponents._pick_odds(ruleset(Game.new().rules), deal, 1, 3, likings, hold, picks, reading)

    shares = hold[1:7] / hold[1:7].sum()
    hands = np.c_[rng.choice(np.arange(1, 7), (400_000, 3), p=shares), np.full(400_000, 7)]
    places = (rng.exponential(1 / likings[hands])).argmin(axis=1)
    places = np.where(rng.random(len(hands)) < opponents._SLIP, rng.integers(0, 4, len(hands)), places)
    chosen = hands[np.arange(len(hands)), places]
    assert picks[1:8] == pytest.approx(np.bincount(chosen)[1:] / len(hands), abs=0.006)

    hands[np.arange(len(hands)), places] = 0
    left = np.bincount(hands[chosen == 3].ravel())[1:7]
    hinted = 1 - opponents._HINT + opponents._HINT * left / left.sum() / shares
    assert reading["outwaited"][1:7] == pytest.approx(hinted, abs=0.04)
