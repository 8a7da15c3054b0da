"""What the coach says about one decision."""

import re
from collections import Counter
from itertools import permutations
from random import Random

import pytest
from support.setups import EDITIONS, WITH_OPTIONS, at_sizes, drafted, label, one_deal

from bullheads import Game, Joker, Move, Took, advise, from_position
from bullheads.coach.hints import percentage
from bullheads.coach.tracker import whereabouts
from bullheads.games.rows.coach import reasons
from bullheads.games.rows.coach.hints import hints
from bullheads.games.rows.coach.prospects import prospects
from bullheads.games.rows.coach.real_table import typed_position
from bullheads.games.rows.rules.variants import EDITIONS as ROW_GAMES


def position(**fields):
    return from_position({"variant": "classic", "players": 4} | fields)


def by_trying_all(view, card):
    """Whether the card takes a row, for every pick of the others and every choice of a row."""
    rules, others, found = (
        view.rules,
        [seat for seat in range(view.rules.players) if seat != view.seat],
        set(),
    )
    options = {
        seat: {*view.known[seat], *(view.unseen if len(view.known[seat]) < view.hand_sizes[seat] else ())}
        for seat in others
    }
    for picks in permutations(set().union(*options.values()), len(others)):
        if all(pick in options[seat] for seat, pick in zip(others, picks, strict=True)):
            order = sorted(other for other in (*picks, card) if other <= card)
            tables = {view.rows}
            for played in order[:-1]:
                tables = {
                    rules.placed(rows, played, row)
                    for rows in tables
                    for row in range(len(rows))
                    if rules.row_for(rows, played) in (row, None)
                }
            for rows in tables:
                roomy = [row for row, cards in enumerate(rows) if rules.free_places(row, cards)]
                found.add(not roomy if isinstance(card, Joker) else rules.row_for(rows, card) not in roomy)
        if len(found) == 2:
            break
    return found


@pytest.mark.parametrize(
    ("variant", "players"), [("classic", 2), ("classic", 3), ("take-a-number", 2), ("take-a-number", 3)]
)
@pytest.mark.slow
def test_what_is_certain_agrees_with_trying_everything(variant, players):
    rng, seen = Random(players), set()
    for _ in range(3 if players > 2 else 8):
        game = Game.new(variant, players, deals=1).deal(rng)
        while not game.finished:
            view = game.view(game.waiting_for[0])
            for card in rng.sample(view.hand, 1) if view.decision == "play" else ():
                possible = prospects(view, card)
                assert possible.usual | possible.upset == by_trying_all(view, card)
                seen.add(possible.certain)
            game = game.play(rng.choice(view.legal_moves))
    assert seen >= {False, None} and (True in seen or players > 2)


@pytest.mark.parametrize("setup", list(at_sizes([("jokers", ()), *WITH_OPTIONS], (2, 3))), ids=label)
@pytest.mark.slow
def test_nothing_is_called_certain_that_trying_everything_refutes(setup):
    rng, exact, asked = Random(label(setup)), 0, 0
    for _ in range(3 if setup[1] == 2 else 1):
        game = drafted(one_deal(setup).deal(rng), rng)
        while game.decision:
            view = game.view(game.waiting_for[0])
            if view.decision == "play" and view.seat == 0:
                possible = prospects(view, card := rng.choice(view.hand))
                truth = by_trying_all(view, card)
                assert possible.usual | possible.upset >= truth
                exact, asked = exact + (possible.usual | possible.upset == truth), asked + 1
            game = game.play(rng.choice(view.legal_moves))
    assert exact >= (asked if setup[1] == 2 else 0.6 * asked)


