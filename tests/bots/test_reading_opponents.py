"""What `expert` makes of the cards that the others have shown."""

from random import Random

import numpy as np
import pytest

from bullheads import Game, from_position, make_bot
from bullheads.games.rows.bots.expert import opponents, picks
from bullheads.games.rows.bots.expert.guesses import FORECAST, foresee
from bullheads.games.rows.bots.expert.network import weights
from bullheads.games.rows.bots.expert.opponents import read_opponents
from bullheads.games.rows.bots.expert.styles import CAREFUL, HUNCH, PRIOR, RANDOM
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


def read(view):
    reading, forecast, hunch = read_opponents(view), np.zeros(1, FORECAST)[0], np.zeros(1, HUNCH)[0]
    rules, deal, reader = ruleset(view.rules), from_view(view)[0], weights(view.rules)[1]
    foresee(rules, deal, 0, reader, reading, forecast, hunch, np.zeros(1, DEAL))
    return reading, forecast


def test_before_any_card_it_has_only_its_prior():
    assert read(played(["random"] * 4, 0, 1).view(0))[0]["styles"][1] == pytest.approx(PRIOR)


def test_each_seat_gets_its_own_style_and_earlier_deals_count():
    names = ["casual", "random", "expert:64", "random"]
    styles = np.mean([read(played(names, 30, seed).view(0))[0]["styles"] for seed in range(8)], axis=0)
    assert min(styles[1, RANDOM], styles[3, RANDOM]) > 0.7
    assert styles[2, RANDOM] + styles[2, CAREFUL] < 0.2


def test_a_seat_that_takes_a_dear_row_is_expected_to_do_so_again():
    def shrewd(row):
        moves = [{"seat": 0, "play": 81}, {"seat": 1, "play": 7}, {"seat": 1, "row": row}]
        fields = {"variant": "classic", "players": 2, "hand": list(range(90, 99)), "start": [21, 41, 60, 79]}
        return read(from_position(fields | {"moves": moves}))[1]["shrewd"][1]

    assert shrewd(2) > 0.8 > shrewd(1) > shrewd(0)


def test_the_odds_stay_finite_where_every_card_is_known():
    rng, game = Random(1), Game.new(players=2, draft=True, hand_size=20).deal()
    while game.turn < 20:
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    assert read(game.view(0))[0]["hold"].max() == 1


def test_a_seat_that_plays_its_joker_is_less_likely_to_hold_another():
    view = played(["random"] * 4, 0, 1, "jokers").view(0)
    held, jokers = read(view)[1]["held"][1], slice(1, 11)
    joker, number = coded(view.rules, view.unseen[:1] + view.unseen[-1:])
    assert held[number, jokers].sum() > 0.8 > held[joker, jokers].sum()


def test_cards_that_are_really_held_seem_likelier_than_the_others():
    held, others = [], []
    for seed in range(12):
        game = played(["expert:8"] * 4, 7, seed)
        chances = read(game.view(0))[0]["held"][1]
        held += [chances[card] for card in game.view(1).hand]
        others += [chances[card] for card in game.view(0).unseen if card not in game.view(1).hand]
    assert np.mean(held) > 1.3 * np.mean(others)


def test_at_a_full_table_every_unseen_card_is_in_one_hand():
    view = played(["casual"] * 10, 5, 1).view(0)
    held = read(view)[0]["held"]
    assert held[1:].sum(axis=1) == pytest.approx([5] * 9, abs=1e-3)
    assert held.sum(axis=0)[list(view.unseen)] == pytest.approx([1] * 45, abs=0.05)


@pytest.mark.parametrize("variant", EDITIONS)
def test_picks_are_foreseen_only_among_cards_that_a_seat_may_hold(variant):
    game = played(["casual"] * 5, 5, 2, variant)
    view, chances = game.view(0), read(game.view(0))[1]["chance"]
    for seat in range(1, 5):
        assert chances[seat].sum() == pytest.approx(1, abs=0.04)
        held, possible = game.view(seat).hand, (*view.unseen, *view.known[seat])
        assert (
            {*coded(view.rules, held)} <= set(np.flatnonzero(chances[seat])) <= {*coded(view.rules, possible)}
        )


@pytest.mark.parametrize("options", [{"draft": True}, {"pass_hands": True}], ids=str)
def test_hands_that_everyone_knows_are_known_to_it(options):
    rng, game = Random(1), Game.new("classic", 3, **options)
    while not (game.deal_number == 2 and game.turn == 4 and game.decision == "play"):
        game = game.deal(rng) if game.needs_deal else game
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))
    chances = read(game.view(0))[1]["chance"]
    assert [tuple(np.flatnonzero(chances[seat])) for seat in (1, 2)] == [game.view(1).hand, game.view(2).hand]


def test_the_sums_agree_with_hands_that_are_really_drawn():
    """One known card and three unknown ones, drawn from six."""
    rng, deal, timed = np.random.default_rng(1), np.zeros(1, DEAL)[0], np.zeros(1, picks.PICKS)[0]
    deal["place"], deal["hand_size"][1] = SHOWN, 4
    deal["place"][1:7], deal["place"][7] = UNSEEN, IN_HAND + 1
    likings, shares = np.array([0, 30, 5, 1, 1, 0.2, 0.05, 2]), np.array([1, 2, 1, 3, 1, 2]) / 10
    timed["rate"][:, :CARDS], timed["share"][1:7] = -np.inf, shares
    timed["rate"][0, 1:8] = np.log(likings[1:])
    picks.time_cards(0, timed)
    picks.time_hand(ruleset(Game.new(draft=True).rules), deal, 1, 0, timed)

    hands = np.c_[rng.choice(np.arange(1, 7), (400_000, 3), p=shares), np.full(400_000, 7)]
    places = (rng.exponential(1 / likings[hands])).argmin(axis=1)
    places = np.where(rng.random(len(hands)) < picks.SLIP, rng.integers(0, 4, len(hands)), places)
    chosen = hands[np.arange(len(hands)), places]
    chances = [picks.chance_of(deal, 1, 0, card, timed) for card in range(1, 8)]
    assert chances == pytest.approx(np.bincount(chosen)[1:] / len(hands), abs=0.006)

    picks.chance_of(deal, 1, 0, 3, timed)
    hands[np.arange(len(hands)), places] = 0
    left = np.bincount(hands[chosen == 3].ravel())[1:7]
    hinted = 1 - picks.HINT + picks.HINT * left / left.sum() / shares
    assert timed["hinted"][1:7] == pytest.approx(hinted, abs=0.04)


@pytest.mark.parametrize(
    ("options", "first_is_open"), [({"pass_hands": True}, False), ({"draft": True, "deals": 3}, True)]
)
def test_earlier_hands_are_read_as_open_only_if_their_players_knew_them(options, first_is_open, monkeypatch):
    rng, game, were_open = Random(1), Game.new("classic", 3, **options), {}
    while game.deal_number < 3 or game.decision != "play":
        game = game.deal(rng) if game.needs_deal else game.play(game.legal_moves(game.waiting_for[0])[0])
    monkeypatch.setattr(opponents, "_evidence_of", lambda _, __, *deal: were_open.update([deal]) or 0)
    read_opponents(view := game.view(0))
    assert [were_open[shown] for shown in view.earlier] == [first_is_open, True]
