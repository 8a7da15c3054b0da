"""The simulator gives the same answers as the rules."""

import re
from collections import Counter
from itertools import permutations
from random import Random

import numpy as np
import pytest
from support.setups import EDITIONS, WITH_OPTIONS, at_sizes, drafted, label, mostly_slow, new_game, one_deal

from bullheads import Dealt, Game, Joker, Move, make_bot, replay, to_record
from bullheads.compiled.chance import seeded
from bullheads.games.rows.rules.jokers import end_in_tenths
from bullheads.games.rows.sim import draft, engine, hand_lanes, lane_rows, lanes, playouts, state
from bullheads.games.rows.sim.playouts import OTHERS, OWN, SQUARES, TAKES, play_outs
from bullheads.games.rows.sim.random_deals import random_deals
from bullheads.games.rows.sim.vectors import LANES

SIZES = (2, 4, 10)
SETUPS = [*at_sizes(EDITIONS, SIZES), *at_sizes(WITH_OPTIONS, SIZES)]
IN_LANES = [setup for setup in SETUPS if setup[0] != "take-a-number"]
# Category 5 only looks different from the classic game.
OF_THREE = [
    setup
    for setup in at_sizes([*EDITIONS, *WITH_OPTIONS], [3])
    if setup[0] != "take-a-number" and (setup[0] != "category-5" or setup[2])
]
SMALL = ("take-a-number", 3)
# Bulls a player among `random`s in a classic deal, from a million deals each.
MEANS = {2: 8.19, 4: 12.13, 10: 14.67}


def with_all_hands(game):
    deal = state.from_view(game.view())[0]
    for seat in range(game.rules.players):
        hand = game.view(seat).hand
        deal["hand"][seat, : len(hand)] = state.coded(game.rules, hand)
    return deal


def facts(deal, players):
    decision = int(deal["decision"])
    return {
        "rows": [row[:length].tolist() for row, length in zip(deal["row"], deal["length"], strict=True)],
        "hands": [deal["hand"][seat, : deal["hand_size"][seat]].tolist() for seat in range(players)],
        "taken": deal["taken"][: deal["taken_count"]].tolist(),
        "actor": int(deal["actor"]) if decision in (state.ROW, state.KEEP, state.DRAFT) else None,
        **{
            name: deal[name].tolist()
            for name in (
                "score",
                "own_end",
                "own_bulls",
                "row_bulls",
                "end",
                "tenths",
                "joker_due",
                "shown",
                "place",
                "turn",
                "decision",
            )
        },
    }


@pytest.mark.parametrize("setup", mostly_slow(SETUPS), ids=label)
def test_the_engine_follows_the_rules_move_for_move(setup):
    rng, players = Random(label(setup)), setup[1]
    for _ in range(1 if setup[2] else 2):
        game = new_game(setup)
        rules = state.ruleset(game.rules)
        while not game.finished:
            if game.needs_deal:
                game = game.deal(rng)
                deal = with_all_hands(game)
            elif rng.random() < 0.2:  # it can start from any position
                deal = with_all_hands(game)
            moves = [rng.choice(game.legal_moves(seat)) for seat in game.waiting_for]
            if game.decision == "keep":
                keepable = deal["taken"][engine.first_keepable(deal) : deal["taken_count"]]
                assert tuple(keepable) == game.choices(moves[0].seat)
            if game.decision == "play":
                for move in moves:
                    engine.show(rules, deal, move.seat, *state.coded(game.rules, [move.value]))
                engine.place_shown(rules, deal)
            elif game.decision == "draft":
                draft.draft(rules, deal, moves[0].value)
            else:
                engine.decide(rules, deal, moves[0].value)
            for move in moves:
                game = game.play(move)
            assert facts(deal, players) == facts(with_all_hands(game), players)


