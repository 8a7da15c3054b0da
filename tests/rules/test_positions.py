import json
from copy import deepcopy
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from support.setups import EDITIONS, WITH_OPTIONS, at_sizes, label, new_game

from bullheads import Dealt, Game, InvalidPosition, Joker, Move, from_position, make_bot, to_position
from bullheads.games.rows.rules.placing import misplaced
from bullheads.games.rows.rules.variants import EDITIONS as ROW_GAMES
from bullheads.games.rows.rules.variants import ROWS_MOVES

# Category 5 differs from the classic game only in its target and its words.
GAMES = [edition for edition in EDITIONS if edition[0] != "category-5"]
SETUPS = [*at_sizes(GAMES, (2, 4)), *at_sizes(GAMES[1:2] + GAMES[3:], [10]), *at_sizes(WITH_OPTIONS, [3])]
SETUPS += [
    ("classic", 4, (("even_odd", True),)),
    ("category-5", 2, (("even_odd", True), ("draft", True), ("pass_hands", True))),
]
MINIMAL = {
    "variant": "classic",
    "players": 4,
    "hand": [3, 70, 71, 72, 73, 74, 75, 76],
    "rows": [[30, 36], [37], [43, 44], [58, 61]],
    "seen": [12, 14, 15, 21, 26],
}
MARKED = MINIMAL | {"options": {"even_odd": True}, "marker": 1}
KEEP = {
    "variant": "take-a-number",
    "players": 2,
    "hand": [5, 6],
    "rows": [[30], [40, 41], [50, 51]],
    "taken": [20, 21],
}
PASSED = {
    "variant": "classic",
    "options": {"pass_hands": True},
    "players": 2,
    "hand": [5, 6],
    "rows": [[30], [40], [50], [60]],
}
TURN = [{"seat": 1, "play": 41}, {"seat": 0, "play": 7}, {"seat": 0, "row": 0}]
WATCHED = {
    "variant": "classic",
    "players": 2,
    "hand": list(range(91, 100)),
    "start": [20, 40, 55, 80],
    "moves": TURN,
}


@cache
def owing(variant, players, options=()):
    """The game and a seat that owes a move, at each step of two deals at most."""
    rng, game, steps = Random(f"{variant} {players}"), new_game((variant, players, options)), []
    while not game.finished and len(game.deal_scores) < 2:
        game = game.deal(rng) if game.needs_deal else game
        steps.append((game, rng.choice(game.waiting_for)))
        game = game.play(rng.choice(game.legal_moves(steps[-1][1])))
    return steps