@pytest.mark.parametrize(
    ("fields", "move", "reason"),
    [
        (
            {"variant": "jokers", "hand": ["0.3", 89], "rows": [[87, "0.9", "0.5"], [10], [20], [30]]},
            "0.3",
            "A joker is placed before the numbers, in any row you like. "
            "A row will have room, so you need take nothing.",
        ),
        (
            {"variant": "jokers", "hand": ["0.3", 89], "rows": [[87, "0.9", "0.5"], [10], [20], [30]]},
            89,
            "Your 89 would follow 88.4. Row 1 has 2 free places. "
            "Jokers and lower numbers are placed first, and can change the rows.",
        ),
        (
            {
                "variant": "jokers",
                "hand": [89],
                "rows": [[87, "0.9"], [10], [20], [30]],
                "revealed": ["0.5", "0.7", 1, 2],
            },
            0,
            "Row 1 has room, and then ends in 88.4. Then the player of the 0.7 chooses a row.",
        ),
        (
            {"options": {"both_ends": True}, "players": 3, "hand": [49], "rows": [[1], [10], [50, 51], [90]]},
            49,
            "Your 49 would go before 50. Row 3 has 3 free places. "
            "Whatever the others play, you take nothing.",
        ),
        (
            {
                "variant": "category-5",
                "options": {"both_ends": True, "row_count": 2},
                "hand": [30],
                "rows": [[1, 40], [10, 50]],
            },
            30,
            "Your 30 fits no end. The cheapest is row 1, with 4 flags. "
            "Lower cards are placed first, and can change the rows.",
        ),
        (
            {"options": {"draft": True}, "hand": [20], "pool": [card for card in range(1, 42) if card != 20]},
            21,
            "A middle card usually finds a row, and is placed before the high ones. "
            "It makes a run with your 20, so no card can get in between.",
        ),
    ],
)
def test_the_editions_and_options_have_reasons_of_their_own(fields, move, reason):
    found = {hint.estimate.move: str(hint.reason) for hint in hints(position(**fields), "rollout:8", 1)}
    assert found[move] == reason


def test_cards_that_must_all_be_played_can_make_a_take_certain():
    rows, out = [[1], [2], [3], [10]], [11, 12, 13, 14]
    seen = [card for card in range(4, 105) if card not in (10, 50, *out)]
    assert prospects(position(players=5, hand=[50], rows=rows, seen=seen), 50).certain is True
    assert prospects(position(players=5, hand=[50], rows=rows, seen=seen[:-1]), 50).certain is None


def test_a_race_that_may_end_first_leaves_nothing_certain():
    fields = {
        "variant": "bull-collector",
        "hand": [56],
        "rows": [[1], [2, 3, 4, 5, 6], [11, 22, 33, 44, 55], [90]],
    }
    assert prospects(position(**fields), 56).certain is True
    assert prospects(position(**fields, totals=[0, 64, 0, 0]), 56).certain is None


def test_only_what_is_certain_is_shown_as_0_or_100():
    view = position(hand=[46, 50, 56], rows=[[1, 45], [2], [51, 52, 53, 54, 55], [90]], players=6)
    shown = {
        hint.estimate.move: str(percentage(hint.estimate.take_chance)) for hint in hints(view, "expert:50", 1)
    }
    assert shown == {46: "0%", 50: "<1%", 56: "100%"}
    assert [str(percentage(chance)) for chance in (0.999, 0.994, 0.0051)] == [">99%", "99%", "1%"]


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (
            48,
            "Row 3 has 3 free places. Only 46 and 47 can get in before your 48. "
            "So you are safe unless a very low card takes a row away.",
        ),
        (
            2,
            "Your 2 is too low for every row. You take a row of your choice unless someone plays 1. "
            "The cheapest is row 1, with 1 bull.",
        ),
        (
            80,
            "Row 4 has 1 free place. 18 cards, from 62 to 79, can get in before your 80. "
            "You take the row if exactly 1 of them is played. A very low card can change that.",
        ),
        (
            38,
            "Row 2 is full, with 11 bulls. No card can get in before your 38. "
            "So you take it, unless a very low card takes a row first.",
        ),
    ],
)
def test_a_card_gets_a_reason_from_the_position(card, reason):
    view = position(hand=[2, 38, 48, 80], rows=[[12], [30, 31, 32, 33, 37], [43, 45], [57, 58, 59, 61]])
    assert str(reasons.for_card(view, card, prospects(view, card))) == reason


def test_a_row_says_what_follows_from_taking_it():
    view = position(hand=[], rows=[[11, 22, 33, 44, 55], [60], [71], [91]], revealed=[3, 61, 72, 92])
    assert str(reasons.for_row(view, 1)) == "Row 2 holds 3 bulls. Then the 61 takes row 1: 27 bulls."
    assert str(reasons.for_row(view, 2)) == "Row 3 holds 1 bull. Nobody else takes a row in this turn."