@pytest.mark.parametrize("setup", mostly_slow(IN_LANES), ids=label)
def test_every_lane_follows_the_rules_turn_for_turn(setup):
    rng, bot, players = Random(label(setup)), make_bot("random"), setup[1]
    used = range(LANES if setup[0] in ("classic", "bull-collector") and not setup[2] else 16)
    games = [drafted(one_deal(setup).deal(rng), rng) for _ in used]
    rules, block = games[0].rules, np.zeros(1, lanes.BLOCK)[0]
    deck, size = rules.deck, rules.variant.hand_size
    fields = [lane_rows.END, lane_rows.TENTHS, lane_rows.LENGTH, lane_rows.ROW_BULLS]
    fields += [lane_rows.FIRST] * rules.variant.placing.both_ends

    def facts_of(row):
        end, tenths = divmod(end_in_tenths(row), 10)
        return [end + len(deck.named), tenths, len(row), deck.bulls(row), row[0]][: len(fields)]

    orders = [[rng.sample(game.view(seat).hand, size) for seat in range(players)] for game in games]
    for lane, game in enumerate(games):
        block["rows"][: len(game.rows), fields, lane] = list(map(facts_of, game.rows))
        for seat, order in enumerate(orders[lane]):
            block["hands"][seat, :size, lanes.CARD, lane] = state.coded(rules, order)
            block["hands"][seat, :size, lanes.BULLS, lane] = list(map(deck.bulls, order))
    for turn in range(size):
        lanes.play_turn(state.ruleset(rules), block, turn)
        for lane, game in enumerate(games):
            for seat in range(players):
                game = game.play(Move(seat, "play", orders[lane][seat][turn]))
            while game.decision == "row":
                game = game.play(bot.choose(game.view(game.waiting_for[0])))
            games[lane] = game
            assert block["rows"][: len(game.rows), fields, lane].tolist() == list(map(facts_of, game.rows))
            assert tuple(block["score"][:players, lane]) == game.view().scores


@pytest.mark.parametrize("players", SIZES)
def test_lanes_with_growing_hands_follow_the_rules_turn_for_turn(players):
    variant = "take-a-number"
    rng, bot, chance = Random(f"{variant} {players}"), make_bot("random"), seeded(players)
    games = [Game.new(variant, players, deals=1).deal(rng) for _ in range(LANES)]
    rules, deck = state.ruleset(games[0].rules), games[0].rules.deck
    tables, blank = np.zeros(1, hand_lanes.TABLES)[0], np.zeros(1, state.DEAL)[0]
    blank["length"], blank["hand_size"] = 1, rules["hand_size"]
    for lane, game in enumerate(games):
        cards = [*game.view().start, *(card for seat in range(players) for card in game.view(seat).hand)]
        tables["block"]["drawn"][: len(cards), :, lane] = [(card, deck.bulls(card)) for card in cards]
    for _ in range(2):  # the second time, over what the first has left
        hand_lanes.play_out(rules, tables, chance)
        hand_lanes.lay_out(rules, blank, tables)
    while hand_lanes.play_turn(rules, tables, chance, -1, -1):
        for lane in range(0, LANES, players):  # fewer at large tables, where the rules are slower
            game = games[lane]
            assert bool(tables["going"][lane]) != game.finished
            if game.finished:
                continue
            for seat in range(players):
                game = game.play(Move(seat, "play", int(tables["block"]["hands"][seat, 0, lanes.CARD, lane])))
            while game.decision in ("row", "keep"):
                seat = game.waiting_for[0]
                kept = Move(seat, "keep", int(tables["own_end"][seat, lane]))
                game = game.play(kept if game.decision == "keep" else bot.choose(game.view(seat)))
            games[lane] = game
            rows, hands = (tables[name][..., lanes.CARD, lane].tolist() for name in ("row_cards", "hands"))
            assert tuple(tuple(filter(None, row)) for row in rows[: len(game.rows)]) == game.rows
            for seat in range(players):
                assert tuple(sorted(filter(None, hands[seat]))) == game.view(seat).hand
    hand_lanes.play_out(rules, tables, chance)
    for lane in range(0, LANES, players):
        assert games[lane].finished and tuple(tables["points"][:players, lane]) == games[lane].totals