def sampled(setup):
    """Some steps with each kind of decision, from both deals."""
    kinds = [[step for step in owing(*setup) if step[0].decision == kind] for kind in ROWS_MOVES]
    return [step for steps in kinds for step in steps[:: len(steps) // 12 + 1]]


def bare(view):
    return {k: v for k, v in to_position(view).items() if k not in ("start", "moves", "earlier")}


def check_possible(view):
    placed = [*view.hand, *view.pool, *view.taken, *filter(None, view.revealed)]
    placed += [card for row in (*view.rows, *view.own_rows) for card in row]
    others = [seat for seat in range(view.rules.players) if seat != view.seat]
    placed += [card for seat in others for card in view.known[seat]] + list(view.unseen)
    assert len(set(placed)) == len(placed)
    assert all(card in view.rules.deck for card in placed)
    assert sum(view.hand_sizes[seat] - len(view.known[seat]) for seat in others) <= len(view.unseen)
    assert view.hand_sizes[view.seat] == len(view.hand)
    assert (view.decision == "play") <= min(view.hand_sizes) <= max(view.hand_sizes) <= 90
    for row, most in zip(view.rows, view.rules.variant.row_lengths, strict=not view.pool):
        assert 1 <= len(row) <= most and not misplaced(row)
    assert make_bot("casual", 1).choose(view) in view.legal_moves


@pytest.mark.parametrize("setup", SETUPS, ids=label)
def test_a_position_gives_back_its_view(setup):
    for game, seat in sampled(setup):
        view = game.view(seat)
        back = from_position(json.loads(json.dumps(to_position(view))))
        assert replace(back, waiting_for=view.waiting_for) == view
        assert seat in back.waiting_for and back.marker == view.marker


@pytest.mark.parametrize("setup", SETUPS, ids=label)
def test_a_real_position_is_accepted_without_its_moves(setup):
    for game, seat in sampled(setup):
        view = game.view(seat)
        back = from_position(bare(view))
        same = [
            "hand",
            "choices",
            "decision",
            "rows",
            "revealed",
            "taken",
            "scores",
            "hand_sizes",
            "own_rows",
            "known",
            "unseen",
            "marker",
        ]
        same += [] if setup[0] == "take-a-number" else ["turn"]
        for name in same:
            assert getattr(back, name) == getattr(view, name)
        assert from_position(to_position(back)) == back
        check_possible(back)


@pytest.mark.parametrize("variant", ROW_GAMES)
def test_hidden_cards_leave_no_trace(variant):
    for game, seat in [step for step in owing(variant, 4) if step[0].deal_number == 1][::10]:
        view, dealt = game.view(seat), game.history[0].dealt
        swap = {}
        for kind in (int, Joker):  # so that each hand keeps its joker
            unseen = [card for card in view.unseen if type(card) is kind]
            swap.update(zip(unseen, Random(1).sample(unseen, len(unseen)), strict=True))
        hands = [[swap.get(card, card) for card in hand] for hand in dealt.hands]
        other = Game.new(variant, 4).deal(Dealt(dealt.rows, hands))
        for move in view.moves:
            other = other.play(move)
        assert to_position(other.view(seat)) == to_position(view)


def test_a_short_position_gets_defaults():
    view = from_position({**MINIMAL, "hand": MINIMAL["hand"][::-1], "note": "mine", "revealed": None})
    assert (view.seat, view.turn, view.hand_sizes, view.choices[0]) == (0, 3, (8,) * 4, 3)
    assert len(view.unseen) == 104 - 8 - 7 - 5
    assert from_position(KEEP).legal_moves == (Move(0, "keep", 20), Move(0, "keep", 21))
    assert from_position({**KEEP, "pile_bulls": [3, 0]}).scores == (6, 0)
    check_possible(from_position({**KEEP, "players": 10, "hand": list(range(60, 80))}))


def test_plays_come_in_any_order_and_totals_follow_from_earlier_deals():
    view = from_position(WATCHED)
    assert (view.moves[0], view.scores, view.turn) == (Move(0, "play", 7), (3, 0), 2)
    game, seat = owing("classic", 4)[-1]
    assert from_position({**to_position(game.view(seat)), "totals": None}).totals == game.totals != (0,) * 4


def test_a_position_is_read_as_it_was_meant():
    loose = json.loads(json.dumps(MINIMAL | {"variant": "CLASSIC", "totals": [0, 4, 0, 0]}), parse_int=float)
    view = from_position(loose)
    assert json.dumps(to_position(view)) == json.dumps(
        to_position(from_position(MINIMAL | {"totals": [0, 4, 0, 0]}))
    )
    assert from_position(KEEP | {"variant": "Take A Number"}) == from_position(KEEP)


def test_many_cards_seen_in_take_a_number_are_used_or_refused():
    table = {"variant": "take-a-number", "players": 10, "hand": list(range(1, 9)), "rows": [[9], [10], [11]]}
    table["seen"] = list(range(20, 50))
    with pytest.raises(InvalidPosition, match=r"“seen” is too long.*picked up again in “known”"):
        from_position(table)
    view = from_position(table | {"known": [[], *([card, card + 1] for card in range(20, 38, 2))]})
    assert view.seen == tuple(range(38, 50)) and not set(view.unseen) & set(table["seen"])


def test_passed_hands_are_known_without_the_moves_of_this_deal():
    game, seat = owing("classic", 3, (("pass_hands", True),))[-12]
    view = game.view(seat)
    position = bare(view) | {"earlier": to_position(view)["earlier"], "known": None}
    assert from_position(position).known == tuple(game.view(each).hand for each in range(3))
    with pytest.raises(InvalidPosition, match="every played card in “seen”"):
        from_position(position | {"seen": []})


def test_only_a_seat_that_owes_a_move_has_a_position():
    with pytest.raises(InvalidPosition, match="owes a move"):
        to_position(owing("classic", 2)[0][0].view())


def test_the_marker_decides_where_a_card_goes():
    marked, elsewhere = from_position(MARKED), from_position(MARKED | {"marker": 3})
    assert [view.rules.row_for(view.rows, 40) for view in (marked, elsewhere)] == [0, 1]
    assert (
        from_position(
            MARKED
            | {"marker": 0, "revealed": [None, 35, 90, 91], "seat": 1, "rows": [[30], [37], [43], [58]]}
        ).decision
        == "row"
    )


def test_a_game_without_positions_says_so():
    with pytest.raises(InvalidPosition, match=r"have positions\. For 11 nimmt!"):
        to_position(Game.new("eleven", 2).deal(Random(1)).view(0))


@pytest.mark.parametrize(
    ("base", "change", "cause"),
    [
        (MINIMAL, {"hand": None}, "“hand” is missing"),
        (MINIMAL, {"rows": None}, "“rows” is missing"),
        (MINIMAL, {"sean": [], "Totals": []}, "should be spelt “totals”"),
        (MINIMAL, {"variant": "eleven"}, "Only the row games have positions"),
        (MINIMAL, {"marker": 0}, "no marker lies by these rows"),
        (MARKED, {"marker": None}, "“marker” is missing"),
        (MARKED, {"marker": 4}, "“marker” must be from 0 to 3, not 4"),
        (MARKED, {"marker": True}, "“marker” must be a whole number, not true"),
        (
            WATCHED,
            {"options": {"even_odd": True}, "marker": 0},
            "“marker” is 0, but the rest of the position",
        ),
        (MINIMAL, {"pool": [1]}, "draft"),
        (MINIMAL, {"players": 11}, "2 to 10 players"),
        (MINIMAL, {"seat": 4}, "“seat” must be from 0 to 3"),
        (MINIMAL, {"hand": [True]}, "holds true"),
        (MINIMAL, {"hand": [3.5]}, "holds 3.5"),
        (MINIMAL, {"bothEnds": True}, "“both_ends” belongs inside “options”"),
        (MINIMAL, {"known": [[], [1], [], []]}, "only for Take A Number, a draft"),
        (PASSED, {"known": [[], [1]]}, "1 cards for seat 1, which holds 2"),
        (PASSED, {"known": [[], [1, 2]], "seen": [2]}, "2 is in both “known” and “seen”"),
        (KEEP, {"known": [[7], []]}, "card 7, which “hand” lacks"),
        (KEEP, {"known": [[], [30]]}, "30 is in both “rows” and “known”"),
        (KEEP, {"known": [[], [1, 2]], "hand_sizes": [2, 1]}, "2 cards for seat 1, which holds 1"),
        (MINIMAL, {"hand": [105]}, "“hand”: 105 is not a card"),
        (MINIMAL, {"hand": []}, "1 to 10 cards"),
        (MINIMAL, {"hand": list(range(80, 91))}, "not 11"),
        (MINIMAL, {"hand": [3, 3]}, "3 is in “hand” twice"),
        (MINIMAL, {"hand": [37]}, "37 is in both “hand” and “rows”"),
        (MINIMAL, {"hand": [12]}, "12 is in both “hand” and “seen”"),
        (MINIMAL, {"rows": [[1], [2], [4]]}, "4 entries, not 3"),
        (MINIMAL, {"rows": [[1], [2], [4], []]}, "row 3 must hold 1 to 5"),
        (MINIMAL, {"rows": [[1], [2], [4], [9, 8]]}, "8 follows 9"),
        (MINIMAL, {"seen": [*range(4, 70), *range(77, 100)]}, "“seen” is too long"),
        (MINIMAL, {"totals": [0, 66, 0, 0]}, "game to 66 is over"),
        (MINIMAL, {"totals": [0, -1, 0, 0]}, "holds -1"),
        (MINIMAL, {"scores": [171, 0, 0, 0]}, "171 points"),
        (MINIMAL, {"variant": "bull-collector", "scores": [66, 0, 0, 0]}, "game is over"),
        (MINIMAL, {"hand_sizes": [8, 8, 8, 7]}, "seat 3 cannot hold 7"),
        (MINIMAL, {"revealed": [2, 1, 90, 91]}, "not the lowest"),
        (MINIMAL, {"revealed": [38, 89, 90, 91]}, "38 goes to row 1"),
        (MINIMAL, {"taken": [1, 2]}, "only for Take A Number"),
        (MINIMAL, {"decision": "row"}, 'makes it "play"'),
        (MINIMAL, {"choices": [3]}, "“choices” is [3]"),
        (MINIMAL, {"earlier": [{}] * 1001}, "1000 is the most"),
        (MINIMAL, {"moves": TURN}, "“start” is missing"),
        (KEEP, {"taken": [20, 21, 22]}, "fits none"),
        (KEEP, {"revealed": [None, 29]}, "fits none"),
        (KEEP, {"revealed": [31, None]}, "write null"),
        (KEEP, {"taken": [20, 22], "own_rows": [[21], []]}, "only card 22"),
        (KEEP, {"hand_sizes": [2, 91]}, "cannot hold 91"),
        (KEEP, {"scores": [3, 0]}, "twice the bulls"),
        (KEEP, {"scores": [4, 0], "pile_bulls": [1, 0]}, "“pile_bulls” is [1, 0]"),
        (WATCHED, {"start": [20, 20, 55, 80]}, "20 is in “start” twice"),
        (WATCHED, {"moves": [*TURN, {"seat": 0, "play": 8}]}, "unfinished turn"),
        (WATCHED, {"moves": [*TURN, {"seat": 0, "play": 20}]}, "move 4: Seat 0 cannot hold card 20"),
        (WATCHED, {"moves": [TURN[0], TURN[0]]}, "move 2: Seat 1 has already picked"),
        (WATCHED, {"moves": [*TURN[:2], {"seat": 1, "row": 0}]}, "waiting for Seat 0 to choose a row"),
        (WATCHED, {"moves": [*TURN[:2], {"seat": 0, "row": 4}]}, "move 3: There is no row 4"),
        (WATCHED, {"moves": TURN[:2], "seat": 1}, "seat 1 owes no move"),
        (WATCHED, {"hand": [90]}, "leaves it 9"),
        (WATCHED, {"hand": [41]}, "both “hand” and “moves”"),
        (WATCHED, {"seen": [1]}, "“seen” has card 1"),
        (WATCHED, {"rows": [[7], [40], [55], [80]]}, "makes it [[7], [40, 41], [55], [80]]"),
        (WATCHED, {"earlier": [{"start": [20, 40, 55, 80], "moves": TURN}]}, "deal 1: “moves” stops"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(base, change, cause):
    with pytest.raises(InvalidPosition) as refusal:
        from_position({**base, **change})
    assert cause in str(refusal.value)


def mangle(value, rng):
    while True:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if not (isinstance(value[key], list | dict) and value[key] and rng.random() < 0.8):
            break
        value = value[key]
    if rng.random() < 0.3:
        del value[key]
    else:
        odd = rng.choice([None, True, 1.0, "7", [], {}, [[]], -1, 10**30])
        value[key] = rng.choice([odd, rng.randrange(4), rng.randrange(106)])


@pytest.mark.parametrize("setup", SETUPS, ids=label)
def test_a_mangled_position_is_refused_or_possible(setup):
    rng = Random(1)
    for game, seat in rng.choices(owing(*setup), k=80):
        position = deepcopy(rng.choice([bare, bare, to_position])(game.view(seat)))
        del position["choices"], position["decision"]
        mangle(position, rng)
        try:
            view = from_position(position)
        except InvalidPosition as refusal:
            assert str(refusal)
        else:
            check_possible(view)
