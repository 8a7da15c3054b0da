"""What the server tells the score pad and the advice form about the rules."""

import pytest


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