def test_the_loops_left_to_the_compiler_become_vector_instructions():
    block, points = np.zeros(1, lanes.BLOCK)[0], np.zeros(LANES, np.int16)
    calls = {
        lanes.roll_each: (block, seeded(1)),
        playouts._count_takes: (block["picks"], 5),
        playouts._sum_scores: (points, 5),
    }
    for function, arguments in calls.items():
        function(*arguments)
        assert all(re.search(r"<\d+ x i(8|32)>", code) for code in function.inspect_llvm().values()), function


def test_lanes_shuffle_a_hand_evenly():
    block, chance, orders = np.zeros(1, lanes.BLOCK)[0], seeded(1), Counter()
    for _ in range(1500):
        block["hands"][0, :4, lanes.CARD] = np.arange(4)[:, None]
        lanes.shuffle_hand(block, 0, 4, chance)
        orders.update(map(tuple, block["hands"][0, :4, lanes.CARD].T.tolist()))
    expected = orders.total() / 24
    # Chi-square with 23 degrees of freedom passes 50 once in a thousand.
    assert sum((orders[order] - expected) ** 2 / expected for order in permutations(range(4))) < 50


@pytest.mark.parametrize("players", SIZES)
def test_random_deals_have_the_known_means(players):
    scores = random_deals(Game.new("classic", players).rules, 400_000 // players, 1)
    assert scores.mean() == pytest.approx(MEANS[players], abs=0.025)


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("take-a-number", {}),
        ("bull-collector", {}),
        ("jokers", {}),
        ("classic", {"both_ends": True, "tight_deck": True}),
    ],
    ids=str,
)
def test_random_deals_match_the_random_bot(variant, options):
    rng, bot, means = Random(1), make_bot("random", 1), []
    for _ in range(200):
        game = Game.new(variant, 3, deals=1, **options).deal(rng)
        while not game.finished:
            game = game.play(bot.choose(game.view(game.waiting_for[0])))
        means.append(np.mean(game.totals))
    error = np.std(means) / len(means) ** 0.5
    assert random_deals(game.rules, 10_000, 1).mean() == pytest.approx(np.mean(means), abs=3.5 * error)


@pytest.mark.parametrize("decision", ["play", "row", "keep"])
@pytest.mark.slow
def test_play_outs_of_take_a_number_match_the_random_bot(decision):
    """From late in a deal, with cards that are known to be in other hands."""
    rng, bot = Random(2), make_bot("random", 2)

    def finished(game):
        while not game.finished:
            game = game.play(bot.choose(game.view(game.waiting_for[0])))
        return game

    games = (step.after for _ in range(99) for step in replay(finished(Game.new(*SMALL, deals=1).deal(rng))))
    game = next(g for g in games if g.turn > 7 and g.decision == decision and len(g.choices(0)) > 1)
    view, scores = game.view(0), []
    assert any(view.known[1:])
    record = to_record(game)["deals"][0]
    for _ in range(300):
        spare = rng.sample(view.unseen, len(view.unseen))
        hands = [[spare.pop() if card in view.unseen else card for card in hand] for hand in record["hands"]]
        other = Game.new(*SMALL, deals=1).deal(Dealt(view.start, hands))
        for move in (*view.moves, view.legal_moves[-1]):
            other = other.play(move)
        gained = np.subtract(finished(other).totals, view.scores)
        scores.append((gained[0], gained[0] ** 2, gained[1:].sum()))
    simulated = play_outs(view, 50_000, seeded(1))[-1, [OWN, SQUARES, OTHERS]] / 50_000
    assert all(abs(simulated - np.mean(scores, axis=0)) <= 3.5 * np.std(scores, axis=0) / 300**0.5)


