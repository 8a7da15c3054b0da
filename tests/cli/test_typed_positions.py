"""`advise` with flags in place of a file."""

import json
import shlex
from random import Random

import pytest
from support.setups import WITH_OPTIONS, at_sizes, label, new_game

from bullheads import InvalidPosition, to_position
from bullheads.games.rows.coach import real_table as typed

QUICK = ("--bot", "rollout:8", "--seed", 1, "--json")
HAND, ROWS = "--hand '3 17 55'", "--rows '12 14 / 37 / 43 44 / 58'"
POSITION = {"variant": "classic", "players": 4, "hand": [3, 17, 55], "rows": [[12, 14], [37], [43, 44], [58]]}
NUMBER = "--variant take-a-number --hand '48 60' --rows '44 45 / 5 / 1'"
PASSED = f"--option pass_hands=true {HAND} {ROWS}"


@pytest.fixture
def advise(run):
    return lambda flags: run("advise", "--players", 4, *shlex.split(flags), *QUICK)


@pytest.mark.parametrize(
    ("flags", "fields"),
    [
        (f"--hand 3 --hand 17 --hand 55 {ROWS}", {}),
        (f"{HAND} --rows '12 14' --rows '37/' --rows '43 44 / 58'", {}),
        (f"{HAND} {ROWS} --seen 4,5 --seen 6", {"seen": [4, 5, 6]}),
        (f"--hand '55;17;3' {ROWS} --variant CLASSIC", {}),
        ("--hand '[3, 17, 55]' --rows '[[12, 14], [37], [43, 44], [58]]'", {}),
        (f"--hand '3.0, 17.0, 55.0,' {ROWS} --option row_count=4.0", {}),
        (f"{HAND} --rows '12 14, 37, 43 44, 58'", {}),
        (f"{HAND} --rows '12,14;37;43,44;58;'", {}),
        (f"{HAND} --rows '12 14 / 37 / 43 44 / 58 /'", {}),
        (f"{HAND} --rows '12 14\n37\n43 44\n58\n'", {}),
        (f"{HAND} --rows '58 14 44 37'", {"rows": [[58], [14], [44], [37]]}),
        (
            "--variant jokers --hand '10,3 0,4,0.1' --rows '87 0,9, 1, 2, 0,0'",
            {"variant": "jokers", "hand": [10, 3, "0.4", "0.1"], "rows": [[87, "0.9"], [1], [2], ["0.0"]]},
        ),
        (
            f"{HAND} {ROWS} --variant bull-collector --totals 60,0 --totals 0,9 --pile-bulls '5 0 0 1'",
            {"variant": "bull-collector", "totals": [60, 0, 0, 9], "scores": [5, 0, 0, 1]},
        ),
    ],
)
def test_flags_are_read_as_they_were_meant(run, advise, flags, fields):
    answer = run("advise", "-", *QUICK, stdin=json.dumps(POSITION | fields).encode())
    assert advise(flags)[:2] == answer[:2] and answer[0] == 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (
            "--hand '1 2 3 4 5 6 7 8 9' --rows '11 12 13/21 22 23/31 32/41 42'",
            "at most 8 cards are down, not 10",
        ),
        ("--hand '1 2 3 4 5 6 7 8 9' --rows '11 12 13/21 22 23/31/41' --seen 11,50", "are down, not 9"),
        (f"--hand '1 2 3 4 5 6 7 8 9 10 11' {ROWS}", "“--hand” has 11 cards, and only 10"),
        (f"--hand '' {ROWS}", "“--hand” needs at least one card"),
        (f"--hand '3 x7' {ROWS}", "In “--hand”, 'x7' is not a card"),
        (f"--hand '3 105' {ROWS}", "“--hand”: 105 is not a card from 1 to 104"),
        (f"--hand '3 37' {ROWS}", "Card 37 is in both “--hand” and “Row 2”"),
        (f"{HAND} {ROWS} --seen 17", "Card 17 is in both “--hand” and “--seen”"),
        (f"{HAND} --rows '12 14, 37, 43'", "4 rows. Give them all, with a /"),
        (f"{HAND} --rows '12 14 37 43 58'", "4 rows. Give them all, with a /"),
        (f"{HAND} --rows '12,14 37,43 44,58 60'", "4 rows. Give them all, with a /"),
        (f"{HAND} --rows '1/9 8/4/5'", "Row 2 must rise"),
        (f"{HAND} --rows '1/8.5/4/5'", "not its end 8.5"),
        (f"{HAND} --rows '/8/4/5'", "Row 1 needs"),
        (f"{HAND} {ROWS} --option deals=1 --option deals=2", "“deals” is given two different values"),
        (f"{HAND} {ROWS} --totals 0,66,0,0", "“--totals, player 2” is a whole number from 0 to 65"),
        (f"{HAND} {ROWS} --totals 5,6", "an entry for each of players 1 to 4"),
        (f"{HAND} {ROWS} --own-rows 9///", "“--own-rows” is only for Take A Number."),
        (f"{HAND} {ROWS} --other-hands 9//", "“--other-hands” is only for Take A Number, a draft"),
        (f"{PASSED} --other-hands '/ 1 2 /'", "“--other-hands, player 3” needs as many cards as your hand"),
        (f"{NUMBER} --other-hands '7 8 9'", "an entry for each of players 2 to 4, parted by /"),
        (f"{NUMBER} --other-hand-sizes 12,12,12", "at least 42 cards, and only 35 are dealt"),
        (f"{NUMBER} --other-hands '7 8//' --other-hand-sizes 1,2,2", "has more cards than"),
        ("--option draft=true --hand 3,17", "Without rows, the draft is still on"),
        (ROWS, "Give either a FILE"),
        (f"- {HAND}", "Give either a FILE"),
    ],
)
def test_what_cannot_be_is_refused_in_the_words_that_were_typed(advise, flags, cause):
    status, output, errors = advise(flags)
    assert (status, output) == (2, "") and cause in errors


