"""What the server tells the score pad and the advice form about the rules."""

from functools import partial
from random import Random

import pytest
from support.setups import EDITIONS, WITH_OPTIONS, at_sizes, drafted, label, new_game

from bullheads import Move


@pytest.fixture
def ask(venue):
    http = venue.client().http
    return lambda path, **fields: http.get(path, params=fields).raise_for_status().json()


def test_the_pad_is_told_who_is_ahead_and_whether_the_game_is_over(ask):
    for variant, ending, limit, deals, totals, ahead, over, usual in [
        ("classic", "target", "", 0, [0, 0], [], False, 66),
        ("classic", "target", "", 3, [65, 9, 9], [1, 2], False, 66),
        ("classic", "target", "", 3, [66, 9], [1], True, 66),
        ("category-5", "target", "", 3, [70, 9], [1], False, 74),
        ("category-5", "target", "50", 3, [70, 9], [1], True, 74),
        ("bull-collector", "target", "", 3, [66, 9], [0], True, 66),
        ("classic", "deals", "4", 3, [99, 9], [1], False, 1),
        ("classic", "deals", "2", 3, [20, 9], [1], True, 1),
        ("classic", "pass_hands", "", 2, [99, 9, 10], [1], False, None),
        ("classic", "pass_hands", "", 3, [20, 9, 10], [1], True, None),
        ("take-a-number", "deals", "", 2, [3, 9], [0], True, 2),
    ]:
        told = ask(
            "score-pad/verdict", variant=variant, ending=ending, limit=limit, deals=deals, total=totals
        )
        assert told == {"ahead": ahead, "over": over, "usual_limit": usual, "problem": ""}


def test_the_pad_is_told_why_the_rules_refuse_its_game(ask):
    sound = {"variant": "classic", "ending": "target", "deals": 1, "total": [70, 1]}
    for change, cause in [
        ({"limit": "0"}, "from 1 to 10000"),
        ({"limit": "2.5"}, "whole number"),
        ({"ending": "pass_hands", "total": [1] * 6}, "up to 5 players"),
        ({"variant": "take-a-number"}, "“ending” is not valid"),
        ({"variant": "chess"}, "no variant"),
    ]:
        told = ask("score-pad/verdict", **sound | change)
        assert cause in told["problem"] and not told["ahead"] and not told["over"]


def test_the_advice_form_gets_the_deck_and_the_lines_of_its_game(ask):
    drafted = ask("advice/form", players=3, draft="true", row_count=6)
    assert drafted["cards"] == [str(card) for card in range(1, 37)]
    assert drafted["implied"] == ["tight_deck"] and drafted["row_labels"] == [1, 2, 3, 4, 5, 6]
    assert {"draft", "known", "target"} <= set(drafted["parts"])
    # The form still holds the options of the game before.
    other = ask("advice/form", variant="take-a-number", players=3, draft="true", row_count=6)
    assert (len(other["cards"]), other["row_labels"], other["options"]) == (100, [3, 4, 5], [])
    assert set(other["parts"]) == {"own-rows", "known"} and not other["problem"]


def test_a_refused_choice_leaves_the_options_there_to_correct(ask):
    told = ask("advice/form", players=10, hand_size=20)
    assert "204 cards" in told["problem"] and "hand_size" in told["options"] and told["players"] == 10


def typed(game):
    """What player 1 would have typed in, with every card that they know of."""
    view, rules = game.view(0), game.rules
    listed = partial(map, lambda cards: " ".join(map(str, cards)))
    return {
        "hand": [*listed([view.hand])],
        "row": [*listed(view.rows)],
        "seen": [*listed([sorted(card for pile in view.piles for card in pile)])],
        "other_hand": [*listed(view.known[1:])],
        "other_hand_size": [*map(str, view.hand_sizes[1:] if rules.variant.takings.own_rows else ())],
        "own_row": [*listed(view.own_rows)],
        "total": [""] * rules.players,
        "pile_bulls": [str(rules.deck.bulls(pile) or "") for pile in view.piles],
    }


@pytest.mark.slow
@pytest.mark.parametrize("setup", list(at_sizes([*EDITIONS, *WITH_OPTIONS[1:4]], (3,))), ids=label)
def test_each_turn_leads_to_the_position_that_the_rules_give(ask, setup):
    rng, asked = Random(1), 0
    game = drafted(new_game(setup).deal(rng), rng)
    rules = {"variant": setup[0], "players": setup[1], **dict(setup[2])}
    while game.decision:
        before, turn, chosen = typed(game), game.turn, []
        cards = [rng.choice(game.view(seat).hand) for seat in range(3)]
        fields = rules | before | {"played": " ".join(map(str, cards))}
        for seat, card in enumerate(cards):
            game = (
                game.play(Move(seat, "play", card))
                if seat in game.waiting_for and game.turn == turn
                else game
            )
        while game.decision in ("row", "keep"):
            step, moves = ask("advice/step", **fields, chosen=chosen), game.legal_moves(game.waiting_for[0])
            assert [value for value, _ in step["choices"]] == [str(move.value) for move in moves]
            assert bool(step["hints"]) == (game.waiting_for == (0,))
            chosen.append((move := rng.choice(moves)).value)
            game, asked = game.play(move), asked + 1
        step = ask("advice/step", **fields, chosen=chosen)
        assert not step["problem"] and not step["question"] and step["told"]
        if game.decision:
            assert step["fields"] == typed(game)
            assert {str(hint["move"]) for hint in step["hints"]} == set(map(str, game.view(0).hand))
    assert "The deal is over." in step["told"] and (asked or "both_ends" in rules)
    assert setup[0] == "take-a-number" or step["fields"] == {"total": list(map(str, game.totals))}


def test_a_turn_that_cannot_have_happened_is_refused_with_its_cause(ask):
    position = {"players": 2, "hand": "3 50", "row": ["10", "20", "30", "40"], "seen": "7"}
    for turn, cause in [
        ({"played": "3"}, "one card for each player"),
        ({"played": "4 5"}, "Player 1 cannot have played the 4."),
        *(({"played": f"3 {card}"}, f"Player 2 cannot have played the {card}.") for card in (3, 7, 10, 50)),
        ({"played": "3 200"}, "not a card from 1 to 104"),
        ({"played": "3 11", "chosen": "4"}, "'4' is not a choice"),
        ({"played": "50 11", "chosen": "0"}, "'0' is not a choice"),
    ]:
        assert cause in ask("advice/step", **position, **turn)["problem"]


def test_a_race_that_is_won_in_the_turn_ends_the_game(ask):
    position = {"variant": "bull-collector", "players": 2, "hand": "3 50", "row": ["55", "20", "30", "40"]}
    step = ask("advice/step", **position, total=[60, 0], pile_bulls=[4, 0], played="50 2", chosen=[1])
    assert step["told"] == "Player 2 took row 2: 3 bulls." and step["fields"]["pile_bulls"] == ["4", "3"]
    step = ask("advice/step", **position, total=[60, 0], pile_bulls=[4, 0], played="3 21", chosen=[1])
    assert step["told"] == "You took row 2: 3 bulls. The game is over." and not step["fields"]