@pytest.mark.parametrize("setup", [*at_sizes(EDITIONS, (2, 10)), *at_sizes(WITH_OPTIONS, (3,))], ids=label)
def test_hints_and_the_tracker_never_contradict_what_happens(setup):
    rng, game, players = Random(setup[1]), one_deal(setup).deal(Random(1)), setup[1]
    while not game.finished:
        game = game.deal() if game.needs_deal else game
        view = game.view(game.waiting_for[0])
        if view.seat == 0:
            found = {hint.estimate.move: hint for hint in hints(view, "expert:8", 1)}
            assert found.keys() == set(view.choices) and all(
                str(hint.reason).endswith(".") for hint in found.values()
            )
            places = whereabouts(view)
            assert {places[card] for seat in range(1, players) for card in game.view(seat).hand} <= {
                "out",
                "held",
            }
            assert [card for card, place in places.items() if place == "hand"] == list(view.hand)
        move = rng.choice(view.legal_moves)
        if isinstance(view.next_card, Joker):  # which takes a row only if it must
            move = min(view.legal_moves, key=lambda move: view.would_take(move.value))
        if (move.seat, move.kind) == (0, "play"):
            chance = found[move.value].estimate.take_chance
        game, events = game.step(move)
        for event in events:
            if getattr(event, "seat", None) == 0 and hasattr(event, "row"):
                assert chance != (0 if hasattr(event, "reason") else 1)


def test_advise_gives_the_chances_that_the_command_and_the_pages_show():
    view = position(hand=[46, 50, 56, 70], rows=[[1, 45], [2], [51, 52, 53, 54, 55], [90]], players=6)
    for bot in ("expert:50", "rollout:50", "casual"):
        found = advise(view, bot, 1)
        assert found == [hint.estimate for hint in hints(view, bot, 1)]
        assert {each.move for each in found if each.take_chance in (0, 1)} == {46, 56}


def test_the_tracker_sees_the_cards_of_the_hash_rows():
    fields = {"variant": "take-a-number", "players": 2, "hand": [5, 6], "rows": [[20], [40], [60]]}
    places = whereabouts(position(**fields, own_rows=[[11], [12, 30]], hand_sizes=[2, 2]))
    assert [places[card] for card in (11, 12, 30)] == ["table"] * 3


@pytest.mark.parametrize("variant", [name for name, variant in ROW_GAMES.items() if not variant.deck.named])
def test_no_reason_is_proved_false_by_the_turn(variant):
    checked = Counter()
    for players in (3, 6, 10, 10, 10):
        game, rng = Game.new(variant, players, deals=1), Random(sum(checked.values()))
        game = game.deal(rng)
        while not game.finished:
            views, turn, takers = [game.view(seat) for seat in range(players)], game.turn, set()
            picks = [rng.choice(view.hand) for view in views]
            for seat, card in enumerate(picks):
                game, events = game.step(Move(seat, "play", card))
            while game.turn == turn and game.waiting_for:
                game, more = game.step(rng.choice(game.legal_moves(game.waiting_for[0])))
                events += more
            takers = {event.seat for event in events if isinstance(event, Took)}
            upset = views[0].rules.row_for(views[0].rows, min(picks)) is None
            for seat, (view, card) in enumerate(zip(views, picks, strict=True)):
                said, row = (
                    str(reasons.for_card(view, card, prospects(view, card))),
                    view.rules.row_for(view.rows, card),
                )
                if row is None or (upset and "low" in said):
                    continue
                count = sum(view.rows[row][-1] < pick < card for pick in picks)
                counts = re.search(r"exactly (.*) of them", said)
                claim = "safe" not in said and "nothing" not in said
                claim = count == 0 if "unless one of them" in said else claim
                claim = str(count) in re.findall(r"\d+", counts[1]) if counts else claim
                assert claim == (seat in takers), said
                checked[claim] += 1
    assert min(checked[True], checked[False]) > 5


def test_a_row_that_wins_the_race_says_so():
    fields = {"variant": "bull-collector", "players": 2, "hand": [], "revealed": [3, 76], "totals": [60, 0]}
    view = position(**fields, rows=[[55], [60], [71, 72, 73, 74, 75], [91]])
    assert str(reasons.for_row(view, 0)) == "Row 1 holds 7 bulls. That wins the race."


def test_in_take_a_number_a_card_that_was_seen_may_be_back_in_a_hand():
    view = typed_position("take-a-number", 3, "48 60", "44 45 / 5 / 1", "46 47")
    assert all(
        0 < hint.estimate.take_chance < 1 for hint in hints(view, "rollout:8", 1) if hint.estimate.move == 48
    )