def test_play_outs_agree_with_counting_by_hand():
    hands = [[2, 11, *range(60, 68)], list(range(70, 80))]
    view = Game.new("classic", 2).deal(Dealt([10, 20, 30, 40], hands)).view(0)
    sums = play_outs(view, 20_001, seeded(1))
    # The 2 takes a row unless the other player has just played the 1, one of 90 unseen cards.
    assert sums[0, TAKES] / 20_001 == pytest.approx(89 / 90, abs=0.003)
    assert not sums[1:, TAKES].any()


@pytest.mark.parametrize("setup", OF_THREE, ids=label)
@pytest.mark.slow
def test_play_outs_match_the_random_bot(setup):
    """For each kind of decision, with the hidden cards dealt afresh by the rules."""
    rng, bot = Random(label(setup)), make_bot("random", 2)

    def deal_over(game):
        while game.decision:
            game = game.play(bot.choose(game.view(game.waiting_for[0])))
        return game

    first = deal_over(one_deal(setup).deal(rng))
    before = first if first.needs_deal else one_deal(setup)  # so that passed hands are known
    games = [step.after for _ in range(9) for step in replay(deal_over(before.deal(rng)))]
    games = [game for game in games if game.deal_number > before.deal_number and len(game.choices(0)) > 1]
    for game in {game.decision: game for game in reversed(games) if game.turn != 1}.values():
        view, scores = game.view(0), []
        while len(scores) < 200:
            other = game.withdraw(1).withdraw(2)
            if before.needs_shuffle:
                spare = rng.sample(view.unseen, len(view.unseen))
                dealt = game.history[-1].dealt.hands
                hands = [[spare.pop() if card in view.unseen else card for card in hand] for hand in dealt]
                if game.rules.deck.named and not all(isinstance(min(hand), Joker) for hand in hands):
                    continue
                other = before.deal(Dealt(view.start, hands))
                for move in view.moves:
                    other = other.play(move)
            gained = np.subtract(deal_over(other.play(view.legal_moves[-1])).deal_scores[-1], view.scores)
            scores.append((gained[0], gained[0] ** 2, gained[1:].sum()))
        simulated = play_outs(view, 20_000, seeded(1))[-1, [OWN, SQUARES, OTHERS]] / 20_000
        allowed = 3.7 * np.std(scores, axis=0) / 200**0.5 + 0.02
        assert all(abs(simulated - np.mean(scores, axis=0)) <= allowed), view.decision


def test_a_guess_gives_a_joker_to_each_seat_that_has_not_played_one():
    game = Game.new("jokers", 4).deal(Random(1))
    for seat in range(4):
        game = game.play(Move(seat, "play", game.choices(seat)[0 if seat == 1 else -1]))
    game = game.play(Move(1, "row", 0))
    rules, deal = state.ruleset(game.rules), state.from_view(game.view(0))[0]
    block, choices = np.zeros(1, lanes.BLOCK)[0], np.array(state.coded_choices(game.view(0)), np.int8)
    working = (block, np.zeros(1, state.DEAL), seeded(1), np.zeros((10, 4), np.int64))
    playouts.side_by_side(rules, deal, 0, choices, 3 * LANES, *working)
    hands = block["hands"][:4, :10, lanes.CARD]
    assert (hands <= 10).any(axis=1).all(axis=1).tolist()[1:] == [False, True, True]
    assert all(len(set(hands[..., lane].flat)) == 40 for lane in range(LANES))


@pytest.mark.parametrize("players", [2, 7, 10])
def test_the_engine_deals_a_joker_to_each_seat_and_none_to_a_row(players):
    rules, deal = state.ruleset(Game.new("jokers", players).rules), np.zeros(1, state.DEAL)[0]
    deck, chance = np.arange(1, 115, dtype=np.int8), seeded(1)
    for _ in range(50):
        engine.deal_cards(rules, deal, chance, deck)
        hands, rows = deal["hand"][:players, :11], deal["row"][:4, 0]
        assert (deal["hand_size"][:players] == 11).all() and (hands[:, 0] <= 10).all() and (rows > 10).all()
        assert len({*hands.flat, *rows}) == 11 * players + 4
