"""A broken record of 11 nimmt! is refused with its cause and place."""

import pytest

from bullheads import InvalidRecord, from_record, to_record

HANDS = [[4, *range(30, 38), 99], list(range(50, 60))]
DRAW = sorted(set(range(1, 101)).difference([96], *HANDS))
MOVES = [{"seat": 0, "play": 4, "on": 96}, {"seat": 1, "take": 4}]
DEAL = {"rows": [96], "hands": HANDS, "draw": DRAW, "moves": MOVES}
RECORD = {"format": 1, "variant": "eleven", "options": {}, "players": ["Ann", "Bo"], "deals": [DEAL]}


def refusal(deal):
    with pytest.raises(InvalidRecord) as caught:
        from_record(RECORD | {"deals": [deal]})
    return str(caught.value)


def test_a_record_is_written_as_it_was_read():
    assert to_record(from_record(RECORD)) == RECORD


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ({"rows": [96], "hands": HANDS}, "The field “draw” is missing."),
        (DEAL | {"draw": DRAW[1:]}, "The draw pile must hold 79 cards, not 78."),
        (DEAL | {"draw": [96, *DRAW[1:]]}, "Card 96 is dealt more than once."),
        (DEAL | {"draw": [101, *DRAW[1:]]}, "101 is not a card from 1 to 100."),
        (DEAL | {"draw": ["1", *DRAW[1:]]}, '“draw” must be a list of card numbers, but it holds "1".'),
        (DEAL | {"rows": [96, 1]}, "“rows” must hold one card, not 2."),
        (DEAL | {"piles": [96]}, 'A deal has no field "piles". It takes: rows, hands, draw, moves.'),
    ],
)
def test_a_broken_deal(deal, cause):
    assert refusal(deal) == f"Deal 1: {cause}"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ({"play": 30}, "“play” needs “on”"),
        ({"play": 30, "on": "2"}, '“on” must be a whole number, not "2".'),
        ({"play": 30, "on": 2}, "30 does not fit on 2, which accepts 3 to 12."),
        ({"play": 5, "on": 2}, "Ann does not hold card 5."),
        ({"take": 4}, "No pile has 4 on top."),
        ({"take": 1, "on": 2}, "“take” takes no “on”"),
        ({"take": 1, "done": True}, "A move has exactly one of: play, take, done."),
        ({"take": 1, "seat": 1}, "Bo cannot take a pile now"),
        ({"done": True}, "Ann must play a card or take a pile."),
        ({"done": False}, "“done” must be true, not false."),
        ({"row": 0}, 'A move has no field "row". It takes: seat, play, take, done, on, stand_in.'),
        ({"\ud800": 0}, "A move has no field"),
    ],
)
def test_a_broken_or_illegal_move(move, cause):
    assert refusal(DEAL | {"moves": [*MOVES, {"seat": 0} | move]}).startswith(f"Deal 1, move 3: {cause}")