def test_known_hands_change_the_advice(advise):
    def chance(flags):
        return {move["move"]: move["take_chance"] for move in json.loads(advise(flags)[1])["moves"]}[30]

    table = "--option pass_hands=true --hand '30 90' --rows '11 12 13 14/50/60/70'"
    assert 0 < chance(table) < 1
    assert chance(f"{table} --other-hands '20 21 / 91 92 / 93 94'") == 1
    assert chance(f"{table} --other-hands '95 96 / 91 92 / 93 94'") == 0


def as_typed(view):
    """Everything that the first seat could enter."""

    def text(cards):
        return " ".join(map(str, cards))

    rules, grows = view.rules, view.rules.variant.takings.own_rows
    by_player = typed.TypedPlayers(
        hands=list(map(text, view.known[1:])),
        hand_sizes=list(map(str, view.hand_sizes[1:] * grows)),
        own_rows=list(map(text, view.own_rows)),
        totals=list(map(str, view.totals)),
        pile_bulls=[str(rules.deck.bulls(pile)) for pile in view.piles],
    )
    table = [text(view.hand), list(map(text, view.rows)), text(to_position(view)["seen"])]
    return [rules.variant.name, rules.players, *table, rules.options, by_player]


def own_views(setup):
    rng = Random(1)
    game = new_game(setup)
    while not game.finished and len(game.deal_scores) < 2:
        game = game.deal(rng) if game.needs_deal else game
        if game.waiting_for[0] == 0 and game.decision in ("play", "draft"):
            yield game.view(0)
        game = game.play(rng.choice(game.legal_moves(game.waiting_for[0])))


SETUPS = [*at_sizes([("take-a-number", ())], (2, 10)), *at_sizes([("jokers", ()), *WITH_OPTIONS], [3])]


@pytest.mark.parametrize("setup", SETUPS, ids=label)
def test_a_real_table_can_be_typed_whole(setup):
    same = ("hand", "choices", "rows", "own_rows", "hand_sizes", "unseen", "totals", "scores")
    for view in own_views(setup):
        back = typed.typed_position(*as_typed(view))
        assert [getattr(back, name) for name in same] == [getattr(view, name) for name in same]
        assert back.known[1:] == view.known[1:]


@pytest.mark.parametrize("setup", SETUPS, ids=label)
def test_no_slip_is_told_by_the_name_of_a_field(setup):
    rng, refused = Random(2), 0
    for view in rng.choices(list(own_views(setup)), k=60):
        arguments = as_typed(view)
        boxes = [arguments[3], *(getattr(arguments[6], name) for name in typed.TypedPlayers.__slots__)]
        holder, place = rng.choice([(arguments, 2), (arguments, 4), *((b, -1) for b in boxes if b)])
        more = " ".join(map(str, rng.sample(view.unseen or [1], rng.randint(1, len(view.unseen) or 1))))
        holder[place] = rng.choice(["", str(rng.randrange(106)), f"{holder[place]} {more}"])
        try:
            typed.typed_position(*arguments)
        except InvalidPosition as error:
            refused += 1
            assert not any(f"“{field}”" in str(error) for field in to_position(view)), str(error)
    assert refused > 10
